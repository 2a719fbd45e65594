package download

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

func TestAModelIsOursOnlyIfAllItsFilesAre(t *testing.T) {
	for name, c := range map[string]struct {
		before, after string // another program's file, written before or after our download
		shared        bool
	}{
		"alone":             {},
		"a note":            {after: "refs/v2"},
		"a later file":      {after: "snapshots/" + commit + "/README.md", shared: true},
		"an earlier commit": {before: "snapshots/other/config.json", shared: true},
		"an earlier blob":   {before: "blobs/" + helloHash, shared: true},
	} {
		t.Run(name, func(t *testing.T) {
			startHub(t)
			dir := filepath.Join(HubCache(), "models--me--tiny")
			write := func(dir, file string) {
				if file == "" {
					return
				}
				if err := writeAtomic(filepath.Join(dir, file), "hello\n"); err != nil {
					t.Fatal(err)
				}
			}
			write(filepath.Join(HubCache(), "models--their--own"), "blobs/"+helloHash)
			write(dir, c.before)
			for _, file := range []string{"config.json", "model.safetensors"} {
				if _, err := hubFile(t, "me/tiny", file); err != nil {
					t.Fatal(err)
				}
			}
			write(dir, c.after)
			got, err := StoredModels()
			if err != nil || len(got) != 1 || got[0].Name != "me/tiny" || got[0].Dir != dir || got[0].Shared != c.shared || got[0].Bytes < int64(len(payload)) {
				t.Errorf("got %+v, %v", got, err)
			}
		})
	}
}

func TestWrittenLeavesOutAFileWithOtherContent(t *testing.T) {
	startHub(t)
	ours, err := hubFile(t, "me/tiny", "model.safetensors")
	if err != nil {
		t.Fatal(err)
	}
	ours, _ = filepath.EvalSymlinks(ours)
	spec := Spec{Dest: ours, SHA256: fmt.Sprintf("%x", sha256.Sum256(payload))}
	if paths, n := Written(spec); len(paths) != 1 || n != int64(len(payload)) {
		t.Errorf("got %v of %d bytes", paths, n)
	}
	if err := os.WriteFile(ours, []byte("edited"), 0o644); err != nil {
		t.Fatal(err)
	}
	if paths, _ := Written(spec); len(paths) > 0 {
		t.Errorf("got %v", paths)
	}
}
