package reports

import (
	"io"

	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/scoreboard"
	"github.com/memeval/memeval/reports/internal/sheet"
	"github.com/memeval/memeval/reports/render"
)

// Row is one figure of a tidy table.
type Row struct {
	// Run names the run when several are compared.
	Run    string `json:"run,omitempty"`
	System string `json:"system"`
	Params Params `json:"params"`
	// Slice is "all", a capability, or one of the dataset's own classes of question.
	Slice  string `json:"slice"`
	Metric string `json:"metric"`
	Figure
	// Unit is empty for a rate, which runs from 0 to 1.
	Unit string `json:"unit,omitempty"`
	// Headline marks the figure by which a capability, or the whole, is rated.
	Headline bool `json:"headline,omitempty"`
}

func rowsOf(inner []sheet.Row) (rows []Row) {
	for _, r := range inner {
		rows = append(rows, Row{r.Run, r.System, Params(r.Params), r.Slice, r.Metric, Figure(r.Figure), r.Unit, r.Headline})
	}
	return rows
}

func (r Row) inner() sheet.Row {
	return sheet.Row{Run: r.Run, System: r.System, Params: sheet.Params(r.Params), Slice: r.Slice, Metric: r.Metric, Figure: sheet.Figure(r.Figure), Unit: r.Unit, Headline: r.Headline}
}

// Figure is a Value with its 95% interval from Low to High, over N scores. What is missing is nil.
type Figure sheet.Figure

// Estimate is a Value with its 95% interval from Low to High, over N observations. What is missing is NaN.
type Estimate = stats.Estimate

// FigureOf returns an estimate as it stands in a row.
func FigureOf(e Estimate) Figure { return Figure(sheet.FigureOf(e)) }

// Params are the settings of a row. In JSON, those that are numbers are written as numbers.
type Params map[string]string

// MarshalJSON writes an object, also when there are no settings.
func (p Params) MarshalJSON() ([]byte, error) { return sheet.Params(p).MarshalJSON() }

// UnmarshalJSON reads what MarshalJSON writes.
func (p *Params) UnmarshalJSON(text []byte) error { return (*sheet.Params)(p).UnmarshalJSON(text) }

// Setting names a system with its parameters.
type Setting struct {
	Run    string `json:"run,omitempty"`
	System string `json:"system"`
	Params Params `json:"params"`
}

// Format is a way to write a report.
type Format sheet.Format

// The formats.
const (
	Table    = Format(sheet.Table)
	JSON     = Format(sheet.JSON)
	CSV      = Format(sheet.CSV)
	Markdown = Format(sheet.Markdown)
	HTML     = Format(sheet.HTML)
	Answers  = Format(sheet.Answers)
)

// ParseFormat reads a format's name in any letter case.
func ParseFormat(name string) (Format, error) {
	f, err := sheet.ParseFormat(name)
	return Format(f), err
}

// Sheet is any set of findings in the two shapes that the formats need: a document for people, and
// tidy rows for programs.
type Sheet struct {
	Document *render.Document
	Rows     []Row
	// Warnings are part of JSON, Markdown and HTML. Beside a table or CSV, the caller prints them.
	Warnings []string
	// Extra holds further keys of the JSON object.
	Extra map[string]any
}

func sheetOf(s sheet.Sheet) Sheet { return Sheet{s.Document, rowsOf(s.Rows), s.Warnings, s.Extra} }

// Write writes the sheet in any format but [Answers].
func (s Sheet) Write(w io.Writer, f Format) error {
	out := sheet.Sheet{Document: s.Document, Warnings: s.Warnings, Extra: s.Extra}
	for _, row := range s.Rows {
		out.Rows = append(out.Rows, row.inner())
	}
	return out.Write(w, sheet.Format(f))
}

// CellOf returns an estimate of a metric as a table shows it: the value over its interval, or "n/a".
func CellOf(metric string, e Estimate) render.Cell { return say.CellOf(metric, e) }

// SpendTable shows calls, tokens and money by account, with a total when there are several.
func SpendTable(spends []model.Spend) render.Table { return scoreboard.SpendTable(spends) }
