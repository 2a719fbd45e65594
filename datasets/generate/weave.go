package generate

import (
	"fmt"
	"slices"
	"time"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
)

// WovenOrigin marks real conversations into which generated facts were woven.
const WovenOrigin = "synthetic facts woven into real conversations"

// The most attributes of each sort that are woven into one history, so that it stays mostly real.
const (
	maxWovenChanging = 5
	maxWovenFixed    = 8
)

// Weave returns a real history with generated facts and their changes woven in, and with
// questions on them in place of its own labels. It uses only the parts of the world whose topic
// and values the history never mentions, so that the real turns cannot contradict a gold. A nil
// world is the whole built-in library.
func Weave(real *datasets.User, w *World, rates Rates, seed int64) (*datasets.User, error) {
	if w == nil {
		w = library()
	}
	w, err := w.resolve()
	if err != nil {
		return nil, err
	}
	if err := rates.check(); err != nil {
		return nil, err
	}
	d := diceFor(fmt.Sprint(seed, " ", real.ID))
	dates, speakers := make([]time.Time, len(real.Sessions)), map[chat.Role]string{}
	var texts []string
	for i, s := range real.Sessions {
		dates[i] = s.Time
		for _, t := range s.Turns {
			texts = append(texts, t.Speaker, t.Text)
			if _, ok := speakers[t.Role]; !ok {
				speakers[t.Role] = t.Speaker
			}
		}
	}
	if w = w.untouchedBy(wordsOf(texts...), d); len(w.Attributes) == 0 || len(dates) == 0 {
		return nil, fmt.Errorf("user %q has no sessions, or already talks of every attribute of the world: describe others with --world", real.ID)
	}
	checkpoints := []int{len(dates)}
	l := simulate(w, d, dates, checkpoints, rates)

	u := &datasets.User{ID: real.ID}
	for i, told := range (narrator{l, d}).exchanges() {
		for _, e := range told {
			for j, t := range e.turns {
				e.turns[j].Speaker = speakers[t.Role]
			}
		}
		s := real.Sessions[i]
		var rounds []exchange
		for _, unit := range s.Units(chat.ByRound) {
			rounds = append(rounds, exchange{turns: s.Turns[unit.From:unit.To]})
		}
		s.Turns = d.mingle(rounds, told)
		for j := range s.Turns {
			s.Turns[j].ID = ""
		}
		u.Sessions = append(u.Sessions, s)
	}
	u.Questions, u.Events = examine(l, d, u.ID, speakers[chat.User], checkpoints), l.events("e")
	return u, nil
}

// untouchedBy returns a part of the world of which a text says nothing.
func (w *World) untouchedBy(text words, d dice) *World {
	touched := func(phrases ...string) bool { return slices.ContainsFunc(phrases, text.holds) }
	out := &World{
		Events: where(w.Events, func(e Event) bool { return !touched(e.Topic...) && !touched(e.Event) }),
		Traits: where(w.Traits, func(t Trait) bool { return !touched(t.Topic...) }),
	}
	room := map[bool]int{false: maxWovenChanging, true: maxWovenFixed}
	for _, a := range shuffled(d, w.Attributes) {
		a.Values = where(a.Values, func(v string) bool { return !touched(v) })
		if room[a.Fixed] > 0 && len(a.Values) >= minValues && !touched(a.Topic...) && !touched(a.Label) {
			room[a.Fixed]--
			out.Attributes = append(out.Attributes, a)
		}
	}
	return out
}
