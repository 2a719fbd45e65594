package evidence

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/internal/logistic"
	"github.com/memeval/memeval/memstore/internal/search"
)

// Signals are the measures of the evidence for one question, by name. Each runs from 0 to 1.
type Signals map[string]float64

// The signals. The memory sets the exported ones where its table or its timeline knows better.
const (
	Phrase    = "phrase"    // the chance, by the fitted choice, that one of the offers answers and not none
	marked    = "marked"    // how far the reader's model prefers its best span to "no answer"
	judgement = "judgement" // the question wants a judgement, which no single statement holds
	unheard   = "unheard"   // a noun of the question has nothing like it in the history
	speaker   = "speaker"   // the share of the search's odds that falls on another person's turns
	Events    = "events"    // it compares events, and they were all found
	Stored    = "stored"    // the fact table answers it
	Absent    = "absent"    // the fact table knows that there is no answer
	Untold    = "untold"    // it asks about a relative or an origin of which nobody has spoken
)

// SignalNames returns the name of every signal.
func SignalNames() []string {
	return []string{Phrase, marked, judgement, Events, Stored, Absent, Untold, unheard, speaker}
}

func (in *inquiry) signals() Signals {
	s, subject := Signals{judgement: one(in.judges())}, in.Asked.Subject
	_, s[unheard] = in.unheard()
	for _, o := range in.offers {
		if o.Marked != 0 && (in.AnySpeaker || subject.Spoke(o.Turn)) {
			s[marked] = max(s[marked], logistic.Chance((o.Marked-o.NoAnswer)/4))
		}
	}
	if in.AnySpeaker || subject.Role == chat.Assistant {
		return s
	}
	others, all := 0.0, 1e-9
	for _, t := range in.Turns {
		all, others = all+t.Score, others+t.Score*one(t.Said().ByPerson() && !subject.Spoke(t.Said()))
	}
	s[speaker] = others / all
	return s
}

// unheard returns the noun of the question that is least like any word of the history, and how unlike.
func (in *inquiry) unheard() (noun string, unlike float64) {
	for _, w := range in.Asked.Words {
		if t := in.token(w.Text); t.IsNoun() && t.Lemma != in.Asked.Focus && 1-w.Known > unlike {
			noun, unlike = t.Text, 1-w.Known
		}
	}
	return noun, unlike
}

func (in *inquiry) reasons(s Signals) (reasons []string) {
	say := func(when bool, format string, args ...any) {
		if when {
			reasons = append(reasons, fmt.Sprintf(format, args...))
		}
	}
	noun, _ := in.unheard()
	if len(in.offers) > 0 {
		best := in.offers[0]
		say(true, "the reader's likeliest answer is %q, where %s said %.160q", best.Text, best.Turn.Who(), best.Sentence)
	}
	say(true, "the chance that the words of %s hold an answer is %.2f", in.Asked.Subject, s[Phrase])
	say(s[unheard] >= 0.5, "the history has nothing much like %q", noun)
	say(s[speaker] >= 0.5, "%.0f%% of the evidence is in another speaker's turns", 100*s[speaker])
	say(s[judgement] > 0, "it asks for a judgement, which no single statement need hold")
	return reasons
}

// isEnglish looks for the small words that an English question can hardly do without. A query of
// a few plain keywords counts as English too.
func isEnglish(a search.Asked) bool {
	ascii := !strings.ContainsFunc(a.Text, func(r rune) bool { return r > unicode.MaxASCII })
	return ascii && len(a.Tokens) <= 3 || slices.ContainsFunc(a.Tokens, func(t english.Token) bool { return t.Is(smallWords...) })
}

var smallWords = strings.Fields("what when where which who whom whose why how is are were did does has have had would could should can the my i you your of and tell about")
