package english

import (
	"embed"
	"maps"
	"slices"
	"strings"
	"sync"
)

//go:embed words
var wordFiles embed.FS

func wordFile(name string) Lists {
	text, err := wordFiles.ReadFile("words/" + name)
	if err != nil {
		panic(err) // The files are embedded.
	}
	return ReadLists(string(text))
}

var grammar = wordFile("grammar.txt").Sets()

// kinds holds the members of each class, and askedBy the class that a noun asks for.
var kinds, askedBy = func() (map[string]Set, map[string]string) {
	members, asked, file := map[string]Set{}, map[string]string{}, wordFile("kinds.txt")
	for _, heading := range file.Names {
		nouns := strings.Fields(heading)
		members[nouns[0]] = file.Set(heading)
		for _, noun := range nouns {
			asked[noun] = nouns[0]
		}
	}
	return members, asked
}()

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
	listed := kinds[kind][t.Word] || t.IsNoun() && kinds[kind][t.Lemma]
	return listed || kind == "pastime" && t.IsKind("sport")
}

// Kinds returns the classes of which a token is a known member, in no order.
func Kinds(t Token) (found []string) {
	for kind := range kinds {
		if t.IsKind(kind) {
			found = append(found, kind)
		}
	}
	return found
}

// IsPerson reports whether the token is a common noun for a person, such as "aunt" or "dentist".
func (t Token) IsPerson() bool {
	return t.IsNoun() && slices.ContainsFunc([]string{"relative", "partner", "person", "occupation"}, t.IsKind)
}

// IsTime reports whether the token is a word of time, such as "week" or "recently".
func (t Token) IsTime() bool {
	unit := t.IsNoun() && grammar["time"][t.Lemma]
	return grammar["time"][t.Word] || isWeekdays(t.Word) || unit
}
