package rules

import (
	"embed"

	"github.com/memeval/memeval/internal/english"
)

// The judge keeps word lists of its own. Sharing the built-in memory's would let one blind spot
// both make an error and excuse it.
//
//go:embed words/*.txt
var lists embed.FS

func wordFile(name string) english.Lists {
	text, err := lists.ReadFile("words/" + name)
	if err != nil {
		panic(err) // The files are embedded.
	}
	return english.ReadLists(string(text))
}

var (
	filler            = wordFile("filler.txt").Set("")
	rubricTalk, light = keysOf("rubric.txt"), keysOf("light.txt")
	// rivalGroup numbers, from 1, the groups of keys that exclude each other.
	rivalGroup = wordFile("rivals.txt").Groups("", keyOf)
	phrases    = wordFile("phrases.txt")

	refusalCue      = phrases.Patterns("refusal")
	noRefusalCue    = phrases.Patterns("no refusal")
	precisionCue    = phrases.Patterns("precision")
	guessCue        = phrases.Patterns("guess")
	noGuessCue      = phrases.Patterns("no guess")
	asksNegativeCue = phrases.Patterns("asks negative")
	reportCue       = phrases.Patterns("report")
	courtesyCue     = phrases.Patterns("courtesy")
	requestCue      = phrases.Patterns("request")
	instructionCue  = phrases.Patterns("instruction")
	conclusionCue   = phrases.Patterns("conclusion")
	formerCue       = phrases.Patterns("former")
	formerAfterCue  = phrases.Patterns("former after")
	currentCue      = phrases.Patterns("current")
	undecidedCue    = phrases.Patterns("undecided")
	placeholderCue  = phrases.Patterns("placeholder")
	furtherCue      = phrases.Patterns("further")
	otherPersonCue  = phrases.Patterns("other person")
	asksNameCue     = phrases.Patterns("asks name")
	rejectedCue     = phrases.Patterns("rejected")
	alsoRightCue    = phrases.Patterns("also right")
	asksPastCue     = phrases.Patterns("asks past")
	asksSeveralCue  = phrases.Patterns("asks several")
	asksOrderCue    = phrases.Patterns("asks order")
)

func keysOf(name string) english.Set {
	keys := english.Set{}
	for word := range wordFile(name).Set("") {
		keys[keyOf(word)] = true
	}
	return keys
}

var sameAs = func() map[string]string {
	m := map[string]string{}
	for _, words := range wordFile("same.txt").Lines("") {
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
