package english

import (
	"embed"
	"maps"
	"strings"
	"sync"
)

//go:embed words
var wordFiles embed.FS

// section is the lines under one [heading] of a word file.
type section struct {
	heading []string
	lines   [][]string
}

func readSections(name string) []section {
	text, err := wordFiles.ReadFile("words/" + name)
	if err != nil {
		panic(err) // The files are embedded.
	}
	sections := []section{{heading: []string{""}}}
	for line := range strings.Lines(string(text)) {
		words := strings.Fields(strings.Trim(line, "[]\r\n"))
		switch last := &sections[len(sections)-1]; {
		case len(words) == 0 || line[0] == '#':
		case line[0] == '[':
			sections = append(sections, section{heading: words})
		default:
			last.lines = append(last.lines, words)
		}
	}
	return sections
}

func readLists(name string) map[string]map[string]bool {
	lists := map[string]map[string]bool{}
	for _, s := range readSections(name) {
		list := map[string]bool{}
		for _, line := range s.lines {
			for _, word := range line {
				list[strings.ReplaceAll(word, "_", " ")] = true
			}
		}
		lists[s.heading[0]] = list
	}
	return lists
}

var (
	grammar = readLists("grammar.txt")
	kinds   = readLists("kinds.txt")
	askedBy = func() map[string]string {
		m := map[string]string{}
		for _, s := range readSections("kinds.txt")[1:] {
			for _, noun := range s.heading {
				m[noun] = s.heading[0]
			}
		}
		return m
	}()
)

// IsStop reports whether a lower-case word carries no topic.
func IsStop(word string) bool { return grammar["stop"][word] }

// KindNamed returns the class of things that a noun asks for, such as "occupation" for "job", or
// "" when there is none. The classes are occupation, relative, partner, person, mood, illness, drug,
// sport, pastime, animal, dog, cat, colour, instrument, language, food, drink, diet, vehicle, genre, country and subject.
func KindNamed(noun string) string { return askedBy[noun] }

// Members returns the stems of a class's known members. Callers must not modify it.
func Members(kind string) map[string]bool { return memberStems()[kind] }

var memberStems = sync.OnceValue(func() map[string]map[string]bool {
	stems := map[string]map[string]bool{}
	for kind, members := range kinds {
		stems[kind] = map[string]bool{}
		for word := range members {
			stems[kind][Stem(word)] = true
		}
	}
	maps.Copy(stems["pastime"], stems["sport"])
	return stems
})

// drugEndings are common stems of the international generic names of medicines.
var drugEndings = strings.Fields(`oxetine aline alopram faxine zapine apine odone tyline azepam azolam olol pril sartan statin dipine
	prazole formin cillin mycin cycline triptan profen isone oxine propion idone phenidate trigine pentin tidine`)

// IsKind reports whether the token is a known member of a class. The lists are short, so false
// means only that it is not known to be. Every sport is also a pastime.
func (t Token) IsKind(kind string) bool {
	if kind == "drug" && len(t.Word) > 6 && hasSuffix(t.Word, drugEndings...) {
		return true
	}
	return kinds[kind][t.Word] || t.IsNoun() && kinds[kind][t.Lemma] || kind == "pastime" && t.IsKind("sport")
}

// IsPerson reports whether the token is a common noun for a person, such as "aunt" or "dentist".
func (t Token) IsPerson() bool {
	return t.IsNoun() && (t.IsKind("relative") || t.IsKind("partner") || t.IsKind("person") || t.IsKind("occupation"))
}

// IsTime reports whether the token is a word of time, such as "week" or "recently".
func (t Token) IsTime() bool {
	return grammar["time"][t.Word] || isWeekdays(t.Word) || t.IsNoun() && grammar["time"][t.Lemma]
}
