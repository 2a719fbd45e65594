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
	Ground Ground
}

// Ground is what a verdict rests on. Only a Settled or Bare one is beyond a model's review.
type Ground int

// The grounds. Figures, dates, a yes or no, a choice and an outdated value are settled. A bare reply
// is an echo of the question, or a refusal, a yes or a no and nothing more. The rest are matters of wording: a reply has
// the gold's words or lacks some, has another name among them, denies them, offers or lists rivals
// beside them, or declines.
const (
	Settled Ground = iota
	Bare
	Matching
	Lacking
	Renaming
	Denying
	Hedging
	Listing
	Declining
)

func settled(g Grade, reason string) Verdict { return Verdict{g, reason, Settled} }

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
	// Core is the part of the reply that was graded.
	Core string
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
func Declines(text string) bool {
	return readReply(clip(text), readQuestion(""), nil, time.Time{}).declines(nil)
}

func (r reply) declines(q *question) bool {
	if r.core.declines(q) {
		return true
	}
	// "The notes do not say. Answer: none" refuses too.
	open := q == nil || !q.polar
	return open && r.marksDenial() && parse(r.body, time.Time{}).refuses()
}

func (r reply) marksDenial() bool { return r.body != "" && r.core.denies(r.core.firstClause()) }

func (c Case) golds(q *question) (golds []*gold) {
	if c.Unanswerable {
		return nil
	}
	for _, source := range append([]string{c.Gold}, c.Accepted...) {
		golds = append(golds, readGolds(source, q, c.Now)...)
	}
	return golds
}

// Examine holds a reply against a case.
func Examine(c Case, answer string) Finding {
	q := readQuestion(c.Question)
	golds := c.golds(q)
	r := readReply(clip(answer), q, slices.Concat(golds, c.olds()), c.Now)
	f := r.examine(c, q, golds)
	f.Core = r.core.source
	return f
}

func (c Case) olds() (olds []*gold) {
	for _, value := range c.Outdated {
		olds = append(olds, &gold{text: parse(plain(value), time.Time{})})
	}
	return olds
}

// longestBareRefusal is the most words, as in "I do not know", that leave no room for an answer.
const longestBareRefusal = 4

func (r reply) examine(c Case, q *question, golds []*gold) Finding {
	declined := r.declines(q) || r.core.asksBack(q, golds)
	deniesPremise := func() bool {
		return r.core.deniesPremise(q) || r.marksDenial() && parse(r.body, c.Now).deniesPremise(q)
	}
	refusal := Declining
	if len(r.core.tokens) <= longestBareRefusal {
		refusal = Bare
	}
	switch {
	case r.core.echoes(q):
		return Finding{Verdict: Verdict{Wrong, "only repeats the question", Bare}}
	case c.Unanswerable && declined:
		return Finding{Verdict: Verdict{Right, "declines a question that has no answer", refusal}, Declined: true}
	case c.Unanswerable && deniesPremise():
		return Finding{Verdict: Verdict{Right, "denies the premise of a question that has no answer", Denying}, Declined: true}
	case c.Unanswerable:
		return Finding{Verdict: Verdict{Wrong, "answers a question that has no answer", Lacking}}
	case declined && golds[0].declines(nil):
		return Finding{Verdict: settled(Right, "says, as the gold does, that this is not known")}
	case declined:
		return Finding{Verdict: Verdict{Wrong, "declines a question that has an answer", refusal}, Declined: true}
	}
	if old, ok := servedOld(c, q, golds, r.core); ok {
		return Finding{Verdict: settled(Wrong, "gives the outdated "+old+" as current"), Stale: true}
	}

	m := match{Case: c, question: q, golds: golds, reply: r.core, said: r.core.stated()}
	for _, m.gold = range golds {
		if rival, ok := m.alternative(); ok {
			v := Verdict{Wrong, "offers " + r.core.quote(rival) + " as well, and does not choose", Hedging}
			// An "or" may only gloss, but not beside a word of doubt.
			if c := r.core.clauses[rival.clause]; c.guesses() || c.has("either") {
				v.Ground = Settled
			}
			return Finding{Verdict: v}
		}
	}
	var best Verdict
	for i := 0; i < len(golds) && best.Grade != Right; i++ {
		m.gold = golds[i]
		if v := r.grade(m); i == 0 || v.Grade > best.Grade {
			best = v
		}
	}
	if q.polar && len(r.core.tokens) == 1 && q.decidedBy(r.core) {
		best.Ground = Bare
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
