package timeline

import "time"

// absolute reads a date that names its place in the calendar. cued says that the words before it
// already call for a date, so that a bare "May" or "2019" is one.
func (s *scanner) absolute(i int, cued bool) (Mention, int, bool) {
	if m, next, ok := s.numeric(i, cued); ok {
		return m, next, true
	}
	if _, ok := weekdayWords[s.at(i).word]; ok {
		if m, next, ok := s.absoluteDay(s.skip(s.skip(i+1, "."), ","), true); ok {
			return m, next, true
		}
	}
	if m, next, ok := s.absoluteDay(i, cued); ok {
		return m, next, true
	}
	if month, next, ok := s.month(i); ok {
		if m, next, ok := s.inYear(next, func(y int) Range { return months(y, month, 1, Month) }); ok {
			return m, next, true
		}
		ambiguous := s.is(i, "may", "march", "mar") && !s.at(i).capital
		if cued && !s.is(next, "'") && (!ambiguous || s.is(i-1, "in", "since", "until", "of", "during")) {
			return s.yearless(i, func(y int) Range { return months(y, month, 1, Month) }), next, true
		}
	}
	if first, ok := seasonWords[s.at(i).word]; ok {
		if m, next, ok := s.inYear(i+1, func(y int) Range { return months(y, first, 3, Season) }); ok {
			return m, next, true
		}
	}
	if day, next, ok := s.feast(i); ok {
		if m, next, ok := s.inYear(next, day); ok {
			return m, next, true
		}
		if cued {
			return s.yearless(i, day), next, true
		}
	}
	return s.bareYear(i, cued)
}

// numeric reads 2023-05-07, 2023/5/7, 07.05.2023, 5/7/23, 2023-05 and, after "on", 5/7. With
// slashes the month comes first unless it cannot; with dots or dashes the day does.
func (s *scanner) numeric(i int, cued bool) (Mention, int, bool) {
	a, ok := s.integer(i, 1, 4)
	sep := s.at(i + 1).word
	b, okB := s.integer(i+2, 1, 2)
	if !ok || !okB || !s.links(i+1, "-", "/", ".") {
		return Mention{}, i, false
	}
	c, okC := s.integer(i+4, 1, 4)
	okC = okC && s.links(i+3, sep)
	year, month, day := c, b, a
	if sep == "/" && a <= 12 || b > 12 {
		month, day = a, b
	}
	yearAndMonth := a >= 1900 && a < 2100 && b >= 1 && b <= 12
	dayCue := cued && s.is(i-1, "on", "since", "until")
	switch width := len(s.at(i + 4).word); {
	case a >= 1000 && okC:
		year, month, day = a, b, c
	case yearAndMonth && sep == "-" && len(s.at(i+2).word) == 2:
		return Mention{Range: months(a, time.Month(b), 1, Month)}, i + 3, true
	case okC && width == 2 && sep == "/":
		year = 2000 + c - 100*(c/69)
	case !okC && sep == "/" && dayCue && valid(2000, month, day):
		return s.yearless(i, func(y int) Range { return On(date(y, time.Month(month), day)) }), i + 3, true
	case !okC || width != 4:
		return Mention{}, i, false
	}
	return Mention{Range: On(date(year, time.Month(month), day))}, i + 5, year >= 1000 && valid(year, month, day)
}

func valid(year, month, day int) bool {
	return month >= 1 && month <= 12 && day >= 1 && date(year, time.Month(month), day).Day() == day
}

// absoluteDay reads "7 May", "the 7th of May", "May 7th" and "3-9 May", with or without a year.
func (s *scanner) absoluteDay(i int, cued bool) (Mention, int, bool) {
	var month time.Month
	var at int // the month's token
	first, last, next, ok := s.dayRun(s.skip(i, "the"))
	if ok {
		at = s.skip(s.skip(next, "of"), "-")
		month, next, ok = s.month(at)
	} else if month, next, ok = s.month(i); ok {
		at = i
		first, last, next, ok = s.dayRun(s.skip(next, "the"))
		// "In May 3 people left" and "May 3 weeks ago" hold no day.
		_, counted := periodWords[s.singular(next)]
		yearFollows := s.is(next, ",") || s.at(next).digits
		ok = ok && !counted && (!s.is(i-1, "in") || yearFollows)
	}
	if !ok || !valid(2000, int(month), first) || !valid(2000, int(month), last) {
		return Mention{}, i, false
	}
	in := func(y int) Range {
		if last > first {
			return days(date(y, month, first), last-first+1, Stretch)
		}
		return On(date(y, month, first))
	}
	if m, next, ok := s.inYear(s.skip(next, "-"), in); ok {
		return m, next, m.From.Day() == first
	}
	// "The second may be better" and "we march 20 miles" are verbs.
	verb := s.is(at, "may", "march", "mar") && !s.at(at).capital && !cued && !s.is(at-1, "of")
	return s.yearless(i, in), next, !verb
}

