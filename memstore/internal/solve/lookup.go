package solve

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/memstore/facts"
	"github.com/memeval/memeval/timeline"
)

// framing holds the terms that may stand in a question about any field without changing what it asks.
var framing = english.Terms(`name called present latest recent last time first previous prior former earlier earliest original initial start begin
	change switch new old use back point stage period days today anymore true right correct know think believe hold go end up one thing actual
	really main conversation chat talk speak share based history course evolve develop shift far longer stop quit give leave become turn
	customer client person member happen record file make made list different various ever start moment week month year`)

// slot is the history of one attribute that a question asks for.
type slot struct {
	field facts.Field
	// declared says that the field is in the schema and not only in the table.
	declared bool
	subject  string
	// values are the rows that were ever true, in the order in which they began.
	values []facts.Row
	// named are those of them that the question mentions.
	named []facts.Row
	score int
}

// slotFor returns the attribute that accounts for every term of the question, if one does.
func (s Solver) slotFor(q Question) (slot, bool) {
	var best slot
	for _, subject := range q.Subjects {
		kinds := slices.Clone(s.Table.Types(subject))
		for _, f := range s.Schema.Fields() {
			if !slices.Contains(kinds, f.Name) {
				kinds = append(kinds, f.Name)
			}
		}
		for _, kind := range kinds {
			if sl := s.match(q, subject, kind); sl.score > best.score {
				best = sl
			}
		}
	}
	return best, best.score > 0
}

func (s Solver) match(q Question, subject, kind string) slot {
	sl := slot{subject: subject}
	sl.field, sl.declared = s.Schema.Field(kind)
	asked, own := s.Schema.AskedBy(kind), english.Terms(kind)
	left := without(q.rest, asked)
	hits := len(q.rest) - len(left)
	// "When did I switch to Monzo?" names the attribute only by its value.
	byValue := hits == 0 && q.asks(english.AsksDate, english.AsksReason, english.AsksDuration, english.AsksYesNo) && s.Table.Changes(subject, kind)
	unnamed := !within(own, q.rest) && !byValue
	unsuited := sl.declared && !sl.field.Answers(q.Question)
	if !sl.declared && unnamed || unsuited {
		return slot{}
	}
	sl.field.Name = kind
	left = without(left, framing)
	anyPhrase := sl.field.Kind == "" && !byValue
	if hits == 0 && (len(left) == 0 || anyPhrase) {
		return slot{}
	}
	exclusive, stated := false, left
	for _, r := range s.Table.History(subject, kind) {
		if r.Stance != facts.Holds && r.Stance != facts.Former {
			continue
		}
		if terms := without(english.Terms(r.Value), asked); within(terms, stated) {
			sl.named, left = append(sl.named, r), without(left, terms)
		}
		if r.Reason != timeline.Corrected {
			named := r.Confidence >= 0.9 && q.asks(english.AsksName, english.AsksPerson)
			sl.values, exclusive = append(sl.values, r), exclusive || r.Exclusive || named
		}
	}
	// A question that takes an outdated value for granted need not be about the field alone.
	single := sl.declared && !sl.field.Many
	stale := single && sl.outdated()
	premise := hits > 0 && stale && q.asksNow()
	loose := !exclusive || len(sl.named) > 0 && q.Asks == english.AsksPlace
	unexplained := len(left) > 0 && !premise
	if unexplained || !sl.declared && loose {
		return slot{}
	}
	sl.score = 1 + 2*hits + 4*min(len(sl.named), 1) + min(len(sl.values), 1)
	if within(own, q.rest) {
		sl.score += 4
	} else if slices.Contains(asked, english.Stem(q.Focus)) {
		sl.score += 3
	}
	return sl
}

