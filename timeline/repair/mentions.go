package repair

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/internal/english/number"
	"github.com/memeval/memeval/timeline"
)

// class is the sort of a value. Only like replaces like.
type class string

const (
	email     class = "email"
	code      class = "code"
	clock     class = "clock"
	meridiem  class = "meridiem"
	date      class = "date"
	weekday   class = "weekday"
	month     class = "month"
	year      class = "year"
	ordinal   class = "ordinal"
	money     class = "money"
	percent   class = "percent"
	measure   class = "measure"
	count     class = "number"
	name      class = "name"
	noun      class = "noun"
	adjective class = "adjective"
	verb      class = "verb"
)

func (c class) in(classes ...class) bool { return slices.Contains(classes, c) }

// open reports whether the class is one of ordinary words, which says little about what fits.
func (c class) open() bool { return c.in(noun, adjective, verb) }

func (c class) kind() string {
	switch {
	case c.in(clock, meridiem, date, weekday, month, year, ordinal):
		return "date"
	case c.in(money, percent, measure, count):
		return "quantity"
	case c == verb:
		return "action"
	}
	return "entity"
}

// mention is a value in a turn. Mentions overlap: "5 kg" also gives "5", as a part.
type mention struct {
	run
	of    *text
	class class
	// key is equal for two ways of writing one value.
	key  string
	part bool
	// kinds has a bit for each class of everyday things that the last word is in.
	kinds uint
}

func (m mention) String() string { return m.of.words(m.run) }

func (m mention) same(n mention) bool { return m.key == n.key }

func (m mention) head() english.Token { return m.of.tokens[m.to-1] }

func (m mention) clause() run { return m.of.around(m.run, m.of.clause) }

// alone reports whether the value is all that its phrase says. Such a word's tag is a mere guess.
func (m mention) alone() bool {
	p := m.phrase()
	return m.of.bare(run{p.from, m.from}) && m.of.bare(run{m.to, p.to})
}

func (m mention) phrase() run { return m.of.around(m.run, m.of.phrase) }

var (
	clockForm   = regexp.MustCompile(`(?i)\b(?:(?:half|quarter|ten|twenty|five) (?:past|to) (?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b|(\d\d?(?:[:.]\d\d)?) ?[ap]\.?m\b|\d\d?:\d\d\b|(\w+) o['’]?clock|noon\b|midday\b|midnight\b)`)
	phoneForm   = regexp.MustCompile(`\+?\(?\b\d{3,5}\)?(?:[ -]\d{3,6}){1,3}\b|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b`)
	measureForm = regexp.MustCompile(`^\d[\d.,]*-?([a-z]+)$`)
	yearForm    = regexp.MustCompile(`^(?:19|20)\d\d$`)
)

func (t *text) findMentions() {
	taken := make([]bool, len(t.tokens))
	add := func(r run, c class, part bool) {
		if r.from >= r.to {
			return
		}
		m := mention{run: r, of: t, class: c, part: part, key: squeeze(t.words(r))}
		if n, ok := number.Parse(t.words(r)); ok && c.in(count, ordinal, year) {
			m.key = fmt.Sprint(n.Value)
		} else if c.open() && r.to-r.from == 1 {
			m.key = english.Stem(m.head().Word)
		}
		m.kinds = kindsOf(m.head())
		t.mentions = append(t.mentions, m)
		for i := r.from; i < r.to; i++ {
			taken[i] = true
		}
	}
	bytes := func(start, end int) run {
		p := english.Phrase{Tokens: t.tokens}
		return run{p.Index(start), p.Index(end)}
	}
	free := func(r run) bool { return r.from < r.to && !slices.Contains(taken[r.from:r.to], true) }
	// The patterns are slow, and most turns have nothing that they need.
	figures := strings.ContainsFunc(t.Text, unicode.IsDigit)
	find := func(form *regexp.Regexp, words ...string) [][]int {
		if figures || slices.ContainsFunc(words, func(w string) bool { return strings.Contains(t.lower, w) }) {
			return form.FindAllStringIndex(t.Text, -1)
		}
		return nil
	}
	for _, at := range find(clockForm, "half ", "quarter ", "ten ", "twenty ", "five ", "clock", "noon", "midday", "midnight") {
		r := bytes(at[0], at[1])
		if add(r, clock, false); r.to-r.from == 2 {
			add(run{r.from, r.from + 1}, count, true)
			add(run{r.from + 1, r.to}, meridiem, true)
		}
	}
	for _, d := range timeline.FindDates(t.Text, time.Time{}) {
		if r := bytes(d.Start, d.End); free(r) && (r.to-r.from > 1 || strings.ContainsAny(t.words(r), "/-")) && !t.at(r.from).Is("the") {
			add(r, date, false)
			for i := r.from; i < r.to && r.to-r.from > 1; i++ {
				if c := t.classOfWord(i); c != "" {
					add(run{i, i + 1}, c, true)
				}
			}
		}
	}
	for _, at := range find(phoneForm) {
		if r := bytes(at[0], at[1]); free(r) {
			add(r, code, false)
		}
	}
	for i := range t.tokens {
		if !taken[i] {
			t.figureAt(i, add)
		}
	}
	for i := range t.tokens {
		if !taken[i] && !t.empty(i) {
			t.wordsAt(i, taken, add)
		}
	}
	slices.SortStableFunc(t.mentions, func(a, b mention) int { return a.from - b.from })
}

