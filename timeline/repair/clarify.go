package repair

import (
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/english"
)

// mostCandidates is as many as a question can name and still be answered.
const mostCandidates = 5

func quoted(words string) string { return `"` + words + `"` }

// ask returns a question that names its candidates. next is the right value, if one was given.
func ask(reason Reason, candidates []mention, next *mention) Outcome {
	o := Outcome{State: Clarify, Reason: reason, By: "rules"}
	for _, m := range candidates[max(len(candidates)-mostCandidates, 0):] {
		o.Candidates = append(o.Candidates, Candidate{Turn: m.of.index, Text: m.String(), Span: m.of.span(m.run), Quote: m.of.words(m.clause())})
	}
	if next != nil {
		o.After, o.AfterSpan, o.Kind = next.String(), next.of.span(next.run), next.class.kind()
	}
	o.Question = question(o)
	return o
}

func question(o Outcome) string {
	var names []string
	for i, c := range o.Candidates {
		if slices.ContainsFunc(o.Candidates, func(d Candidate) bool { return d.Quote == c.Quote && d.Span != c.Span }) {
			names = append(names, quoted(c.Text))
			if i == len(o.Candidates)-1 {
				names[i] += " in " + quoted(c.Quote)
			}
		} else {
			names = append(names, quoted(c.Quote))
		}
	}
	options := strings.Join(names, " or ")
	switch {
	case len(names) == 0 && o.After != "":
		return "What should " + quoted(o.After) + " replace? I cannot find it in what you said earlier."
	case len(names) == 0:
		return "What would you like to correct? I cannot find it in what you said earlier."
	case o.Reason == AmbiguousReferent:
		return "Which one do you mean: " + options + "?"
	case len(names) == 1 && o.After != "":
		return "Should " + quoted(o.After) + " replace " + quoted(o.Candidates[0].Text) + " in " + options + "?"
	case len(names) == 1:
		return "What should " + options + " say instead?"
	case o.After != "":
		return "Which should be " + quoted(o.After) + ": " + options + "?"
	}
	return "Which is wrong, " + options + ", and what should it be?"
}

// salient returns the value of each turn that the correction most likely means: one that it names,
// one of a class that it names, or else the most particular. Turns that fit less well are left out.
func (s *scene) salient(t *text, turns []*text) []mention {
	said := t.terms(t.whole(), run{})
	var best []pair
	for _, u := range turns {
		var own []pair
		for _, m := range s.standing(u) {
			p := pair{old: m, score: 3 * fieldNamed(t, m)}
			if !m.class.open() {
				p.score += 0.5
			}
			if shared(u.terms(m.run, run{}), said) > 0 && !m.class.open() || shared(u.terms(run{max(m.from-1, 0), min(m.to+1, len(u.tokens))}, m.run), said) > 0 {
				p.score += 0.6
			}
			// A name before a noun tells that thing from its fellows: "the north gate", "the south gate".
			if next := u.at(m.to); next.IsNoun() && slices.ContainsFunc(turns, func(v *text) bool {
				return v != u && slices.ContainsFunc(v.tokens, func(w english.Token) bool { return w.Lemma == next.Lemma })
			}) {
				p.score += 0.4
			}
			if !m.part || m.class == noun && p.score > 0 {
				own = append(own, p)
			}
		}
		rank(own)
		for _, p := range own {
			if p.score == own[0].score && (p.score >= 0.5 || p.old.run == own[0].old.run) {
				p.score += float64(min(shared(u.terms(u.whole(), run{}), said), 2))
				best = append(best, p)
			}
		}
	}
	rank(best)
	var found []mention
	for _, p := range best {
		if p.score > best[0].score-0.9 {
			found = append(found, p.old)
		}
	}
	inOrder(found)
	return found
}

// askReferent asks what "the other one" is.
func (s *scene) askReferent(t *text, turns []*text) Outcome {
	candidates := s.salient(t, turns)
	switch {
	case len(turns) == 0:
		return ask(TargetMissing, nil, nil)
	case len(candidates) < 2:
		return ask(ValueMissing, candidates, nil)
	}
	return ask(AmbiguousReferent, candidates, nil)
}

// askUnplaced asks about an admitted mistake for which no pair of values was found. A long turn
// that names no field is telling a story, and gets no question.
func (s *scene) askUnplaced(t *text, turns []*text) []Outcome {
	_, offered := t.sides()
	var next *mention
	for _, m := range offered {
		repeated := slices.ContainsFunc(turns, func(u *text) bool { return u.says(u.whole(), m) })
		put := !m.part && prominence(m) >= 1 && !t.at(m.from-1).Is("wrong")
		better := next == nil || next.class.open() && !m.class.open()
		if !repeated && put && better {
			next = &m
		}
	}
	content := 0
	for i := range t.tokens {
		if !t.bare(run{i, i + 1}) {
			content++
		}
	}
	candidates := s.salient(t, turns)
	switch {
	case content > 4 && !t.has(vague) || content > 8:
		return nil
	case len(turns) == 0 && (next != nil || content <= 1):
		return []Outcome{ask(TargetMissing, nil, next)}
	case len(turns) == 0:
		return nil
	case next != nil && !t.has(vague):
		return []Outcome{ask(FieldMissing, nil, next)}
	case len(candidates) > 1:
		return []Outcome{ask(AmbiguousTarget, candidates, next)}
	case len(candidates) == 1 && content <= 2:
		return []Outcome{ask(ValueMissing, candidates, nil)}
	}
	return nil
}
