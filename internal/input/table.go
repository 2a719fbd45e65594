package input

import (
	"iter"
	"slices"
	"strings"
)

// headerSearch is how many filled rows may precede a table's header.
const headerSearch = 30

// row is a line of a table that is not blank, or the reason why it cannot be read.
type row struct {
	line  int
	cells []string
	err   *Error
}

func (r row) filled() (n int) {
	for _, cell := range r.cells {
		if strings.TrimSpace(cell) != "" {
			n++
		}
	}
	return n
}

// firstRows returns the rows among which the header must be.
func firstRows(rows iter.Seq[row]) (first []row) {
	for r := range rows {
		if first = append(first, r); len(first) == headerSearch {
			break
		}
	}
	return first
}

// findHeader returns the position of the first row with the most expected names, and how many it
// has. Where no row has any, the header is the first row as full as most.
func (f *File) findHeader(rows []row) (at, known int) {
	expected := map[string]bool{}
	for _, name := range f.opts.Columns {
		expected[Fold(name)] = true
	}
	rows = rows[:min(len(rows), headerSearch)]
	widths := make([]int, len(rows))
	for i, r := range rows {
		n := 0
		for _, cell := range r.cells {
			if expected[Fold(cell)] {
				n++
			}
		}
		if n > known {
			at, known = i, n
		}
		widths[i] = r.filled()
	}
	if known > 0 {
		return at, known
	}
	slices.Sort(widths)
	usual := max(widths[(len(widths)-1)/2], min(2, widths[len(widths)-1]))
	return slices.IndexFunc(rows, func(r row) bool {
		// A header may leave its first column, the rows' numbers, unnamed.
		lacksFirst := r.filled() > 1 && r.filled() == usual-1 && r.cells[0] == ""
		return r.filled() >= usual || lacksFirst
	}), 0
}

// emitTable hands over each row beneath the header as a mapping. sheet is "" outside a workbook.
func (f *File) emitTable(sheet string, rows iter.Seq[row], emit sink) error {
	first := firstRows(rows)
	at, _ := f.findHeader(first)
	header, cells := first[at], 0
	switch {
	case header.err != nil:
		return header.err
	case len(header.cells) > f.limits.keys:
		return f.errorf(header.line, "the table has more than %d columns, which is the limit; give one row for each record", f.limits.keys)
	}
	for r := range rows {
		// Files that were joined repeat their header.
		if r.line <= header.line || slices.Equal(r.cells, header.cells) {
			continue
		}
		if cells += len(header.cells); cells > f.limits.cells {
			return f.errorf(r.line, "the table has more than %d cells, which is the limit; remove unused columns, or split it", f.limits.cells)
		}
		if err := emit(f.rowValue(sheet, header, r)); err != nil {
			return err
		}
	}
	if cells == 0 {
		return f.errorf(header.line, "the table has no rows beneath its header; give a header and then one row for each record")
	}
	return nil
}

func (f *File) rowValue(sheet string, header, r row) (*Value, error) {
	if r.err != nil {
		return nil, r.err
	}
	v := &Value{Kind: Map, Key: sheet, Line: r.line, row: true, file: f}
	if extra := (row{cells: r.cells[min(len(r.cells), len(header.cells)):]}); sheet == "" && extra.filled() > 0 {
		err := f.errorf(r.line, "the row has %d cells and the header %d; put text that holds the separator in double quotes", len(r.cells), len(header.cells))
		err.Skipped = true
		return nil, err
	}
	for i, name := range header.cells {
		if name = strings.TrimSpace(name); name == "" {
			continue
		}
		cell := v.child(name, i, r.line)
		if cell.Kind = String; i < len(r.cells) {
			cell.Text = r.cells[i]
		}
		if err := f.admit(cell, 1, i); err != nil {
			return nil, err
		}
		v.Items = append(v.Items, cell)
	}
	return v, nil
}
