package render

import (
	"fmt"
	"html"
	"strings"
)

// chartPlace stands for the chart in the frame that a page's script saves it in.
const chartPlace = "<chart/>"

// Framed returns the chart as a file holds it: on a white ground, over its caption and the title
// of its report.
func (f Figure) Framed(title string) string { return f.frame(title, f.SVG) }

func (f Figure) frame(title, chart string) string {
	const margin, lineHeight, letterWidth = 8, 11, 4.4
	var width, height float64
	_, size, _ := strings.Cut(f.SVG, `viewBox="0 0 `)
	if _, err := fmt.Sscanf(size, "%f %f", &width, &height); err != nil {
		return chart
	}
	var caption strings.Builder
	y, letters := height+2*margin, int(width/letterWidth)
	for _, line := range append(wrap(f.Caption, letters), wrap(title, letters)...) {
		y += lineHeight
		fmt.Fprintf(&caption, `<text x="%d" y="%.0f">%s</text>`, margin, y, html.EscapeString(line))
	}
	// The chart's own size is in points, and a point is 4/3 of the frame's unit.
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%.0[1]fpt" height="%.0[2]fpt" viewBox="0 0 %.0[1]f %.0[2]f">`+
		`<rect width="100%%" height="100%%" fill="#fff"/><g transform="translate(%[3]d %[3]d) scale(0.75)">%[4]s</g>`+
		`<g font-family="Liberation Sans,Arial,Helvetica,sans-serif" font-size="8.5" fill="#59636E">%[5]s</g></svg>`,
		width+2*margin, y+margin, margin, chart, caption.String())
}
