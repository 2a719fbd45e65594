package graph

import (
	"slices"
	"strings"

	"github.com/memeval/memeval/judge/graph/claim"
)

// statement is a sentence that asserts something. Its edge is the first of its claims.
type statement struct {
	edge
	claims []edge
	terms  []string
	// ended says that a later statement contradicted it with an excuse.
	ended bool
}

// statementsOf leaves out long turns, whose sentences depend on their headings and lead-ins.
func statementsOf(m *message) (all []*statement) {
	if len(m.Text) > focusedTurn {
		return nil
	}
	for i := range m.claims {
		e := edge{&m.claims[i], m}
		if e.Intent == claim.Hypothetical || strings.HasSuffix(e.Quote, "?") {
			continue
		}
		at := slices.IndexFunc(all, func(s *statement) bool { return s.Start == e.Start })
		if at < 0 {
			at, all = len(all), append(all, &statement{edge: e, terms: claim.Terms(e.Quote)})
		}
		all[at].claims = append(all[at].claims, e)
	}
	return all
}

func (s *statement) stands() bool {
	_, revised := s.in.revised[s.Start]
	return !revised && !s.ended
}

func (s *statement) keys() []string {
	keys := append(slices.Clone(s.terms), anyKey)
	for i, key := range keys {
		keys[i] = s.in.Who() + "\x00" + key
	}
	return keys
}

// people returns the speakers whom the statement is about.
func (s *statement) people() (who []string) {
	for _, e := range s.claims {
		if e.Owner != "" {
			who = append(who, e.Owner)
		} else if e.Gist && e.Outline.Person != "" {
			who = append(who, e.Outline.Person)
		}
	}
	return who
}

// aboutOthers reports whether a subject is "he" or "she".
func (s *statement) aboutOthers() bool {
	return slices.ContainsFunc(s.claims, func(e edge) bool { return e.Gist && e.Outline.Third })
}

func (s *statement) measures() bool {
	return slices.ContainsFunc(s.claims, func(e edge) bool {
		return len(e.Amounts) > 0 || e.Gist && slices.ContainsFunc(e.Outline.Words, func(w claim.Word) bool { return w.Amount != nil })
	})
}

// statements are those of a conversation, in order.
type statements struct {
	all    []*statement
	byTerm index
	// worded gives the latest of each speaker and wording, so that repeating one crowds out no other.
	worded map[[2]string]*statement
}

func (ss *statements) add(s *statement) {
	wording := [2]string{s.in.Who(), s.Quote}
	if old := ss.worded[wording]; old == nil || !old.stands() {
		ss.worded[wording] = s
		ss.byTerm.add(len(ss.all), s.keys()...)
		ss.all = append(ss.all, s)
	}
}

// recall returns standing statements of the same speaker: a bounded number for each word of s, and
// as many whatever their words.
func (ss *statements) recall(s *statement) (found []*statement) {
	for _, at := range ss.byTerm.recall(s.keys()...) {
		if old := ss.all[at]; old.stands() && old.Quote != s.Quote {
			found = append(found, old)
		}
	}
	return found
}
