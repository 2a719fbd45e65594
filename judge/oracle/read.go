package oracle

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/memeval/memeval/internal/chatlog"
	"github.com/memeval/memeval/internal/input"
)

// Suite is the cases of some files. One that could not be read is among them, and checks as invalid.
type Suite struct {
	Cases []*Case
	// Warnings are not yet redacted.
	Warnings []string

	// logs counts the Cases that are only a conversation, with nothing expected of it.
	logs int
}

// Read reads files of cases or of Schema-Guided Dialogue, and folders of such files at any depth.
// It returns an error only for a path that cannot be searched or holds no case.
func Read(paths ...string) (*Suite, error) {
	s, seen := &Suite{}, map[string]bool{}
	for _, path := range paths {
		files, err := caseFiles(path)
		if err != nil {
			return nil, err
		}
		before, repeated := len(s.Cases), false
		for _, file := range files {
			whole, _ := filepath.Abs(file)
			if repeated = repeated || seen[whole]; !seen[whole] {
				seen[whole] = true
				s.read(input.Open(file, caseOptions))
			}
		}
		if len(s.Cases) == before && !repeated {
			return nil, errors.New(strings.Join(append(s.Warnings, path+" holds no cases; give files of JSON or YAML cases, or folders of them"), "\n"))
		}
	}
	if s.logs > 0 && s.logs == len(s.Cases) {
		return nil, fmt.Errorf("%s holds no cases, as nothing in it says what a reply must or must not hold; add required_evidence, "+
			"or make cases from a log with `memeval repair FILE --cases cases.yaml`", strings.Join(paths, ", "))
	}
	s.refuseRepeats()
	return s, nil
}

// Parse reads the cases in data. The name appears in messages, and its extension hints at the layout.
func Parse(name string, data []byte) *Suite {
	s := &Suite{}
	s.read(input.FromBytes(name, data, caseOptions))
	s.refuseRepeats()
	return s
}

var caseOptions = input.Options{Under: "cases", Columns: input.Keys[Case](), Entry: chatlog.TextEntry}

func caseFiles(path string) (files []string, err error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: there is no such file or folder", path)
	}
	if err != nil || !info.IsDir() {
		return []string{path}, err
	}
	err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return fmt.Errorf("searching %s: %w", path, err)
		}
		base := strings.TrimSuffix(strings.ToLower(entry.Name()), ".gz")
		hidden := name != "." && strings.HasPrefix(base, ".")
		switch {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden, entry.IsDir(), base == "memeval.yaml":
		case slices.Contains([]string{".json", ".jsonl", ".ndjson", ".yaml", ".yml"}, filepath.Ext(base)):
			files = append(files, filepath.Join(path, name))
		}
		return nil
	})
	return files, err
}

func (s *Suite) read(f *input.File) {
	start, other := len(s.Cases), ""
	for v, err := range f.Records() {
		switch {
		case err != nil:
			place := f.Name
			if at, ok := errors.AsType[*input.Error](err); ok && at.Line > 0 {
				place += ":" + strconv.Itoa(at.Line)
			}
			s.Cases = append(s.Cases, &Case{ID: place, place: place, unreadable: err})
		case v.Get("dialogue_id") != nil && v.Get("case_id") == nil:
			s.Cases = append(s.Cases, dialogueCases(v, placeOf(f, v))...)
		case otherThing(v) != "":
			other = otherThing(v)
		default:
			c := readCase(v, placeOf(f, v))
			isLog := c.unreadable == nil || chatlog.Holds(v) && v.Get("case_id") == nil
			if s.Cases = append(s.Cases, c); isLog && !expectsSomething(v) {
				s.logs++
			}
		}
	}
	if err := checkVersion(f.Wrapper.Get("format_version", "version")); err != nil {
		s.Cases = append(s.Cases[:start], &Case{ID: f.Name, place: f.Name, unreadable: err})
		return
	}
	if other != "" {
		s.Warnings = append(s.Warnings, fmt.Sprintf("%s holds %s, which is skipped", f.Name, other))
	}
	for _, key := range f.Wrapper.Keys() {
		if !slices.Contains([]string{"formatversion", "version", "$schema", "description"}, input.Fold(key)) {
			s.Warnings = append(s.Warnings, fmt.Sprintf("%s: the key %q beside \"cases\" is ignored; set it on each case", f.Name, key))
		}
	}
	s.Warnings = append(s.Warnings, f.Warnings()...)
}

// expectsSomething reports whether a record fills any key by which a reply can be found wrong.
func expectsSomething(v *input.Value) bool {
	keys := slices.Concat(input.Keys[Decision](), []string{"events", "decisions", "decision_turns", "approved_sources", "twins", "twin"})
	return slices.ContainsFunc(keys, func(key string) bool {
		alsoInLogs := slices.Contains([]string{"response", "reply", "turn_id", "state", "tools"}, key)
		return !alsoInLogs && len(v.Get(key).List()) > 0
	})
}

func placeOf(f *input.File, v *input.Value) string { return f.Name + ":" + strconv.Itoa(v.Line) }

// otherThing names a record that is often kept beside cases and is none.
func otherThing(v *input.Value) string {
	switch {
	case v.Get("bundle_version") != nil:
		return "a failure bundle"
	case v.Get("status") != nil && v.Get("issues") != nil && v.Get("response", "turns", "required_evidence") == nil:
		return "a baseline"
	case v.Get("service_name") != nil && v.Get("slots") != nil, v.Get("$schema") != nil && v.Get("$defs", "properties") != nil:
		return "a schema"
	}
	return ""
}

func readCase(v *input.Value, place string) *Case {
	var read struct {
		Case
		Turns  *input.Value `input:"turns|transcript|messages"`
		Format string       `input:"format_version"`
		Schema string       `input:"$schema"`
	}
	err := checkVersion(v.Get("format_version"))
	if err == nil {
		err = v.DecodeWarn(&read)
	}
	c := &read.Case
	if err == nil {
		c.Turns, err = readTurns(read.Turns)
	}
	if err != nil {
		c.ID = v.Get("case_id", "id").String()
		_ = v.Get("tags").Decode(&c.Tags) // so that a selection by tag does not hide the case
	}
	if c.ID == "" && err == nil {
		err = v.Errorf("case_id is empty; give the case an id")
	}
	c.ID, c.place, c.unreadable = cmp.Or(c.ID, place), place, err
	return c
}

// readTurns reads a case's transcript as any log is read.
func readTurns(list *input.Value) (turns []Turn, err error) {
	messages, err := chatlog.Messages(list, true)
	if err != nil {
		return nil, err
	}
	said, err := chatlog.Turns(messages, "")
	for _, t := range said {
		turns = append(turns, Turn{t.ID, Role(t.Role), t.Text})
	}
	return turns, err
}

// checkVersion refuses a format that is newer than this package. An absent version is 1.
func checkVersion(v *input.Value) error {
	if v.Empty() {
		return nil
	}
	var version int
	if err := v.Decode(&version); err != nil {
		return err
	}
	switch {
	case version > FormatVersion:
		return v.Errorf("the format version is %d, and this memeval reads up to %d; upgrade memeval", version, FormatVersion)
	case version < 1:
		return v.Errorf("there is no format version %d; write %d", version, FormatVersion)
	}
	return nil
}

func (s *Suite) refuseRepeats() {
	places := make(map[string]string, len(s.Cases))
	for _, c := range s.Cases {
		if first, taken := places[c.ID]; !taken {
			places[c.ID] = c.place
		} else if c.unreadable == nil {
			c.unreadable = fmt.Errorf("the case at %s has the same case_id; give each case its own", first)
		}
	}
}
