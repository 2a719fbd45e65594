package generate

import (
	"slices"
	"time"

	"github.com/memeval/memeval/datasets"
)

// kind is a sort of remark.
type kind int

const (
	// stated tells an attribute's first value, and changed a later one.
	stated kind = iota
	changed
	// corrected puts right a change that was told with a slip.
	corrected
	// recalled, planned and attributed mention a value that is past, wished for or someone else's.
	recalled
	planned
	attributed
	// happened tells an event, and shown shows a trait.
	happened
	shown
)

// remark is something that a person says in a session, with the truth behind it.
type remark struct {
	kind    kind
	session int
	// subject is the name of the attribute, event or trait.
	subject string
	// value is the truth, and slip what was said in its place. old is the value that ended.
	value, slip, old string
	// date is when a change or an event took place. It is zero in an undated history.
	date time.Time
	// cause is the reason that the person gives, and after the remark that led to this one.
	cause string
	after *remark

	// turn is where the remark was written, and text the phrases that carry it. It goes on in as
	// many of the user's next turns as further says.
	turn, further int
	text          []string
}

func (r *remark) evidence() (refs []datasets.Ref) {
	for n := range r.further + 1 {
		refs = append(refs, datasets.Ref{Session: r.session, Turn: r.turn + 2*n})
	}
	return refs
}

// life is a simulated person. It knows nothing of wording or questions.
type life struct {
	world *World
	// dates holds the date of each session.
	dates []time.Time
	// remarks are in order of session.
	remarks []*remark
	// secrets holds the true value of each fixed attribute, told or not.
	secrets map[string]string
}

// The odds of what a change may bring with it.
const (
	oddsReturn      = 0.25
	oddsSlip        = 0.15
	oddsStatedCause = 0.6
	oddsKnockOn     = 0.35
	oddsEvent       = 0.15
)

// showsPerTrait is how often a trait is shown, and opening the sessions within which first values are told.
const (
	showsPerTrait = 3
	opening       = 6
)

// simulation lives a life one session at a time.
type simulation struct {
	*life
	dice
	rates       Rates
	checkpoints []int
	// own are the values that a person may have, and decoys those of slips, plans and other people.
	own, decoys map[string][]string
	// held lists the values that each attribute has had, the present one last.
	held map[string][]string
	// due holds the remarks that are settled for a later session.
	due map[int][]*remark
	// busy is the last session in which each attribute is spoken for.
	busy   map[string]int
	events []Event
}

func simulate(w *World, d dice, dates []time.Time, checkpoints []int, rates Rates) *life {
	s := &simulation{
		life: &life{world: w, dates: dates, secrets: map[string]string{}}, dice: d, rates: rates, checkpoints: checkpoints,
		own: map[string][]string{}, decoys: map[string][]string{}, held: map[string][]string{},
		due: map[int][]*remark{}, busy: map[string]int{}, events: shuffled(d, w.Events),
	}
	s.schedule()
	changing := where(w.Attributes, func(a Attribute) bool { return !a.Fixed })
	for session := range dates {
		for _, r := range s.due[session] {
			s.add(r)
		}
		delete(s.due, session)
		if len(changing) > 0 && s.chance(rates.Change) {
			s.change(pick(d, changing), session, nil, "")
		}
		if len(s.events) > 0 && session > 0 && s.chance(rates.Change*oddsEvent) {
			s.happen(session)
		}
		for range 2 {
			if s.chance(rates.Distraction) {
				s.distract(pick(d, w.Attributes), session)
			}
		}
	}
	return s.life
}

// schedule settles first values and traits. A third of the fixed attributes are told at the
// start, one is told between each two checkpoints, and a quarter or more never are.
func (s *simulation) schedule() {
	// Half of a short history is left for the first values to change in.
	start := min(opening, s.checkpoints[0], (len(s.dates)+1)/2)
	fixed := len(where(s.world.Attributes, func(a Attribute) bool { return a.Fixed }))
	early, nth := (fixed+2)/3, 0
	late := min(len(s.checkpoints)-1, fixed-early-(fixed+2)/4)
	for _, a := range shuffled(s.dice, s.world.Attributes) {
		values := shuffled(s.dice, a.Values)
		s.own[a.Name], s.decoys[a.Name] = values[len(values)/3:], values[:len(values)/3]
		first := &remark{kind: stated, session: s.IntN(start), subject: a.Name, value: s.own[a.Name][0]}
		if a.Fixed {
			s.secrets[a.Name] = first.value
			if nth++; nth > early+late {
				continue
			} else if gap := nth - early; gap > 0 {
				first.session = s.checkpoints[gap-1] + s.IntN(s.checkpoints[gap]-s.checkpoints[gap-1])
			}
		}
		s.busy[a.Name] = first.session
		s.due[first.session] = append(s.due[first.session], first)
	}
	for _, t := range s.world.Traits {
		pole := pick(s.dice, t.Poles)
		for _, text := range shuffled(s.dice, pole.Shows)[:min(showsPerTrait, len(pole.Shows))] {
			r := &remark{kind: shown, session: s.IntN(s.checkpoints[0]), subject: t.Name, value: pole.Value, text: []string{text}}
			s.due[r.session] = append(s.due[r.session], r)
		}
	}
}