// classOfWord returns the class of a word that is a value by itself, or "".
func (t *text) classOfWord(i int) class {
	token := t.tokens[i]
	w := token.Word
	n, isNumber := number.Parse(w)
	before, next := t.at(i-1), t.at(i+1)
	ends := !next.IsWord() || next.Is("not")
	// "May" and "march" are verbs too.
	capital := token.Text != w && i > 0
	dated := capital || before.Is("in", "of", "meant") || i == 0 && ends
	switch unit := measureForm.FindStringSubmatch(w); {
	case strings.Contains(w, "@"):
		return email
	case token.Is("pm"), token.Is("am") && !before.Is("i") && ends:
		return meridiem
	case listed("weekday", w):
		return weekday
	case listed("month", w) && (!token.Is("may", "march") || dated):
		return month
	case yearForm.MatchString(w) && (t.at(i+1).Tag != "NNS" || t.at(i-1).Is("the", "my", "our", "in")) && !listed("currency", t.at(i-1).Word):
		return year
	case isNumber && n.Ordinal:
		return ordinal
	case isNumber, token.Is("half"):
		return count
	case unit != nil && listed("unit", unit[1]), token.Is("twice"):
		return measure
	case token.Is("once") && (!next.IsWord() || next.Is("a", "daily")) && !before.Is("at"):
		return measure
	case strings.ContainsFunc(w, unicode.IsDigit), len(w) > 4 && strings.ContainsAny(w, "._"):
		return code
	}
	return ""
}

// figureAt adds the number, code or day that starts at a token.
func (t *text) figureAt(i int, add func(run, class, bool)) {
	if to, c := t.wordyQuantity(i); c != "" {
		add(run{i, to}, c, false)
		return
	}
	c, r := t.classOfWord(i), run{i, i + 1}
	// "The red one" counts nothing, and "one second" is no position.
	pronoun := t.at(i).Is("one") && (t.signal[i] || t.pronoun(i))
	idiom := t.at(i).Is("second", "first") && (t.signal[i] || !t.at(i-1).Is("the", "on"))
	if c == "" || pronoun || idiom {
		return
	}
	if c.in(count, year) {
		var words []string
		for _, token := range t.tokens[i:min(i+6, len(t.tokens))] {
			words = append(words, token.Word)
		}
		_, used := number.Read(words)
		r.to = i + max(used, 1)
		whole, sort := r, class("")
		switch next := t.at(r.to); {
		case listed("currency", t.at(i-1).Word) && !t.at(i-1).IsWord():
			whole.from, sort = i-1, money
		case listed("currency", next.Word):
			whole.to, sort = r.to+1, money
		case next.Is("%", "percent"):
			whole.to, sort = r.to+1, percent
		case listed("unit", next.Word):
			whole.to, sort = r.to+1, measure
		}
		if sort != "" {
			add(whole, sort, false)
			add(r, count, true)
			if whole.to > r.to && sort != percent {
				add(run{r.to, whole.to}, noun, true)
			}
			return
		}
	}
	if c == weekday && t.at(i-1).Is("this", "next", "last") {
		add(run{i - 1, i + 1}, date, false)
	}
	add(r, c, false)
}

