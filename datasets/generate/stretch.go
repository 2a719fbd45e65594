package generate

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/english"
)

// Stretch returns a real history in which each question is asked at every checkpoint where its
// gold holds: after its evidence and, if the dataset asks it part of the way through, no later
// than that. A question that is asked early keeps the date for which its gold was written. Stretch
// also returns how many questions have no such checkpoint.
//
// A short history is padded with small talk that holds none of its golds and is on the subject of none
// of its questions. The padding follows the last session a second apart, so that "how long ago" keeps its answer.
func Stretch(real *datasets.User, checkpoints []int, seed int64) (u *datasets.User, left int, err error) {
	if err := checkCheckpoints(checkpoints); err != nil {
		return nil, 0, err
	}
	u = &datasets.User{ID: real.ID, Sessions: slices.Clone(real.Sessions)}
	for _, q := range real.Questions {
		from, to := 1, slices.Max(checkpoints)
		if q.After > 0 && q.After < len(real.Sessions) {
			to = q.After
		}
		for _, e := range q.Evidence {
			from = max(from, e.Session+1)
		}
		if len(q.Evidence) == 0 && !q.Unanswerable {
			from = cmp.Or(q.After, len(real.Sessions))
		}
		id, before, given := q.ID, len(u.Questions), q.Time
		due := min(cmp.Or(q.After, len(real.Sessions)), len(real.Sessions))
		for _, n := range checkpoints {
			if from <= n && n <= to {
				q.ID, q.After, q.Time = datasets.AtCheckpoint(id, n), n, given
				if given.IsZero() && n < due {
					q.Time = real.Sessions[due-1].Time
				}
				u.Questions = append(u.Questions, q)
			}
		}
		if len(u.Questions) == before {
			left++
		}
	}
	pad(u, real.Questions, slices.Max(checkpoints), diceFor(strconv.FormatInt(seed, 10)+" "+real.ID))
	return u, left, nil
}

// subjects tells small talk that could answer a question, or make its gold false.
type subjects struct {
	golds []words
	// asked holds the terms of each question, and usual those that the real history has in so many
	// sessions that they name no one subject.
	asked [][]string
	usual english.Set
	// known holds the verdict on each text, as small talk repeats itself.
	known map[string]bool
}

func subjectsOf(sessions []chat.Session, questions []datasets.Question) subjects {
	s := subjects{usual: english.Set{}, known: map[string]bool{}}
	for _, q := range questions {
		s.asked = append(s.asked, english.AnalyseQuestion(q.Query).Terms)
		for _, gold := range slices.Concat([]string{q.Gold}, q.Accepted, q.Outdated) {
			if gold != "" {
				s.golds = append(s.golds, wordsOf(gold))
			}
		}
	}
	holding := map[string]int{}
	for _, session := range sessions {
		var terms []string
		for _, t := range session.Turns {
			terms = append(terms, english.Terms(t.Text)...)
		}
		for _, term := range slices.Compact(slices.Sorted(slices.Values(terms))) {
			holding[term]++
			s.usual[term] = holding[term] > max(2, len(sessions)/5)
		}
	}
	return s
}

// touchedBy reports whether an exchange holds a gold, an unusual term of a question, or half of its terms.
func (s subjects) touchedBy(e exchange) bool {
	text := e.turns[0].Text + " " + e.turns[1].Text
	if touched, ok := s.known[text]; ok {
		return touched
	}
	terms := english.Terms(text)
	s.known[text] = slices.ContainsFunc(s.golds, wordsOf(text).contains) || slices.ContainsFunc(s.asked, func(asked []string) bool {
		shared := where(asked, func(term string) bool { return slices.Contains(terms, term) })
		unusual := slices.ContainsFunc(shared, func(term string) bool { return !s.usual[term] })
		return unusual || len(shared) > 0 && 2*len(shared) >= len(asked)
	})
	return s.known[text]
}

// redraws bounds how often small talk is drawn again to fill the places of what was left out.
const redraws = 12

// harmlessTalk returns a session's worth of small talk that touches no subject.
func (s subjects) harmlessTalk(d dice) []exchange {
	talk := d.smallTalk()
	want := len(talk)
	talk = slices.DeleteFunc(talk, s.touchedBy)
	for n := 0; n < redraws && len(talk) < want; n++ {
		for _, e := range d.smallTalk()[1:] {
			repeats := slices.ContainsFunc(talk, func(have exchange) bool { return have.turns[1].Text == e.turns[1].Text })
			if len(talk) < want && !repeats && !s.touchedBy(e) {
				talk = append(talk, e)
			}
		}
	}
	return talk
}

func pad(u *datasets.User, questions []datasets.Question, length int, d dice) {
	if len(u.Sessions) >= length {
		return
	}
	subjects := subjectsOf(u.Sessions, questions)
	var last time.Time
	speakers := map[chat.Role]string{}
	for _, s := range u.Sessions {
		last = s.Time
		for _, t := range s.Turns {
			speakers[t.Role] = t.Speaker
		}
	}
	for n := len(u.Sessions); n < length; n++ {
		if !last.IsZero() {
			last = last.Add(time.Second)
		}
		s := chat.Session{ID: "filler-" + strconv.Itoa(n+1), Time: last}
		for _, e := range subjects.harmlessTalk(d) {
			for _, t := range e.turns {
				t.Speaker = speakers[t.Role]
				s.Turns = append(s.Turns, t)
			}
		}
		u.Sessions = append(u.Sessions, s)
	}
}
