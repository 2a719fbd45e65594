package pycode

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Function is a def with the lines under it.
type Function struct {
	Name string
	// Params holds the tokens of each parameter.
	Params [][]string
	// Annotated says that there is a return annotation.
	Annotated bool
	Body      []Line
}

// Functions returns every def, nested ones and methods too.
func (s Source) Functions() []Function { return functionsOf(s.Lines) }

// Nested returns the defs inside this one.
func (f Function) Nested() []Function { return functionsOf(f.Body) }

func functionsOf(lines []Line) []Function {
	var all []Function
	for i, l := range lines {
		head := l.Tokens
		if head[0] == "async" {
			head = head[1:]
		}
		colon := IndexOutside(head, ":")
		if len(head) < 5 || head[0] != "def" || head[2] != "(" || colon < 0 {
			continue
		}
		params := Enclosed(head, 2)
		f := Function{Name: head[1], Params: SplitOutside(params, ","), Annotated: colon > len(params)+4}
		if colon+1 < len(head) {
			f.Body = []Line{{l.Indent + 1, head[colon+1:]}}
		}
		for _, inner := range lines[i+1:] {
			if inner.Indent <= l.Indent {
				break
			}
			f.Body = append(f.Body, inner)
		}
		if len(f.Body) > 0 {
			all = append(all, f)
		}
	}
	return all
}

// compound lists the keywords that open a block, whose body may follow on the same line.
var compound = []string{"if", "elif", "else", "for", "while", "try", "except", "finally", "with", "def", "class", "async"}

// Opens reports whether the line opens a block.
func (l Line) Opens() bool { return slices.Contains(compound, l.Tokens[0]) }

// Statements yields each statement of some lines, parting a block's head from a body on its line.
func Statements(lines []Line) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		for _, l := range lines {
			rest := l.Tokens
			if colon := IndexOutside(rest, ":"); colon >= 0 && l.Opens() {
				if !yield(rest[:colon]) {
					return
				}
				rest = rest[colon+1:]
			}
			for _, statement := range SplitOutside(rest, ";") {
				if !yield(statement) {
					return
				}
			}
		}
	}
}

// Calls yields the dotted name of each function that some lines call. A method of something that
// has no name starts with a dot.
func Calls(lines []Line) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, l := range lines {
			for end, token := range l.Tokens {
				if token != "(" || end == 0 || !IsName(l.Tokens[end-1]) {
					continue
				}
				start := end - 1
				for start > 0 && l.Tokens[start-1] == "." {
					if start--; start == 0 || !IsName(l.Tokens[start-1]) {
						break
					}
					start--
				}
				defined := start > 0 && (l.Tokens[start-1] == "def" || l.Tokens[start-1] == "class")
				if !defined && !yield(strings.Join(l.Tokens[start:end], "")) {
					return
				}
			}
		}
	}
}

// Assigned returns the plain names to which a statement assigns with "=".
func Assigned(statement []string) []string {
	if len(statement) == 0 || slices.Contains(compound, statement[0]) {
		return nil
	}
	var names []string
	for {
		at := IndexOutside(statement, "=")
		if at < 1 || at+1 == len(statement) {
			return names
		}
		comparesOrAugments := statement[at+1] == "=" || strings.Contains("+-*/%&|^<>!@:", statement[at-1])
		if comparesOrAugments || slices.Contains(statement[:at], "lambda") {
			return names
		}
		targets := statement[:at]
		if colon := IndexOutside(targets, ":"); colon >= 0 {
			targets = targets[:colon]
		}
		if len(targets) > 0 && nesting(targets[0]) > 0 && len(Enclosed(targets, 0)) == len(targets)-2 {
			targets = Enclosed(targets, 0)
		}
		for _, target := range SplitOutside(targets, ",") {
			if len(target) == 1 && IsName(target[0]) {
				names = append(names, target[0])
			}
		}
		statement = statement[at+1:]
	}
}

// IsName reports whether a token is an identifier or a keyword.
func IsName(token string) bool {
	first, _ := utf8.DecodeRuneInString(token)
	return token != FString && (first == '_' || unicode.IsLetter(first))
}

// IndexOutside returns the place of a token's first occurrence outside brackets, or -1.
func IndexOutside(tokens []string, want string) int {
	depth := 0
	for i, token := range tokens {
		if depth == 0 && token == want {
			return i
		}
		depth += nesting(token)
	}
	return -1
}

// SplitOutside cuts tokens at each separator outside brackets, and drops empty parts.
func SplitOutside(tokens []string, separator string) [][]string {
	var parts [][]string
	for len(tokens) > 0 {
		at := IndexOutside(tokens, separator)
		if at < 0 {
			return append(parts, tokens)
		}
		if at > 0 {
			parts = append(parts, tokens[:at])
		}
		tokens = tokens[at+1:]
	}
	return parts
}

// Bare returns an expression without the round brackets that enclose all of it.
func Bare(tokens []string) []string {
	for len(tokens) > 1 && tokens[0] == "(" && len(Enclosed(tokens, 0)) == len(tokens)-2 {
		tokens = tokens[1 : len(tokens)-1]
	}
	return tokens
}

// Enclosed returns the tokens between the bracket at open and its partner.
func Enclosed(tokens []string, open int) []string {
	depth := 0
	for i := open; i < len(tokens); i++ {
		if depth += nesting(tokens[i]); depth == 0 {
			return tokens[open+1 : i]
		}
	}
	return tokens[open+1:]
}
