package datasets

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
)

// This file holds what the readers of the public benchmarks share.

// kinds gives the capability of each of a benchmark's own classes of question.
type kinds map[string]Capability

// find returns the name and capability of a class, however the file spaces and spells it.
func (k kinds) find(written string, at *input.Value) (string, Capability, error) {
	name := strings.Join(strings.FieldsFunc(strings.ToLower(written), func(r rune) bool { return !unicode.IsLetter(r) }), "_")
	if k[name] == "" {
		return "", "", at.Errorf("unknown type of question %s; use one of %s", input.Quote(written), strings.Join(slices.Sorted(maps.Keys(k)), ", "))
	}
	return name, k[name], nil
}

// message is a turn as chat APIs write it.
type message struct {
	Role    role   `input:"role,required"`
	Content string `input:"content,required"`
}

func turnsOf(messages []message) (turns []chat.Turn) {
	for _, m := range messages {
		turns = append(turns, chat.Turn{Role: chat.Role(m.Role), Text: m.Content})
	}
	return turns
}

// under returns the paths in a folder that match any of the patterns. The folder's own name is no pattern.
func under(folder string, patterns ...string) (paths []string) {
	for _, pattern := range patterns {
		matches, _ := fs.Glob(os.DirFS(folder), pattern)
		for _, match := range matches {
			paths = append(paths, filepath.Join(folder, match))
		}
	}
	return paths
}

// matching returns the path itself if its name matches a pattern, and else what matches under it.
func matching(path, pattern string) []string {
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		if ok, _ := filepath.Match(pattern, filepath.Base(path)); ok {
			return []string{path}
		}
	}
	return under(path, pattern)
}

// onlyFile lets a folder stand for the one file in it whose name matches.
func onlyFile(pattern string) func(path string) []string {
	return func(path string) []string {
		if found := under(path, pattern); len(found) == 1 {
			return found
		}
		return nil
	}
}

// stem returns a file's name without its folder and endings.
func stem(path string) string {
	name, _, _ := strings.Cut(filepath.Base(path), ".")
	return name
}

// eachUser makes a user of each record of a file, unless read leaves it without questions.
func (p *pass) eachUser(f *input.File, read func(b *builder, v *input.Value, position int) error) error {
	position := 0
	for v, err := range f.Records() {
		if err != nil {
			return err
		}
		b := p.newBuilder(v)
		if err := read(b, v, position); err != nil {
			return err
		}
		if position++; len(b.user.Questions) == 0 {
			continue
		}
		if err := p.finish(b); err != nil {
			return err
		}
	}
	return nil
}

// decodeAll fills a slice with all the records of a file.
func decodeAll[T any](f *input.File) (all []T, _ error) {
	for v, err := range f.Records() {
		var record T
		if err == nil {
			err = v.Decode(&record)
		}
		if err != nil {
			return nil, err
		}
		all = append(all, record)
	}
	return all, nil
}
