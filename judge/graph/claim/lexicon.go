package claim

import (
	_ "embed"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/memeval/memeval/internal/english"
)

//go:embed lexicon.yaml
var lexiconFile []byte

// lists holds the lines of each list of the lexicon, cut into words.
var lists = func() map[string][][]string {
	var raw map[string][]string
	if err := yaml.Unmarshal(lexiconFile, &raw); err != nil {
		panic(err) // The file is embedded.
	}
	cut := map[string][][]string{}
	for name, lines := range raw {
		for _, line := range lines {
			cut[name] = append(cut[name], strings.Fields(line))
		}
	}
	return cut
}()

var sameAs = func() map[string]string {
	m := map[string]string{}
	for _, line := range lists["same"] {
		for _, word := range line {
			m[english.Stem(word)] = english.Stem(line[0])
		}
	}
	return m
}()

// Key returns the form under which a lower-case word and its synonyms are matched.
func Key(word string) string {
	stem := english.Stem(word)
	if same, ok := sameAs[stem]; ok {
		return same
	}
	return stem
}

type set map[string]bool

func keysOf(words []string) set {
	s := set{}
	for _, word := range words {
		kind, isKind := strings.CutPrefix(word, "@")
		if !isKind {
			s[Key(word)] = true
			continue
		}
		for stem := range english.Members(kind) {
			s[stem] = true
		}
	}
	return s
}

var (
	exclusiveVerbs = keysOf(lists["exclusive"][0])
	onceVerbs      = keysOf(lists["once"][0])
	additiveVerbs  = keysOf(lists["additive"][0])
	framingVerbs   = keysOf(lists["framing"][0])
	attitudes      = keysOf(lists["attitudes"][0])
	lightVerbs     = keysOf(lists["light"][0])
	properties     = keysOf(lists["properties"][0])
	notNegated     = keysOf(lists["not_negated"][0])
	aims           = keysOf(lists["aims"][0])
	filler         = lists["filler"][0]
	pastime        = lists["pastime"][0]
	partial        = lists["partial"][0]
)

var opposites = func() map[string][]string {
	m := map[string][]string{}
	for _, line := range lists["opposite"] {
		at := slices.Index(line, "/")
		for _, a := range line[:at] {
			for _, b := range line[at+1:] {
				m[Key(a)], m[Key(b)] = append(m[Key(a)], Key(b)), append(m[Key(b)], Key(a))
			}
		}
	}
	return m
}()

// Opposites returns the keys that the lexicon lists as opposite to a key.
func Opposites(key string) []string { return opposites[key] }

// Opposed reports whether two keys are opposites, by the lexicon or by a prefix or suffix.
func Opposed(a, b string) bool {
	if len(a) < len(b) {
		a, b = b, a
	}
	if slices.Contains(opposites[a], b) {
		return true
	}
	prefix, ends := strings.CutSuffix(a, b)
	return ends && len(b) > 3 && slices.Contains(lists["negating_prefixes"][0], prefix) && !notNegated[a]
}

// broader maps a key to those that cover it.
var broader = func() map[string][]string {
	m := map[string][]string{}
	for _, line := range lists["covers"] {
		for key := range keysOf(line[1:]) {
			if key != Key(line[0]) {
				m[key] = append(m[key], Key(line[0]))
			}
		}
	}
	return m
}()

// Broader returns the keys that cover a key, as "pet" does "dog".
func Broader(key string) []string { return broader[key] }

// Covers reports whether the specific key is the general one or an instance of it.
func Covers(general, specific string) bool {
	return general == specific || slices.Contains(broader[specific], general)
}

// classOf maps a key to a class whose members exclude each other.
var classOf = func() map[string]string {
	m := map[string]string{}
	for _, kind := range []string{"vehicle", "occupation", "language", "country", "colour", "animal", "dog", "diet"} {
		for stem := range maps.Keys(english.Members(kind)) {
			m[stem] = strings.Replace(kind, "dog", "animal", 1)
		}
	}
	for _, line := range lists["classes"] {
		for key := range keysOf(line[1:]) {
			m[key] = line[0]
		}
	}
	return m
}()

// Aims returns the keys of the nouns for a cause, a purpose or a subject matter.
func Aims() []string { return slices.Sorted(maps.Keys(aims)) }

// Naming returns the keys of the words by which one asks for another member of a class.
func Naming(class string) (keys []string) {
	for _, line := range lists["naming"] {
		if line[0] == class {
			keys = slices.Sorted(maps.Keys(keysOf(line)))
		}
	}
	return keys
}

// Distinguishes reports whether a key tells one case from another, as a day or a number does.
func Distinguishes(key string) bool {
	return slices.Contains([]string{"weekday", "month", "season", "country"}, classOf[key]) || strings.ContainsAny(key, "0123456789")
}

// isTerm reports whether a token carries content. Some small words do: "before" and "more".
func isTerm(t english.Token) bool {
	if !t.IsWord() || slices.Contains(filler, t.Word) {
		return false
	}
	if opposites[Key(t.Word)] != nil || strings.ContainsAny(t.Word, "0123456789") || t.Text == "May" && t.Start > 0 {
		return true
	}
	return !english.IsStop(t.Word) && !t.IsAdverb()
}

func termsOf(tokens []english.Token) []string {
	var terms []string
	for _, t := range tokens {
		if key := Key(t.Word); isTerm(t) && !slices.Contains(terms, key) {
			terms = append(terms, key)
		}
	}
	return terms
}

// Terms returns the keys of a text's content words. It is cheap, since it does not tag.
func Terms(text string) []string {
	terms := english.Terms(text)
	for i, stem := range terms {
		if same, ok := sameAs[stem]; ok {
			terms[i] = same
		}
	}
	slices.Sort(terms)
	return slices.Compact(terms)
}
