package bench

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/cache"
)

// placesBucket is where this machine notes the files of a dataset, so that a run folder which was
// moved without them still finds them, though it holds no path of the machine.
const placesBucket = "places"

// files returns the fields of a manifest that may name a file.
func (m *Manifest) files() []*string {
	return []*string{&m.Dataset.Source, &m.Dataset.Options.Questions}
}

func (m Manifest) placeKey(field int) []cache.Key {
	return []cache.Key{cache.KeyOf(m.Dataset.Hash, fmt.Sprint(field))}
}

// portable returns the manifest as a run folder stores it: a file goes by the way to it from there.
func (m Manifest) portable(dir string) Manifest {
	m = m.withoutPaths()
	for i, file := range m.files() {
		if !filepath.IsAbs(*file) {
			continue
		}
		places := cache.Open(cache.Dir(), nil)
		places.Put(context.Background(), placesBucket, m.placeKey(i), [][]byte{[]byte(*file)})
		_ = places.Close() // the note is a convenience
		*file = wayTo(*file, dir)
	}
	return m
}

// wayTo returns a file's path from a folder, starting with a dot. Where the two share nothing but
// the root or the folder of all homes, that would spell out the machine, so the file's name stands alone.
func wayTo(file, dir string) string {
	shared, _ := filepath.Abs(dir) // fails only without a working folder, and then so does Rel
	way, err := filepath.Rel(shared, file)
	way = filepath.ToSlash(way)
	for rest := way; strings.HasPrefix(rest, "../"); rest = rest[len("../"):] {
		shared = filepath.Dir(shared)
	}
	home, _ := os.UserHomeDir()
	if err != nil || shared == filepath.Dir(shared) || shared == filepath.Dir(home) {
		way = filepath.Base(file)
	}
	if strings.HasPrefix(way, "../") {
		return way
	}
	return "./" + way
}

// arrived undoes portable, for the folder where the run now is.
func (m Manifest) arrived(dir string) Manifest {
	for i, file := range m.files() {
		if !strings.HasPrefix(*file, "./") && !strings.HasPrefix(*file, "../") {
			continue
		}
		*file, _ = filepath.Abs(filepath.Join(dir, filepath.FromSlash(*file)))
		if _, err := os.Stat(*file); err != nil {
			places := cache.Open(cache.Dir(), nil)
			if noted := places.Get(context.Background(), placesBucket, m.placeKey(i))[0]; noted != nil {
				*file = string(noted)
			}
			_ = places.Close() // nothing was written
		}
	}
	return m
}

// withoutPaths names each part that is a file or folder, such as a model, by its last name and a
// digest of its path, which still tells it from another.
func (m Manifest) withoutPaths() Manifest {
	m.Arms = slices.Clone(m.Arms)
	for i, arm := range m.Arms {
		m.Arms[i].Parts = maps.Clone(arm.Parts)
		for role, name := range arm.Parts {
			if filepath.IsAbs(name) {
				m.Arms[i].Parts[role] = fmt.Sprintf("%s (local %.3x)", filepath.Base(name), sha256.Sum256([]byte(name)))
			}
		}
	}
	return m
}

// withoutFolders takes the folders of the dataset's files out of a message.
func (m Manifest) withoutFolders(text string) string {
	for _, file := range m.files() {
		if filepath.IsAbs(*file) {
			text = strings.ReplaceAll(text, *file, filepath.Base(*file))
		}
	}
	return text
}
