package rules

import (
	"embed"
	"iter"
	"strconv"
	"strings"

	"github.com/memeval/memeval/internal/english"
)

// The judge keeps word lists of its own. Sharing the built-in memory's would let one blind spot
// both make an error and excuse it.
//
//go:embed words/*.txt
var lists embed.FS

type set map[string]bool

func setOf(words string) set {
	s := set{}
	for w := range strings.FieldsSeq(words) {
		s[w] = true
	}
	return s
}

// lines yields the fields of each line of a list that is no comment.
func lines(name string) iter.Seq[[]string] {
	data, err := lists.ReadFile("words/" + name)
	if err != nil {
		panic(err)
	}
	return func(yield func([]string) bool) {
		for line := range strings.Lines(string(data)) {
			if fields := strings.Fields(line); len(fields) > 0 && fields[0] != "#" && !yield(fields) {
				return
			}
		}
	}
}

var filler = func() set {
	s := set{}
	for words := range lines("filler.txt") {
		for _, w := range words {
			s[w] = true
		}
	}
	return s
}()

var rubricTalk, light = keysOf("rubric.txt"), keysOf("light.txt")

func keysOf(name string) set {
	s := set{}
	for words := range lines(name) {
		for _, w := range words {
			s[keyOf(w)] = true
		}
	}
	return s
}

var sameAs = func() map[string]string {
	m := map[string]string{}
	for words := range lines("same.txt") {
		for _, w := range words {
			m[english.Stem(w)] = english.Stem(words[0])
		}
	}
	return m
}()

func hasSynonyms(word string) bool { return sameAs[english.Stem(word)] != "" }

// keyOf returns the form under which two words count as the same.
func keyOf(word string) string {
	stem := english.Stem(word)
	if same, ok := sameAs[stem]; ok {
		return same
	}
	return stem
}

// rivalGroup numbers, from 1, the groups of keys that exclude each other.
var rivalGroup = func() map[string]int {
	m, group := map[string]int{}, 0
	for words := range lines("rivals.txt") {
		group++
		for _, w := range words {
			m[keyOf(w)] = group
		}
	}
	return m
}()

// unit is a measure. The zero value is a bare count.
type unit struct {
	dimension string
	size      float64
}

var units = func() map[string]unit {
	m := map[string]unit{}
	for fields := range lines("units.txt") {
		size, err := strconv.ParseFloat(fields[1], 64)
		if err != nil {
			panic(err)
		}
		for _, name := range fields[2:] {
			m[name] = unit{fields[0], size}
		}
	}
	return m
}()
