package timeline

import (
	"math"
	"strings"
	"time"
)

var steps = map[string]int{"last": -1, "past": -1, "previous": -1, "this": 0, "next": 1, "coming": 1, "upcoming": 1}

// relativeTo marks a range as counted from the anchor, and so unknown when there is none.
func (s *scanner) relativeTo(r Range) Mention {
	if s.anchor.IsZero() {
		r = Range{}
	}
	return Mention{Range: r, Relative: true}
}

// relative reads a date that is counted from the anchor.
func (s *scanner) relative(i int, cued bool) (Mention, int, bool) {
	day := func(n, next int) (Mention, int, bool) { return s.relativeTo(period(s.anchor, Day, n)), next, true }
	switch {
	case s.is(i, "today", "tonight"):
		return day(0, i+1)
	case s.is(i, "yesterday"):
		return day(-1, s.skip(i+1, "morning", "afternoon", "evening"))
	case s.is(i, "tomorrow"):
		return day(1, s.skip(i+1, "morning", "afternoon", "evening", "night"))
	case s.is(i, "this") && s.is(i+1, "morning", "afternoon", "evening"):
		return day(0, i+2)
	case s.phrase(i, "the", "other") && s.is(i+2, "day", "night", "evening"):
		m := s.relativeTo(days(s.anchor.AddDate(0, 0, -6), 6, Stretch))
		m.Label = s.label("a few days before")
		return m, i + 3, true
	}
	for _, rule := range []func(int, bool) (Mention, int, bool){s.trailing, s.stepped, s.counted, s.named} {
		if m, next, ok := rule(i, cued); ok {
			return m, next, true
		}
	}
	return Mention{}, i, false
}

func (s *scanner) label(words string) string {
	if s.anchor.IsZero() {
		return ""
	}
	return words + " " + longDay(s.anchor)
}

// trailing reads "the past three weeks" and "the next few days", which run from the anchor.
func (s *scanner) trailing(i int, _ bool) (Mention, int, bool) {
	step := steps[s.at(i+1).word]
	if !s.is(i, "the", "these") || step == 0 {
		return Mention{}, i, false
	}
	n, j, counted := s.count(i + 2)
	if !counted {
		n, j = amount{n: 1}, i+2
	}
	p, ok := periodWords[s.singular(j)]
	// "The last day of school" and "the next week" count from something other than the anchor.
	elsewhere := s.is(j+1, "of") || !counted && (p == Day || s.is(i+1, "next", "previous"))
	if !ok || p == Weekend || elsewhere {
		return Mention{}, i, false
	}
	length := int(Duration{N: n.n, Unit: string(p)}.Days())
	from := s.anchor
	if step < 0 {
		from = from.AddDate(0, 0, -length)
	}
	return s.relativeTo(days(from, length+1, Stretch)), j + 1, true
}

// stepped reads "last", "this" or "next" with a period, a weekday, a month or a season.
func (s *scanner) stepped(i int, _ bool) (Mention, int, bool) {
	step, ok := steps[s.at(i).word]
	j := i + 1
	if s.is(i, "this") && s.is(j, "past", "last", "coming") {
		step, j = steps[s.at(j).word], j+1
	} else if s.is(i, "past", "previous", "coming", "upcoming") || s.is(i-1, "the", "my", "our", "his", "her", "their", "your") && step != 0 {
		ok = false // "My last year at school" is no date.
	}
	if !ok {
		return Mention{}, i, false
	}
	word := s.at(j).word
	if p, ok := periodWords[word]; ok && word != "day" && (word != "night" || step < 0) {
		justOver := p == Weekend && step == 0 && s.anchor.Weekday() == time.Monday
		if justOver && !s.looksAhead(i) && !s.sentenceHas(i, "m", "am", "re", "are") {
			step = -1
		}
		m := s.relativeTo(period(s.anchor, p, step))
		if (p == Week || p == Weekend) && step != 0 {
			m.Label = s.label("the " + string(p) + " " + direction(step))
		}
		return m, j + 1, true
	}
	if wd, ok := weekdayWords[word]; ok && (len(word) > 3 || s.at(j).capital) {
		if step == 0 {
			return s.relativeTo(s.nearWeekday(i, wd)), j + 1, true
		}
		m := s.relativeTo(On(weekdayFrom(s.anchor, wd, step)))
		if !m.IsZero() {
			m.Label = m.From.Format("Monday 2 January 2006")
		}
		return m, j + 1, true
	}
	in, next, ok := s.annual(j)
	if !ok || s.is(j, "may", "march") && !s.at(j).capital && step == 0 {
		return Mention{}, i, false
	}
	year := s.anchor.Year()
	if step == 0 && in(year-1).Contains(s.anchor) {
		year--
	}
	if step != 0 {
		year = occurrence(in, s.anchor, step)
	}
	return s.relativeTo(in(year)), next, true
}