// pronoun reports whether "one" stands for a noun, as in "the red one".
func (t *text) pronoun(i int) bool {
	before := t.at(i - 1)
	if before.Is("the") && t.at(i-2).Is("just", "only") {
		return false
	}
	described := !t.empty(i-1) && !t.signal[i-1]
	counts := t.at(i+1).IsNoun() || t.at(i+1).IsAdjective()
	return before.Is("the", "that", "this", "which", "other") || t.at(i+1).Is("of") || described && !counts
}

func (t *text) isName(i int) bool {
	token := t.at(i)
	initial := len(token.Text) == 1 && !token.Is("i") && t.at(i-1).IsWord()
	if token.Text == token.Word || t.empty(i) && !initial {
		return false
	}
	opens := i == 0 || t.at(i-1).Is(".", "!", "?") && !listed("title", t.at(i-2).Word)
	return !opens || token.IsName() || listed("title", token.Word)
}

// wordsAt adds the name, noun, adjective or verb that starts at a token.
func (t *text) wordsAt(i int, taken []bool, add func(run, class, bool)) {
	token, to := t.tokens[i], i+1
	extend := func(fits func(int) bool) {
		for to < len(t.tokens) && !taken[to] && fits(to) {
			to++
		}
	}
	takesObject := t.at(i+1).IsNoun() || t.at(i+1).Is("the", "a", "my", "it")
	switch {
	case t.isName(i) && (i > 0 || !t.commands(i)):
		extend(func(j int) bool {
			return t.phrase[j] == t.phrase[i] && (t.isName(j) || t.at(j).Is(".", "&") && t.isName(j+1))
		})
		add(run{i, to}, name, false)
		if i == 0 && to == 1 {
			add(run{i, to}, noun, false) // Its capital proves nothing.
		}
		for j := i; j < to && to-i > 1; j++ {
			if t.at(j).IsWord() && !listed("title", t.at(j).Word) {
				add(run{j, j + 1}, name, true)
			}
		}
	case token.Tag == "VBG" && t.at(i-1).IsPreposition() && (t.at(i+1).IsPreposition() || !t.at(i+1).IsWord()),
		token.Tag == "VBG" && t.at(i+1).IsNoun() && !t.at(i-1).IsWord():
		add(run{i, to}, noun, false) // "on staging with", "checking account"
	case token.IsVerb() && t.at(i-1).Is("to") && t.at(i-2).IsNoun() && !takesObject:
		add(run{i, to}, noun, false) // "a train to york"
		add(run{i, to}, verb, false)
	case token.IsVerb() || t.commands(i) || t.loneAction(i):
		particle := func(j int) bool {
			return t.at(j).Tag == "RP" || t.at(j).Is("up", "off", "out", "down") || t.at(j).Is("on") && token.Is("turn", "switch")
		}
		if particle(to) {
			to++
		} else if t.at(to).Is("it", "them") && particle(to+1) {
			to += 2
		}
		add(run{i, to}, verb, false)
	case token.IsNoun():
		extend(func(j int) bool {
			return t.at(j).IsNoun() && !t.isName(j) && t.content(j, mention{run: run{i, to}})
		})
		add(run{i, to}, noun, false)
		for j := i; j < to && to-i > 1; j++ {
			add(run{j, j + 1}, noun, true)
		}
	default:
		add(run{i, to}, adjective, false)
	}
}

// loneAction reports whether a word is an action that stands with no grammar to show it: "I meant delete".
func (t *text) loneAction(i int) bool {
	before := t.at(i - 1)
	opens := !before.IsWord() || t.signal[i-1] && !before.Is("the", "a", "wrong")
	return opens && !t.at(i+1).IsNoun() && listed("actions", t.at(i).Word)
}

// commands reports whether a word stands where an order's verb does. The tagger often takes one for a noun.
func (t *text) commands(i int) bool {
	numbered := i == 0 && t.at(1).IsNoun() && !t.isName(1) && t.at(2).Tag == "CD"
	if in := t.around(run{i, i + 1}, t.phrase); numbered && in.to > 2 && !slices.ContainsFunc(t.tokens[1:in.to], english.Token.IsVerb) {
		return true // "Print invoice 12"
	}
	forbids := t.at(i-1).Is("not") && t.at(i-2).Is("do")
	opens := i == 0 || breaks(t.at(i-1)) || t.at(i-1).Is("just", "meant", "mean") || forbids
	return t.at(i-1).Is("please") || opens && t.at(i+1).Is("the", "my", "it", "them", "him", "her", "me", "a", "an", "our", "this", "these")
}
