package facts

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/timeline"
)

type entry = timeline.Entry[Fact]

// slack is how far before a value's start a dated statement must lie to count as the past.
// Within it, "I moved last week" follows "I live in Leeds" of ten days ago.
const slack = 14 * 24 * 60 * 60

// Add files a fact and says what it did. The latest explicit statement wins, an implicit one needs
// a second session to overturn anything, and a mention of the past leaves the present alone.
func (t *Table) Add(f Fact) Change {
	t.touched = 0
	change := t.add(f)
	if e, ok := t.ledger.Get(t.touched); ok {
		change.Row = t.row(e)
	}
	return change
}

func (t *Table) add(f Fact) Change {
	if t.open == nil {
		t.open, t.byTerm, t.byTurn, t.types = map[string][]timeline.ID{}, map[string][]timeline.ID{}, map[string][]timeline.ID{}, map[string][]string{}
		t.repeats, t.order, t.signals = map[timeline.ID][]Fact{}, map[timeline.ID]int{}, map[string]map[string]string{}
		t.terms = map[timeline.ID][]string{}
	}
	if t.added++; !f.Said.IsZero() {
		t.now = momentOf(f.Said)
	}
	replaced := t.replacedBy(&f)
	switch {
	case f.Type == "":
		return Change{Action: Ignored, Fact: f}
	case t.KeepAll:
		t.enter(f, t.now)
		return Change{Action: Added, Fact: f}
	case f.Stance == Former:
		return t.recall(f)
	case f.Stance != Holds:
		return t.deny(f)
	}
	return t.assert(f, append(replaced, t.opposed(f)...))
}

// opposed returns the entries that hold a fact's value under the opposite type.
func (t *Table) opposed(f Fact) []entry {
	if f.Opposes == "" {
		return nil
	}
	return slices.DeleteFunc(t.holding(f.Subject, english.Terms(f.Value)), func(e entry) bool {
		return e.Value.Type != f.Opposes || e.Value.Stance != Holds || !sameValue(e.Value.Value, f.Value)
	})
}

// replacedBy finds the entries that a fact names as giving way, and files the fact under their type.
func (t *Table) replacedBy(f *Fact) []entry {
	old := t.holding(f.Subject, english.Terms(f.Replaces))
	old = slices.DeleteFunc(old, func(e entry) bool {
		otherEvent := passing(e.Value) && e.Value.Type != f.Type
		return otherEvent || e.Value.Type == Topic || e.Value.Type == Goal
	})
	if len(old) == 0 || slices.ContainsFunc(old, func(e entry) bool { return e.Value.Type == f.Type }) {
		return old
	}
	best := old[len(old)-1].Value
	for _, e := range old {
		if e.Value.Confidence > best.Confidence {
			best = e.Value
		}
	}
	bothExclusive := f.Exclusive && best.Exclusive
	if f.Type == "" || bothExclusive && best.Confidence >= f.Confidence {
		f.Type, f.Exclusive = best.Type, best.Exclusive
	}
	return old
}

// passing reports whether a fact is an event that gives no attribute its value.
func passing(f Fact) bool { return f.Event && !f.Exclusive && f.Confidence <= byKind }

// holding returns a subject's open entries whose value has all of some terms, or is within them.
func (t *Table) holding(subject string, terms []string) []entry {
	var found []entry
	for _, term := range terms {
		for _, id := range t.byTerm[key(subject, term)] {
			theirs := t.terms[id]
			narrower := within(terms, theirs) && len(theirs) <= len(terms)+2
			if (narrower || within(theirs, terms)) && !slices.ContainsFunc(found, func(g entry) bool { return g.ID == id }) {
				e, _ := t.ledger.Get(id)
				found = append(found, e)
			}
		}
	}
	return found
}

func within(some, all []string) bool {
	return len(some) > 0 && !slices.ContainsFunc(some, func(term string) bool { return !slices.Contains(all, term) })
}

func sameValue(a, b string) bool {
	return strings.EqualFold(a, b) || within(english.Terms(a), english.Terms(b)) && within(english.Terms(b), english.Terms(a))
}

// details reports whether a says all that b does and more. Names are whole: New York is not York.
func details(a, b string) bool {
	return !strings.ContainsFunc(b, unicode.IsUpper) && within(english.Terms(b), english.Terms(a))
}

// rivals returns the open entries that a value must be compared with: those that share a term with
// it, and for an exclusive value all under its key.
func (t *Table) rivals(f Fact) []entry {
	found := slices.DeleteFunc(t.holding(f.Subject, english.Terms(f.Value)), func(e entry) bool { return !strings.EqualFold(e.Value.Type, f.Type) })
	if f.Exclusive || f.Verdict == Contradicts {
		found = nil
		for _, id := range t.open[key(f.Subject, f.Type)] {
			e, _ := t.ledger.Get(id)
			found = append(found, e)
		}
	}
	return found
}

