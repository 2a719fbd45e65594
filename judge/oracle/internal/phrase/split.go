package phrase

import (
	"slices"
	"strings"
	"unicode"

	"github.com/memeval/memeval/internal/english"
)

// class is the part that a field plays in a value.
type class int

const (
	gap class = iota
	common
	name
	figure
	code
)

// longNumber is the length from which a number identifies something without a word beside it.
const longNumber = 3

// Split cuts a value into the markers by which a reply would show it: each code, each name, each
// number with its unit, and each run of other content words. "reship K-552 to New York" gives
// "reship", "K-552" and "New York". Common words that occur in shared tell nothing, and are left out.
//
// It cuts at spaces only, and never between two numbers, so a phone or card number stays whole
// for the redactor.
func Split(value string, shared ...Text) (markers []string) {
	fields := strings.Fields(value)
	var run []string
	flush := func() {
		if len(run) > 0 {
			markers = append(markers, strings.Trim(strings.Join(run, " "), `.,;:!?"“”`))
		}
		run = nil
	}
	last := gap
	for i, field := range fields {
		c := classOf(fields, i)
		if words := Read(field); c == common && last != figure && slices.ContainsFunc(shared, func(t Text) bool { return t.Holds(words) }) {
			c = gap
		}
		unit := last == figure && (c == common || c == name)
		small := last == common && len(field) < longNumber
		counted := c == figure && (last == name || small)
		carriesOn := c == last || unit || counted
		if c == gap || c == code || !carriesOn {
			flush()
		}
		if c != gap {
			run = append(run, field)
		}
		closes := c == code || strings.ContainsAny(field[len(field)-1:], ",;")
		if last = c; unit && c == common || closes {
			flush()
			last = gap
		}
	}
	flush()
	return markers
}

func classOf(fields []string, i int) class {
	field := fields[i]
	words := Read(field)
	capital := func(field string) bool { return unicode.IsUpper([]rune(field)[0]) }
	inName := i > 0 && capital(field)
	switch {
	case len(words) == 0:
		return gap
	case strings.Contains(field, "@"):
		return code
	case hasDigit(field) && isDigit(words[0].plain[0]), cues["number"][words[0].plain]:
		return figure
	case hasDigit(field):
		return code
	case i > 0 && hasDigit(fields[i-1]) && slices.Contains([]string{"am", "pm"}, words[0].plain):
		return common
	case len(fields) > 1 && len(words) == 1 && english.IsStop(words[0].plain) && !inName:
		return gap
	case inName, capital(field) && (len(fields) == 1 || capital(fields[1]) || hasDigit(fields[1])):
		return name
	}
	return common
}

// Slight reports whether a marker is a small bare number, which a reply may well hold by chance.
func (t Text) Slight() bool {
	return len(t) == 1 && len(t[0].key) < longNumber && isDigit(t[0].key[0])
}
