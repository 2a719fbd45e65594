package datasets

import (
	"cmp"
	"slices"
	"sort"
	"strings"
	"time"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/chatlog"
	"github.com/memeval/memeval/internal/input"
)

const (
	oneUser      slip = `no column names a user, so all is taken for one person's, "u1"; --map user=PATH names one`
	cutAtSilence slip = "where no column names a session, a long silence starts one; --session-gap says how long (1h)"
	usersByName  slip = "users told apart by their names, as no column names a user and no session has two of them"
	resumed      slip = "sessions started where a thread is taken up again, on a later day or after another thread"
)

func (l *chatLog) isSilence(from, to time.Time) bool {
	return !from.IsZero() && to.Sub(from) > cmp.Or(l.opts.SessionGap, DefaultSessionGap)
}

// threads groups messages that are in order by their session. Those without one are cut at each silence.
func (l *chatLog) threads(said []chatlog.Said) (threads [][]chatlog.Said) {
	positions := map[string]int{}
	for _, s := range said {
		i, met := positions[s.Session]
		if !met || s.Session == "" && l.isSilence(threads[i][len(threads[i])-1].Time, s.Time) {
			i, threads = len(threads), append(threads, nil)
		}
		positions[s.Session], threads[i] = i, append(threads[i], s)
	}
	return threads
}

// byPerson splits the threads of a log without user ids among the people who speak in it as users.
func (l *chatLog) byPerson(threads [][]chatlog.Said, at *input.Value) (names []string, histories [][][]chatlog.Said) {
	positions, separable := map[string]int{}, true
	for _, thread := range threads {
		owners := map[int]bool{}
		for _, s := range thread {
			if key := strings.ToLower(s.Speaker); s.Role == chat.User && key != "" {
				if _, met := positions[key]; !met {
					positions[key], names, histories = len(names), append(names, s.Speaker), append(histories, nil)
				}
				owners[positions[key]] = true
			}
		}
		separable = separable && len(owners) == 1
		for i := range owners {
			histories[i] = append(histories[i], thread)
		}
	}
	switch {
	case len(names) > 1 && separable:
		for _, name := range names {
			l.guesses.add(usersByName, at, input.Quote(name))
		}
		return names, histories
	case len(names) > 1:
		l.slips.add(severalPeople, at, input.Quote(names[0])+" and "+input.Quote(names[1]))
	}
	l.defaults.add(oneUser, at, "")
	return []string{"u1"}, [][][]chatlog.Said{threads}
}

// sessions makes a session of each sitting of each thread. Many systems know only a session's time,
// and a question may come between two sittings, so these cannot stay one. They keep the thread's
// id and its numbering of turns, for evidence to cite.
func (l *chatLog) sessions(threads [][]chatlog.Said) []chat.Session {
	taken, uses := map[string]string{}, map[string]int{}
	var times []time.Time
	for _, thread := range threads {
		taken[thread[0].Session] = thread[0].Session
		for _, s := range thread {
			uses[s.ID]++
			times = append(times, s.Time)
		}
	}
	slices.SortFunc(times, time.Time.Compare)
	var dated, undated []chat.Session
	var after []int
	unnamed := 0
	for _, thread := range threads {
		id, at := thread[0].Session, l.reader.File.At
		if id == "" {
			unnamed++
			id = freeName(taken, unnamed)
			l.defaults.add(cutAtSilence, at(thread[0].Line), "")
		}
		sittings := []chat.Session{{ID: id, Time: thread[0].Time}}
		for i, s := range thread {
			if i > 0 && l.resumes(thread[i-1].Time, s.Time, times) {
				sittings = append(sittings, chat.Session{ID: id, Time: s.Time})
				l.guesses.add(resumed, at(s.Line), input.Quote(id))
			}
			sitting := &sittings[len(sittings)-1]
			if s.ID == "" || uses[s.ID] > 1 { // Such ids count within a session, or name the conversation.
				s.ID = turnLabel(id, i)
			}
			if s.Time.Equal(sitting.Time) {
				s.Time = time.Time{}
			}
			sitting.Turns = append(sitting.Turns, s.Turn)
		}
		if thread[0].Time.IsZero() {
			l.slips.add(undatedSession, at(thread[0].Line), "")
			undated, after = append(undated, sittings...), append(after, len(dated))
		} else {
			dated = append(dated, sittings...)
		}
	}
	slices.SortStableFunc(dated, func(a, b chat.Session) int { return a.Time.Compare(b.Time) })
	if len(dated) == 0 {
		return undated
	}
	for i, s := range slices.Backward(undated) {
		dated = slices.Insert(dated, after[i], s)
	}
	return dated
}

// resumes reports whether a silence in a thread ends its sitting. The times are those of all the user's messages.
func (l *chatLog) resumes(from, to time.Time, times []time.Time) bool {
	if !l.isSilence(from, to) {
		return false
	}
	next := sort.Search(len(times), func(i int) bool { return times[i].After(from) })
	return from.Format(time.DateOnly) != to.Format(time.DateOnly) || times[next].Before(to)
}
