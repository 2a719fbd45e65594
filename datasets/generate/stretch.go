package generate

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
)

// Stretch returns a real history in which each question is asked at every checkpoint where its
// gold holds: after its evidence and, if the dataset asks it part of the way through, no later
// than that. A question that is asked early keeps the date for which its gold was written. Stretch
// also returns how many questions have no such checkpoint.
//
// A short history is padded with small talk that holds none of its golds. The padding follows the
// last session a second apart, so that "how long ago" keeps its answer.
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

func pad(u *datasets.User, questions []datasets.Question, length int, d dice) {
	var golds []words
	for _, q := range questions {
		for _, gold := range slices.Concat([]string{q.Gold}, q.Accepted, q.Outdated) {
			if gold != "" {
				golds = append(golds, wordsOf(gold))
			}
		}
	}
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
		for _, e := range d.smallTalk() {
			if text := wordsOf(e.turns[0].Text, e.turns[1].Text); slices.ContainsFunc(golds, text.contains) {
				continue
			}
			for _, t := range e.turns {
				t.Speaker = speakers[t.Role]
				s.Turns = append(s.Turns, t)
			}
		}
		u.Sessions = append(u.Sessions, s)
	}
}
