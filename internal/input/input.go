// Package input owns reading the files that people hand in: JSON, JSON lines, YAML, CSV, TSV,
// xlsx and Parquet, zipped, gzipped or not, in the encodings that editors and spreadsheets save.
//
// Every layout becomes a tree of [Value], which knows where it was written and decodes into a
// struct. Every error names the file, the place and the remedy.
package input

import (
	"encoding/hex"
	"errors"
	"iter"
	"regexp"
	"slices"
	"time"
)

// Options tune the reading of one file. The zero value suits most.
type Options struct {
	// Under names a key that may wrap the list of records, as "users" does in {"users": […]}.
	Under string
	// Columns are names that a table's header is likely to hold; see [Keys]. They tell the
	// header from a title above it, and sheets of records from sheets of notes.
	Columns []string
	// DateOrder reads dates such as 01/02/2025. By default the file's other dates settle it.
	DateOrder DateOrder
	// Entry matches the start of each entry in a log of plain text. A file that starts with a match
	// has a record for each, with the pattern's named groups and the rest under "text".
	Entry *regexp.Regexp
}

// File is a source of records. It holds no open handle, and may be read many times, though by
// one goroutine at a time.
type File struct {
	// Name is the file as errors call it.
	Name string
	// Hash is the SHA-256 of the decompressed bytes in hex, once Records has run to its end.
	Hash string
	// Size is how many bytes the file unpacks to, once Records has begun. It is 0 for gzip, which does not tell.
	Size int64
	// Wrapper holds the keys that stand beside Options.Under, as far as they have been read.
	Wrapper *Value

	opts     Options
	open     opener
	limits   limits
	warnings []string
	ignored  map[string]bool
	dates    *dateEvidence
	// partDates holds the whole date of each cell that shows only a part of it.
	partDates map[cellPlace]time.Time
}

// Open prepares to read the file at path. A failure to open it is reported by the first read.
func Open(path string, opts Options) *File {
	return &File{Name: path, opts: opts, open: pathOpener(path), limits: stated}
}

// FromBytes prepares to read data. The name appears in errors, and its extension hints at the layout.
func FromBytes(name string, data []byte, opts Options) *File {
	open := func() (source, error) { return inMemory(data), nil }
	return &File{Name: name, opts: opts, open: open, limits: stated}
}

// Reopen returns an unread File over the same bytes, even if those came through a pipe.
func (f *File) Reopen(opts Options) *File {
	return &File{Name: f.Name, opts: opts, open: f.open, limits: f.limits}
}

// Records is short for Open(path, opts).Records().
func Records(path string, opts Options) iter.Seq2[*Value, error] { return Open(path, opts).Records() }

// Load is short for Open(path, opts).Load().
func Load(path string, opts Options) (*Value, error) { return Open(path, opts).Load() }

// Parse returns the whole of data as one value.
func Parse(name string, data []byte) (*Value, error) { return FromBytes(name, data, Options{}).Load() }

// Text returns a plain text file, such as a prompt, in UTF-8 with \n line endings.
func Text(path string) (string, error) {
	f := Open(path, Options{})
	s, err := f.stream()
	if err != nil {
		return "", err
	}
	defer s.close()
	data, err := f.readAll(s.text(), f.limits.document, "a text file")
	return string(data), err
}

// Records yields the elements of a top-level list, the lines of JSON lines or the rows of a table.
// Any other document is one record. JSON is read one record at a time.
//
// After an [Error] whose Skipped is set, the next line or row follows. Any other error is the last
// thing yielded. A file that holds nothing at all is an error; an empty list is not.
func (f *File) Records() iter.Seq2[*Value, error] { return f.records(true) }

// Load returns the whole file as one value. Several lines, rows or documents become a list.
func (f *File) Load() (*Value, error) {
	list := &Value{Kind: List, Line: 1, file: f}
	values := 0
	for v, err := range f.records(false) {
		if err == nil {
			v.walk(func(*Value) { values++ })
			err = f.admit(list, 0, values)
		}
		if err != nil {
			return nil, err
		}
		list.Items = append(list.Items, v)
	}
	if len(list.Items) == 1 && !list.Items[0].row {
		return list.Items[0], nil
	}
	return list, nil
}

// At returns an empty value on a line, for a message about what stood there.
func (f *File) At(line int) *Value { return &Value{Line: line, file: f} }

// Warnings returns what was assumed or ignored so far, fit to print.
func (f *File) Warnings() []string { return f.warnings }

// mostWarnings keeps a flaw that runs through a file from filling the screen.
const mostWarnings = 30

func (f *File) warn(text string) {
	if len(f.warnings) < mostWarnings && !slices.Contains(f.warnings, text) {
		f.warnings = append(f.warnings, text)
	}
}

// errStopped unwinds a parser whose consumer has left its loop.
var errStopped = errors.New("stopped")

// sink receives a parser's records, and its errors about single lines.
type sink func(*Value, error) error

func (f *File) records(split bool) iter.Seq2[*Value, error] {
	return func(yield func(*Value, error) bool) {
		n := 0
		err := f.parse(split, func(v *Value, err error) error {
			if n++; n > f.limits.values {
				yield(nil, f.errorf(0, "the file has more than %d records, which is the limit; split it", f.limits.values))
				return errStopped
			}
			if !yield(v, err) {
				return errStopped
			}
			return nil
		})
		if err != nil && !errors.Is(err, errStopped) {
			yield(nil, err)
		}
	}
}

func (f *File) parse(split bool, emit sink) error {
	s, err := f.stream()
	if err != nil {
		return err
	}
	defer s.close()
	f.Wrapper = nil
	if err := f.parseLayout(s, split, emit); err != nil {
		return err
	}
	f.Hash = hex.EncodeToString(s.hash.Sum(nil))
	if s.repair.legacy {
		f.warn(f.Name + " is not UTF-8 and was read as Windows-1252; if it is in another encoding, save it as UTF-8")
	}
	return nil
}

// emitDocument hands over a document that was parsed whole, record by record if split is set.
func (f *File) emitDocument(doc *Value, split bool, emit sink) error {
	if split && f.opts.Under != "" {
		if list := doc.Get(f.opts.Under); list != nil && list.Kind == List {
			f.Wrapper = &Value{Kind: Map, Line: doc.Line, file: f}
			for _, item := range doc.Items {
				if item != list {
					f.Wrapper.Items = append(f.Wrapper.Items, item)
				}
			}
			doc = list
		}
	}
	if !split || doc.Kind != List {
		return emit(doc, nil)
	}
	for _, item := range doc.Items {
		if item.Kind == Null {
			continue
		}
		if err := emit(item, nil); err != nil {
			return err
		}
	}
	return nil
}
