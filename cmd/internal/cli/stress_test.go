package cli

import (
	"fmt"
	"io"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"testing"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/reports"
)

func TestLoCoMoWithoutQuestionsIsDraftedAndRun(t *testing.T) {
	t.Setenv("MEMEVAL_CACHE", t.TempDir())
	d, err := datasets.Open(publicData(t, "locomo/locomo10.json"), datasets.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var bare []*datasets.User
	for u := range d.Each {
		bare = append(bare, &datasets.User{ID: u.ID, Sessions: u.Sessions})
	}
	logs, suite := filepath.Join(t.TempDir(), "logs.json"), filepath.Join(t.TempDir(), "suite.json")
	if err := writeFile(logs, func(w io.Writer) error { return datasets.WriteSuite(w, "", bare...) }); err != nil {
		t.Fatal(err)
	}
	if status, _, stderr := memeval(t, "data", "draft", logs, "--out", suite); status != exitDone {
		t.Fatal(stderr)
	}
	rows := rowsOf(t, "run", suite, "--system", "rag", "--retriever", "bm25", "--out", t.TempDir())
	for _, c := range datasets.Capabilities() {
		if _, n := figure(t, rows, "rag", string(c), "accuracy"); n < 2*len(bare) {
			t.Errorf("%d questions of %s", n, c)
		}
	}
}

// BenchmarkStress plays one user to every default system, with empty caches and the default
// embedder. Compare the two lengths by ns/op and by B/op.
func BenchmarkStress(b *testing.B) {
	for _, sessions := range []int{200, 2000} {
		b.Run(strconv.Itoa(sessions), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				b.Setenv("MEMEVAL_CACHE", b.TempDir())
				args := []string{"stress", "--users", "1", "--sessions", strconv.Itoa(sessions), "--out", b.TempDir()}
				if status := execute(b.Context(), args, nil, io.Discard, io.Discard); status != exitDone {
					b.Fatalf("exit status %d", status)
				}
			}
			var m runtime.MemStats
			runtime.ReadMemStats(&m)
			b.ReportMetric(float64(m.Sys)/1e6, "peak-MB")
		})
	}
}

func TestStressSeparatesTheBaselines(t *testing.T) {
	t.Setenv("MEMEVAL_CACHE", t.TempDir())
	// Ten sessions fit the budget, and sixty do not.
	rows := rowsOf(t, "stress", "--sessions", "10,60", "--users", "6", "--budget", "3000", "--system", "full", "--system", "rag", "--retriever", "bm25", "--out", t.TempDir())
	at := func(sessions string) []reports.Row {
		return slices.DeleteFunc(slices.Clone(rows), func(r reports.Row) bool { return fmt.Sprint(r.Params["sessions"]) != sessions })
	}
	within, _ := figure(t, at("10"), "full", string(datasets.InformationExtraction), "f1")
	beyond, _ := figure(t, at("60"), "full", string(datasets.InformationExtraction), "f1")
	if beyond >= within/2 {
		t.Errorf("full scores %v within its budget and %v beyond it", within, beyond)
	}
	if stale, n := figure(t, at("60"), "rag", "all", "stale_rate"); stale < 0.1 {
		t.Errorf("rag serves %v outdated values over %d questions", stale, n)
	}
}
