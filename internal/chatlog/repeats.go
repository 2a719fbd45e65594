package chatlog

import (
	"slices"
	"time"

	"github.com/memeval/memeval/chat"
)

const (
	repeatedThread Note = "messages read once, though later records repeat the thread so far"
	sharedStart    Note = "conversations kept apart, though they start with all of an earlier one; if they go on with it, give --map session=PATH"
)

const (
	// mostOpenThreads is how many of a user's latest threads a record with no session id is held against.
	mostOpenThreads = 20
	// threadSilence is the longest pause within such a thread.
	threadSilence = time.Hour
)

// thread is a conversation that later records may repeat.
type thread struct {
	// first and last are positions among the entries.
	first, last int
	// sent is the talk in the last of them, and talk all that there has been.
	sent, talk []Said
}

// DropRepeats takes from each of one user's entries the messages that an earlier one holds, as happens where
// each call of a model is logged with the whole thread. It returns, for each entry, the position of
// the one that starts its thread, whose session it then shares.
func (r *Reader) DropRepeats(entries []Entry) (starts []int) {
	starts = make([]int, len(entries))
	var order []int
	times := make([]time.Time, len(entries))
	for i, e := range entries {
		if starts[i], times[i] = i, e.latest(); e.Form != Row {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return times[a].Compare(times[b]) })
	named := map[string]*thread{}
	var open []*thread
	for _, i := range order {
		e := &entries[i]
		sent := slices.DeleteFunc(slices.Clone(e.Said), isAside)
		repeats := func(t *thread) int {
			sameTrace := e.Form == Trace && e.ID != "" && e.ID == entries[t.last].ID
			return t.repeatedIn(sent, sameTrace || times[t.last].Equal(times[i]))
		}
		var t *thread
		n := 0
		if t = named[e.Session]; t != nil {
			n = repeats(t)
		}
		// Without an id, only a record that holds all of an earlier one, and soon after it, goes on with it.
		for _, other := range slices.Backward(open) {
			if t != nil || e.Named {
				break
			}
			if commonStart(other.sent, sent) < max(2, len(other.sent)) || repeats(other) == 0 {
				continue
			}
			// With no time and no user, conversations may be test cases that share a start.
			switch ownCase := e.User == "" && (r.Lenient || e.ID != ""); {
			case !times[i].IsZero() && times[i].Sub(times[other.last]) > threadSilence:
			case times[i].IsZero() && len(sent) == len(other.sent):
			case !times[i].IsZero(), !ownCase:
				t, n = other, repeats(other)
			case !r.Lenient:
				r.Slip(sharedStart, r.File.At(e.Said[0].Line), "")
			}
		}
		if t == nil {
			t = &thread{first: i}
			if open = append(open[max(0, len(open)-mostOpenThreads):], t); e.Session != "" {
				named[e.Session] = t
			}
		}
		if n > 0 {
			starts[i], e.Session = t.first, entries[t.first].Session
			r.dropStart(e, n)
		}
		if t.last, t.talk = i, append(t.talk, sent[n:]...); n < len(sent) {
			t.sent = sent
		}
	}
	return starts
}

// latest returns when an entry was written, as nearly as it shows.
func (e Entry) latest() time.Time {
	t := e.Time
	for _, s := range e.Said {
		if s.Time.After(t) {
			t = s.Time
		}
	}
	return t
}

// isAside reports whether a message is one that may come and go between calls.
func isAside(s Said) bool { return s.Role == chat.System || s.Text == "" }

// repeatedIn returns how many messages at the start of a record the thread already has.
func (t *thread) repeatedIn(sent []Said, sameCall bool) int {
	// A user may well say the same twice, and get the same reply.
	mayBeNew := len(sent) <= 2 && !sameCall
	n := commonStart(t.sent, sent)
	sentAgain := n == len(sent) && !mayBeNew && len(t.sent) > 1
	if goesOn := n < len(sent) && n >= min(2, max(1, len(t.sent))); sentAgain || goesOn {
		return n
	}
	// Some applications send only the last few messages.
	for n = min(len(t.talk), len(sent)-1); n >= 2; n-- {
		if commonStart(t.talk[len(t.talk)-n:], sent) == n {
			return n
		}
	}
	return 0
}

func commonStart(a, b []Said) (n int) {
	for ; n < min(len(a), len(b)); n++ {
		if a[n].Role != b[n].Role || a[n].Speaker != b[n].Speaker || a[n].Text != b[n].Text {
			break
		}
	}
	return n
}

// dropStart drops an entry's messages up to the nth that is talk.
func (r *Reader) dropStart(e *Entry, n int) {
	for n > 0 {
		if !isAside(e.Said[0]) {
			r.Guess(repeatedThread, r.File.At(e.Said[0].Line), "")
			n--
		}
		e.Said = e.Said[1:]
	}
}
