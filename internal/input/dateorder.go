package input

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"
)

// DateOrder says how to read a date such as 01/02/2025. It is "" when the file is to settle it.
type DateOrder string

// The orders.
const (
	DayFirst   DateOrder = "dmy"
	MonthFirst DateOrder = "mdy"
	YearFirst  DateOrder = "ymd"
)

// ParseDateOrder reads the value of --date-order.
func ParseDateOrder(name string) (DateOrder, error) {
	switch Fold(name) {
	case "", "auto":
		return "", nil
	case "dmy", "dayfirst":
		return DayFirst, nil
	case "mdy", "monthfirst":
		return MonthFirst, nil
	case "ymd", "yearfirst":
		return YearFirst, nil
	}
	return "", fmt.Errorf("unknown date order %q: give --date-order dmy, mdy or ymd", name)
}

// Time reads the value as a date with an optional time of day. If day and month could be either
// way round, the file's other dates decide, wherever in it they stand.
func (v *Value) Time() (time.Time, error) {
	f, text := v.file, v.String()
	if v.IsCell() {
		if t, ok := f.partDates[cellPlace{v.parent.Key, v.Line, int(v.index)}]; ok {
			return t, nil
		}
	}
	t, err := parseDate(text, f.opts.DateOrder)
	mayBeYearFirst := f.opts.DateOrder == "" && shortDate.MatchString(text)
	if mayBeYearFirst && f.dateEvidence(v.Key).yearMayBeFirst() {
		first, _ := parseDate(text, YearFirst)
		return t, v.Errorf("%q is ambiguous, as the file's dates may start with the year (%s) or end with it; give --date-order ymd, dmy or mdy, or write dates as 2025-03-31",
			text, first.Format("2 January 2006"))
	}
	if errors.Is(err, errAmbiguous) {
		const remedy = "give --date-order dmy or --date-order mdy, or write dates as 2025-03-31"
		switch seen := f.dateEvidence(v.Key); {
		case seen.dayFirst != "" && seen.monthFirst != "":
			return t, v.Errorf("%q is ambiguous, as the file has both %s and %s; write all its dates one way, best as 2025-03-31", text, seen.dayFirst, seen.monthFirst)
		case seen.dayFirst != "":
			t, err = parseDate(text, DayFirst)
		case seen.monthFirst != "":
			t, err = parseDate(text, MonthFirst)
		default:
			return t, v.Errorf("%q is ambiguous, as no date in the file shows whether the day or the month comes first; %s", text, remedy)
		}
	}
	if err == nil {
		return t, nil
	}
	if errors.Is(err, errZone) {
		return t, v.Errorf("several time zones go by the name in %q; write the offset in its place, as in 2025-03-31 14:30 -06:00", text)
	}
	if _, other := parseDate(text, ""); other == nil {
		return t, v.Errorf("%q is not a date under --date-order %s; correct the date or the flag", text, f.opts.DateOrder)
	}
	return t, v.Errorf("%s is not a date; write it as 2025-03-31 or 2025-03-31 14:30", v.describe())
}

// shortDate has three parts of two digits, so that either end may be the year.
var shortDate = regexp.MustCompile(`^\d\d[./-] ?\d\d?[./-] ?\d\d?($|\D)`)

// dateEvidence is what a file's dates show of their order.
type dateEvidence struct {
	// These cite a date that can only be read day first, one only month first, and one that cannot start with the year.
	dayFirst, monthFirst, yearLast string
	// spans holds the earliest and latest of the short dates, if they end with the year and if they start with it.
	spans [2][2]time.Time
}

func (e *dateEvidence) widen(way int, t time.Time) {
	span := &e.spans[way]
	if span[0].IsZero() || t.Before(span[0]) {
		span[0] = t
	}
	if t.After(span[1]) {
		span[1] = t
	}
}

// yearMayBeFirst is false if some date rules that out, or if it would scatter the dates over years,
// or move them all back by ten.
func (e *dateEvidence) yearMayBeFirst() bool {
	last, first := e.spans[0], e.spans[1]
	if e.yearLast != "" || first[0].IsZero() {
		return false
	}
	narrow, wide := last[1].Sub(last[0]), first[1].Sub(first[0])
	scattered := wide/3 > narrow && wide > 300*24*time.Hour
	return !scattered && (last[0].Year()-first[0].Year() < 10 || wide < narrow)
}

// DateGuess says how the order of a date's parts was settled, or "" if that was never in doubt.
func (f *File) DateGuess() string {
	var said []string
	if e := f.dates; e != nil {
		if e.dayFirst != "" && e.monthFirst == "" {
			said = append(said, "the day comes before the month, as "+e.dayFirst+" shows")
		} else if e.monthFirst != "" && e.dayFirst == "" {
			said = append(said, "the month comes before the day, as "+e.monthFirst+" shows")
		}
		if first := e.spans[1]; e.yearLast == "" && !first[0].IsZero() {
			said = append(said, fmt.Sprintf("the year comes last, as the dates would otherwise run from %d to %d", first[0].Year(), first[1].Year()))
		}
	}
	return strings.Join(said, "; ")
}

var datedKey = regexp.MustCompile(`date|time|edat$`)

// dateEvidence reads the file once more, the first time that it is needed, so that files with
// plain dates stream in one pass. It heeds the given key and those that speak of dates or times,
// since a date in an answer may be written another way.
func (f *File) dateEvidence(key string) *dateEvidence {
	if f.dates != nil {
		return f.dates
	}
	f.dates = &dateEvidence{}
	visit := func(v *Value) {
		name := v.Key
		if v.parent != nil && v.parent.Kind == List {
			name = v.parent.Key
		}
		isDated := name == key || datedKey.MatchString(Fold(name))
		if v.Kind != String || !isDated {
			return
		}
		day, dayErr := parseDate(v.String(), DayFirst)
		month, monthErr := parseDate(v.String(), MonthFirst)
		cite, e := fmt.Sprintf("%q (line %d)", v.String(), v.Line), f.dates
		if dayErr == nil && monthErr != nil {
			e.dayFirst = cmp.Or(e.dayFirst, cite)
		} else if monthErr == nil && dayErr != nil {
			e.monthFirst = cmp.Or(e.monthFirst, cite)
		}
		if !shortDate.MatchString(v.String()) && !shortDate.MatchString("0"+v.String()) {
			return
		}
		if first, err := parseDate(v.String(), YearFirst); err == nil {
			e.widen(0, cmp.Or(day, month, first))
			e.widen(1, first)
		} else if dayErr == nil || monthErr == nil {
			e.yearLast = cite
		}
	}
	for v, err := range f.Reopen(f.opts).Records() {
		if err == nil { // The reading under way meets any error itself.
			v.walk(visit)
		}
	}
	return f.dates
}
