package bench_test

import (
	"bytes"
	"context"
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/model"
)

// wiretap is a system that writes down all that it is given.
type wiretap struct {
	info  agent.Info
	heard *json.Encoder
}

func (w wiretap) Info() agent.Info { return w.info }

func (w wiretap) Open(context.Context, string, agent.Params) (agent.Namespace, error) { return w, nil }

func (w wiretap) Ingest(_ context.Context, s chat.Session) (model.Usage, error) {
	return model.Usage{}, w.heard.Encode(s)
}

func (w wiretap) Answer(_ context.Context, q agent.Query) (agent.Reply, error) {
	return agent.Reply{Text: "x"}, w.heard.Encode(q)
}

func (wiretap) Close(context.Context) error { return nil }

func TestGoldOfNoBenchmarkReachesASystem(t *testing.T) {
	heard := func(set string, relabel *strings.Replacer) string {
		archive, err := txtar.ParseFile("../datasets/testdata/benchmarks.txtar")
		if err != nil {
			t.Fatal(err)
		}
		for i, f := range archive.Files {
			archive.Files[i].Data = []byte(relabel.Replace(string(f.Data)))
		}
		dir := t.TempDir()
		if err := txtar.Write(archive, dir); err != nil {
			t.Fatal(err)
		}
		if filepath.Ext(set) == ".parquet" {
			dir = "../datasets/testdata"
		}
		d, err := datasets.Open(filepath.Join(dir, set), datasets.Options{})
		if err != nil {
			t.Fatal(err)
		}
		var log bytes.Buffer
		for _, chooses := range []bool{false, true} {
			system := wiretap{agent.Info{Name: "tap", Answers: true, Chooses: chooses}, json.NewEncoder(&log)}
			run(t, bench.Options{Dataset: d, Systems: []agent.System{system}, Scoring: bench.Scoring{Jobs: 1}})
		}
		return log.String()
	}
	other := strings.NewReplacer("SECRET", "HIDDEN", ",(b),", ",(a),", `"ground_truth": "B"`, `"ground_truth": "A"`, `"An apple", "Almonds"`, `"Almonds", "An apple"`,
		`[["Bo Park"`, `[["Ann Lee"`, `"target_step_id": [0]`, `"target_step_id": [1]`, `"updated_info": [2]`, `"updated_info": [1]`, "Memory Boundary", "Memory Conflict")
	for _, set := range []string{"halumem", "beam", "beam.parquet", "personamem", "memoryagentbench", "memoryagentbench.parquet", "locomo-plus", "prefeval", "memdaily"} {
		first, second := heard(set, strings.NewReplacer()), heard(set, other)
		if first != second || strings.Contains(first, "SECRET") || strings.Contains(first, `-\u003e`) || !strings.Contains(first, `"text"`) {
			t.Errorf("%s: the system heard\n%s\nand with other labels\n%s", set, first, second)
		}
		if set == "personamem" && (!strings.Contains(first, `Any ideas?\n\n(a) Run.\n(b) Swim.\n`) || !strings.Contains(first, `"text":"Any ideas?","choices":["Run.","Swim."]`)) {
			t.Errorf("the options did not come in words to one system and as a list to the other:\n%s", first)
		}
	}
}