// annual reads something that comes once a year: a month, a season or a feast.
func (s *scanner) annual(i int) (func(year int) Range, int, bool) {
	if first, ok := seasonWords[s.singular(i)]; ok {
		return func(y int) Range { return months(y, first, 3, Season) }, i + 1, true
	}
	if month, next, ok := s.month(i); ok {
		return func(y int) Range { return months(y, month, 1, Month) }, next, true
	}
	return s.feast(i)
}

// occurrence returns the year of the nth time that something annual ended before t, for a
// negative n, or begins after it.
func occurrence(in func(int) Range, t time.Time, n int) int {
	year := t.Year() - 2
	for !in(year).To.After(t) {
		year++
	}
	if n > 0 && in(year).From.After(t) {
		year--
	}
	return year + n
}

func direction(step int) string {
	if step < 0 {
		return "before"
	}
	return "after"
}

// weekdayFrom returns the nth such weekday after t, or before it for a negative n.
func weekdayFrom(t time.Time, weekday, n int) time.Time {
	if n < 0 {
		return t.AddDate(0, 0, -((int(t.Weekday())-weekday+6)%7+1)+7*(n+1))
	}
	return t.AddDate(0, 0, (weekday-int(t.Weekday())+6)%7+1+7*(n-1))
}

func (s *scanner) nearWeekday(i, weekday int) Range {
	if s.looksAhead(i) {
		return On(weekdayFrom(s.anchor, weekday, 1))
	}
	return On(weekdayFrom(s.anchor.AddDate(0, 0, 1), weekday, -1))
}

// counted reads "two summers ago", "a few days back", "in three weeks" and "a month from now".
func (s *scanner) counted(i int, _ bool) (Mention, int, bool) {
	n, j, ok := s.length(i)
	step := -1
	switch {
	case !ok:
		return Mention{}, i, false
	case s.is(j, "ago", "back"):
		j++
	case s.is(j, "from") && s.is(j+1, "now", "today"):
		step, j = 1, j+2
	case s.is(i-1, "in") && s.looksAhead(i):
		step = 1
	default:
		return Mention{}, i, false
	}
	r, ok := n.from(On(s.anchor), step)
	m := s.relativeTo(r)
	if n.vague || r.Precision == Week || r.Precision == Weekend {
		m.Label = s.label(n.words + " " + direction(step))
	}
	return m, j, ok
}

// length is a count of periods, weekdays or seasons.
type length struct {
	amount
	unit, words string
}

func (s *scanner) length(i int) (length, int, bool) {
	n, j, ok := s.count(i)
	if !ok {
		return length{}, i, false
	}
	unit := s.singular(j)
	if unit == "fortnight" {
		unit, n.n = "week", 2*n.n
	}
	_, isPeriod := periodWords[unit]
	_, isSeason := seasonWords[unit]
	_, isWeekday := weekdayWords[unit]
	if !isPeriod && !isSeason && (!isWeekday || len(unit) < 6) {
		return length{}, i, false
	}
	l := length{amount: n, unit: unit, words: s.at(i).word}
	for k := i + 1; k <= j; k++ {
		if !s.joined(k) {
			l.words += " "
		}
		l.words += s.at(k).word
	}
	if s.phrase(j+1, "and", "a", "half") {
		l.n, l.words, j = l.n+0.5, l.words+" and a half", j+3
	}
	return l, j + 1, true
}

// from counts the length back (step -1) or on (step 1) from a date.
func (l length) from(base Range, step int) (Range, bool) {
	t := base.From
	if step > 0 && !base.IsZero() {
		t = base.Last()
	}
	n := step * int(math.Ceil(l.n))
	if n == 0 {
		return Range{}, false
	}
	if first, ok := seasonWords[l.unit]; ok {
		in := func(y int) Range { return months(y, first, 3, Season) }
		return in(occurrence(in, t, n)), true
	}
	if wd, ok := weekdayWords[l.unit]; ok {
		return On(weekdayFrom(t, wd, n)), true
	}
	p := periodWords[l.unit]
	switch {
	case p == Weekend:
		saturday := weekdayFrom(t, int(time.Saturday), n)
		if n < 0 && t.Weekday() == time.Sunday {
			saturday = saturday.AddDate(0, 0, -7)
		}
		return days(saturday, 2, Weekend), true
	case l.vague:
		near, far := period(t, p, n-step), period(t, p, n+step)
		if step < 0 {
			near, far = far, near
		}
		return Range{near.From, far.To, Stretch}, true
	case p == Week:
		return days(t.AddDate(0, 0, step*int(7*l.n)-3), 7, Week), true
	case p == Decade:
		return period(t, Year, step*int(10*l.n)), true
	case l.n != math.Trunc(l.n) && p != Day:
		return period(t.AddDate(0, 0, step*int(Duration{N: l.n, Unit: string(p)}.Days())), Month, 0), true
	}
	return period(t, p, n), true
}

