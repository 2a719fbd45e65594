package rules

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/memeval/memeval/internal/script"
)

// pause is the strongest punctuation between a token and the one before it.
type pause uint8

const (
	noPause pause = iota
	hyphen
	slash
	comma
	dash // also a colon, a semicolon or a bracket
	fullStop
	newLine
)

// token is a word, a number or a currency sign.
type token struct {
	word       string // lower case, with contractions spelled out
	start, end int
	pause      pause
	capital    bool
	bracketed  bool
	quoted     bool
	question   bool // a question mark follows
	equals     bool // an equals sign comes before
}

var (
	abbreviations = setOf("mr mrs ms dr st prof vs approx jan feb mar apr jun jul aug sep sept oct nov dec")
	shortened     = map[string]string{"m": "am", "re": "are", "ve": "have", "ll": "will", "d": "would"}
	beforeNot     = map[string]string{"ca": "can", "wo": "will", "sha": "shall", "ai": "is"}
	takesIs       = setOf("it that there he she what here who")
	numberEndings = setOf("st nd rd th k s")
)

// plain drops accents and Markdown's emphasis, and straightens quotes.
func plain(s string) string {
	// The breve of й is no accent. Composing again keeps the voicing of kana.
	return norm.NFC.String(strings.Map(func(r rune) rune {
		switch r {
		case '*', '`', '\\', '\r':
			return -1
		case '’', '‘':
			return '\''
		case '“', '”':
			return '"'
		case '_':
			return ' '
		}
		if r >= 0x300 && r <= 0x36f {
			return -1
		}
		return r
	}, strings.ReplaceAll(norm.NFKD.String(s), "и\u0306", "й")))
}

func tokenise(s string) []token {
	tokens := make([]token, 0, len(s)/5+1)
	next, depth, quoted := token{pause: newLine}, 0, false
	for i := 0; i < len(s); {
		r, size := utf8.DecodeRuneInString(s[i:])
		if end := wordEnd(s, i); end > i {
			next.start, next.end, next.word = i, end, strings.ToLower(s[i:end])
			next.capital, next.bracketed, next.quoted = unicode.IsUpper(r), depth > 0, quoted
			tokens, next, i = appendSpelledOut(tokens, next), token{}, end
			continue
		}
		p := noPause
		switch r {
		case '\n':
			p, depth, quoted = newLine, 0, false
		case '?', '؟':
			if p = fullStop; len(tokens) > 0 {
				tokens[len(tokens)-1].question = true
			}
		case '!', '。':
			p = fullStop
		case '.':
			inName := i+1 < len(s) && s[i+1] >= 'a' && s[i+1] <= 'z'
			if n := len(tokens); n == 0 || !inName && !abbreviated(tokens[n-1], s, i) {
				p = fullStop
			}
		case '(', '[':
			p, depth = dash, depth+1
		case ')', ']':
			p, depth = dash, max(depth-1, 0)
		case ';', ':', '—':
			p = dash
		case '=':
			next.equals = true
		case '-', '–':
			if p = hyphen; i > 0 && s[i-1] == ' ' {
				p = dash
			}
		case ',', '&', '、', '،':
			p = comma
		case '/', '|':
			p = slash
		case '"':
			quoted = !quoted
		}
		next.pause = max(next.pause, p)
		i += size
	}
	return tokens
}

// abbreviated reports whether the full stop at i belongs to the token before it.
func abbreviated(t token, s string, i int) bool {
	initial := len(t.word) == 1 && !isDigit(t.word[0]) && (t.capital && t.word != "i" || i+1 < len(s) && s[i+1] != ' ')
	return t.end == i && (initial || abbreviations[t.word])
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

// wordEnd returns the end of the token that starts at i, or i when none does.
func wordEnd(s string, i int) int {
	r, size := utf8.DecodeRuneInString(s[i:])
	switch {
	case r == '%' || unicode.Is(unicode.Sc, r) || script.Unspaced(r):
		return i + size
	case isDigit(s[i]):
		return numberEnd(s, i)
	case !unicode.IsLetter(r):
		return i
	}
	for i < len(s) {
		r, size = utf8.DecodeRuneInString(s[i:])
		inside := r == '\'' && i+1 < len(s) && unicode.IsLetter(rune(s[i+1]))
		if !inside && !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) || script.Unspaced(r) {
			break
		}
		i += size
	}
	return i
}

func numberEnd(s string, i int) int {
	digitsAt := func(j int) int {
		n := 0
		for j+n < len(s) && isDigit(s[j+n]) {
			n++
		}
		return n
	}
	for i += digitsAt(i); i < len(s); {
		n := digitsAt(i + 1)
		if n == 0 || s[i] != '.' && s[i] != ':' && (s[i] != ',' || n != 3) {
			break
		}
		i += 1 + n
	}
	j := i
	for j < len(s) && s[j]|0x20 >= 'a' && s[j]|0x20 <= 'z' {
		j++
	}
	if numberEndings[strings.ToLower(s[i:j])] {
		return j
	}
	return i
}

func appendSpelledOut(tokens []token, t token) []token {
	head, tail, contracted := strings.Cut(t.word, "'")
	second := ""
	switch {
	case t.word == "cannot":
		t.word, second = "can", "not"
	case t.word == "usa":
		t.word = "us"
	case !contracted:
	case tail == "t" && len(head) > 1:
		t.word, second = head[:len(head)-1], "not"
		if full, ok := beforeNot[t.word]; ok {
			t.word = full
		}
	case tail == "s" && takesIs[head]:
		t.word, second = head, "is"
	case tail == "s" || shortened[tail] != "":
		t.word, second = head, shortened[tail]
	default:
		t.word = head + tail
	}
	tokens = append(tokens, t)
	if second != "" {
		t.word, t.pause, t.capital = second, noPause, false
		tokens = append(tokens, t)
	}
	return tokens
}
