package facts

import (
	"slices"

	"github.com/memeval/memeval/internal/english"
)

// causeOf quotes the reason that the speaker gives for a clause, or returns "".
func (s *statement) causeOf(c english.Clause) string {
	in := s.spanOf(c.Phrase)
	at := slices.IndexFunc(s.Clauses, func(d english.Clause) bool { return d.Start == c.Start })
	gives := func(d english.Clause) bool {
		return slices.Contains([]string{"because", "cause", "since", "as", "after", "now that"}, d.Link)
	}
	if at >= 0 && gives(c) {
		return ""
	}
	if at >= 0 && at+1 < len(s.Clauses) && gives(s.Clauses[at+1]) {
		next := s.spanOf(s.Clauses[at+1].Phrase)
		return s.text(span{next.from + 1, len(s.Tokens)})
	}
	if start, _ := s.find(general["therefore"], 0, in.to); start >= 0 {
		if before := s.text(span{0, start}); len(english.Terms(before)) > 0 {
			return before
		}
		return s.previous
	}
	if _, end := s.find(general["because"], in.from, in.to); end > 0 {
		return s.untilBreak(end, c)
	}
	for i := in.from; i < in.to; i++ {
		if s.Tokens[i].Is("after", "since", "following") && !s.inDate(min(i+1, in.to-1)) && i+1 < in.to {
			return s.untilBreak(i+1, c)
		}
	}
	switch {
	case at == 1 && (gives(s.Clauses[0]) || s.At(0).Is("because", "since", "after") && len(s.Clauses[0].Tokens) > 1):
		return s.text(span{1, in.from})
	case at > 0 && c.Link == "so":
		return s.text(span{0, in.from})
	case verbs["causing"][c.Verb] && c.Person == english.Third && c.Complement.Has("me", "us", "my") && c.Subject.Head().IsNoun():
		return c.Subject.Text
	}
	return ""
}

// untilBreak quotes from token i to the next comma, the clause's own subject or its end.
func (s *statement) untilBreak(i int, c english.Clause) string {
	to, subject := i, s.spanOf(c.Subject).from
	if c.Implied || subject == i {
		subject = -1
	}
	for to < s.spanOf(c.Phrase).to && !s.Tokens[to].Is(",", ";", "-") && to != subject {
		to++
	}
	return s.text(span{i, to})
}
