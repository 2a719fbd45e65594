package english

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Token is a word or a mark. A contraction is two tokens.
type Token struct {
	// Text is the bytes [Start, End) of the analysed text.
	Text       string
	Start, End int
	// Word is in lower case with contractions spelled out: "won't" is "will" and "not".
	Word string
	// Lemma is the dictionary form, and Tag the Penn Treebank part of speech.
	Lemma, Tag string
}

// Is reports whether the token's Word is one of the words.
func (t Token) Is(words ...string) bool { return slices.Contains(words, t.Word) }

// IsWord reports whether the token starts with a letter or a digit.
func (t Token) IsWord() bool {
	r, _ := utf8.DecodeRuneInString(t.Word)
	return isWordRune(r)
}

// IsNoun reports whether the token is a common or proper noun.
func (t Token) IsNoun() bool { return strings.HasPrefix(t.Tag, "NN") }

// IsName reports whether the token is a proper noun other than a day or a month.
func (t Token) IsName() bool {
	return strings.HasPrefix(t.Tag, "NNP") && !grammar["time"][t.Word] && !isWeekdays(t.Word)
}

func isWeekdays(word string) bool {
	return strings.HasSuffix(word, "days") && grammar["time"][word[:len(word)-1]]
}

// IsVerb reports whether the token is a verb other than a modal.
func (t Token) IsVerb() bool { return strings.HasPrefix(t.Tag, "VB") }

// IsAdjective reports whether the token is an adjective.
func (t Token) IsAdjective() bool { return strings.HasPrefix(t.Tag, "JJ") }

// IsAdverb reports whether the token is an adverb, "not" included.
func (t Token) IsAdverb() bool { return strings.HasPrefix(t.Tag, "RB") }

// IsPreposition reports whether the token is a preposition or a subordinating word.
func (t Token) IsPreposition() bool { return t.Tag == "IN" || t.Tag == "TO" }

func (t Token) capitalised() bool {
	r, _ := utf8.DecodeRuneInString(t.Text)
	return unicode.IsUpper(r)
}

func isWordRune(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.Is(unicode.Mn, r)
}

// tokenise cuts text into tokens whose offsets start at base.
func tokenise(text string, base int) []Token {
	tokens := make([]Token, 0, len(text)/4+1)
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRuneInString(text[i:])
		end := i + size
		switch {
		case unicode.IsSpace(r):
		case isWordRune(r):
			end = wordEnd(text, i)
			tokens = appendWord(tokens, text[i:end], base+i)
		default:
			for end < len(text) && strings.ContainsRune(".-!?*", r) && rune(text[end]) == r {
				end++
			}
			word := string(r)
			if plain, ok := marks[r]; ok {
				word = plain
			}
			tokens = append(tokens, Token{Text: text[i:end], Word: word, Start: base + i, End: base + end})
		}
		i = end
	}
	return tokens
}

var marks = map[rune]string{'’': "'", '‘': "'", '“': `"`, '”': `"`, '–': "-", '—': "-", '…': "."}

// wordEnd keeps together "dairy-free", "don't", "3.5", "10:30", "1,200" and "a@b.org".
func wordEnd(text string, i int) int {
	var previous rune
	for i < len(text) {
		r, size := utf8.DecodeRuneInString(text[i:])
		if !isWordRune(r) {
			next, _ := utf8.DecodeRuneInString(text[i+size:])
			digits := unicode.IsDigit(previous) && unicode.IsDigit(next)
			inside := strings.ContainsRune("-'’@_&", r) || r == '.' && !unicode.IsUpper(next) || digits && strings.ContainsRune(",:/", r)
			if !inside || !isWordRune(next) {
				break
			}
		}
		previous, i = r, i+size
	}
	return i
}

// runTogether gives the two words of a contraction that has no apostrophe, and where it parts.
var runTogether = map[string]struct {
	first, second string
	at            int
}{
	"gonna": {"going", "to", 3}, "wanna": {"want", "to", 3}, "gotta": {"have", "to", 3}, "cannot": {"can", "not", 3},
	"im": {"i", "am", 1}, "ive": {"i", "have", 1}, "dont": {"do", "not", 2}, "doesnt": {"does", "not", 4},
	"didnt": {"did", "not", 3}, "cant": {"can", "not", 2}, "wont": {"will", "not", 2}, "isnt": {"is", "not", 2},
	"havent": {"have", "not", 4}, "wasnt": {"was", "not", 3}, "thats": {"that", "is", 4}, "youre": {"you", "are", 3},
}

var (
	clitics    = map[string]string{"m": "am", "re": "are", "ve": "have", "ll": "will", "d": "would", "s": "'s", "t": "not"}
	beforeNot  = map[string]string{"ca": "can", "wo": "will", "sha": "shall", "ai": "is"}
	apostrophe = strings.NewReplacer("’", "'")
)

func appendWord(tokens []Token, text string, start int) []Token {
	two := func(at int, first, second string) []Token {
		return append(tokens,
			Token{Text: text[:at], Word: first, Start: start, End: start + at},
			Token{Text: text[at:], Word: second, Start: start + at, End: start + len(text)})
	}
	word := strings.ToLower(text)
	if c, ok := runTogether[word]; ok && len(word) == len(text) {
		return two(c.at, c.first, c.second)
	}
	if at := strings.LastIndexAny(text, "'’"); at > 0 {
		word = apostrophe.Replace(word)
		cut := strings.LastIndexByte(word, '\'')
		first, second := word[:cut], clitics[word[cut+1:]]
		if second == "not" && at > 1 && strings.HasSuffix(first, "n") {
			if first = first[:len(first)-1]; beforeNot[first] != "" {
				first = beforeNot[first]
			}
			return two(at-1, first, second)
		}
		if second != "" && second != "not" {
			return two(at, first, second)
		}
	}
	return append(tokens, Token{Text: text, Word: word, Start: start, End: start + len(text)})
}

// Tokenise cuts a text into tokens without tags or lemmas, which is much cheaper than Analyse.
func Tokenise(text string) []Token { return tokenise(text, 0) }
