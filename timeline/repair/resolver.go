package repair

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/timeline"
)

// Field is a value on the ledger. Site is the place in a claim where it belongs, which for a
// replacement is not where it was said.
type Field struct {
	Text string    `json:"text"`
	Site chat.Span `json:"site"`
}

// Resolver follows one conversation, turn by turn. It never alters a turn: a repair is an ending
// on its ledger. The zero value works by rules alone. Reads may overlap each other, but not a write.
type Resolver struct {
	// Model, if set, is asked about each turn by a person. Its spans are checked against the turns.
	Model model.Chat
	// CuedOnly saves calls: the model is asked only about turns that have some word of repair.
	CuedOnly bool
	// NLI, if set, confirms each repair that the rules make on a weak cue, such as "actually".
	NLI model.NLI
	// Rival, if set, names the earlier value that a turn contradicts. It is asked only about a turn
	// that admits a mistake which the words alone do not place.
	Rival func(turn chat.Turn) (before, after chat.Span, ok bool)

	turns    []said
	ledger   timeline.Ledger[Field]
	outcomes []Outcome
	// open holds the places among outcomes of the questions that wait for an answer.
	open []int
	// recent holds the analysed turns that the next ones are likely to read again.
	recent map[int]*text
}

type said struct {
	chat.Turn
	// session is the turn's own, and previous the one before it.
	session, previous string
	lower             string
	// entries is how many the ledger had before the turn.
	entries int
}

func (r *Resolver) heardAs(session string, t chat.Turn) said {
	t.ID = cmp.Or(t.ID, fmt.Sprintf("t%d", len(r.turns)+1))
	s := said{Turn: t, session: session, lower: strings.ToLower(t.Text), entries: r.ledger.Len()}
	if n := len(r.turns); n > 0 && r.turns[n-1].session == session {
		s.previous = r.turns[n-1].previous
	} else if n > 0 {
		s.previous = r.turns[n-1].session
	}
	return s
}

// Resolve returns the outcomes of a whole conversation. The model may be nil.
func Resolve(ctx context.Context, turns []chat.Turn, m model.Chat) (outcomes []Outcome, rejected []string, err error) {
	return (&Resolver{Model: m}).Follow(ctx, turns)
}

// Follow adds the turns of one session, and returns every outcome so far. It also says, for each
// reply of the chat model that was not used, why not.
func (r *Resolver) Follow(ctx context.Context, turns []chat.Turn) (outcomes []Outcome, rejected []string, err error) {
	seen := map[string]bool{}
	for i, t := range turns {
		if seen[t.ID] {
			t.ID = fmt.Sprintf("%s#%d", t.ID, i)
		}
		seen[t.ID] = t.ID != ""
		step, _, err := r.Add(ctx, "", t)
		if err != nil {
			return nil, nil, fmt.Errorf("turn %d: %w", i, err)
		}
		if step.Rejected != "" {
			rejected = append(rejected, fmt.Sprintf("turn %d: %s", i, step.Rejected))
		}
	}
	return r.Outcomes(), rejected, nil
}

// Add reads the next turn, which belongs to a session that may be "". Turns need ids of their own,
// or none. After an error the resolver is unchanged.
func (r *Resolver) Add(ctx context.Context, session string, t chat.Turn) (Step, model.Usage, error) {
	var step Step
	var usage model.Usage
	if err := ctx.Err(); err != nil {
		return step, usage, err
	}
	if t.ByPerson() {
		view := *r
		view.turns = append(r.turns, r.heardAs(session, t)) //nolint:gocritic // The view alone sees the new turn.
		s := &scene{Resolver: &view, now: len(r.turns), texts: map[int]*text{}}
		maps.Copy(s.texts, r.recent)
		var err error
		step, err = s.confirmed(ctx, s.byRules())
		if err == nil && r.Model != nil && (!r.CuedOnly || s.suspect(step)) {
			step, usage, err = s.byModel(ctx, step)
		}
		if err != nil {
			return Step{}, usage, err
		}
		if step.Admits || len(step.Outcomes) > 0 {
			step.Extent = s.text(s.now).extent(step)
		}
		maps.DeleteFunc(s.texts, func(i int, _ *text) bool { return s.now-i > 2*nearTurns })
		r.recent = s.texts
	}
	return r.Replay(session, t, step), usage, nil
}

// Replay appends a turn with the step that Add once returned for it, and reads nothing. It returns
// the step as applied: without any outcome whose words are no longer where it says.
func (r *Resolver) Replay(session string, t chat.Turn, step Step) Step {
	now := len(r.turns)
	r.turns = append(r.turns, r.heardAs(session, t))
	t = r.turns[now].Turn
	var asked *int
	if step.Closes != "" {
		r.open = slices.DeleteFunc(r.open, func(i int) bool {
			if q := &r.outcomes[i]; q.Source.Turn == step.Closes {
				q.AnsweredBy, asked = &now, new(q.RepairTurn)
			}
			return r.outcomes[i].AnsweredBy != nil
		})
	}
	var applied []Outcome
	step.Changed = nil
	for _, o := range step.Outcomes {
		o.RepairTurn, o.Speaker, o.Answers, o.AnsweredBy = now, t.Who(), asked, nil
		o.Source = chat.Span{Session: session, Turn: t.ID, End: len(t.Text)}
		if !r.enter(&o, &step) {
			continue
		}
		if o.State == Clarify {
			r.open = append(r.open, len(r.outcomes)+len(applied))
		}
		applied = append(applied, o)
	}
	r.outcomes, step.Outcomes = append(r.outcomes, applied...), applied
	return step
}

