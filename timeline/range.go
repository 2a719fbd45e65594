package timeline

import (
	"fmt"
	"time"
)

// Precision is how finely a date was given.
type Precision string

// The precisions. Stretch is a run of days with no name, such as "between 3 and 9 May".
const (
	Day     Precision = "day"
	Weekend Precision = "weekend"
	Week    Precision = "week"
	Month   Precision = "month"
	Season  Precision = "season"
	Year    Precision = "year"
	Decade  Precision = "decade"
	Stretch Precision = "stretch"
)

// Range is the calendar days [From, To), both at midnight UTC. The zero value is an unknown date.
type Range struct {
	From      time.Time `json:"from,omitzero"`
	To        time.Time `json:"to,omitzero"`
	Precision Precision `json:"precision,omitempty"`
}

// On returns the day on which t falls in its own time zone, or the zero range for the zero time.
func On(t time.Time) Range {
	if t.IsZero() {
		return Range{}
	}
	return days(civil(t), 1, Day)
}

// IsZero reports whether the date is unknown.
func (r Range) IsZero() bool { return r.Precision == "" }

// Days returns how many days the range covers.
func (r Range) Days() int { return DaysBetween(r.From, r.To) }

// Last returns the range's last day.
func (r Range) Last() time.Time { return r.To.AddDate(0, 0, -1) }

// Middle returns the day half way through the range.
func (r Range) Middle() time.Time { return r.From.AddDate(0, 0, (r.Days()-1)/2) }

// Contains reports whether the day of t is in the range.
func (r Range) Contains(t time.Time) bool { return r.Overlaps(On(t)) }

// Overlaps reports whether two known ranges share a day.
func (r Range) Overlaps(s Range) bool {
	return !r.IsZero() && !s.IsZero() && r.From.Before(s.To) && s.From.Before(r.To)
}

// Covers reports whether every day of s is in r.
func (r Range) Covers(s Range) bool {
	return r.Overlaps(s) && !s.From.Before(r.From) && !s.To.After(r.To)
}

// Gap returns the days from the end of the earlier range to the start of the later: 0 when they
// overlap, and 1 when they are adjacent.
func (r Range) Gap(s Range) int {
	return max(0, DaysBetween(r.Last(), s.From), DaysBetween(s.Last(), r.From))
}

// String writes the range as finely as it is known, in a form that FindDates reads back.
func (r Range) String() string {
	switch r.Precision {
	case "":
		return "unknown"
	case Day:
		return longDay(r.From)
	case Weekend, Week:
		return fmt.Sprintf("the %s of %s", r.Precision, longDay(r.From))
	case Month:
		return r.From.Format("January 2006")
	case Season:
		return fmt.Sprintf("%s %d", seasonNames[r.From.Month()], r.From.Year())
	case Year:
		return r.From.Format("2006")
	case Decade:
		return r.From.Format("the 2006") + "s"
	}
	return fmt.Sprintf("between %s and %s", longDay(r.From), longDay(r.Last()))
}

// DaysBetween returns the calendar days from a to b, negative when b is earlier.
func DaysBetween(a, b time.Time) int { return int((civil(b).Unix() - civil(a).Unix()) / 86400) }

// Seasons are the northern meteorological ones, and a winter belongs to the year of its December.
var seasonNames = map[time.Month]string{time.March: "spring", time.June: "summer", time.September: "autumn", time.December: "winter"}

func longDay(t time.Time) string { return t.Format("2 January 2006") }

func date(year int, month time.Month, day int) time.Time {
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
}

func civil(t time.Time) time.Time { return date(t.Date()) }

func days(from time.Time, n int, p Precision) Range { return Range{from, from.AddDate(0, 0, n), p} }

func months(year int, first time.Month, n int, p Precision) Range {
	return Range{date(year, first, 1), date(year, first+time.Month(n), 1), p}
}

func monday(t time.Time) time.Time { return t.AddDate(0, 0, -(int(t.Weekday())+6)%7) }

// period returns the calendar period that lies n periods from the one holding t.
func period(t time.Time, p Precision, n int) Range {
	switch p {
	case Week:
		return days(monday(t).AddDate(0, 0, 7*n), 7, Week)
	case Weekend:
		return days(monday(t).AddDate(0, 0, 7*n+5), 2, Weekend)
	case Month:
		return months(t.Year(), t.Month()+time.Month(n), 1, Month)
	case Year:
		return months(t.Year()+n, time.January, 12, Year)
	case Decade:
		return months((t.Year()/10+n)*10, time.January, 120, Decade)
	}
	return days(t.AddDate(0, 0, n), 1, Day)
}
