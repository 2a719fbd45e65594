package english

import (
	"slices"
	"strings"
)

// Set is a set of lower-case words.
type Set map[string]bool

// SetOf returns the words that stand between the spaces of a text.
func SetOf(words string) Set {
	s := Set{}
	for w := range strings.FieldsSeq(words) {
		s[w] = true
	}
	return s
}

// Lists is a file of word lists. Every such file has this format:
//
//	# A comment.
//	@name = a b c    a class of words, for use in patterns
//	[name]           starts a list; the lines before the first belong to the list ""
//	a b c            a line of words, or of [Patterns]
type Lists struct {
	// Names are those of the lists, in order.
	Names []string
	lines map[string][][]string
}

// ReadLists reads the text of a file of lists.
func ReadLists(text string) Lists {
	l, name := Lists{lines: map[string][][]string{}}, ""
	for line := range strings.Lines(text) {
		switch words := strings.Fields(line); {
		case len(words) == 0 || line[0] == '#':
		case line[0] == '[':
			name = strings.Trim(line, "[]\r\n")
			l.Names = append(l.Names, name)
		case len(words) > 1 && words[1] == "=":
			l.lines[words[0]] = [][]string{words[2:]}
		default:
			l.lines[name] = append(l.lines[name], words)
		}
	}
	return l
}

// Lines returns the words of each line of a list. Lists are embedded, so a missing one panics.
func (l Lists) Lines(name string) [][]string {
	lines, ok := l.lines[name]
	if !ok {
		panic("english: there is no list [" + name + "]")
	}
	return lines
}

// Set returns the words of a list. An underscore joins the words of one entry.
func (l Lists) Set(name string) Set {
	s := Set{}
	for _, word := range slices.Concat(l.Lines(name)...) {
		s[strings.ReplaceAll(word, "_", " ")] = true
	}
	return s
}

// Sets returns every named list as a set.
func (l Lists) Sets() map[string]Set {
	sets := map[string]Set{}
	for _, name := range l.Names {
		sets[name] = l.Set(name)
	}
	return sets
}

// Groups gives each word of a list, in the form that key makes of it, the number of its line, from 1.
func (l Lists) Groups(name string, key func(string) string) map[string]int {
	groups := map[string]int{}
	for n, line := range l.Lines(name) {
		for _, word := range line {
			groups[key(word)] = n + 1
		}
	}
	return groups
}
