package cache

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

func open(t *testing.T, dir string) (*Store, *strings.Builder) {
	var warnings strings.Builder
	s := Open(dir, &warnings)
	t.Cleanup(func() { _ = s.Close() })
	return s, &warnings
}

func entries(prefix string, n int) (keys []Key, values [][]byte) {
	for i := range n {
		values = append(values, fmt.Append(nil, prefix, i))
		keys = append(keys, KeyOf(string(values[i])))
	}
	return keys, values
}

func TestValuesOutliveTheStore(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "odd #name 100%")
	keys, values := entries("v", 3*keysPerQuery)
	values[0] = []byte{}
	s, _ := open(t, dir)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	s.Put(cancelled, "a", keys, values)
	_ = s.Close()

	s, warnings := open(t, dir)
	got := s.Get(t.Context(), "a", append(keys, keys[1], KeyOf("v", "1")))
	for i, want := range append(values, values[1], nil) {
		if string(got[i]) != string(want) || (got[i] == nil) != (want == nil) {
			t.Fatalf("value %d is %q, want %q", i, got[i], want)
		}
	}
	if s.Get(t.Context(), "b", keys)[1] != nil || warnings.Len() > 0 {
		t.Errorf("buckets are shared, or there are warnings: %s", warnings)
	}
}

func TestOverlappingPutsAreStoredWhenTheyReturn(t *testing.T) {
	dir := t.TempDir()
	s, warnings := open(t, dir)
	other, _ := open(t, dir)
	keys, values := entries("v", 2*flushEvery)
	var wg sync.WaitGroup
	for i := range keys {
		wg.Go(func() {
			s.Put(t.Context(), "a", keys[i:i+1], values[i:i+1])
			if got := other.Get(t.Context(), "a", keys[i:i+1])[0]; string(got) != string(values[i]) {
				t.Errorf("value %d is %q", i, got)
			}
		})
	}
	wg.Wait()
	if warnings.Len() > 0 {
		t.Error(warnings)
	}
}

func TestProcessesShareAStore(t *testing.T) {
	if name := os.Getenv("CACHE_TEST_WRITER"); name != "" {
		s, warnings := open(t, Dir())
		keys, values := entries(name, 50)
		for i := range keys {
			s.Put(t.Context(), "a", keys[i:i+1], values[i:i+1])
		}
		if warnings.Len() > 0 {
			t.Error(warnings)
		}
		return
	}
	dir, names := t.TempDir(), strings.Fields("p q r s t u")
	var wg sync.WaitGroup
	for _, name := range names {
		wg.Go(func() {
			cmd := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
			cmd.Env = append(os.Environ(), "CACHE_TEST_WRITER="+name, "MEMEVAL_CACHE="+dir)
			if out, err := cmd.CombinedOutput(); err != nil {
				t.Errorf("%v: %s", err, out)
			}
		})
	}
	wg.Wait()
	s, _ := open(t, dir)
	for _, name := range names {
		keys, want := entries(name, 50)
		if got := s.Get(t.Context(), "a", keys); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("writer %s left %q", name, got)
		}
	}
}

func TestTroubleWarnsOnceAndMisses(t *testing.T) {
	keys, values := entries("v", 2)
	junk := filepath.Join(t.TempDir(), fileName)
	if err := os.WriteFile(junk, []byte(strings.Repeat("not a database", 99)), 0o644); err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct{ dir, damage string }{
		"not a database": {dir: filepath.Dir(junk)},
		"not a folder":   {dir: filepath.Join(junk, "below")},
		"changed value":  {t.TempDir(), "UPDATE entries SET value = 'something else'"},
		"lost table":     {t.TempDir(), "DROP TABLE entries"},
	} {
		s, warnings := open(t, c.dir)
		s.Put(t.Context(), "a", keys, values)
		if c.damage != "" {
			if _, err := s.db.Exec(c.damage); err != nil {
				t.Fatal(err)
			}
		}
		got := s.Get(t.Context(), "a", keys)
		s.Put(t.Context(), "a", keys, values)
		if got[0] != nil || strings.Count(warnings.String(), "MEMEVAL_CACHE") != 1 {
			t.Errorf("%s: got %q with warnings %q", name, got, warnings)
		}
	}
}
