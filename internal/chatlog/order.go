package chatlog

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"
	"time"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
)

// The values of --row-order.
const (
	OldestFirst = "oldest-first"
	NewestFirst = "newest-first"
)

// ParseRowOrder reads the value of --row-order, which may be "".
func ParseRowOrder(name string) (string, error) {
	if name = input.Among(name, OldestFirst, NewestFirst); name != "" && name != OldestFirst && name != NewestFirst {
		return "", fmt.Errorf("unknown row order %q: give --row-order %s or %s", name, OldestFirst, NewestFirst)
	}
	return name, nil
}

// Direction gathers the evidence on whether rows run backwards. Times order most rows, so this
// matters for those that share a time or have none.
type Direction struct {
	last map[string]step
	// near counts the steps in time within a sitting, and far those between sittings; first the
	// steps forwards and then those backwards.
	near, far [2]int
	// asked is above 0 if the runs of one time read as talk does, and below if they read backwards.
	asked int
	// tied is set once two rows share a time.
	tied bool
	// loose is the line of the first row that its time does not place.
	loose int
}

type step struct {
	session string
	time    time.Time
	// opener is the first row of this time, and vote what the rows of this time so far add to asked.
	opener Said
	vote   int
}

// voteOf tells talk, which starts with the user or with an offer of help, from talk in reverse.
func voteOf(first, last Said) int {
	weight := func(s Said) int {
		if s.Role != userSide && offerOfHelp.MatchString(s.Text) {
			return 2
		}
		return map[chat.Role]int{userSide: 1}[s.Role]
	}
	return cmp.Compare(weight(first), weight(last))
}

// Add takes the next row of a user.
func (d *Direction) Add(user, session string, s Said) {
	if d.last == nil {
		d.last = map[string]step{}
	}
	last, now := d.last[user], step{session: session, time: s.Time, opener: s}
	way := 0
	if now.time.Before(last.time) {
		way = 1
	}
	switch {
	case s.Time.IsZero():
		d.loose = cmp.Or(d.loose, s.Line)
		return
	case last.time.IsZero():
	case now.time.Equal(last.time) && session == last.session:
		now.opener, now.vote = last.opener, voteOf(last.opener, s)
		d.loose, d.tied, d.asked = cmp.Or(d.loose, s.Line), true, d.asked+now.vote-last.vote
	case now.time.Equal(last.time):
	case session == last.session && (session != "" || now.time.Sub(last.time).Abs() <= time.Hour):
		d.near[way]++
	default:
		d.far[way]++
	}
	d.last[user] = now
}

const (
	borrowedTime    Note = "rows with no time, kept beside their neighbours"
	backwardTimes   Note = "lists read from the end, as their times run backwards"
	backwardReplies Note = "lists read from the end, as their dates run backwards and replies stand before their questions"
	doubtfulOrder   Note = "lists in which messages that share a time, or have none, keep their order, though the dates do not rise; if the rows run backwards, give --row-order newest-first"
)

// Backwards settles the direction. The order is that of --row-order, or "".
func (r *Reader) Backwards(d *Direction, order string) bool {
	at := r.File.At(d.loose)
	rises, falls := d.near[0]+d.far[0] > 0, d.near[1]+d.far[1] > 0
	switch {
	case order != "":
		return order == NewestFirst
	case !falls && !rises && d.asked < 0:
		r.Slip(doubtfulOrder, at, "")
	case !falls || d.loose == 0:
		return false
	case d.near[0] > 0 && d.near[1] == 0: // The newest session may come first, but each is in order.
		return false
	case d.near[0] == 0 && d.near[1] > 0, !rises && !d.tied:
		r.Guess(backwardTimes, at, "")
		return true
	case !rises && d.asked < 0:
		r.Guess(backwardReplies, at, "")
		return true
	case d.asked <= 0:
		r.Slip(doubtfulOrder, at, "")
	}
	return false
}

// Arrange returns the messages of one user's entries in order, each once. An entry's Session must
// name its conversation, if it has one. A message without a time takes that of its neighbour there.
func (r *Reader) Arrange(entries []Entry, backwards bool) []Said {
	if backwards {
		slices.Reverse(entries)
	}
	for _, e := range entries {
		var d Direction
		for i := 0; e.Form == Whole && i < len(e.Said); i++ {
			d.Add("", "one", e.Said[i])
		}
		// A list whose messages all bear the conversation's time is in order, whoever opens it.
		if d.near[1] > 0 && r.Backwards(&d, "") {
			slices.Reverse(e.Said)
		}
	}
	sortByPosition(entries)
	r.DropRepeats(entries)
	var all []Said
	someDated := slices.ContainsFunc(entries, func(e Entry) bool { return !e.start().IsZero() })
	for _, e := range entries {
		if someDated && e.Form == Row && e.start().IsZero() {
			r.Guess(borrowedTime, r.File.At(e.Said[0].Line), "")
		}
		// The record's own time may be that of its last change, and so later than its messages.
		if start := e.start(); len(e.Said) > 0 && e.Said[0].Time.IsZero() {
			e.Said[0].Time = start
		}
		for _, s := range e.Said {
			s.Session = e.Session
			all = append(all, s)
		}
	}
	for i := 1; i < len(all); i++ { // A question belongs with its reply, sooner than with what went before.
		q, reply := &all[i-1], all[i]
		if isExchange := q.Role == userSide && reply.Role == assistantSide; isExchange && q.Session == reply.Session {
			q.Time = cmp.Or(q.Time, reply.Time)
		}
	}
	fillTimes(slices.All(all), all)
	fillTimes(slices.Backward(all), all)
	// A session with no date at all stays after the message that precedes it.
	type placed struct {
		Said
		at time.Time
	}
	order := make([]placed, len(all))
	var at time.Time
	for i, s := range all {
		at = cmp.Or(s.Time, at)
		order[i] = placed{s, at}
	}
	slices.SortStableFunc(order, func(a, b placed) int { return a.at.Compare(b.at) })
	for i, p := range order {
		all[i] = p.Said
	}
	return all
}

// sortByPosition orders the rows of each session that numbers them, in the places that they hold.
// A number may serve an exchange, but one that comes a third time has started again.
func sortByPosition(entries []Entry) {
	places := map[string][]int{}
	for i, e := range entries {
		if e.Form == Row && e.Session != "" {
			places[e.Session] = append(places[e.Session], i)
		}
	}
	for _, at := range places {
		rows, uses := make([]Entry, len(at)), map[int]int{}
		for i, place := range at {
			rows[i] = entries[place]
			uses[rows[i].Said[0].Position]++
		}
		if slices.Max(slices.Collect(maps.Values(uses))) <= 2 {
			slices.SortStableFunc(rows, func(a, b Entry) int { return cmp.Compare(a.Said[0].Position, b.Said[0].Position) })
			for i, place := range at {
				entries[place] = rows[i]
			}
		}
	}
}

// start returns the earlier of an entry's own time and that of its first dated message.
func (e Entry) start() time.Time {
	i := slices.IndexFunc(e.Said, func(s Said) bool { return !s.Time.IsZero() })
	if i >= 0 && (e.Time.IsZero() || e.Said[i].Time.Before(e.Time)) {
		return e.Said[i].Time
	}
	return e.Time
}

func fillTimes(order iter.Seq2[int, Said], all []Said) {
	known := map[string]time.Time{}
	for i, s := range order {
		all[i].Time = cmp.Or(s.Time, known[s.Session])
		known[s.Session] = all[i].Time
	}
}
