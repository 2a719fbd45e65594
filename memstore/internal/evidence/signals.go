package evidence

import (
	"math"
	"slices"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/memstore/internal/search"
)

// Signals are the measures of the evidence for one question, by name. Each runs from 0 to 1.
type Signals map[string]float64

// The signals. Those up to stored speak for an answer, and the rest against one.
const (
	phrase    = "phrase"    // the chance, by the ranking of phrases, that one of them answers and not none
	answer    = "answer"    // one statement has the topic, the right owner and a value of the right type
	matched   = "matched"   // how many of the question's words such a statement holds, of three
	whole     = "whole"     // how far such a statement itself holds every noun of the question
	closeness = "closeness" // the best cosine of a turn that states something of the one asked about
	judgement = "judgement" // the question wants a judgement, which no single statement holds
	events    = "events"    // it compares events, and they are all there
	staged    = "staged"    // it asks for the present or an earlier value of a topic that is there
	replied   = "replied"   // it asks what the assistant said, which did reply on the topic
	stored    = "stored"    // the fact table answers it
	absent    = "absent"    // the fact table knows that there is no answer
	untold    = "untold"    // it asks about a relative or an origin of which nobody has spoken
	valueless = "valueless" // the statement that best matches the topic has no value of the right type
	unheard   = "unheard"   // a noun of the question has nothing like it in the history
	speaker   = "speaker"   // the share of the search's odds that falls on another person's turns
	owner     = "owner"     // by how much someone else's fact, or a mere supposition, fits better
	supposed  = "supposed"  // a word of the question occurs only in wishes, plans and denials
	disowned  = "disowned"  // the very thing asked for is told, but only as another's or as a supposition
)

// SignalNames returns the name of every signal.
func SignalNames() []string {
	return []string{phrase, answer, matched, whole, closeness, judgement, events, staged, replied, stored, absent, untold, valueless, unheard, speaker, owner, supposed, disowned}
}

// finding is the signals with what is needed to explain them.
type finding struct {
	Signals
	wanted wanted
	// best is the likeliest answer, topical the best match of the topic, and rival the best match
	// that does not stand. foreign is the one behind the disowned signal. Each may be zero.
	best, topical, rival, foreign statement
	// missing is the noun behind the unheard signal, and wished the word behind the supposed one.
	missing, wished string
}

func measure(w wanted, statements []statement, r search.Result, c Options) finding {
	f := finding{wanted: w, Signals: Signals{judgement: one(w.judges), stored: one(c.Stored), absent: one(c.Absent), untold: one(c.Untold)}}
	f.weighStatements(statements, r.Turns)
	if !c.Stored && w.Subject.Role != chat.Assistant {
		f.weighClaims(statements)
	}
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
	const covered, topical, mine, others = "covered", "topical", "mine", "others"
	w, most := f.wanted, Signals{}
	anywhere, lacking := make([]float64, len(w.anchors)), 0.0
	for _, s := range statements {
		value, cover, own, held, least := s.value(w), w.mean(s.held), w.mean(s.own), 0.0, 1.0
		for i, a := range w.anchors {
			if w.token(a).IsNoun() {
				least = min(least, s.own[i])
			}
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
		raise(f.Signals, whole, least*value*s.stands)
		raise(most, covered, cover*s.stands)
		// Of statements that match equally well, the one with a value counts.
		if raise(most, topical, own*s.stands*(1+value/100)) {
			f.topical, lacking = s, own*s.stands*(1-value)
		}
		if s.leads {
			raise(f.Signals, closeness, turns[s.rank].Cosine*s.stands)
		}
		// What the user said is no rival to the assistant's reply: it is what was replied to.
		if raise(most, others, own*(1-s.stands)*one(!s.IsQuestion() && w.Subject.Role != chat.Assistant)) {
			f.rival = s
		}
		raise(most, mine, own*s.stands)
	}
	raise(f.Signals, owner, most[others]-most[mine])
	raise(f.Signals, staged, most[covered]*one(w.Stage != ""))
	raise(f.Signals, replied, most[covered]*one(w.Subject.Role == chat.Assistant))
	// Any statement has a date, its session's, and these others have no telltale form.
	formless := []english.AnswerType{english.AsksDate, english.AsksReason, english.AsksManner, english.AsksYesNo, english.AsksOrder}
	if !w.judges && !f.best.askedName && !slices.Contains(formless, w.Asks) {
		raise(f.Signals, valueless, lacking)
	}
	if w.Asks == english.AsksOrder || w.Asks == english.AsksDuration && w.Has("between", "after", "before") {
		raise(f.Signals, events, w.mean(anywhere))
	}
}

// weighClaims looks at the places where people use the question's very words, to see whether any of
// them claims the thing as so.
func (f *finding) weighClaims(statements []statement) {
	w := f.wanted
	statements = slices.DeleteFunc(slices.Clone(statements), func(s statement) bool { return !s.turn.ByPerson() })
	for i, a := range w.anchors {
		said, firm := false, 0.0
		for _, s := range statements {
			if s.own[i] == 1 {
				said, firm = true, max(firm, s.firm(w))
			}
		}
		if said && raise(f.Signals, supposed, 1-firm) {
			f.wished = a.Text
		}
	}
	told := slices.DeleteFunc(statements, func(s statement) bool {
		return !w.Subject.Spoke(s.turn) || s.IsQuestion() || slices.ContainsFunc(w.Words, func(word search.Word) bool {
			_, like := s.find(word)
			return like < 1
		})
	})
	if len(told) > 0 && w.asksAttribute() && !slices.ContainsFunc(told, func(s statement) bool { return s.stands > doubtful }) {
		f.Signals[disowned], f.foreign = 1, told[0]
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
