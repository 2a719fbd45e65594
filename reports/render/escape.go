package render

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// Plain makes text safe to print on one line. Line breaks and tabs become spaces. Other control
// characters, and those that reverse the direction of text, are spelt out, as in `\x1b`.
func Plain(text string) string {
	var b strings.Builder
	for _, r := range text {
		switch {
		case r == '\n' || r == '\r' || r == '\t' || r == '\u2028' || r == '\u2029':
			b.WriteByte(' ')
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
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
func Spreadsheet(text string) string {
	text = Plain(text)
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
