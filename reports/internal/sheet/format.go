// Package sheet owns tidy rows, and writes them or a document in each format.
package sheet

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/memeval/memeval/reports/render"
)

// Format is a way to write a report.
type Format string

// The formats.
const (
	Table    Format = "table"
	JSON     Format = "json"
	CSV      Format = "csv"
	Markdown Format = "markdown"
	HTML     Format = "html"
	Answers  Format = "answers"
)

// ParseFormat reads a format's name in any letter case.
func ParseFormat(name string) (Format, error) {
	f := Format(strings.ToLower(strings.TrimSpace(name)))
	if f == "md" {
		f = Markdown
	}
	if !slices.Contains([]Format{Table, JSON, CSV, Markdown, HTML, Answers}, f) {
		return "", fmt.Errorf("unknown format %q: use table, json, csv, markdown, html or answers", name)
	}
	return f, nil
}

// Sheet is the inner form of reports.Sheet, which explains its fields.
type Sheet struct {
	Document *render.Document
	Rows     []Row
	Warnings []string
	Extra    map[string]any
}

// Write writes the sheet in any format but [Answers].
func (s Sheet) Write(w io.Writer, f Format) error {
	switch f {
	case Table:
		return s.Document.WriteTerminal(w)
	case Markdown:
		return s.withWarnings().WriteMarkdown(w)
	case HTML:
		return s.withWarnings().WriteHTML(w)
	case CSV:
		return writeCSV(w, s.Rows)
	case JSON:
		object := map[string]any{"rows": append([]Row{}, s.Rows...), "warnings": append([]string{}, s.Warnings...)}
		maps.Copy(object, s.Extra)
		out := render.JSON(w)
		out.SetIndent("", "  ")
		return out.Encode(object)
	}
	return fmt.Errorf("this report has no %s format: use table, json, csv, markdown or html", f)
}

// withWarnings returns the document with the warnings that it does not already show as alerts.
func (s Sheet) withWarnings() *render.Document {
	d := &render.Document{Title: s.Document.Title, Blocks: slices.Clone(s.Document.Blocks)}
	rest := slices.Clone(s.Warnings)
	for _, block := range d.Blocks {
		if alert, ok := block.(render.Alert); ok {
			rest = slices.DeleteFunc(rest, func(w string) bool { return w == string(alert) })
		}
	}
	if len(rest) > 0 {
		d.Add(render.Heading("Warnings"), render.List(rest))
	}
	return d
}
