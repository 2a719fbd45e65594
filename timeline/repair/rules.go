package repair

import (
	"cmp"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/english"
)

const (
	// nearTurns is how many of a speaker's latest turns in the session a bare correction can reach,
	// and farTurns how many more are read because they share its words.
	nearTurns, farTurns = 6, 8
	// farthest is how many turns back those are sought, so that the work of a turn is bounded.
	farthest = 2000
	// longestTurn bounds the bytes that are read of a turn. A pasted document is no correction, and
	// only its start and its end can be corrected.
	longestTurn = 4000
	// longReply is the bytes above which a reply is searched for a word, and not analysed for it.
	longReply = 400
	// briefTurn is the most tokens in which a weak cue can vouch for a pair of ordinary words.
	briefTurn = 24
	// A pair of values needs this score after an admission, and that after a mere editing term.
	afterAdmission, afterEdit = 1.7, 3.4
	// margin is how far the best target must lead the next to be taken without asking.
	margin = 0.3
)

// scene is the conversation as it stands at one turn.
type scene struct {
	*Resolver
	now   int
	texts map[int]*text
}

func (s *scene) text(i int) *text {
	if s.texts[i] == nil {
		s.texts[i] = analyse(s.turns[i], i)
	}
	return s.texts[i]
}

// pair is a way to read a correction.
type pair struct {
	old, next mention
	score     float64
	// age is what the score lost because the target is not the speaker's latest turn.
	age float64
	// named says that the correction itself quotes the old value.
	named bool
}

func (p pair) outcome() Outcome {
	return Outcome{
		State: Proposed, Before: p.old.String(), After: p.next.String(), Kind: p.old.class.kind(), By: "rules",
		BeforeSpan: p.old.of.span(p.old.run), AfterSpan: p.next.of.span(p.next.run),
	}
}

func rank(pairs []pair) {
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(b.score, a.score) })
}

func (s *scene) byRules() Step {
	turn := s.turns[s.now]
	if len(turn.Text) > longestTurn {
		return Step{}
	}
	if step, ok := s.answer(); ok {
		return step
	}
	tokens := english.Tokenise(turn.Text)
	cued := opensWithFigure(tokens) || slices.ContainsFunc(findCues(tokens), func(c cue) bool {
		faint := c.role == leads && len(turn.Text) >= 100 || c.role == hints && len(tokens) > 2*briefTurn
		return !faint && !c.is(changed, adds, vague, unreal, innocent)
	})
	if !cued && !strings.Contains(turn.Text, "*") && len(turn.Text) > 12 {
		return Step{}
	}
	t := s.text(s.now)
	step := Step{Outcomes: s.withinTurn(t), Admits: t.has(admits)}
	if len(step.Outcomes) == 0 {
		step.Outcomes = s.acrossTurns(t)
	}
	return step
}

// suspect reports whether the turn has any sign of being a correction, or of answering a question about one.
func (s *scene) suspect(rules Step) bool {
	t := s.texts[s.now]
	asked := slices.ContainsFunc(s.waiting(), func(q Outcome) bool { return s.now-q.RepairTurn <= patience })
	return len(rules.Outcomes) > 0 || asked || t != nil && t.has(admits, edits)
}

