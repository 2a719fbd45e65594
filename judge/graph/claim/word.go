package claim

import (
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/english"
)

// Word is a content word or an amount in an outline.
type Word struct {
	Key, Text string
	// Class is set when the word is one of some alternatives: a colour, a weekday, a name.
	Class  string
	Amount *Amount
	// Host is the noun that the word describes or measures. Without one it is said of the subject.
	Host string
	// Preposition is the one that governs the word.
	Preposition string
	// Definite says that its phrase has "the", "all" or a possessive.
	Noun, Verb, Denied, Definite, InSubject bool
}

// Label is the class of codes such as "B12".
const Label = "label"

// wordsOf returns the words of a phrase, and sets the amounts of the claim.
func (c *Claim) wordsOf(p, subject english.Phrase) (words []Word) {
	plain := c.readAmounts(p)
	var state Word
	for i, t := range p.Tokens {
		w := state
		w.InSubject = t.Start >= subject.Start && t.End <= subject.End
		amount := slices.IndexFunc(c.Amounts, func(a Amount) bool { return p.Index(p.Start+a.Start) == i })
		switch {
		case amount >= 0:
			a := c.Amounts[amount]
			w.Amount, w.Text = &a, a.Text
			if w.measures(p, i, p.Index(p.Start+a.End)) {
				words = append(words, w)
			}
		case t.Is(",", ";", ":", "but", "and", "so", "-"):
			state = Word{Denied: state.Denied && t.Is("and")}
		case english.IsNegator(t.Word):
			state.Denied = true
		case t.Is("the", "all", "my", "your", "our", "this", "that", "its"):
			state.Definite = true
		case t.IsPreposition() && !isTerm(t):
			state.Preposition, state.Definite = t.Word, false
		case slices.Contains(plain, t) && isTerm(t):
			w.describes(p, i)
			if w.Verb {
				state.Preposition, state.Definite, w.Preposition = "", false, ""
			}
			words = append(words, w)
		}
	}
	return words
}

// nounFrom returns the key of the last noun in the run of nouns and adjectives that starts at token i.
func nounFrom(p english.Phrase, i int) (key string) {
	for ; p.At(i).IsNoun() || p.At(i).IsAdjective() && key == ""; i++ {
		if p.At(i).IsNoun() && isTerm(p.At(i)) && (key == "" || !p.At(i).IsTime()) {
			key = Key(p.At(i).Word)
		}
	}
	return key
}

// describes fills in the word that is token i.
func (w *Word) describes(p english.Phrase, i int) {
	t := p.At(i)
	w.Key, w.Text, w.Noun, w.Verb = Key(t.Word), t.Text, t.IsNoun(), t.IsVerb()
	if w.Verb {
		if opposites[w.Key] == nil {
			w.Key = Key(t.Lemma)
		}
		return
	}
	w.Host, w.Class = nounFrom(p, i+1), classOf[w.Key]
	switch {
	case w.Class == "occupation" && (!t.IsKind(w.Class) || p.At(i-1).Is(pastime...)): // A garden is no gardener.
		w.Class = ""
	case strings.ContainsAny(t.Word, "0123456789"):
		w.Class = Label
		if before := p.At(i - 1); before.IsNoun() && !w.InSubject {
			w.Host = Key(before.Word)
		}
	case w.Class == "" && t.IsName() && t.Text != t.Word && !p.At(i+1).IsName() && (i > 0 || p.At(1).IsVerb()):
		w.Class = Name
	case t.Tag == "NNS" || strings.HasSuffix(t.Word, "days"):
		w.Class = "" // One may be open on Mondays and on Fridays.
	}
	if Distinguishes(w.Key) && w.Host == "" {
		w.Host = placed(p, i)
	}
}

// placed returns the noun that token i dates or locates, as in "your visit on Monday", or "".
func placed(p english.Phrase, i int) string {
	if p.At(i-1).Is("on", "at", "in") && p.At(i-2).IsNoun() && !p.At(i-2).IsTime() && p.At(i-3).Is("your", "my", "our") {
		return Key(p.At(i - 2).Word)
	}
	return ""
}

// measures finds what the amount at tokens [from, to) measures. It reports false for a share of something.
func (w *Word) measures(p english.Phrase, from, to int) bool {
	switch {
	case p.At(to).Is("of") && p.At(to+1).Is("the", "your", "my", "our", "them", "it", "that", "those"):
		return false
	case w.Amount.Dimension == "" && w.Amount.Unit != "":
		w.Host = w.Amount.Unit
	case p.At(to).Is("of"):
		w.Host = nounFrom(p, to+1)
	case w.Amount.Unit == "" && p.At(from-1).IsNoun():
		w.Host = Key(p.At(from - 1).Word)
	case w.Amount.Dimension != "clock" && w.Amount.Dimension != "date":
		w.Host = nounFrom(p, to)
	default:
		w.Host = placed(p, from)
	}
	return true
}