// dayRun reads a day of the month, or two with a dash or "to" between them.
func (s *scanner) dayRun(i int) (first, last, next int, ok bool) {
	first, next, ok = s.dayOfMonth(i)
	if ok && s.is(next, "-", "to") {
		if last, after, ok := s.dayOfMonth(next + 1); ok && last > first {
			if _, _, more := s.month(after); !more || !isMonth(s.at(i-1).word) {
				return first, last, after, true
			}
		}
	}
	return first, first, next, ok
}

func isMonth(word string) bool { return monthWords[word] > 0 }

func (s *scanner) dayOfMonth(i int) (int, int, bool) {
	n, ok := s.integer(i, 1, 2)
	switch {
	case !ok:
		return s.spelled(i, ordinals)
	case s.joined(i+1) && s.is(i+1, "st", "nd", "rd", "th"):
		return n, i + 2, true
	}
	clock := s.is(i+1, ":") && s.at(i+2).digits || s.is(i+1, "am", "pm", "%")
	return n, i + 1, !clock
}

func (s *scanner) month(i int) (time.Month, int, bool) {
	n, ok := monthWords[s.at(i).word]
	short := ok && len(s.at(i).word) < len(time.Month(n).String())
	if short && s.is(i+1, ".") && s.at(i+2).digits {
		i++
	}
	return time.Month(n), i + 1, ok
}

// feast reads a holiday that falls on the same day every year.
func (s *scanner) feast(i int) (func(year int) Range, int, bool) {
	on := func(month time.Month, day int) func(int) Range {
		return func(y int) Range { return On(date(y, month, day)) }
	}
	switch {
	case s.phrase(i, "christmas", "eve"):
		return on(time.December, 24), i + 2, true
	case s.is(i, "christmas", "xmas"):
		return on(time.December, 25), s.skip(i+1, "day"), true
	case s.is(i, "halloween"):
		return on(time.October, 31), i + 1, true
	case s.phrase(i, "valentine", "'", "s", "day"):
		return on(time.February, 14), i + 4, true
	case s.phrase(i, "new", "year", "'", "s", "eve"):
		return on(time.December, 31), i + 5, true
	case s.phrase(i, "new", "year", "'", "s", "day"):
		return on(time.January, 1), i + 5, true
	}
	return nil, i, false
}

// inYear reads the year that follows a day, month or season: "2023", ", 2023", "'23", "last year".
func (s *scanner) inYear(i int, in func(year int) Range) (Mention, int, bool) {
	j := s.skip(s.skip(i, ","), "of", "in")
	if s.is(i, ".") && s.joined(i+1) {
		j = i + 1
	}
	if y, ok := s.integer(j, 4, 4); ok && y >= 1500 && y < 2200 {
		return Mention{Range: in(y)}, j + 1, true
	}
	if y, ok := s.integer(j+1, 2, 2); ok && s.is(j, "'") && s.joined(j+1) {
		return Mention{Range: in(2000 + y - 100*(y/69))}, j + 2, true
	}
	if step, ok := steps[s.at(j).word]; ok && s.is(j+1, "year") {
		return s.relativeTo(in(s.anchor.Year() + step)), j + 2, true
	}
	return Mention{}, i, false
}

// bareYear reads "2019" or "the 1990s". Four digits are a year after a cue, or on their own.
func (s *scanner) bareYear(i int, cued bool) (Mention, int, bool) {
	j := s.skip(i, "the")
	y, ok := s.integer(j, 4, 4)
	if !ok || y < 1800 || y >= 2100 {
		return Mention{}, i, false
	}
	if y%10 == 0 && s.is(j+1, "s") && s.joined(j+1) {
		return Mention{Range: period(date(y, 1, 1), Decade, 0)}, j + 2, true
	}
	alone := i == 0 && s.skip(j+1, ".") == len(s.tokens)
	moreDigits := s.at(j+2).digits && s.joined(j+2)
	glued := s.joined(j+1) && (s.at(j+1).word >= "a" || moreDigits)
	// "Of 2000 people" counts something.
	counts := s.is(i-1, "of", "around", "by", "from", "about") && s.singular(j+1) != s.at(j+1).word || s.is(j+1, "people")
	expected := j == i && (cued || alone)
	return Mention{Range: period(date(y, 1, 1), Year, 0)}, j + 1, expected && !glued && !counts
}

// yearless gives a date with no year the latest one that has begun, or the next one in a
// sentence about the future.
func (s *scanner) yearless(i int, in func(year int) Range) Mention {
	if s.anchor.IsZero() {
		return Mention{Range: in(placeholderYear), NoYear: true}
	}
	year, ahead := s.anchor.Year()-1, s.looksAhead(i)
	for !in(year).To.After(s.anchor) {
		year++
	}
	if !ahead && in(year).From.After(s.anchor) {
		year--
	}
	return Mention{Range: in(year), NoYear: true}
}

// placeholderYear is a leap year, so that it has every day.
const placeholderYear = 2000
