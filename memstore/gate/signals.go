package gate

import (
	"math"
	"slices"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/memstore/search"
)

// Signals are the measures of the evidence for one question, by name. Each runs from 0 to 1.
type Signals map[string]float64

// The signals. The first seven speak for an answer and the rest against one.
const (
	answer    = "answer"    // one statement has the topic, the right owner and a value of the right type
	matched   = "matched"   // how many of the question's words such a statement holds, of three
	closeness = "closeness" // the best cosine of a turn that states something of the one asked about
	judgement = "judgement" // the question wants a judgement, which no single statement holds
	events    = "events"    // it compares events, and they are all there
	stored    = "stored"    // the fact table answers it
	absent    = "absent"    // the fact table knows that there is no answer
	valueless = "valueless" // the topic is spoken of, but with no value of the right type
	unheard   = "unheard"   // a noun of the question has nothing like it in the history
	speaker   = "speaker"   // the share of the search's odds that falls on another person's turns
	owner     = "owner"     // by how much someone else's fact, or a mere supposition, fits better
)

var signalNames = []string{answer, matched, closeness, judgement, events, stored, absent, valueless, unheard, speaker, owner}

// finding is the signals with what is needed to explain them.
type finding struct {
	Signals
	wanted wanted
	// best is the likeliest answer, topical the best match of the topic, and rival the best match
	// that does not stand. Each may be zero.
	best, topical, rival statement
	// missing is the noun behind the unheard signal.
	missing string
}

func measure(r search.Result, c Context) finding {
	w := readWanted(r.Asked)
	w.anyone = c.AnySpeaker
	f := finding{wanted: w, Signals: Signals{judgement: one(w.judges), stored: one(c.Stored), absent: one(c.Absent)}}
	f.weighStatements(readStatements(w, r.Turns), r.Turns)
	f.weighTurns(r.Turns)
	for _, word := range w.anchors {
		if t := w.token(word); t.IsNoun() && !t.Is(words["judging"]...) && raise(f.Signals, unheard, 1-word.Known) {
			f.missing = t.Text
		}
	}
	return f
}

// raise keeps the highest value of a signal, and reports whether this one is.
func raise(s Signals, name string, value float64) bool {
	if value <= s[name] {
		return false
	}
	s[name] = value
	return true
}

func (f *finding) weighStatements(statements []statement, turns []search.Turn) {
	const covered, valued, mine, others = "covered", "valued", "mine", "others"
	w, most := f.wanted, Signals{}
	anywhere := make([]float64, len(w.anchors))
	for _, s := range statements {
		value, cover, own, held := s.value(w), w.mean(s.held), w.mean(s.own), 0.0
		for i := range w.anchors {
			held += s.held[i]
			anywhere[i] = max(anywhere[i], s.own[i]*s.stands)
		}
		if !w.holdsANoun(s) {
			cover, held = cover/4, held/4
		}
		// A question may put the topic in other words, but the value has to be there.
		if raise(f.Signals, answer, math.Sqrt(cover)*value*value*s.stands/(1+0.15*float64(s.rank))) {
			f.best = s
		}
		raise(f.Signals, matched, min(1, held/3)*value*s.stands)
		if raise(most, covered, cover*s.stands) {
			f.topical = s
		}
		if s.leads {
			raise(f.Signals, closeness, turns[s.rank].Cosine*s.stands)
		}
		// What the user said is no rival to the assistant's reply: it is what was replied to.
		if raise(most, others, own*(1-s.stands)*one(!s.IsQuestion() && w.Subject.Role != chat.Assistant)) {
			f.rival = s
		}
		raise(most, valued, cover*value*s.stands)
		raise(most, mine, own*s.stands)
	}
	raise(f.Signals, owner, most[others]-most[mine])
	// Any statement has a date, its session's, and these others have no telltale form.
	formless := []english.AnswerType{english.AsksDate, english.AsksReason, english.AsksManner, english.AsksYesNo, english.AsksOrder}
	if !w.judges && !slices.Contains(formless, w.Asks) {
		raise(f.Signals, valueless, most[covered]-most[valued])
	}
	if w.Asks == english.AsksOrder || w.Asks == english.AsksDuration && w.Has("between", "after", "before") {
		raise(f.Signals, events, w.mean(anywhere))
	}
}

func (f *finding) weighTurns(turns []search.Turn) {
	var others, all float64
	for _, t := range turns {
		all += t.Score
		if !f.wanted.anyone && t.Said().ByPerson() && !f.wanted.Subject.Spoke(t.Said()) && f.wanted.Subject.Role != chat.Assistant {
			others += t.Score
		}
	}
	if all > 0 {
		raise(f.Signals, speaker, others/all)
	}
}
