package input

import (
	"errors"
	"regexp"
	"strings"
	"time"
)

var (
	errZone = errors.New("ambiguous time zone")

	clockPattern = regexp.MustCompile(`(\d{1,2})(?:[:h](\d\d)(?::(\d\d)([.,]\d+)?)?\s*(?:([ap])(?:\. ?)?m\b\.?)?|\s*([ap])\.?m\b\.?)` +
		`\s*(?:(?:z|utc|gmt)\b)?\s*(?:([+-])(\d{1,2}):?(\d\d)?\b(?:\s*\([\pL ]+\))?)?`)
	// These are times of day in other spellings: 20250331t143000z, 31.3.2025 14.30, and 2025年3月31日 14時30分.
	compactClock = regexp.MustCompile(`^(\d{4})(\d\d)(\d\d)[t _](\d\d):?(\d\d):?(\d\d)?`)
	dottedClock  = regexp.MustCompile(`^(.{6,}[ t]\d{1,2})\.(\d\d)(?:\.(\d\d))?( ?[ap]\.?m\.?)?$`)
	hanClock     = regexp.MustCompile(`(\d{1,2})[時时点](\d\d)分?(?:(\d\d)秒)?`)
	// Chinese, Japanese and Korean name the half of the day first.
	morningFirst   = regexp.MustCompile(`(?:上午|午前|오전) ?([\d:]+)`)
	afternoonFirst = regexp.MustCompile(`(?:下午|午後|오후) ?([\d:]+)`)
	zoneName       = regexp.MustCompile(`\(?\b[a-z]{3,4}\b\)?`)
)

// zones gives in hours the offset of each usual abbreviation that has one meaning.
var zones = map[string]float64{
	"utc": 0, "gmt": 0, "wet": 0, "west": 1, "cet": 1, "cest": 2, "eet": 2, "eest": 3, "msk": 3, "sast": 2, "hkt": 8, "sgt": 8, "jst": 9, "kst": 9,
	"awst": 8, "acst": 9.5, "acdt": 10.5, "aest": 10, "aedt": 11, "nzst": 12, "nzdt": 13,
	"est": -5, "edt": -4, "mst": -7, "mdt": -6, "pst": -8, "pdt": -7, "akst": -9, "akdt": -8, "hst": -10,
}

// sharedZones are abbreviations that several zones go by.
var sharedZones = map[string]bool{"cst": true, "cdt": true, "ist": true, "bst": true, "ast": true}

// cutClock takes the time of day and its zone out of a date in lower case.
func cutClock(text string) (day string, clock time.Duration, offset int, err error) {
	text = compactClock.ReplaceAllString(text, "$1-$2-$3 $4:$5:$6")
	text = dottedClock.ReplaceAllString(text, "$1:$2:$3$4")
	text = hanClock.ReplaceAllString(text, " $1:$2:$3")
	text = noSeconds.ReplaceAllString(text, "$1$2")
	text = afternoonFirst.ReplaceAllString(morningFirst.ReplaceAllString(text, " $1 am"), " $1 pm")
	m := clockPattern.FindStringSubmatch(text)
	if m == nil {
		return text, 0, 0, nil
	}
	if clock, offset, err = parseClock(m); err != nil {
		return "", 0, 0, err
	}
	// An offset in digits outranks a name beside it.
	day = zoneName.ReplaceAllStringFunc(strings.Replace(text, m[0], " ", 1), func(word string) string {
		name := strings.Trim(word, "()")
		hours, known := zones[name]
		switch {
		case !known && !sharedZones[name]:
			return word
		case m[7] != "":
		case known:
			offset = int(hours * 3600)
		default:
			err = errZone
		}
		return " "
	})
	return day, clock, offset, err
}

// noSeconds is the colon that respelling a time without seconds leaves behind.
var noSeconds = regexp.MustCompile(`(\d:\d\d):(\D|$)`)

func parseClock(m []string) (clock time.Duration, offset int, err error) {
	hour, minute, second := digits(m[1]), digits(m[2]), digits(m[3])
	half := m[5] + m[6]
	badHour := hour > 23 || half != "" && hour > 12
	badOffset := digits(m[8]) > 14 || digits(m[9]) > 59
	if badHour || badOffset || max(minute, second) > 59 {
		return 0, 0, errNoDate
	}
	if half != "" {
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
	return clock, offset, nil
}

// zone keeps an offset without tying it to this machine's time zone.
func zone(offset int) *time.Location {
	if offset == 0 {
		return time.UTC
	}
	return time.FixedZone("", offset)
}
