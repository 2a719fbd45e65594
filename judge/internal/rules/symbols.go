package rules

import (
	"regexp"
	"strings"

	"github.com/memeval/memeval/internal/english"
)

// spellings put into words the symbols that carry meaning, which reading by words would lose.
var spellings = []struct {
	// marks are those of which a text needs one for the symbol to be sought.
	marks  string
	symbol *regexp.Regexp
	words  string
}{
	{"<≤", regexp.MustCompile(`(^|[\s(:])(?:<=?|≤) ?(\p{Sc}?-?\d)`), "${1}less than $2"},
	{">≥", regexp.MustCompile(`(^|[\s(:])(?:>=?|≥)(\p{Sc}?-?\d)`), "${1}more than $2"},
	{">≥", regexp.MustCompile(`(\pL) (?:>=?|≥) (\p{Sc}?-?\d)`), "$1 more than $2"},
	{"+", regexp.MustCompile(`(\pL)\+\+`), "$1 plus plus"},
	{"#♯", regexp.MustCompile(`\b([A-GJa-g])[#♯]`), "$1 sharp"},
	{"♭", regexp.MustCompile(`\b([A-G])♭`), "$1 flat"},
	{"+", regexp.MustCompile(`\b(AB|[A-FO])\+($|[^\pL\d])`), "$1 plus$2"},
	{"-−–", regexp.MustCompile(`\b(AB|[A-FO])[-−–]($|[\s.,;:!?)"])`), "$1 minus$2"},
	{"-–", regexp.MustCompile(`(^|[^\d-])(?:from )?(1\d{3}|20\d\d) ?[-–] ?(1\d{3}|20\d\d)($|[^\d-])`), "${1}from $2 to $3$4"},
	{"–", regexp.MustCompile(`\b(?:from )?(1\d|20)(\d\d)–(\d\d)($|[^\d–])`), "from $1$2 to $1$3$4"},
	// A date keeps its meaning when markup that is taken out leaves no space around it.
	{"12", regexp.MustCompile(`([a-z])((?:Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)[a-z]* \d)`), "$1 $2"},
	{"12", regexp.MustCompile(`(, \d{4})([a-z]{2})`), "$1 $2"},
}

func spellSymbols(s string) string {
	for _, spelling := range spellings {
		if strings.ContainsAny(s, spelling.marks) {
			s = spelling.symbol.ReplaceAllString(s, spelling.words)
		}
	}
	return s
}

var signs = map[string]string{"plus": "+", "positive": "+", "minus": "-", "negative": "-", "sharp": "#", "flat": "♭"}

// signedLetterAt reads a language, a grade, a note or a blood group as one term, so that "C" is no part of "C sharp".
func (t *text) signedLetterAt(i int) (term, bool) {
	x := term{key: t.word(i), from: i, to: i + 1, name: true}
	letter := x.key == "ab" || len(x.key) == 1 && strings.Contains("abcdefgjo", x.key)
	for letter && signs[t.word(x.to)] != "" && t.tokens[x.to].Pause <= english.Hyphen {
		x.key, x.to = x.key+signs[t.word(x.to)], x.to+1
	}
	// "A positive attitude" and "a flat" have an article.
	opensPhrase := t.tokens[i].Pause >= english.FullStop && x.to < len(t.tokens) && t.tokens[x.to].Pause == english.NoPause
	article := t.word(i) == "a" && (!t.tokens[i].Capital || opensPhrase || t.word(i+1) == "flat")
	return x, x.to > i+1 && !article
}

// Equal reports whether two texts differ only in letter case, spacing, emphasis and a closing stop.
func Equal(a, b string) bool {
	bare := func(s string) string {
		return strings.Join(strings.Fields(strings.TrimRight(strings.TrimSpace(strings.ReplaceAll(s, "**", "")), ".")), " ")
	}
	return bare(a) != "" && strings.EqualFold(bare(a), bare(b))
}
