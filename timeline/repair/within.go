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
	if t.at(c.to).Is(",") && t.at(c.to+1).Is("and") || t.at(c.to).Is("about") && t.at(c.to-1).Is("wrong") {
		return nil
	}
	sure := inGap(admits) || closed && t.at(c.from-1).Is(",")
	terms := slices.DeleteFunc(t.with(edits), func(d cue) bool { return !d.meets(run{gap.from, after.to}) })
	marked := slices.ContainsFunc(terms, func(d cue) bool {
		return !t.at(d.from).Is("well", "ugh", "hmm", "to", "in", "just", "instead", "turns", "should")
	})
	if !sure && (!marked || inGap(changed) || inGap(adds) || t.at(c.to+1).Is("so") && t.at(c.to).Is(",")) {
		return nil
	}
	wrong, offered := t.sides()
	// If the turn quotes or restates an earlier turn's words before the cue, it is about that turn.
	opening := slices.ContainsFunc(t.with(admits, quotes), func(d cue) bool { return d.to <= gap.from })
	var pairs []pair
	for _, old := range offered {
		for _, next := range offered {
			like := likeness(old, next)
			if old.to > gap.from || !next.meets(after) || next.from < gap.to || like == 0 || old.same(next) || t.says(run{0, gap.from}, next) || t.says(next.clause(), old) && !slices.ContainsFunc(wrong, old.same) {
				continue
			}
			context := parallel(old, next) + topical(old, next, after)
			first, last := next.from == gap.to, old.to == gap.from
			// A new subject and verb start a new thought: "It was hard, I mean, we had no money".
			restarts := slices.ContainsFunc(t.tokens[c.to:max(next.from, c.to)], func(w english.Token) bool { return w.Tag == "PRP" }) && !sure
			short := t.bare(run{next.to, after.to})
			switch {
			case t.phrase[gap.from-1]-t.phrase[old.from] > 2, opening && !last:
				continue
			case !sure && !t.sameSentence(old, next) && (next.class == name && t.at(next.from-1).Is(".", "!") || len(t.tokens) > 2*briefTurn):
				continue
			case like > 2 && (first && (!restarts || short) && (short || last || context > 1 || sure) || context >= 1.5):
			case first && !restarts && last && t.sameSentence(old, next) && (sure || like >= 1 && (short || old.class == verb) || t.commands(old.from)):
			case first && !restarts && t.sameSentence(old, next) && like >= 1 && (sure || short && old.class == verb || context >= 1):
			case sure && context >= 1.1 && like >= 1:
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
	// "Evening, sorry. I'm out in the morning" corrects the earlier "morning", and is not corrected by it.
	if turns, near := s.earlier(t, false); len(pairs) > 0 && !sure && near > 0 && turns[0].says(turns[0].whole(), pairs[0].next) && !t.sameSentence(pairs[0].old, pairs[0].next) {
		return nil
	}
	// "Wrong file. Sorry, the June one" opens with remarks, and its target is in an earlier turn.
	if len(pairs) > 0 && likeness(pairs[0].old, pairs[0].next) <= 2 {
		turns, near := s.earlier(t, false)
		if rival := s.pairs(t, turns, near); len(rival) > 0 && (rival[0].named || rival[0].next.meets(pairs[0].next.run) && likeness(rival[0].old, rival[0].next) > 2) {
			return nil
		}
	}
	return pairs
}

// sameSentence reports whether no full stop parts two values. An ellipsis is none.
func (t *text) sameSentence(a, b mention) bool {
	return !slices.ContainsFunc(t.tokens[a.to:b.from], func(w english.Token) bool { return w.Text == "." || w.Is("!", "?") })
}
