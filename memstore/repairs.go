package memstore

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/memstore/facts"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/timeline"
	"github.com/memeval/memeval/timeline/repair"
)

// Repair is what the resolver made of one turn, and what that does to the facts.
type Repair struct {
	Turn string `json:"turn"`
	repair.Step
	Corrections []facts.Correction `json:"corrections,omitempty"`
}

// mending finds the repairs of a record that is not stored yet.
type mending struct {
	*Memory
	record   *Record
	resolver *repair.Resolver
}

// mend adds a record's repairs to it, and takes out the facts that only restate a correction.
func (m *Memory) mend(ctx context.Context, r *Record) (usage model.Usage, err error) {
	d := mending{m, r, m.resolver.Fork()}
	d.resolver.Model, d.resolver.CuedOnly, d.resolver.Rival = m.opts.Model, true, d.rival
	for _, t := range r.Session.Turns {
		step, spent, err := d.resolver.Add(ctx, r.Session.ID, t)
		if usage = usage.Add(spent); err != nil {
			return usage, err
		}
		if len(step.Outcomes) == 0 && step.Closes == "" && !step.Admits {
			continue
		}
		found := Repair{Turn: t.ID, Step: step}
		if found.Corrections, err = d.corrections(ctx, step); err != nil {
			return usage, err
		}
		d.sift(found)
		r.Repairs = append(r.Repairs, found)
	}
	return usage, nil
}

// turn returns a stored turn, or one of the record's, as a session of its own.
func (d mending) turn(id string) chat.Session {
	s := d.record.Session
	if at, stored := d.turns[id]; stored {
		s = d.records[at].Session
	}
	s.Turns = slices.DeleteFunc(slices.Clone(s.Turns), func(t chat.Turn) bool { return t.ID != id })
	return s
}

// stated returns the facts that a turn stands for, with the record's corrections so far applied.
func (d mending) stated(turn string) []facts.Fact {
	all := slices.Clone(d.record.Facts)
	for _, r := range d.table.InTurn(turn) {
		if r.Reason != timeline.Corrected {
			all = append(append(all, r.Fact), r.Repeats...)
		}
	}
	for _, r := range d.record.Repairs {
		for _, c := range r.Corrections {
			all = append(slices.DeleteFunc(all, func(f facts.Fact) bool { return f.Source == c.Wrong.Source && alike(f, c.Wrong) }), c.Right)
		}
	}
	return slices.DeleteFunc(all, func(f facts.Fact) bool { return f.Source.Turn != turn })
}

func alike(a, b facts.Fact) bool { return a.String() == b.String() && a.WhenLabel == b.WhenLabel }

// mentions reports whether a text has all the content words of another.
func mentions(text, words string) bool { return holdsAll(english.Terms(text), english.Terms(words)) }

// rival places "My mistake, I'm a nurse": the table knows which job was given before.
func (d mending) rival(t chat.Turn) (before, after chat.Span, ok bool) {
	place := func(f facts.Fact) (chat.Span, bool) {
		at, text := f.Source, d.turn(f.Source.Turn).Turns[0].Text
		i := strings.Index(text[min(at.Start, len(text)):], f.Value)
		at.Start += i
		at.End = at.Start + len(f.Value)
		return at, i >= 0 && f.Value != ""
	}
	for i, f := range d.record.Facts {
		stated := f.Stance == facts.Holds && !f.Implicit
		attribute := f.Exclusive && stated && !f.Event
		if f.Source.Turn != t.ID || !attribute {
			continue
		}
		var held facts.Fact
		if rows := d.table.Values(f.Subject, f.Type, time.Time{}); len(rows) > 0 {
			held = rows[0].Fact
		}
		for _, g := range d.record.Facts[:i] {
			if g.Subject == f.Subject && g.Type == f.Type && g.Source.Turn != t.ID {
				held = g
			}
		}
		if held.Stance == facts.Holds && !mentions(held.Value, f.Value) {
			before, found := place(held)
			if after, ok := place(f); ok && found {
				return before, after, true
			}
		}
	}
	return before, after, false
}

