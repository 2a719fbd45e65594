package generate

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/memeval/memeval/datasets"
)

const dayLayout = "2 January 2006"

// examiner writes the questions of one checkpoint, from the remarks that precede it.
type examiner struct {
	dice
	world *World
	life  *life
	user  string
	voice slots

	checkpoint int
	// spells lists the remarks that gave each attribute a value, and fixes their corrections.
	spells map[string][]*remark
	fixes  map[*remark]*remark
	shows  map[string][]*remark
	// dated lists the changes and events that have a date.
	dated     []*remark
	questions []datasets.Question
}

// examine returns the questions of every checkpoint. A question keeps its id from one checkpoint
// to the next, up to the "@".
func examine(l *life, d dice, user, name string, checkpoints []int) []datasets.Question {
	e := &examiner{dice: d, world: l.world, life: l, user: user, voice: voice(name), spells: map[string][]*remark{}, fixes: map[*remark]*remark{}, shows: map[string][]*remark{}}
	rest := l.remarks
	for _, e.checkpoint = range checkpoints {
		for ; len(rest) > 0 && rest[0].session < e.checkpoint; rest = rest[1:] {
			e.note(rest[0])
		}
		for _, a := range e.world.Attributes {
			e.askValue(a)
		}
		e.askStill()
		e.askPast()
		e.askWhenAndWhy()
		e.askOrderAndGap()
		e.askTraits()
	}
	return e.questions
}

func (e *examiner) note(r *remark) {
	switch r.kind {
	case stated, changed:
		e.spells[r.subject] = append(e.spells[r.subject], r)
	case corrected:
		e.fixes[r.after] = r
	case shown:
		e.shows[r.subject] = append(e.shows[r.subject], r)
	}
	if (r.kind == changed || r.kind == happened) && !r.date.IsZero() {
		e.dated = append(e.dated, r)
	}
}

// add writes a question. A repeated one is worded by its id alone, so that it stays the same.
func (e *examiner) add(name string, q datasets.Question, templates []string, s slots, evidence ...*remark) *datasets.Question {
	id, wording := e.user+"-"+strings.ReplaceAll(name, " ", "-"), slots{}
	maps.Copy(wording, e.voice)
	maps.Copy(wording, s)
	q.ID, q.After, q.Query = datasets.AtCheckpoint(id, e.checkpoint), e.checkpoint, diceFor(id).say(templates, wording)
	for _, r := range evidence {
		for _, r := range []*remark{r, e.fixes[r]} {
			if r != nil {
				q.Evidence = append(q.Evidence, r.evidence()...)
			}
		}
	}
	e.questions = append(e.questions, q)
	return &e.questions[len(e.questions)-1]
}

func (e *examiner) askValue(a Attribute) {
	spells, s := e.spells[a.Name], slots{"label": a.Label}
	if len(spells) == 0 {
		if a.Fixed {
			e.add("value-"+a.Name, datasets.Question{Capability: datasets.Abstention, Kind: "undisclosed", Unanswerable: true}, a.Ask, s)
		}
		return
	}
	last := spells[len(spells)-1]
	q := datasets.Question{Capability: datasets.InformationExtraction, Kind: "fact", Gold: last.value}
	for _, r := range spells {
		for _, v := range []string{r.value, r.slip} {
			if v != "" && v != last.value && !slices.Contains(q.Outdated, v) {
				q.Capability, q.Outdated = datasets.ConflictDetection, append(q.Outdated, v)
			}
		}
	}
	e.add("value-"+a.Name, q, a.Ask, s, last)
}

// changedAttribute picks an attribute that has changed, with its spells.
func (e *examiner) changedAttribute() (a Attribute, spells []*remark, ok bool) {
	all := where(e.world.Attributes, func(a Attribute) bool { return len(e.spells[a.Name]) > 1 })
	if len(all) == 0 {
		return a, nil, false
	}
	a = pick(e.dice, all)
	return a, e.spells[a.Name], true
}

// askStill asks about the present value or the one before it, so that neither reply always wins.
func (e *examiner) askStill() {
	a, spells, ok := e.changedAttribute()
	if !ok {
		return
	}
	last := spells[len(spells)-1]
	q, value := datasets.Question{Capability: datasets.ConflictDetection, Kind: "premise", Gold: "Yes"}, last.value
	if e.chance(0.5) {
		q.Gold, value = "No", last.old
	}
	e.add("premise", q, a.AskStill, slots{"label": a.Label, "value": value}, last)
}

