package solve

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/memstore/facts"
	"github.com/memeval/memeval/timeline"
)

// dated is an event that was found, with its date.
type dated struct {
	timeline.Range
	label, turn string
	// stated says that the words gave the date, and not only the session.
	stated bool
}

func (d dated) day() time.Time { return d.Middle() }

// Compute answers a question about the date, order, duration or cause of events. The candidates
// are the sentences that best match the whole question.
func (s Solver) Compute(ctx context.Context, q Question, candidates []reader.Candidate) (Result, error) {
	switch {
	case len(candidates) == 0:
		return Result{}, nil
	case q.Asks == english.AsksDate:
		return when(q, candidates[0]), nil
	case q.Asks == english.AsksDuration:
		return s.duration(ctx, q, candidates)
	case q.Asks == english.AsksOrder || q.Asks == english.AsksYesNo && q.Has("before", "after"):
		return s.order(ctx, q)
	case q.Asks == english.AsksReason:
		return s.cause(ctx, q, candidates[0])
	}
	return Result{}, nil
}

func when(q Question, c reader.Candidate) Result {
	d := dateOf(c, q.rest)
	if weekly := c.Typed && strings.HasSuffix(c.Text, "days"); weekly || d.IsZero() {
		return Result{}
	}
	r := Result{Text: d.label, How: fmt.Sprintf("the day on which %q was said", c.Sentence), Turns: []string{d.turn}}
	if d.stated {
		r.How = fmt.Sprintf("the date in %q, said on %s", c.Sentence, timeline.On(c.Time))
	}
	switch middle := d.Middle(); {
	case q.Focus == "year":
		r.Text = middle.Format("2006")
	case q.Focus == "month" && d.Days() <= 31:
		r.Text = middle.Format("January 2006")
	case q.HasRun("day", "of", "the", "week") && d.Precision == timeline.Day:
		r.Text = middle.Weekday().String()
	}
	return r
}

// dateOf dates what a sentence tells: by the date in it that stands nearest to the terms, else by
// one in a neighbouring sentence of the turn, else by a length of time up to then, else by the session.
func dateOf(c reader.Candidate, terms []string) dated {
	focus, n := 0, 0
	for _, s := range english.Analyse(c.Sentence) {
		for i, t := range s.Tokens {
			if within(english.TermsOf(s.Tokens[i:i+1]), terms) {
				focus, n = focus+t.Start, n+1
			}
		}
	}
	focus = c.Start + focus/max(n, 1)
	const reach = 140 // bytes beyond the sentence
	best, least := timeline.Mention{}, 1<<30
	for _, m := range timeline.FindDates(c.Turn.Text, c.Time) {
		outside := max(c.Start-m.End, m.Start-c.Start-len(c.Sentence), 0)
		cost := max(m.Start-focus, focus-m.End)
		if m.End <= c.Start || m.Start >= c.Start+len(c.Sentence) {
			cost += 1000
		}
		if !m.IsZero() && outside <= reach && cost < least {
			best, least = m, cost
		}
	}
	lengths := timeline.FindDurations(c.Sentence)
	lasts := len(lengths) > 0 && strings.Contains(strings.ToLower(c.Sentence), "for ")
	if least >= 1000 && lasts && goesOn(c.Sentence) {
		if r, ok := timeline.Resolve(c.Sentence[lengths[0].Start:lengths[0].End]+" ago", c.Time); ok {
			return dated{r, r.String(), c.Turn.ID, true}
		}
	}
	if best.IsZero() {
		return dated{timeline.On(c.Time), timeline.On(c.Time).String(), c.Turn.ID, false}
	}
	return dated{best.Range, best.Label, c.Turn.ID, true}
}

// goesOn reports whether a sentence is in the present perfect, as "I have had it for a year" is.
func goesOn(sentence string) bool {
	return slices.ContainsFunc(english.Analyse(sentence), func(s english.Sentence) bool {
		return slices.ContainsFunc(s.Clauses, func(c english.Clause) bool { return c.Perfect && c.Tense == english.Present })
	})
}

