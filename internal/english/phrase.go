package english

import (
	"slices"

	"github.com/memeval/memeval/internal/english/number"
)

// Phrase is a run of tokens. The zero value is no phrase.
type Phrase struct {
	// Text is the bytes [Start, End) of the analysed text.
	Text       string
	Start, End int
	Tokens     []Token
}

// IsZero reports whether the phrase is absent.
func (p Phrase) IsZero() bool { return len(p.Tokens) == 0 }

// At returns token i, or a zero token beyond the ends.
func (p Phrase) At(i int) Token { return tokenAt(p.Tokens, i) }

// Has reports whether any token is one of the words.
func (p Phrase) Has(words ...string) bool {
	return slices.ContainsFunc(p.Tokens, func(t Token) bool { return t.Is(words...) })
}

// HasRun reports whether the phrase holds these words side by side.
func (p Phrase) HasRun(words ...string) bool {
	for i := 0; i+len(words) <= len(p.Tokens); i++ {
		if slices.EqualFunc(p.Tokens[i:i+len(words)], words, func(t Token, w string) bool { return t.Word == w }) {
			return true
		}
	}
	return false
}

// Slice returns the tokens [from, to) as a phrase, without punctuation at either end.
func (p Phrase) Slice(from, to int) Phrase {
	bare := func(t Token) bool { return !t.IsWord() && !t.Is("$", "£", "€", "%", "#") }
	for from < to && bare(p.Tokens[from]) {
		from++
	}
	for from < to && bare(p.Tokens[to-1]) {
		to--
	}
	if from >= to {
		return Phrase{}
	}
	start, end := p.Tokens[from].Start, p.Tokens[to-1].End
	return Phrase{Text: p.Text[start-p.Start : end-p.Start], Start: start, End: end, Tokens: p.Tokens[from:to:to]}
}

// Index returns the position of the first token that starts at or after a byte offset.
func (p Phrase) Index(offset int) int {
	i, _ := slices.BinarySearchFunc(p.Tokens, offset, func(t Token, at int) int { return t.Start - at })
	return i
}

// Head returns the word that the phrase is about: the last noun before any preposition, comma
// or apposed name, or failing that the last word there.
func (p Phrase) Head() Token {
	var head Token
	for i, t := range p.Tokens {
		adds := head.IsNoun() && (t.Tag == "CC" || t.Is(",", "named", "called"))
		apposed := t.IsName() && p.At(i-1).IsPerson()
		if i > 0 && (t.IsPreposition() || adds || apposed) {
			break
		}
		if t.IsNoun() || t.IsWord() && !head.IsNoun() {
			head = t
		}
	}
	return head
}

// Bare returns the phrase without its leading articles, possessive pronouns and adverbs.
func (p Phrase) Bare() Phrase {
	i := 0
	for i < len(p.Tokens)-1 && (p.Tokens[i].isDeterminer() || p.Tokens[i].IsAdverb()) {
		i++
	}
	return p.Slice(i, len(p.Tokens))
}

// NounPhrases returns the simple noun phrases: a noun or number with what stands before it.
func (p Phrase) NounPhrases() []Phrase {
	var found []Phrase
	for end := len(p.Tokens); end > 0; end-- {
		if t := p.Tokens[end-1]; t.IsNoun() || t.Tag == "CD" {
			start := nounStart(p.Tokens, end-1, 0)
			found = append(found, p.Slice(start, end))
			end = start + 1
		}
	}
	slices.Reverse(found)
	return found
}

// nounStart returns where the noun phrase that ends at token last begins, going no further than floor.
func nounStart(tokens []Token, last, floor int) int {
	i := last
	for i > floor {
		t, first := tokens[i-1], tokens[i]
		apart := first.IsAdjective() || first.Tag == "CD"
		nameAfterTime := t.IsTime() && first.IsName()
		modified := i-2 >= floor && (tokens[i-2].Tag == "DT" || tokens[i-2].IsAdjective())
		switch {
		case first.isDeterminer() || first.Is("last", "next", "yesterday", "today", "tonight", "tomorrow") && t.IsNoun():
			return i
		case t.IsNoun() && (apart || nameAfterTime):
			return i
		case t.IsNoun(), t.IsAdjective(), t.Tag == "CD", t.Tag == "POS", t.Tag == "PRP$", t.Tag == "DT", t.Is("$", "£", "€"):
		case t.tagged("VBG", "VBN") && first.IsNoun() && modified:
		default:
			return i
		}
		i--
	}
	return i
}

// Names returns the runs of proper nouns.
func (p Phrase) Names() []Phrase {
	var found []Phrase
	for i := 0; i < len(p.Tokens); i++ {
		end := i
		for p.At(end).IsName() || end > i && p.At(end).Is("of", "&", "de", "upon", ".") && p.At(end+1).IsName() {
			end++
		}
		if end > i {
			found, i = append(found, p.Slice(i, end)), end
		}
	}
	return found
}

// Quantity is a number with what it counts.
type Quantity struct {
	// Phrase is the number's own words, with a currency sign if it has one.
	Phrase
	Value   float64
	Ordinal bool
	// Unit is the lemma of the noun that follows, or the currency or per cent sign.
	Unit string
}

// pronounOne reports whether token i is the "one" of "the red one" or "no one".
func (p Phrase) pronounOne(i int) bool {
	before, next := p.At(i-1), p.At(i+1)
	counts := next.IsNoun() || next.IsAdjective()
	described := before.Is("no", "the", "this", "that") || before.IsAdjective()
	return p.At(i).Word == "one" && (!counts || described)
}

// Quantities returns the numbers, in digits or in words. The pronoun "one" is not among them.
func (p Phrase) Quantities() []Quantity {
	words := make([]string, len(p.Tokens))
	for i, t := range p.Tokens {
		words[i] = t.Word
	}
	var found []Quantity
	for i := 0; i < len(words); i++ {
		n, used := number.Read(words[i:])
		next := p.At(i + used)
		if used == 0 || used == 1 && p.pronounOne(i) {
			continue
		}
		q := Quantity{Phrase: p.Slice(i, i+used), Value: n.Value, Ordinal: n.Ordinal}
		for j := i + used; p.At(j).IsNoun() || p.At(j).IsAdjective() && q.Unit == ""; j++ {
			if p.At(j).IsNoun() {
				if q.Unit = p.At(j).Lemma; p.At(j).Tag == "NNS" {
					break
				}
			}
		}
		if p.At(i-1).Is("$", "£", "€") {
			q.Phrase, q.Unit = p.Slice(i-1, i+used), words[i-1]
		} else if next.Is("%") {
			q.Phrase, q.Unit = p.Slice(i, i+used+1), "%"
		}
		found, i = append(found, q), i+used-1
	}
	return found
}
