package judge

import (
	"cmp"
	"context"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/internal/reasoning"
	"github.com/memeval/memeval/judge/internal/rules"
)

// reading is one reply before the local judge. Its methods give the features of the logistic
// models. After any change to them, fit the weights again with `go run ./tools/fit judge`.
type reading struct {
	*Local
	finding
	// question is in the words of the one who answers.
	question string
}

const (
	// longestPassage bounds, in characters, what the reader is given of a reply.
	longestPassage = 400
	// briefReply is the length in bytes under which a reply has room for the answer alone.
	briefReply = 80
	// shortGold is the most key words of a gold in which each one counts.
	shortGold = 3
)

var (
	firstPerson  = regexp.MustCompile(`\b(?:I|[Mm]y|me|am)\b`)
	secondPerson = map[string]string{"i": "you", "my": "your", "me": "you", "am": "are"}
)

// addressed turns "Where do I live" into "Where do you live?". The reader finds no answer about "I"
// in a reply that says "you".
func addressed(question string) string {
	question = strings.TrimRight(reasoning.Excerpt(question, longestPassage), "?") + "?"
	return firstPerson.ReplaceAllStringFunc(question, func(word string) string { return secondPerson[strings.ToLower(word)] })
}

// read returns the reader's answer from a passage, and its lead over "there is none".
func (r reading) read(ctx context.Context, passage string) (span string, lead, score float64, err error) {
	found, err := r.reader.Extract(ctx, r.question, []string{passage})
	if err != nil {
		return "", 0, 0, err
	}
	e := found[0]
	return passage[e.Start:e.End], max(float64(e.Score-e.NoAnswer), -30), max(float64(e.Score), -30), nil
}

func (r reading) signsOfRefusal(ctx context.Context) ([]float64, error) {
	passage := reasoning.Excerpt(r.Answer, longestPassage)
	span, lead, score, err := r.read(ctx, passage)
	if err != nil {
		return nil, err
	}
	states, err := r.states.Embed(ctx, []string{r.question + "\n" + passage})
	if err != nil {
		return nil, err
	}
	meaning, err := r.embedder.Embed(ctx, []string{passage})
	if err != nil {
		return nil, err
	}
	words, asked := english.ReadWords(passage), english.Terms(r.question)
	anyWord := func(is func(english.Word) bool) float64 { return indicator(slices.ContainsFunc(words, is)) }
	isNew := func(term string) bool { return !slices.Contains(asked, term) }
	return appendVector([]float64{
		1, indicator(r.Declined), math.Tanh(lead / 4), lead / 10, score / 10,
		indicator(slices.ContainsFunc(english.Terms(span), isNew)),
		anyWord(isNegator), anyWord(isSpeaker),
		anyWord(func(w english.Word) bool { return isNameOrFigure(w) && isNew(english.Stem(w.Lower)) }),
	}, slices.Concat(states[0], meaning[0])), nil
}

func isNegator(w english.Word) bool { return english.IsNegator(w.Lower) }

func isSpeaker(w english.Word) bool { return secondPerson[w.Lower] != "" || w.Lower == "we" }

func isNameOrFigure(w english.Word) bool {
	name := w.Capital && w.Pause < english.FullStop && w.Lower != "i"
	return name || english.StartsWithDigit(w.Lower)
}

func appendVector(signs []float64, vector []float32) []float64 {
	for _, v := range vector {
		signs = append(signs, float64(v))
	}
	return signs
}

// isOpen reports whether the models may review the rules' grade. In a brief reply a denial, a rival
// or another word in the place of the gold's can only be about the answer, and the models, which
// find "light blue" much like "dark blue", would pass it.
func (r reading) isOpen(ctx context.Context) (bool, error) {
	if r.isFinal() || r.Ground == rules.Settled || r.Unanswerable || r.Rubric || !hasWords(r.Gold) {
		return false, nil
	}
	o, brief := rules.Compare(r.Case, r.Core), len(r.Core) < briefReply
	switch r.Ground {
	case rules.Matching:
		// The gold's words stand, unless the reader finds that someone else did what is asked.
		if !english.AnalyseQuestion(r.Question).Has("who", "whom") || o.Precision == 1 && o.Asked == 0 {
			return false, nil
		}
		passage, _ := r.passage()
		span, _, _, err := r.read(ctx, passage)
		return err == nil && rules.Compare(r.Case, span).Recall == 0, err
	case rules.Hedging, rules.Denying:
		return !brief, nil
	case rules.Listing:
		return !brief && o.Asked > 0, nil
	}
	altered := o.Needs <= shortGold && o.Recall > 0 && o.Precision < 1 && !o.Name
	return !brief || o.Recall < 1 && !o.Swapped && !altered && !o.Extended, nil
}

