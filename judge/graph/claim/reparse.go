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
		if part.IsZero() || slices.ContainsFunc(part.Tokens, func(t english.Token) bool { return t.IsVerb() && (!determined || t != part.At(1)) }) {
			continue
		}
		specific := determined || part.At(0).IsName()
		for i := 1; i < len(part.Tokens)-1; i++ {
			t, before, after := part.At(i), part.At(i-1), part.At(i+1)
			measured := after.Tag == "CD" || after.Is("$", "£", "€") || after.IsPreposition() && part.At(i+2).Tag == "CD"
			plural := t.Tag == "NNS" && (before.Tag == "NN" || before.IsName()) && specific
			inflected := strings.HasSuffix(t.Word, "s") && !english.IsStop(t.Word) && !after.Is("of")
			afterSubject := isTerm(before) && before.Tag != "CD" && i <= 3
			if inflected && (plural || measured && afterSubject) {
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
	for label := numbered(cl.At(from)); label && (cl.At(from-1).IsNoun() || cl.At(from-1).IsAdjective() || cl.At(from-1).Is("#")); {
		from--
	}
	for numbered(cl.At(to)) && cl.At(to).Start < cl.VerbToken.Start {
		to++
	}
	return cl.Slice(from, to)
}

// plainly returns clause i without the turns of phrase that only soften it.
func plainly(s english.Sentence, i int) english.Clause {
	cl := s.Clauses[i]
	cl.Subject = wholeSubject(cl)
	doubted := i > 0 && s.Clauses[i-1].Verb == "think" && s.Clauses[i-1].Negated && s.Clauses[i-1].Person == english.First
	switch {
	case cl.Verb == "be" && cl.Modal == "would" && isProperty(cl.Subject): // "My favourite would be…"
		cl.Mood, cl.Chain = english.Statement, nil
	case doubted && cl.Has("ever") && cl.Perfect: // "I don't think I've ever…"
		cl.Mood, cl.Negated = english.Statement, true
	case cl.Verb == "know" && cl.Complement.At(0).Is("how") && cl.Complement.At(1).Is("to") && cl.Complement.At(2).IsWord():
		cl.Verb, cl.Modal, cl.Complement = cl.Complement.At(2).Word, "can", cl.Complement.Slice(3, len(cl.Complement.Tokens))
	}
	return cl
}
