//go:build integration

package cli

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/reports"
)

// The encoder meets each text in other batches when the users are split, and with another cache.
func TestThreeShardsOnTheRealEncoderGiveTheFiguresOfOneProcess(t *testing.T) {
	t.Chdir(t.TempDir())
	figures := func(line string) []reports.Row {
		t.Setenv("MEMEVAL_CACHE", filepath.Join(t.TempDir(), "cache"))
		return slices.DeleteFunc(rowsOf(t, strings.Fields(line)...), func(r reports.Row) bool { return r.Unit == "ms" })
	}
	if status, _, stderr := memeval(t, strings.Fields("data generate --users 4 --sessions 10 --out lives.json")...); status != exitDone {
		t.Fatal(stderr)
	}
	const run = "run lives.json --system rag --system memory --embedder " + model.DefaultEmbedder + " --index exact --granularity turn --k 2,5 --limit 60"
	whole := figures(run)
	for _, shard := range []string{"1", "2", "3"} {
		figures(run + " --shard " + shard + "/3 --out s" + shard)
	}
	if diff := cmp.Diff(whole, figures("report s1 s2 s3")); diff != "" {
		t.Errorf("one process (-) and three shards (+):\n%s", diff)
	}
	if recall, _ := figure(t, whole, "rag", "all", "recall"); recall == 0 {
		t.Error("nothing was found, so equal figures show nothing")
	}
}
