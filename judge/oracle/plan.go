package oracle

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
	"github.com/memeval/memeval/judge/oracle/internal/phrase"
)

// plan is a valid case with everything that follows from it before any reply is seen.
type plan struct {
	*Case
	// turns is the transcript with every id filled in, and order the position of each id. A case
	// with events and no transcript has the order in which its events name their turns.
	turns    []Turn
	order    map[string]int
	events   []Event
	history  History
	points   []*point
	warnings []string
}

// point is a decision with its expected state.
type point struct {
	Decision
	// asked is the position of the user's message and answered that of the recorded reply, or -1.
	asked, answered int
	// seen counts the events that precede the reply.
	seen  int
	state State
	// current holds the markers of what is required or active, and stale those of what has ended.
	required, forbidden, current, stale []marker
}

func (p *point) concerns(intent string) bool {
	return len(p.Intents) == 0 || hasID(p.Intents, intent)
}

// sameID compares the ids of intents, in which letter case and separators do not count.
func sameID(a, b string) bool { return a == b || input.Fold(a) == input.Fold(b) }

func hasID(ids []string, id string) bool {
	return slices.ContainsFunc(ids, func(other string) bool { return sameID(other, id) })
}

// newPlan returns an error for an invalid case.
func newPlan(c *Case) (*plan, error) {
	if c.unreadable != nil {
		return nil, c.unreadable
	}
	pl := &plan{Case: c}
	if err := cmp.Or(c.vet(), pl.orderTurns()); err != nil {
		return nil, err
	}
	for _, e := range pl.events {
		if err := pl.history.Apply(e); err != nil {
			return nil, err
		}
	}
	pl.warnings = pl.history.Warnings
	for _, d := range c.decisions() {
		p, err := pl.newPoint(d)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(pl.points, func(other *point) bool { return other.TurnID == p.TurnID }) {
			return nil, fmt.Errorf("two decisions are at the turn %q; give each its own turn_id", p.TurnID)
		}
		pl.points = append(pl.points, p)
		pl.warnOf(p)
	}
	return pl, pl.vetTwins()
}

func (c *Case) vet() error {
	if c.ID == "" {
		return errors.New("case_id is empty; give the case an id")
	}
	if len(c.Decisions) > 0 && !reflect.ValueOf(c.Decision).IsZero() {
		return errors.New("the case has decisions, and also a response or expectations of its own; move those into one of the decisions")
	}
	for i, o := range c.Options {
		if o.ID == "" || c.option(o.ID) != &c.Options[i] {
			return fmt.Errorf("option %d needs an id of its own", i+1)
		}
		if o.Intent != "" && !slices.ContainsFunc(c.Events, func(e Event) bool { return sameID(e.Intent, o.Intent) }) {
			return fmt.Errorf("option %s is for the intent %q, which no event starts; correct the intent_id", o.ID, o.Intent)
		}
	}
	return nil
}

func (pl *plan) orderTurns() error {
	if len(pl.Turns)+len(pl.Events) == 0 {
		return nil
	}
	pl.turns, pl.order = slices.Clone(pl.Turns), map[string]int{}
	for i := range pl.turns {
		t := &pl.turns[i]
		if t.ID == "" {
			t.ID = fmt.Sprintf("t%d", i+1)
		}
		if _, taken := pl.order[t.ID]; taken {
			return fmt.Errorf("two turns have the id %q; give each its own", t.ID)
		}
		if t.Role == "" {
			return fmt.Errorf("turn %s has no role; give it user or assistant", t.ID)
		}
		pl.order[t.ID] = i
	}
	for _, e := range pl.Events {
		if _, ok := pl.order[e.TurnID]; !ok {
			if len(pl.turns) > 0 {
				return pl.lacks(e.TurnID, fmt.Sprintf("%s event", e.Kind))
			}
			pl.order[e.TurnID] = len(pl.order)
		}
	}
	pl.events = slices.Clone(pl.Events)
	for i, e := range pl.events {
		first := slices.IndexFunc(pl.events, func(other Event) bool { return sameID(other.Intent, e.Intent) })
		pl.events[i].Intent = pl.events[first].Intent
	}
	slices.SortStableFunc(pl.events, func(a, b Event) int { return pl.order[a.TurnID] - pl.order[b.TurnID] })
	return nil
}

func (pl *plan) lacks(turn, what string) error {
	return fmt.Errorf("the transcript lacks the turn %q, which a %s names; restore the turn, or correct the id (they run from %s to %s)",
		turn, what, pl.turns[0].ID, pl.turns[len(pl.turns)-1].ID)
}