// Lookup answers from the fact table a question that asks for nothing but an attribute: its value
// now, at a date, before or after another, or its whole history.
func (s Solver) Lookup(q Question) Result {
	sl, ok := s.slotFor(q)
	switch {
	case !ok:
		return s.stranger(q)
	case len(sl.values) == 0:
		if r := s.stranger(q); r.Unknown {
			return r
		}
		return s.never(q, sl)
	case q.Asks == english.AsksDate:
		return sl.when(q)
	case q.Asks == english.AsksDuration:
		return sl.howLong(q)
	case q.Asks == english.AsksReason:
		return Result{}
	case q.Asks == english.AsksOrder && len(sl.named) > 1:
		return sl.order(q)
	case q.Asks == english.AsksYesNo && len(sl.named) > 0:
		return s.whether(q, sl)
	case q.asksCourse() && q.Stage == english.Current && len(sl.stated()) > 1:
		last := sl.stated()[len(sl.stated())-2:]
		return Result{Text: "from " + last[0].Value + " to " + last[1].Value, How: "the last change of " + sl.title(), Turns: turnsOf(last...)}
	case q.Asks == english.AsksOrder, q.asksCourse(), q.Plural && q.Main.Perfect && !sl.field.Many:
		return sl.history()
	case !q.During.IsZero():
		return s.at(q, sl)
	case q.Stage == english.Previous || q.Has("after") && len(sl.named) > 0:
		return sl.beside(q)
	case q.Stage == english.Earliest:
		return sl.answer("the first value", sl.stated()[0])
	}
	return s.current(q, sl)
}

// never answers for a field that has had no value: with its denial, or by saying that it is unknown.
func (s Solver) never(q Question, sl slot) Result {
	for _, r := range s.Table.Values(sl.subject, sl.field.Name, time.Time{}) {
		if q.Asks != english.AsksDate && q.Asks != english.AsksDuration && q.Asks != english.AsksReason {
			return Result{Text: r.Quote, How: "the only record of " + sl.title() + " is a denial", Turns: turnsOf(r)}
		}
	}
	// A home or a job is often only hinted at. No mention of a place hints that one was born there.
	origin := sl.field.Static && sl.field.Kind == "place" && len(s.People) == 1
	if origin && !s.Mentioned(english.Terms("born raised grew native originally")) {
		return Result{Unknown: true, Untold: true, How: "nothing was said of " + sl.title()}
	}
	return Result{}
}

// broader gives other words by which a relative may have been spoken of.
var broader = map[string]string{"mother": "parent", "father": "parent", "sister": "sibling", "brother": "sibling bro", "son": "boy child baby", "daughter": "girl child baby"}

// stranger declines a question about a relative of whom nobody has spoken.
func (s Solver) stranger(q Question) Result {
	for i, t := range q.Tokens {
		owned := q.At(i-1).Is("my", "our") || q.At(i-1).Tag == "POS"
		specific := t.IsKind("relative") && !t.Is("family", "child", "children", "kid", "kids", "parent", "parents", "sibling", "siblings", "baby")
		oneRelative := owned && specific && !q.Plural
		if oneRelative && !s.Mentioned(english.Terms(t.Lemma+" "+broader[english.Stem(t.Lemma)])) {
			return Result{Unknown: true, Untold: true, How: "nobody has spoken of a " + t.Lemma}
		}
	}
	return Result{}
}

// outdated reports whether the question names values, and all of them have ended.
func (sl slot) outdated() bool {
	return len(sl.named) > 0 && !slices.ContainsFunc(sl.named, func(r facts.Row) bool { return r.Reason == "" || r.Stance == facts.Former })
}

func (sl slot) title() string { return sl.subject + "'s " + sl.field.Name }

func (sl slot) answer(how string, rows ...facts.Row) Result {
	var values []string
	for _, r := range rows {
		if !slices.Contains(values, r.Value) {
			values = append(values, r.Value)
		}
	}
	said := ""
	if !rows[0].Said.IsZero() {
		said = ", said on " + timeline.On(rows[0].Said).String()
	}
	return Result{Text: strings.Join(values, ", "), How: fmt.Sprintf("%s of %s%s", how, sl.title(), said), Turns: turnsOf(rows...)}
}

// stated returns the values that were held while the conversations went on, or failing those the recalled ones.
func (sl slot) stated() []facts.Row {
	rows := slices.DeleteFunc(slices.Clone(sl.values), func(r facts.Row) bool { return r.Stance == facts.Former })
	if len(rows) == 0 {
		return sl.values
	}
	return rows
}

