package datasets

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/internal/input"
)

// The codes of a Finding.
const (
	GoldNotInEvidence   = "gold_not_in_evidence"
	SeemsDisclosed      = "seems_disclosed"
	RepeatedQuestion    = "repeated_question"
	RepeatedSession     = "repeated_session"
	NoEvidence          = "no_evidence"
	EvidenceAfterAsking = "evidence_after_asking"
	OutdatedIsRight     = "outdated_is_right"
)

// Finding is a label that deserves a second look. The checks compare words, and prove nothing.
type Finding struct {
	Code string `json:"code"`
	User string `json:"user"`
	// Item is the id of the question or session.
	Item    string `json:"item"`
	Message string `json:"message"`
}

// Check looks for labels that would make a dataset's scores mislead.
func Check(d *Dataset) ([]Finding, error) {
	var findings []Finding
	for u, err := range d.Each {
		if err != nil {
			return nil, err
		}
		c := &checker{user: u, terms: map[Ref]map[string]bool{}}
		c.repeats()
		for _, q := range u.Questions {
			if q.Unanswerable {
				c.unanswerable(q)
			} else {
				c.answerable(q)
				c.gold(q)
			}
		}
		findings = append(findings, c.findings...)
	}
	return findings, nil
}

type checker struct {
	user     *User
	terms    map[Ref]map[string]bool
	findings []Finding
}

func (c *checker) report(code, item, format string, args ...any) {
	c.findings = append(c.findings, Finding{code, c.user.ID, item, fmt.Sprintf(format, args...)})
}

// holds reports whether a turn, with its speaker, or a whole session has a term.
func (c *checker) holds(r Ref, term string) bool {
	if c.terms[r] == nil {
		turns := c.user.Sessions[r.Session].Turns
		if r.Turn != WholeSession {
			turns = turns[r.Turn : r.Turn+1]
		}
		c.terms[r] = map[string]bool{}
		for _, t := range turns {
			for _, word := range english.Terms(t.Speaker + " " + t.Text) {
				c.terms[r][word] = true
			}
		}
	}
	return c.terms[r][term]
}

// wording is a text without its case, spacing and punctuation.
func wording(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }), " ")
}

func (c *checker) repeats() {
	asked := map[string]Question{}
	for _, q := range c.user.Questions {
		key := fmt.Sprint(cmp.Or(q.After, len(c.user.Sessions)), " ", wording(q.Query))
		switch first, ok := asked[key]; {
		case !ok:
			asked[key] = q
		case first.Unanswerable != q.Unanswerable || wording(first.Gold) != wording(q.Gold):
			c.report(RepeatedQuestion, q.ID, "repeats %s with another answer; keep the right one", first.ID)
		default:
			c.report(RepeatedQuestion, q.ID, "repeats %s, and so counts twice; keep one", first.ID)
		}
	}
	said := map[string]string{}
	for _, s := range c.user.Sessions {
		var text strings.Builder
		for _, t := range s.Turns {
			text.WriteString(t.Line() + "\n")
		}
		if first, ok := said[text.String()]; ok && len(s.Turns) > 0 {
			c.report(RepeatedSession, s.ID, "has the same turns as %s; remove it if it was exported twice", first)
		} else {
			said[text.String()] = s.ID
		}
	}
}

func (c *checker) answerable(q Question) {
	answers := append([]string{q.Gold}, q.Accepted...)
	for _, old := range q.Outdated {
		if slices.ContainsFunc(answers, func(a string) bool { return wording(a) == wording(old) }) {
			c.report(OutdatedIsRight, q.ID, "%s is both a right answer and an outdated value; remove one", input.Quote(old))
		}
	}
	if len(q.Evidence) == 0 {
		c.report(NoEvidence, q.ID, "names no evidence, so it has no recall; add source_sessions or source_turns")
		return
	}
	if late := slices.IndexFunc(q.Evidence, func(r Ref) bool { return q.After > 0 && r.Session >= q.After }); late >= 0 {
		c.report(EvidenceAfterAsking, q.ID, "is asked before its evidence in %s; move after_session", c.user.Sessions[q.Evidence[late].Session].ID)
	}
	// Dates and traits are worked out and not quoted, and "yes" and "no" stand in no evidence.
	first, _, _ := strings.Cut(wording(q.Gold), " ")
	workedOut := q.Rubric || q.Capability == TemporalReasoning || q.Capability == UserModeling
	if workedOut || len(q.Choices)+len(q.Criteria) > 0 || first == "yes" || first == "no" {
		return
	}
	if !slices.ContainsFunc(answers, func(a string) bool { return c.supported(q, a) }) {
		c.report(GoldNotInEvidence, q.ID, "its evidence has no word of the answer %s; check both", input.Quote(q.Gold))
	}
}

// supported reports whether the evidence has any word that the answer adds to the question.
func (c *checker) supported(q Question, answer string) bool {
	asked := english.Terms(q.Query)
	added := slices.DeleteFunc(english.Terms(answer), func(term string) bool { return slices.Contains(asked, term) })
	for _, r := range q.Evidence {
		if slices.ContainsFunc(added, func(term string) bool { return c.holds(r, term) }) {
			return true
		}
	}
	// Scripts that put no spaces between words are compared as they stand.
	for _, r := range q.Evidence {
		for j, t := range c.user.Sessions[r.Session].Turns {
			if (r.Turn == j || r.Turn == WholeSession) && strings.Contains(" "+wording(t.Text), wording(answer)) {
				return true
			}
		}
	}
	return len(added) == 0
}

// unanswerable looks for one turn of a person that has every word that the question is about.
func (c *checker) unanswerable(q Question) {
	own := english.Terms("user " + c.user.ID + " " + c.user.Profile["name"])
	asked := slices.DeleteFunc(english.Terms(q.Query), func(term string) bool { return slices.Contains(own, term) })
	if slices.Sort(asked); len(slices.Compact(slices.Clone(asked))) < 2 {
		return
	}
	for i, s := range c.user.Sessions[:cmp.Or(q.After, len(c.user.Sessions))] {
		for j, t := range s.Turns {
			if t.ByPerson() && !slices.ContainsFunc(asked, func(term string) bool { return !c.holds(Ref{i, j}, term) }) {
				c.report(SeemsDisclosed, q.ID, "is marked as never disclosed, but %s has all its words: %s; read that turn", t.ID, input.Quote(t.Text))
				return
			}
		}
	}
}
