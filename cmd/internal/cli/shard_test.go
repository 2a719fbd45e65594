package cli

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	ts "github.com/memeval/memeval/internal/testserver"
)

func TestThreeShardsMergedGiveTheFiguresOfOneProcess(t *testing.T) {
	w := newWorkplace(t, 7, 6, ts.Script{})
	env := slices.Clone(w.env)
	// Each process has an empty cache, as on a machine of its own.
	play := func(out string, flags ...string) *process {
		w.env = append(slices.Clone(env), "MEMEVAL_CACHE="+w.path("cache-"+out))
		line := "run suite.json --system rag --system memory --model m --embedder openai:e --index exact --k 1,3 --limit 30 --repeats 2 --format json --out " + out
		return w.run(append(strings.Fields(line), flags...), exitDone)
	}
	report := func(runs string, status int, words ...string) *process {
		return w.run(strings.Fields("report --format json "+runs), status, words...)
	}
	whole := play("whole").figures()
	for i := 1; i <= 3; i++ {
		play(fmt.Sprint("s", i), "--shard", fmt.Sprint(i, "/3"))
	}
	if diff := cmp.Diff(whole, report("s3 s1 s2", exitDone).figures()); diff != "" {
		t.Errorf("one process (-) and three shards (+):\n%s", diff)
	}
	if cmp.Equal(whole, report("s1", exitDone, "shard 1/3").figures()) {
		t.Error("one shard alone gives the same figures")
	}

	play("seeded", "--shard", "3/3", "--seed", "2")
	play("half", "--shard", "2/2")
	report("s1 s3", exitBad, "shard 2/3 is missing")
	report("s1 s2 s2 s3", exitBad, "both shard 2/3")
	report("s1 s2 seeded", exitBad, "different settings")
	report("s1 half s3", exitBad, "shard.count is 3 in one and 2 in the other")
}
