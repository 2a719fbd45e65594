// Package phrase owns the exact matching of markers in text: on word boundaries, whatever the
// letter case, inflection or spacing, and with an eye for a denial around the match.
package phrase

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/internal/english/number"
	"github.com/memeval/memeval/internal/script"
)

// Text is a text cut into words.
type Text []word

type word struct {
	// plain is the word in lower case, and key the form that all its spellings share.
	plain, key string
	// clause counts the punctuation before the word.
	clause int
	// tied says that a hyphen joins the word to the one before, and negates that it denies what follows.
	tied, negates bool
}

// shortestWord tells a word beside a number, as in "4-star", from a part of a code, as in "K-552".
const shortestWord = 4

var (
	clockTime = regexp.MustCompile(`^(\d\d?)(?:[:.](\d\d))?(am|pm)?$`)
	address   = regexp.MustCompile(`[\pL\pN][\pL\pN.+_'-]*@[\pL\pN]+([._-][\pL\pN]+)*`)
	halves    = strings.NewReplacer("a.m.", "am", "p.m.", "pm")
)

// Read cuts a text into words. A code such as K-552, a time, a decimal and an e-mail address are
// one word each.
func Read(text string) Text {
	text = halves.Replace(fold(text))
	r, done := reader{words: make(Text, 0, len(text)/5+1)}, 0
	if strings.Contains(text, "@") {
		for _, at := range address.FindAllStringIndex(text, -1) {
			r.read(text[done:at[0]])
			r.addExact(text[at[0]:at[1]])
			done = at[1]
		}
	}
	r.read(text[done:])
	return r.words
}

// fold drops letter case, the accents of Latin letters and invisible characters.
func fold(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return strings.ToLower(text)
	}
	latin := false
	return norm.NFC.String(strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Cf, r), latin && unicode.Is(unicode.Mn, r):
			return -1
		case r == '’' || r == 'ʼ':
			r = '\''
		case r >= '‐' && r <= '–' || r == '−':
			r = '-'
		}
		latin = unicode.Is(unicode.Latin, r)
		return r
	}, norm.NFKD.String(cases.Fold().String(text))))
}

type reader struct {
	words  Text
	clause int
}

// read adds the words of a text, and joins again the parts that make one code or figure.
func (r *reader) read(text string) {
	words, done := english.ReadWords(text), 0
	for i := 0; i < len(words); i++ {
		w := words[i]
		if w.Start >= done {
			r.marks(text[done:w.Start])
		} else if w.Lower != "not" { // "We'll ship" holds "we ship".
			continue
		}
		compound := w.Lower
		for ; i+1 < len(words) && continues(text, words[i], words[i+1]); i++ {
			compound += text[words[i].End:words[i+1].Start] + words[i+1].Lower
		}
		done = words[i].End
		if rest := strings.TrimLeft(text[done:], "+#"); !isDigit(text[done-1]) && !startsWord(rest) { // C++, C#
			compound += text[done : len(text)-len(rest)]
		}
		if startsWord(compound) {
			r.compound(compound)
			r.words[len(r.words)-1].negates = words.Negates(i)
		}
	}
	r.marks(text[done:])
}

// marks reads what stands between two words. A symbol, such as an emoji, counts as a word.
func (r *reader) marks(between string) {
	if strings.ContainsAny(between, ".,;:!?()—。、\n") || strings.Contains(between, " - ") {
		r.clause++
	}
	for _, c := range between {
		if c >= utf8.RuneSelf && unicode.Is(unicode.So, c) {
			r.addExact(string(c))
		}
	}
}

func (r *reader) addExact(text string) {
	r.words = append(r.words, word{plain: text, key: text, clause: r.clause})
}

func startsWord(text string) bool { return english.Token{Word: text}.IsWord() }

// continues reports whether b carries on the compound that ends with a.
func continues(text string, a, b english.Word) bool {
	apart := func(w english.Word) bool {
		return !startsWord(w.Lower) || strings.ContainsFunc(w.Lower, script.Unspaced)
	}
	distant := b.Start < a.End || b.Start > a.End+1
	if distant || apart(a) || apart(b) {
		return false
	}
	switch text[a.End:b.Start] {
	case "", "-", "_":
		return true
	case ".", ":", "/":
		return isDigit(text[a.End-1]) && isDigit(text[b.Start])
	}
	return false
}

