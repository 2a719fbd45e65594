package input

import (
	"bufio"
	"errors"
	"io"
	"strings"
)

// parseEntries reads a log of plain text. A line that starts no entry goes on with the one before.
func (f *File) parseEntries(r io.Reader, emit sink) error {
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, f.limits.text)
	var entry *Value
	var text strings.Builder
	flush := func() error {
		if entry == nil {
			return nil
		}
		entry.Items = append(entry.Items, entry.Leaf("text", text.String()))
		text.Reset()
		return emit(entry, nil)
	}
	n := 1
	for ; lines.Scan() && text.Len() <= f.limits.text; n++ {
		line := strings.TrimPrefix(lines.Text(), byteOrderMark)
		start := f.opts.Entry.FindStringSubmatch(line)
		if start == nil {
			text.WriteString("\n" + line)
			continue
		}
		if err := flush(); err != nil {
			return err
		}
		entry = &Value{Kind: Map, Line: n, file: f}
		for i, name := range f.opts.Entry.SubexpNames() {
			if name != "" && start[i] != "" {
				entry.Items = append(entry.Items, entry.Leaf(name, start[i]))
			}
		}
		text.WriteString(line[len(start[0]):])
	}
	if text.Len() > f.limits.text || errors.Is(lines.Err(), bufio.ErrTooLong) {
		return f.errorf(n, "this text is longer than the limit of %s; shorten or split it", size(int64(f.limits.text)))
	} else if lines.Err() != nil {
		return f.readError(lines.Err())
	}
	return flush()
}

// Leaf returns a text that stands where v does, under a key, without adding it to v.
func (v *Value) Leaf(key, text string) *Value {
	return &Value{Kind: String, Key: key, Text: text, Line: v.Line, parent: v, file: v.file}
}
