package cli

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

// page is what the tests need of one Markdown file.
type page struct {
	// links are the targets of links and images, and spans the code in running text.
	links, spans []string
	// scripts are the blocks of sh, and sessions those of console, which show output too.
	scripts, sessions []string
	anchors           map[string]bool
}

const checkout = "../../.."

// readManual returns the pages by their path in the checkout.
func readManual(t *testing.T) map[string]page {
	top, _ := fs.Glob(os.DirFS(checkout), "*.md")
	docs, _ := fs.Glob(os.DirFS(checkout), "docs/*.md")
	if len(top) == 0 || len(docs) == 0 {
		t.Fatal("found no manual")
	}
	pages := map[string]page{}
	for _, name := range append(top, docs...) {
		pages[name] = readPage([]byte(checkoutFile(t, name)))
	}
	return pages
}

func checkoutFile(t *testing.T, name string) string {
	content, err := os.ReadFile(filepath.Join(checkout, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

var notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)

func readPage(source []byte) page {
	p := page{anchors: map[string]bool{}}
	root := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	eachNode(root, func(n ast.Node) {
		switch n := n.(type) {
		case *ast.Link:
			p.links = append(p.links, string(n.Destination))
		case *ast.Image:
			p.links = append(p.links, string(n.Destination))
		case *ast.CodeSpan:
			p.spans = append(p.spans, strings.ReplaceAll(textOf(n, source), "\n", " "))
		case *ast.FencedCodeBlock:
			switch block := string(n.Lines().Value(source)); string(n.Language(source)) {
			case "sh", "bash":
				p.scripts = append(p.scripts, block)
			case "console":
				p.sessions = append(p.sessions, block)
			}
		case *ast.Heading:
			// This is how GitHub names a heading.
			first := strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(textOf(n, source)), ""), " ", "-")
			anchor := first
			for i := 1; p.anchors[anchor]; i++ {
				anchor = first + "-" + strconv.Itoa(i)
			}
			p.anchors[anchor] = true
		}
	})
	return p
}

func eachNode(n ast.Node, visit func(ast.Node)) {
	visit(n)
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		eachNode(child, visit)
	}
}

func textOf(n ast.Node, source []byte) (s string) {
	eachNode(n, func(n ast.Node) {
		if t, ok := n.(*ast.Text); ok {
			s += string(t.Segment.Value(source))
		}
	})
	return s
}
