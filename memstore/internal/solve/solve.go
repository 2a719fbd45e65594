// Package solve owns the answers that the memory works out instead of reading: the value that
// holds at a date, and the date, order, duration and cause of events.
package solve

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/internal/script"
	"github.com/memeval/memeval/memstore/facts"
	"github.com/memeval/memeval/timeline"
)

// Solver works on one user's memory. It keeps no state of its own.
type Solver struct {
	Table  *facts.Table
	Schema *facts.Schema
	// People are those who speak, and User is the one who is "I" in a question.
	People []string
	User   string
	// Mentioned reports whether any of some terms occurs in a turn.
	Mentioned func(terms []string) bool
	// GoesBy reports whether someone who speaks has given a name as their own, or been called by it.
	GoesBy func(name string) bool
	// Timeless lets a value that has ended be an answer about the present.
	Timeless bool
	// Locate returns the likeliest answer to a question, or the zero candidate.
	Locate func(ctx context.Context, question string) (reader.Candidate, error)
	// Likeness compares texts by meaning. It may be nil.
	Likeness timeline.Likeness
	// CauseOf returns the event that most likely led to the one told in a turn. It may be nil.
	CauseOf func(ctx context.Context, turn string) (timeline.Event, bool, error)
}

// Result is an answer with its working. The zero value is no answer.
type Result struct {
	Text string `json:"text,omitempty"`
	// How says in a sentence how it was reached.
	How string `json:"how,omitempty"`
	// Turns are the ids of the turns that it rests on.
	Turns []string `json:"turns,omitempty"`
	// Unknown says that the question asks for something of which nothing was ever said.
	Unknown bool `json:"unknown,omitempty"`
	// Untold adds that it is about a relative or an origin of which nobody has spoken.
	Untold bool `json:"-"`
	// Current says that Text is how one attribute stands now, whose last value was given in the first of Turns.
	Current bool `json:"-"`
}

// Question is a question read against the memory.
type Question struct {
	english.Question
	// Subjects are the names under which the person asked about may be filed.
	Subjects []string
	// Plain is the question with "the user" for the name of a user whose turns do not bear it.
	Plain string
	// During is the date that the question names, and Now the moment of asking.
	During timeline.Range
	Now    time.Time
	// rest is the terms that are neither the subject nor a date.
	rest []string
	// owned is the nouns of what it calls the person's own.
	owned []english.Token
}

// Read works out whom and what time a question is about.
func (s Solver) Read(text string, now time.Time) Question {
	q := Question{Question: english.AnalyseQuestion(text), Plain: text, Now: now}
	spent := s.findSubject(&q)
	q.owned = ownedIn(q)
	for _, m := range timeline.FindDates(text, now) {
		spent = append(spent, english.Terms(text[m.Start:m.End])...)
		if !m.IsZero() && (m.To.Before(now) || !m.Relative) {
			q.During = m.Range
		}
	}
	// Other sentences give background or instructions, and are not what is asked.
	q.rest = without(q.Terms, append(spent, without(q.Terms, english.TermsOf(q.Tokens))...))
	return q
}

func (q Question) asks(types ...english.AnswerType) bool { return slices.Contains(types, q.Asks) }

// asksList reports whether the question wants several things, from any time.
func (q Question) asksList() bool {
	timeless := q.During.IsZero() && q.Stage == ""
	return q.Plural && timeless && q.asks(english.AsksThing, english.AsksPlace, english.AsksName)
}

// asksNow reports whether it is put in the plain present.
func (q Question) asksNow() bool {
	present := q.Main.Tense == english.Present && !q.Main.Perfect
	return present && q.During.IsZero() && q.Stage != english.Previous
}

// asksCourse reports whether the question is how something has gone, and not how it stands.
func (q Question) asksCourse() bool {
	return q.Asks == english.AsksManner && q.Has("change", "changed", "evolve", "evolved", "shift", "shifted", "develop", "developed", "progress", "progressed") ||
		q.Has("trajectory", "trend") || q.HasRun("over", "time") || q.HasRun("history", "of")
}

// findSubject sets the question's subjects and returns the terms that named them.
func (s Solver) findSubject(q *Question) (spent []string) {
	person := ""
	names, introduced := slices.Clone(q.Named), len(s.Table.History(s.User, "name")) > 0
	for _, name := range q.Named {
		// In "Is Premium Ana's plan?" two names stand side by side.
		if at := strings.LastIndexByte(name, ' '); at > 0 && q.Asks == english.AsksYesNo && strings.Contains(q.Text, name+"'s") {
			names = slices.Insert(names, 0, name[at+1:])
		}
	}
	byName := !q.Self && script.MostlyLatin(q.Text)
	for _, name := range names {
		at := slices.IndexFunc(s.People, func(p string) bool { return p == name || strings.HasPrefix(p, name+" ") })
		acts := strings.Contains(q.Main.Subject.Text, name) || strings.Contains(q.Text, name+"'s") || strings.Contains(q.Text, name+"’s")
		subject := acts || introduced
		switch {
		case person != "":
			continue
		case at >= 0:
			person = s.People[at]
		case subject && byName && s.mayBeUser(name):
			person, q.Plain = s.User, strings.ReplaceAll(q.Plain, name, "the user")
		case acts && (!q.Self || q.Main.Person != english.First):
			person = name
		default:
			continue
		}
		spent = english.Terms(name)
	}
	if person == "" {
		person = s.User
	}
	q.Subjects = []string{person}
	for i, t := range q.Tokens {
		ownedAndDescribed := q.At(i-1).IsAdjective() && q.At(i-2).Tag == "PRP$"
		owned := q.At(i-1).Tag == "PRP$" || q.At(i-1).Tag == "POS" || ownedAndDescribed
		owns := q.At(i+1).Tag == "POS" && !q.At(i+2).Is("name")
		acts := q.Main.Subject.Head().Start == t.Start && q.Main.Verb != "be" && !q.Has("called", "named")
		asked := owns || acts
		if owned && t.IsPerson() && asked {
			q.Subjects = []string{person + "'s " + t.Lemma}
			for _, r := range s.Table.Values(person, t.Lemma, time.Time{}) {
				if r.Confidence >= 0.9 { // A name, and no description.
					q.Subjects = append(q.Subjects, r.Value)
				}
			}
			return append(spent, english.Stem(t.Word))
		}
	}
	return spent
}

// mayBeUser reports whether a name could be that of a user who goes unnamed in the transcript.
func (s Solver) mayBeUser(name string) bool {
	if s.User != "user" {
		return false
	}
	if own := s.Table.History(s.User, "name"); len(own) > 0 {
		return slices.ContainsFunc(own, func(r facts.Row) bool { return strings.Contains(r.Value, name) || strings.Contains(name, r.Value) })
	}
	first, _, _ := strings.Cut(name, " ")
	if s.Mentioned(english.Terms(first)) && !s.GoesBy(name) {
		return false // The user speaks of somebody or something by it.
	}
	return len(s.Table.Types(name)) == 0 && len(s.Table.Holding(s.User, english.Terms(name))) == 0
}

func without(terms, drop []string) []string {
	return slices.DeleteFunc(slices.Clone(terms), func(t string) bool { return slices.Contains(drop, t) })
}

func within(some, all []string) bool { return len(some) > 0 && len(without(some, all)) == 0 }

func turnsOf(rows ...facts.Row) []string {
	var turns []string
	for _, r := range rows {
		if !slices.Contains(turns, r.Source.Turn) {
			turns = append(turns, r.Source.Turn)
		}
	}
	return turns
}
