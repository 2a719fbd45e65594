// Package render owns how a report looks: one [Document] is written for the terminal, as Markdown
// or as a web page, and test results as JUnit XML.
//
// Callers pass plain text. Each writer escapes it, so nothing from a dataset or a reply can become
// markup or a terminal command.
//
// Deprecated: It is for memeval's own use, and no library for others. Write a report with
// package reports, or draw its Rows with a library of your own.
package render

import "fmt"

// Document is a title and the blocks under it.
type Document struct {
	Title  string
	Blocks []Block
}

// Block is a part of a document: one of the types of this package.
type Block interface{ block() }

type (
	// Heading starts a section.
	Heading string
	// Text is a paragraph.
	Text string
	// Note is a paragraph of small print.
	Note string
	// Verbatim is text whose lines are kept as they are, such as a prompt.
	Verbatim string
	// Alert is something that the reader must know before believing the figures.
	Alert string
	// List is a bulleted list.
	List []string
	// Facts is a list of named values.
	Facts []Fact
	// Lead is the facts that answer the reader's question, set apart at the top.
	Lead []Fact
	// Figures are charts side by side. Only a web page shows them.
	Figures []Figure
)

// Fact is a named value.
type Fact struct {
	Name, Value string
	// Link is the place in a web page that shows what lies behind the value, without its "#".
	Link string
}

// Figure is a chart, as package chart draws it.
type Figure struct {
	// Name is the stem of the file that the chart is saved as.
	Name string
	// Stem, when set, is a more telling one, where Name does not say what the chart shows.
	Stem string
	// Caption says what the chart shows, also to those who cannot see it.
	Caption string
	// SVG is trusted markup.
	SVG string
}

// Widget is an interactive part of a web page. Other writers leave it out. All but Data is trusted.
type Widget struct {
	// ID is the id of the widget's section. Its script finds Data as JSON in the element ID+"-data".
	ID, Title           string
	HTML, Style, Script string
	Data                any
}

// Table is a grid with a header. Columns that hold only figures are aligned to the right. In a
// terminal, long text wraps, and a table that is still too wide is cut into several that each
// repeat the first column.
type Table struct {
	Header []string
	Rows   [][]Cell
}

// Cell is an entry of a table.
type Cell struct {
	Text string
	// Note is small print under the text, such as an interval.
	Note string
	// Tone colours the text. It never says anything that the text does not.
	Tone Tone
	// Link is the place in a web page that shows what lies behind the text, without its "#", or
	// the address of a page beside it, from "./".
	Link string
}

// Tone is a colour by its meaning.
type Tone string

// The tones. The zero value is ordinary text.
const (
	Good   Tone = "good"
	Fair   Tone = "fair"
	Poor   Tone = "poor"
	Strong Tone = "strong"
)

// Add appends a row of plain cells.
func (t *Table) Add(texts ...string) {
	row := make([]Cell, len(texts))
	for i, text := range texts {
		row[i].Text = text
	}
	t.Rows = append(t.Rows, row)
}

// Add appends blocks.
func (d *Document) Add(blocks ...Block) { d.Blocks = append(d.Blocks, blocks...) }

// Textf appends a paragraph.
func (d *Document) Textf(format string, args ...any) { d.Add(Text(fmt.Sprintf(format, args...))) }

// Notef appends a paragraph of small print.
func (d *Document) Notef(format string, args ...any) { d.Add(Note(fmt.Sprintf(format, args...))) }

func (Heading) block()  {}
func (Text) block()     {}
func (Verbatim) block() {}
func (Note) block()     {}
func (Alert) block()    {}
func (List) block()     {}
func (Facts) block()    {}
func (Lead) block()     {}
func (Figures) block()  {}
func (Widget) block()   {}
func (Table) block()    {}
