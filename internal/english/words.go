package english

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/memeval/memeval/internal/script"
)

// Pause is the strongest punctuation between a word and the one before it.
type Pause uint8

// The pauses, from weakest to strongest.
const (
	NoPause Pause = iota
	Hyphen
	Slash
	Comma
	Dash // also a colon, a semicolon or a bracket
	FullStop
	NewLine
)

// Word is a word, a number, a currency sign or one character of an unspaced script.
type Word struct {
	// Lower is in lower case with contractions spelled out. Both words of a contraction have the
	// bytes [Start, End) of the whole, and a possessive ending is no word.
	Lower                      string
	Start, End                 int
	Pause                      Pause
	Capital, Bracketed, Quoted bool
	// Asked says that a question mark follows, Equals that an equals sign comes before, and Signed a minus sign.
	Asked, Equals, Signed bool
}

// Words is a text for matching: its tokens with compounds taken apart, and marks turned into
// pauses. As a [Text] it is one phrase.
type Words []Word

// Len returns the number of words.
func (w Words) Len() int { return len(w) }

// Word returns word i in lower case, or "" beyond the ends.
func (w Words) Word(i int) string {
	if i < 0 || i >= len(w) {
		return ""
	}
	return w[i].Lower
}

// Opens reports whether i is the start.
func (w Words) Opens(i int) bool { return i == 0 }

// Closes reports whether i is the end.
func (w Words) Closes(i int) bool { return i == len(w) }

// Bars is false, as a gap takes any word.
func (w Words) Bars(int) bool { return false }

// ReadWords cuts a text into words.
func ReadWords(text string) Words {
	r := wordReader{text: text, words: make(Words, 0, len(text)/5+1), next: Word{Pause: NewLine}}
	done := 0
	for t := range tokensOf(text, 0) {
		if strings.Contains(text[done:t.Start], "\n") {
			r.next.Pause, r.depth, r.quoted = NewLine, 0, false
		}
		if t.clitic {
			r.addClitic(t)
		} else {
			r.addParts(t)
		}
		done = t.End
	}
	return r.words
}

type wordReader struct {
	text  string
	words Words
	// next gathers the marks before the next word, and depth counts the open brackets.
	next   Word
	depth  int
	quoted bool
}

var takesIs = SetOf("it that there he she what here who")

func (r *wordReader) addClitic(t Token) {
	if len(r.words) == 0 {
		return
	}
	host := &r.words[len(r.words)-1]
	host.End = t.End
	second := *host
	second.Lower, second.Pause, second.Capital = t.Word, NoPause, false
	if t.Word == "'s" {
		if second.Lower = "is"; !takesIs[host.Lower] {
			return
		}
	}
	r.words = append(r.words, second)
}

func (r *wordReader) addParts(t Token) {
	for i := t.Start; i < t.End; {
		first, size := utf8.DecodeRuneInString(r.text[i:])
		end := partEnd(r.text[:t.End], i)
		if end == i {
			r.next.Pause = max(r.next.Pause, r.mark(first, i))
			i += size
			continue
		}
		w := r.next
		if w.Lower = t.Word; end-i < len(t.Text) {
			w.Lower = strings.ToLower(r.text[i:end])
		}
		w.Lower = strings.ReplaceAll(w.Lower, "'", "")
		w.Start, w.End, w.Capital, w.Bracketed, w.Quoted = i, end, unicode.IsUpper(first), r.depth > 0, r.quoted
		w.Signed = isDigit(first) && endsInMinus(r.text[:i])
		r.words, r.next, i = append(r.words, w), Word{}, end
	}
}

// endsInMinus reports whether a text ends in a minus sign, which a currency sign may follow. A dash
// that touches a word or a number before it joins or spans, and is no sign.
func endsInMinus(text string) bool {
	isCurrency := func(r rune) bool { return unicode.Is(unicode.Sc, r) }
	text = strings.TrimRightFunc(text, isCurrency)
	sign, size := utf8.DecodeLastRuneInString(text)
	before, _ := utf8.DecodeLastRuneInString(text[:len(text)-size])
	afterMark := isCurrency(before) || strings.ContainsRune(`("=:`, before)
	opens := len(text) == size || unicode.IsSpace(before) || afterMark
	return strings.ContainsRune("-−–", sign) && opens
}

