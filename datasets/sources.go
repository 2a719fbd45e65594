package datasets

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/cache"
	"github.com/memeval/memeval/internal/download"
	"github.com/memeval/memeval/internal/input"
)

// Builtin is the name of the embedded dataset.
const Builtin = "builtin"

//go:embed builtin/*.yaml
var builtinFiles embed.FS

// Source is a public dataset that can be fetched.
type Source struct {
	Name        string `json:"name"`
	Description string `json:"description"`
	Licence     string `json:"licence"`
	URL         string `json:"url"`
	// SHA256 pins the content. It is empty for a set of several files, whose URL is that of their folder.
	SHA256 string `json:"sha256"`
	// set lists such files, each as its path or as PATH=SHA256.
	set string
}

// Sources returns the public datasets that are known by name.
func Sources() (all []Source) {
	for _, l := range layouts() {
		all = append(all, l.sources...)
	}
	slices.SortFunc(all, func(a, b Source) int { return strings.Compare(a.Name, b.Name) })
	return all
}

// Lookup returns the source of a name, in any letter case.
func Lookup(name string) (Source, error) {
	for _, s := range Sources() {
		if input.Fold(s.Name) == input.Fold(name) {
			return s, nil
		}
	}
	return Source{}, fmt.Errorf("unknown dataset %q: the names are %s%s", name, strings.Join(sourceNames(), ", "), input.Suggest(name, sourceNames()...))
}

func sourceNames() (names []string) {
	for _, s := range Sources() {
		names = append(names, s.Name)
	}
	return names
}

// SourceFile is one file of a [Source], with its place in the cache. SHA256 is empty where only the
// revision in the URL pins it.
type SourceFile struct{ URL, Path, SHA256 string }

// Files returns what [Get] fetches.
func (s Source) Files() (files []SourceFile) {
	if s.set == "" {
		return []SourceFile{{s.URL, s.place(), s.SHA256}}
	}
	for entry := range strings.FieldsSeq(s.set) {
		name, sum, _ := strings.Cut(entry, "=")
		files = append(files, SourceFile{s.URL + name, filepath.Join(s.place(), name), sum})
	}
	return files
}

// place is a file, or the folder of a set.
func (s Source) place() string {
	ending := ".json"
	if s.set != "" {
		ending = ""
	} else if own := filepath.Ext(s.URL); own == ".jsonl" || own == ".parquet" {
		ending = own
	}
	return filepath.Join(cache.Dir(), "datasets", s.Name+ending)
}

// Path returns the dataset's file or folder in the cache, and whether all of it has been fetched.
func (s Source) Path() (file string, fetched bool, err error) {
	missing := slices.ContainsFunc(s.Files(), func(f SourceFile) bool {
		_, err := os.Stat(f.Path)
		return err != nil
	})
	return s.place(), !missing, nil
}

// Get fetches a dataset into the cache, unless it is there, and returns its path. It resumes a
// broken transfer, and keeps nothing whose checksum is wrong. Progress may be nil.
func Get(ctx context.Context, s Source, progress io.Writer) (string, error) {
	for _, f := range s.Files() {
		label := s.Name + strings.TrimPrefix(f.Path, s.place())
		if err := download.File(ctx, download.Spec{URL: f.URL, Dest: f.Path, SHA256: f.SHA256, Progress: progress, Label: label}); err != nil {
			return "", fmt.Errorf("cannot get %s: %w; try again, or fetch %s another way and give its path in place of the name", s.Name, err, s.URL)
		}
	}
	return s.place(), nil
}

// located is what a source stands for.
type located struct {
	info  Info
	files []*input.File
	// layout is known only for a set of several files. Otherwise the first record tells.
	layout layout
}

func locate(source string) (located, error) {
	if source == "" || strings.EqualFold(source, Builtin) {
		return locateBuiltin()
	}
	file := source
	absolute, err := filepath.Abs(source)
	if err != nil {
		return located{}, err
	}
	name := strings.TrimSuffix(filepath.Base(absolute), ".gz")
	info := Info{Name: strings.TrimSuffix(name, filepath.Ext(name)), Source: absolute}
	if set, ok := locateSet(info, source); ok {
		return set, nil
	}
	if stat, err := os.Stat(source); errors.Is(err, fs.ErrNotExist) || err == nil && stat.IsDir() {
		if s, unknown := Lookup(source); unknown == nil {
			var fetched bool
			if file, fetched, err = s.Path(); err != nil || !fetched {
				return located{}, cmp.Or(err, fmt.Errorf("the dataset %s has not been fetched: run `memeval data get %s`", s.Name, s.Name))
			}
			info = Info{Name: s.Name, Source: s.Name}
			if set, ok := locateSet(info, file); ok {
				return set, nil
			}
		} else if err != nil && !strings.ContainsAny(source, `./\`) {
			return located{}, fmt.Errorf("%s: no such file or dataset; give a path, or a name from `memeval data list`%s", source, input.Suggest(source, append(sourceNames(), Builtin)...))
		}
	}
	return located{info: info, files: []*input.File{input.Open(file, input.Options{})}}, nil
}

// locateSet asks the formats of several files whether a path is theirs.
func locateSet(info Info, path string) (located, bool) {
	for _, l := range layouts() {
		if l.files == nil {
			continue
		}
		set := located{info: info, layout: l}
		for _, file := range l.files(path) {
			set.files = append(set.files, input.Open(file, input.Options{}))
		}
		if set.files != nil {
			return set, true
		}
	}
	return located{}, false
}

func locateBuiltin() (located, error) {
	found := located{info: Info{Name: Builtin, Source: Builtin, Origin: "model-written"}}
	names, err := fs.Glob(builtinFiles, Builtin+"/*")
	for _, name := range names {
		content, err := builtinFiles.ReadFile(name)
		if err != nil {
			return found, err
		}
		found.files = append(found.files, input.FromBytes(name, content, input.Options{}))
	}
	return found, err
}
