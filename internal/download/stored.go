package download

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// receiptFile lists, in a model's folder, the files that this package put there. Other programs
// share the hub's cache, and nothing else tells their downloads from ours.
const receiptFile = ".memeval"

// sign adds to the receipt those paths that do not exist yet. If that fails they count as
// another program's, which is the safe side.
func (r *Repo) sign(paths ...string) {
	f, err := os.OpenFile(r.path(receiptFile), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o644)
	if err != nil {
		return
	}
	defer func() { _ = f.Close() }()
	for _, path := range paths {
		if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if name, err := filepath.Rel(r.path(), path); err == nil {
			fmt.Fprintln(f, filepath.ToSlash(name))
		}
	}
}

// Stored is a model in the hub's cache for which this package downloaded something.
type Stored struct {
	Name  string
	Dir   string
	Bytes int64
	// Shared is set if Dir also holds a file that another program put there.
	Shared bool
}

// StoredModels returns the models that this package downloaded into the hub's cache, by name.
func StoredModels() ([]Stored, error) {
	entries, err := os.ReadDir(HubCache())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var models []Stored
	for _, e := range entries {
		name, isModel := strings.CutPrefix(e.Name(), modelPrefix)
		m := Stored{Name: strings.Replace(name, "--", "/", 1), Dir: filepath.Join(HubCache(), e.Name())}
		receipt, err := os.ReadFile(filepath.Join(m.Dir, receiptFile))
		if !isModel || !e.IsDir() || err != nil {
			continue
		}
		if err := m.measure(strings.Fields(string(receipt))); err != nil {
			return nil, err
		}
		models = append(models, m)
	}
	return models, nil
}

func (m *Stored) measure(signed []string) error {
	return fs.WalkDir(os.DirFS(m.Dir), ".", func(name string, e fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case e.IsDir() && (name == "refs" || name == ".no_exist"):
			return fs.SkipDir // Notes of what the hub said, which every client writes alike.
		case e.IsDir(), name == receiptFile:
			return nil
		}
		whole := strings.TrimSuffix(strings.TrimSuffix(name, partSuffix), lockSuffix)
		m.Shared = m.Shared || !slices.Contains(signed, name) && !slices.Contains(signed, whole)
		if e.Type().IsRegular() {
			m.Bytes += size(filepath.Join(m.Dir, name))
		}
		return nil
	})
}