func (t *Table) assert(f Fact, ended []entry) Change {
	var same *entry
	action := Added
	for _, e := range t.rivals(f) {
		old := e.Value
		alike := sameValue(old.Value, f.Value)
		restates := alike || details(old.Value, f.Value) && f.Verdict != Contradicts
		retold := old.When == f.When && old.Quote == f.Quote
		// "I bank with Monzo now" ends "I bank with Starling", though that did not claim to be the only one.
		bothLoose := !old.Event && max(old.Confidence, f.Confidence) <= byKind && !strings.Contains(f.Type, "favourite")
		onlyOne := f.Verdict == "" && f.Exclusive
		displaces := onlyOne && (old.Exclusive || bothLoose)
		switch {
		case slices.ContainsFunc(ended, func(g entry) bool { return g.ID == e.ID }):
		case old.Stance != Holds:
			if alike || old.Value == "" {
				ended = append(ended, e)
			}
		case restates && (!passing(f) || retold):
			if same == nil || alike {
				same = &e
			}
		case f.Verdict == Elaborates || onlyOne && details(f.Value, old.Value):
			action = Elaborated
		case f.Verdict == Contradicts || displaces:
			ended = append(ended, e)
		}
	}
	if f.Verdict == Adds {
		f.Exclusive = false
	}
	needsSecond := f.Implicit && (len(ended) > 0 || f.Confidence < 0.5)
	if needsSecond && same == nil && !t.borneOut(f) {
		return Change{Action: Awaiting, Fact: f}
	}
	if !f.Implicit {
		delete(t.signals, key(f.Subject, f.Type+exclusiveOnly(f)))
	}
	at := t.start(f)
	if same != nil && (!same.Value.Implicit || f.Implicit) {
		t.repeat(same.ID, f)
		// "Nurse" again leaves "district nurse" alone, but a named value still gives way.
		ended = slices.DeleteFunc(ended, func(e entry) bool { return f.Replaces == "" && e.Value.Stance == Holds })
		return Change{Action: Confirmed, Fact: f, Old: t.end(ended, f, at, same.ID)}
	}
	if same != nil {
		ended = append(ended, *same)
	}
	if next := slices.IndexFunc(ended, func(e entry) bool { return t.precedes(f, e) }); next >= 0 && !f.Corrects {
		t.enterPast(f, at, ended[next].At)
		return Change{Action: Recalled, Fact: f}
	}
	for _, e := range ended {
		if at = max(at, e.At); f.Corrects && e.Value.Stance == Holds {
			// The right value was true all along, and for the same reason.
			at, f.Cause, f.When, f.WhenLabel = e.At, cmp.Or(f.Cause, e.Value.Cause), e.Value.When, e.Value.WhenLabel
			break
		}
	}
	id := t.enter(f, at)
	old := t.end(ended, f, at, id)
	if len(old) > 0 && same == nil {
		if action = Superseded; f.Corrects {
			action = Corrected
		}
	}
	return Change{Action: action, Fact: f, Old: old}
}

// exclusiveOnly keeps a statement of one of many values from wiping the signals for the others.
func exclusiveOnly(f Fact) string {
	if f.Exclusive {
		return ""
	}
	return "\x00"
}

// borneOut records an implicit signal, and reports whether another session gave the same one.
func (t *Table) borneOut(f Fact) bool {
	k, value := key(f.Subject, f.Type), strings.ToLower(f.Value)
	if session, ok := t.signals[k][value]; ok && session != f.Source.Session {
		delete(t.signals[k], value)
		return true
	}
	if t.signals[k] == nil {
		t.signals[k] = map[string]string{}
	}
	t.signals[k][value] = f.Source.Session
	return false
}

// start returns when a fact became true: its own date if it gives a past one, or else when it was said.
func (t *Table) start(f Fact) timeline.Moment {
	if f.When.IsZero() {
		return t.now
	}
	return min(momentOf(f.When.From), t.now)
}

// precedes reports whether a fact is about a time before an entry began.
func (t *Table) precedes(f Fact, e entry) bool {
	if !f.Said.IsZero() && f.Said.Before(e.Value.Said) {
		return t.start(f) < e.At // The session arrived late.
	}
	return !f.Ongoing && !f.When.IsZero() && momentOf(f.When.To)+slack < e.At
}

// recall files a former value. With a date it is true for that stretch, and without one at no
// known time. Only "used to" also ends the value if it is the one held.
func (t *Table) recall(f Fact) Change {
	if strings.Contains(strings.ToLower(f.Quote), "used to") {
		if old := t.matches(f); len(old) > 0 && len(t.ledger.History(old[0].Key)) == 1 {
			return Change{Action: Closed, Fact: f, Old: t.end(old, f, t.now, 0)}
		}
	}
	from, until := t.now, t.now
	if !f.When.IsZero() && momentOf(f.When.To) < t.now {
		from, until = momentOf(f.When.From), momentOf(f.When.To)
	}
	t.enterPast(f, from, until)
	return Change{Action: Recalled, Fact: f}
}

