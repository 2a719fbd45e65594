package timeline

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/internal/english/number"
)

// token is a run of letters, a run of digits, or one other character.
type token struct {
	word       string // lower case
	start, end int
	capital    bool
	digits     bool
}

// scanner reads dates and durations from the tokens of one text. Each of its rules takes the
// index of a token and returns the index after what it read.
type scanner struct {
	tokens []token
	anchor time.Time // a civil date, or zero
}

func newScanner(text string, anchor time.Time) *scanner {
	s := &scanner{tokens: make([]token, 0, len(text)/4)}
	if !anchor.IsZero() {
		s.anchor = civil(anchor)
	}
	for i := 0; i < len(text); {
		r, _ := utf8.DecodeRuneInString(text[i:])
		end := english.RunEnd(text, i)
		if r != '\n' && unicode.IsSpace(r) {
			i = end
			continue
		}
		word := strings.ToLower(text[i:end])
		switch r {
		case '’':
			word = "'"
		case '–', '—':
			word = "-"
		}
		s.tokens = append(s.tokens, token{word, i, end, unicode.IsUpper(r), english.StartsWithDigit(word)})
		i = end
	}
	return s
}

func (s *scanner) at(i int) token {
	if i < 0 || i >= len(s.tokens) {
		return token{start: -1, end: -2}
	}
	return s.tokens[i]
}

// is reports whether token i is one of the words.
func (s *scanner) is(i int, words ...string) bool {
	return slices.Contains(words, s.at(i).word)
}

// skip steps over token i if it is one of the words.
func (s *scanner) skip(i int, words ...string) int {
	if s.is(i, words...) {
		return i + 1
	}
	return i
}

// phrase reports whether the tokens from i are these words in order.
func (s *scanner) phrase(i int, words ...string) bool {
	for j, w := range words {
		if s.at(i+j).word != w {
			return false
		}
	}
	return true
}

// joined reports whether token i touches the one before it.
func (s *scanner) joined(i int) bool { return s.at(i-1).end == s.at(i).start }

// links reports whether token i is one of the marks, and touches both its neighbours.
func (s *scanner) links(i int, marks ...string) bool {
	return s.is(i, marks...) && s.joined(i) && s.joined(i+1)
}

// integer reads digits, of which there must be from least to most.
func (s *scanner) integer(i, least, most int) (int, bool) {
	t := s.at(i)
	if !t.digits || len(t.word) < least || len(t.word) > most {
		return 0, false
	}
	n, err := strconv.Atoi(t.word)
	return n, err == nil
}

// amount is a count as people say it.
type amount struct {
	n     float64
	vague bool
}

// count reads "3", "2.5", "twenty-one", "a", "a couple of", "a few" or "half a".
func (s *scanner) count(i int) (amount, int, bool) {
	if n, ok := s.integer(i, 1, 4); ok {
		if _, ok := s.integer(i+2, 1, 2); ok && s.links(i+1, ".") {
			f, err := strconv.ParseFloat(s.at(i).word+"."+s.at(i+2).word, 64)
			return amount{n: f}, i + 3, err == nil
		}
		return s.andAHalf(n, i+1)
	}
	j := s.skip(i, "a", "an")
	switch {
	case s.is(j, "couple"):
		return amount{2, true}, s.skip(j+1, "of"), true
	case s.is(j, "few", "several", "some"):
		return amount{3, true}, j + 1, true
	case s.is(j, "half") && s.is(j+1, "a", "an"):
		return amount{n: 0.5}, j + 2, true
	case j > i:
		return amount{n: 1}, j, true
	}
	if n, next, ok := s.spelled(i, cardinals); ok {
		return s.andAHalf(n, next)
	}
	return amount{}, i, false
}

func (s *scanner) andAHalf(n, i int) (amount, int, bool) {
	if s.phrase(i, "and", "a", "half") {
		return amount{n: float64(n) + 0.5}, i + 3, true
	}
	return amount{n: float64(n)}, i, true
}

// spelled reads a number under 100 whose last word is in the table.
func (s *scanner) spelled(i int, table map[string]int) (int, int, bool) {
	if tens := cardinals[s.at(i).word]; tens >= 20 {
		j := s.skip(i+1, "-")
		if n := table[s.at(j).word]; n >= 1 && n <= 9 {
			return tens + n, j + 1, true
		}
	}
	n, ok := table[s.at(i).word]
	return n, i + 1, ok
}

// numbered gives each word its position, counting from first. A slash separates synonyms.
func numbered(first int, words string) map[string]int {
	m := map[string]int{}
	for i, group := range strings.Fields(words) {
		for word := range strings.SplitSeq(group, "/") {
			m[word] = first + i
		}
	}
	return m
}

var (
	cardinals, ordinals = number.Words(false), number.Words(true)

	monthWords   = numbered(1, "january/jan february/feb march/mar april/apr may june/jun july/jul august/aug september/sep/sept october/oct november/nov december/dec")
	weekdayWords = numbered(0, "sunday/sun monday/mon tuesday/tue/tues wednesday/wed/weds thursday/thu/thur/thurs friday/fri saturday/sat")
	seasonWords  = map[string]time.Month{"spring": time.March, "summer": time.June, "autumn": time.September, "fall": time.September, "winter": time.December}
	periodWords  = map[string]Precision{"day": Day, "night": Day, "week": Week, "wk": Week, "weekend": Weekend, "month": Month, "year": Year, "yr": Year, "decade": Decade}
)

// singular returns token i without a plural s.
func (s *scanner) singular(i int) string { return strings.TrimSuffix(s.at(i).word, "s") }