// enter checks an outcome against the turns, and puts a repair on the ledger.
func (r *Resolver) enter(o *Outcome, step *Step) bool {
	if o.State == Clarify {
		o.Candidates = slices.Clone(o.Candidates)
		for i, c := range o.Candidates {
			if o.Candidates[i].Turn = r.holder(c.Span, c.Text); o.Candidates[i].Turn < 0 {
				return false
			}
		}
		return true
	}
	target := r.holder(o.BeforeSpan, o.Before)
	if target < 0 || r.holder(o.AfterSpan, o.After) < 0 || r.takenBack(o.BeforeSpan) {
		return false
	}
	o.TargetTurn, o.Claim = &target, r.Reading(r.turns[target].Turn)
	o.Repaired = r.patch(r.turns[target].Turn, Field{o.After, o.BeforeSpan})
	old := r.givenAt(target, o.BeforeSpan)
	sites := []int{target}
	for _, e := range old {
		sites = append(sites, r.numberOf(e.Key, target))
	}
	slices.Sort(sites)
	for _, at := range sites {
		if t := r.turns[at]; !slices.ContainsFunc(step.Changed, func(c Change) bool { return c.Turn == t.ID }) {
			step.Changed = append(step.Changed, Change{t.ID, r.Reading(t.Turn)})
		}
	}
	own := r.ledger.Add(o.BeforeSpan.Turn, Field{o.Before, o.BeforeSpan}, timeline.Moment(target), o.BeforeSpan)
	e, _ := r.ledger.Get(own)
	for _, e := range append(old, e) {
		value := Field{o.After, e.Value.Site}
		if from, to := o.BeforeSpan.Start-e.Source.Start, o.BeforeSpan.End-e.Source.Start; from >= 0 && to <= len(e.Value.Text) {
			value.Text = e.Value.Text[:from] + o.After + e.Value.Text[to:]
		}
		if _, err := r.ledger.Replace(e.ID, timeline.Corrected, value, timeline.Moment(o.RepairTurn), o.AfterSpan); err != nil {
			panic(err) // The entry is active, and no later than this turn.
		}
	}
	return true
}

// longestChain is how many of the turns that corrected one claim before are read anew with it.
const longestChain = 8

// givenAt returns the standing replacements that were said at a span of a turn, since a correction
// of a correction changes the claim that the first one changed.
func (r *Resolver) givenAt(turn int, at chat.Span) (found []timeline.Entry[Field]) {
	for id := r.turns[turn].entries + 1; id <= r.ledger.Len(); id++ {
		if e, _ := r.ledger.Get(timeline.ID(id)); len(e.Endings) == 0 && overlap(e.Source, at) {
			found = append(found, e)
		}
	}
	return slices.Delete(found, min(1, len(found)), max(len(found)-longestChain, min(1, len(found))))
}

// numberOf returns the latest turn, up to last, that has an id. One that the ledger names is there.
func (r *Resolver) numberOf(id string, last int) int {
	for last > 0 && r.turns[last].ID != id {
		last--
	}
	return last
}

// holder returns the turn that has these words at a span, or -1.
func (r *Resolver) holder(at chat.Span, words string) int {
	if at.Start < 0 || at.Start >= at.End {
		return -1
	}
	for i := len(r.turns) - 1; i >= 0; i-- {
		if t := &r.turns[i]; t.ID == at.Turn && at.End <= len(t.Text) && t.Text[at.Start:at.End] == words {
			return i
		}
	}
	return -1
}

// takenBack reports whether the words at a span have already been corrected.
func (r *Resolver) takenBack(at chat.Span) bool {
	return slices.ContainsFunc(r.ledger.History(at.Turn), func(e timeline.Entry[Field]) bool { return overlap(e.Value.Site, at) })
}

// Reading returns a turn's text with its repairs in place.
func (r *Resolver) Reading(t chat.Turn) string { return r.patch(t) }

func (r *Resolver) patch(t chat.Turn, fields ...Field) string {
	for _, e := range r.ledger.Active(t.ID, timeline.Latest) {
		fields = append(fields, e.Value)
	}
	slices.SortFunc(fields, func(a, b Field) int { return cmp.Compare(b.Site.Start, a.Site.Start) })
	for _, f := range fields {
		if f.Site.End <= len(t.Text) {
			t.Text = t.Text[:f.Site.Start] + f.Text + t.Text[f.Site.End:]
		}
	}
	return t.Text
}

// Outcomes returns every outcome so far, in order. It is never nil.
func (r *Resolver) Outcomes() []Outcome { return append([]Outcome{}, r.outcomes...) }

// Open returns the questions that wait for an answer. It is never nil.
func (r *Resolver) Open() []Outcome {
	open := make([]Outcome, len(r.open))
	for i, at := range r.open {
		open[i] = r.outcomes[at]
	}
	return open
}

// History returns the ledger: each corrected value with its ending, and each replacement. Its
// moments are turn numbers.
func (r *Resolver) History() []timeline.Entry[Field] { return r.ledger.Entries() }

// Fork returns a resolver that goes on from here and leaves this one as it is.
func (r *Resolver) Fork() *Resolver {
	fork := *r
	fork.turns, fork.ledger, fork.recent = slices.Clip(r.turns), r.ledger.Clone(), nil
	fork.outcomes, fork.open = r.Outcomes(), slices.Clone(r.open)
	return &fork
}