// holding returns the values true at a time, as many as the question wants, latest first.
func (s Solver) holding(q Question, sl slot, at time.Time) []facts.Row {
	rows := slices.DeleteFunc(s.Table.Values(sl.subject, sl.field.Name, at), func(r facts.Row) bool { return r.Stance == facts.Denied || r.Stance == facts.Ended })
	if q.Has("exercise", "sport", "fit", "workout", "active") {
		sports := slices.DeleteFunc(slices.Clone(rows), func(r facts.Row) bool {
			return !slices.ContainsFunc(strings.Fields(r.Value), func(w string) bool { return english.Token{Word: strings.ToLower(w)}.IsKind("sport") })
		})
		if len(sports) > 0 {
			rows = sports
		}
	}
	open := sl.declared && sl.field.Kind == ""
	several := open || sl.field.Static || q.Plural
	if len(rows) > 1 && several {
		slices.SortStableFunc(rows, func(a, b facts.Row) int { return cmp.Compare(len(b.Repeats), len(a.Repeats)) })
		return rows[:min(len(rows), 4)]
	}
	// What was said outright, or in place of another value, outranks what was only mentioned.
	if at := slices.IndexFunc(rows, func(r facts.Row) bool { return r.Sureness() >= 0.7 || r.Replaces != "" }); at > 0 {
		rows = rows[at:]
	}
	return rows[:min(len(rows), 1)]
}

// present returns the end of the day of asking if the slot's history runs past it, and otherwise zero.
func (s Solver) present(q Question, sl slot) time.Time {
	today := timeline.On(q.Now)
	later := func(r facts.Row) bool { return !r.Said.Before(today.To) }
	if today.IsZero() || !slices.ContainsFunc(s.Table.History(sl.subject, sl.field.Name), later) {
		return time.Time{}
	}
	return today.To.Add(-time.Second)
}

func (s Solver) current(q Question, sl slot) Result {
	at := s.present(q, sl)
	if rows := s.holding(q, sl, at); len(rows) > 0 {
		r := sl.answer("the current value", rows...)
		r.Current = len(rows) == 1 && !sl.field.Many
		if sl.outdated() {
			r.Text = "That has changed: it is now " + r.Text
		} else if len(sl.named) > 0 {
			return Result{} // The question gives the value, so it wants something else.
		}
		return r
	}
	last := sl.values[len(sl.values)-1]
	switch {
	case !at.IsZero():
		return Result{}
	case q.Main.Tense == english.Past || q.Main.Perfect:
		return sl.answer("the last value", last)
	case last.Stance == facts.Former:
		return Result{Unknown: sl.declared, How: "only a former value of " + sl.title() + " is known"}
	}
	return Result{Text: cmp.Or(sl.field.None, "none") + " now", How: sl.title() + " ended with no successor", Turns: []string{last.Source.Turn, last.EndedAt.Turn}, Current: true}
}

func (s Solver) at(q Question, sl slot) Result {
	end := q.During.To.Add(-time.Second)
	moments := []time.Time{q.During.Middle().Add(24*time.Hour - time.Second), end, q.During.From}
	switch {
	case q.Has("before") && len(sl.named) == 0:
		moments = []time.Time{q.During.From.Add(-time.Second)}
	case q.Has("after", "by", "end") || q.HasRun("as", "of"):
		moments = []time.Time{end}
	}
	for _, at := range moments {
		if rows := s.holding(q, sl, at); len(rows) > 0 && (!sl.field.Many || sl.field.Kind != "") {
			return sl.answer("the value in "+q.During.String(), rows...)
		}
	}
	mayLapse := !sl.field.Many && sl.field.None != ""
	if first := sl.stated()[0]; mayLapse && first.From.Before(q.During.From) && !first.From.IsZero() {
		return Result{Text: sl.field.None, How: sl.title() + " had ended by " + q.During.String(), Turns: turnsOf(first)}
	}
	return Result{}
}

// beside returns the value before or after the one that the question names, or before the current one.
func (sl slot) beside(q Question) Result {
	rows := sl.stated()
	at := len(rows) - 1
	if rows[at].Reason != "" && len(sl.named) == 0 {
		at++
	}
	for i, r := range rows {
		if slices.ContainsFunc(sl.named, func(n facts.Row) bool { return n.ID == r.ID }) && (!q.Has("after") || i < len(rows)-1) {
			at = i
		}
	}
	step, how := -1, "the previous value"
	if q.Stage != english.Previous {
		step, how = 1, "the next value"
	}
	for i := at + step; i >= 0 && i < len(rows); i += step {
		differs := at == len(rows) || !strings.EqualFold(rows[i].Value, rows[at].Value)
		beside := step > 0 || rows[i].Reason != "" || sl.field.Many
		if differs && beside {
			return sl.answer(how, rows[i])
		}
	}
	for _, r := range slices.Backward(sl.values) {
		if r.Stance == facts.Former && step < 0 {
			return sl.answer("a former value", r)
		}
	}
	return Result{}
}

