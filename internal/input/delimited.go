package input

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"iter"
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
		rows := firstRows(f.splitRows(data[:min(len(data), 16*bufferSize)], candidate))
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
	return f.emitTable("", f.splitRows(data, separator), emit)
}

// splitRows yields the rows that are not blank.
func (f *File) splitRows(data []byte, separator rune) iter.Seq[row] {
	return func(yield func(row) bool) {
		budget := &rowBudget{r: bytes.NewReader(data), separator: byte(separator)}
		for reader := newCSVReader(budget, separator); ; {
			start := reader.InputOffset()
			budget.left = 2 * (f.limits.text + bufferSize)
			cells, err := reader.Read()
			r := row{cells: cells}
			switch bad, malformed := errors.AsType[*csv.ParseError](err); {
			case budget.left < 0:
				r = row{line: 1 + bytes.Count(data[:start], []byte("\n"))}
				r.err = f.errorf(r.line, "the row is longer than the limit of %s, or has far too many cells; close its double quotes, or shorten it", size(2*int64(f.limits.text)))
				yield(r)
				return
			case malformed:
				r = f.mendRow(data[start:reader.InputOffset()], separator, bad)
			case err != nil:
				return
			default:
				r.line, _ = reader.FieldPos(0)
			}
			if (r.err != nil || r.filled() > 0) && !yield(r) {
				return
			}
		}
	}
}

// rowBudget ends the reading of a row before the csv package has all of it in memory.
type rowBudget struct {
	r         io.Reader
	separator byte
	left      int
}

// cellCost is what a separator counts for, in bytes, as each cell takes memory of its own.
const cellCost = 16

func (b *rowBudget) Read(p []byte) (int, error) {
	n, err := b.r.Read(p)
	if b.left -= n + cellCost*bytes.Count(p[:n], []byte{b.separator}); b.left < 0 {
		return 0, bufio.ErrTooLong
	}
	return n, err
}

func newCSVReader(r io.Reader, separator rune) *csv.Reader {
	reader := csv.NewReader(r)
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
		reader := newCSVReader(bytes.NewReader(raw), separator)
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
