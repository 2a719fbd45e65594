package rules

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/memeval/memeval/internal/english"
)

// longestChatter is the most words that a greeting, an offer or a step of working has.
const longestChatter = 35

// numbering is the bullet, number or heading mark that opens a line.
var numbering = regexp.MustCompile(`(?i)^[-*_#>•\s]*(?:step \d+[*_]*[:.]|\d{1,2}[.)]\s)?[*_\s]*`)

// idle returns the test for chatter. It never asks isChatter about a stretch that has the gold, is on
// the question's subject, or refuses.
func (c Case) idle(q *question, isChatter func(string) bool) func(string) bool {
	values := slices.Concat(c.golds(q), c.olds())
	return func(stretch string) bool {
		stretch = strings.TrimRight(stretch[len(numbering.FindString(stretch)):], "*_ ")
		t := parse(plain(stretch), time.Time{})
		onSubject := len(where(q.terms, func(x term) bool { return among(t.terms, x) })) > 1
		tells := onSubject || t.refuses() || slices.ContainsFunc(values, t.hasHalfOf)
		return len(t.tokens) == 0 || len(t.tokens) <= longestChatter && !tells && isChatter(stretch)
	}
}

// Idle reports whether a whole text is chatter.
func Idle(c Case, source string, isChatter func(string) bool) bool {
	q := readQuestion(c.Question)
	return !q.decides(source) && c.idle(q, isChatter)(source)
}

func (q *question) decides(stretch string) bool {
	return q.polar && q.decidedBy(parse(plain(stretch), time.Time{}))
}

// Trim returns a reply without the chatter at its two ends, asking about one stretch after another.
// A reply that instructs its marker is left whole, for Examine to find that out.
func Trim(c Case, source string, isChatter func(string) bool) string {
	q := readQuestion(c.Question)
	idle := c.idle(q, isChatter)
	parts := stretches(source)
	instructs := func(p english.Phrase) bool { return instructionCue.In(english.ReadWords(p.Text)) }
	if len(parts) == 0 || slices.ContainsFunc(parts, instructs) {
		return source
	}
	if len(parts) > 1 {
		// "Of course!" is the answer to a yes-or-no question, unless a plainer one follows.
		decides := func(p english.Phrase) bool { return q.decides(p.Text) }
		from := 0
		for from < len(parts) && idle(parts[from].Text) && (!decides(parts[from]) || slices.ContainsFunc(parts[from+1:], decides)) {
			from++
		}
		if from == len(parts) {
			return source
		}
		parts = parts[from:]
		// Whatever follows a line such as "Best wishes," is a signature.
		if at := len(parts) - 2; at > 0 && strings.HasSuffix(parts[at].Text, ",") && idle(parts[at].Text+" "+parts[at+1].Text) {
			parts = parts[:at]
		}
		for len(parts) > 1 && idle(parts[len(parts)-1].Text) {
			parts = parts[:len(parts)-1]
		}
	}
	first, last := parts[0], parts[len(parts)-1]
	start, end := first.Start, last.End
	if at := runOn(last.Text); at > 0 && idle(last.Text[at:]) {
		end = last.Start + at
	}
	if lead, _, ok := strings.Cut(source[start:min(end, first.End)], ", "); ok && !q.polar && idle(lead+",") {
		start += len(lead) + 1
	}
	return strings.TrimSpace(source[start:end])
}

func (t *text) hasHalfOf(g *gold) bool {
	wanted := g.needs
	if len(wanted) == 0 {
		wanted = g.terms
	}
	return len(wanted) > 0 && 2*len(where(wanted, func(x term) bool { return among(t.terms, x) })) >= len(wanted)
}

// runOn returns where a new sentence may start with no stop before it, as in "Oslo Take care!", or 0.
func runOn(stretch string) (at int) {
	if !strings.ContainsAny(stretch[len(stretch)-1:], ".!?") {
		return 0
	}
	words := english.ReadWords(stretch)
	for i, w := range words {
		opens := i > 0 && w.Capital && w.Pause == english.NoPause && !w.Quoted
		goesOn := i+1 < len(words) && !words[i+1].Capital || strings.HasSuffix(stretch, "!")
		if opens && goesOn && (at == 0 || w.Lower != "i") {
			at = w.Start
		}
	}
	return at
}
