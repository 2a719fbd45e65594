package render

import (
	"cmp"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"regexp"
	"slices"
	"strings"
)

var (
	//go:embed page.html
	pageSource string
	//go:embed page.css
	pageStyle string
	//go:embed page.js
	pageScript string
)

// command is a flag or a verb of ours that advice quotes.
var command = regexp.MustCompile("`((?:--|memeval )[^`]+)`")

// section is a heading with the blocks under it. The first of a page has no heading.
type section struct {
	ID, Title string
	Blocks    []Block
}

// WriteHTML writes the document as one web page. The page's own policy forbids it any request, and
// any script but those of this package and of its widgets.
func (d *Document) WriteHTML(w io.Writer) error {
	page, err := template.New("page").Funcs(template.FuncMap{
		"kind":  func(b Block) string { return strings.TrimPrefix(fmt.Sprintf("%T", b), "render.") },
		"plain": func(text any) string { return Plain(fmt.Sprint(text)) },
		"answer": func(text string) template.HTML {
			return template.HTML(command.ReplaceAllString(template.HTMLEscapeString(Plain(text)), "<code>$1</code>"))
		},
		"numeric": func(t Table) map[int]bool {
			columns := map[int]bool{}
			for i := range t.Header {
				columns[i] = t.numeric(i)
			}
			return columns
		},
		"frame": func(f Figure) string { return f.frame(d.Title, chartPlace) },
		"file": func(f Figure) string {
			return Slug(strings.TrimPrefix(d.Title, "memeval report"), "_") + "-" + cmp.Or(f.Stem, f.Name)
		},
		"link": func(place string) template.URL {
			if strings.HasPrefix(place, "./") {
				return template.URL(place)
			}
			return template.URL("#" + place)
		},
		"trusted": func(markup string) template.HTML {
			return template.HTML(PlainLines(strings.ReplaceAll(markup, "\r\n", "\n")))
		},
		"json": func(v any) (template.JS, error) {
			var text strings.Builder
			err := JSON(&text).Encode(v) // escapes "<", so no text can close the script element
			return template.JS(text.String()), err
		},
	}).Parse(pageSource)
	if err != nil {
		return err
	}
	style, script := pageStyle, pageScript
	sections := []section{{}}
	start := func(id, title string) {
		if id == "" || slices.ContainsFunc(sections, func(s section) bool { return s.ID == id }) {
			id = fmt.Sprint(id, "-", len(sections))
		}
		sections = append(sections, section{ID: id, Title: title})
	}
	for _, block := range d.Blocks {
		switch b := block.(type) {
		case Heading:
			start(Slug(string(b), "-"), string(b))
			continue
		case Widget:
			start(b.ID, b.Title)
			style, script = style+b.Style, script+b.Script
		}
		last := &sections[len(sections)-1]
		last.Blocks = append(last.Blocks, block)
	}
	// A browser hashes the script after turning its line ends into LF.
	script = strings.ReplaceAll(script, "\r\n", "\n")
	hash := sha256.Sum256([]byte(script))
	return page.Execute(w, map[string]any{
		"Title": d.Title, "Sections": sections, "Style": template.CSS(style), "Script": template.JS(script),
		"Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-" +
			base64.StdEncoding.EncodeToString(hash[:]) + "'",
	})
}