// acrossTurns reads a turn as a correction of an earlier one.
func (s *scene) acrossTurns(t *text) []Outcome {
	atEdge := t.at(0).Is("*") || t.at(len(t.tokens)-1).Is("*") || t.at(1).Is("*") && t.bare(run{2, len(t.tokens)})
	starred := strings.Count(t.Text, "*") == 1 && len(t.tokens) <= 5 && atEdge
	// "*Tuesday" and "no 30" are corrections as people type them in a hurry.
	curt := len(t.tokens) == 2 && t.at(0).Is("no") && t.at(1).Tag == "CD" && !s.answersQuestion(t)
	admitted := t.has(admits) || starred || curt
	if wrong, _ := t.sides(); !admitted && !t.has(edits, disputes, other) && !s.heard(wrong) && !s.mayRestate(t) {
		return nil
	}
	turns, near := s.earlier(t, admitted || t.has(quotes) || t.has(edits) && t.has(rejects))
	// "That's wrong" after the answer to one's own question is about the answer.
	if near > 0 && t.has(disputes) && turns[0].index < s.now-1 && slices.Contains(turns[0].asking, true) {
		turns, near, admitted = []*text{s.text(s.now - 1)}, 1, true
	}
	all := s.pairs(t, turns, near)
	pairs := slices.DeleteFunc(slices.Clone(all), func(p pair) bool { return !s.credible(p, admitted) })
	// Whoever names the wrong value means that one, however well a nearer value would fit.
	if len(pairs) > 0 && !pairs[0].named {
		next := pairs[0].next.run
		if slices.ContainsFunc(pairs, func(p pair) bool { return p.named && p.next.run == next }) {
			unnamed := func(p pair) bool { return !p.named && p.next.run == next }
			pairs, all = slices.DeleteFunc(pairs, unnamed), slices.DeleteFunc(all, unnamed)
		}
	}
	// If the speaker quotes their slip, no other ordinary word is it.
	if s.quotesSlip(t, turns[:near]) {
		pairs = slices.DeleteFunc(pairs, func(p pair) bool { return !p.named && likeness(p.old, p.next) <= 2 })
	}
	points := t.has(other) && (admitted || t.has(edits) && t.bare(t.whole()))
	if points && (len(pairs) == 0 || pairs[0].next.class.open() && pairs[0].score < afterEdit+0.5) {
		return []Outcome{s.askReferent(t, turns[:near])}
	}
	unsure := len(pairs) == 0 || !pairs[0].named && pairs[0].score < afterEdit+1
	if admitted && s.Rival != nil && !t.has(vague) && unsure {
		if o, ok := s.fromRival(t); ok {
			return []Outcome{o}
		}
	}
	if len(pairs) == 0 {
		if o, ok := s.misheard(t, turns[:near]); ok {
			return []Outcome{o}
		}
		faults := t.has(rejects, quotes) || strings.Contains(t.Text, "should be")
		if admitted || t.has(vague) && t.has(edits) && faults {
			return s.askUnplaced(t, turns[:near])
		}
		return nil
	}
	best := pairs[0]
	// Once the correction is believed, a rival target need not prove that again.
	if rivals := rivalsOf(best, all, t.leavesOpen(best, all)); len(rivals) > 1 {
		if !admitted && !best.named && !t.has(vague) && likeness(best.old, best.next) <= 2 {
			return nil // A weak cue, ordinary words and no clear target: most likely no correction.
		}
		return []Outcome{ask(AmbiguousTarget, rivals, &best.next)}
	}
	if stray, ok := unheard(t, best, turns); ok {
		o := ask(FieldMissing, []mention{best.old}, &best.next)
		o.Question = "I have no record of " + quoted(stray.String()) + ". " + o.Question
		return []Outcome{o}
	}
	// One turn can put two fields right: "Sorry, Friday at 4".
	chosen := []pair{best.widened()}
	for _, p := range pairs[1:] {
		apart := !slices.ContainsFunc(chosen, func(q pair) bool {
			return p.old.meets(q.old.run) || p.next.meets(q.next.run) || p.old.class == q.old.class && !p.named
		})
		beside := t.phrase[p.next.from] == t.phrase[best.next.from] && !p.next.class.open() && !p.next.part && p.score >= afterEdit
		fits := likeness(p.old, p.next) > 2 && (p.named || beside && !best.named)
		if apart && p.old.of == best.old.of && fits && len(rivalsOf(p, pairs, false)) == 1 {
			chosen = append(chosen, p)
		}
	}
	slices.SortFunc(chosen, func(a, b pair) int { return a.old.from - b.old.from })
	var found []Outcome
	for _, p := range chosen {
		found = append(found, p.outcome())
	}
	return found
}

// mayRestate reports whether a turn with no editing term could correct another. By its form alone it
// can reach only the speaker's latest turn, so the earlier ones need no analysis.
func (s *scene) mayRestate(t *text) bool {
	if !t.has(hints, leads) && !opensWithFigure(t.tokens) {
		return false
	}
	if t.has(quotes, vague) {
		return true
	}
	for i := s.now - 1; i >= max(s.now-farthest, 0) && s.turns[i].session == t.session; i-- {
		if u := &s.turns[i]; u.Role == t.Role && u.Speaker == t.Speaker {
			return slices.ContainsFunc(s.pairs(t, []*text{s.text(i)}, 1), func(p pair) bool { return s.credible(p, false) })
		}
	}
	return false
}

