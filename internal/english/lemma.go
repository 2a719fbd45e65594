package english

import (
	"hash/maphash"
	"strings"
	"sync/atomic"

	"github.com/memeval/memeval/internal/english/porter"
	"github.com/memeval/memeval/internal/script"
)

var irregular = wordFile("irregular.txt")

var verbBase, pastForms, nounBase = readIrregular()

func readIrregular() (verbs map[string]string, past map[string]bool, nouns map[string]string) {
	verbs, past, nouns = map[string]string{}, map[string]bool{}, map[string]string{}
	for _, forms := range irregular.Lines("") {
		for i, form := range forms {
			verbs[form] = forms[0]
			isPast := i == 1 || i == 2 && form != forms[0]
			past[form] = past[form] || form == "were" || isPast
		}
	}
	for _, forms := range irregular.Lines("nouns") {
		nouns[forms[1]] = forms[0]
	}
	return verbs, past, nouns
}

var plainWord = func() map[string]string {
	plain := map[string]string{}
	for _, words := range irregular.Lines("synonyms") {
		for _, word := range words[1:] {
			plain[word] = words[0]
		}
	}
	return plain
}()

func knownVerb(base string) bool { return grammar["verb"][base] || verbBase[base] == base }

// lemma returns the dictionary form of a lower-case word with a Penn tag.
func lemma(word, tag string) string {
	switch {
	case strings.HasPrefix(tag, "VB"):
		return verbLemma(word)
	case tag == "NNS":
		return singular(word)
	}
	return word
}

func singular(word string) string {
	if base, ok := nounBase[word]; ok {
		return base
	}
	switch {
	case len(word) > 4 && strings.HasSuffix(word, "ies"):
		return word[:len(word)-3] + "y"
	case hasSuffix(word, "sses", "shes", "ches", "xes", "zzes", "atoes"):
		return word[:len(word)-2]
	case len(word) < 3 || hasSuffix(word, "ss", "us", "is"):
		return word
	}
	return strings.TrimSuffix(word, "s")
}

func verbLemma(word string) string {
	if base, ok := verbBase[word]; ok {
		return base
	}
	stem, ok := strings.CutSuffix(word, "ing")
	if !ok {
		stem, ok = strings.CutSuffix(word, "ed")
	}
	n := len(stem)
	switch {
	case knownVerb(word):
		return word
	case !ok || n < 2:
		return singular(word)
	case knownVerb(stem + "e"):
		return stem + "e"
	case knownVerb(stem):
		return stem
	case strings.HasSuffix(word, "ied"):
		return stem[:n-1] + "y"
	case stem[n-1] == stem[n-2] && (knownVerb(stem[:n-1]) || !hasSuffix(stem, "ll", "ss", "ff", "zz", "ee")):
		return stem[:n-1]
	case hasSuffix(stem, "v", "c", "u", "iz", "is", "bl", "pl", "tl", "dl", "gl", "dg", "rg", "ur", "ir"), n > 4 && hasSuffix(stem, "at") && !hasSuffix(stem, "eat", "oat"):
		return stem + "e"
	}
	return stem
}

func hasSuffix(word string, suffixes ...string) bool {
	for _, s := range suffixes {
		if strings.HasSuffix(word, s) {
			return true
		}
	}
	return false
}

// Stem returns the form under which a lower-case word is matched: "ran", "runs" and "running"
// share one, as do "favourite" and "favorite", and "dad" and "father".
func Stem(word string) string {
	slot := &stemmed[maphash.String(stemSeed, word)%uint64(len(stemmed))]
	known := slot.Load()
	if known == nil || known.word != word {
		// A copy keeps the word's whole text from being held.
		known = &stemming{word: strings.Clone(word)}
		known.stem = stemAfresh(known.word)
		if len(word) <= longestKept {
			slot.Store(known)
		}
	}
	return known.stem
}

type stemming struct{ word, stem string }

const longestKept = 40

// stemmed holds the latest word of each hash. Every core stems all the time, so it takes no lock.
var (
	stemmed  [1 << 15]atomic.Pointer[stemming]
	stemSeed = maphash.MakeSeed()
)

func stemAfresh(word string) string {
	if stem, ok := script.Stem(word); ok {
		return stem
	}
	if base, ok := verbBase[word]; ok {
		word = base
	} else if base, ok := nounBase[word]; ok {
		word = base
	} else if base, ok := plainWord[word]; ok {
		word = base
	}
	if len(word) > 5 {
		word = spellings.Replace(word)
	}
	return porter.Stem(word)
}

var spellings = strings.NewReplacer("avour", "avor", "olour", "olor", "hbour", "hbor", "viour", "vior", "ergic", "ergy", "nis", "niz", "lis", "liz")

// Terms returns the stems of a text's content words, in order and with repeats. It does not tag,
// and so is much cheaper than Analyse.
func Terms(text string) []string { return TermsOf(Tokenise(text)) }

// TermsOf is Terms for tokens. A hyphenated word gives its parts, and a run of Chinese or
// Japanese its pieces.
func TermsOf(tokens []Token) []string {
	terms := make([]string, 0, len(tokens)/2)
	for _, t := range tokens {
		if !t.IsWord() || IsStop(t.Word) {
			continue
		}
		for part := range strings.SplitSeq(t.Word, "-") {
			if pieces := script.Pieces(part); pieces != nil {
				terms = append(terms, pieces...)
			} else if part != "" && !IsStop(part) && !IsStop(verbBase[part]) {
				terms = append(terms, Stem(part))
			}
		}
	}
	return terms
}
