package solve

import (
	"slices"
	"strings"
	"time"

	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/internal/voice"
	"github.com/memeval/memeval/memstore/facts"
	"github.com/memeval/memeval/timeline"
)

// Admits reports whether a candidate may be the answer. It may not if it was said after the day of
// asking, is dated outside the question's dates, is somebody else's, or has ended.
func (s Solver) Admits(q Question, c reader.Candidate) bool {
	timely := !tooLate(q, c) && !otherTime(q, c)
	return timely && !anothers(q, c) && !s.ended(q, c)
}

// tooLate reports whether a candidate was said after the day of asking, or after the day "as of" which the question asks.
func tooLate(q Question, c reader.Candidate) bool {
	last := timeline.On(q.Now)
	if q.HasRun("as", "of") && !q.During.IsZero() && q.During.Precision == timeline.Day {
		last = q.During
	}
	return !last.IsZero() && timeline.On(c.Time).From.After(last.From)
}

// rowsOf returns the facts that were drawn from a candidate's sentence.
func (s Solver) rowsOf(c reader.Candidate) []facts.Row {
	in := func(f facts.Fact) bool {
		return f.Source.Turn == c.Turn.ID && f.Source.Start < c.Start+len(c.Sentence) && c.Start < f.Source.End
	}
	return slices.DeleteFunc(s.Table.InTurn(c.Turn.ID), func(r facts.Row) bool {
		return r.Type == facts.Topic || !in(r.Fact) && !slices.ContainsFunc(r.Repeats, in)
	})
}

// slack is the days by which a question may miss the date of an event, and undatedSlack those by which
// it may miss the telling of an event that was given no date.
const slack, undatedSlack = 3, 31

// otherTime reports whether the question names the date of an event, and the sentence gives it another.
// What began before the question's dates may still hold in them.
func otherTime(q Question, c reader.Candidate) bool {
	if q.During.IsZero() || q.Has("before", "after", "since", "by", "until", "between") || q.HasRun("as", "of") {
		return false
	}
	dates := slices.DeleteFunc(timeline.FindDates(c.Sentence, c.Time), func(m timeline.Mention) bool { return m.IsZero() })
	if len(timeline.FindDates(c.Turn.Text, c.Time)) == 0 && !c.Time.IsZero() {
		event := q.Main.Tense == english.Past && !asksState(q)
		return event && tellsPast(c.Sentence) && q.During.Gap(timeline.On(c.Time)) > undatedSlack
	}
	return len(dates) > 0 && !slices.ContainsFunc(dates, func(m timeline.Mention) bool {
		lasts := m.Since || asksState(q) && m.From.Before(q.During.To)
		return lasts || m.Gap(q.During) <= slack
	})
}

// tellsPast reports whether every clause of a sentence is in the past or the perfect.
func tellsPast(sentence string) bool {
	return slices.ContainsFunc(english.Analyse(sentence), func(s english.Sentence) bool {
		return len(s.Clauses) > 0 && !slices.ContainsFunc(s.Clauses, func(c english.Clause) bool { return c.Tense != english.Past && !c.Perfect })
	})
}

func asksState(q Question) bool {
	return slices.Contains([]string{"be", "have", "use", "own", "drive", "live", "work", "prefer"}, q.Main.Verb) || q.Main.Progressive
}

// anothers reports whether the question asks of the person's own mother or car, and the sentence or its turn
// speaks only of somebody else's.
func anothers(q Question, c reader.Candidate) bool {
	return c.Turn.Who() == q.person() && slices.ContainsFunc(q.owned, func(noun english.Token) bool {
		return ownedByOthers(c.Sentence, noun) || ownedByOthers(c.Turn.Text, noun)
	})
}

func (q Question) person() string {
	person, _, _ := strings.Cut(q.Subjects[0], "'s ")
	return person
}

// ownedIn returns the nouns of a question that its person would put after "my".
func ownedIn(q Question) (nouns []english.Token) {
	for _, own := range english.AnalyseQuestion(voice.FirstPerson(q.Plain, q.person())).NounPhrases() {
		if at := slices.IndexFunc(own.Tokens, func(t english.Token) bool { return t.Tag == "POS" }); at > 0 {
			own = own.Slice(0, at)
		}
		if own.At(0).Is("my") {
			nouns = append(nouns, own.Head())
		}
	}
	return nouns
}

// ownedByOthers reports whether a text has a noun, and each time after "his", "her" or "Ana's".
func ownedByOthers(text string, noun english.Token) (others bool) {
	if !slices.Contains(english.Terms(text), english.Stem(noun.Word)) {
		return false
	}
	for _, s := range english.Analyse(text) {
		for i, t := range s.Tokens {
			if english.Stem(t.Word) != english.Stem(noun.Word) {
				continue
			}
			for i--; s.At(i).IsAdjective() || s.At(i).IsNoun(); {
				i--
			}
			named := s.At(i).Tag == "POS" && (s.At(i-1).IsPerson() || s.At(i-1).IsName())
			if others = named || s.At(i).Is("his", "her", "their", "whose"); !others {
				return false
			}
		}
	}
	return others
}

// ended reports whether the question asks what is so now, and the table has ended or denied the candidate's value.
func (s Solver) ended(q Question, c reader.Candidate) bool {
	standing := q.Stage == english.Current || q.Stage == "" && q.asksNow()
	negative := q.Main.Negated || q.Main.Ceased || q.asks(english.AsksYesNo, english.AsksReason)
	ofNow := standing && !negative && q.During.IsZero()
	if s.Timeless || !ofNow {
		return false
	}
	rows := s.rowsOf(c)
	if !c.Turn.ByPerson() && !voice.AsksOfAssistant(q.Question) {
		// An assistant's turns give no facts, but they repeat the person's.
		rows = slices.DeleteFunc(s.Table.Rows(), func(r facts.Row) bool { return r.Type == facts.Topic || r.Subject != q.Subjects[0] })
	}
	return slices.ContainsFunc(rows, func(r facts.Row) bool {
		value, answer := english.Terms(r.Value), english.Terms(c.Text)
		over := r.Stance != facts.Holds || r.Reason != "" && !r.Until.After(q.Now)
		names := func(stance facts.Stance) bool {
			return slices.ContainsFunc(s.Table.Values(r.Subject, r.Type, time.Time{}), func(now facts.Row) bool {
				return now.Stance == stance && within(english.Terms(now.Value), answer)
			})
		}
		again := names(facts.Holds) && !names(facts.Denied)
		same := within(value, answer) || within(answer, value)
		return same && (over && !again || s.opposes(q, r))
	})
}

// opposes reports whether a row holds under the opposite of the field that is asked for, as a dislike does for "What do I like?".
func (s Solver) opposes(q Question, r facts.Row) bool {
	asks := func(field string) bool { return len(without(q.rest, s.Schema.AskedBy(field))) < len(q.rest) }
	return r.Opposes != "" && r.Stance == facts.Holds && asks(r.Opposes) && !asks(r.Type)
}
