// Package pycode owns Python source as tokens: finding it in a reply, and running it under limits.
package pycode

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/alecthomas/chroma/v2"
)

// The texts of the tokens that stand for a literal, whatever it holds.
const (
	String  = `""`
	FString = `f""`
)

// Line is a logical line: names, numbers, single marks and literals, without comments. The code
// inside an f-string's braces follows its FString token.
type Line struct {
	Indent int
	Tokens []string
}

// Source is some Python code.
type Source struct {
	Text     string
	Lines    []Line
	Comments int
}

var (
	fence  = regexp.MustCompile("(?ms)^([ \t]*)(?:```|~~~)+[ \t]*(\\S*)[^\n]*\n(.*?)^[ \t]*(?:```|~~~)")
	opener = regexp.MustCompile(`^\s*(def |async def |class |import |from \S+ import |@|#|"""|\w+ = )`)
)

// Find returns the last fenced block of a reply that is Python and defines a function, or the
// whole reply if that is such code. A block that defines the wanted function, if one is named, wins
// over later ones such as tests. It reports false for prose, and for code that is cut short.
func Find(reply, wanted string) (found Source, ok bool) {
	reply = strings.ReplaceAll(reply, "\r\n", "\n")
	blocks := fence.FindAllStringSubmatch(reply, -1)
	if !strings.Contains(reply, "```") && opener.MatchString(reply) {
		blocks = [][]string{{"", "", "", reply}}
	}
	for i := len(blocks) - 1; i >= 0; i-- {
		indent, language, text := blocks[i][1], strings.ToLower(blocks[i][2]), blocks[i][3]
		if language != "" && !strings.HasPrefix(language, "py") {
			continue
		}
		s, lexed := Lex(strings.ReplaceAll("\n"+text, "\n"+indent, "\n")[1:])
		functions := s.Functions()
		if !lexed || len(functions) == 0 {
			continue
		}
		if wanted == "" || slices.ContainsFunc(functions, func(f Function) bool { return f.Name == wanted }) {
			return s, true
		}
		if !ok {
			found, ok = s, true
		}
	}
	return found, ok
}

// Lex splits code into logical lines. It reports false if the lexer fails or brackets do not pair.
func Lex(text string) (Source, bool) { return lexWith(quickLexer(), text) }

func lexWith(lexer chroma.Lexer, text string) (Source, bool) {
	tokens, err := lexer.Tokenise(nil, text+"\n")
	if err != nil {
		return Source{}, false
	}
	b := builder{Source: Source{Text: text}}
	for t := tokens(); t != chroma.EOF; t = tokens() {
		switch {
		case t.Type == chroma.Error:
			return Source{}, false
		case t.Type.InCategory(chroma.Comment):
			b.Comments++
		case t.Type.InSubCategory(chroma.LiteralString):
			b.literal(t)
		default:
			b.code(t.Value)
		}
	}
	return b.Source, b.depth == 0 && len(b.line) == 0
}

type builder struct {
	Source
	line          []string
	indent, depth int
	// quoting is set within a literal, and joined after a backslash.
	quoting, joined bool
}

func (b *builder) literal(t chroma.Token) {
	switch {
	case t.Value == "":
	case t.Type == chroma.LiteralStringAffix && strings.ContainsAny(t.Value, "fF"):
		b.line, b.quoting = append(b.line, FString), true
	case !b.quoting:
		b.line, b.quoting = append(b.line, String), true
	}
}

func (b *builder) code(text string) {
	word := -1
	for i, r := range text + " " {
		if r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) {
			if word < 0 {
				word = i
			}
			continue
		}
		if word >= 0 {
			b.line, b.quoting, word = append(b.line, text[word:i]), false, -1
		}
		if i < len(text) {
			b.mark(r)
		}
	}
}

func (b *builder) mark(r rune) {
	joined := b.joined
	b.joined, b.quoting = r == '\\', false
	switch {
	case r == '\n' && b.depth == 0 && !joined:
		if len(b.line) > 0 {
			b.Lines = append(b.Lines, Line{b.indent, b.line})
		}
		b.line, b.indent = nil, 0
	case unicode.IsSpace(r) && len(b.line) == 0:
		b.indent++
	case !unicode.IsSpace(r) && !b.joined:
		b.depth += nesting(string(r))
		b.line = append(b.line, string(r))
	}
}

func nesting(token string) int {
	switch token {
	case "(", "[", "{":
		return 1
	case ")", "]", "}":
		return -1
	}
	return 0
}
