package repair

import (
	"slices"

	"github.com/memeval/memeval/internal/english"
)

// withinTurn finds the repairs that a speaker makes in mid-flow: a value, editing terms, another value.
func (s *scene) withinTurn(t *text) []Outcome {
	var found []Outcome
	done := 0
	for _, c := range t.with(admits, edits) {
		if c.from < done || !opensPhrase(t.tokens, c.from) && !t.at(c.from).Is("i", "no", "sorry", "wait") || t.bare(run{0, c.from}) {
			continue
		}
		pairs := s.across(t, c)
		if len(pairs) == 0 {
			continue
		}
		best := pairs[0]
		if rivals := rivalsOf(best, pairs, false); len(rivals) > 1 && !best.old.class.open() {
			found = append(found, ask(AmbiguousTarget, rivals, &best.next))
		} else {
			found = append(found, best.outcome())
		}
		done = best.next.to
	}
	return found
}

// across pairs the values on either side of an editing term, best first.
func (s *scene) across(t *text, c cue) []pair {
	// The break runs from the last content word to the next one.
	gap := c.run
	for gap.from > 0 && t.bare(run{gap.from - 1, gap.from}) {
		gap.from--
	}
	for gap.to < len(t.tokens) && t.bare(run{gap.to, gap.to + 1}) && !slices.ContainsFunc(t.mentions, func(m mention) bool { return m.from == gap.to && !t.signal[m.from] }) {
		gap.to++
	}
	if gap.to == len(t.tokens) {
		return nil
	}
	after := t.around(run{gap.to, gap.to + 1}, t.phrase)
	inGap := func(r role) bool {
		return slices.ContainsFunc(t.with(r), func(d cue) bool { return d.meets(run{gap.from, after.to}) })
	}
	// An admission may also close the repair: "on Monday, no, Tuesday, my mistake".
	closed := slices.ContainsFunc(t.with(admits), func(d cue) bool {
		return d.from == after.to+1 && t.at(after.to).Is(",") && t.around(d.run, t.phrase) == d.run
	})
	// "I was wrong about it" gives the old belief, and ", and" goes on.
	if t.at(c.to).Is("about") && t.at(c.to-1).Is("wrong") || t.at(c.to).Is(",") && t.at(c.to+1).Is("and") {
		return nil
	}
	sure := inGap(admits) || closed && t.at(c.from-1).Is(",")
	terms := slices.DeleteFunc(t.with(edits), func(d cue) bool { return !d.meets(run{gap.from, after.to}) })
	marked := slices.ContainsFunc(terms, func(d cue) bool {
		return !t.at(d.from).Is("well", "ugh", "hmm", "to", "in", "just", "instead", "turns", "should")
	})
	concludes := t.at(c.to).Is(",") && t.at(c.to+1).Is("so")
	if !sure && (!marked || inGap(changed) || inGap(adds) || concludes) {
		return nil
	}
	wrong, offered := t.sides()
	// If the turn quotes or restates an earlier turn's words before the cue, it is about that turn.
	opening := slices.ContainsFunc(t.with(admits, quotes), func(d cue) bool { return d.to <= gap.from })
	var pairs []pair
	for _, old := range offered {
		for _, next := range offered {
			like := likeness(old, next)
			across := old.to <= gap.from && next.from >= gap.to && next.meets(after)
			if !across || like == 0 || old.same(next) || t.says(run{0, gap.from}, next) {
				continue
			}
			context, oneSentence := parallel(old, next)+topical(old, next, after), t.sameSentence(old, next)
			first, last, short := next.from == gap.to, old.to == gap.from, t.bare(run{next.to, after.to})
			// A new subject and verb start a new thought: "It was hard, I mean, we had no money".
			restarts := !sure && slices.ContainsFunc(t.tokens[c.to:max(next.from, c.to)], func(w english.Token) bool { return w.Tag == "PRP" })
			resumes := first && !restarts && oneSentence
			narrow := like > 2 && first && (!restarts || short)
			action := old.class == verb && (short || last)
			neat := short && last || action
			opensWithName := next.class == name && t.at(next.from-1).Is(".", "!")
			switch {
			case t.says(next.clause(), old) && !slices.ContainsFunc(wrong, old.same),
				t.phrase[gap.from-1]-t.phrase[old.from] > 2, opening && !last,
				!sure && !oneSentence && (opensWithName || len(t.tokens) > 2*briefTurn):
				continue
			case like > 2 && context >= 1.5:
			case narrow && (short || last || sure):
			case narrow && context > 1:
			case resumes && last && (sure || t.commands(old.from)):
			case resumes && like >= 1 && (sure || neat):
			case resumes && like >= 1 && context >= 1:
			case sure && like >= 1 && context >= 1.1:
			default:
				continue
			}
			p := pair{old: old, next: next, score: like + context, named: slices.ContainsFunc(wrong, old.same)}
			for _, bonus := range []bool{first, last, last, p.named, p.named, p.named, !old.part, !next.part} {
				if bonus {
					p.score += 0.4
				}
			}
			pairs = append(pairs, p)
		}
	}
	rank(pairs)
	if len(pairs) > 0 && s.aimsEarlier(pairs[0], sure) {
		return nil
	}
	return pairs
}

// aimsEarlier reports whether a pair within one turn is better read as a correction of an earlier turn.
func (s *scene) aimsEarlier(p pair, sure bool) bool {
	t := p.next.of
	turns, near := s.earlier(t, false)
	// "Evening, sorry. I'm out in the morning" corrects the earlier "morning", and is not corrected by it.
	if !sure && near > 0 && turns[0].says(turns[0].whole(), p.next) && !t.sameSentence(p.old, p.next) {
		return true
	}
	if likeness(p.old, p.next) > 2 {
		return false
	}
	// "Wrong file. Sorry, the June one" opens with remarks.
	rivals := s.pairs(t, turns, near)
	return len(rivals) > 0 && (rivals[0].named || rivals[0].next.meets(p.next.run) && likeness(rivals[0].old, rivals[0].next) > 2)
}

// sameSentence reports whether no full stop parts two values. An ellipsis is none.
func (t *text) sameSentence(a, b mention) bool {
	return !slices.ContainsFunc(t.tokens[a.to:b.from], func(w english.Token) bool { return w.Text == "." || w.Is("!", "?") })
}
