package input

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
)

var (
	errNoDate    = errors.New("not a date")
	errAmbiguous = errors.New("ambiguous date")

	clockPattern = regexp.MustCompile(`(\d{1,2})(?::(\d\d)(?::(\d\d)([.,]\d+)?)?\s*(?:([ap])\.?m\b\.?)?|\s*([ap])\.?m\b\.?)` +
		`\s*(?:(?:z|utc|gmt)\b)?\s*(?:([+-])(\d{1,2}):?(\d\d)?\b(?:\s*utc)?)?`)
	dateToken = regexp.MustCompile(`\d+|\pL+`)
	// fillers carry no information: weekdays, ordinal endings, and the words between a date's parts.
	fillers = regexp.MustCompile(`^(t|at|on|of|the|st|nd|rd|th|年|月|日|mon(day)?|tue(s|sday)?|wed(nesday)?|thu(r|rs|rsday)?|fri(day)?|sat(urday)?|sun(day)?)$`)
)

// parseDate reads a date with an optional time of day, which is in UTC unless it has an offset.
func parseDate(text string, order DateOrder) (time.Time, error) {
	if t, err := time.Parse(time.RFC3339Nano, text); err == nil {
		_, offset := t.Zone()
		return t.In(zone(offset)), nil
	}
	if len(text) > 80 {
		return time.Time{}, errNoDate
	}
	if x, ok := parseNumber(text); ok {
		return numericDate(text, x)
	}
	text = strings.Join(strings.Fields(strings.ToLower(text)), " ")
	clock, offset := time.Duration(0), 0
	if m := clockPattern.FindStringSubmatch(text); m != nil {
		var ok bool
		if clock, offset, ok = parseClock(m); !ok {
			return time.Time{}, errNoDate
		}
		text = strings.Replace(text, m[0], " ", 1)
	}
	year, month, day, err := parseDay(text, order)
	if err != nil {
		return time.Time{}, err
	}
	t := time.Date(year, time.Month(month), day, 0, 0, 0, 0, zone(offset))
	if year < 1000 || year > 9999 || t.Day() != day || int(t.Month()) != month {
		return time.Time{}, errNoDate
	}
	return t.Add(clock), nil
}

// zone keeps an offset without tying it to this machine's time zone.
func zone(offset int) *time.Location {
	if offset == 0 {
		return time.UTC
	}
	return time.FixedZone("", offset)
}

// numericDate reads 20250302, a Unix time in seconds or milliseconds, or a spreadsheet's day number.
// Their ranges do not overlap, and a bare year is in none.
func numericDate(text string, x float64) (time.Time, error) {
	for _, layout := range []string{"20060102", "20060102150405"} {
		if t, err := time.Parse(layout, text); err == nil && len(text) == len(layout) {
			return t, nil
		}
	}
	switch {
	case x >= 20_000 && x < 80_000:
		return time.Date(1899, 12, 30, 0, 0, int(math.Round(x*86400)), 0, time.UTC), nil
	case x >= 1e8 && x < 1e10:
		return time.UnixMilli(int64(math.Round(x * 1000))).UTC(), nil
	case x >= 1e11 && x < 1e13:
		return time.UnixMilli(int64(x)).UTC(), nil
	}
	return time.Time{}, errNoDate
}

// digits returns the number that a pattern's group matched, or 0 if it matched nothing.
func digits(group string) int {
	n, _ := strconv.Atoi(group)
	return n
}

func parseClock(m []string) (clock time.Duration, offset int, ok bool) {
	hour, minute, second := digits(m[1]), digits(m[2]), digits(m[3])
	ok = hour < 24 && minute < 60 && second < 60 && digits(m[8]) < 15 && digits(m[9]) < 60
	if half := m[5] + m[6]; half != "" {
		ok = ok && hour <= 12
		if hour %= 12; half == "p" {
			hour += 12
		}
	}
	clock = time.Duration(hour*3600+minute*60+second) * time.Second
	if m[4] != "" {
		clock += time.Duration(digits((m[4][1:] + "00000000")[:9]))
	}
	if offset = digits(m[8])*3600 + digits(m[9])*60; m[7] == "-" {
		offset = -offset
	}
	return clock, offset, ok
}

func parseDay(text string, order DateOrder) (year, month, day int, err error) {
	var numbers []string
	for _, token := range dateToken.FindAllString(text, -1) {
		switch {
		case token[0] >= '0' && token[0] <= '9':
			numbers = append(numbers, token)
		case month == 0 && monthNamed(token) > 0:
			month = monthNamed(token)
		case !fillers.MatchString(token):
			return 0, 0, 0, errNoDate
		}
	}
	switch {
	case month > 0 && len(numbers) == 2 && len(numbers[0]) == 4:
		return digits(numbers[0]), month, digits(numbers[1]), nil
	case month > 0 && len(numbers) == 2:
		return fullYear(numbers[1]), month, digits(numbers[0]), nil
	case month > 0 || len(numbers) != 3:
		return 0, 0, 0, errNoDate
	case len(numbers[0]) == 4:
		return digits(numbers[0]), digits(numbers[1]), digits(numbers[2]), nil
	}
	a, b, year := digits(numbers[0]), digits(numbers[1]), fullYear(numbers[2])
	switch {
	case order == MonthFirst, order == "" && b > 12:
		return year, a, b, nil
	case order == "" && a <= 12 && a != b && a*b > 0 && year >= 1000:
		return 0, 0, 0, errAmbiguous
	}
	return year, b, a, nil
}

// fullYear widens a year of two digits as POSIX does.
func fullYear(text string) int {
	switch year := digits(text); {
	case len(text) != 2:
		return year
	case year < 69:
		return 2000 + year
	default:
		return 1900 + year
	}
}

func monthNamed(word string) int {
	for m := time.January; m <= time.December && len(word) >= 3; m++ {
		if strings.HasPrefix(strings.ToLower(m.String()), word) {
			return int(m)
		}
	}
	return 0
}
