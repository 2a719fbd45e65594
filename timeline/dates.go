package timeline

import (
	"strings"
	"time"
)

// Mention is a date in a text.
type Mention struct {
	// Range is zero for a relative date that was read without an anchor.
	Range
	// Start and End are the bytes of the date's words, without a preposition before them.
	Start, End int
	// Relative says that the date was counted from the anchor, as "yesterday" is.
	Relative bool
	// NoYear says that the words name no year. With an anchor the nearest fitting year is taken,
	// and without one the year is a placeholder.
	NoYear bool
	// Since says that the date starts something which still holds, as in "since March".
	Since bool
	// Label writes the date so that it needs no anchor and claims no more than was said: "last
	// week" becomes "the week before 9 June 2023". It is empty when the range is zero.
	Label string
}

// FindDates returns the dates in an English text, in order and not overlapping. Relative dates
// and missing years are resolved against the anchor, which may be zero.
func FindDates(text string, anchor time.Time) []Mention {
	s := newScanner(text, anchor)
	var found []Mention
	for i := 0; i < len(s.tokens); i++ {
		if !s.mayStart(i) {
			continue
		}
		m, next, ok := s.interval(i)
		if !ok {
			m, next, ok = s.date(i, s.cued(i), 0)
		}
		if !ok {
			continue
		}
		m.Start, m.End, m.Since = s.at(i).start, s.at(next-1).end, s.is(i-1, "since")
		switch {
		case m.NoYear && anchor.IsZero():
			m.Label = text[m.Start:m.End]
		case m.Label == "" && !m.IsZero():
			m.Label = m.String()
		}
		found = append(found, m)
		i = next - 1
	}
	return found
}

// Resolve returns the first known date in a text.
func Resolve(text string, anchor time.Time) (Range, bool) {
	for _, m := range FindDates(text, anchor) {
		if !m.IsZero() {
			return m.Range, true
		}
	}
	return Range{}, false
}

// Annotate writes after each relative date what it means: "yesterday (7 May 2023)".
func Annotate(text string, anchor time.Time) string {
	var b strings.Builder
	done := 0
	for _, m := range FindDates(text, anchor) {
		if m.Relative && !m.IsZero() {
			b.WriteString(text[done:m.End] + " (" + m.Label + ")")
			done = m.End
		}
	}
	return b.String() + text[done:]
}

// openers are the words with which a date can begin, so that most words cost one look-up.
var openers = func() map[string]bool {
	m := map[string]bool{}
	for _, table := range []map[string]int{cardinals, ordinals, monthWords, weekdayWords, steps, parts} {
		for word := range table {
			m[word] = true
		}
	}
	for word := range strings.FieldsSeq(`a an the these couple few several some half today tonight yesterday tomorrow
		spring summer autumn fall winter christmas xmas halloween valentine new between from day week weekend`) {
		m[word] = true
	}
	return m
}()

func (s *scanner) mayStart(i int) bool {
	t := s.at(i)
	if t.digits && s.joined(i) {
		// The tail of a code, a price, a decimal or a clock time starts nothing.
		return s.is(i-1, "(", "[", "\"", "\n", "*", "“", ",") && !s.at(i-2).digits
	}
	return t.digits || openers[t.word]
}

// cued reports whether the words around token i call for a date there.
func (s *scanner) cued(i int) bool {
	whole := i == 0 && s.skip(1, ".") == len(s.tokens)
	return whole || s.is(i-1, "in", "on", "since", "until", "till", "by", "during", "from", "before", "after", "around", "of", "over", "at", "through", "year")
}

// date reads any one date. The depth bounds "the day before the day before …".
func (s *scanner) date(i int, cued bool, depth int) (Mention, int, bool) {
	if depth < 3 {
		if m, next, ok := s.shifted(i, depth+1); ok {
			return m, next, true
		}
		if m, next, ok := s.part(i, depth+1); ok {
			return m, next, true
		}
	}
	if m, next, ok := s.absolute(i, cued); ok {
		return m, next, true
	}
	return s.relative(i, cued)
}

