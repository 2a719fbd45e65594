package search

import (
	"slices"
	"time"

	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/retrieval"
	"github.com/memeval/memeval/timeline"
)

// Asked is a question as the search understood it.
type Asked struct {
	english.Question
	// Subject is whose words should hold the answer.
	Subject Subject
	// During is the dates that the question names, or zero.
	During timeline.Range
	// Words are its topic: what is left without stop words, the speakers' names and the dates.
	Words []Word
	// Alias is the name by which the question calls its Subject, if it does.
	Alias string
	// Put is the question as if put to its subject, which is the text that is embedded.
	Put string
}

// Word is a word of a question's topic.
type Word struct {
	// Text is in lower case.
	Text string
	// Forms holds the retrieval.Terms that stand for the word, each with its likeness up to 1.
	Forms map[string]float64
	// Known is the best likeness of any form that occurs in the history, or 0.
	Known float64
}

func (x *Index) understand(q Query) Asked {
	a := Asked{Question: english.AnalyseQuestion(q.Text), Put: q.Text}
	if !q.Off[Speaker] {
		x.readSubject(&a)
	}
	text := a.Put
	if !q.Off[DateRange] {
		a.During, text = takeDates(text, q.Time)
	}
	words := wordsOf(text)
	topic := slices.DeleteFunc(slices.Clone(words), func(w string) bool {
		return english.IsStop(w) || w == "assistant" || a.frames(w)
	})
	if len(topic) == 0 {
		topic = words
	}
	seen := map[string]bool{}
	for _, w := range topic {
		terms := retrieval.Terms(w)
		for _, term := range terms {
			if len(terms) > 1 {
				w = term
			}
			if !seen[term] {
				seen[term], a.Words = true, append(a.Words, Word{Text: w, Forms: map[string]float64{term: 1}})
			}
		}
	}
	return a
}

// frames reports whether the analysis took the word for part of the asking, as in "kind of".
func (a Asked) frames(word string) bool {
	return a.Has(word) && !slices.Contains(a.Terms, english.Stem(word))
}

// takeDates returns the span of the dates in a question, and its text without them.
func takeDates(text string, now time.Time) (during timeline.Range, rest string) {
	from := 0
	for _, m := range timeline.FindDates(text, now) {
		if m.IsZero() || m.NoYear && now.IsZero() {
			continue
		}
		rest, from = rest+text[from:m.Start]+" ", m.End
		if m.Since && now.After(m.To) {
			m.To = timeline.On(now).To
		}
		if during.IsZero() {
			during = m.Range
		}
		if m.From.Before(during.From) {
			during.From = m.From
		}
		if m.To.After(during.To) {
			during.To = m.To
		}
	}
	return during, rest + text[from:]
}
