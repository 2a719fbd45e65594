package render

import (
	"errors"
	"log"
	"os"
	"strings"
	"testing"

	"github.com/mattn/go-runewidth"
)

func ExampleDocument_WriteTerminal() {
	table := Table{Header: []string{"System", "nDCG@5"}}
	table.Add("mine", "0.5")
	table.Add("theirs", "n/a")
	d := Document{Title: "Results"}
	d.Add(table)
	if err := d.WriteTerminal(os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// Results
	//
	// System  nDCG@5
	// ──────────────
	// mine       0.5
	// theirs     n/a
}

func TestANarrowTerminalLosesNoCell(t *testing.T) {
	table := Table{Header: []string{"Name", "A rather long heading", "B", "C", "D"}}
	table.Add("first row", "some words that must wrap somewhere", strings.Repeat("語", 30), "gamma-gamma-gamma", "delta")
	table.Add("short row")
	s := &screen{width: minWidth}
	if err := s.document(&Document{Blocks: []Block{table, Facts{{Name: strings.Repeat("n", 60), Value: strings.Repeat("v", 60)}}}}); err != nil {
		t.Fatal(err)
	}
	text := s.String()
	for line := range strings.SplitSeq(text, "\n") {
		if runewidth.StringWidth(line) > minWidth {
			t.Errorf("too wide: %q", line)
		}
	}
	if strings.Count(text, "語") != 30 || !strings.Contains(text, "somewhere") || !strings.Contains(text, "delta") || strings.Count(text, "first row") < 2 {
		t.Errorf("something is lost:\n%s", text)
	}
}

func TestColourDoesNotMoveColumns(t *testing.T) {
	d := &Document{Blocks: []Block{Table{Header: []string{"a", "b", "c"}, Rows: [][]Cell{{{Text: "x", Note: "note", Tone: Strong}, {Text: "0.9 good", Tone: Good}, {Text: "z"}}}}}}
	plain, coloured := &screen{width: maxWidth}, &screen{width: maxWidth, colour: true}
	for _, s := range []*screen{plain, coloured} {
		if err := s.document(d); err != nil {
			t.Fatal(err)
		}
	}
	strip := strings.NewReplacer("\x1b[0m", "", "\x1b[1m", "", "\x1b[2m", "", "\x1b[32m", "")
	bare := strip.Replace(coloured.String())
	if coloured.String() == plain.String() || bare != plain.String() {
		t.Errorf("got\n%s\nwant the layout of\n%s", coloured, plain)
	}
}

func TestEscapes(t *testing.T) {
	for _, c := range []struct {
		escape   func(string) string
		in, want string
	}{
		{Plain, "a\x1b[2Jb\r\nc\u202e", `a\x1b[2Jb  c\u202e`},
		{Plain, "café 記憶 🙂", "café 記憶 🙂"},
		{Spreadsheet, " =cmd()", "' =cmd()"},
		{Spreadsheet, "\t@sum", "' @sum"},
		{Spreadsheet, "a=b", "a=b"},
		{markdownText, "a|b <i> _x_ stale_rate", `a\|b &lt;i&gt; \_x\_ stale_rate`},
		{markdownText, `\|`, `\\\|`},
		{markdownText, "1. item", `1\. item`},
		{markdownText, "-0.25", "-0.25"},
	} {
		if got := c.escape(c.in); got != c.want {
			t.Errorf("%q became %q, want %q", c.in, got, c.want)
		}
	}
}

func TestOnlyCommandsInTheAnswerBecomeCode(t *testing.T) {
	d := &Document{Blocks: []Block{Lead{{Name: "Fix", Value: "Try `--k 8`, not `x` or `--y <b>`."}}}}
	var page, markdown strings.Builder
	if err := errors.Join(d.WriteHTML(&page), d.WriteMarkdown(&markdown)); err != nil {
		t.Fatal(err)
	}
	if want := "Try <code>--k 8</code>, not `x` or <code>--y &lt;b&gt;</code>."; !strings.Contains(page.String(), want) {
		t.Errorf("the page lacks %s", want)
	}
	if want := "- **Fix:** Try `--k 8`, not \\`x\\` or \\`--y &lt;b&gt;\\`.\n"; markdown.String() != want {
		t.Errorf("got %q, want %q", markdown.String(), want)
	}
}
