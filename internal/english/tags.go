package english

import (
	"strings"
	"sync"

	"github.com/jdkato/prose/v3/tag"
)

// The tagger learned from newspapers. The lexicon and retag mend what it gets wrong in chat.
var tagger = sync.OnceValue(func() *tag.Tagger {
	lexicon := tag.Lexicon{"i": "PRP", "am": "VBP", "not": "RB", "-": ":", `"`: "''", "(": "(", ")": ")", "[": "(", "]": ")", "*": "SYM"}
	for tag, words := range map[string]string{
		"UH": "goodbye hey hi hello wow oh yeah yep yup yes nope ok okay thanks haha lol um uh hmm ugh aww woah whoa yay btw please oops congrats",
		"RB": "anymore lately nowadays currently finally actually honestly recently just really anyway kinda sorta super definitely officially",
		"NN": "yesterday today tonight tomorrow mum mom dad grandma grandpa",
		"JJ": "awesome rewarding fulfilling favourite favorite fave allergic",
	} {
		for word := range strings.FieldsSeq(words) {
			lexicon[word] = tag
		}
	}
	t, err := tag.New(tag.WithLexicon(lexicon))
	if err != nil {
		panic(err) // The model is embedded.
	}
	return t
})

// tagTokens fills in the tags and lemmas of one sentence.
func tagTokens(tokens []Token) {
	words := make([]tag.Token, len(tokens))
	for i, t := range tokens {
		words[i].Text = t.Word
		// The model takes most capitalised words for names, even at the start of a sentence.
		if t.capitalised() && strings.EqualFold(t.Text, t.Word) && (i > 0 || !common(t)) {
			words[i].Text = t.Text
		}
	}
	tagger().TagTokens(words)
	for i := range tokens {
		tokens[i].Tag = words[i].Tag
	}
	for i := range tokens {
		retag(tokens, i)
		tokens[i].Lemma = lemma(tokens[i].Word, tokens[i].Tag)
	}
}

// common reports whether a word is surely no name.
func common(t Token) bool {
	if IsStop(t.Word) || knownVerb(verbLemma(t.Word)) || len(t.Word) > 6 && hasSuffix(t.Word, "ly", "ed", "ion", "ness", "ful") {
		return true
	}
	for kind, members := range kinds {
		if members[t.Word] && kind != "country" && kind != "language" && kind != "vehicle" {
			return true
		}
	}
	return t.Is("home", "life", "new", "good", "great", "big", "quick", "small", "news", "things", "sorry", "well", "first", "long") || t.IsTime()
}

// tokenAt returns a zero token beyond the ends.
func tokenAt(tokens []Token, i int) Token {
	if i < 0 || i >= len(tokens) {
		return Token{}
	}
	return tokens[i]
}

func isPast(word string) bool {
	return pastForms[word] || len(word) > 3 && strings.HasSuffix(word, "ed") && !strings.HasSuffix(word, "eed") && !strings.Contains(word, "-")
}

func verbTag(word string) string {
	switch {
	case isPast(word):
		return "VBD"
	case strings.HasSuffix(word, "ing") && !knownVerb(word):
		return "VBG"
	case strings.HasSuffix(word, "s") && !knownVerb(word):
		return "VBZ"
	}
	return "VBP"
}