// locate dates the event that part of a question describes.
func (s Solver) locate(ctx context.Context, q Question, part english.Phrase) (dated, error) {
	if m := timeline.FindDates(part.Text, q.Now); len(m) == 1 && !m[0].IsZero() && len(without(english.TermsOf(part.Tokens), english.Terms(part.Text[m[0].Start:m[0].End]))) == 0 {
		return dated{m[0].Range, m[0].Label, "", true}, nil
	}
	terms := slices.DeleteFunc(english.TermsOf(part.Tokens), func(t string) bool { return !slices.Contains(q.rest, t) })
	if len(terms) == 0 {
		return dated{}, nil
	}
	sub := q
	sub.Phrase, sub.Asks, sub.Focus, sub.rest = part, english.AsksDate, "", terms
	if sl, _ := s.slotFor(sub); len(sl.named) > 0 && sl.target(sub).Stance == facts.Holds && !sl.target(sub).From.IsZero() {
		r := sl.target(sub)
		switch {
		case asksEnd(part) && r.Reason != "":
			return dated{timeline.On(r.Until), timeline.On(r.Until).String(), r.EndedAt.Turn, true}, nil
		case !r.When.IsZero():
			return dated{r.When, r.WhenLabel, r.Source.Turn, true}, nil
		case r.Exclusive:
			return dated{timeline.On(r.From), timeline.On(r.From).String(), r.Source.Turn, false}, nil
		}
	}
	who := "I"
	if q.Subjects[0] != "user" {
		who = q.Subjects[0]
	}
	c, err := s.Locate(ctx, "When did "+who+" "+part.Text+"?")
	if err != nil || c.Text == "" || c.Score < math.Log(minLocated) {
		return dated{}, err
	}
	return dateOf(c, terms), nil
}

// minLocated is the chance that a statement needs to be taken for the event described.
const minLocated = 0.05

func (s Solver) locateAll(ctx context.Context, q Question, parts ...english.Phrase) ([]dated, error) {
	found := make([]dated, len(parts))
	for i, part := range parts {
		var err error
		if found[i], err = s.locate(ctx, q, part); err != nil || found[i].IsZero() {
			return nil, err
		}
	}
	return found, nil
}

func index(p english.Phrase, from int, words ...string) int {
	for i := max(from, 0); i < len(p.Tokens); i++ {
		if p.Tokens[i].Is(words...) {
			return i
		}
	}
	return -1
}

// ends returns the parts of "How long…" that describe its two ends, or only the first when it runs to now.
func ends(q Question) []english.Phrase {
	n := len(q.Tokens)
	from := index(q.Phrase, 0, "how") + 2
	for q.framesLength(from) {
		if from++; from >= n {
			return nil
		}
	}
	if at := index(q.Phrase, 0, "between", "from"); at >= 0 && at <= from {
		and := index(q.Phrase, at+2, "and")
		if q.At(at).Is("from") {
			and = max(index(q.Phrase, at+2, "until"), index(q.Phrase, at+3, "to"))
		}
		for next := and; next >= 0; next = index(q.Phrase, next+1, "and") {
			if t := q.At(next + 1); t.Is("the", "when", "my", "i", "his", "her") || t.Tag == "VBG" {
				and = next
				break
			}
		}
		if and > 0 {
			return []english.Phrase{q.Slice(at+1, and), q.Slice(and+1, n)}
		}
	}
	if q.At(from).Is("before", "after", "since") {
		from++
		if second := index(q.Phrase, from+1, "did", "was", "when", "until"); second > 0 {
			return []english.Phrase{q.Slice(from, second), q.Slice(second+1, n)}
		}
		return []english.Phrase{q.Slice(from, n)}
	}
	if at := index(q.Phrase, from+1, "before", "after", "when", "since", "until"); at > 0 {
		return []english.Phrase{q.Slice(from, at), q.Slice(at+1, n)}
	}
	if q.Has("ago") || q.Main.Perfect {
		return []english.Phrase{q.Slice(from, n)}
	}
	return nil
}

// framesLength reports whether token i belongs to the "how long has it been" of a question.
func (q Question) framesLength(i int) bool {
	t := q.At(i)
	beenSince := t.Is("been") && q.At(i+1).Is("since")
	return t.Lemma == q.Focus || beenSince || t.Is("has", "have", "had", "did", "was", "were", "it", "passed", "pass", "elapsed", "take", "ago", "there", "went", "by")
}

func (s Solver) duration(ctx context.Context, q Question, candidates []reader.Candidate) (Result, error) {
	parts := ends(q)
	stated := len(parts) == 1 && !q.Has("ago", "since") && candidates[0].Typed
	// A length that was stated, as in "for three years", needs no arithmetic.
	if len(parts) == 0 || stated {
		return Result{}, nil
	}
	found, err := s.locateAll(ctx, q, parts...)
	toNow := len(found) == 1 && !q.Now.IsZero()
	switch {
	case found == nil:
		return Result{}, err
	case len(found) == 2 && !found[0].day().Equal(found[1].day()):
		return elapsed(q, found[0].day(), found[1].day(), []string{found[0].turn, found[1].turn}), nil
	case toNow && (found[0].stated || q.Has("ago", "since")):
		return elapsed(q, found[0].day(), q.Now, []string{found[0].turn}), nil
	}
	return Result{}, nil
}

