package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/memeval/memeval/internal/cache"
)

func TestCacheClearsOnlyWhatItIsToldAndOwns(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("MEMEVAL_CACHE", dir)
	t.Setenv("HF_HUB_CACHE", dir)
	ours := map[string]string{
		"datasets/evoemo.json.incomplete": "[",
		"models--we--got/.memeval":        "blobs/a\n",
		"models--we--got/blobs/a":         "weights",
	}
	theirs := map[string]string{
		"notes.txt":                   "mine",
		"datasets/locomo.json":        "my own edit",
		"datasets/other.json":         "mine",
		"models--they--got/blobs/a":   "weights",
		"models--both--got/.memeval":  "blobs/a\n",
		"models--both--got/blobs/a":   "weights",
		"models--both--got/blobs/two": "more weights",
	}
	putFiles(t, dir, ours)
	putFiles(t, dir, theirs)
	store := cache.Open(dir, nil)
	for _, bucket := range []string{"embeddings", "replies", "unheard-of"} {
		store.Put(t.Context(), bucket, []cache.Key{cache.KeyOf("k")}, [][]byte{[]byte("value")})
	}
	_ = store.Close()

	const everything = "embeddings replies unheard-of evoemo both/got we/got"
	for _, step := range []struct {
		line, says, left string
		status           int
	}{
		{"", "1 vectors of texts", everything, exitDone},
		{"clear", "name what to clear", everything, exitBad},
		{"clear embeddings replis", `"replies"`, everything, exitBad},
		{"clear all --dry-run", "Would be cleared", everything, exitDone},
		{"clear embeddings datasets", "Cleared: 10 B", "replies unheard-of both/got we/got", exitDone},
		{"clear all", "both/got stays", "both/got", exitDone},
	} {
		status, stdout, stderr := memeval(t, strings.Fields("cache "+step.line)...)
		if left := stored(t); status != step.status || !strings.Contains(stdout+stderr, step.says) || left != step.left {
			t.Errorf("cache %s: status %d, leaving %q\n%s%s", step.line, status, left, stdout, stderr)
		}
	}
	for name, want := range theirs {
		if got, err := os.ReadFile(filepath.Join(dir, name)); string(got) != want {
			t.Errorf("%s was touched: %v", name, err)
		}
	}
	for name := range ours {
		if _, err := os.Stat(filepath.Join(dir, name)); err == nil {
			t.Errorf("%s is still there", name)
		}
	}
}

// stored returns the names of what the cache holds.
func stored(t *testing.T) string {
	_, stdout, _ := memeval(t, "cache", "--format", "json")
	var listing struct{ Stored []holding }
	if err := json.Unmarshal([]byte(stdout), &listing); err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, h := range listing.Stored {
		names = append(names, cmp.Or(h.Name, h.Kind))
	}
	return strings.Join(names, " ")
}

func putFiles(t *testing.T, dir string, files map[string]string) {
	t.Helper()
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
}
