// Package english owns the analysis of English sentences: tokens, lemmas, parts of speech, clauses
// and questions. It is shallow and open-domain, and every offset is in bytes of the text given.
package english

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Sentence is one sentence, or one line of a list.
type Sentence struct {
	Phrase
	// Clauses are in order, one for each finite verb. A fragment such as "Big news!" has none.
	Clauses []Clause
}

// IsQuestion reports whether the sentence ends in a question mark.
func (s Sentence) IsQuestion() bool {
	for i := len(s.Tokens) - 1; i >= 0 && !s.Tokens[i].IsWord(); i-- {
		if s.Tokens[i].Word == "?" {
			return true
		}
	}
	return false
}

// Analyse cuts a text into sentences and analyses each. It is safe for concurrent use.
func Analyse(text string) []Sentence {
	var all []Sentence
	for _, s := range Sentences(text) {
		all = append(all, s)
	}
	return all
}

// Sentences is Analyse for a caller that may stop early.
func Sentences(text string) iter.Seq2[int, Sentence] {
	return func(yield func(int, Sentence) bool) {
		for i, s := range Split(text) {
			s.Tokens = tokenise(s.Text, s.Start)
			tagTokens(s.Tokens)
			if s.Clauses = parse(s); !yield(i, s) {
				return
			}
		}
	}
}

// Split is the cheap first step of Analyse: its sentences have text and offsets only.
func Split(text string) []Sentence {
	var sentences []Sentence
	add := func(start, end int) {
		trimmed := strings.TrimLeftFunc(text[start:end], unicode.IsSpace)
		start = end - len(trimmed)
		if trimmed = strings.TrimSpace(trimmed); strings.ContainsFunc(trimmed, isWordRune) {
			sentences = append(sentences, Sentence{Phrase: Phrase{Text: trimmed, Start: start, End: start + len(trimmed)}})
		}
	}
	start := 0
	for i := 0; i < len(text); i++ {
		end := i + 1
		switch text[i] {
		case '\n':
		case '.', '!', '?':
			end = len(text) - len(strings.TrimLeft(text[i:], `.!?"')”’`))
			next, _ := utf8.DecodeRuneInString(text[end:])
			inWord := end < len(text) && !unicode.IsSpace(next)
			if inWord || text[i:end] == "." && abbreviated(text[start:i]) {
				i = end - 1
				continue
			}
		case "。"[0], "！"[0]:
			stop, width := utf8.DecodeRuneInString(text[i:])
			if end = i + width; !strings.ContainsRune("。！？", stop) {
				continue
			}
		default:
			continue
		}
		add(start, end)
		start, i = end, end-1
	}
	add(start, len(text))
	return sentences
}

// abbreviated reports whether a full stop after the text belongs to its last word or numbers a list.
func abbreviated(text string) bool {
	at := strings.LastIndexAny(text, " \t(") + 1
	word := text[at:]
	if strings.Trim(word, "0123456789") == "" {
		return len(word) < 3 && strings.TrimSpace(text[:at]) == ""
	}
	initials := len(word) == 3 && word[1] == '.' && unicode.IsUpper(rune(word[0]))
	return initials || grammar["abbreviation"][strings.ToLower(word)] && !strings.HasSuffix(word, ".m")
}
