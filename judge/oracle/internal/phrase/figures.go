package phrase

import (
	"strconv"
	"strings"
	"time"
)

// longFigure is the count of digits from which a number is the same however they are grouped.
const longFigure = 7

var months = func() map[string]time.Month {
	names := map[string]time.Month{"sept": time.September}
	for m := time.January; m <= time.December; m++ {
		name := strings.ToLower(m.String())
		names[name], names[name[:3]] = m, m
	}
	return names
}()

type day struct {
	month  time.Month
	number int
}

// day reads the day that the text starts with, as "3 March", "3rd of March" or "Mar 3", and says
// how many words it takes: 0 if there is none.
func (t Text) day() (day, int) {
	number := func(w word) int {
		if !isDigit(w.plain[0]) {
			return 0
		}
		digits := strings.TrimRight(w.plain, "stndrh")
		if n, err := strconv.Atoi(digits); err == nil && n <= 31 {
			return n
		}
		return 0
	}
	if len(t) < 2 {
		return day{}, 0
	}
	last := 1
	if len(t) > 2 && (t[1].plain == "of" || t[1].plain == "the") {
		last = 2
	}
	for _, at := range [][2]int{{0, last}, {last, 0}} {
		if n := number(t[at[0]]); n > 0 && months[t[at[1]].plain] > 0 && t[0].clause == t[last].clause {
			return day{months[t[at[1]].plain], n}, last + 1
		}
	}
	return day{}, 0
}

// sameDay returns how many words of the text and of the marker name one day, or two zeros.
func (t Text) sameDay(marker Text) (inText, inMarker int) {
	if want, m := marker.day(); m > 0 {
		if have, n := t.day(); n > 0 && have == want {
			return n, m
		}
	}
	return 0, 0
}

// digits returns a word's digits, or "" if it holds more than digits and the marks that group them.
func (w word) digits() string {
	if strings.Trim(w.plain, "0123456789-") != "" {
		return ""
	}
	return strings.ReplaceAll(w.plain, "-", "")
}

// regroups returns how many words hold the digits of a marker that is one long number, such as a
// phone number, or 0.
func (t Text) regroups(marker Text) int {
	want := ""
	for _, w := range marker {
		digits := w.digits()
		if digits == "" {
			return 0
		}
		want += digits
	}
	if len(want) < longFigure {
		return 0
	}
	for n, w := range t {
		digits, ok := w.digits(), false
		if want, ok = strings.CutPrefix(want, digits); !ok || digits == "" {
			break
		}
		if want == "" {
			return n + 1
		}
	}
	return 0
}