// shifted reads "the Sunday before 25 May 2023", "two days after Christmas" and "the week before last".
func (s *scanner) shifted(i, depth int) (Mention, int, bool) {
	l, j, ok := s.length(i)
	if !ok {
		j = s.skip(s.skip(i, "the"), "last")
		l = length{amount: amount{n: 1}, unit: s.at(j).word}
		_, isPeriod := periodWords[l.unit]
		_, isWeekday := weekdayWords[l.unit]
		_, isSeason := seasonWords[l.unit]
		ok, j = isPeriod || isWeekday || isSeason, j+1
	}
	if !ok || !s.is(j, "before", "after", "following", "prior") {
		return Mention{}, i, false
	}
	step := -1
	if s.is(j, "after", "following") {
		step = 1
	}
	j = s.skip(j+1, "to")
	base, next, ok := s.date(j, true, depth)
	if !ok && s.is(j, "last", "next") {
		l.n = 2
		r, ok := l.from(On(s.anchor), step)
		return s.relativeTo(r), j + 1, ok
	}
	if !ok || base.IsZero() {
		return base, next, ok
	}
	r, ok := l.from(base.Range, step)
	if r.Precision == Week && l.n == 1 && !s.is(i, "a", "one", "1") {
		// "The week before" is the seven days before, whereas "a week before" is about the seventh.
		r = days(r.From.AddDate(0, 0, -3*step), 7, Week)
	}
	base.Range, base.Label = r, ""
	return base, next, ok
}

// parts gives the third of a period that a word picks.
var parts = map[string]int{"early": 0, "beginning": 0, "start": 0, "mid": 1, "middle": 1, "late": 2, "end": 2}

// part reads "early May", "the end of 2022", "the week of 3 May" and "the first weekend of June".
func (s *scanner) part(i, depth int) (Mention, int, bool) {
	j := s.skip(i, "the")
	if third, ok := parts[s.at(j).word]; ok && (s.is(j, "early", "mid", "late") || s.is(j+1, "of")) {
		m, next, ok := s.date(s.skip(j+1, "of", "-", "in"), true, depth)
		if n := m.Days(); ok && n > 7 {
			m.Label = []string{"early ", "mid ", "late "}[third] + m.String()
			m.Range = Range{m.From.AddDate(0, 0, n*third/3), m.From.AddDate(0, 0, n*(third+1)/3), Stretch}
		}
		return m, next, ok
	}
	nth, ranked := ordinals[s.at(j).word]
	if ranked = ranked && nth <= 4 || s.is(j, "last"); ranked {
		j++
	}
	p := periodWords[s.at(j).word]
	if p != Week && p != Weekend || !s.is(j+1, "of") {
		return Mention{}, i, false
	}
	m, next, ok := s.date(j+2, true, depth)
	if !ok || m.IsZero() {
		return m, next, ok
	}
	switch {
	case m.Precision == Day:
		m.Range = days(m.From, 7, Week)
	case !ranked:
		return m, next, true
	case nth == 0:
		m.Range = days(m.To.AddDate(0, 0, -7), 7, Week)
	default:
		m.Range = days(m.From.AddDate(0, 0, 7*(nth-1)), 7, Week)
	}
	if p == Weekend {
		back := 1
		if m.From.Weekday() == time.Sunday && !ranked {
			back = 2
		}
		m.Range = days(weekdayFrom(m.From.AddDate(0, 0, -back), int(time.Saturday), 1), 2, Weekend)
	}
	m.Label = ""
	return m, next, true
}

// interval reads "between 3 May and 9 June 2023" and "from 2015 to 2018".
func (s *scanner) interval(i int) (Mention, int, bool) {
	if !s.is(i, "between", "from") {
		return Mention{}, i, false
	}
	first, j, ok := s.date(i+1, true, 0)
	day := 0
	if !ok {
		day, j, ok = s.dayOfMonth(i + 1)
	}
	if !ok || !s.is(j, "to", "until", "till", "through", "-") && (!s.is(j, "and") || !s.is(i, "between")) {
		return Mention{}, i, false
	}
	last, next, ok := s.date(j+1, true, 0)
	if !ok || last.IsZero() || day > 0 && last.Precision != Day {
		return Mention{}, i, false
	}
	from := first.From
	switch {
	case day > 0:
		from = date(last.From.Year(), last.From.Month(), day)
	case first.NoYear:
		if from = date(last.From.Year(), from.Month(), from.Day()); from.After(last.From) {
			from = from.AddDate(-1, 0, 0)
		}
	}
	last.Range, last.Label = Range{from, last.To, Stretch}, ""
	return last, next, !from.IsZero() && from.Before(last.To)
}
