package cli

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/memeval/memeval/reports"
)

func TestEveryCellOfASweepEqualsItsOwnRun(t *testing.T) {
	t.Setenv("MEMEVAL_CACHE", t.TempDir())
	untimed := func(verb string, args ...string) []reports.Row {
		rows := rowsOf(t, slices.Concat([]string{verb, "--system", "rag", "--retriever", "bm25", "--limit", "40", "--out", t.TempDir()}, args)...)
		return slices.DeleteFunc(rows, func(r reports.Row) bool { return r.Unit == "ms" })
	}
	for _, mode := range [][]string{nil, {"--retrieval-only"}} {
		grid := untimed("sweep", mode...)
		for _, row := range paperGrid {
			for _, k := range row.ks {
				single := untimed("run", append([]string{"--granularity", string(row.granularity), "--k", k}, mode...)...)
				inGrid := func(r reports.Row) bool { return maps.Equal(r.Params, single[0].Params) }
				cell := slices.DeleteFunc(slices.Clone(grid), func(r reports.Row) bool { return !inGrid(r) })
				if diff := cmp.Diff(single, cell); diff != "" {
					t.Errorf("%s k=%s %v:\n%s", row.granularity, k, mode, diff)
				}
				grid = slices.DeleteFunc(grid, inGrid)
			}
		}
		if len(grid) > 0 {
			t.Errorf("the sweep has a tenth cell: %v", grid[0].Params)
		}
	}
}

func TestFlagsNarrowThePapersGrid(t *testing.T) {
	for _, c := range []struct {
		axes []axis
		want string
	}{
		{nil, "turn 10, turn 20, turn 30, round 5, round 10, round 15, session 2, session 4, session 8"},
		{[]axis{{"granularity", []string{"session", "turn"}}}, "turn 10, turn 20, turn 30, session 2, session 4, session 8"},
		{[]axis{{"k", []string{"1", "3"}}}, "turn 1, turn 3, round 1, round 3, session 1, session 3"},
		{[]axis{{"granularity", []string{"round"}}, {"k", []string{"7"}}, {"budget", []string{"a", "b"}}}, "round 7 a, round 7 b"},
		{[]axis{{"budget", []string{"a", "b"}}}, "a, b"},
	} {
		cells, err := cross(sweepBase(c.axes), c.axes)
		var got []string
		for _, cell := range cells {
			got = append(got, strings.TrimSpace(cell["granularity"]+" "+cell["k"]+" "+cell["budget"]))
		}
		if err != nil || strings.Join(got, ", ") != c.want {
			t.Errorf("%v gives %q, %v", c.axes, got, err)
		}
	}
}
