package input

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var (
	errNoDate    = errors.New("not a date")
	errAmbiguous = errors.New("ambiguous date")

	dateToken = regexp.MustCompile(`\d+|\pL+`)
	// fillers carry no information: weekdays, ordinal endings, and the words between a date's parts.
	fillers = regexp.MustCompile(`^(t|at|on|of|the|st|nd|rd|th|年|月|日|년|월|일|mon(day)?|tue(s|sday)?|wed(nesday)?|thu(r|rs|rsday)?|fri(day)?|sat(urday)?|sun(day)?)$`)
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
	text = plainDigits(text)
	if x, ok := parseNumber(text); ok {
		return numericDate(text, x)
	}
	text, clock, offset, err := cutClock(strings.Join(strings.Fields(strings.ToLower(text)), " "))
	if err != nil {
		return time.Time{}, err
	}
	year, month, day, err := parseDay(text, order)
	if err != nil {
		return time.Time{}, err
	}
	t := time.Date(year, time.Month(month), day, 0, 0, 0, 0, zone(offset))
	exists := t.Day() == day && int(t.Month()) == month
	if !exists || year < 1000 || year > 9999 {
		return time.Time{}, errNoDate
	}
	return t.Add(clock), nil
}

// numericDate reads 20250302, a Unix time in seconds or any of their thousandths, or a spreadsheet's
// day number. Their ranges do not overlap, and a bare year is in none.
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
	case x >= 1e14 && x < 1e16:
		return time.UnixMicro(int64(x)).UTC(), nil
	case x >= 1e17 && x < 9e18:
		return time.UnixMicro(int64(math.Round(x / 1000))).UTC(), nil
	}
	return time.Time{}, errNoDate
}

// plainDigits respells wide, Arabic and Persian digits, and drops the marks of direction that
// Windows and browsers put between the parts of a date.
func plainDigits(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= '٠' && r <= '٩':
			return '0' + r - '٠'
		case r >= '۰' && r <= '۹':
			return '0' + r - '۰'
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, norm.NFKC.String(text))
}

// digits returns the number that a pattern's group matched, or 0 if it matched nothing.
func digits(group string) int {
	n, _ := strconv.Atoi(group)
	return n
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
	if order == YearFirst {
		return fullYear(numbers[0]), digits(numbers[1]), digits(numbers[2]), nil
	}
	a, b, year := digits(numbers[0]), digits(numbers[1]), fullYear(numbers[2])
	eitherWay := min(a, b) > 0 && max(a, b) <= 12 && a != b
	switch {
	case order == MonthFirst, order == "" && b > 12:
		return year, a, b, nil
	case order == "" && eitherWay && year >= 1000:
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
