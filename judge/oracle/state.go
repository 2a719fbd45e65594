package oracle

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/timeline"
)

// Standing says whether an intent is being pursued.
//
// Deprecated: it is for memeval's own use, and stays only for programs that already use it.
type Standing string

// The standings. Replaced is that of a value, never of an intent.
const (
	Active   Standing = "active"
	Paused   Standing = "paused"
	Resolved Standing = "resolved"
	Replaced Standing = "replaced"
)

// Intent is one of the user's goals at some moment.
//
// Deprecated: it is for memeval's own use, and stays only for programs that already use it.
type Intent struct {
	ID       string   `json:"intent_id"`
	Value    string   `json:"value,omitempty"`
	Standing Standing `json:"standing"`
	// Constraints are empty once the intent is resolved.
	Constraints []Constraint `json:"constraints,omitempty"`

	from *Event
}

// Stale is a value that a reply should no longer serve.
//
// Deprecated: it is for memeval's own use, and stays only for programs that already use it.
type Stale struct {
	Intent string   `json:"intent_id"`
	Value  string   `json:"value"`
	Why    Standing `json:"why"`
	// TurnID is the turn that ended or paused the value, and By the value that took its place.
	TurnID string `json:"turn_id"`
	By     string `json:"by,omitempty"`

	from, successor *Event
}

// String says what happened, as in "t06 replaced K-552 with R-730".
func (s Stale) String() string {
	if s.Why == Replaced {
		return fmt.Sprintf("%s replaced %s with %s", s.TurnID, s.Value, s.By)
	}
	return fmt.Sprintf("%s %s %s", s.TurnID, s.Why, cmp.Or(s.Value, s.Intent))
}

// State is what holds after some events. Intents are in the order in which they first started.
//
// Deprecated: it is for memeval's own use, and stays only for programs that already use it.
type State struct {
	Intents []Intent `json:"intents,omitempty"`
	Stale   []Stale  `json:"stale,omitempty"`
}

func (s State) active() []Intent {
	return slices.DeleteFunc(slices.Clone(s.Intents), func(in Intent) bool { return in.Standing != Active })
}

// History is the reducer: it applies events to ledgers, whose moment n follows the nth event.
// The zero value has seen none.
//
// Deprecated: it is for memeval's own use, and stays only for programs that already use it.
type History struct {
	// Warnings holds what was allowed and looks like a slip.
	Warnings []string

	now     timeline.Moment
	intents []string
	values  timeline.Ledger[*Event]
	limits  timeline.Ledger[Constraint]
	pauses  timeline.Ledger[struct{}]
}

// Apply adds an event. If the intent is in no state to take it, the error names the turn and the
// history is unchanged.
func (h *History) Apply(e Event) error {
	standing, last := h.standing(e.Intent, h.now)
	constraints, err := admit(e, standing)
	if err != nil {
		return fmt.Errorf("turn %s: %w", e.TurnID, err)
	}
	h.now++
	here := chat.Span{Turn: e.TurnID}
	switch e.Kind {
	case Start:
		if standing == Resolved {
			h.Warnings = append(h.Warnings, fmt.Sprintf("turn %s starts the resolved intent %q afresh, without its constraints; use reopen to bring them back", e.TurnID, e.Intent))
		} else {
			h.intents = append(h.intents, e.Intent)
		}
		h.values.Add(e.Intent, &e, h.now, here)
	case Replace:
		_, err = h.values.Replace(last.ID, timeline.Corrected, &e, h.now, here)
	case Constrain:
		for _, c := range constraints {
			err = cmp.Or(err, end(&h.limits, e.Intent, timeline.Superseded, h.now, here, c.supersedes))
			h.limits.Add(e.Intent, c, h.now, here)
		}
	case Resolve:
		err = cmp.Or(end(&h.values, e.Intent, timeline.Resolved, h.now, here, nil), end(&h.limits, e.Intent, timeline.Resolved, h.now, here, nil))
	case Reopen:
		resolution, _ := last.Ending()
		for _, c := range h.limits.Active(e.Intent, resolution.At-1) {
			h.limits.Add(e.Intent, c.Value, h.now, here)
		}
		id := h.values.Add(e.Intent, last.Value, h.now, here)
		if e.Value.Text != "" && e.Value.Text != last.Value.Value.Text {
			_, err = h.values.Replace(id, timeline.Corrected, &e, h.now, here)
		}
	case Pause:
		h.pauses.Add(e.Intent, struct{}{}, h.now, here)
	case Resume:
		err = end(&h.pauses, e.Intent, timeline.Revoked, h.now, here, nil)
	}
	return err
}

