package render

import (
	"encoding/json"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/memeval/memeval/internal/terminal"
)

// Plain makes text safe to print on one line. Line breaks and tabs become spaces. Other control
// characters, and those that reverse the direction of text, are spelt out, as in `\x1b`.
func Plain(text string) string {
	var b strings.Builder
	for _, r := range text {
		switch {
		case strings.ContainsRune("\n\r\t\u2028\u2029", r):
			b.WriteByte(' ')
		case terminal.IsControl(r):
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}

// PlainLines is [Plain] for a text that keeps its line breaks and tabs.
func PlainLines(text string) string {
	return terminal.Disarm(text, func(r rune) string { return Plain(string(r)) })
}

// JSON returns an encoder that also escapes the control characters which JSON allows as they are,
// and which a terminal would obey.
func JSON(w io.Writer) *json.Encoder { return json.NewEncoder(terminal.Guard(w)) }

// Slug returns a text's letters and digits in lower case, with a joint between its words. It is
// safe as the name of a file or of a place in a page.
func Slug(text, joint string) string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.Join(words, joint)
}

// Lines returns the text's lines, each made Plain.
func (v Verbatim) Lines() []string {
	lines := strings.Split(strings.TrimRight(string(v), "\n"), "\n")
	for i, line := range lines {
		lines[i] = Plain(line)
	}
	return lines
}

// Spreadsheet makes text safe as a field of a CSV file: a spreadsheet would run what starts like a
// formula, so that gets an apostrophe in front.
func Spreadsheet(text string) string { return asText(Plain(text)) }

// SpreadsheetLines is [Spreadsheet] for a text that keeps its line breaks and tabs.
func SpreadsheetLines(text string) string { return asText(PlainLines(text)) }

func asText(text string) string {
	if rest := strings.TrimSpace(text); rest != "" && strings.ContainsRune("=+-@", rune(rest[0])) {
		return "'" + text
	}
	return text
}

var (
	markdownSigns = strings.NewReplacer(`\`, `\\`, "|", `\|`, "*", `\*`, "`", "\\`", "[", `\[`, "]", `\]`,
		"~", `\~`, "#", `\#`, "$", `\$`, "<", "&lt;", ">", "&gt;", "&", "&amp;")
	// An underscore inside a word is no emphasis, and metric names are full of them.
	markdownEmphasis = regexp.MustCompile(`\b_+|_+\b`)
	markdownListMark = regexp.MustCompile(`^(\d*)([-+.)])( |-|$)`)
)

func markdownText(text string) string {
	text = markdownSigns.Replace(strings.TrimSpace(Plain(text)))
	text = markdownEmphasis.ReplaceAllStringFunc(text, func(run string) string { return strings.Repeat(`\_`, len(run)) })
	return markdownListMark.ReplaceAllString(text, `$1\$2$3`)
}