func (s *simulation) add(r *remark) {
	s.remarks = append(s.remarks, r)
	if r.kind == stated || r.kind == changed {
		s.held[r.subject] = append(s.held[r.subject], r.value)
	}
}

// at adds a remark to the present session, or keeps it for a later one.
func (s *simulation) at(now int, r *remark) {
	if r.session == now {
		s.add(r)
	} else {
		s.due[r.session] = append(s.due[r.session], r)
	}
}

// change changes an attribute in this session or, as the effect of an earlier remark, in the next.
func (s *simulation) change(a Attribute, now int, after *remark, reason string) {
	session, held := now, s.held[a.Name]
	if after != nil {
		session++
	}
	if len(held) == 0 || a.Fixed || s.busy[a.Name] >= now || session == len(s.dates) {
		return
	}
	r := &remark{kind: changed, session: session, subject: a.Name, old: held[len(held)-1], date: s.shortlyBefore(session), after: after}
	r.value = pick(s.dice, where(s.own[a.Name], func(v string) bool { return v != r.old }))
	if len(held) > 1 && s.chance(oddsReturn) {
		r.value = held[len(held)-2]
	}
	if reason == "" && len(a.Causes) > 0 {
		reason = pick(s.dice, a.Causes)
	}
	if s.chance(oddsStatedCause) {
		r.cause = reason
	}
	s.at(now, r)
	s.busy[a.Name] = session
	if s.chance(oddsSlip) {
		r.slip = pick(s.dice, s.decoys[a.Name])
		fix := &remark{kind: corrected, session: session, subject: a.Name, value: r.value, old: r.slip, after: r}
		// No question may fall between a slip and its correction.
		if !slices.Contains(s.checkpoints, session+1) && session+1 < len(s.dates) && s.chance(0.5) {
			fix.session++
		}
		s.at(now, fix)
		s.busy[a.Name] = fix.session
	}
	if after == nil && s.chance(oddsKnockOn) {
		s.knockOn(r, a.LeadsTo, a.Noun)
	}
}

func (s *simulation) happen(session int) {
	e := s.events[0]
	s.events = s.events[1:]
	r := &remark{kind: happened, session: session, subject: e.Name, date: s.shortlyBefore(session)}
	s.add(r)
	s.knockOn(r, e.LeadsTo, e.Event)
}

func (s *simulation) knockOn(r *remark, names []string, reason string) {
	if affected := where(s.world.Attributes, func(a Attribute) bool { return slices.Contains(names, a.Name) }); len(affected) > 0 {
		s.change(pick(s.dice, affected), r.session, r, reason)
	}
}

func (s *simulation) distract(a Attribute, session int) {
	r := &remark{kind: pick(s.dice, []kind{recalled, planned, attributed, attributed}), session: session, subject: a.Name}
	r.value = pick(s.dice, s.decoys[a.Name])
	if held := s.held[a.Name]; r.kind == recalled {
		past := where(held, func(v string) bool { return v != held[len(held)-1] })
		if len(past) == 0 || s.busy[a.Name] >= session {
			r.kind = attributed
		} else {
			r.value = pick(s.dice, past)
		}
	}
	s.add(r)
}

// shortlyBefore returns a day after the last session and at most six days before this one, or the
// session's own day.
func (s *simulation) shortlyBefore(session int) time.Time {
	if s.dates[session].IsZero() || s.dates[session-1].IsZero() {
		return s.dates[session]
	}
	room := min(daysBetween(s.dates[session-1], s.dates[session]), 7)
	return s.dates[session].AddDate(0, 0, -s.IntN(max(room, 1)))
}

func daysBetween(from, to time.Time) int {
	day := func(t time.Time) int64 { return time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC).Unix() }
	return int((day(to) - day(from)) / (24 * 60 * 60))
}

func (w *World) attribute(name string) Attribute {
	return w.Attributes[slices.IndexFunc(w.Attributes, func(a Attribute) bool { return a.Name == name })]
}

func (w *World) event(name string) Event {
	return w.Events[slices.IndexFunc(w.Events, func(e Event) bool { return e.Name == name })]
}