// passage returns what the reader gets, and the sentence with most of the gold. Of a long reply it
// gets that sentence and the opening.
func (r reading) passage() (passage, best string) {
	passage, best = r.Core, r.Core
	if ranked := rules.Sentences(r.Case, r.Core); len(ranked) > 1 {
		opening := english.Split(r.Core)[0].Text
		if best = ranked[0]; len(passage) > longestPassage/2 {
			passage = strings.Join(slices.Compact([]string{reasoning.Excerpt(opening, longestPassage/2), best}), " ")
		}
	}
	return reasoning.Excerpt(passage, 2*longestPassage), best
}

func (r reading) signsOfAgreement(ctx context.Context) ([]float64, error) {
	passage, best := r.passage()
	span, lead, _, err := r.read(ctx, passage)
	if err != nil {
		return nil, err
	}
	golds := append([]string{r.Gold}, r.Accepted...)
	vectors, err := r.embedder.Embed(ctx, append([]string{cmp.Or(span, passage), passage}, golds...))
	if err != nil {
		return nil, err
	}
	var spanLike, passageLike, letters, spanLetters float64
	for i, gold := range golds {
		spanLike, passageLike = max(spanLike, dot(vectors[0], vectors[2+i])), max(passageLike, dot(vectors[1], vectors[2+i]))
		letters, spanLetters = max(letters, spelledIn(gold, r.Core)), max(spanLetters, spelledIn(span, gold))
	}
	whole, inSpan := rules.Compare(r.Case, r.Core), rules.Compare(r.Case, span)
	alone := rules.Examine(r.Case, best)
	on := func(g rules.Ground) float64 { return indicator(r.Ground == g) }
	name, list, brief := indicator(whole.Name), indicator(whole.Items > 1), indicator(len(r.Core) < briefReply)
	none := indicator(whole.Recall == 0)
	rival := indicator(inSpan.Rival && inSpan.Recall == 0)
	swapped, short, offers := indicator(whole.Swapped), indicator(whole.Short), on(rules.Hedging)+on(rules.Listing)
	return []float64{
		1, on(rules.Matching), on(rules.Renaming), on(rules.Denying), on(rules.Hedging), on(rules.Listing), on(rules.Declining),
		indicator(r.Grade == rules.Partial), indicator(alone.Grade == rules.Right), indicator(alone.Ground == rules.Hedging),
		whole.Recall, indicator(whole.Recall == 1), indicator(whole.Recall > 0), whole.Precision, indicator(whole.Last),
		letters, max(letters-0.7, 0) * 3, math.Log1p(float64(whole.Needs)), name, name * whole.Recall, name * indicator(whole.Last), name * letters, list,
		inSpan.Recall, inSpan.Precision, spanLetters, rival, rival * name, rival * name * brief, math.Tanh(lead / 8),
		spanLike, max(spanLike-0.7, 0) * 3, passageLike, max(passageLike-0.7, 0) * 3,
		swapped, swapped * brief, swapped * name, short, short * whole.Precision, whole.Asked, whole.Asked * offers, offers * indicator(best == r.Core),
		spanLike * (1 - name), passageLike * (1 - name), spanLike * none, passageLike * none, math.Tanh(lead/8) * on(rules.Matching), spanLetters * name,
		brief, brief * on(rules.Renaming), brief * on(rules.Matching), whole.Recall * whole.Recall,
	}, nil
}

func dot(a, b []float32) (sum float64) {
	for i := range a {
		sum += float64(a[i] * b[i])
	}
	return sum
}

// spelledIn returns the share of a text's runs of four letters that another has. It sees through
// spelling and spacing, which words do not.
func spelledIn(text, other string) float64 {
	squeeze := func(s string) string {
		return strings.Join(strings.FieldsFunc(strings.ToLower(s), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "")
	}
	const run = 4
	text, other = squeeze(text), squeeze(other)
	found, runs := 0.0, len(text)-run+1
	for i := range runs {
		found += indicator(strings.Contains(other, text[i:i+run]))
	}
	return found / float64(max(runs, 1))
}
