package input

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Kind is the sort of a value.
type Kind uint8

// The kinds. Every cell of a table is a String.
const (
	Null Kind = iota
	String
	Number
	Bool
	List
	Map
)

// Value is a part of a file. Reading methods accept a nil Value, which stands for an absent key.
type Value struct {
	// Key is the value's name in its mapping, as typed.
	Key string
	// Text is a scalar as typed: 1.10 is "1.10", and no is "no".
	Text string
	// Items are a list's elements or a mapping's values, in the file's order.
	Items []*Value
	Line  int
	Kind  Kind

	row    bool // a table's row, whose cells may spell lists
	index  int32
	parent *Value
	file   *File
}

// Fold returns the form in which keys and other names are compared: lower case, without spaces,
// hyphens and underscores. "Ground Truth", "groundTruth" and "ground_truth" are one key, and so are
// Unicode's ways of writing one letter.
func Fold(name string) string {
	// Every key of every record passes through here, and nearly all are short and ASCII.
	var short [32]byte
	folded := short[:0]
	for i := range len(name) {
		switch c := name[i]; {
		case c < ' ' || c > '~':
			return foldUnicode(name)
		case c >= 'A' && c <= 'Z':
			folded = append(folded, c+'a'-'A')
		case c != '_' && c != '-' && c != ' ':
			folded = append(folded, c)
		}
	}
	if string(folded) == name {
		return name
	}
	return string(folded)
}

func foldUnicode(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || r == '-' || unicode.IsSpace(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(name))
}

// SameKey reports whether two names are one under [Fold]. Most differ in their first letter, which is quick to see.
func SameKey(a, b string) bool {
	isLetter := func(name string) bool { return name != "" && name[0]|' ' >= 'a' && name[0]|' ' <= 'z' }
	if isLetter(a) && isLetter(b) && a[0]|' ' != b[0]|' ' {
		return false
	}
	return a == b || Fold(a) == Fold(b)
}

// Among returns the one of the names that a word spells, as [Fold] has it, and else the word itself.
func Among[S ~string](word S, names ...S) S {
	for _, name := range names {
		if Fold(string(name)) == Fold(string(word)) {
			return name
		}
	}
	return word
}

// Get returns a mapping's value under the first of the keys that it has, or nil.
func (v *Value) Get(keys ...string) *Value {
	if v == nil || v.Kind != Map {
		return nil
	}
	for _, key := range keys {
		for _, item := range v.Items {
			if SameKey(item.Key, key) {
				return item
			}
		}
	}
	return nil
}

// String returns a scalar without the spaces around it and with its accents composed, and "" for anything else.
func (v *Value) String() string {
	if v == nil {
		return ""
	}
	return norm.NFC.String(strings.TrimSpace(v.Text))
}

// Empty reports whether the value is absent, null or blank text.
func (v *Value) Empty() bool {
	return v == nil || v.Kind == Null || v.Kind == String && v.String() == ""
}

// Keys returns a mapping's keys as typed.
func (v *Value) Keys() []string {
	if v == nil || v.Kind != Map {
		return nil
	}
	keys := make([]string, len(v.Items))
	for i, item := range v.Items {
		keys[i] = item.Key
	}
	return keys
}

// Errorf returns an [*Error] at this value. The message should end with the remedy.
func (v *Value) Errorf(format string, args ...any) error {
	err := v.file.errorf(v.Line, format, args...)
	err.Path = v.path()
	return err
}

func (v *Value) path() string {
	switch {
	case v.parent == nil && v.Key != "":
		return fmt.Sprintf("sheet %q", v.Key)
	case v.parent == nil:
		return ""
	case v.parent.Kind == List:
		return fmt.Sprintf("%s[%d]", v.parent.path(), v.index)
	case v.parent.row:
		return strings.TrimPrefix(fmt.Sprintf("%s, column %q", v.parent.path(), v.Key), ", ")
	}
	return strings.TrimPrefix(v.parent.path()+"."+v.Key, ".")
}

// child returns a new value that knows its place beneath v, without adding it to v's items.
func (v *Value) child(key string, index, line int) *Value {
	return &Value{Key: key, Line: line, index: int32(index), parent: v, file: v.file}
}

func (v *Value) describe() string {
	switch v.Kind {
	case Null:
		return "nothing"
	case List:
		return "a list"
	case Map:
		return "a mapping"
	}
	return Quote(v.Text)
}

// Any returns the value as encoding/json would hold it, with numbers as json.Number. A number
// that JSON cannot spell as typed, such as 007, is a string.
func (v *Value) Any() any {
	if v == nil {
		return nil
	}
	switch v.Kind {
	case Null:
		return nil
	case Bool:
		return strings.EqualFold(v.Text, "true")
	case Number:
		if json.Valid([]byte(v.Text)) {
			return json.Number(v.Text)
		}
	case List:
		list := make([]any, len(v.Items))
		for i, item := range v.Items {
			list[i] = item.Any()
		}
		return list
	case Map:
		object := make(map[string]any, len(v.Items))
		for _, item := range v.Items {
			object[item.Key] = item.Any()
		}
		return object
	}
	return v.Text
}

// MarshalJSON writes the value as JSON, whatever layout it came from.
func (v *Value) MarshalJSON() ([]byte, error) { return json.Marshal(v.Any()) }

// Spot returns the value without its content: all that later errors about it need, at a fraction of the memory.
func (v *Value) Spot() *Value {
	spot := *v
	spot.Text, spot.Items = "", nil
	return &spot
}

// Place returns where the value stands, as in "chats.csv:12", without the file's folder.
func (v *Value) Place() string { return fmt.Sprintf("%s:%d", filepath.Base(v.file.Name), v.Line) }
