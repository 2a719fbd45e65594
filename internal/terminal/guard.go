package terminal

import (
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"
)

// IsControl reports whether a terminal might obey a character, or it changes the direction of text.
func IsControl(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }

// Disarm rewrites the control characters of a text, apart from its line breaks and tabs.
func Disarm(text string, spell func(rune) string) string {
	harmful := func(r rune) bool { return r != '\n' && r != '\t' && IsControl(r) }
	var b strings.Builder
	for {
		at := strings.IndexFunc(text, harmful)
		if at < 0 {
			return b.String() + text
		}
		r, size := utf8.DecodeRuneInString(text[at:])
		b.WriteString(text[:at] + spell(r))
		text = text[at+size:]
	}
}

// Guard returns a writer that spells out control characters as in `\u001b`, so JSON keeps its meaning.
func Guard(w io.Writer) io.Writer { return guard{w} }

type guard struct{ w io.Writer }

func (g guard) Write(p []byte) (int, error) {
	text := strings.ReplaceAll(string(p), "\r\n", "\n")
	_, err := io.WriteString(g.w, Disarm(text, func(r rune) string { return fmt.Sprintf(`\u%04x`, r) }))
	return len(p), err
}

// Unguarded returns the writer behind a [Guard], for colours and bars of our own.
func Unguarded(w io.Writer) io.Writer {
	if g, ok := w.(guard); ok {
		return g.w
	}
	return w
}
