package render

import (
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/renderer"
	"github.com/olekukonko/tablewriter/tw"
)

// WriteMarkdown writes the document as GitHub's Markdown, fit for a pull request.
func (d *Document) WriteMarkdown(w io.Writer) error {
	var b strings.Builder
	if d.Title != "" {
		fmt.Fprintf(&b, "# %s\n\n", markdownText(d.Title))
	}
	for _, block := range d.Blocks {
		switch v := block.(type) {
		case Heading:
			fmt.Fprintf(&b, "## %s\n", markdownText(string(v)))
		case Text:
			fmt.Fprintln(&b, markdownText(string(v)))
		case Note:
			fmt.Fprintln(&b, markdownText(string(v)))
		case Verbatim:
			fmt.Fprintln(&b, "    "+strings.Join(v.Lines(), "\n    "))
		case Alert:
			fmt.Fprintf(&b, "> **%s**\n", markdownText(string(v)))
		case List:
			for _, item := range v {
				fmt.Fprintf(&b, "- %s\n", markdownText(item))
			}
		case Facts:
			for _, f := range v {
				fmt.Fprintf(&b, "- **%s:** %s\n", markdownText(f.Name), markdownText(f.Value))
			}
		case Lead:
			for _, f := range v {
				fmt.Fprintf(&b, "- **%s:** %s\n", markdownText(f.Name), markdownCommands(f.Value))
			}
		case Table:
			if err := markdownTable(&b, v); err != nil {
				return err
			}
		default:
			continue
		}
		b.WriteByte('\n')
	}
	_, err := io.WriteString(w, strings.TrimSuffix(b.String(), "\n"))
	return err
}

// markdownCommands escapes a text, apart from the commands that it quotes, which stay code.
func markdownCommands(text string) string {
	return escapedCommand.ReplaceAllString(markdownText(text), "`$1`")
}

// escapedCommand is a command in which nothing needed escaping.
var escapedCommand = regexp.MustCompile("\\\\`((?:--|memeval )[\\w =.,-]+)\\\\`")

func markdownTable(w io.Writer, t Table) error {
	var header []string
	var align tw.Alignment
	rows := make([][]string, len(t.Rows))
	for column, title := range t.Header {
		header, align = append(header, markdownText(title)), append(align, t.align(column))
		for row := range rows {
			c := t.cell(row, column)
			text := markdownText(c.Text)
			if c.Tone == Strong && text != "" {
				text = "**" + text + "**"
			}
			if c.Note != "" {
				text += " (" + markdownText(c.Note) + ")"
			}
			rows[row] = append(rows[row], text)
		}
	}
	return grid(w, header, rows, align, tablewriter.WithRenderer(renderer.NewMarkdown()))
}
