package input

import (
	"bytes"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

// parseWorkbook reads the rows of each visible sheet that holds records.
func (f *File) parseWorkbook(r io.Reader, emit sink) error {
	data, err := f.readAll(r, f.limits.record, "a workbook")
	if err == nil {
		err = f.admitWorkbook(data)
	}
	if err != nil {
		return err
	}
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: f.limits.record, UnzipXMLSizeLimit: f.limits.record})
	if err != nil {
		return f.errorf(0, "this is not an xlsx workbook (%v); save it again, or as CSV", err)
	}
	defer func() { _ = book.Close() }()
	f.partDates = map[cellPlace]time.Time{}
	var names []string
	sheets, known := map[string][]row{}, map[string]int{}
	most := 0
	for _, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); !visible {
			continue
		}
		rows, err := f.sheetRows(book, name)
		if err != nil {
			return f.errorf(0, "sheet %q cannot be read (%v); save it again, or as CSV", name, err)
		}
		if len(rows) > 0 {
			names, sheets[name] = append(names, name), rows
			_, known[name] = f.findHeader(rows)
			most = max(most, known[name])
		}
	}
	if len(names) == 0 {
		return f.errorf(0, "no filled sheet was found; check that the workbook was saved")
	}
	for i, name := range names {
		if most == 0 && i > 0 || known[name] < min(most, 2) {
			f.warn(f.errorf(0, "sheet %q was not read, as it lacks the expected columns", name).Error())
		} else if err := f.emitTable(name, slices.Values(sheets[name]), emit); err != nil {
			return err
		}
	}
	return nil
}

// sheetRows returns cells as the sheet shows them, except that dates are in ISO form, whatever the
// locale, and that a number with no format keeps all its digits.
func (f *File) sheetRows(book *excelize.File, sheet string) ([]row, error) {
	grid, err := book.GetRows(sheet, excelize.Options{RawCellValue: true})
	if err != nil {
		return nil, err
	}
	props, err := book.GetWorkbookProps()
	if err != nil {
		return nil, err
	}
	var rows []row
	for y, cells := range grid {
		for x, cell := range cells {
			if number, err := strconv.ParseFloat(cell, 64); err == nil {
				if cells[x], err = f.numberCell(book, cellPlace{sheet, y + 1, x}, cell, number, props.Date1904 != nil && *props.Date1904); err != nil {
					return nil, err
				}
			}
		}
		if r := (row{line: y + 1, cells: cells}); r.filled() > 0 {
			rows = append(rows, r)
		}
	}
	return rows, fillMerged(book, sheet, rows)
}

// cellPlace counts lines from 1 and columns from 0, as a Value does.
type cellPlace struct {
	sheet        string
	line, column int
}

func (f *File) numberCell(book *excelize.File, at cellPlace, raw string, number float64, from1904 bool) (string, error) {
	name, err := excelize.CoordinatesToCellName(at.column+1, at.line)
	if err != nil {
		return "", err
	}
	id, err := book.GetCellStyle(at.sheet, name)
	if err != nil {
		return "", err
	}
	style, err := book.GetStyle(id)
	switch {
	case err == nil && number >= 1 && showsDate(style):
		t, err := excelize.ExcelDateToTime(number, from1904)
		t = t.Round(time.Second)
		if layout := partLayout(style); layout != "" {
			f.partDates[at] = t
			return t.Format(layout), err
		}
		return strings.TrimSuffix(t.Format(time.DateTime), " 00:00:00"), err
	case len(raw) > 11 && !strings.ContainsAny(raw, ".eE"):
		return raw, nil
	}
	return book.GetCellValue(at.sheet, name)
}

var formatLiteral = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|\\.`)

func showsDate(style *excelize.Style) bool {
	if style.CustomNumFmt != nil {
		return strings.ContainsAny(formatLiteral.ReplaceAllString(*style.CustomNumFmt, ""), "dyDY")
	}
	return slices.Contains(dateFormats, style.NumFmt)
}

// dateFormats are the built-in formats that show a day, in ECMA-376, part 1, 18.8.30.
var dateFormats = []int{14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58}

// partLayout returns the layout of a date that is shown without its day or its year, and else "".
// A spreadsheet makes such a date of "March 2025" or "15 April", and invents the rest.
func partLayout(style *excelize.Style) string {
	format := map[int]string{16: "d-mmm", 17: "mmm-yy"}[style.NumFmt]
	if style.CustomNumFmt != nil {
		format = strings.ToLower(formatLiteral.ReplaceAllString(*style.CustomNumFmt, ""))
	}
	switch {
	case !strings.Contains(format, "m") || strings.Contains(format, "h"):
		return ""
	case !strings.Contains(format, "d"):
		return "January 2006"
	case !strings.Contains(format, "y"):
		return "2 January"
	}
	return ""
}

// fillMerged copies a cell that is merged down a column, such as one session's id, into each row.
func fillMerged(book *excelize.File, sheet string, rows []row) error {
	merges, err := book.GetMergeCells(sheet, true)
	if err != nil {
		return err
	}
	at := make(map[int]int, len(rows))
	for i, r := range rows {
		at[r.line] = i
	}
	for _, merge := range merges {
		x, top, err := excelize.CellNameToCoordinates(merge.GetStartAxis())
		if err != nil {
			return err
		}
		_, bottom, err := excelize.CellNameToCoordinates(merge.GetEndAxis())
		if err != nil {
			return err
		}
		first, ok := at[top]
		if !ok || x > len(rows[first].cells) {
			continue
		}
		for i := first + 1; i < len(rows) && rows[i].line <= bottom; i++ {
			rows[i].cells = append(rows[i].cells, make([]string, max(0, x-len(rows[i].cells)))...)
			rows[i].cells[x-1] = rows[first].cells[x-1]
		}
	}
	return nil
}
