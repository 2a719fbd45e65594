package datasets

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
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
	// SHA256 pins the content.
	SHA256 string `json:"sha256"`
}

// Sources returns the public datasets that are known by name.
func Sources() []Source {
	const longMemEval = "https://huggingface.co/datasets/xiaowu0162/longmemeval-cleaned/resolve/main/"
	return []Source{
		{
			"evoemo", "ES-MemEval's 18 users in emotional support, 1,427 questions", "none stated",
			"https://raw.githubusercontent.com/slptongji/ES-MemEval/692624208acc077b8867698c1d6fcd998dee641a/data/evo_emo.json",
			"f30698e87fddaeff51270a666c654da604f487a3456ec60d2b6ae08a6fecd420",
		},
		{
			"locomo", "10 conversations between two people, 1,986 questions", "CC BY-NC 4.0",
			"https://raw.githubusercontent.com/snap-research/locomo/3eb6f2c585f5e1699204e3c3bdf7adc5c28cb376/data/locomo10.json",
			"79fa87e90f04081343b8c8debecb80a9a6842b76a7aa537dc9fdf651ea698ff4",
		},
		{
			"longmemeval-oracle", "500 questions with their evidence sessions only", "MIT",
			longMemEval + "longmemeval_oracle.json",
			"821a2034d219ab45846873dd14c14f12cfe7776e73527a483f9dac095d38620c",
		},
		{
			"longmemeval-s", "500 questions with histories of about 115,000 tokens", "MIT",
			longMemEval + "longmemeval_s_cleaned.json",
			"d6f21ea9d60a0d56f34a05b609c79c88a451d2ae03597821ea3d5a9678c3a442",
		},
	}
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

// Path returns the dataset's place in the cache, and whether it has been fetched.
func (s Source) Path() (file string, fetched bool, err error) {
	file = filepath.Join(cache.Dir(), "datasets", s.Name+".json")
	_, err = os.Stat(file)
	return file, err == nil, nil
}

// Get fetches a dataset into the cache, unless it is there, and returns its path. It resumes a
// broken transfer, and keeps nothing whose checksum is wrong. Progress may be nil.
func Get(ctx context.Context, s Source, progress io.Writer) (string, error) {
	file, _, err := s.Path()
	if err != nil {
		return "", err
	}
	err = download.File(ctx, download.Spec{URL: s.URL, Dest: file, SHA256: s.SHA256, Progress: progress, Label: s.Name})
	if err != nil {
		return "", fmt.Errorf("cannot get %s: %w; try again, or fetch %s another way and give its path in place of the name", s.Name, err, s.URL)
	}
	return file, nil
}

// locate finds the files that a source stands for.
func locate(source string) (Info, func(input.Options) []*input.File, error) {
	if source == "" || strings.EqualFold(source, Builtin) {
		return locateBuiltin()
	}
	file := source
	absolute, err := filepath.Abs(source)
	if err != nil {
		return Info{}, nil, err
	}
	name := strings.TrimSuffix(filepath.Base(source), ".gz")
	info := Info{Name: strings.TrimSuffix(name, filepath.Ext(name)), Source: absolute}
	if stat, err := os.Stat(source); errors.Is(err, fs.ErrNotExist) || err == nil && stat.IsDir() {
		if s, unknown := Lookup(source); unknown == nil {
			var fetched bool
			if file, fetched, err = s.Path(); err != nil {
				return Info{}, nil, err
			} else if !fetched {
				return Info{}, nil, fmt.Errorf("the dataset %s has not been fetched: run `memeval data get %s`", s.Name, s.Name)
			}
			info = Info{Name: s.Name, Source: s.Name}
		} else if err != nil && !strings.ContainsAny(source, `./\`) {
			return Info{}, nil, fmt.Errorf("%s: no such file or dataset; give a path, or a name from `memeval data list`%s", source, input.Suggest(source, append(sourceNames(), Builtin)...))
		}
	}
	first := input.Open(file, input.Options{})
	return info, func(opts input.Options) []*input.File { return []*input.File{first.Reopen(opts)} }, nil
}

func locateBuiltin() (Info, func(input.Options) []*input.File, error) {
	entries, err := builtinFiles.ReadDir(Builtin)
	if err != nil {
		return Info{}, nil, err
	}
	contents := make([][]byte, len(entries))
	for i, e := range entries {
		if contents[i], err = builtinFiles.ReadFile(path.Join(Builtin, e.Name())); err != nil {
			return Info{}, nil, err
		}
	}
	return Info{Name: Builtin, Source: Builtin, Origin: "model-written"}, func(opts input.Options) (files []*input.File) {
		for i, e := range entries {
			files = append(files, input.FromBytes(path.Join(Builtin, e.Name()), contents[i], opts))
		}
		return files
	}, nil
}