// corrections reads each turn that a step changed afresh, and pairs the facts that went with those that came.
func (d mending) corrections(ctx context.Context, step repair.Step) ([]facts.Correction, error) {
	var all []facts.Correction
	for _, changed := range step.Changed {
		s := d.turn(changed.Turn)
		var read [2][]facts.Fact
		for i, text := range []string{changed.Was, d.resolver.Reading(s.Turns[0])} {
			s.Turns[0].Text = text
			x, _, err := d.rules.Extract(ctx, s, nil)
			if err != nil {
				return nil, fmt.Errorf("reading turn %s again: %w", changed.Turn, err)
			}
			read[i] = x.Facts
		}
		among := func(list []facts.Fact, f facts.Fact) bool {
			return slices.ContainsFunc(list, func(g facts.Fact) bool { return alike(f, g) })
		}
		came := slices.DeleteFunc(slices.Clone(read[1]), func(f facts.Fact) bool { return among(read[0], f) || f.Type == "" || f.Type == facts.Topic })
		repairs := slices.DeleteFunc(slices.Clone(step.Outcomes), func(o repair.Outcome) bool { return o.State != repair.Proposed })
		for _, f := range d.stated(changed.Turn) {
			c, touched := facts.Correction{Wrong: f, Right: f, At: repairs[0].AfterSpan}, false
			// A fact that the rules do not see, such as a chat model's, takes the new words as they are.
			for _, o := range repairs {
				if at := o.BeforeSpan; strings.Contains(f.Value, o.Before) && (at.Turn != f.Source.Turn || overlaps(f.Source, at.Turn, at.Start, at.End)) {
					c.Right.Value, c.Right.Quote = strings.Replace(c.Right.Value, o.Before, o.After, 1), strings.Replace(c.Right.Quote, o.Before, o.After, 1)
					c.At, touched = o.AfterSpan, true
				}
			}
			if among(read[1], f) || !among(read[0], f) && !touched {
				continue
			}
			next := slices.IndexFunc(came, func(g facts.Fact) bool { return g.Type == f.Type && g.Subject == f.Subject })
			if next < 0 {
				next = slices.IndexFunc(came, func(g facts.Fact) bool { return g.Value == f.Value || g.Value == c.Right.Value })
			}
			if next >= 0 {
				c.Right = came[next]
				came = slices.Delete(came, next, next+1)
			} else if !touched {
				c.Right = facts.Fact{}
			}
			all = append(all, c)
		}
		for _, f := range came {
			all = append(all, facts.Correction{Right: f, At: repairs[0].AfterSpan})
		}
	}
	return all, nil
}

// sift decides what is left of the facts that a correcting turn gave by itself.
func (d mending) sift(r Repair) {
	var kept []facts.Fact
	for _, f := range d.record.Facts {
		if !overlaps(f.Source, r.Turn, r.Extent.Start, r.Extent.End) ||
			slices.ContainsFunc(r.Corrections, func(c facts.Correction) bool { return c.Wrong.Source == f.Source && alike(c.Wrong, f) }) {
			kept = append(kept, f)
			continue
		}
		spent := slices.ContainsFunc(r.Outcomes, func(o repair.Outcome) bool {
			if o.State == repair.Clarify {
				return len(o.Candidates) > 0 || f.Stance != facts.Holds
			}
			same := slices.ContainsFunc(r.Corrections, func(c facts.Correction) bool { return c.Right.Type != "" && (c.Right.Type == f.Type || !f.Exclusive) })
			repeatsSlip := mentions(f.Value, o.Before) && o.BeforeSpan.Turn != r.Turn
			if same {
				return repeatsSlip || mentions(f.Value, o.After)
			}
			return repeatsSlip && (f.Stance != facts.Holds || !f.Exclusive)
		})
		if len(r.Outcomes) > 0 {
			f.Replaces, f.Verdict = "", ""
		} else {
			// "My mistake, I have no dog" withdraws a value, and offers none for the resolver to place.
			f.Corrects = r.Admits && (f.Stance == facts.Denied || f.Replaces != "")
		}
		if !spent {
			kept = append(kept, f)
		}
	}
	d.record.Facts = kept
}

// file puts a record's facts and repairs in the table, turn by turn, and returns what each did.
func (m *Memory) file(r Record) []facts.Change {
	var changes []facts.Change
	position := map[string]int{}
	for i, t := range r.Session.Turns {
		position[t.ID] = i
	}
	rest := r.Facts
	fileUpTo := func(turn int) {
		for ; len(rest) > 0 && position[rest[0].Source.Turn] <= turn; rest = rest[1:] {
			changes = append(changes, m.table.Add(rest[0]))
			m.events.add(changes[len(changes)-1].Fact)
		}
	}
	for i, t := range r.Session.Turns {
		var found Repair
		if at := slices.IndexFunc(r.Repairs, func(p Repair) bool { return p.Turn == t.ID }); at >= 0 {
			found = r.Repairs[at]
		}
		step := m.resolver.Replay(r.Session.ID, t, found.Step)
		if len(step.Changed) == 0 {
			continue
		}
		fileUpTo(i)
		for _, c := range found.Corrections {
			changes = append(changes, m.table.Correct(c, r.Session.Time))
			m.events.correct(c)
		}
	}
	fileUpTo(len(r.Session.Turns))
	return changes
}

func (l *eventLog) correct(c facts.Correction) {
	l.told = slices.DeleteFunc(l.told, func(e timeline.Event) bool { return e.Source == c.Wrong.Source && e.Description == c.Wrong.Quote })
	if !slices.ContainsFunc(l.told, func(e timeline.Event) bool { return e.Source == c.Right.Source }) {
		l.add(c.Right)
	}
}
