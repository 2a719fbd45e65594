//go:build unix

// Package benchmarks holds the measurements that take a whole process. See docs/performance.md.
package benchmarks

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
	"time"
)

// BenchmarkHistories runs rag under BM25 on files of 50 and of 500 histories of LongMemEval-S's
// size, and reports how the time grows and what the larger needs at its peak.
func BenchmarkHistories(b *testing.B) {
	const few, many = 50, 500
	dir := b.TempDir()
	if out, err := exec.Command("go", "build", "-o", dir, "../cmd/memeval").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	small, large := repeatHistories(b, few), repeatHistories(b, many)
	var short, long time.Duration
	var peak float64
	for b.Loop() {
		took, _ := play(b, filepath.Join(dir, "memeval"), small, few)
		short += took
		took, bytes := play(b, filepath.Join(dir, "memeval"), large, many)
		long, peak = long+took, max(peak, bytes)
	}
	stat, err := os.Stat(large)
	if err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(float64(stat.Size())/1e6, "file-MB")
	b.ReportMetric(long.Seconds()/float64(b.N), "s-for-500")
	b.ReportMetric(float64(long)/float64(short), "x-for-10x-users")
	b.ReportMetric(peak/1e6, "peak-MB")
}

// play returns the time and the peak bytes of a run that must score so many answers.
func play(b *testing.B, memeval, file string, users int) (time.Duration, float64) {
	cmd := exec.Command(memeval, "run", file, "--system", "rag", "--retriever", "bm25", "--format", "answers", "--out", b.TempDir())
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	start := time.Now()
	out, err := cmd.Output()
	took := time.Since(start)
	if answers := bytes.Count(out, []byte("\n")); err != nil || answers != users {
		b.Fatalf("%d answers of %d: %v\n%s", answers, users, err, &stderr)
	}
	peak := float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS != "darwin" {
		peak *= 1024
	}
	return took, peak
}

// repeatHistories writes a file of n histories by going round the sample of LongMemEval-S under
// new ids. It holds one at a time, since a child's peak memory counts that of its parent.
func repeatHistories(b *testing.B, n int) string {
	dir := os.Getenv("MEMEVAL_TEST_DATA")
	if dir == "" {
		b.Skip("set MEMEVAL_TEST_DATA")
	}
	packed := must(os.ReadFile(filepath.Join(dir, "longmemeval", "s-sample.json.gz")))
	file := must(os.Create(filepath.Join(b.TempDir(), "histories.json")))
	w, separator := bufio.NewWriter(file), "["
	for written := 0; written < n; {
		sample := json.NewDecoder(must(gzip.NewReader(bytes.NewReader(packed))))
		must(sample.Token())
		for ; written < n && sample.More(); written++ {
			var history map[string]json.RawMessage
			if err := sample.Decode(&history); err != nil {
				b.Fatal(err)
			}
			history["question_id"] = fmt.Appendf(nil, `"%d-%s`, written, history["question_id"][1:])
			fmt.Fprintf(w, "%s%s\n", separator, must(json.Marshal(history)))
			separator = ","
		}
	}
	if err := errors.Join(w.WriteByte(']'), w.Flush(), file.Close()); err != nil {
		b.Fatal(err)
	}
	return file.Name()
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
