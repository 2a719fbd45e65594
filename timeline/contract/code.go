package contract

import (
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/memeval/memeval/internal/pycode"
)

// codeTests work on tokens, so that a word in a comment or a string never counts.
var codeTests = map[string]test[pycode.Source]{
	"docstring": someFunction(nothing, func(f pycode.Function, _ Check) bool {
		for first := range pycode.Statements(f.Body) {
			first = pycode.Bare(first)
			return len(first) > 0 && !slices.ContainsFunc(first, func(t string) bool { return t != pycode.String })
		}
		return false
	}),
	"type_hints": someFunction(nothing, func(f pycode.Function, _ Check) bool {
		return f.Annotated && !slices.ContainsFunc(f.Params, lacksHint)
	}),
	"return_hint": someFunction(nothing, func(f pycode.Function, _ Check) bool { return f.Annotated }),
	"default_argument": someFunction(nothing, func(f pycode.Function, _ Check) bool {
		return slices.ContainsFunc(f.Params, func(p []string) bool { return pycode.IndexOutside(p, "=") >= 0 })
	}),
	"function_prefix": someFunction(word, func(f pycode.Function, c Check) bool { return strings.HasPrefix(f.Name, c.Value) }),
	"nested_function": someFunction(nothing, func(f pycode.Function, _ Check) bool { return len(f.Nested()) > 0 }),
	"recursion": someFunction(nothing, func(f pycode.Function, _ Check) bool {
		return some(pycode.Calls(f.Body), func(name string) bool { return name == f.Name })
	}),

	"for_loop":  someStatement(nothing, func(s []string, _ Check) bool { return startsWith(s, "for") || startsWith(s, "async", "for") }),
	"decorator": someStatement(nothing, func(s []string, _ Check) bool { return s[0] == "@" }),
	"main_guard": someStatement(nothing, func(s []string, _ Check) bool {
		return s[0] == "if" && slices.Equal(pycode.Bare(s[1:]), []string{"__name__", "=", "=", pycode.String})
	}),
	"raises": someStatement(word, func(s []string, c Check) bool {
		return s[0] == "raise" && startsWith(pycode.Bare(s[1:]), dotted(c.Value)...)
	}),
	"returns_variable": someStatement(word, func(s []string, c Check) bool {
		return s[0] == "return" && slices.Equal(pycode.Bare(s[1:]), []string{c.Value})
	}),
	"assigns": someStatement(word, func(s []string, c Check) bool { return slices.Contains(pycode.Assigned(s), c.Value) }),
	"imports": someStatement(word, imports),
	"keyword": someStatement(word, func(s []string, c Check) bool { return slices.Contains(s, c.Value) }),
	"fstring": someStatement(nothing, func(s []string, _ Check) bool { return slices.Contains(s, pycode.FString) }),
	"list_comprehension": someStatement(nothing, func(s []string, _ Check) bool {
		for i, token := range s {
			if token == "[" && pycode.IndexOutside(pycode.Enclosed(s, i), "for") >= 0 {
				return true
			}
		}
		return false
	}),

	"comment": {nothing, func(s pycode.Source, _ Check) bool { return s.Comments > 0 }},
	"calls": {word, func(s pycode.Source, c Check) bool {
		prefix, anyMember := strings.CutSuffix(c.Value, "*")
		return some(pycode.Calls(s.Lines), func(name string) bool { return name == c.Value || anyMember && strings.HasPrefix(name, prefix) })
	}},
	"constant": {nothing, func(s pycode.Source, _ Check) bool {
		outermost := slices.DeleteFunc(slices.Clone(s.Lines), func(l pycode.Line) bool { return l.Indent > 0 || l.Opens() })
		return some(pycode.Statements(outermost), func(s []string) bool {
			return slices.ContainsFunc(pycode.Assigned(s), func(name string) bool {
				return name == strings.ToUpper(name) && name != strings.ToLower(name)
			})
		})
	}},
	"snake_case": {nothing, func(s pycode.Source, _ Check) bool {
		return !slices.ContainsFunc(s.Functions(), func(f pycode.Function) bool { return f.Name != strings.ToLower(f.Name) }) &&
			!some(pycode.Statements(s.Lines), func(s []string) bool { return slices.ContainsFunc(pycode.Assigned(s), mixesCase) })
	}},
	"min_functions": {number, func(s pycode.Source, c Check) bool { return len(s.Functions()) >= c.N }},
	"max_returns": {number, func(s pycode.Source, c Check) bool {
		return tally(pycode.Statements(s.Lines), func(s []string) bool { return s[0] == "return" }) <= c.N
	}},
	"max_lines": {number, func(s pycode.Source, c Check) bool {
		return tally(strings.Lines(s.Text), func(line string) bool { return strings.TrimSpace(line) != "" }) <= c.N
	}},
	"max_line_length": {number, func(s pycode.Source, c Check) bool {
		return !some(strings.SplitSeq(s.Text, "\n"), func(line string) bool { return utf8.RuneCountInString(line) > c.N })
	}},
}

