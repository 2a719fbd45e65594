package rules

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/memeval/memeval/internal/english"
)

// leadIn ends the words that introduce an answer within its sentence.
var leadIn = regexp.MustCompile(`(?::|\.\.\.|…| [—–-]|[\x{1f300}-\x{1faff}\x{2600}-\x{27bf}]\x{fe0f}?)[*_]*\s`)

// stretches cuts a reply into its sentences, their lead-ins, and any offer that is run on to an answer.
func stretches(source string) (parts []english.Phrase) {
	for _, s := range english.Split(source) {
		cuts := []int{len(s.Text)}
		for _, at := range leadIn.FindAllStringIndex(s.Text, -1) {
			cuts = append(cuts, at[1])
		}
		words := english.ReadWords(s.Text)
		for from := range courtesyCue.All(words) {
			if words[from].Capital && words[from].Pause == english.NoPause && !words[from].Quoted {
				cuts = append(cuts, words[from].Start)
			}
		}
		slices.Sort(cuts)
		from := 0
		for _, to := range slices.Compact(cuts) {
			parts, from = append(parts, english.Phrase{Text: strings.TrimSpace(s.Text[from:to]), Start: s.Start + from, End: s.Start + to}), to
		}
	}
	return parts
}

// bearing is how much a stretch of a reply has to do with the question.
type bearing int

const (
	// sociable is talk between the two parties: a greeting, an offer, a word on the search.
	sociable bearing = iota
	// aside has nothing of the question or the gold, and may be an answer in other words or a refusal.
	aside
	pertinent
	// golden has a word of the gold.
	golden
)

var speakers = english.SetOf("i me my we us our let here")

func (q *question) bearingOf(stretch string, golds []*gold) bearing {
	t := parse(stretch, time.Time{})
	if len(t.clauses) == 0 {
		return sociable
	}
	anyClause := func(is func(clause) bool) bool { return slices.ContainsFunc(t.clauses, is) }
	personal := t.isPersonal()
	ofGold := func(x term) bool {
		return !q.holds(x) && slices.ContainsFunc(golds, func(g *gold) bool { return among(g.terms, x) })
	}
	specific := func(x term) bool { return t.isSpecific(x) || q.holds(x) && !personal }
	switch {
	case slices.ContainsFunc(t.terms, ofGold) && !anyClause(func(c clause) bool { return c.courtesy }):
		return golden
	case q.decidedBy(t), t.refuses(), offers[t.word(0)], anyClause(clause.guesses), slices.ContainsFunc(t.terms, specific), slices.ContainsFunc(t.terms, ofGold):
		return pertinent
	case personal, strings.ContainsAny(stretch[len(stretch)-1:], "!?:"):
		return sociable
	case len(t.tokens) <= 3 && !strings.ContainsFunc(stretch, isPictograph):
		// So few words are an answer, or one of a list of them.
		return pertinent
	}
	return aside
}

// Sociable reports whether a text is all greeting or offer, with no question to go by.
func Sociable(text string) bool {
	q := readQuestion("")
	return !slices.ContainsFunc(stretches(clip(text)), func(p english.Phrase) bool { return q.bearingOf(p.Text, nil) != sociable })
}

func (t *text) isPersonal() bool {
	return slices.ContainsFunc(t.clauses, func(c clause) bool { return c.courtesy }) ||
		slices.ContainsFunc(t.tokens, func(w english.Word) bool { return speakers[w.Lower] })
}

// decidedBy reports whether a stretch gives a yes or a no.
func (q *question) decidedBy(t *text) bool {
	if !slices.ContainsFunc(t.clauses, func(c clause) bool { return t.polarityAt(c) != 0 }) {
		return false
	}
	// "Absolutely, let me see" says yes to the asking, and not to the question.
	if t.isPersonal() {
		return q.polar && !obliging[t.word(0)]
	}
	return q.polar || len(t.tokens) == 1
}

// isSpecific reports whether a term is a name, a date or a figure. "That one" is none.
func (t *text) isSpecific(x term) bool {
	return x.name || x.kind != wordTerm && t.word(x.from) != "one"
}

func isPictograph(r rune) bool { return r >= 0x1f300 && r <= 0x1faff }

// withoutChatter drops what stands before and after the stretches that bear on the question, so
// that a greeting or an offer of help counts neither for nor against a reply.
func (q *question) withoutChatter(source string, golds []*gold) string {
	parts := stretches(source)
	if len(parts) < 2 {
		return source
	}
	bearings := make([]bearing, len(parts))
	for i, p := range parts {
		bearings[i] = q.bearingOf(p.Text, golds)
	}
	least := min(slices.Max(bearings), pertinent)
	from, to := slices.IndexFunc(bearings, func(b bearing) bool { return b >= least }), len(parts)-1
	// What follows a refusal may be a guess in any words.
	if least == pertinent && !slices.Contains(bearings, golden) {
		least = aside
	}
	for bearings[to] < least {
		to--
	}
	return source[parts[from].Start:parts[to].End]
}

// withoutEcho drops the question from a reply that quotes it and goes on.
func (q *question) withoutEcho(source string) string {
	asked := strings.TrimSpace(q.source)
	if rest := strings.Replace(source, asked, "\n", 1); len(q.tokens) > 2 && len(english.ReadWords(rest)) > 0 {
		return rest
	}
	return source
}
