package input

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"strings"
)

const delimiters = ",;\t|"

// parseDelimited reads CSV and its kin, with the separator that gives the likeliest header.
func (f *File) parseDelimited(r io.Reader, emit sink) error {
	data, err := f.readAll(r, f.limits.record, "a table")
	if err != nil {
		return err
	}
	separator, best := ',', -1
	for _, candidate := range delimiters {
		rows := f.splitRows(data[:min(len(data), 16*bufferSize)], candidate, headerSearch)
		if len(rows) == 0 {
			return f.errorf(0, "the table is empty; check that it was saved")
		}
		at, known := f.findHeader(rows)
		width, alike := len(rows[at].cells), 0
		for _, r := range rows[at:] {
			if width > 1 && len(r.cells) == width {
				alike++
			}
		}
		if score := known*(headerSearch+1) + alike; score > best {
			separator, best = candidate, score
		}
	}
	rows := f.splitRows(data, separator, f.limits.values+1)
	if len(rows) > f.limits.values {
		return f.errorf(0, "the table has more than %d rows, which is the limit; split it", f.limits.values)
	}
	return f.emitTable("", rows, emit)
}

// splitRows returns at most limit rows that are not blank.
func (f *File) splitRows(data []byte, separator rune, limit int) []row {
	var rows []row
	reader := newCSVReader(data, separator)
	for len(rows) < limit {
		start := reader.InputOffset()
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		r := row{cells: cells}
		if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			r = f.mendRow(data[start:reader.InputOffset()], separator, bad)
		} else {
			r.line, _ = reader.FieldPos(0)
		}
		if r.err != nil || r.filled() > 0 {
			rows = append(rows, r)
		}
	}
	return rows
}

func newCSVReader(data []byte, separator rune) *csv.Reader {
	reader := csv.NewReader(bytes.NewReader(data))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	return reader
}

// mendRow reads a row whose quotes break the rules, where its meaning is still plain. Being as lax
// with the whole file would let one unclosed quote swallow the rows after it unnoticed.
func (f *File) mendRow(raw []byte, separator rune, bad *csv.ParseError) row {
	r := row{line: bad.StartLine}
	switch {
	case separator == '\t' && bad.Line == bad.StartLine:
		r.cells = strings.Split(strings.Trim(string(raw), "\n"), "\t")
		return r
	case errors.Is(bad.Err, csv.ErrBareQuote):
		reader := newCSVReader(raw, separator)
		reader.LazyQuotes = true
		cells, err := reader.Read()
		if err == nil && !strings.HasSuffix(cells[len(cells)-1], "\n") {
			r.cells = cells
			return r
		}
	}
	r.err = f.errorf(r.line, `a double quote in this row is not closed where the cell ends; close it, and write a quote within quotes as ""`)
	r.err.Skipped = bad.Line == bad.StartLine
	return r
}