// named reads a bare weekday, "over the weekend", "in the summer" and "on the 14th", also in words.
func (s *scanner) named(i int, cued bool) (Mention, int, bool) {
	if wd, ok := weekdayWords[s.at(i).word]; ok && len(s.at(i).word) >= 6 && !s.habitual(i) {
		if step, ok := steps[s.at(i+1).word]; ok && s.is(i+2, "week") {
			return s.relativeTo(On(period(s.anchor, Week, step).From.AddDate(0, 0, (wd+6)%7))), i + 3, true
		}
		return s.relativeTo(s.nearWeekday(i, wd)), i + 1, true
	}
	if !cued || !s.is(i, "the") || s.habitual(i) {
		return Mention{}, i, false
	}
	if s.is(i+1, "weekend") {
		if s.looksAhead(i) || period(s.anchor, Weekend, 0).Contains(s.anchor) {
			return s.relativeTo(period(s.anchor, Weekend, 0)), i + 2, true
		}
		m := s.relativeTo(period(s.anchor, Weekend, -1))
		m.Label = s.label("the weekend before")
		return m, i + 2, true
	}
	if first, ok := seasonWords[s.at(i+1).word]; ok && !s.is(i+2, "of") && s.is(i-1, "in", "over", "during", "since") {
		return s.relativeTo(s.yearless(i, func(y int) Range { return months(y, first, 3, Season) }).Range), i + 2, true
	}
	day, next, ok := s.dayOfMonth(i + 1)
	ordinalDay := ok && !s.at(next-1).digits && day >= 1 && day <= 31
	if !ordinalDay || !s.is(i-1, "on") || !s.endsPhrase(next) {
		return Mention{}, i, false
	}
	step := -1
	if s.looksAhead(i) {
		step = 1
	}
	t := s.anchor
	for t.Day() != day {
		t = t.AddDate(0, 0, step)
	}
	return s.relativeTo(On(t)), next, true
}

// endsPhrase tells "on the 3rd, we left" from "on the 3rd floor".
func (s *scanner) endsPhrase(i int) bool {
	return s.is(i, "", ".", ",", "!", "?", ";", "-", "\n", "and", "but", "so", "at", "to", "with", "for", "in", "i", "we")
}

func (s *scanner) habitual(i int) bool {
	return s.is(i-1, "every", "each", "other", "any", "a", "black") || s.sentenceHas(i, "usually", "always", "often", "every")
}

// looksAhead reports whether the sentence around token i speaks of the future.
func (s *scanner) looksAhead(i int) bool {
	if s.is(i-1, "since") || s.is(i-2, "back") {
		return false
	}
	if s.sentenceHas(i, "will", "ll", "gonna", "upcoming", "due") {
		return true
	}
	for j := i - 1; j >= max(i-12, 0) && !s.is(j, ".", "!", "?", ";", ",", "but", "so"); j-- {
		// A past verb in the date's own clause settles it.
		if word := s.at(j).word; len(word) > 4 && strings.HasSuffix(word, "ed") && !s.is(j, "excited", "scheduled", "booked", "planned", "invited") || pastVerbs[word] > 0 {
			return false
		}
	}
	if s.sentenceHas(i, "do", "does") && s.sentenceHas(i, "have") {
		return true // "What do I have on 5 May?"
	}
	return !s.sentenceHas(i, "was", "were", "did", "had", "went", "been", "got") &&
		s.sentenceHas(i, "going", "planning", "plan", "hoping", "hope", "wait", "forward", "coming", "scheduled", "starts", "start", "leave", "leaving", "moving", "heading", "see") ||
		s.is(i-1, "is") || s.is(i-2, "is")
}

var pastVerbs = numbered(1, "was were did had went got took made came left began quit met gave bought sold lost found broke told said saw ran became")

// sentenceHas reports whether one of the words is near token i and in its sentence.
func (s *scanner) sentenceHas(i int, words ...string) bool {
	const reach = 20
	for _, step := range []int{-1, 1} {
		for j := i + step; j != i+step*reach && !s.is(j, "", ".", "!", "?", ";", "\n", "but"); j += step {
			if s.is(j, words...) {
				return true
			}
		}
	}
	return false
}
