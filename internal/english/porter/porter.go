// Package porter stems English words by Porter's algorithm (1980), in the variant that NLTK uses
// by default. LoCoMo's F1 and ROUGE are both defined on that variant, and it differs from the
// classic one on common words: "days" is "day" and not "dai".
package porter

import (
	"strings"
	"unicode/utf8"
)

var irregular = map[string]string{
	"sky": "sky", "skies": "sky", "dying": "die", "lying": "lie", "tying": "tie", "news": "news",
	"inning": "inning", "innings": "inning", "outing": "outing", "outings": "outing",
	"canning": "canning", "cannings": "canning", "howe": "howe",
	"proceed": "proceed", "exceed": "exceed", "succeed": "succeed",
}

// In each table only the first suffix that fits is tried, so longer ones come first.
type rewrite struct{ from, to string }

var (
	compound = []rewrite{
		{"ational", "ate"}, {"tional", "tion"}, {"enci", "ence"}, {"anci", "ance"}, {"izer", "ize"},
		{"bli", "ble"}, {"entli", "ent"}, {"eli", "e"}, {"ousli", "ous"}, {"ization", "ize"},
		{"ation", "ate"}, {"ator", "ate"}, {"alism", "al"}, {"iveness", "ive"}, {"fulness", "ful"},
		{"ousness", "ous"}, {"aliti", "al"}, {"iviti", "ive"}, {"biliti", "ble"}, {"fulli", "ful"},
	}
	derived = []rewrite{
		{"icate", "ic"}, {"ative", ""}, {"alize", "al"}, {"iciti", "ic"}, {"ical", "ic"}, {"ful", ""}, {"ness", ""},
	}
	residual = []rewrite{
		{"al", ""}, {"ance", ""}, {"ence", ""}, {"er", ""}, {"ic", ""}, {"able", ""}, {"ible", ""},
		{"ant", ""}, {"ement", ""}, {"ment", ""}, {"ent", ""}, {"ou", ""}, {"ism", ""}, {"ate", ""},
		{"iti", ""}, {"ous", ""}, {"ive", ""}, {"ize", ""},
	}
)

// Stem returns the stem of a lower-case word. Any character but a, e, i, o, u and y counts as a
// consonant.
func Stem(word string) string {
	if stem, ok := irregular[word]; ok {
		return stem
	}
	if utf8.RuneCountInString(word) <= 2 {
		return word
	}
	w := dropTense(dropPlural(word))
	if stem, ok := strings.CutSuffix(w, "y"); ok {
		if s := shapeOf(stem); s.length > 1 && s.tail&1 == 1 {
			w = stem + "i"
		}
	}
	w = replace(shorten(w), derived, 0)
	if strings.HasSuffix(w, "sion") || strings.HasSuffix(w, "tion") {
		w = replace(w, []rewrite{{"ion", ""}}, 1)
	} else {
		w = replace(w, residual, 1)
	}
	if stem, ok := strings.CutSuffix(w, "e"); ok {
		if m := shapeOf(stem).measure; m > 1 || m == 1 && !endsShort(stem) {
			w = stem
		}
	}
	if strings.HasSuffix(w, "ll") && shapeOf(w).measure > 1 {
		w = w[:len(w)-1]
	}
	return w
}

func dropPlural(w string) string {
	switch {
	case strings.HasSuffix(w, "ies") && utf8.RuneCountInString(w) > 4, strings.HasSuffix(w, "sses"):
		return w[:len(w)-2]
	case w == "ies":
		return "i"
	case strings.HasSuffix(w, "ss"):
		return w
	}
	return strings.TrimSuffix(w, "s")
}

func dropTense(w string) string {
	switch {
	case strings.HasSuffix(w, "ied") && utf8.RuneCountInString(w) == 4:
		return w[:len(w)-1]
	case strings.HasSuffix(w, "ied"):
		return w[:len(w)-2]
	case strings.HasSuffix(w, "eed"):
		return replace(w, []rewrite{{"eed", "ee"}}, 0)
	}
	stem, ok := strings.CutSuffix(w, "ed")
	if !ok {
		stem, ok = strings.CutSuffix(w, "ing")
	}
	if !ok {
		return w
	}
	s := shapeOf(stem)
	last, size := utf8.DecodeLastRuneInString(stem)
	switch shorter := stem[:len(stem)-size]; {
	case !s.voiced:
		return w
	case strings.HasSuffix(stem, "at"), strings.HasSuffix(stem, "bl"), strings.HasSuffix(stem, "iz"):
		return stem + "e"
	case s.tail&1 == 1 && strings.HasSuffix(shorter, stem[len(shorter):]):
		if strings.ContainsRune("lsz", last) {
			return stem
		}
		return shorter
	case s.measure == 1 && endsShort(stem):
		return stem + "e"
	}
	return stem
}

// shorten maps a double suffix to a single one.
func shorten(w string) string {
	if stem, ok := strings.CutSuffix(w, "alli"); ok && shapeOf(stem).measure > 0 {
		w = stem + "al"
	}
	if strings.HasSuffix(w, "logi") {
		return replace(w, []rewrite{{"ogi", "og"}}, 0)
	}
	return replace(w, compound, 0)
}

// replace applies the first rewrite that fits, if the measure of what stays is above the floor.
func replace(w string, table []rewrite, floor int) string {
	for _, r := range table {
		if stem, ok := strings.CutSuffix(w, r.from); ok {
			if shapeOf(stem).measure > floor {
				return stem + r.to
			}
			break
		}
	}
	return w
}

// shape is a word seen as vowels and consonants.
type shape struct {
	length  int
	measure int  // how often a consonant follows a vowel
	voiced  bool // it has a vowel
	tail    uint // a bit for each of the last letters, set for a consonant; the last is lowest
}

func shapeOf(w string) shape {
	var s shape
	for _, r := range w {
		afterVowel := s.length > 0 && s.tail&1 == 0
		vowel := strings.ContainsRune("aeiou", r) || r == 'y' && s.tail&1 == 1
		s.length++
		s.tail <<= 1
		if vowel {
			s.voiced = true
			continue
		}
		s.tail |= 1
		if afterVowel {
			s.measure++
		}
	}
	return s
}

// endsShort reports whether the word ends in a short syllable, as "hop" and "us" do.
func endsShort(w string) bool {
	s := shapeOf(w)
	if s.length == 2 {
		return s.tail == 0b01
	}
	return s.tail&0b111 == 0b101 && !strings.ContainsAny(w[len(w)-1:], "wxy")
}
