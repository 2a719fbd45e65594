package solve

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/memstore/facts"
	"github.com/memeval/memeval/timeline"
)

// These are on the scale of a candidate's score, where covering the whole question is 1.
const (
	aboutOthers     = 0.2  // against a sentence about somebody else
	notReal         = 0.15 // against one that only wishes or supposes
	rivalGap        = 0.45 // how far behind the best a later statement may be and still win,
	rivalCover      = 0.65 // given this share of the best one's cover
	behindLookAlike = 0.55 // the share of a rejected candidate's cover that another needs
	quoteGap        = 0.6  // and a statement that is quoted beside the best
	listGap         = 0.4  // how far behind a member of a list may be
)

// rowsOf returns the facts that were drawn from a candidate's sentence.
func (s Solver) rowsOf(c reader.Candidate) []facts.Row {
	in := func(f facts.Fact) bool {
		return f.Source.Turn == c.Turn.ID && f.Source.Start < c.Start+len(c.Sentence) && c.Start < f.Source.End
	}
	return slices.DeleteFunc(s.Table.InTurn(c.Turn.ID), func(r facts.Row) bool {
		return r.Type == facts.Topic || !in(r.Fact) && !slices.ContainsFunc(r.Repeats, in)
	})
}

// reading returns what a candidate's turn says of its words.
func reading(c reader.Candidate) facts.Reading {
	at := strings.Index(c.Sentence, c.Text)
	// The end of the sentence stands for a text that is no quote, or that takes in its own subject.
	if at < 0 || at == 0 && c.Turn.Speaker == "" && isOneClause(c) {
		at = strings.LastIndexByte(strings.TrimRight(c.Sentence, ".!? "), ' ') + 1
	}
	return facts.Read(c.Turn, c.Start+at, c.Start+min(at+len(c.Text), len(c.Sentence)))
}

// isOneClause reports whether a candidate is the whole of a sentence with a single clause.
func isOneClause(c reader.Candidate) bool {
	all := english.Analyse(c.Sentence)
	return len(all) == 1 && len(all[0].Clauses) == 1 && len(c.Text) >= all[0].Clauses[0].End
}

// Weigh ranks an offline reader's candidates again by whose they are and whether they are meant.
// Where one person talks to an assistant, a candidate about somebody else or about what was only
// wished is no answer, and neither is a far worse match behind it. Between two people, who speak of
// each other and of shared things, it only falls back.
func (s Solver) Weigh(q Question, candidates []reader.Candidate) []reader.Candidate {
	wantsReal := len(q.Main.Chain) == 0 && q.Main.Modal == "" && q.Main.Tense != english.Future && (q.Asks != english.AsksDate || len(s.People) == 1 && q.Main.Tense == english.Past) &&
		!q.Has("want", "plan", "plans", "hope", "planning", "goal", "dream", "considering", "thinking", "upcoming", "next", "recommend", "suggest")
	var kept []reader.Candidate
	floor, spoilt := 0.0, map[string]bool{}
	for _, c := range candidates {
		if c.Cover < floor {
			continue
		}
		r := reading(c)
		_, role, _ := strings.Cut(r.Owner, "'s ")
		theirs := c.Turn.ByPerson() && r.Owner != "" && r.Owner != "someone" && r.Owner != c.Turn.Who() && !slices.Contains(q.Subjects, r.Owner) &&
			!within(english.Terms(cmp.Or(role, r.Owner)), q.Terms) && q.Asks != english.AsksPerson || role != "" && q.Asks == english.AsksPerson && strings.Contains(c.Sentence, role+"'s") && !within(english.Terms(role), q.Terms)
		// "As a nurse, what should I eat?" asks, and still tells.
		unreal := wantsReal && !r.Real && (q.Asks != english.AsksDate || !c.Typed) && c.Turn.ByPerson() && !strings.HasSuffix(c.Sentence, "?")
		// Of the past, others' doings and one's own plans are often the very thing asked for.
		lookAlike := theirs && (strings.Contains(c.Sentence, role+"'s") || !english.IsStop(q.Main.Verb) && slices.Contains(english.Terms(c.Sentence), english.Stem(q.Main.Verb)) && q.Main.Person != english.Third) ||
			unreal && slices.ContainsFunc([]string{"nearly ", "almost ", "wish ", " if "}, func(w string) bool { return strings.Contains(c.Sentence, w) })
		if len(s.People) == 1 && (lookAlike || (theirs || unreal) && q.Main.Tense != english.Past) {
			floor, spoilt[c.Turn.ID] = max(floor, c.Cover*behindLookAlike), true
			continue
		}
		if theirs {
			c.Score -= aboutOthers
		}
		if unreal || r.Stance == facts.Former && q.Main.Tense == english.Present && !q.Main.Perfect {
			c.Score -= notReal
		}
		kept = append(kept, c)
	}
	kept = slices.DeleteFunc(kept, func(c reader.Candidate) bool {
		// A sentence beside a rejected one must hold some of the question itself.
		return spoilt[c.Turn.ID] && len(without(q.rest, english.Terms(c.Sentence))) == len(q.rest)
	})
	slices.SortStableFunc(kept, func(a, b reader.Candidate) int { return cmp.Compare(b.Score, a.Score) })
	return kept
}

// Choose picks among candidates, best first, with an eye to change. Of statements that answer about
// equally well the latest wins, and a value that the table has seen replaced gives way to its successor.
func (s Solver) Choose(q Question, candidates []reader.Candidate) Result {
	if r := gather(q, candidates); len(r.Turns) > 1 {
		return r
	}
	if r := quote(q, candidates); len(r.Turns) > 1 {
		return r
	}
	top, how := candidates[0], "the best-matching statement"
	if rivals := s.rivals(q, candidates); len(rivals) > 1 {
		switch {
		case !q.During.IsZero():
			if at := slices.IndexFunc(rivals, func(c reader.Candidate) bool { return c.Time.Before(q.During.To) }); at >= 0 && q.Main.Tense == english.Past && verbState(q) {
				top, how = rivals[at], "the last matching statement by "+q.During.String()
			}
		case q.Stage == english.Earliest:
			top, how = rivals[len(rivals)-1], "the first matching statement"
		case q.Stage == english.Previous && !q.Has("before"):
			top, how = rivals[1], "the matching statement before the latest"
		case q.Stage != english.Previous:
			top, how = rivals[0], "the latest matching statement"
		}
	}
	r := Result{Text: top.Text, How: fmt.Sprintf("%s: %q", how, top.Sentence), Turns: []string{top.Turn.ID}}
	if q.Stage == english.Previous || q.Stage == english.Earliest || q.Main.Tense == english.Past && q.During.IsZero() && q.Stage != english.Current {
		return r
	}
	for _, row := range s.rowsOf(top) {
		if row.Reason == "" && row.Stance == facts.Holds || !strings.Contains(top.Text, row.Value) || top.Cover < 0.5 || row.Value == "" || within(english.Terms(row.Value), q.Terms) {
			continue
		}
		sl := slot{subject: row.Subject, values: []facts.Row{row}}
		if sl.field, sl.declared = s.Schema.Field(row.Type); !sl.declared && !row.Exclusive && row.By == 0 {
			continue
		}
		if sl.field.Name = row.Type; sl.declared && !sl.field.Answers(q.Question) || len(without(q.rest, s.Schema.AskedBy(row.Type))) == len(q.rest) {
			continue // The question is not about this attribute.
		}
		if !q.During.IsZero() {
			if then := s.at(q, sl); then.Text != "" {
				return then
			}
		} else if now := s.holding(q, sl, timeline.Range{}.From); len(now) > 0 {
			return sl.answer("the current value", now...)
		}
	}
	return r
}

