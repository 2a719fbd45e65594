package rules

import (
	"slices"
	"strings"
	"time"

	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/timeline"
)

// date is a run of days as a text gave it.
type date struct {
	timeline.Range
	noYear, seasonal bool
	// spans says that it gives both ends, as "from 2015 to 2019" does.
	spans bool
	// bound is -1 for "before" the range, 1 for "after" it, and 0 for within it.
	bound int
	// swapped is the other reading of a date such as 07/05/2023, or zero.
	swapped timeline.Range
	// implied says that the text gave it only relative to the present.
	implied bool
}

var seasons = english.SetOf("spring summer autumn fall winter")

func yearOf(year int) date {
	from := time.Date(year, time.January, 1, 0, 0, 0, 0, time.UTC)
	return date{Range: timeline.Range{From: from, To: from.AddDate(1, 0, 0), Precision: timeline.Year}}
}

// dateAt takes the first of the mentions if it starts at token i.
func (t *text) dateAt(i int, mentions *[]timeline.Mention) (term, bool) {
	for len(*mentions) > 0 && (*mentions)[0].End <= t.tokens[i].Start {
		*mentions = (*mentions)[1:]
	}
	if len(*mentions) == 0 || (*mentions)[0].Start >= t.tokens[i].End {
		return term{}, false
	}
	m := (*mentions)[0]
	*mentions = (*mentions)[1:]
	x := term{kind: dateTerm, from: i, to: i + 1, date: date{Range: m.Range, noYear: m.NoYear && !m.Relative, bound: t.boundAt(i)}}
	for x.to < len(t.tokens) && t.tokens[x.to].Start < m.End {
		x.to++
	}
	if written := t.source[m.Start:m.End]; m.Precision == timeline.Day && m.From.Day() <= 12 && strings.Trim(written, "0123456789/.-") == "" && strings.IndexAny(written, "/.-") <= 2 {
		x.date.swapped = timeline.On(time.Date(m.From.Year(), time.Month(m.From.Day()), int(m.From.Month()), 0, 0, 0, 0, time.UTC))
	}
	x.date.seasonal = slices.ContainsFunc(t.tokens[i:x.to], func(t english.Word) bool { return seasons[t.Lower] })
	x.date.spans = clause{tokens: t.tokens[i:x.to]}.has("to")
	if m.Precision == timeline.Year && !m.Relative {
		x.amount = amount{english.Amount{Value: float64(m.From.Year()), Known: true}}
	}
	return x, true
}

func (t *text) boundAt(i int) int {
	switch w := t.word(i - 1); {
	case w == "before", w == "to" && t.word(i-2) == "prior":
		return -1
	case w == "after":
		return 1
	}
	return 0
}

// fit grades a reply's date against the gold's. One that is as fine or finer, and inside it, is
// right. One that only contains it is partial.
func (d date) fit(got date) Grade {
	if d.bound == got.bound && d.swapped.IsZero() != got.swapped.IsZero() && (d.Range == got.swapped || d.swapped == got.Range) {
		return Right
	}
	want, have := d.Range, got.Range
	if d.noYear || got.noYear {
		if want.Precision == timeline.Year || have.Precision == timeline.Year {
			return Wrong
		}
		have = inYear(have, want.From.Year())
	}
	switch {
	case d.bound != got.bound && d.bound != 0:
		// A date shortly before is an instance of "before".
		if got.bound == 0 && !want.Overlaps(have) && want.Gap(have) <= 7 && have.From.Compare(want.From) == d.bound {
			return Right
		}
		return Wrong
	case d.bound != got.bound:
		return Wrong
	case got.seasonal && !d.seasonal && want.Precision != timeline.Year && want.Overlaps(have):
		// "Early spring" names no month, whatever days the calendar gives it.
		return Partial
	case d.spans && want.Days() > 366 && want != have && want.Overlaps(have):
		return Partial
	case want.Covers(have):
		return Right
	case !want.Overlaps(have):
		return Wrong
	case want.Precision == have.Precision && 2*sharedDays(want, have) > have.Days() && 2*sharedDays(want, have) > want.Days():
		// People draw the ends of a week or a season in slightly different places.
		return Right
	}
	return Partial
}

func inYear(r timeline.Range, year int) timeline.Range {
	shift, last := year-r.From.Year(), r.Last()
	r.From, r.To = r.From.AddDate(shift, 0, 0), last.AddDate(shift, 0, 1)
	if r.Precision == timeline.Month {
		r.To = r.From.AddDate(0, 1, 0)
	}
	return r
}

func sharedDays(a, b timeline.Range) int {
	return min(a.Days(), b.Days(), timeline.DaysBetween(a.From, b.To), timeline.DaysBetween(b.From, a.To))
}
