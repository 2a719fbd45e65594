package evidence

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/memeval/memeval/internal/english"
)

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
