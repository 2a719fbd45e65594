package generate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/model"
)

// WovenOrigin marks real conversations into which generated facts were woven.
const WovenOrigin = "synthetic facts woven into real conversations"

// The most attributes of each sort that are woven into one history, so that it stays mostly real.
const (
	maxWovenChanging = 5
	maxWovenFixed    = 8
)

// Weaver weaves generated facts and their changes into real histories.
type Weaver struct {
	// World is the whole built-in library when nil.
	World   *World
	Rates   Rates
	Seed    int64
	Wording Wording
	// Embedder, if set, also finds what a history speaks of in other words than the world's.
	Embedder model.Embedder
}

// Weave is [Weaver.Weave] in plain wording and without an embedder.
func Weave(real *datasets.User, w *World, rates Rates, seed int64) (*datasets.User, error) {
	return Weaver{World: w, Rates: rates, Seed: seed}.Weave(context.Background(), real)
}

// Weave returns a real history with facts woven in, and with questions on them in place of its own
// labels. It uses only the parts of the world of which the history says nothing, so that the real
// turns do not contradict a gold.
func (v Weaver) Weave(ctx context.Context, real *datasets.User) (*datasets.User, error) {
	w, err := cmp.Or(v.World, library()).worded(v.Wording)
	if err = errors.Join(err, v.Rates.check()); err != nil {
		return nil, err
	}
	d := diceFor(fmt.Sprint(v.Seed, " ", real.ID))
	dates, speakers := make([]time.Time, len(real.Sessions)), map[chat.Role]string{}
	for i, s := range real.Sessions {
		dates[i] = s.Time
		for _, t := range s.Turns {
			if _, ok := speakers[t.Role]; !ok {
				speakers[t.Role] = t.Speaker
			}
		}
	}
	if w, err = w.untouchedBy(ctx, readTalk(real), v.Embedder, d); err != nil {
		return nil, err
	}
	if len(w.Attributes) == 0 || len(dates) == 0 {
		return nil, fmt.Errorf("user %q has no sessions, or already talks of every attribute of the world: describe others with --world", real.ID)
	}
	checkpoints := []int{len(dates)}
	l := simulate(w, d, dates, checkpoints, v.Rates)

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
