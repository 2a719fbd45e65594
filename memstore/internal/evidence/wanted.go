package evidence

import (
	_ "embed"
	"slices"
	"strings"
	"unicode"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/memstore/internal/search"
)

//go:embed words.txt
var wordsFile string

var words = func() map[string][]string {
	lists := map[string][]string{}
	for line := range strings.Lines(wordsFile) {
		if name, list, ok := strings.Cut(line, ":"); ok && line[0] != '#' {
			lists[name] = strings.Fields(list)
		}
	}
	return lists
}()

// wanted is a question taken apart. "Which airline does my brother fly for?" wants a value for the
// focus "airline", in a statement that holds the anchors "brother" and "fly", about that brother.
type wanted struct {
	search.Asked
	anchors []search.Word
	// focus and verb are zero when the question has none.
	focus, verb search.Word
	// others are the words that name someone other than the subject.
	others []search.Word
	// judges says that the question wants a judgement, and intends that a plan or a wish may answer it.
	judges, intends bool
	// anyone switches off the check of whose statement it is, and timeless that of when it was made.
	anyone, timeless bool
}

func readWanted(a search.Asked) wanted {
	w := wanted{Asked: a, judges: a.Has(words["judging"]...), intends: a.Has(words["intending"]...)}
	if w.Kind == "" && w.Focus == "" && w.Main.Verb == "do" && w.Asks == english.AsksThing && (w.Has("living", "work") || w.Main.Tense == english.Present && w.Main.Complement.IsZero()) {
		w.Kind = "occupation"
	}
	for _, word := range a.Words {
		t := w.token(word)
		if t.IsPerson() || t.IsName() {
			w.others = append(w.others, word)
		}
		if t.Word != "" && t.Start == a.Main.VerbToken.Start {
			w.verb = word
		}
		switch {
		case slices.Contains(words["typing"], word.Text), w.Kind == "occupation" && word.Text == "work",
			w.Subject.Role == chat.Assistant && word.Text == w.verb.Text:
		case t.Word != "" && t.Lemma == a.Focus && a.Asks != english.AsksPerson:
			// "My credit score" needs a score to be spoken of, while "which sport" needs only a sport.
			if w.focus = word; a.Asks == english.AsksName || a.Asks == english.AsksNumber && !a.Has("how") {
				w.anchors = append(w.anchors, word)
			}
		default:
			w.anchors = append(w.anchors, word)
		}
	}
	if len(w.anchors) == 0 && w.Kind == "" && w.focus.Text != "" {
		w.anchors = []search.Word{w.focus}
	}
	// "Am I a planner or an improviser?"
	w.judges = w.judges || w.Asks == english.AsksYesNo && w.Has("or")
	return w
}

// asksAttribute reports whether the question is for something of a person's by its name alone, as
// in "What is my shoe size?".
func (w wanted) asksAttribute() bool {
	at := slices.IndexFunc(w.Tokens, func(t english.Token) bool { return t.Is("my", "our") || t.Tag == "POS" })
	return at >= 0 && len(w.Words) > 0 && w.Asks != english.AsksYesNo && !slices.ContainsFunc(w.Words, func(word search.Word) bool {
		return w.token(word).Start <= w.At(at).Start
	})
}

// token returns the token of the asking sentence that a word comes from, or a zero one.
func (w wanted) token(word search.Word) english.Token {
	return w.At(slices.IndexFunc(w.Tokens, func(t english.Token) bool { return t.Word == word.Text }))
}

// isNew reports whether a token could be part of an answer: it is no word of the question, and no
// name of someone in the chat.
func (w wanted) isNew(t english.Token) bool {
	return t.IsWord() && !english.IsStop(t.Word) && !w.Has(t.Word) && !slices.Contains(w.Terms, english.Stem(t.Word)) && !w.takesPart(t)
}

// takesPart also knows a name by its first letters, as friends shorten it.
func (w wanted) takesPart(t english.Token) bool {
	return t.IsName() && len(t.Text) > 1 && slices.ContainsFunc(w.Participants, func(name string) bool { return strings.HasPrefix(name, t.Text) })
}

// isEnglish looks for the small words that an English question can hardly do without. A query of
// a few plain keywords counts as English too.
func isEnglish(a search.Asked) bool {
	return a.Has(words["english"]...) || len(a.Tokens) <= 3 && !strings.ContainsFunc(a.Text, func(r rune) bool { return r > unicode.MaxASCII })
}