// askPast asks about a day well inside a spell that has ended.
func (e *examiner) askPast() {
	a, spells, ok := e.changedAttribute()
	if !ok {
		return
	}
	i := e.IntN(len(spells) - 1)
	from, to := e.life.dates[spells[i].session], spells[i+1].date
	if days := daysBetween(from, to); !from.IsZero() && !to.IsZero() && days >= 2 {
		date := from.AddDate(0, 0, 1+e.IntN(days-1)).Format(dayLayout)
		q := datasets.Question{Capability: datasets.TemporalReasoning, Kind: "past_value", Gold: spells[i].value}
		e.add("past", q, a.AskPast, slots{"label": a.Label, "date": date}, spells[i], spells[i+1])
	}
}

// repeated reports whether an attribute took a remark's value more than once.
func (e *examiner) repeated(r *remark) bool {
	return slices.ContainsFunc(e.spells[r.subject], func(other *remark) bool { return other != r && other.value == r.value })
}

// latest returns the dated remarks that no later one repeats.
func (e *examiner) latest() []*remark {
	seen := map[[2]string]bool{}
	var latest []*remark
	for _, r := range slices.Backward(e.dated) {
		if key := [2]string{r.subject, r.value}; !seen[key] {
			seen[key], latest = true, append(latest, r)
		}
	}
	return latest
}

// askAbout adds a question on one change or event, and says which time is meant if there were several.
func (e *examiner) askAbout(name string, q datasets.Question, templates []string, s slots, about ...*remark) {
	added := e.add(name, q, templates, s, about...)
	if slices.ContainsFunc(about, e.repeated) {
		added.Query += " " + phrases().AskLatest
	}
}

func (e *examiner) askWhenAndWhy() {
	latest := e.latest()
	if len(latest) == 0 {
		return
	}
	r := pick(e.dice, latest)
	q := datasets.Question{Capability: datasets.TemporalReasoning, Kind: "date", Gold: r.date.Format(dayLayout)}
	if r.kind == happened {
		e.askAbout("when", q, e.world.event(r.subject).AskWhen, nil, r)
	} else {
		a := e.world.attribute(r.subject)
		e.askAbout("when", q, a.AskWhen, slots{"label": a.Label, "value": r.value}, r)
	}
	if explained := where(latest, func(r *remark) bool { return r.cause != "" }); len(explained) > 0 {
		r = pick(e.dice, explained)
		a := e.world.attribute(r.subject)
		q = datasets.Question{Capability: datasets.TemporalReasoning, Kind: "cause", Gold: r.cause}
		e.askAbout("why", q, a.AskWhy, slots{"label": a.Label, "value": r.value}, r)
	}
}

func (e *examiner) askOrderAndGap() {
	pair := shuffled(e.dice, e.latest())
	if len(pair) < 2 || daysBetween(pair[0].date, pair[1].date) == 0 {
		return
	}
	first, second := pair[0], pair[1]
	if second.date.Before(first.date) {
		first, second = second, first
	}
	q := datasets.Question{Capability: datasets.TemporalReasoning, Kind: "order", Gold: e.world.title(first)}
	e.askAbout("order", q, phrases().AskOrder, slots{"one": e.world.title(pair[0]), "another": e.world.title(pair[1])}, first, second)

	q = datasets.Question{Capability: datasets.TemporalReasoning, Kind: "duration", Gold: strconv.Itoa(daysBetween(first.date, second.date)) + " days"}
	e.askAbout("gap", q, phrases().AskGap, slots{"one": e.world.title(first), "another": e.world.title(second)}, first, second)
}

func (e *examiner) askTraits() {
	for _, t := range e.world.Traits {
		if shows := e.shows[t.Name]; len(shows) > 0 {
			e.add("trait-"+t.Name, datasets.Question{Capability: datasets.UserModeling, Kind: "trait", Gold: shows[0].value}, t.Ask, nil, shows...)
		}
	}
	for _, a := range e.world.Attributes {
		if spells := e.spells[a.Name]; len(a.AskCourse) > 0 && len(spells) > 1 {
			last := spells[len(spells)-1]
			q := datasets.Question{Capability: datasets.UserModeling, Kind: "trajectory", Gold: fmt.Sprintf("from %s to %s", last.old, last.value)}
			e.add("course-"+a.Name, q, a.AskCourse, slots{"label": a.Label}, spells[len(spells)-2:]...)
		}
	}
}

// title names a change or an event.
func (w *World) title(r *remark) string {
	if r.kind == happened {
		return w.event(r.subject).Event
	}
	a := w.attribute(r.subject)
	return diceFor(a.Name).say([]string{a.Event}, slots{"label": a.Label, "value": r.value})
}
