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
	// longestTurn bounds the bytes that are read for cues. A pasted document is no correction.
	longestTurn = 4000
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
	cued := slices.ContainsFunc(findCues(english.Tokenise(turn.Text)), func(c cue) bool {
		return c.role != changed && c.role != adds && c.role != vague && c.role != innocent && (c.role != leads || len(turn.Text) < 100)
	})
	if !cued && !strings.Contains(turn.Text, "*") {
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

// earlier returns the speaker's turns that a correction may be about, latest first, and how many
// of them are near. Those further back must share a word with it.
func (s *scene) earlier(t *text, far bool) (turns []*text, near int) {
	var words []string
	for i, token := range t.tokens {
		if far && !t.empty(i) && !t.signal[i] {
			words = append(words, token.Word)
		}
	}
	type hit struct{ turn, words int }
	var hits []hit
	for i := s.now - 1; i >= 0; i-- {
		u := s.turns[i]
		switch {
		case u.Role != t.Role || u.Speaker != t.Speaker:
		case u.session == t.session && near < nearTurns:
			turns, near = append(turns, s.text(i)), near+1
		case len(words) == 0:
			return turns, near
		default:
			lower, h := strings.ToLower(u.Text), hit{turn: i}
			for _, w := range words {
				if strings.Contains(lower, w) {
					h.words += len(w)
				}
			}
			if h.words > 0 {
				hits = append(hits, h)
			}
		}
	}
	slices.SortStableFunc(hits, func(a, b hit) int { return b.words - a.words })
	for _, h := range hits[:min(len(hits), farTurns)] {
		turns = append(turns, s.text(h.turn))
	}
	return turns, near
}

// heard reports whether any earlier turn has the words of one of these values.
func (s *scene) heard(values []mention) bool {
	for _, u := range slices.Backward(s.turns[:s.now]) {
		if len(values) == 0 || u.session != s.turns[s.now].session && !values[0].of.has(quotes) {
			break
		}
		lower := strings.ToLower(u.Text)
		if slices.ContainsFunc(values, func(m mention) bool { return strings.Contains(lower, m.head().Word) || strings.Contains(lower, m.key) }) {
			return true
		}
	}
	return false
}

// standing returns a turn's values that can still be corrected.
func (s *scene) standing(t *text) []mention {
	corrects := slices.ContainsFunc(s.outcomes, func(o Outcome) bool { return o.Source.Turn == t.ID })
	var wrong []mention
	if corrects {
		wrong, _ = t.sides()
	}
	return slices.DeleteFunc(slices.Clone(t.mentions), func(m mention) bool {
		return s.takenBack(t.span(m.run)) || corrects && t.signal[m.from] || slices.ContainsFunc(wrong, func(w mention) bool { return w.meets(m.run) })
	})
}

// sides parts a correction's values into those that it calls wrong and those that it may offer.
func (t *text) sides() (wrong, offered []mention) {
	for _, m := range t.mentions {
		disowned := slices.ContainsFunc(t.with(rejects, quotes), func(c cue) bool {
			if c.to > m.from || t.phrase[c.to-1] != t.phrase[m.from] {
				return false
			}
			for i := c.to; i < m.from; i++ {
				// "I said it was due in May but I meant June": the second cue ends the quotation.
				if t.signal[i] && t.at(i).Is("meant", "mean", "actually", "not", "should") || c.role == rejects && t.at(i).Is("is", "was", "its") {
					return false
				}
			}
			return true
		})
		// "The 10 should be 20", and "by Friday I meant Saturday".
		subject := slices.ContainsFunc(t.with(edits, admits), func(c cue) bool {
			return c.from == m.to && t.at(c.from).Is("should", "i") && !t.at(c.to-1).Is("mean") && slices.ContainsFunc(t.mentions, func(n mention) bool {
				return n.from >= c.to && t.phrase[n.from] == t.phrase[m.from] && likeness(m, n) > 2
			})
		})
		switch {
		case t.signal[m.from]:
		case disowned || subject:
			wrong = append(wrong, m)
		default:
			offered = append(offered, m)
		}
	}
	return wrong, offered
}

// acrossTurns reads a turn as a correction of an earlier one.
func (s *scene) acrossTurns(t *text) []Outcome {
	starred := strings.Count(t.Text, "*") == 1 && len(t.tokens) <= 5 && (t.at(0).Is("*") || t.at(len(t.tokens)-1).Is("*"))
	admitted := t.has(admits) || starred
	if wrong, _ := t.sides(); !admitted && !t.has(edits, leads, disputes, other) && !s.heard(wrong) {
		return nil
	}
	turns, near := s.earlier(t, admitted || t.has(quotes) || t.has(edits) && t.has(rejects))
	// "That's wrong" after the answer to one's own question is about the answer.
	if near > 0 && t.has(disputes) && turns[0].index < s.now-1 && slices.Contains(turns[0].asking, true) {
		turns, near, admitted = []*text{s.text(s.now - 1)}, 1, true
	}
	all := s.pairs(t, turns, near)
	pairs := slices.DeleteFunc(slices.Clone(all), func(p pair) bool { return !s.credible(p, admitted) })
	if t.has(other) && (admitted || t.has(edits) && t.bare(t.whole())) && (len(pairs) == 0 || pairs[0].next.class.open()) {
		return []Outcome{s.askReferent(t, turns[:near])}
	}
	if admitted && s.Rival != nil && !t.has(vague) && (len(pairs) == 0 || !pairs[0].named && pairs[0].score < afterEdit+1) {
		if o, ok := s.fromRival(t); ok {
			return []Outcome{o}
		}
	}
	if len(pairs) == 0 {
		if o, ok := s.misheard(t, turns[:near]); ok {
			return []Outcome{o}
		}
		if admitted || t.has(vague) && t.has(edits) && (t.has(rejects, quotes) || strings.Contains(t.Text, "should be")) {
			return s.askUnplaced(t, turns[:near])
		}
		return nil
	}
	best := pairs[0]
	// Once the correction is believed, a rival target need not prove that again.
	if rivals := rivalsOf(best, all, t.has(vague)); len(rivals) > 1 {
		return []Outcome{ask(AmbiguousTarget, rivals, &best.next)}
	}
	if stray, ok := unheard(t, best, turns); ok {
		o := ask(FieldMissing, []mention{best.old}, &best.next)
		o.Question = "I have no record of " + quoted(stray.String()) + ". " + o.Question
		return []Outcome{o}
	}
	// One turn can put two fields right: "Sorry, Friday at 4".
	chosen := []pair{best}
	for _, p := range pairs[1:] {
		apart := !slices.ContainsFunc(chosen, func(q pair) bool {
			return p.old.meets(q.old.run) || p.next.meets(q.next.run) || p.old.class == q.old.class && !p.named
		})
		beside := t.phrase[p.next.from] == t.phrase[best.next.from] && !p.next.class.open() && !p.next.part && likeness(p.old, p.next) > 2 && p.score >= afterEdit
		if apart && p.old.of == best.old.of && (beside && !best.named || p.named && likeness(p.old, p.next) > 2) && len(rivalsOf(p, pairs, false)) == 1 {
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

// pairs scores every earlier value against every value that the turn offers, best first.
func (s *scene) pairs(t *text, turns []*text, near int) []pair {
	wrong, offered := t.sides()
	prominent := make([]float64, len(offered))
	for i, next := range offered {
		prominent[i] = prominence(next)
	}
	wordy := len(t.tokens) > briefTurn && !t.has(admits)
	var pairs []pair
	for age, u := range turns {
		for _, old := range s.standing(u) {
			for i, next := range offered {
				like := likeness(old, next)
				if like == 0 || old.same(next) || wordy && like <= 2 {
					continue
				}
				if slices.ContainsFunc(wrong, old.same) && next.alone() {
					like = max(like, 1)
				}
				p := pair{old: old, next: next, age: min(0.35*float64(age), 0.5+0.1*float64(age))}
				context := parallel(old, next) + topical(old, next, t.whole())
				p.score = like + context + prominent[i] + s.echoed(old) + focus(old) + fieldNamed(t, old)
				for _, w := range wrong {
					if w.same(old) || old.class == clock && w.class == count && strings.TrimRight(old.key, "apm") == w.key {
						p.named = true
						p.score += 1.5 + max(0, likeness(w, next)-like) + parallel(w, next)/2
						break
					}
				}
				if age >= near {
					if p.age = 1.2; !p.named && (context < 1.5 || like < 1) {
						continue
					}
				}
				if u.says(u.whole(), next) { // It is repeated to say which claim is meant.
					if p.score -= 3; !p.named {
						continue
					}
				}
				if !p.named && t.says(next.clause(), old) {
					continue
				}
				if !p.named && old.class.open() && like < 2 && t.says(t.whole(), old) {
					p.score -= 0.8
				}
				for _, m := range []mention{old, next} {
					if m.part {
						p.score -= 0.35
					}
				}
				p.score -= p.age
				pairs = append(pairs, p)
			}
		}
	}
	rank(pairs)
	return pairs
}

// echoed favours a value that the reply took up, since hearing it back is what shows a slip.
func (s *scene) echoed(old mention) float64 {
	if i := old.of.index + 1; i < s.now && old.class.open() && len(s.turns[i].Text) < longestTurn && s.text(i).says(s.text(i).whole(), old) {
		return 0.35
	}
	return 0
}

// fieldNamed favours a value of the class that the turn names, as in "the wrong date".
func fieldNamed(t *text, old mention) float64 {
	list := map[class]class{weekday: date, month: date, year: date, ordinal: date, money: count, percent: count, measure: count, email: code}[old.class]
	if slices.ContainsFunc(t.tokens, func(w english.Token) bool { return listed("names "+string(cmp.Or(list, old.class)), w.Word) }) {
		return 0.4
	}
	return 0
}

// rivalsOf returns the targets that fit about as well as the best, in the order said. Being later
// counts for nothing if the speaker leaves the target open, or names words that several claims share.
func rivalsOf(best pair, pairs []pair, open bool) []mention {
	rivals := []mention{best.old}
	for _, p := range pairs {
		lead := best.score - p.score
		if p.next.run != best.next.run || best.named && !p.named || p.score > best.score && !open && !p.old.same(best.old) {
			continue
		}
		described := topical(p.old, p.next, p.next.of.whole()) > 0
		if open || p.old.same(best.old) || described {
			lead += best.age - p.age
		}
		fits := lead < margin || lead < 0.5 && p.old.same(best.old) && p.old.part || open && likeness(p.old, p.next) >= likeness(best.old, best.next)-0.3 && p.old.of != best.old.of && lead < 1.2 || open && p.old.same(best.old)
		// Ordinary words of one clause are told apart by their fit, however slightly.
		if !fits || p.old.of == best.old.of && p.old.class.open() && lead > 0.01 {
			continue
		}
		if !slices.ContainsFunc(rivals, func(r mention) bool { return r.of == p.old.of && r.meets(p.old.run) || !open && restates(r, p.old) }) {
			rivals = append(rivals, p.old)
		}
	}
	inOrder(rivals)
	return rivals
}

func inOrder(mentions []mention) {
	slices.SortFunc(mentions, func(a, b mention) int { return cmp.Or(a.of.index-b.of.index, a.from-b.from) })
}

// restates reports whether two mentions are one claim made twice.
func restates(a, b mention) bool {
	x, y := a.of.terms(a.clause(), a.run), b.of.terms(b.clause(), b.run)
	return a.same(b) && (a.class.in(code, email) || shared(x, y) == min(len(x), len(y)))
}

// unheard finds a value that the turn calls wrong in place of the offered one, but that was never said.
func unheard(t *text, best pair, turns []*text) (mention, bool) {
	wrong, _ := t.sides()
	for _, w := range wrong {
		heard := slices.ContainsFunc(turns, func(u *text) bool { return strings.Contains(squeeze(u.Text), w.key) })
		if !best.named && !heard && !w.part && w.class == best.next.class && !w.class.open() {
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
	reply, own := s.text(s.now-1), turns[0]
	wrong, _ := t.sides()
	var pairs []pair
	for _, next := range t.mentions {
		for _, old := range s.standing(reply) {
			named := slices.ContainsFunc(wrong, old.same)
			if likeness(old, next) > 2 && own.says(own.whole(), next) && !own.says(own.whole(), old) && !reply.says(reply.whole(), next) && (named || t.has(quotes) && t.has(edits)) {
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