func (sl slot) history() Result {
	rows := sl.stated()
	var values []string
	for _, r := range rows {
		values = append(values, r.Value)
	}
	values = slices.Compact(values)
	if len(values) > 6 {
		values = append(values[:1], values[len(values)-5:]...)
	}
	return Result{Text: strings.Join(values, ", then "), How: "the history of " + sl.title(), Turns: turnsOf(rows...)}
}

func (sl slot) order(q Question) Result {
	first, last := sl.named[0], sl.named[len(sl.named)-1]
	switch {
	case len(q.Options) == 0:
		return slot{field: sl.field, subject: sl.subject, values: sl.named}.history()
	case q.Has("before", "after"):
		return Result{}
	case wantsLast(q):
		return sl.answer("the later value", last)
	}
	return sl.answer("the earlier value", first)
}

// whether answers "Do I still live in Leeds?", and sets a false premise right.
func (s Solver) whether(q Question, sl slot) Result {
	if len(sl.named) > 1 && !strings.EqualFold(sl.named[0].Value, sl.named[len(sl.named)-1].Value) {
		return Result{}
	}
	named, at := sl.named[len(sl.named)-1], s.present(q, sl)
	if !q.During.IsZero() {
		at = q.During.Middle().Add(24*time.Hour - time.Second)
	}
	rows := s.Table.Values(sl.subject, sl.field.Name, at)
	held := slices.ContainsFunc(rows, func(r facts.Row) bool { return r.Stance == facts.Holds && strings.EqualFold(r.Value, named.Value) })
	past := q.Main.Tense == english.Past || q.Main.Perfect
	ever := q.During.IsZero() && past && named.Reason != timeline.Corrected
	if held || ever {
		r := sl.answer("a value", named)
		r.Text = "Yes, " + r.Text
		return r
	}
	r := Result{Text: "No", How: fmt.Sprintf("%s of %s was %s", named.Value, sl.title(), cmp.Or(string(named.Reason), "not yet true")), Turns: []string{named.EndedAt.Turn}}
	replaced := !sl.field.Many || named.By != 0
	if now := s.holding(q, sl, at); len(now) > 0 && (replaced || !now[0].From.Before(named.Until)) {
		r.Text, r.Turns = "No, "+now[0].Value, append(r.Turns, now[0].Source.Turn)
	}
	return r
}

// target returns the value that a question of time is about: the one that it names, or the current one.
func (sl slot) target(q Question) facts.Row {
	rows := sl.stated()
	if named := slices.DeleteFunc(slices.Clone(sl.named), func(r facts.Row) bool { return r.Stance == facts.Former }); len(named) > 0 {
		rows = named
	}
	if q.Stage == english.Earliest {
		return rows[0]
	}
	return rows[len(rows)-1]
}

func asksEnd(p english.Phrase) bool {
	return p.Has("stop", "stopped", "quit", "leave", "left", "end", "ended") || p.HasRun("give", "up") || p.HasRun("gave", "up")
}

func (sl slot) when(q Question) Result {
	r := sl.target(q)
	asksBound := q.Has("start", "begin", "take", "diagnosed") || asksEnd(q.Phrase)
	switch {
	case r.Stance == facts.Former, r.From.IsZero(), sl.field.Many && (len(sl.named) == 0 || !asksBound):
		return Result{}
	case asksEnd(q.Phrase):
		if r.Reason == "" {
			return Result{}
		}
		return Result{Text: timeline.On(r.Until).String(), How: "the end of " + r.String(), Turns: []string{r.EndedAt.Turn}}
	}
	return Result{Text: cmp.Or(r.WhenLabel, timeline.On(r.From).String()), How: "the start of " + r.String(), Turns: turnsOf(r)}
}

func (sl slot) howLong(q Question) Result {
	r := sl.target(q)
	undated := r.Stance == facts.Former || r.From.IsZero() || q.Now.IsZero()
	standing := !r.Event && r.Reason == ""
	// A value that was only mentioned may have held long before.
	mentioned := r.When.IsZero() && (sl.field.Many || standing)
	if undated || mentioned || q.Has("between", "after") {
		return Result{}
	}
	from, to := r.From, q.Now
	if !r.When.IsZero() && r.When.Middle().Before(r.Said) {
		from = r.When.Middle()
	}
	switch {
	case asksEnd(q.Phrase) && q.Has("ago", "since") && r.Reason != "":
		from = r.Until
	case r.Reason != "" && !q.Has("ago", "since"):
		to = r.Until
	}
	return elapsed(q, from, to, turnsOf(r))
}
