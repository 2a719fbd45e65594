package input

import (
	"errors"
	"fmt"
	"strings"
	"time"
)

// DateOrder says how to read a date such as 01/02/2025. It is "" when the file is to settle it.
type DateOrder string

// The orders.
const (
	DayFirst   DateOrder = "dmy"
	MonthFirst DateOrder = "mdy"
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
	}
	return "", fmt.Errorf("unknown date order %q: give --date-order dmy or --date-order mdy", name)
}

// Time reads the value as a date with an optional time of day. If day and month could be either
// way round, the file's other dates decide, wherever in it they stand.
func (v *Value) Time() (time.Time, error) {
	f, text := v.file, v.String()
	if v.isCell() {
		if t, ok := f.partDates[cellPlace{v.parent.Key, v.Line, int(v.index)}]; ok {
			return t, nil
		}
	}
	t, err := parseDate(text, f.opts.DateOrder)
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

// dateEvidence cites a date of the file that can only be read day first, and one only month first.
type dateEvidence struct{ dayFirst, monthFirst string }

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
		if folded := Fold(name); v.Kind != String || name != key && !strings.Contains(folded, "date") && !strings.Contains(folded, "time") {
			return
		}
		_, dayErr := parseDate(v.String(), DayFirst)
		_, monthErr := parseDate(v.String(), MonthFirst)
		cite := fmt.Sprintf("%q (line %d)", v.String(), v.Line)
		if dayErr == nil && monthErr != nil && f.dates.dayFirst == "" {
			f.dates.dayFirst = cite
		} else if monthErr == nil && dayErr != nil && f.dates.monthFirst == "" {
			f.dates.monthFirst = cite
		}
	}
	for v, err := range f.Reopen(f.opts).Records() {
		if err == nil { // The reading under way meets any error itself.
			v.walk(visit)
		}
	}
	return f.dates
}
