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
)

// Text is a text cut into words.
type Text []word

type word struct {
	// plain is the word in lower case, and key the form that all its spellings share.
	plain, key string
	// clause counts the punctuation before the word.
	clause int
	// tied says that a hyphen joins the word to the one before.
	tied bool
}

// shortestWord tells a word beside a number, as in "4-star", from a part of a code, as in "K-552".
const shortestWord = 4

var (
	clockTime = regexp.MustCompile(`^(\d\d?)(?:[:.](\d\d))?(am|pm)?$`)
	spellings = strings.NewReplacer("a.m.", "am", "p.m.", "pm", "cannot", "can not")
)

// Read cuts a text into words. A code such as K-552, a time, a decimal and an e-mail address are
// one word each.
func Read(text string) Text {
	r := reader{words: make(Text, 0, len(text)/5+1)}
	if text = fold(text); strings.Contains(text, ".m.") || strings.Contains(text, "cannot") {
		text = spellings.Replace(text)
	}
	for field := range strings.FieldsSeq(text) {
		if strings.ContainsFunc(field, func(c rune) bool { return c < 'a' || c > 'z' }) {
			r.field([]rune(field), strings.Index(field, "@") > 0)
		} else {
			r.add(field, false)
		}
	}
	return r.words
}

// fold drops letter case, the accents of Latin letters and invisible characters.
func fold(text string) string {
	text = strings.ReplaceAll(text, "\n", " ; ")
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

// field reads what stands between two spaces.
func (r *reader) field(rs []rune, address bool) {
	for i := 0; i < len(rs); {
		end := i + 1
		switch c := rs[i]; {
		case standsAlone(c):
			r.words = append(r.words, word{plain: string(c), key: string(c), clause: r.clause})
		case inWord(c):
			for end < len(rs) && continues(rs, end, address) {
				end++
			}
			r.compound(string(rs[i:end]))
		case strings.ContainsRune(".,;:!?()—。、", c), c == '-' && len(rs) == 1:
			r.clause++
		}
		i = end
	}
}

// standsAlone is true of symbols, and of the letters of scripts that are written without spaces.
func standsAlone(c rune) bool {
	return c >= utf8.RuneSelf && unicode.In(c, unicode.So, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
}

func inWord(c rune) bool {
	return (unicode.IsLetter(c) || unicode.IsDigit(c) || unicode.IsMark(c)) && !standsAlone(c)
}

// continues reports whether the word that reaches up to rs[i] takes it in.
func continues(rs []rune, i int, address bool) bool {
	c, before := rs[i], rs[i-1]
	followed := i+1 < len(rs) && inWord(rs[i+1])
	switch {
	case inWord(c):
		return true
	case !followed:
		return (c == '+' || c == '#') && !unicode.IsDigit(before) // C++, C#
	case c == '-' || c == '_' || c == '\'', address && strings.ContainsRune("@.+", c):
		return true
	case !unicode.IsDigit(before) || !unicode.IsDigit(rs[i+1]):
		return false
	case c == ',':
		digits := 0
		for i+1+digits < len(rs) && unicode.IsDigit(rs[i+1+digits]) {
			digits++
		}
		return digits == 3
	}
	return c == '.' || c == ':' || c == '/'
}

// compound reads a word with its hyphens and apostrophes.
func (r *reader) compound(text string) {
	if strings.Contains(text, "@") {
		r.words = append(r.words, word{plain: text, key: text, clause: r.clause})
		return
	}
	if verb, ok := strings.CutSuffix(text, "n't"); ok {
		r.add(verb, false)
		r.add("not", false)
		return
	}
	if at := strings.LastIndexByte(text, '\''); at > 0 && cues["clitic"][text[at+1:]] {
		text = text[:at]
	}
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
	return a == "non" || (hasDigit(a) || hasDigit(b)) && !apart(a) && !apart(b)
}

// join writes two parts as one word. Digits keep their hyphen, since 3-5 is not 35.
func join(a, b string) string {
	if a != "" && b != "" && isDigit(a[len(a)-1]) && isDigit(b[0]) {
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

func hasDigit(text string) bool {
	for i := range len(text) {
		if isDigit(text[i]) {
			return true
		}
	}
	return false
}
