package repair

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/memeval/memeval/internal/english"
)

// earlier returns the speaker's turns that a correction may be about, latest first, and how many
// of them are near. Those further back must share a word with it.
func (s *scene) earlier(t *text, far bool) (turns []*text, near int) {
	var words []string
	for i, token := range t.tokens {
		if far && !t.empty(i) && !t.signal[i] {
			words = append(words, token.Word)
		}
	}
	// "Sorry, I meant Friday" that opens a session can only carry on from the one before.
	carriesOn := t.has(admits, vague) && len(words) <= 2
	// A turn that has the very value which is called wrong comes before any that only shares other words.
	wrong, _ := t.sides()
	type hit struct{ turn, words int }
	var hits []hit
	quoted := make([]string, len(wrong))
	for i, w := range wrong {
		quoted[i] = strings.ToLower(w.String())
	}
	for i := s.now - 1; i >= max(s.now-farthest, 0); i-- {
		u := &s.turns[i]
		sameTalk := u.session == t.session || carriesOn && (near == 0 || turns[0].session != t.session)
		switch {
		case u.Role != t.Role || u.Speaker != t.Speaker:
		case near < nearTurns && sameTalk:
			turns, near = append(turns, s.text(i)), near+1
		case len(words) == 0:
			return turns, near
		default:
			h := hit{turn: i}
			for _, w := range words {
				if strings.Contains(u.lower, w) {
					h.words += len(w)
				}
			}
			if slices.ContainsFunc(quoted, func(w string) bool { return strings.Contains(u.lower, w) }) {
				h.words = len(t.Text)
			}
			// Of equals the later turn stays ahead.
			at := len(hits)
			for at > 0 && hits[at-1].words < h.words {
				at--
			}
			if h.words > 0 && at < farTurns {
				hits = slices.Insert(hits, at, h)[:min(len(hits)+1, farTurns)]
			}
		}
	}
	for _, h := range hits {
		turns = append(turns, s.text(h.turn))
	}
	return turns, near
}

// heard reports whether any earlier turn has the words of one of these values.
func (s *scene) heard(values []mention) bool {
	for _, u := range slices.Backward(s.turns[max(s.now-farthest, 0):s.now]) {
		if len(values) == 0 || u.session != s.turns[s.now].session && !values[0].of.has(quotes) {
			break
		}
		if slices.ContainsFunc(values, func(m mention) bool {
			return strings.Contains(u.lower, m.head().Word) || strings.Contains(u.lower, m.key)
		}) {
			return true
		}
	}
	return false
}

// greets reports whether a name only addresses another speaker, as in "Thanks, Ann!"
func (s *scene) greets(m mention) bool {
	return m.class == name && m.alone() && slices.ContainsFunc(s.turns[max(s.now-2*nearTurns, 0):], func(u said) bool { return u.Speaker == m.String() })
}

// standing returns a turn's values that can still be corrected.
func (s *scene) standing(t *text) []mention {
	_, corrects := slices.BinarySearchFunc(s.outcomes, t.index, func(o Outcome, turn int) int { return o.RepairTurn - turn })
	var wrong []mention
	if corrects {
		wrong, _ = t.sides()
	}
	return slices.DeleteFunc(slices.Clone(t.mentions), func(m mention) bool {
		disowned := corrects && t.signal[m.from] || slices.ContainsFunc(wrong, func(w mention) bool { return w.meets(m.run) })
		return disowned || s.takenBack(t.span(m.run)) || s.greets(m)
	})
}

// mostOffered is how many of a correction's values are tried, from its start.
const mostOffered = 64

// pairs scores every earlier value against every value that the turn offers, best first.
func (s *scene) pairs(t *text, turns []*text, near int) []pair {
	wrong, offered := t.sides()
	offered = offered[:min(len(offered), mostOffered)]
	prominent, settings := make([]float64, len(offered)), make([]setting, len(offered))
	for i, next := range offered {
		prominent[i], settings[i] = prominence(next), next.amid(t.whole())
	}
	wordy := len(t.tokens) > briefTurn && !t.has(admits)
	var pairs []pair
	for age, u := range turns {
		repeated := make([]bool, len(offered))
		for i, next := range offered {
			repeated[i] = u.says(u.whole(), next)
		}
		for _, old := range s.standing(u) {
			around, named := sync.OnceValue(func() setting { return old.amid(old.of.whole()) }), sync.OnceValue(func() float64 { return fieldNamed(t, old) })
			for i, next := range offered {
				like := likeness(old, next)
				if like == 0 || old.same(next) || wordy && like <= 2 {
					continue
				}
				if slices.ContainsFunc(wrong, old.same) && next.alone() {
					like = max(like, 1.3)
				}
				p := pair{old: old, next: next, age: min(0.35*float64(age), 0.5+0.1*float64(age))}
				context := parallel(old, next) + around().spokenOfBy(settings[i])
				p.score = like + context + prominent[i] + s.echoed(old) + focus(old) + named() + counted(t, old, next)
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
					if u.session != t.session && u.session != t.previous {
						p.age = 2
					}
				}
				// A value of the target turn is repeated to say which claim is meant, unless it counts something else.
				recounts := old.class == count && next.class == count && old.of.at(old.to).IsNoun() && old.of.at(old.to).Lemma == t.at(next.to).Lemma
				if !recounts && repeated[i] {
					if p.score -= 3; !p.named {
						continue
					}
				}
				if !p.named && t.says(next.clause(), old) {
					continue
				}
				switch {
				case p.named:
				case next.alone() && old.class == next.class && t.accountsFor(old, next.to):
					p.score++
				case old.class.open() && like < 2 && t.says(t.whole(), old):
					p.score -= 0.8
				}
				for _, m := range []mention{old, next} {
					if m.part {
						p.score -= 0.35
					}
				}
				if t.has(admits) && s.answersQuestion(t) && t.opensBeforeCue(next) {
					p.score -= 0.4
				}
				if !p.named && like > 2 && t.has(admits) {
					p.score -= 0.5 * float64(min(p.news(), 2))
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
	reply := old.of.index + 1
	if reply >= s.now || len(s.turns[reply].Text) >= longestTurn || !old.class.open() && old.class != name {
		return 0
	}
	var repeats bool
	if len(s.turns[reply].Text) > longReply {
		repeats = strings.Contains(s.turns[reply].lower, strings.ToLower(old.String()))
	} else {
		repeats = s.text(reply).says(s.text(reply).whole(), old)
	}
	if repeats {
		return 0.35
	}
	return 0
}

// counted favours a number whose noun the turn names away from the new one: "The hours are off. It was 14".
func counted(t *text, old, next mention) float64 {
	if u := old.of; old.class == count && !u.empty(old.to) && u.at(old.to).IsNoun() && slices.Contains(t.terms(t.whole(), run{next.from, next.to + 1}), u.stems[old.to]) {
		return 0.5
	}
	return 0
}

// fieldNamed favours a value of the class that the turn names, as in "the wrong date".
func fieldNamed(t *text, old mention) float64 {
	list := map[class]class{weekday: date, month: date, year: date, ordinal: date, money: count, percent: count, measure: count, email: code}[old.class]
	names := "names " + string(cmp.Or(list, old.class))
	if slices.ContainsFunc(t.tokens, func(w english.Token) bool { return listed(names, w.Word) }) {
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
		same := p.old.same(best.old)
		refused := p.score > best.score && !open && !same
		if p.next.run != best.next.run || best.named && !p.named || refused {
			continue
		}
		described := topical(p.old, p.next, p.next.of.whole()) > 0
		if open || (p.old.same(best.old) || described) && p.old.of.session == best.old.of.session {
			lead += best.age - p.age
		}
		level := lead < margin || lead < 0.5 && same && p.old.part
		asLike := likeness(p.old, p.next) >= likeness(best.old, best.next)-0.3 && p.old.of != best.old.of && lead < 1.2
		fits := level || open && (same || asLike)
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
