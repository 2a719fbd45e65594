package evidence

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/memstore/internal/search"
	"github.com/memeval/memeval/timeline"
)

// unsure is the value of a statement that may hold an answer which has no telltale form.
const unsure = 0.6

// value returns how surely the statement holds something new of the type that the question wants.
func (s statement) value(w wanted) float64 {
	switch w.Asks {
	case english.AsksDate:
		return s.date()
	case english.AsksDuration:
		if len(timeline.FindDurations(s.Text)) > 0 {
			return 1
		}
		return s.date() * unsure
	case english.AsksNumber:
		return s.number(w)
	case english.AsksFrequency:
		return one(s.Has(words["often"]...) || len(s.Quantities()) > 0)
	case english.AsksName, english.AsksPerson:
		return s.name(w)
	case english.AsksPlace:
		return s.place(w)
	case english.AsksThing:
		return s.thing(w)
	}
	return unsure
}

// date knows that a report with no date of its own is dated by its session.
func (s statement) date() float64 {
	switch {
	case len(timeline.FindDates(s.Text, s.time)) > 0:
		return 1
	case len(timeline.FindDates(s.turn.Text, s.time)) > 0:
		return 0.8
	}
	return unsure
}

func (s statement) number(w wanted) float64 {
	dates := timeline.FindDates(s.Text, s.time)
	best := 0.0
	for _, q := range s.Quantities() {
		if q.Ordinal || w.Has(q.At(0).Word) || slices.ContainsFunc(dates, func(d timeline.Mention) bool { return d.Start <= q.Start && q.Start < d.End }) {
			continue
		}
		best = max(best, s.fits(w, q))
	}
	if !w.Has("how") && !w.Has(words["money"]...) && slices.ContainsFunc(s.Tokens, isCode) {
		return 1
	}
	if best == 0 && w.HasRun("how", "many") {
		// Things that were named one by one can be counted.
		_, like := s.find(w.focus)
		return like * 0.4
	}
	return best
}

// isCode knows references and readings, such as "K-552" and "1:45".
func isCode(t english.Token) bool {
	return len(t.Text) > 3 && strings.ContainsFunc(t.Text, unicode.IsDigit)
}

// fits returns how well a quantity's unit suits the question.
func (s statement) fits(w wanted, q english.Quantity) float64 {
	counted := q.Unit != "" && !slices.Contains(words["currency"], q.Unit)
	switch {
	case w.Focus == "number":
		return 0.3
	case w.Has("old", "age"):
		return one(q.Value < 120 && (q.Unit == "" || s.Has("old", "aged", "turned")))
	case w.HasRun("how", "many"):
		at := s.Index(q.End)
		if likeness(w.focus, slices.Concat(s.terms[at:min(at+3, len(s.terms))]...)) > alike || q.Unit != "" && w.Has(q.Unit, q.Unit+"s") {
			return 1
		}
		return unsure * one(q.Unit == "")
	case counted && (w.Has(words["money"]...) || slices.Contains(words["span"], q.Unit) && !w.Has("time")):
		return 0.2
	}
	return 1
}

// name looks for a proper name, best of all beside the thing whose name is wanted.
func (s statement) name(w wanted) float64 {
	best := 0.0
	for i, t := range s.Tokens {
		switch {
		case !w.isNew(t):
		case s.isProper(i):
			if w.Asks == english.AsksPerson || s.names(w, i) || s.askedName && i == 0 {
				return 1
			}
			best = max(best, 0.2)
		case w.Asks == english.AsksPerson && t.IsPerson():
			best = max(best, 0.8)
		}
	}
	return best
}

// isProper also knows a name that the tagger missed, by its capital or by what leads into it.
func (s statement) isProper(i int) bool {
	t := s.At(i)
	first, _ := utf8.DecodeRuneInString(t.Text)
	return t.IsName() || i > 0 && (unicode.IsUpper(first) && !t.IsTime() && !t.Is(words["often"]...) || s.At(i-1).Is(`"`, "“", "called", "named"))
}

// names reports whether the name at i is that of an anchor: "my dog Rex", "Rex, my dog", "called Rex".
func (s statement) names(w wanted, i int) bool {
	if s.At(i-1).Is("called", "named") || s.At(i-2).Is("name") {
		return true
	}
	for _, step := range []int{-1, 1} {
		for at := i + step; at >= 0 && at < len(s.Tokens); at += step {
			if slices.ContainsFunc(w.anchors, func(a search.Word) bool { return likeness(a, s.terms[at]) > alike }) {
				return true
			}
			if t := s.At(at); !t.Is(",", ":", "(", `"`, "my", "our", "the", "a", "an") && t.Lemma != "be" && !t.IsAdjective() && !t.IsName() {
				break
			}
		}
	}
	return false
}

func (s statement) place(w wanted) float64 {
	best := 0.0
	for i, t := range s.Tokens {
		if !w.isNew(t) || !t.IsNoun() || t.IsTime() {
			continue
		}
		placed := slices.ContainsFunc(s.Tokens[max(0, i-4):i], func(p english.Token) bool {
			return p.Is("in", "at", "to", "from", "near", "on", "around", "visited")
		})
		switch {
		case t.IsKind("country") && w.Focus != "" && w.Focus != "country":
		case t.IsName() && placed:
			return 1
		case t.IsName() || placed:
			best = 0.5
		}
	}
	return best
}

// thing looks for a member of the class that is asked for, for something said of the focus, or for
// an object of the question's verb.
func (s statement) thing(w wanted) float64 {
	best := 0.0
	for i, t := range s.Tokens {
		if !w.isNew(t) {
			continue
		}
		if w.Kind != "" && t.IsKind(w.Kind) {
			return 1
		}
		if s.isProper(i) && w.Subject.Role == chat.Assistant {
			// An assistant gives a title or a brand without repeating what kind of thing was asked for.
			best = max(best, 0.9)
		}
		if w.focus.Text != "" && (t.IsNoun() || t.IsAdjective()) {
			for _, term := range s.terms[i] {
				best = max(best, min(1, 1.8*w.focus.Like(term)))
			}
		}
	}
	if at, like := s.find(w.focus); like == 1 {
		if before := s.At(at - 1); w.isNew(before) && !before.IsVerb() || s.isDescribed(w, at) {
			return 1
		}
		// "I read a poem" says that there was one, and not which.
		if s.At(at-1).Is("a", "an", "one", "some") && len(s.Names()) == 0 {
			return min(best, 0.3)
		}
		best = max(best, 0.4)
	}
	unnamed := w.focus.Text == "" && w.Kind == ""
	if at, like := s.find(w.verb); at >= 0 && slices.ContainsFunc(s.Tokens[at+1:min(at+5, len(s.Tokens))], w.isNew) {
		// An object that bears no likeness to the focus may well be something else.
		best = max(best, like*min(1, best+0.5+one(unnamed)))
	}
	for _, a := range w.anchors {
		if at, like := s.find(a); like == 1 && w.HasRun(a.Text, w.focus.Text) && s.isDescribed(w, at) {
			best = max(best, 0.8)
		}
	}
	return max(best, unsure*one(unnamed))
}

// isDescribed reports whether the token at i is given a value: "my ferritin is 9", "my ref: K-552".
func (s statement) isDescribed(w wanted, i int) bool {
	next := s.At(i + 1)
	linked := next.Lemma == "be" || next.Is(":", "of", "called")
	return s.isProper(i+1) || isCode(next) || next.Tag == "CD" || linked && slices.ContainsFunc(s.Tokens[i+1:min(i+5, len(s.Tokens))], w.isNew)
}

func one(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
