package chat

import "testing"

func TestUnitOfAgreesWithUnits(t *testing.T) {
	var s Session
	for _, role := range []Role{Assistant, Assistant, User, User, Assistant, Assistant, User} {
		s.Turns = append(s.Turns, Turn{Role: role})
	}
	for g, want := range map[Granularity]int{ByTurn: 7, ByRound: 4, BySession: 1} {
		units := s.Units(g)
		if len(units) != want {
			t.Errorf("%s: the units are %v", g, units)
		}
		for _, u := range units {
			for turn := u.From; turn < u.To; turn++ {
				if got := s.UnitOf(turn, g); got != u {
					t.Errorf("%s: turn %d is in %v, not %v", g, turn, u, got)
				}
			}
		}
	}
}
