// Package gate owns the choice, made between the search and the reader, to decline a question
// whose answer the memory does not hold.
package gate

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/memstore/search"
)

// Context is what the gate is told besides the result of the search.
type Context struct {
	// Calibration is the user's own. It serves searches by the embedder that it was made with, and
	// the shipped ones serve the rest.
	Calibration *Calibration
	// Threshold, unless zero, takes the place of the calibration's.
	Threshold float64
	// Stored says that the fact table answers the question, and Absent that it rules an answer out.
	Stored, Absent bool
	// AnySpeaker switches off the check of whose statement the evidence is.
	AnySpeaker bool
}

// Decision is the gate's verdict on one question.
type Decision struct {
	// Support is the estimated chance that the memory holds an answer, were half of all questions
	// unanswerable. The gate is Open when it reaches the threshold.
	Support float64
	Open    bool
	// Reasons are sentences for people, the verdict last.
	Reasons []string
	Signals Signals
}

// Decide weighs the evidence that a search found.
func Decide(r search.Result, c Context) Decision {
	f, calibration := measure(r, c), Shipped(r.Embedder)
	if len(r.Turns) == 0 && !c.Stored {
		return Decision{Reasons: []string{"nothing in the history bears on the question: declined"}, Signals: f.Signals}
	}
	d := Decision{Signals: f.Signals, Reasons: f.reasons()}
	if own := c.Calibration; own != nil && own.Embedder == r.Embedder {
		calibration = *own
	} else if own != nil {
		d.Reasons = append(d.Reasons, fmt.Sprintf("your calibration is for %s, so the shipped one served", own.Search()))
	}
	threshold := cmp.Or(c.Threshold, calibration.Threshold)
	d.Support = calibration.Support(f.Signals)
	// The analysis knows English alone, and so has no ground to refuse another language.
	if !isEnglish(r.Asked) {
		d.Open, d.Reasons = true, []string{"the question is not in English, and something bears on it: left to the reader"}
		return d
	}
	d.Open = d.Support >= threshold
	verdict := map[bool]string{true: "reaches the threshold %.2f: answered", false: "is under the threshold %.2f: declined"}[d.Open]
	d.Reasons = append(d.Reasons, fmt.Sprintf("support %.2f "+verdict, d.Support, threshold))
	return d
}

// isEnglish looks for the small words that an English question can hardly do without. A query of
// a few plain keywords counts as English too.
func isEnglish(a search.Asked) bool {
	return a.Has(words["english"]...) || len(a.Tokens) <= 3 && !strings.ContainsFunc(a.Text, func(r rune) bool { return r > unicode.MaxASCII })
}

func (f finding) reasons() []string {
	var reasons []string
	say := func(when bool, format string, args ...any) {
		if when {
			reasons = append(reasons, fmt.Sprintf(format, args...))
		}
	}
	s, w := f.Signals, f.wanted
	say(true, "the question wants %s from the words of %s", w.describe(), w.Subject)
	say(s[stored] > 0, "the fact table holds an answer")
	say(s[answer] >= 0.25, "one statement may hold it (%.2f): %s", s[answer], f.best.quote())
	say(s[answer] < 0.25, "no statement has both the topic and such an answer (%.2f)", s[answer])
	say(s[valueless] >= 0.4, "the topic is spoken of without one: %s", f.topical.quote())
	say(s[unheard] >= 0.5, "the history has nothing much like %q", f.missing)
	say(s[owner] >= 0.15, "the closest statement is no fact about %s: %s", w.Subject, f.rival.quote())
	say(s[disowned] > 0, "it is told only of someone else, or as a supposition: %s", f.foreign.quote())
	say(s[supposed] >= 0.5, "%q occurs only in what was wished, supposed or asked", f.wished)
	say(s[speaker] >= 0.5, "%.0f%% of the evidence is in another speaker's turns", 100*s[speaker])
	say(s[events] >= 0.5, "the events to compare are there (%.2f)", s[events])
	say(s[judgement] > 0, "it asks for a judgement, which no single statement need hold")
	return reasons
}

func (w wanted) describe() string {
	switch {
	case w.Asks == english.AsksYesNo:
		return "a yes or no"
	case w.Asks == english.AsksThing && cmp.Or(w.Focus, w.Kind) != "":
		return fmt.Sprintf("a value for %q", cmp.Or(w.Focus, w.Kind))
	case w.Asks == english.AsksOrder:
		return "an order"
	}
	return "a " + string(w.Asks)
}

func (s statement) quote() string {
	text := []rune(strings.Join(strings.Fields(s.Text), " "))
	if len(text) > 120 {
		text = append(text[:119], '…')
	}
	return fmt.Sprintf("%s said %q", s.turn.Who(), string(text))
}
