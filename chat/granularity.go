package chat

import (
	"fmt"
	"strings"
)

// Granularity is the size of the unit that is retrieved.
type Granularity string

// The granularities. A round is a user's message with the replies to it.
const (
	ByTurn    Granularity = "turn"
	ByRound   Granularity = "round"
	BySession Granularity = "session"
)

// ParseGranularity reads a granularity's name in any letter case.
func ParseGranularity(name string) (Granularity, error) {
	switch g := Granularity(strings.ToLower(strings.TrimSpace(name))); g {
	case ByTurn, ByRound, BySession:
		return g, nil
	}
	return "", fmt.Errorf("unknown granularity %q: use turn, round or session", name)
}

// Unit is the turns [From, To) of one session.
type Unit struct{ From, To int }

// Units cuts the session into units that cover every turn once. Each user message starts a
// round, and whatever precedes the first one is a round of its own.
func (s Session) Units(g Granularity) []Unit {
	var units []Unit
	for i := range s.Turns {
		if s.startsUnit(i, g) {
			units = append(units, Unit{From: i})
		}
		units[len(units)-1].To = i + 1
	}
	return units
}

// UnitOf returns the one of [Session.Units] that holds the turn at a position, which must exist.
func (s Session) UnitOf(turn int, g Granularity) Unit {
	u := Unit{turn, turn + 1}
	for !s.startsUnit(u.From, g) {
		u.From--
	}
	for u.To < len(s.Turns) && !s.startsUnit(u.To, g) {
		u.To++
	}
	return u
}

func (s Session) startsUnit(turn int, g Granularity) bool {
	return turn == 0 || g == ByTurn || g == ByRound && s.Turns[turn].Role == User
}
