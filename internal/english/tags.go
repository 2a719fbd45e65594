package english

import (
	"slices"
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
		capital := t.capitalised() && strings.EqualFold(t.Text, t.Word)
		// The model takes most capitalised words for names, even at the start of a sentence.
		if capital && (i > 0 || !common(t)) {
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
	derived := len(t.Word) > 6 && hasSuffix(t.Word, "ly", "ed", "ion", "ness", "ful")
	if IsStop(t.Word) || knownVerb(verbLemma(t.Word)) || derived {
		return true
	}
	for kind, members := range kinds {
		if members[t.Word] && !slices.Contains([]string{"country", "language", "vehicle"}, kind) {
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
	regular := len(word) > 3 && strings.HasSuffix(word, "ed") && !strings.HasSuffix(word, "eed")
	return pastForms[word] || regular && !strings.Contains(word, "-")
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

// site is a token with its neighbours. before and after look past adverbs, and p is the position of before.
type site struct {
	*Token
	tokens                        []Token
	i, p                          int
	previous, next, before, after Token
	canBeVerb                     bool
}

func siteOf(tokens []Token, i int) site {
	s := site{Token: &tokens[i], tokens: tokens, i: i, p: i - 1, previous: tokenAt(tokens, i-1), next: tokenAt(tokens, i+1)}
	for tokenAt(tokens, s.p).IsAdverb() {
		s.p--
	}
	s.before, s.after, s.canBeVerb = tokenAt(tokens, s.p), s.next, knownVerb(verbLemma(s.Word))
	for j := i + 1; s.after.IsAdverb(); j++ {
		s.after = tokenAt(tokens, j+1)
	}
	return s
}

// back returns the token n places ahead of before.
func (s site) back(n int) Token { return tokenAt(s.tokens, s.p-n) }

func retag(tokens []Token, i int) {
	t := siteOf(tokens, i)
	figures := strings.ContainsAny(t.Word, "0123456789")
	contractedWould := t.Word == "would" && t.Text != "would" && len(t.Text) < 5
	named := !IsStop(t.Word) && t.Tag != "UH"
	capitalInside := t.capitalised() && t.previous.IsWord() && t.Text != strings.ToUpper(t.Text)
	switch {
	case t.Word == "am" && t.previous.Tag == "CD", t.IsVerb() && figures: // "at 9 am", "gate b4"
		t.Tag = "NN"
	case !t.IsWord() && t.Word != "'s":
		if t.IsNoun() || t.IsVerb() || t.IsAdjective() || t.IsAdverb() {
			t.Tag = "SYM"
		}
	case t.Word == "'s":
		retagClitic(t.Token, t.before, t.after)
	case contractedWould && isPast(t.after.Word) && !knownVerb(t.after.Word):
		t.Word, t.Tag = "had", "VBD"
	case StartsWithDigit(t.Word) && !t.IsAdjective() && !t.IsNoun():
		t.Tag = "CD"
	case t.capitalised() && figures, capitalInside && named: // A code such as "K-552", or a name.
		t.Tag = "NNP"
	case t.missedNoun():
		t.Tag = "NN"
	case t.onlyVerb():
		t.Tag = verbTag(t.Word)
	case t.Is("more", "longer") && t.before.Is("any") && !t.next.IsNoun():
		tokens[i-1].Tag, t.Tag = "RB", "RB"
	case t.Tag == "MD" || t.IsAdverb() && !t.canBeVerb:
	default:
		t.Tag = t.tagByNeighbours()
	}
}

// missedNoun reports whether the tagger took a noun for something else.
func (t site) missedNoun() bool {
	strangeVerb := t.Tag == "VB" && !t.canBeVerb
	afterFrom := t.back(2).Is("from") || t.back(3).Is("from")
	switch {
	case strangeVerb && t.before.Tag == "VBD" && t.IsKind("pastime"): // "I started yoga."
		return true
	case strangeVerb && t.before.Is("to") && afterFrom:
		return true
	case t.Tag == "RB" && len(t.Word) > 7 && hasSuffix(t.Word, "ine"):
		return true
	}
	opensBeforeVerb := t.i == 0 && t.Tag == "VB" && t.next.Tag == "VBD" // "Rent went up."
	possessed := !t.IsNoun() && !IsStop(t.Word) && t.previous.tagged("PRP$", "POS")
	comparative := t.Tag == "RBR" && t.next.IsNoun()
	person := kinds["person"][t.Word] && !t.next.IsNoun()
	owns := t.next.Word == "'s" || comparative || person
	afterName := t.tagged("VBP", "VB") && t.previous.IsName() && t.back(1).Is("the", "a", "an", "my", "our")
	describes := t.IsVerb() || t.IsAdjective() || t.IsAdverb()
	trade := kinds["occupation"][t.Word] && !t.next.IsNoun()
	listed := kinds["illness"][t.Word] || trade || t.IsKind("drug")
	switch {
	case opensBeforeVerb && !t.isAuxiliary() && !t.Is("get", "keep", "stay", "feel"):
		return true
	case possessed && owns, afterName && hasVerb(t.tokens[:t.i]):
		return true
	}
	return describes && !t.canBeVerb && listed
}

// onlyVerb reports whether a base form is inflected, and is the one verb of its sentence.
func (t site) onlyVerb() bool {
	afterSubject := t.Tag == "VB" && (t.before.IsNoun() || t.before.Is("no"))
	inflected := verbTag(t.Word) == "VBZ" || pastForms[t.Word]
	return afterSubject && inflected && !hasVerb(t.tokens)
}

// tagByNeighbours returns the tag that the words before a token call for, or else its own.
func (t site) tagByNeighbours() string {
	before, past := t.before, isPast(t.Word)
	opens := t.p < 0 || before.Tag == "UH" || before.Is(",", "-", ":", ";")
	afterSubject := before.Is("i", "we", "they", "he", "she") && !t.back(1).isAuxiliary()
	afterCopula := before.Lemma == "be" || before.Lemma == "feel"
	afterPerson := before.IsName() || before.IsPerson() || before.Is("who")
	inverted := t.back(1).Lemma == "do" && !before.Is("it") || t.back(1).Tag == "MD" // "Did you", "can we"
	afterModal := before.Tag == "MD" || before.Lemma == "do" && t.p < t.i-1
	pastVerb, gerund := t.canBeVerb && past, t.canBeVerb && verbTag(t.Word) == "VBG"
	mood, loss := kinds["mood"][t.Word], t.Word == "lost" && t.next.Tag == "PRP$"
	active := !t.next.Is("by") && !t.Is("named", "called")
	switch {
	case afterSubject && (t.canBeVerb || past || t.IsNoun()):
		return verbTag(t.Word)
	case afterCopula && mood && !loss:
		return "JJ"
	case before.Lemma == "be" && gerund && !t.Is("amazing", "exciting", "inspiring", "boring", "relaxing", "challenging"):
		return "VBG"
	case before.Lemma == "have" && before.IsVerb() && pastVerb:
		return "VBN"
	case before.Tag == "PRP" && inverted && (knownVerb(t.Word) || t.Tag == "NN"):
		return "VB"
	case afterModal && knownVerb(t.Word):
		return "VB"
	case opens && loss:
		return "VBD"
	case opens && pastVerb && !mood:
		return "VBD"
	case t.Tag == "NNS" && afterPerson && t.standsAsVerb():
		return "VBZ"
	case t.Tag == "VBN" && active && t.endsSubject():
		return "VBD"
	case t.IsVerb() && (t.previous.Tag == "PRP$" || t.previous.Is("a", "an", "the")):
		return t.nominalTag()
	case t.IsVerb() && t.Is("named", "called") && t.givesName():
		return "VBN"
	}
	return t.Tag
}

func (t site) standsAsVerb() bool {
	needed := t.canBeVerb || t.before.IsPerson() && !hasVerb(t.tokens)
	return needed && !finiteBeforeBreak(t.tokens[t.i:]) && t.next.IsWord()
}

func (t site) endsSubject() bool {
	return t.before.IsName() || t.before.IsPerson() || t.before.IsNoun() && !hasVerb(t.tokens)
}

func (t site) givesName() bool { return t.before.IsNoun() && t.next.capitalised() || t.next.Is(`"`) }

// nominalTag is for a supposed verb that follows an article.
func (t site) nominalTag() string {
	switch {
	case isPast(t.Word) && t.next.IsNoun():
		return "JJ"
	case verbTag(t.Word) == "VBZ":
		return "NNS"
	}
	return "NN"
}

// retagClitic settles whether 's is "is", "has", "us" or a possessive.
func retagClitic(t *Token, before, after Token) {
	taggedAsVerb := t.Tag == "VBZ" && !after.IsNoun() && !after.IsAdjective()
	switch {
	case before.Word == "let":
		t.Word, t.Tag = "us", "PRP"
	case after.Is("been", "got", "had", "gone", "moved", "started", "taken", "become"):
		t.Word, t.Tag = "has", "VBZ"
	case IsStop(before.Word) && !before.Is("someone", "anyone", "other") || after.Is("a", "an", "the", "my", "in", "at", "on"):
		t.Word, t.Tag = "is", "VBZ"
	case taggedAsVerb, before.Word == "name", after.Tag == "VBG" && before.IsPerson():
		t.Word, t.Tag = "is", "VBZ"
	default:
		t.Tag = "POS"
	}
}

func (t Token) finite() bool {
	return t.tagged("VBD", "VBZ", "VBP", "MD")
}

func (t Token) isAuxiliary() bool {
	return t.Tag == "MD" || slices.Contains([]string{"be", "have", "do"}, verbBase[t.Word])
}

func hasVerb(tokens []Token) bool {
	for _, t := range tokens {
		if t.finite() {
			return true
		}
	}
	return false
}
