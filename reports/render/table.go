package render

import (
	"io"
	"regexp"
	"strings"

	"github.com/mattn/go-runewidth"
	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/renderer"
	"github.com/olekukonko/tablewriter/tw"
)

const (
	// gutter is the space between two columns.
	gutter = 2
	// narrowest is the width below which a column's text is not wrapped to make a table fit.
	narrowest = 28
)

var figure = regexp.MustCompile(`^([-+−~<]?[\d.,]*( ?(%|ms|s|µs))?|n/a)$`)

// paintedPadding ends a line whose last cell has colour: tablewriter resets it again after the padding.
var paintedPadding = regexp.MustCompile("( +(\x1b\\[0m))+$")

func (t Table) cell(row, column int) Cell {
	if column < len(t.Rows[row]) {
		return t.Rows[row][column]
	}
	return Cell{}
}

// numeric reports whether a column holds only figures.
func (t Table) numeric(column int) bool {
	for row := range t.Rows {
		if !figure.MatchString(t.cell(row, column).Text) {
			return false
		}
	}
	return column > 0
}

// widths returns each column's width with nothing wrapped, and the least that it may be given.
func (t Table) widths() (full, least []int) {
	for column, title := range t.Header {
		body, word := 1, 0
		for row := range t.Rows {
			c := t.cell(row, column)
			body = max(body, runewidth.StringWidth(Plain(c.Text)), runewidth.StringWidth(Plain(c.Note)))
		}
		for _, w := range strings.Fields(Plain(title)) {
			word = max(word, runewidth.StringWidth(w))
		}
		full = append(full, max(body, runewidth.StringWidth(Plain(title))))
		least = append(least, min(max(body, word), narrowest))
	}
	return full, least
}

// table writes as many columns side by side as fit, and the rest underneath.
func (s *screen) table(t Table) error {
	if len(t.Header) == 0 {
		return nil
	}
	full, least := t.widths()
	for i := range least {
		least[i] = min(least[i], (s.width-gutter)/2)
	}
	for next := 1; ; s.WriteByte('\n') {
		columns, widths, used := []int{0}, []int{least[0]}, least[0]
		for ; next < len(least) && used+gutter+least[next] <= s.width; next++ {
			columns, widths, used = append(columns, next), append(widths, least[next]), used+gutter+least[next]
		}
		// Spare room is dealt out evenly to the columns that still wrap.
		for dealt := true; dealt; {
			dealt = false
			for i, column := range columns {
				if widths[i] < full[column] && used < s.width {
					widths[i], used, dealt = widths[i]+1, used+1, true
				}
			}
		}
		if err := s.panel(t, columns, widths); err != nil || next == len(least) {
			return err
		}
	}
}

func (s *screen) panel(t Table, columns, widths []int) error {
	lines := func(text string, width int, tone Tone) string {
		wrapped := wrap(text, width)
		for i := range wrapped {
			wrapped[i] = s.paint(wrapped[i], tone)
		}
		return strings.Join(wrapped, "\n")
	}
	var header []string
	var align tw.Alignment
	rows := make([][]string, len(t.Rows))
	for i, column := range columns {
		header, align = append(header, lines(t.Header[column], widths[i], Strong)), append(align, t.align(column))
		for row := range rows {
			c := t.cell(row, column)
			text := lines(c.Text, widths[i], c.Tone)
			if c.Note != "" {
				text += "\n" + lines(c.Note, widths[i], faint)
			}
			rows[row] = append(rows[row], text)
		}
	}
	var out strings.Builder
	err := grid(&out, header, rows, align,
		tablewriter.WithRenderer(renderer.NewBlueprint(tw.Rendition{
			Borders: tw.BorderNone,
			Symbols: tw.NewSymbolCustom("rule").WithRow("─").WithColumn("").WithCenter(""),
			Settings: tw.Settings{
				Separators: tw.Separators{BetweenColumns: tw.Off, BetweenRows: tw.Off},
				Lines:      tw.Lines{ShowHeaderLine: tw.On, ShowTop: tw.Off, ShowBottom: tw.Off},
			},
		})),
		tablewriter.WithPadding(tw.Padding{Right: strings.Repeat(" ", gutter), Overwrite: true}))
	for line := range strings.Lines(out.String()) {
		// The last column needs no gutter, and neither does the rule under it.
		line = paintedPadding.ReplaceAllString(strings.TrimRight(line, " \n"), "$2")
		s.WriteString(strings.TrimSuffix(line, strings.Repeat("─", gutter)) + "\n")
	}
	return err
}

func (t Table) align(column int) tw.Align {
	if t.numeric(column) {
		return tw.AlignRight
	}
	return tw.AlignLeft
}

// grid lays out cells that are already escaped and wrapped.
func grid(w io.Writer, header []string, rows [][]string, align tw.Alignment, options ...tablewriter.Option) error {
	table := tablewriter.NewTable(w, append(options,
		tablewriter.WithHeaderAutoFormat(tw.Off), // it would print nDCG@5 as "N DCG @ 5"
		tablewriter.WithHeaderAutoWrap(tw.WrapNone),
		tablewriter.WithRowAutoWrap(tw.WrapNone),
		tablewriter.WithTrimSpace(tw.Off),
		tablewriter.WithAlignment(align))...)
	table.Header(header)
	if err := table.Bulk(rows); err != nil {
		return err
	}
	return table.Render()
}