// mark returns the pause that the mark at byte i makes.
func (r *wordReader) mark(c rune, i int) Pause {
	switch c {
	case '?', '؟':
		if len(r.words) > 0 {
			r.words[len(r.words)-1].Asked = true
		}
		return FullStop
	case '!', '。':
		return FullStop
	case '.':
		if !r.shortens(i) {
			return FullStop
		}
	case '(', '[':
		r.depth++
		return Dash
	case ')', ']':
		r.depth = max(r.depth-1, 0)
		return Dash
	case ';', ':', '—':
		return Dash
	case '-', '–':
		if strings.HasSuffix(r.text[:i], " ") {
			return Dash
		}
		return Hyphen
	case ',', '&', '、', '،':
		return Comma
	case '/', '|':
		return Slash
	case '=':
		r.next.Equals = true
	case '"':
		r.quoted = !r.quoted
	}
	return NoPause
}

// shortens reports whether the full stop at byte i stands in a name, or after an initial or an abbreviation.
func (r *wordReader) shortens(i int) bool {
	if len(r.words) == 0 {
		return false
	}
	last := r.words[len(r.words)-1]
	after, size := utf8.DecodeRuneInString(r.text[i+1:])
	if after >= 'a' && after <= 'z' {
		return true
	}
	letter, glued := len(last.Lower) == 1 && !StartsWithDigit(last.Lower), size > 0 && after != ' '
	capital := last.Capital && last.Lower != "i"
	initial := letter && (glued || capital)
	abbreviation := grammar["abbreviation"][last.Lower] || grammar["short month"][last.Lower]
	return last.End == i && (initial || abbreviation)
}

// partEnd returns the end of the word that starts at byte i of a token, or i when none does.
func partEnd(s string, i int) int {
	r, size := utf8.DecodeRuneInString(s[i:])
	switch {
	case r == '%' || unicode.Is(unicode.Sc, r) || script.Unspaced(r):
		return i + size
	case StartsWithDigit(s[i:]):
		return numberEnd(s, i)
	case !isWordRune(r):
		return i
	}
	return len(s) - len(strings.TrimLeftFunc(s[i:], func(r rune) bool {
		return r == '\'' || isWordRune(r) && !script.Unspaced(r)
	}))
}

var numberEndings = SetOf("st nd rd th k s")

// numberEnd keeps together "3.5", "10:30", "1,200", "3rd", "5k" and "1990s".
func numberEnd(s string, i int) int {
	for i = RunEnd(s, i); i < len(s) && StartsWithDigit(s[i+1:]); {
		end := RunEnd(s, i+1)
		thousands := s[i] == ',' && end-i == 4
		if !thousands && s[i] != '.' && s[i] != ':' {
			break
		}
		i = end
	}
	if end := RunEnd(s, i); numberEndings[strings.ToLower(s[i:end])] {
		return end
	}
	return i
}

var (
	// Contrasts turn a sentence against what came before, and Linkers carry it on.
	Contrasts = SetOf("but however although though whereas")
	Linkers   = SetOf("so therefore thus hence because which unfortunately and")
	// Subjects are the pronouns that can open a clause.
	Subjects = SetOf("i you he she it they we there")
	// Doubts end a refusal such as "I am not sure".
	Doubts = SetOf("sure certain")
)

// OpensClause reports whether strong punctuation or a turn of thought comes at word i. It needs no
// tags, and so suits fragments and lists, in which [Analyse] finds no clause.
func (w Words) OpensClause(i int) bool {
	word := w[i].Lower
	switch {
	case w[i].Pause >= Dash, Contrasts[word], word == "because":
		return true
	case w[i].Pause != Comma:
		return false
	case Subjects[word], Linkers[word] && (word != "and" || Subjects[w.Word(i+1)]):
		return true
	}
	// What follows "I am not sure," is a clause of its own, unless it is the name of the person spoken to.
	alone := i+1 == len(w) || w[i+1].Pause >= Comma
	addresses := w[i].Capital && !w[i].Asked && alone
	return Doubts[w.Word(i-1)] && !addresses
}
