package judge_test

import (
	"slices"
	"testing"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
)

func TestCauses(t *testing.T) {
	in := func(session int) []datasets.Ref { return []datasets.Ref{{Session: session}} }
	u := &datasets.User{Events: []datasets.Event{
		{ID: "flood", Evidence: in(0)},
		{ID: "untold"},
		{ID: "move", Evidence: in(2), CausedBy: []string{"flood", "untold"}},
		{ID: "new school", Evidence: in(3), CausedBy: []string{"move"}},
	}}
	found, right := judge.Causes(u, []judge.CausalLink{{Effect: 2}, {Effect: 2}, {Cause: 1, Effect: 3}, {Effect: 1}})
	if !slices.Equal(found, []bool{true, false}) || !slices.Equal(right, []bool{true, false}) {
		t.Errorf("found %v, right %v", found, right)
	}
}