func retag(tokens []Token, i int) {
	if tokens[i].Word == "am" && tokenAt(tokens, i-1).Tag == "CD" || tokens[i].IsVerb() && strings.ContainsAny(tokens[i].Word, "0123456789") {
		tokens[i].Tag = "NN" // "at 9 am", "gate b4"
		return
	}
	t, next := &tokens[i], tokenAt(tokens, i+1)
	p := i - 1
	for tokenAt(tokens, p).IsAdverb() {
		p--
	}
	before, after := tokenAt(tokens, p), next
	for j := i + 1; after.IsAdverb(); j++ {
		after = tokenAt(tokens, j+1)
	}
	opens := p < 0 || before.Tag == "UH" || before.Is(",", "-", ":", ";")
	possessed := tokenAt(tokens, i-1).Tag == "PRP$" || tokenAt(tokens, i-1).Tag == "POS"
	canBeVerb := knownVerb(verbLemma(t.Word))
	switch {
	case !t.IsWord() && t.Word != "'s":
		if t.IsNoun() || t.IsVerb() || t.IsAdjective() || t.IsAdverb() {
			t.Tag = "SYM"
		}
	case t.Word == "'s":
		retagClitic(t, before, after)
	case t.Word == "would" && t.Text != "would" && len(t.Text) < 5 && isPast(after.Word) && !knownVerb(after.Word):
		t.Word, t.Tag = "had", "VBD"
	case t.Word[0] >= '0' && t.Word[0] <= '9' && !t.IsAdjective() && !t.IsNoun():
		t.Tag = "CD"
	case t.capitalised() && strings.ContainsAny(t.Text, "0123456789"): // A code, such as "K-552".
		t.Tag = "NNP"
	case i > 0 && t.capitalised() && !IsStop(t.Word) && t.Tag != "UH" && tokens[i-1].IsWord() && t.Text != strings.ToUpper(t.Text):
		t.Tag = "NNP"
	case t.Tag == "VB" && !canBeVerb && before.Tag == "VBD" && t.IsKind("pastime"), t.Tag == "RB" && len(t.Word) > 7 && hasSuffix(t.Word, "ine"),
		i == 0 && t.Tag == "VB" && next.Tag == "VBD" && !t.isAuxiliary() && !t.Is("get", "keep", "stay", "feel"): // "Rent went up."
		t.Tag = "NN"
	case !t.IsNoun() && !IsStop(t.Word) && possessed && (next.Word == "'s" || t.Tag == "RBR" && next.IsNoun() || kinds["person"][t.Word] && !next.IsNoun()):
		t.Tag = "NN"
	case (t.Tag == "VBP" || t.Tag == "VB") && p == i-1 && before.IsName() && tokenAt(tokens, i-2).Is("the", "a", "an", "my", "our") && hasVerb(tokens[:i]):
		t.Tag = "NN"
	case (t.IsVerb() || t.IsAdjective() || t.IsAdverb()) && !canBeVerb && (kinds["illness"][t.Word] || kinds["occupation"][t.Word] && !next.IsNoun() || t.IsKind("drug")),
		t.Tag == "VB" && !canBeVerb && before.Is("to") && (tokenAt(tokens, p-2).Is("from") || tokenAt(tokens, p-3).Is("from")):
		t.Tag = "NN"
	case t.Tag == "VB" && (before.IsNoun() || before.Is("no")) && (verbTag(t.Word) == "VBZ" || pastForms[t.Word]) && !hasVerb(tokens):
		t.Tag = verbTag(t.Word)
	case t.Is("more", "longer") && before.Is("any") && !next.IsNoun():
		tokens[i-1].Tag, t.Tag = "RB", "RB"
	case t.Tag == "MD" || t.IsAdverb() && !canBeVerb:
	case before.Is("i", "we", "they", "he", "she") && !tokenAt(tokens, p-1).isAuxiliary() && (canBeVerb || isPast(t.Word) || t.IsNoun()):
		t.Tag = verbTag(t.Word)
	case (before.Lemma == "be" || before.Lemma == "feel") && kinds["mood"][t.Word] && (t.Word != "lost" || next.Tag != "PRP$"):
		t.Tag = "JJ"
	case before.Lemma == "be" && canBeVerb && verbTag(t.Word) == "VBG" && !t.Is("amazing", "exciting", "inspiring", "boring", "relaxing", "challenging"):
		t.Tag = "VBG"
	case before.Lemma == "have" && before.IsVerb() && canBeVerb && isPast(t.Word):
		t.Tag = "VBN"
	case before.Tag == "PRP" && (tokenAt(tokens, p-1).Lemma == "do" && !before.Is("it") || tokenAt(tokens, p-1).Tag == "MD") && (knownVerb(t.Word) || t.Tag == "NN"):
		t.Tag = "VB"
	case (before.Tag == "MD" || before.Lemma == "do" && p < i-1) && knownVerb(t.Word):
		t.Tag = "VB"
	case opens && canBeVerb && isPast(t.Word) && !kinds["mood"][t.Word] || opens && t.Word == "lost" && next.Tag == "PRP$":
		t.Tag = "VBD"
	case t.Tag == "NNS" && (canBeVerb || before.IsPerson() && !hasVerb(tokens)) && !finiteBeforeBreak(tokens[i:]) && (before.IsName() || before.IsPerson() || before.Is("who")) && next.IsWord():
		t.Tag = "VBZ"
	case t.Tag == "VBN" && (before.IsName() || before.IsPerson() || before.IsNoun() && !hasVerb(tokens)) && !next.Is("by") && !t.Is("named", "called"):
		t.Tag = "VBD"
	case t.IsVerb() && i > 0 && (tokens[i-1].Tag == "PRP$" || tokens[i-1].Is("a", "an", "the")):
		t.Tag = "NN"
		if isPast(t.Word) && next.IsNoun() {
			t.Tag = "JJ"
		} else if verbTag(t.Word) == "VBZ" {
			t.Tag = "NNS"
		}
	case t.IsVerb() && t.Is("named", "called") && (before.IsNoun() && next.capitalised() || next.Is(`"`)):
		t.Tag = "VBN"
	}
}

// retagClitic settles whether 's is "is", "has", "us" or a possessive.
func retagClitic(t *Token, before, after Token) {
	switch {
	case before.Word == "let":
		t.Word, t.Tag = "us", "PRP"
	case after.Is("been", "got", "had", "gone", "moved", "started", "taken", "become"):
		t.Word, t.Tag = "has", "VBZ"
	case IsStop(before.Word) && !before.Is("someone", "anyone", "other") || after.Is("a", "an", "the", "my", "in", "at", "on"):
		t.Word, t.Tag = "is", "VBZ"
	case t.Tag == "VBZ" && !after.IsNoun() && !after.IsAdjective() || before.Word == "name" || after.Tag == "VBG" && before.IsPerson():
		t.Word, t.Tag = "is", "VBZ"
	default:
		t.Tag = "POS"
	}
}

func (t Token) finite() bool {
	return t.Tag == "VBD" || t.Tag == "VBZ" || t.Tag == "VBP" || t.Tag == "MD"
}

func (t Token) isAuxiliary() bool {
	base := verbBase[t.Word]
	return t.Tag == "MD" || base == "be" || base == "have" || base == "do"
}

func hasVerb(tokens []Token) bool {
	for _, t := range tokens {
		if t.finite() {
			return true
		}
	}
	return false
}
