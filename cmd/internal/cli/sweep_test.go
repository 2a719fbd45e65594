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
		for _, setting := range []string{"turn 10", "turn 20", "turn 30", "round 5", "round 10", "round 15", "session 2", "session 4", "session 8"} {
			granularity, k, _ := strings.Cut(setting, " ")
			single := untimed("run", append([]string{"--granularity", granularity, "--k", k}, mode...)...)
			inGrid := func(r reports.Row) bool { return maps.Equal(r.Params, single[0].Params) }
			cell := slices.DeleteFunc(slices.Clone(grid), func(r reports.Row) bool { return !inGrid(r) })
			if diff := cmp.Diff(single, cell); diff != "" {
				t.Errorf("%s %v:\n%s", setting, mode, diff)
			}
			grid = slices.DeleteFunc(grid, inGrid)
		}
		if len(grid) > 0 {
			t.Errorf("the sweep has a tenth cell: %v", grid[0].Params)
		}
	}
}