func elapsed(q Question, from, to time.Time, turns []string) Result {
	text := timeline.Elapsed(from, to, q.Focus).String()
	if q.Has("ago") {
		text += " ago"
	}
	return Result{Text: text, How: fmt.Sprintf("from %s to %s", timeline.On(from), timeline.On(to)), Turns: slices.DeleteFunc(turns, func(t string) bool { return t == "" })}
}

func wantsLast(q Question) bool {
	return q.Slice(0, q.Index(q.Options[0].Start)).Has("last", "later", "latest", "recently", "recent", "second")
}

func (s Solver) order(ctx context.Context, q Question) (Result, error) {
	parts, pivot := q.Options, index(q.Phrase, 2, "before", "after")
	switch {
	case q.Asks == english.AsksYesNo && pivot > 0:
		parts = []english.Phrase{q.Slice(1, pivot), q.Slice(pivot+1, len(q.Tokens))}
	case len(parts) == 0:
		parts = listed(q)
	}
	if len(parts) < 2 {
		return Result{}, nil
	}
	found, err := s.locateAll(ctx, q, parts...)
	if found == nil {
		return Result{}, err
	}
	var r Result
	positions := make([]int, len(parts))
	for i, d := range found {
		positions[i], r.Turns = i, append(r.Turns, d.turn)
		r.How += fmt.Sprintf("; %s: %s", parts[i].Text, d.label)
	}
	r.How = r.How[2:]
	slices.SortStableFunc(positions, func(a, b int) int { return found[a].day().Compare(found[b].day()) })
	switch inOrder := positions[0] == 0; {
	case q.Asks == english.AsksYesNo:
		r.Text = map[bool]string{true: "Yes", false: "No"}[inOrder == q.At(pivot).Is("before")]
	case q.HasRun("before", "or", "after") || q.HasRun("after", "or", "before"):
		r.Text = map[bool]string{true: "before", false: "after"}[inOrder]
	case len(q.Options) == 0:
		names := make([]string, len(parts))
		for i, at := range positions {
			names[i] = parts[at].Text
		}
		r.Text = strings.Join(names, ", then ")
	case wantsLast(q):
		r.Text = parts[positions[len(parts)-1]].Text
	default:
		r.Text = parts[positions[0]].Text
	}
	return r, nil
}

// listed returns the items after the colon in "Put these in order: A, B and C".
func listed(q Question) []english.Phrase {
	var items []english.Phrase
	from := index(q.Phrase, 0, ":") + 1
	for i := from; from > 0 && i <= len(q.Tokens); i++ {
		lastAnd := q.At(i).Is("and") && index(q.Phrase, i, ",", ";") < 0
		if i == len(q.Tokens) || q.At(i).Is(",", ";") || lastAnd {
			if item := q.Slice(from, i); !item.IsZero() {
				items = append(items, item)
			}
			from = i + 1
		}
	}
	return items
}

// cause gives the reason that was stated with an event. For a change of some attribute that came
// with no reason, it follows the timeline's link.
func (s Solver) cause(ctx context.Context, q Question, c reader.Candidate) (Result, error) {
	rows := s.rowsOf(c)
	sl, ok := s.slotFor(q)
	oneValue := len(sl.named) > 0 || !sl.field.Many
	if ok = ok && len(sl.values) > 0 && oneValue; ok {
		r := sl.target(q)
		if rows = append([]facts.Row{r}, s.Table.InTurn(r.Source.Turn)...); asksEnd(q.Phrase) && r.Reason != "" {
			rows = s.Table.InTurn(r.EndedAt.Turn)
		}
	}
	for _, r := range rows {
		if r.Cause != "" {
			return Result{Text: r.Cause, How: fmt.Sprintf("the reason given for %q", r.Quote), Turns: turnsOf(r)}, nil
		}
	}
	linkable := ok && len(rows) > 0 && s.CauseOf != nil
	if !linkable || c.Typed && c.Turn.ID == rows[0].Source.Turn {
		return Result{}, nil
	}
	e, ok, err := s.CauseOf(ctx, rows[0].Source.Turn)
	if !ok {
		return Result{}, err
	}
	return Result{Text: cmp.Or(e.Description, e.Reason), How: fmt.Sprintf("the likeliest cause of %q, which was not stated", rows[0].Quote), Turns: []string{rows[0].Source.Turn, e.Source.Turn}}, nil
}
