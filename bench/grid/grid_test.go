package grid

import (
	"strings"
	"testing"
)

func TestAxesNarrowThePapersGrid(t *testing.T) {
	for _, c := range []struct {
		axes Grid
		want string
	}{
		{nil, "turn 10, turn 20, turn 30, round 5, round 10, round 15, session 2, session 4, session 8"},
		{Grid{{"granularity", []string{"session", "turn"}}}, "turn 10, turn 20, turn 30, session 2, session 4, session 8"},
		{Grid{{"k", []string{"1", "3"}}}, "turn 1, turn 3, round 1, round 3, session 1, session 3"},
		{Grid{{"granularity", []string{"round"}}, {"k", []string{"7"}}, {"budget", []string{"a", "b"}}}, "round 7 a, round 7 b"},
		{Grid{{"budget", []string{"a", "b"}}}, "a, b"},
	} {
		cells, err := c.axes.Cross(c.axes.SweepBase()...)
		var got []string
		for _, cell := range cells {
			got = append(got, strings.TrimSpace(cell["granularity"]+" "+cell["k"]+" "+cell["budget"]))
		}
		if err != nil || strings.Join(got, ", ") != c.want {
			t.Errorf("%v gives %q, %v", c.axes, got, err)
		}
	}
}
