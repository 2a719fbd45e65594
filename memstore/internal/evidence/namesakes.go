package evidence

import (
	"slices"

	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/memstore/facts"
)

// dropNamesakes takes out what is said of the south field when the question, and another offer, speak
// of the north field. Such a statement looks like a later value, but is one only if it tells of a change.
func (in *inquiry) dropNamesakes() {
	if in.judges() {
		return // A judgement may rest on what was said of like things.
	}
	for i, noun := range in.Asked.Tokens {
		which := qualifiers(in.Asked.Phrase, i)
		if len(which) == 0 {
			continue
		}
		whole := append(english.Terms(noun.Word), which...)
		if !slices.ContainsFunc(in.offers, func(o Offer) bool { return within(whole, english.Terms(o.Sentence)) }) {
			continue
		}
		in.offers = slices.DeleteFunc(in.offers, func(o Offer) bool {
			if within(which, english.Terms(o.Turn.Text)) || !singlesOut(o.Sentence, noun) {
				return false
			}
			return in.Asked.At(i-1).Is("old") || !facts.Read(o.Turn, o.Start, o.Start+len(o.Sentence)).News
		})
	}
}

// singlesOut reports whether a sentence has a noun with words that say which one is meant.
func singlesOut(sentence string, noun english.Token) bool {
	for _, s := range english.Analyse(sentence) {
		for i, t := range s.Tokens {
			if t.Lemma == noun.Lemma && len(qualifiers(s.Phrase, i)) > 0 {
				return true
			}
		}
	}
	return false
}

// qualifiers returns the terms between "the" or "my" and the noun at token i.
func qualifiers(p english.Phrase, i int) []string {
	from := i
	for p.At(from-1).IsAdjective() || p.At(from-1).IsNoun() {
		from--
	}
	if !p.At(i).IsNoun() || !p.At(from-1).Is("the", "my", "our") {
		return nil
	}
	return english.TermsOf(p.Tokens[from:i])
}