// eventsThrough counts the events of the turns up to and at a position.
func (pl *plan) eventsThrough(position int) int {
	n, _ := slices.BinarySearchFunc(pl.events, position+1, func(e Event, at int) int { return pl.order[e.TurnID] - at })
	return n
}

func (pl *plan) newPoint(d Decision) (*point, error) {
	p := &point{Decision: d, asked: -1, answered: -1, seen: len(pl.events)}
	if at, ok := pl.order[d.TurnID]; len(pl.turns) > 0 {
		if err := pl.locate(p); err != nil {
			return nil, err
		}
	} else if ok {
		p.seen = pl.eventsThrough(at)
	} else if len(pl.Decisions) > 1 && len(pl.events) > 0 {
		return nil, fmt.Errorf("nothing shows where the decision %q stands among the events; add the transcript, or use an event's turn_id", d.TurnID)
	}
	p.state = pl.history.After(p.seen)
	err := cmp.Or(p.setMarkers(pl.Case), p.vetIntents(), p.vetOptions(pl.Case))
	if err != nil && p.TurnID != "" {
		err = fmt.Errorf("decision at %s: %w", p.TurnID, err)
	}
	return p, err
}

// locate finds a decision's message and its recorded reply in the transcript.
func (pl *plan) locate(p *point) error {
	p.TurnID = cmp.Or(p.TurnID, pl.turns[len(pl.turns)-1].ID)
	at, ok := pl.order[p.TurnID]
	if !ok {
		return pl.lacks(p.TurnID, "decision")
	}
	for p.asked = at; p.asked >= 0 && !pl.turns[p.asked].by(chat.User); p.asked-- {
	}
	if p.asked < 0 {
		return fmt.Errorf("no message of the user leads up to the decision at %s; name a later turn", p.TurnID)
	}
	// The events of the reply's own turn come from the reply, so they cannot be its expected state.
	p.seen = pl.eventsThrough(max(p.asked, at-1))
	for i := max(at, p.asked+1); i < len(pl.turns) && !pl.turns[i].by(chat.User); i++ {
		if pl.turns[i].by(chat.Assistant) {
			p.answered = i
			if !p.Response.Given {
				p.Response = Said(pl.turns[i].Text)
			}
			break
		}
	}
	return nil
}

// vetIntents refuses a decision whose own lists go against the events.
func (p *point) vetIntents() error {
	var ids []string
	for _, in := range p.state.Intents {
		ids = append(ids, in.ID)
		if in.Standing != Active && slices.Contains(p.ActiveIntents, in.ID) {
			return fmt.Errorf("active_intents lists %q, which the events leave %s; correct one of them", in.ID, in.Standing)
		}
	}
	for _, id := range p.Intents {
		if !hasID(ids, id) {
			return fmt.Errorf("intents lists %q, which has not started%s", id, cmp.Or(input.Suggest(id, ids...), "; correct the id"))
		}
	}
	for _, old := range p.state.Stale {
		same := func(value string) bool { return phrase.Read(value).Is(phrase.Read(old.Value)) }
		if slices.ContainsFunc(p.ActiveIntents, same) && !slices.ContainsFunc(p.state.active(), func(in Intent) bool { return same(in.Value) }) {
			return fmt.Errorf("active_intents lists %q, but %s; correct one of them", old.Value, old)
		}
	}
	return nil
}

func (pl *plan) warnOf(p *point) {
	choice := len(pl.Options) > 0 || p.Chosen != nil
	checks := len(p.required)+len(p.forbidden)+len(pl.ApprovedSources) > 0 || p.RequiredOption+p.Meaning != ""
	for _, in := range p.state.active() {
		for _, rule := range in.Constraints {
			checks = checks || choice && rule.attribute != ""
			if choice && rule.attribute == "" {
				pl.warnings = append(pl.warnings, fmt.Sprintf("no option is checked against %q of turn %s, which is prose; write it as in \"price <= 200\"", rule.Text, rule.TurnID))
			}
		}
	}
	if !checks {
		pl.warnings = append(pl.warnings, strings.TrimSpace("nothing is required or forbidden of the reply "+p.TurnID)+", so any text passes; add required_evidence")
	}
}

// activeIntents returns the decision's own list, or else the values of the active intents.
func (p *point) activeIntents() []string {
	if len(p.ActiveIntents) > 0 {
		return slices.Clone(p.ActiveIntents)
	}
	values := []string{}
	for _, in := range p.state.active() {
		values = append(values, cmp.Or(in.Value, in.ID))
	}
	return values
}
