// Package redact owns the swapping of personal data and secrets for consistent placeholders.
package redact

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// shortestRecalled is the shortest value that is looked for outside the context that revealed it.
const shortestRecalled = 4

var namedPattern = regexp.MustCompile(`^([A-Z]+)=(.+)$`)

// Redactor replaces e-mail addresses, phone and card numbers, keys and matches of the user's
// patterns with placeholders such as [PHONE1]. One value always gets the same placeholder, however
// it is spaced, and no two values share one. Placeholders are numbered in order of appearance, so
// they say nothing of the value. It is safe for concurrent use; a nil Redactor changes nothing.
type Redactor struct {
	rules []rule

	mu     sync.Mutex
	labels map[value]string
	counts map[string]int
	// recalled holds values that were known by their context, such as the word after "password".
	recalled []value
}

// value is a thing found, in a form that is the same for all its spellings.
type value struct{ kind, id string }

type match struct {
	start, end int
	value
}

// New returns a redactor for the built-in kinds and the given patterns. A pattern is a regular
// expression, optionally after a kind in capitals, as in `ORDER=\bA-\d+`. If it has a group named
// value, only that group is replaced.
func New(patterns ...string) (*Redactor, error) {
	var rules []rule
	for i, pattern := range patterns {
		kind := "PRIVATE"
		if m := namedPattern.FindStringSubmatch(pattern); m != nil {
			kind, pattern = m[1], m[2]
		}
		re, err := regexp.Compile(pattern)
		if err != nil {
			return nil, fmt.Errorf("redaction pattern %d: %w (the syntax is RE2's)", i+1, err)
		}
		if re.MatchString("") {
			return nil, fmt.Errorf("redaction pattern %d, `%s`, matches empty text: use + where it has *", i+1, pattern)
		}
		rules = append(rules, rule{kind: kind, pattern: re})
	}
	return (&Redactor{rules: append(rules, builtIn...)}).Fresh(), nil
}

// Fresh returns a redactor with the same patterns that has seen no text.
func (r *Redactor) Fresh() *Redactor {
	if r == nil {
		return nil
	}
	return &Redactor{rules: r.rules, labels: map[value]string{}, counts: map[string]int{}}
}

// Counts returns how many different values of each kind have been replaced.
func (r *Redactor) Counts() map[string]int {
	if r == nil {
		return nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	return maps.Clone(r.counts)
}

// Text returns text with its placeholders in.
func (r *Redactor) Text(text string) string {
	if r == nil {
		return text
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	matches := r.find(text)
	if len(matches) == 0 {
		return text
	}
	var out strings.Builder
	done := 0
	for _, m := range matches {
		if m.start >= done {
			out.WriteString(text[done:m.start])
			out.WriteString(r.label(m.value))
		}
		// A match that overlaps an earlier one extends it, so that no part of either shows.
		done = max(done, m.end)
	}
	return out.String() + text[done:]
}

// find returns the matches from left to right, the longest first and then in the order of the rules.
func (r *Redactor) find(text string) []match {
	var matches []match
	lower := strings.ToLower(text)
	for _, rule := range r.rules {
		if rule.worthTrying != nil && !rule.worthTrying(lower) {
			continue
		}
		group := max(rule.pattern.SubexpIndex("value"), 0)
		for _, at := range rule.pattern.FindAllStringSubmatchIndex(text, -1) {
			m := match{start: at[2*group], end: at[2*group+1]}
			if m.start == m.end {
				continue
			}
			m.value = value{rule.kind, text[m.start:m.end]}
			if rule.identify != nil {
				m.id = rule.identify(m.id)
			}
			_, known := r.labels[m.value]
			if !known && rule.accept != nil && !rule.accept(text, m.start, m.end) {
				continue
			}
			matches = append(matches, m)
			if group > 0 && len(m.id) >= shortestRecalled && !slices.Contains(r.recalled, m.value) {
				r.recalled = append(r.recalled, m.value)
			}
		}
	}
	for _, v := range r.recalled {
		matches = append(matches, occurrences(text, v)...)
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Or(a.start-b.start, b.end-a.end) })
	return matches
}

// occurrences returns where a value stands as a word of its own.
func occurrences(text string, v value) (matches []match) {
	inWord := func(r rune, _ int) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	for end := 0; ; {
		at := strings.Index(text[end:], v.id)
		if at < 0 {
			return matches
		}
		start := end + at
		end = start + len(v.id)
		if !inWord(utf8.DecodeLastRuneInString(text[:start])) && !inWord(utf8.DecodeRuneInString(text[end:])) {
			matches = append(matches, match{start, end, v})
		}
	}
}

// label has no separator before the number, so that a scorer sees one token and gives [PHONE2] no
// part credit for [PHONE1].
func (r *Redactor) label(v value) string {
	if _, ok := r.labels[v]; !ok {
		r.counts[v.kind]++
		r.labels[v] = fmt.Sprintf("[%s%d]", v.kind, r.counts[v.kind])
	}
	return r.labels[v]
}