func someFunction(takes argument, holds func(pycode.Function, Check) bool) test[pycode.Source] {
	return test[pycode.Source]{takes, func(s pycode.Source, c Check) bool {
		return slices.ContainsFunc(s.Functions(), func(f pycode.Function) bool { return holds(f, c) })
	}}
}

func someStatement(takes argument, holds func([]string, Check) bool) test[pycode.Source] {
	return test[pycode.Source]{takes, func(s pycode.Source, c Check) bool {
		return some(pycode.Statements(s.Lines), func(statement []string) bool { return holds(statement, c) })
	}}
}

func lacksHint(param []string) bool {
	if at := pycode.IndexOutside(param, "="); at >= 0 {
		param = param[:at]
	}
	exempt := len(param) == 1 && slices.Contains([]string{"self", "cls", "*", "/"}, param[0])
	return !exempt && !slices.Contains(param, ":")
}

func imports(s []string, c Check) bool {
	at := slices.Index(s, "import")
	if at < 0 {
		return false
	}
	var parent []string
	if s[0] == "from" {
		parent = append(slices.Clone(s[1:at]), ".")
	}
	names := s[at+1:]
	if startsWith(names, "(") {
		names = pycode.Enclosed(names, 0)
	}
	return slices.ContainsFunc(pycode.SplitOutside(names, ","), func(name []string) bool {
		return startsWith(slices.Concat(parent, name), dotted(c.Value)...)
	})
}

// dotted returns the tokens of a name such as os.path.
func dotted(name string) []string { return strings.Fields(strings.ReplaceAll(name, ".", " . ")) }

const identifier = `[\pL_][\pL\d_]*`

var (
	plainName  = regexp.MustCompile(`^` + identifier + `$`)
	dottedName = regexp.MustCompile(`^` + identifier + `(\.` + identifier + `)*$`)
	calledName = regexp.MustCompile(`^\.?` + identifier + `(\.` + identifier + `)*(\.?\*)?$`)
)

// validateName refuses a value that no code could match, whose check would always give one outcome.
func (c Check) validateName() error {
	shape, example := plainName, "one name, with no dots, spaces or brackets"
	switch c.Kind {
	case "imports", "raises":
		shape, example = dottedName, "a name, which may have dots, and nothing else"
	case "calls":
		shape, example = calledName, "a name such as print, logging.info or logging.*, with no brackets"
	}
	if !shape.MatchString(c.Value) {
		return fmt.Errorf("no code can match the value %q of the check %s: give %s", c.Value, c.Kind, example)
	}
	return nil
}

func mixesCase(name string) bool {
	return name != strings.ToLower(name) && name != strings.ToUpper(name)
}

func startsWith(tokens []string, prefix ...string) bool {
	return len(tokens) >= len(prefix) && slices.Equal(tokens[:len(prefix)], prefix)
}

func some[T any](items iter.Seq[T], holds func(T) bool) bool { return tally(items, holds) > 0 }

func tally[T any](items iter.Seq[T], holds func(T) bool) (n int) {
	for item := range items {
		if holds(item) {
			n++
		}
	}
	return n
}
