package claim

import (
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/english"
)

// missedClauses returns those whose verb the tagger took for a noun: "the bus leaves at six".
func missedClauses(s english.Sentence) (found []english.Clause) {
	from := 0
	for to := 0; to <= len(s.Tokens) && !s.IsQuestion(); to++ {
		if to < len(s.Tokens) && !s.At(to).Is(",", ";", "so", "but", "and") {
			continue
		}
		part := s.Slice(from, to)
		from = to + 1
		determined := part.At(0).Is("the", "this", "that", "my", "your", "our", "each", "a", "an")
		if slices.ContainsFunc(part.Tokens, func(t english.Token) bool { return t.IsVerb() && (!determined || t != part.At(1)) }) {
			continue
		}
		for i := 1; i < min(len(part.Tokens)-1, 4); i++ {
			t, after := part.At(i), part.At(i+1)
			measured := isTerm(part.At(i-1)) && (after.Tag == "CD" || part.At(i+2).Tag == "CD")
			inflected := strings.HasSuffix(t.Word, "s") && !english.IsStop(t.Word) && !after.Is("of")
			plural := determined && t.Tag == "NNS" && part.At(i-1).Tag == "NN"
			if inflected && (plural || measured) {
				cl := english.Clause{Phrase: part, Subject: part.Slice(0, i), Complement: part.Slice(i+1, len(part.Tokens)), Person: english.Third, Mood: english.Statement}
				cl.Verb, cl.Tense = t.Lemma, english.Present
				found = append(found, cl)
				break
			}
		}
	}
	return found
}

// wholeSubject returns a clause's subject with the label that belongs to it, as in "room 12" and
// "shelf B4", which the parser may have cut in two.
func wholeSubject(cl english.Clause) english.Phrase {
	if cl.Subject.IsZero() || cl.Subject.Start < cl.Start {
		return cl.Subject
	}
	numbered := func(t english.Token) bool { return strings.ContainsAny(t.Word, "0123456789") }
	from, to := cl.Index(cl.Subject.Start), cl.Index(cl.Subject.End)
	if numbered(cl.At(from)) && cl.At(from-1).IsNoun() {
		from--
	}
	for numbered(cl.At(to)) && cl.At(to).Start < cl.VerbToken.Start {
		to++
	}
	return cl.Slice(from, to)
}
