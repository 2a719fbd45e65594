package timeline

import (
	"math"
	"strconv"
	"time"
)

// Duration is a length of time in the unit in which it was said.
type Duration struct {
	N float64
	// Unit is minute, hour, day, week, month, year or decade.
	Unit string
	// Vague says that the count was "a few" or "a couple of".
	Vague bool
	// Start and End are the bytes of its words, when it was found in a text.
	Start, End int
}

var unitDays = map[string]float64{
	"minute": 1.0 / 1440, "hour": 1.0 / 24, "day": 1, "week": 7, "month": 365.25 / 12, "year": 365.25, "decade": 3652.5,
}

var unitSynonyms = map[string]string{"min": "minute", "hr": "hour", "night": "day", "wk": "week", "yr": "year"}

// Days returns the length in days, taking months and years at their mean.
func (d Duration) Days() float64 { return d.N * unitDays[d.Unit] }

// String returns the count in digits with its unit: "3 weeks".
func (d Duration) String() string {
	s := strconv.FormatFloat(d.N, 'f', -1, 64) + " " + d.Unit
	if d.N != 1 {
		s += "s"
	}
	return s
}

// Elapsed returns the time between two days, in either order, rounded to whole units. With an
// empty or unknown unit it takes the largest of which there are about two or more.
func Elapsed(a, b time.Time, unit string) Duration {
	n := math.Abs(float64(DaysBetween(a, b)))
	if unitDays[unit] == 0 {
		unit = "day"
		for _, u := range []string{"week", "month", "year"} {
			if n >= 1.9*unitDays[u] {
				unit = u
			}
		}
	}
	return Duration{N: math.Round(n / unitDays[unit]), Unit: unit}
}

// FindDurations returns the lengths of time in an English text, in order. Ages ("ten years old")
// and rates ("twice a week") are left out; the "three weeks" of "three weeks ago" is included.
func FindDurations(text string) []Duration {
	s := newScanner(text, time.Time{})
	var found []Duration
	for i := 0; i < len(s.tokens); i++ {
		if !s.mayStart(i) {
			continue
		}
		n, j, ok := s.count(i)
		j = s.skip(j, "-")
		unit := s.singular(j)
		if full, ok := unitSynonyms[unit]; ok {
			unit = full
		} else if unit == "fortnight" {
			unit, n.n = "week", 2*n.n
		}
		rate := s.is(i, "a", "an") && s.is(i-1, "once", "twice", "times", "days", "hours", "minutes") || s.is(i-1, "every")
		if !ok || unitDays[unit] == 0 || rate || s.is(s.skip(j+1, "-"), "old") {
			continue
		}
		if s.phrase(j+1, "and", "a", "half") {
			n.n, j = n.n+0.5, j+3
		}
		found = append(found, Duration{N: n.n, Unit: unit, Vague: n.vague, Start: s.at(i).start, End: s.at(j).end})
		i = j
	}
	return found
}
