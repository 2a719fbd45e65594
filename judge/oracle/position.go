package oracle

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/memeval/memeval/chat"
)

// Position is a place for a case's last transition. Moving it leaves every expected state as it was.
type Position string

// The positions.
const (
	// Early puts the neighbouring turns that change nothing, and small talk, after the transition.
	Early Position = "early"
	// Late puts them before it.
	Late Position = "late"
	// BehindSmallTalk buries the transition at the end of a chatty message.
	BehindSmallTalk Position = "small-talk"
)

// Positions returns every position.
func Positions() []Position { return []Position{Early, Late, BehindSmallTalk} }

// ParsePosition reads a position's name.
func ParsePosition(name string) (Position, error) { return oneOf("position", name, Positions()...) }

// UnmarshalText is ParsePosition.
func (p *Position) UnmarshalText(text []byte) (err error) {
	*p, err = ParsePosition(string(text))
	return err
}

//go:embed smalltalk.txt
var smallTalkFile string

// exchange is a user's message with the replies to it.
type exchange []Turn

func smallTalk() (talk []exchange) {
	for line := range strings.Lines(smallTalkFile) {
		said, reply, _ := strings.Cut(strings.TrimSpace(line), " | ")
		id := fmt.Sprintf("small-talk-%d", len(talk)+1)
		talk = append(talk, exchange{{id, Role(chat.User), said}, {id + "-reply", Role(chat.Assistant), reply}})
	}
	return talk
}

// WithVariants returns each case followed by its variants, whose ids are as in "c1@late": those of
// the given positions and those that the case itself lists. A variant that cannot be made, such as
// an earlier place for a transition in the very message that is answered, is left out.
func WithVariants(cases []*Case, positions ...Position) (all []*Case) {
	for _, c := range cases {
		all = append(all, c)
		for _, position := range Positions() {
			if slices.Contains(positions, position) || slices.Contains(c.Positions, position) {
				if variant := c.moved(position); variant != nil {
					all = append(all, variant)
				}
			}
		}
	}
	return all
}

func (c *Case) moved(position Position) *Case {
	pl, err := newPlan(c)
	if err != nil || len(pl.turns) == 0 {
		return nil
	}
	turn, ok := pl.transition()
	if !ok {
		return nil
	}
	var exchanges []exchange
	for i, t := range pl.turns {
		if i == 0 || t.by(chat.User) {
			exchanges = append(exchanges, nil)
		}
		exchanges[len(exchanges)-1] = append(exchanges[len(exchanges)-1], t)
	}
	at := slices.IndexFunc(exchanges, func(x exchange) bool { return x.has(turn) })
	decides := func(x exchange) bool {
		return slices.ContainsFunc(pl.points, func(p *point) bool { return x.has(p.TurnID) })
	}
	idle := func(x exchange) bool {
		return x[0].by(chat.User) && !decides(x) && !slices.ContainsFunc(pl.events, func(e Event) bool { return x.has(e.TurnID) })
	}
	from, to := at, at+1
	for from > 0 && idle(exchanges[from-1]) {
		from--
	}
	for !decides(exchanges[at]) && to < len(exchanges) && idle(exchanges[to]) {
		to++
	}
	between, transition := slices.Concat(exchanges[from:at], exchanges[at+1:to], smallTalk()), exchanges[at:at+1]
	switch {
	case !transition[0][0].by(chat.User), position == Early && !slices.ContainsFunc(exchanges[at+1:], decides):
		return nil
	case position == Early:
		exchanges = slices.Concat(exchanges[:from], transition, between, exchanges[to:])
	case position == Late:
		exchanges = slices.Concat(exchanges[:from], between, transition, exchanges[to:])
	default:
		var chatter []string
		for _, x := range smallTalk()[1:] {
			chatter = append(chatter, x[0].Text)
		}
		transition[0][0].Text = strings.Join(append(chatter, transition[0][0].Text), " ")
	}
	variant := pl.pinned(c.ID + "@" + string(position))
	variant.Turns = slices.Concat(exchanges...)
	return variant
}

func (x exchange) has(turn string) bool {
	return slices.ContainsFunc(x, func(t Turn) bool { return t.ID == turn })
}

// transition returns the turn of the last event before a decision that changes a started intent.
func (pl *plan) transition() (turn string, ok bool) {
	seen := 0
	for _, p := range pl.points {
		seen = max(seen, p.seen)
	}
	for _, e := range slices.Backward(pl.events[:seen]) {
		if e.Kind != Start {
			return e.TurnID, true
		}
	}
	return "", false
}

// pinned returns a copy of the case under another id, in which every turn and decision is spelt out.
func (pl *plan) pinned(id string) *Case {
	c := *pl.Case
	c.ID, c.Turns, c.Decision, c.Decisions, c.Twins, c.Positions = id, pl.turns, Decision{}, nil, nil, nil
	for _, p := range pl.points {
		c.Decisions = append(c.Decisions, p.Decision)
	}
	return &c
}
