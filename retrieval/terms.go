package retrieval

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/blevesearch/bleve/v2/analysis"
	"github.com/blevesearch/bleve/v2/analysis/lang/ar"
	"github.com/blevesearch/bleve/v2/analysis/lang/en"
	"github.com/blevesearch/bleve/v2/analysis/lang/hi"
	"github.com/blevesearch/bleve/v2/analysis/lang/ru"
	"github.com/blevesearch/bleve/v2/registry"
	"golang.org/x/text/unicode/norm"
)

// Terms returns the words of a text as they are indexed: folded, stemmed and without stop words.
// No character is an operator. Scripts that set no spaces between words give pairs of characters.
func Terms(text string) []string {
	var terms []string
	for _, t := range (analyzer{}).Analyze([]byte(text)) {
		terms = append(terms, string(t.Term))
	}
	return terms
}

func distinctTerms(text string) []string {
	terms := Terms(text)
	slices.Sort(terms)
	return slices.Compact(terms)
}

// analyzer hands each stretch of one script to the bleve analyzer that suits it.
type analyzer struct{}

// pairs stands where the name of an analyzer would, for scripts that are cut into pairs.
const pairs = "pairs"

var languages = sync.OnceValue(func() map[string]analysis.Analyzer {
	known, byName := registry.NewCache(), map[string]analysis.Analyzer{}
	for _, name := range []string{en.AnalyzerName, ru.AnalyzerName, ar.AnalyzerName, hi.AnalyzerName} {
		a, err := known.AnalyzerNamed(name)
		if err != nil {
			panic(err) // The imports above register all four.
		}
		byName[name] = a
	}
	return byName
})

func (analyzer) Analyze(input []byte) analysis.TokenStream {
	text := fold(string(input))
	var tokens analysis.TokenStream
	start, current := 0, en.AnalyzerName
	flush := func(end int) {
		if current == pairs {
			tokens = append(tokens, characterPairs(text[start:end])...)
		} else if end > start {
			tokens = append(tokens, languages()[current].Analyze([]byte(text[start:end]))...)
		}
	}
	for i, r := range text {
		if next := languageOf(r, current); next != current {
			flush(i)
			start, current = i, next
		}
	}
	flush(len(text))
	return tokens
}

func languageOf(r rune, current string) string {
	switch {
	case r < utf8.RuneSelf:
		return en.AnalyzerName
	case unspaced(r):
		return pairs
	case unicode.Is(unicode.Cyrillic, r):
		return ru.AnalyzerName
	case unicode.Is(unicode.Arabic, r):
		return ar.AnalyzerName
	case unicode.Is(unicode.Devanagari, r):
		return hi.AnalyzerName
	case unicode.In(r, unicode.Inherited, unicode.Lm):
		return current
	}
	return en.AnalyzerName
}

// unspaced includes Hangul, whose particles are joined to the word before them.
func unspaced(r rune) bool {
	return r >= 0x0E00 && !unicode.IsPunct(r) && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana,
		unicode.Hangul, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar)
}

// characterPairs also gives each character that can be a word on its own.
func characterPairs(text string) analysis.TokenStream {
	var tokens analysis.TokenStream
	runes := []rune(text)
	for i, r := range runes {
		if len(runes) == 1 || unicode.In(r, unicode.Han, unicode.Hangul) {
			tokens = append(tokens, &analysis.Token{Term: []byte(string(r))})
		}
		if i > 0 {
			tokens = append(tokens, &analysis.Token{Term: []byte(string(runes[i-1 : i+1]))})
		}
	}
	return tokens
}

// fold removes what people type inconsistently: accents on Latin and Greek letters, wide forms,
// curly apostrophes and broken bytes.
func fold(text string) string {
	if strings.IndexFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) < 0 {
		return text
	}
	var base rune
	return norm.NFC.String(strings.Map(func(r rune) rune {
		switch {
		case r == '’':
			return '\''
		case r == utf8.RuneError:
			return ' '
		case !unicode.Is(unicode.Mn, r):
			base = r
		case unicode.In(base, unicode.Latin, unicode.Greek):
			return -1
		}
		return r
	}, norm.NFKD.String(text)))
}