// matches returns the open entries that a denial or an ending is about.
func (t *Table) matches(f Fact) []entry {
	if f.Value == "" {
		// "I start at the bakery on Monday. I quit my job!" does not end the new one.
		return slices.DeleteFunc(t.rivals(f), func(e entry) bool { return e.Value.Stance != Holds || e.Value.Source.Session == f.Source.Session })
	}
	return slices.DeleteFunc(t.holding(f.Subject, english.Terms(f.Value)), func(e entry) bool {
		lasting := !e.Value.Event || e.Value.Confidence > byKind
		related := strings.EqualFold(e.Value.Type, f.Type) || f.Stance == Ended && lasting
		return e.Value.Stance != Holds || e.Value.Type == Topic || !related
	})
}

// deny ends what a fact denies, with no successor, and keeps the denial as a row of its own.
func (t *Table) deny(f Fact) Change {
	old := t.matches(f)
	at := t.start(f)
	switch {
	case f.Implicit && len(old) > 0 && !t.borneOut(f):
		return Change{Action: Awaiting, Fact: f}
	case slices.ContainsFunc(old, func(e entry) bool { return t.precedes(f, e) }):
		t.enterPast(f, at, at)
		return Change{Action: Recalled, Fact: f}
	}
	for _, e := range old {
		at = max(at, e.At)
	}
	t.enter(f, at)
	if len(old) == 0 {
		return Change{Action: Added, Fact: f}
	}
	action := Closed
	if f.Corrects {
		action = Corrected
	}
	change, denial := Change{Action: action, Fact: f, Old: t.end(old, f, at, 0)}, t.touched
	for _, e := range old {
		if rest := e.Value; !rest.Exclusive {
			if rest.Value = remainder(rest.Value, f.Value); rest.Value != "" {
				t.enter(rest, e.At)
			}
		}
	}
	t.touched = denial
	return change
}

var conjunction = regexp.MustCompile(`,? and |, `)

// remainder returns what is left of a list such as "dust and pollen" without one of its members, or "".
func remainder(list, member string) string {
	all := conjunction.Split(list, -1)
	rest := slices.DeleteFunc(slices.Clone(all), func(item string) bool { return sameValue(item, member) })
	if len(rest) == len(all) {
		return ""
	}
	return strings.Join(rest, " and ")
}

func (t *Table) file(f Fact, at timeline.Moment) timeline.ID {
	k, subject := key(f.Subject, f.Type), strings.ToLower(f.Subject)
	if _, seen := t.open[k]; !seen {
		t.open[k], t.types[subject] = nil, append(t.types[subject], f.Type)
	}
	id := t.ledger.Add(k, f, at, f.Source)
	t.touched = id
	t.order[id], t.byTurn[f.Source.Turn] = t.added, append(t.byTurn[f.Source.Turn], id)
	return id
}

func (t *Table) enter(f Fact, at timeline.Moment) timeline.ID {
	id, k := t.file(f, at), key(f.Subject, f.Type)
	t.open[k] = append(t.open[k], id)
	if passing(f) && f.Stance == Holds {
		return id // Nothing ends a passing event, so it need not be found by its words.
	}
	t.terms[id] = english.Terms(f.Value)
	for _, term := range t.terms[id] {
		t.byTerm[key(f.Subject, term)] = append(t.byTerm[key(f.Subject, term)], id)
	}
	return id
}

func (t *Table) enterPast(f Fact, from, until timeline.Moment) {
	t.close(t.file(f, from), timeline.Ending{Reason: timeline.Superseded, At: max(from, until), Source: f.Source})
}

func (t *Table) repeat(id timeline.ID, f Fact) {
	t.touched = id
	t.repeats[id], t.order[id], t.byTurn[f.Source.Turn] = append(t.repeats[id], f), t.added, append(t.byTurn[f.Source.Turn], id)
}

// end closes entries because of a fact, and returns those that had asserted something.
func (t *Table) end(entries []entry, f Fact, at timeline.Moment, by timeline.ID) []Fact {
	var old []Fact
	for _, e := range entries {
		if e.ID == by {
			continue
		}
		ending := timeline.Ending{Reason: timeline.Superseded, At: max(at, e.At), Source: f.Source, By: by}
		if e.Value.Stance == Holds {
			if old = append(old, e.Value); f.Corrects {
				ending.Reason, ending.At = timeline.Corrected, max(t.now, e.At)
			}
		}
		t.close(e.ID, ending)
		t.forget(e)
	}
	return old
}

func (t *Table) close(id timeline.ID, ending timeline.Ending) {
	if err := t.ledger.End(id, ending); err != nil {
		panic(err) // Only open entries are ended, and never before they began.
	}
}
