package graph

import (
	"cmp"
	"slices"

	"github.com/memeval/memeval/model"
)

// This file is the cascade's last step. An inference model knows that a vegan eats no steak, but it
// takes any two sentences to be about one case, so the graph chooses what it is asked.

const (
	// pairsPerTurn is the most pairs of statements that the model judges for a reply.
	pairsPerTurn = 3
	// fewestTerms is what two statements need between them to be more than "Nice" and "How awful".
	fewestTerms = 3
)

// inference holds the model and what it may be asked about. After a failure it finds nothing, and
// keeps the error for the scorer to return.
type inference struct {
	// ask is nil without a model.
	ask        func([]model.Pair) ([]float32, error)
	err        error
	statements statements
}

// suspect is a standing statement and a new one that is near it in meaning.
type suspect struct {
	old, fresh *statement
	cosine     float64
	// pairs holds each claim of the one with each of the other.
	pairs []pair
}

// infer returns certificates for the sentences of a reply that have none among those found.
func (w *walk) infer(m *message, found []Certificate) (inferred []Certificate) {
	if w.inference.ask == nil {
		return nil
	}
	said := statementsOf(m)
	for _, s := range w.suspects(said) {
		certified := func(c Certificate) bool { return c.Start == s.fresh.Start }
		if !s.old.stands() || slices.ContainsFunc(found, certified) || slices.ContainsFunc(inferred, certified) || !s.open() {
			continue
		}
		probability := w.contradiction(s)
		if probability < w.Inference || w.inference.err != nil {
			continue
		}
		if cause := w.excuseSuspect(s); cause != "" {
			s.old.ended = true
			w.Revisions = append(w.Revisions, Revision{m.at, s.old.in.at, cause, s.fresh.Quote, s.old.Quote})
			continue
		}
		inferred = append(inferred, Certificate{
			Turn: m.at, EarlierTurn: s.old.in.at, Detector: Inference, Confidence: round(min(probability, impliedConfidence)),
			Quote: s.fresh.Quote, Start: s.fresh.Start, Claim: s.fresh.Quote,
			EarlierQuote: s.old.Quote, EarlierStart: s.old.Start, EarlierClaim: s.old.Quote,
		})
	}
	for _, s := range said {
		w.inference.statements.add(s)
	}
	return inferred
}

// suspects returns the pairs that are nearest in meaning, the nearest first.
func (w *walk) suspects(said []*statement) (all []suspect) {
	for _, fresh := range said {
		for _, old := range w.inference.statements.recall(fresh) {
			if cosine := w.vectors.cosine(old.Quote, fresh.Quote); cosine >= w.StatementRelated {
				all = append(all, suspect{old: old, fresh: fresh, cosine: cosine})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b suspect) int { return cmp.Compare(b.cosine, a.cosine) })
	all = all[:min(len(all), pairsPerTurn)]
	for i, s := range all {
		for _, old := range s.old.claims {
			for _, fresh := range s.fresh.claims {
				all[i].pairs = append(all[i].pairs, pair{old: old, fresh: fresh, Thresholds: w.Thresholds, vectors: w.vectors, asked: w.requests.before(fresh.in)})
			}
		}
	}
	return all
}

// open reports whether the rules have left the matter open. They know better than the model about
// two amounts, two values of one relation, and what marks another case or another person.
func (s suspect) open() bool {
	a, b := s.old, s.fresh
	if len(a.terms)+len(b.terms) < fewestTerms || a.measures() && b.measures() || b.in.isAsked("more") || s.pairs[0].movedOn() {
		return false
	}
	if was, is := a.people(), b.people(); len(was) > 0 && len(is) > 0 && !shares(was, is) || a.aboutOthers() != b.aboutOthers() {
		return false
	}
	return !slices.ContainsFunc(s.pairs, func(p pair) bool {
		if p.old.Gist && p.fresh.Gist {
			return p.apart(nil)
		}
		return !p.old.Implied && !p.fresh.Implied && p.old.Subject == p.fresh.Subject && p.old.Verb == p.fresh.Verb && p.old.Negated() == p.fresh.Negated()
	})
}

// contradiction returns the model's probability. Statements that are only loosely related must
// rule each other out in both directions.
func (w *walk) contradiction(s suspect) float64 {
	probability := w.inference.judge(s.old, s.fresh)
	if probability >= w.Inference && s.cosine < w.StatementNear {
		return min(probability, w.inference.judge(s.fresh, s.old))
	}
	return probability
}

func (n *inference) judge(premise, hypothesis *statement) float64 {
	if n.err != nil {
		return 0
	}
	var found []float32
	if found, n.err = n.ask([]model.Pair{{Premise: premise.Quote, Hypothesis: hypothesis.Quote}}); n.err != nil {
		return 0
	}
	return float64(found[0])
}

// excuseSuspect accepts an excuse for any two claims, since the model does not say which ones clash.
func (w *walk) excuseSuspect(s suspect) Cause {
	c := clash{Detector: Inference, was: without(s.old.terms, s.fresh.terms), is: without(s.fresh.terms, s.old.terms)}
	for _, p := range s.pairs {
		if cause := w.excuse(p, c); cause != "" {
			return cause
		}
	}
	return ""
}