// compound reads a word with its hyphens.
func (r *reader) compound(text string) {
	held, last, tied := "", "", false
	for part := range strings.FieldsFuncSeq(text, func(c rune) bool { return c == '-' || c == '_' }) {
		if held != "" && !oneCode(last, part) {
			r.add(held, tied)
			held, tied = "", true
		}
		held, last = join(held, part), part
	}
	r.add(held, tied)
}

// oneCode reports whether a hyphen between two parts stands inside a word.
func oneCode(a, b string) bool {
	apart := func(part string) bool {
		if !hasDigit(part) {
			return utf8.RuneCountInString(part) >= shortestWord
		}
		return strings.Contains(part, ":") || strings.HasSuffix(part, "am") || strings.HasSuffix(part, "pm")
	}
	code := hasDigit(a+b) && !apart(a) && !apart(b)
	return a == "non" || code
}

// join writes two parts as one word. Digits keep their hyphen, since 3-5 is not 35.
func join(a, b string) string {
	if a != "" && isDigit(a[len(a)-1]) && english.StartsWithDigit(b) {
		return a + "-" + b
	}
	return a + b
}

func (r *reader) add(plain string, tied bool) {
	if plain == "" {
		return
	}
	if n := len(r.words); n > 0 && (plain == "am" || plain == "pm") {
		if last := &r.words[n-1]; last.clause == r.clause {
			for _, hour := range []string{last.plain, last.key} {
				if key, ok := clock(hour + plain); ok {
					last.plain, last.key = last.plain+plain, key
					return
				}
			}
		}
	}
	r.words = append(r.words, word{plain: plain, key: keyOf(plain), clause: r.clause, tied: tied})
}

func keyOf(plain string) string {
	switch {
	case cues["number"][plain]:
		n, _ := number.Parse(plain)
		return strconv.Itoa(int(n.Value))
	case !hasDigit(plain):
		return stem(plain)
	}
	if key, ok := clock(plain); ok {
		return key
	}
	return strings.TrimSuffix(strings.ReplaceAll(plain, ",", ""), ".00")
}

// stems spares the stemmer the few thousand words that make up most text.
var stems, _ = lru.New[string, string](1 << 14)

func stem(plain string) string {
	key, ok := stems.Peek(plain)
	if !ok {
		plain = strings.Clone(plain) // or the cache would keep the whole text alive
		key = english.Stem(plain)
		stems.Add(plain, key)
	}
	return key
}

// clock writes a time of day as "6:15pm", or as "6:15" when the half of the day is not known.
func clock(text string) (string, bool) {
	if !strings.Contains(text, ":") && !strings.HasSuffix(text, "m") {
		return "", false
	}
	m := clockTime.FindStringSubmatch(text)
	if m == nil {
		return "", false
	}
	hour, _ := strconv.Atoi(m[1])
	minute, _ := strconv.Atoi(m[2])
	half := m[3]
	switch {
	case hour > 23 || minute > 59:
		return "", false
	case hour > 12:
		half = "pm"
	case half == "" && m[1][0] == '0':
		half = "am"
	}
	return fmt.Sprintf("%d:%02d%s", (hour+11)%12+1, minute, half), true
}

// Minutes reads a text that is one time of day as minutes after midnight.
func Minutes(text string) (int, bool) {
	t := Read(text)
	if len(t) != 1 || !strings.Contains(t[0].key, ":") {
		return 0, false
	}
	m := clockTime.FindStringSubmatch(t[0].key)
	if m == nil {
		return 0, false
	}
	hour, _ := strconv.Atoi(m[1])
	minute, _ := strconv.Atoi(m[2])
	switch m[3] {
	case "am":
		hour %= 12
	case "pm":
		hour = hour%12 + 12
	}
	return hour*60 + minute, true
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }
