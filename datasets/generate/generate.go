package generate

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
)

// Origin marks a dataset whose conversations were generated.
const Origin = "synthetic"

// MaxSessions bounds the sessions of all users together, which are held in memory.
const MaxSessions = 500_000

// Rates say how eventful a life is. Each is a chance from 0 to 1.
type Rates struct {
	// Change is the chance that an attribute changes in a session, knock-on changes aside.
	Change float64
	// Distraction is the chance, twice a session, of a remark that only looks like a fact: a
	// memory, a wish, or news of someone else.
	Distraction float64
}

// DefaultRates returns the rates of the command line.
func DefaultRates() Rates { return Rates{Change: 0.3, Distraction: 0.3} }

func (r Rates) check() error {
	if !(r.Change >= 0 && r.Change <= 1 && r.Distraction >= 0 && r.Distraction <= 1) {
		return errors.New("the rates of change and distraction are chances: give numbers from 0 to 1")
	}
	return nil
}

// Options describes the lives to generate.
type Options struct {
	// Worlds are dealt to the users in turn. None means all the built-in ones.
	Worlds []*World
	Users  int
	// Checkpoints are the numbers of sessions after which questions are asked; see [Checkpoints].
	Checkpoints []int
	Rates       Rates
	Seed        int64
	Wording     Wording
	// Rewriter, when set, has a chat model put each session in its own words.
	Rewriter *Rewriter
}

// Checkpoints returns history lengths in order, without repeats. One length gives five
// checkpoints, evenly spaced up to it.
func Checkpoints(lengths []int) ([]int, error) {
	if len(lengths) == 0 || slices.Min(lengths) < 1 || slices.Max(lengths) > MaxSessions {
		return nil, fmt.Errorf("history lengths are whole numbers from 1 to %d", MaxSessions)
	}
	all := slices.Clone(lengths)
	for fifth := 1; len(lengths) == 1 && fifth < 5; fifth++ {
		all = append(all, (lengths[0]*fifth+4)/5)
	}
	slices.Sort(all)
	return slices.Compact(all), nil
}

// Users generates lives. Without a Rewriter, equal options give the same users on every platform,
// and a user does not depend on how many others there are.
func Users(ctx context.Context, o Options) ([]*datasets.User, error) {
	worlds, err := o.check()
	if err != nil {
		return nil, err
	}
	users := make([]*datasets.User, o.Users)
	for i := range users {
		var l *life
		users[i], l = o.user(worlds[i%len(worlds)], i)
		if o.Rewriter != nil {
			err = o.Rewriter.rewrite(ctx, users[i], l)
		}
		if err = errors.Join(err, ctx.Err()); err != nil {
			return nil, err
		}
	}
	return users, nil
}

// check returns the worlds, resolved.
func (o Options) check() ([]*World, error) {
	if err := errors.Join(o.Rates.check(), checkCheckpoints(o.Checkpoints)); err != nil {
		return nil, err
	}
	if o.Users < 1 || o.Users > MaxSessions/slices.Max(o.Checkpoints) {
		return nil, fmt.Errorf("ask for at least one user, and at most %d sessions in all", MaxSessions)
	}
	worlds := slices.Clone(o.Worlds)
	for _, name := range Worlds() {
		if len(o.Worlds) == 0 {
			worlds = append(worlds, embedded[World](name))
		}
	}
	for i, w := range worlds {
		var err error
		if worlds[i], err = w.worded(o.Wording); err != nil {
			return nil, err
		}
	}
	return worlds, nil
}

func checkCheckpoints(checkpoints []int) error {
	if len(checkpoints) == 0 || checkpoints[0] < 1 || !slices.IsSorted(checkpoints) || len(slices.Compact(slices.Clone(checkpoints))) < len(checkpoints) {
		return errors.New("checkpoints must rise, starting from 1 or more")
	}
	return nil
}

func (o Options) user(w *World, nth int) (*datasets.User, *life) {
	d := newDice(o.Seed, nth)
	dates := make([]time.Time, slices.Max(o.Checkpoints))
	day := time.Date(2023, time.January, 1+d.IntN(365), 0, 0, 0, 0, time.UTC)
	for i := range dates {
		dates[i], day = day, day.AddDate(0, 0, 2+d.IntN(7))
	}
	l := simulate(w, d, dates, o.Checkpoints, o.Rates)

	name := pick(d, phrases().Names)
	u := &datasets.User{ID: "u" + strconv.Itoa(nth+1), Profile: map[string]string{"name": name}}
	for i, told := range (narrator{l, d}).exchanges() {
		talk := d.smallTalk()
		if i == 0 {
			talk[0].turns[0].Text = d.say(phrases().Introduce, slots{"name": name})
		}
		u.Sessions = append(u.Sessions, chat.Session{ID: "s" + strconv.Itoa(i+1), Time: dates[i], Turns: d.mingle(talk, told)})
	}
	if d.chance(0.5) {
		name = ""
	}
	u.Questions, u.Events = examine(l, d, u.ID, name, o.Checkpoints), l.events("e")
	return u, l
}

// events labels the changes and events of a life that has been written, with their causes.
func (l *life) events(prefix string) []datasets.Event {
	var events []datasets.Event
	ids := map[*remark]string{}
	for _, r := range l.remarks {
		if r.kind != changed && r.kind != happened {
			continue
		}
		ids[r] = prefix + strconv.Itoa(len(events)+1)
		e := datasets.Event{ID: ids[r], Time: r.date, Description: l.world.title(r), Evidence: r.evidence()}
		if r.after != nil {
			e.CausedBy = []string{ids[r.after]}
		}
		events = append(events, e)
	}
	return events
}