// gather answers from several sessions: with the members of a list, or with how something began and ended.
func gather(q Question, candidates []reader.Candidate) (r Result) {
	top := candidates[0]
	var near []reader.Candidate
	for _, c := range candidates {
		told := func(n reader.Candidate) bool {
			return n.Turn.ID == c.Turn.ID || within(english.Terms(c.Text), english.Terms(n.Text)) || q.asksCourse() && n.Time.Equal(c.Time)
		}
		if c.Score >= top.Score-listGap && c.Turn.Who() == top.Turn.Who() && !slices.ContainsFunc(near, told) && (c.Typed || !top.Typed) && len(near) < 4 {
			near = append(near, c)
		}
	}
	slices.SortStableFunc(near, func(a, b reader.Candidate) int { return a.Time.Compare(b.Time) })
	switch last := len(near) - 1; {
	case last < 1:
	case q.asksCourse():
		r = Result{Text: "At first: " + near[0].Sentence + " Later: " + near[last].Sentence, How: "the first and last matching statements", Turns: []string{near[0].Turn.ID, near[last].Turn.ID}}
	case q.Plural && (q.Main.Perfect || top.Typed) && q.During.IsZero() && q.Stage == "" && (q.Asks == english.AsksThing || q.Asks == english.AsksPlace || q.Asks == english.AsksName):
		var texts []string
		for _, c := range near {
			texts, r.Turns = append(texts, c.Text), append(r.Turns, c.Turn.ID)
		}
		r.Text, r.How = strings.Join(texts, ", "), "gathered from several statements"
	}
	return r
}

// quote answers a question of how or why in the speaker's own words, in the order said.
func quote(q Question, candidates []reader.Candidate) (r Result) {
	top := candidates[0]
	if !q.Discursive || q.Stage != "" || top.Typed || 2*len(top.Text) < len(top.Sentence) {
		return r
	}
	near := slices.DeleteFunc(slices.Clone(candidates[:min(len(candidates), 3)]), func(c reader.Candidate) bool {
		return c.Score < top.Score-quoteGap || c.Turn.Who() != top.Turn.Who()
	})
	slices.SortStableFunc(near, func(a, b reader.Candidate) int {
		if a.Turn.ID == b.Turn.ID {
			return cmp.Compare(a.Start, b.Start)
		}
		return a.Time.Compare(b.Time)
	})
	var texts []string
	for _, c := range near {
		texts, r.Turns = append(texts, c.Sentence), append(r.Turns, c.Turn.ID)
	}
	r.Text, r.How = strings.Join(texts, " "), "the statements that bear most on it"
	return r
}

func verbState(q Question) bool {
	return slices.Contains([]string{"be", "have", "use", "own", "drive", "live", "work", "prefer"}, q.Main.Verb) || q.Main.Progressive
}

// rivals returns, latest first and one for each session, the candidates that could each be the
// answer to a question about something that changes.
func (s Solver) rivals(q Question, candidates []reader.Candidate) []reader.Candidate {
	top := candidates[0]
	changes := q.Stage != "" && (top.Typed || q.Asks == english.AsksYesNo || q.Stage == english.Previous) || q.Main.Tense == english.Present && top.Typed || top.Typed && (q.Asks == english.AsksNumber || q.Asks == english.AsksDuration || q.Asks == english.AsksFrequency) ||
		verbState(q) && !q.During.IsZero()
	if !changes || q.Plural && q.Asks == english.AsksThing || q.Asks == english.AsksReason || q.Asks == english.AsksDate {
		return nil
	}
	var rivals []reader.Candidate
	for _, c := range candidates {
		// News of a change seldom repeats the question as neatly as the first mention does.
		gap := rivalGap
		if c.Typed && c.Cover >= max(rivalCover, 0.9*top.Cover) {
			gap *= 3
		}
		near := c.Score >= top.Score-gap && c.Cover >= rivalCover*top.Cover && (c.Typed || !top.Typed) && c.Turn.Who() == top.Turn.Who()
		if !near || slices.ContainsFunc(rivals, func(r reader.Candidate) bool { return r.Time.Equal(c.Time) }) {
			continue
		}
		if r := reading(c); r.Stance != facts.Former && (r.Real || strings.HasSuffix(c.Sentence, "?") || c.Typed && c.Cover >= top.Cover) && r.Owner == reading(top).Owner {
			rivals = append(rivals, c)
		}
	}
	slices.SortStableFunc(rivals, func(a, b reader.Candidate) int { return b.Time.Compare(a.Time) })
	return rivals
}
