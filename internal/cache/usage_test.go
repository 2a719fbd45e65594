package cache

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestClearingLeavesNoTraceAndKeepsOtherBuckets(t *testing.T) {
	dir := t.TempDir()
	s, warnings := open(t, dir)
	keys, private := entries("private", 300)
	_, public := entries("public", 300)
	s.Put(t.Context(), "a", keys, private)
	s.Put(t.Context(), "b", keys[:2], public[:2])
	if got, err := Survey(t.Context(), dir); err != nil || len(got) != 2 || got[0].Entries != 300 || got[1] != (Usage{"b", 2, 2 * int64(len("public0")+4)}) {
		t.Fatalf("got %v, %v", got, err)
	}

	if err := Clear(t.Context(), dir, "a"); err != nil {
		t.Fatal(err)
	}
	if s.Get(t.Context(), "a", keys)[0] != nil || string(s.Get(t.Context(), "b", keys)[1]) != "public1" || warnings.Len() > 0 {
		t.Errorf("a store that was open meanwhile reads the wrong entries, or warns: %s", warnings)
	}
	for _, name := range []string{fileName, fileName + "-wal"} {
		if content, err := os.ReadFile(filepath.Join(dir, name)); err != nil || bytes.Contains(content, []byte("private")) {
			t.Errorf("%s still holds cleared text, or cannot be read: %v", name, err)
		}
	}
}

func TestSurveyCreatesNothingAndNamesADamagedFile(t *testing.T) {
	dir := t.TempDir()
	got, err := Survey(t.Context(), dir)
	if files, _ := os.ReadDir(dir); err != nil || len(got)+len(files) > 0 {
		t.Errorf("got %v, %v and the files %v", got, err, files)
	}
	if err := os.WriteFile(filepath.Join(dir, fileName), bytes.Repeat([]byte("junk"), 99), 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := Survey(t.Context(), dir); err == nil || !strings.Contains(err.Error(), fileName) {
		t.Errorf("got %v", err)
	}
}
