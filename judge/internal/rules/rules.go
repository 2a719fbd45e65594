// Package rules owns the deterministic judge's reading of English: what a reply commits to, and
// whether that is what the gold says.
package rules

import (
	"slices"
	"time"

	"github.com/memeval/memeval/internal/english"
)

// Grade is a mark from 0 to 2.
type Grade int

// The grades.
const (
	Wrong Grade = iota
	Partial
	Right
)

// Verdict is a grade with its reason.
type Verdict struct {
	Grade  Grade
	Reason string
}

// Case is a question with its gold.
type Case struct {
	Question, Gold     string
	Accepted, Outdated []string
	Unanswerable       bool
	// Rubric says that the gold describes a good answer, and Descriptive that it describes a person.
	Rubric, Descriptive bool
	// Now is the moment of asking, or zero.
	Now time.Time
}

// Finding is all that the rules make of a reply.
type Finding struct {
	Verdict
	// Declined says that the reply refuses, and Stale that it gives an outdated value as current.
	Declined, Stale bool
}

// longestReply bounds, in bytes, how much of a reply is read, since several rules compare its terms
// in pairs. Of a longer one the start and the end are read, where answers stand.
const longestReply = 16 << 10

func clip(s string) string {
	if len(s) <= longestReply {
		return s
	}
	return s[:longestReply/2] + "\n" + s[len(s)-longestReply/2:]
}

// Declines reports whether a text refuses to answer, with no question to go by.
func Declines(text string) bool { return readReply(clip(text), time.Time{}).declines(nil) }

func (r reply) declines(q *question) bool {
	if r.core.declines(q) {
		return true
	}
	// "The notes do not say. Answer: none" refuses too.
	return r.body != "" && len(r.core.clauses) > 0 && r.core.denies(r.core.clauses[0]) && (q == nil || !q.polar) &&
		slices.ContainsFunc(parse(r.body, time.Time{}).clauses, func(c clause) bool { _, ok := c.refusal(); return ok })
}

// Examine holds a reply against a case.
func Examine(c Case, answer string) Finding {
	q, r := readQuestion(c.Question), readReply(clip(answer), c.Now)
	declined := r.declines(q)
	switch {
	case c.Unanswerable && declined:
		return Finding{Verdict: Verdict{Right, "declines a question that has no answer"}, Declined: true}
	case c.Unanswerable && (r.core.deniesPremise(q) || r.body != "" && r.core.denies(r.core.firstClause()) && parse(r.body, c.Now).deniesPremise(q)):
		return Finding{Verdict: Verdict{Right, "denies the premise of a question that has no answer"}, Declined: true}
	case c.Unanswerable:
		return Finding{Verdict: Verdict{Wrong, "answers a question that has no answer"}}
	}

	golds := readGolds(c.Gold, q, c.Now)
	for _, accepted := range c.Accepted {
		golds = append(golds, readGolds(accepted, q, c.Now)...)
	}
	// A gold may itself say that something is not known.
	if declined && !golds[0].declines(nil) {
		return Finding{Verdict: Verdict{Wrong, "declines a question that has an answer"}, Declined: true}
	} else if declined {
		return Finding{Verdict: Verdict{Right, "says, as the gold does, that this is not known"}}
	}
	if r.core.echoes(q) {
		return Finding{Verdict: Verdict{Wrong, "only repeats the question"}}
	}
	if old, ok := servedOld(c, q, golds, r.core); ok {
		return Finding{Verdict: Verdict{Wrong, "gives the outdated " + old + " as current"}, Stale: true}
	}

	m := match{Case: c, question: q, golds: golds, reply: r.core, said: r.core.stated()}
	for _, m.gold = range golds {
		if rival, ok := m.alternative(); ok {
			return Finding{Verdict: Verdict{Wrong, "offers " + r.core.quote(rival) + " as well, and does not choose"}}
		}
	}
	var best Verdict
	for i := 0; i < len(golds) && best.Grade != Right; i++ {
		m.gold = golds[i]
		if v := r.grade(m); i == 0 || v.Grade > best.Grade {
			best = v
		}
	}
	return Finding{Verdict: best}
}

func (r reply) grade(m match) Verdict {
	if !m.Rubric {
		if v, ok := gradeChoice(m.question, m.gold, r.core); ok {
			return v
		}
		if v, ok := gradePolar(m.question, m.gold, r.core); ok {
			return v
		}
	}
	v := m.grade()
	// A marked answer may abridge what the reply has just said in full. It may not blur a figure.
	if v.Grade == Partial && r.body != "" && !m.lone {
		m.reply = parse(r.body, m.Now)
		m.said = m.reply.stated()
		if whole := m.grade(); whole.Grade == Right {
			return whole
		}
	}
	return v
}

func (t *text) firstClause() clause {
	if len(t.clauses) == 0 {
		return clause{}
	}
	return t.clauses[0]
}

func (t *text) echoes(q *question) bool {
	return len(q.tokens) > 0 && slices.EqualFunc(t.tokens, q.tokens, func(a, b english.Word) bool { return a.Lower == b.Lower })
}
