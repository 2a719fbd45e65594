package rules

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/timeline"
)

// Measure is a number with its unit, a time of day or a date, at the bytes [Start, End) of a text.
type Measure struct {
	Start, End int
	// Dimension is "date", "clock", "temperature", "money", a dimension of units.txt, or "" for a count.
	Dimension string
	term      term
}

var (
	degrees    = regexp.MustCompile(`^(?i)\s*(?:°|º|degrees?)\s*(c|f|celsius|fahrenheit)\b`)
	currencies = english.SetOf("dollar euro sterling yen")
)

// Measures returns those of a text, in order.
func Measures(source string) []Measure {
	if !strings.ContainsFunc(source, func(r rune) bool { return r > ' ' }) {
		return nil
	}
	t := parse(source, time.Time{})
	var found []Measure
	for _, x := range t.terms {
		if x.kind == wordTerm {
			continue
		}
		m := Measure{Start: t.tokens[x.from].Start, End: t.tokens[x.to-1].End, Dimension: x.amount.Unit.Dimension, term: x}
		switch scale := degrees.FindStringSubmatch(source[m.End:]); {
		case x.kind == dateTerm:
			m.Dimension = "date"
		case currencies[m.Dimension]:
			m.Dimension = "money"
		case scale != nil:
			m.Dimension, m.End = "temperature", m.End+len(scale[0])
			m.term.amount.Unit = english.Unit{Dimension: strings.ToLower(scale[1][:1]), Size: 1}
		}
		found = append(found, m)
	}
	return found
}

// Value returns the number as it was written, without its unit.
func (m Measure) Value() float64 { return m.term.amount.Value }

// Exceeds reports whether a measure is the greater of two in one dimension, whatever their units.
func (m Measure) Exceeds(o Measure) bool {
	size := func(a amount) float64 { return a.Value * cmp.Or(a.Unit.Size, 1) }
	return m.Dimension == o.Dimension && m.Differs(o) && size(m.term.amount) > size(o.term.amount)
}

// Differs reports whether two measures cannot both be right. Units are converted and rounding is
// allowed for. Sums in two currencies do not differ, nor does a date from one that it falls within.
func (m Measure) Differs(o Measure) bool {
	a, b := m.term.amount, o.term.amount
	switch {
	case m.Dimension == "date" && o.Dimension == "date":
		x, y := m.term.date, o.term.date
		yearOnly := slices.Contains([]timeline.Precision{x.Precision, y.Precision}, timeline.Year)
		unbounded, comparable := x.bound == 0 && y.bound == 0, !yearOnly || !x.noYear && !y.noYear
		return unbounded && comparable && x.fit(y) == Wrong && y.fit(x) == Wrong
	case m.Dimension == "temperature" && o.Dimension == "temperature" && a.Unit != b.Unit:
		if a.Unit.Dimension == "f" {
			a, b = b, a
		}
		// Recipes round a conversion to the next mark on the dial.
		return math.Abs(a.Value-(b.Value-32)/1.8) > max(1, 0.03*math.Abs(a.Value))
	}
	return a.comparable(b) && !a.near(b) && !b.near(a)
}