// leavesOpen reports whether the turn leaves its target open. "I gave you the wrong price for the
// lamp" does not, if one claim alone is about a lamp.
func (t *text) leavesOpen(best pair, pairs []pair) bool {
	if slices.ContainsFunc(t.with(vague), func(c cue) bool { return !t.at(c.from).Is("i", "the") }) {
		return true
	}
	about := topical(best.old, best.next, t.whole())
	return t.has(vague) && slices.ContainsFunc(pairs, func(p pair) bool {
		return p.next.run == best.next.run && p.old.of != best.old.of && topical(p.old, p.next, t.whole()) > about-0.5
	})
}

// quotesSlip reports whether the turn says "I said X" of a value that one of these turns has.
func (s *scene) quotesSlip(t *text, turns []*text) bool {
	wrong, _ := t.sides()
	return slices.ContainsFunc(wrong, func(w mention) bool {
		return slices.ContainsFunc(t.with(quotes), func(c cue) bool { return c.to == w.from && w.alone() }) &&
			slices.ContainsFunc(turns, func(u *text) bool { return slices.ContainsFunc(s.standing(u), w.same) })
	})
}

// unheard finds a value that the turn calls wrong in place of the offered one, but that was never said.
func unheard(t *text, best pair, turns []*text) (mention, bool) {
	wrong, _ := t.sides()
	for _, w := range wrong {
		heard := slices.ContainsFunc(turns, func(u *text) bool { return strings.Contains(squeeze(u.Text), w.key) })
		alike := !w.part && w.class == best.next.class && !w.class.open()
		if !best.named && !heard && alike {
			return w, true
		}
	}
	return mention{}, false
}

// misheard reads "No, I said Tuesday": the mistake is in the reply, and the speaker stands by their own words.
func (s *scene) misheard(t *text, turns []*text) (Outcome, bool) {
	if len(turns) == 0 || turns[0].index == s.now-1 || !t.has(quotes, rejects) || len(s.turns[s.now-1].Text) > longestTurn {
		return Outcome{}, false
	}
	own := turns[0]
	wrong, _ := t.sides()
	// Replies are long, so one is analysed only if the turn may be quoting it.
	foreign := slices.ContainsFunc(wrong, func(w mention) bool {
		return !own.says(own.whole(), w) && (!w.class.open() || strings.Contains(s.turns[s.now-1].lower, w.head().Word))
	})
	if !foreign && (!t.has(quotes) || !t.has(edits)) {
		return Outcome{}, false
	}
	reply := s.text(s.now - 1)
	var pairs []pair
	for _, next := range t.mentions {
		for _, old := range s.standing(reply) {
			named := slices.ContainsFunc(wrong, old.same)
			insists := named || t.has(quotes) && t.has(edits)
			if !insists || likeness(old, next) <= 2 || reply.asking[old.from] {
				continue
			}
			if own.says(own.whole(), next) && !own.says(own.whole(), old) && !reply.says(reply.whole(), next) {
				pairs = append(pairs, pair{old: old, next: next, named: named, score: likeness(old, next) + parallel(old, next)})
			}
		}
	}
	if rank(pairs); len(pairs) == 0 || len(rivalsOf(pairs[0], pairs, false)) > 1 {
		return Outcome{}, false
	}
	return pairs[0].outcome(), true
}

func (s *scene) fromRival(t *text) (Outcome, bool) {
	before, after, ok := s.Rival(t.Turn)
	at := slices.IndexFunc(s.turns, func(u said) bool { return u.ID == before.Turn })
	if !ok || at < 0 || before.End > len(s.turns[at].Text) || after.End > len(t.Text) {
		return Outcome{}, false
	}
	return Outcome{
		State: Proposed, Before: s.turns[at].Text[before.Start:before.End], After: t.Text[after.Start:after.End],
		BeforeSpan: before, AfterSpan: after, Kind: name.kind(), By: "rules",
	}, true
}