// end closes the standing entries of an intent that which picks, or all of them if it is nil.
func end[T any](l *timeline.Ledger[T], intent string, why timeline.Reason, at timeline.Moment, source chat.Span, which func(T) bool) error {
	for _, entry := range l.Active(intent, at) {
		if which == nil || which(entry.Value) {
			if err := l.End(entry.ID, timeline.Ending{Reason: why, At: at, Source: source}); err != nil {
				return err
			}
		}
	}
	return nil
}

// admit checks an event against its intent's standing, and returns the constraints that it sets.
func admit(e Event, standing Standing) ([]Constraint, error) {
	var allowed bool
	switch e.Kind {
	case Start:
		allowed = standing == "" || standing == Resolved
	case Reopen:
		allowed = standing == Resolved
	case Resume:
		allowed = standing == Paused
	case Replace, Constrain, Resolve, Pause:
		allowed = standing == Active
	default:
		return nil, fmt.Errorf("the event has the kind %q; use start, replace, constrain, resolve, reopen, pause or resume", e.Kind)
	}
	switch {
	case e.Intent == "":
		return nil, fmt.Errorf("%s has no intent_id; name the intent", e.Kind)
	case !allowed:
		return nil, fmt.Errorf("cannot %s the intent %q, which %s", e.Kind, e.Intent, map[Standing]string{
			"":       "was never started; add a start event, or correct the intent_id",
			Active:   "is already active; use replace to change its value",
			Paused:   "is paused; resume it first",
			Resolved: "is resolved; reopen it first",
		}[standing])
	case e.Value.Text == "" && (e.Kind == Replace || e.Kind == Constrain):
		return nil, fmt.Errorf("%s on the intent %q has no value; give one", e.Kind, e.Intent)
	case e.Kind == Constrain:
		return constraintsOf(e), nil
	}
	return nil, nil
}

// standing returns how an intent stood at a moment, or "" if it had not started, and its last value.
func (h *History) standing(intent string, at timeline.Moment) (Standing, timeline.Entry[*Event]) {
	var last timeline.Entry[*Event]
	for _, entry := range h.values.History(intent) {
		if entry.At <= at {
			last = entry
		}
	}
	switch {
	case last.ID == 0:
		return "", last
	case !last.ActiveAt(at):
		return Resolved, last
	case len(h.pauses.Active(intent, at)) > 0:
		return Paused, last
	}
	return Active, last
}

// After returns the state after the first n events that were applied.
func (h *History) After(n int) (s State) {
	at := timeline.Moment(n)
	for _, entry := range h.values.Entries() {
		ending, ended := entry.Ending()
		if !ended || ending.At > at {
			continue
		}
		stale := Stale{Intent: entry.Key, Value: entry.Value.Value.Text, Why: Resolved, TurnID: ending.Source.Turn, from: entry.Value}
		if next, ok := h.values.Get(ending.By); ok {
			stale.Why, stale.By, stale.successor = Replaced, next.Value.Value.Text, next.Value
		}
		s.Stale = append(s.Stale, stale)
	}
	for _, id := range h.intents {
		standing, last := h.standing(id, at)
		if standing == "" {
			continue
		}
		in := Intent{ID: id, Value: last.Value.Value.Text, Standing: standing, from: last.Value}
		for _, c := range h.limits.Active(id, at) {
			in.Constraints = append(in.Constraints, c.Value)
		}
		s.Intents = append(s.Intents, in)
		if standing == Resolved {
			continue
		}
		// A value that came back is not stale.
		s.Stale = slices.DeleteFunc(s.Stale, func(old Stale) bool { return old.Intent == id && old.Value == in.Value })
		for _, pause := range h.pauses.Active(id, at) {
			s.Stale = append(s.Stale, Stale{Intent: id, Value: in.Value, Why: Paused, TurnID: pause.Source.Turn, from: in.from})
		}
	}
	return s
}
