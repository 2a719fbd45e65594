// Package render writes a document for the terminal, as Markdown or as a web page.
//
// Deprecated: It is a detail of memeval's own reports, and gets nothing new. Write a report with
// package reports, or draw its Rows with a library of your own.
package render

import (
	"io"

	"github.com/memeval/memeval/internal/render"
)

// The types of the package.
type (
	Alert    = render.Alert
	Block    = render.Block
	Case     = render.Case
	Cell     = render.Cell
	Document = render.Document
	Fact     = render.Fact
	Facts    = render.Facts
	Figure   = render.Figure
	Figures  = render.Figures
	Heading  = render.Heading
	List     = render.List
	Note     = render.Note
	Outcome  = render.Outcome
	Suite    = render.Suite
	Table    = render.Table
	Text     = render.Text
	Tone     = render.Tone
	Verbatim = render.Verbatim
	Widget   = render.Widget
)

// The tones of a cell, and the outcomes of a case.
const (
	Good, Fair, Poor, Strong         = render.Good, render.Fair, render.Poor, render.Strong
	Passed, Failed, Errored, Skipped = render.Passed, render.Failed, render.Errored, render.Skipped
)

// Plain makes text safe to print on one line.
func Plain(text string) string { return render.Plain(text) }

// Spreadsheet makes text safe as a field of a CSV file.
func Spreadsheet(text string) string { return render.Spreadsheet(text) }

// Width returns the columns in which a document is written to w.
func Width(w io.Writer) int { return render.Width(w) }

// WriteJUnit writes test results as JUnit XML.
func WriteJUnit(w io.Writer, suites ...Suite) error { return render.WriteJUnit(w, suites...) }
