package english

import (
	"cmp"
	"iter"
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
	// clitic marks the second token of a contraction.
	clitic bool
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

// isDeterminer reports whether the token is an article or a possessive pronoun.
func (t Token) isDeterminer() bool { return t.tagged("DT", "PRP$") }

func (t Token) tagged(tags ...string) bool { return slices.Contains(tags, t.Tag) }

// IsPreposition reports whether the token is a preposition or a subordinating word.
func (t Token) IsPreposition() bool { return t.Tag == "IN" || t.Tag == "TO" }

func (t Token) capitalised() bool {
	r, _ := utf8.DecodeRuneInString(t.Text)
	return unicode.IsUpper(r)
}

func isWordRune(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
}

// StartsWithDigit reports whether a text starts with one of 0 to 9.
func StartsWithDigit(text string) bool { return text != "" && isDigit(rune(text[0])) }

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

// RunEnd returns the end of the finest cut that starts at byte i: a run of letters, a run of
// digits, or one other character.
func RunEnd(text string, i int) int {
	switch r, size := utf8.DecodeRuneInString(text[i:]); {
	case unicode.IsLetter(r):
		return len(text) - len(strings.TrimLeftFunc(text[i:], unicode.IsLetter))
	case isDigit(r):
		return len(text) - len(strings.TrimLeftFunc(text[i:], isDigit))
	default:
		return i + size
	}
}

// Tokenise cuts a text into tokens without tags or lemmas, which is much cheaper than Analyse.
func Tokenise(text string) []Token { return tokenise(text, 0) }

func tokenise(text string, base int) []Token {
	return slices.AppendSeq(make([]Token, 0, len(text)/4+1), tokensOf(text, base))
}

// tokensOf yields the tokens of a text, with offsets that start at base.
func tokensOf(text string, base int) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		for i := 0; i < len(text); {
			r, size := utf8.DecodeRuneInString(text[i:])
			end := i + size
			var first, second Token
			switch {
			case unicode.IsSpace(r):
				i = end
				continue
			case isWordRune(r):
				end = wordEnd(text, i)
				first, second = spellOut(text[i:end], base+i)
			default:
				for end < len(text) && strings.ContainsRune(".-!?*", r) && rune(text[end]) == r {
					end++
				}
				first = Token{Text: text[i:end], Word: cmp.Or(marks[r], string(r)), Start: base + i, End: base + end}
			}
			if !yield(first) || second.clitic && !yield(second) {
				return
			}
			i = end
		}
	}
}

var marks = map[rune]string{'’': "'", '‘': "'", '“': `"`, '”': `"`, '–': "-", '—': "-", '…': "."}

// wordEnd keeps together "dairy-free", "don't", "3.5", "10:30", "1,200" and "a@b.org".
func wordEnd(text string, i int) int {
	var previous rune
	for i < len(text) {
		r, size := utf8.DecodeRuneInString(text[i:])
		if !isWordRune(r) {
			next, _ := utf8.DecodeRuneInString(text[i+size:])
			figure := unicode.IsDigit(previous) && unicode.IsDigit(next) && strings.ContainsRune(",:/", r)
			dotted := r == '.' && !unicode.IsUpper(next)
			inside := strings.ContainsRune("-'’@_&", r) || dotted || figure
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

// spellOut returns a word's token, and the second one if it is a contraction.
func spellOut(text string, start int) (Token, Token) {
	two := func(at int, first, second string) (Token, Token) {
		return Token{Text: text[:at], Word: first, Start: start, End: start + at},
			Token{Text: text[at:], Word: second, Start: start + at, End: start + len(text), clitic: true}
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
	return Token{Text: text, Word: word, Start: start, End: start + len(text)}, Token{}
}
