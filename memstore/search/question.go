package search

import (
	"slices"
	"strings"

	"github.com/memeval/memeval/chat"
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
}

// Word is a word of a question's topic.
type Word struct {
	// Text is in lower case.
	Text string
	// Forms holds the retrieval.Terms that stand for the word, each with its likeness up to 1.
	Forms map[string]float64
	// Rarity is the word's inverse frequency among the turns.
	Rarity float64
	// Known is the best likeness of any form that occurs in the history, or 0.
	Known float64
}

// Subject is a side of the conversation. The zero value is every side.
type Subject struct {
	// Name is set for a named speaker, and Role for the user or the assistant.
	Name string
	Role chat.Role
}

// Spoke reports whether the turn is the subject's.
func (s Subject) Spoke(t chat.Turn) bool {
	if s.Name != "" {
		return t.Speaker == s.Name
	}
	return s.Role == "" || t.Role == s.Role
}

// String names the subject in a sentence.
func (s Subject) String() string {
	switch {
	case s.Name != "":
		return s.Name
	case s.Role != "":
		return "the " + string(s.Role)
	}
	return "anyone"
}

func (x *Index) understand(q Query) Asked {
	a := Asked{Question: english.AnalyseQuestion(q.Text)}
	text := q.Text
	if !q.Off[DateRange] {
		a.During, text = takeDates(q)
	}
	words := wordsOf(text)
	if !q.Off[Speaker] {
		a.Subject = x.subject(a.Question, wordsOf(q.Text))
		words = slices.DeleteFunc(words, func(w string) bool { return x.speakerCalled(w) != "" })
	}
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
func takeDates(q Query) (during timeline.Range, rest string) {
	from := 0
	for _, m := range timeline.FindDates(q.Text, q.Time) {
		if m.IsZero() || m.NoYear && q.Time.IsZero() {
			continue
		}
		rest, from = rest+q.Text[from:m.Start]+" ", m.End
		if m.Since && q.Time.After(m.To) {
			m.To = timeline.On(q.Time).To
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
	return during, rest + q.Text[from:]
}

// subject takes the first speaker that the question names, unless it joins two with "and".
// In a chat with an assistant, a question is about the user unless it asks what the assistant said.
func (x *Index) subject(q english.Question, words []string) Subject {
	for i, w := range words {
		if name := x.speakerCalled(w); name != "" {
			if i+2 < len(words) && (words[i+1] == "and" || words[i+1] == "or") && x.speakerCalled(words[i+2]) != "" {
				return Subject{}
			}
			return Subject{Name: name}
		}
	}
	switch {
	case x.bots && (q.Assistant || asksOfAssistant(q)):
		return Subject{Role: chat.Assistant}
	case x.bots || q.Self:
		return Subject{Role: chat.User}
	}
	return Subject{}
}

// asksOfAssistant knows "What did the assistant suggest?" and "What was I told?".
func asksOfAssistant(q english.Question) bool {
	return q.HasRun("the", "assistant") || q.HasRun("the", "agent") || q.HasRun("the", "bot") ||
		q.Main.Passive && slices.Contains([]string{"tell", "advise", "recommend", "suggest", "offer"}, q.Main.Verb)
}

// speakerCalled returns the speaker whose name, or first name, the lower-case word is.
func (x *Index) speakerCalled(word string) string {
	for _, name := range x.speakers {
		first, _, _ := strings.Cut(name, " ")
		if strings.EqualFold(first, word) && !english.IsStop(word) {
			return name
		}
	}
	return ""
}
