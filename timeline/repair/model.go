package repair

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
)

var (
	//go:embed prompts/resolve.txt
	resolvePrompt string
	//go:embed prompts/resolve.json
	resolveSchema []byte
)

// A model sees the latest shownTurns turns and any that the rules point to, each cut to shownBytes.
const shownTurns, shownBytes = 16, 1200

// proposal is an outcome as the model writes it.
type proposal struct {
	State                State
	TargetTurn           int `json:"target_turn"`
	Claim, Before, After string
	Candidates           []Candidate
}

// byModel asks the model about the turn. The rules' step stands if it answers an open question, or
// if the model's reply quotes words that are not there.
func (s *scene) byModel(ctx context.Context, rules Step) (Step, model.Usage, error) {
	if rules.Closes != "" || strings.TrimSpace(s.turns[s.now].Text) == "" {
		return rules, model.Usage{}, nil
	}
	req := model.Instruct(resolvePrompt, s.transcript(rules), resolveSchema)
	req.MaxTokens = 500
	proposals, used, err := model.Ask(ctx, s.Model, req, model.FromJSON(func(reply struct{ Outcomes []proposal }) ([]proposal, error) {
		if reply.Outcomes == nil {
			return nil, errors.New(`it has no list of "outcomes"`)
		}
		return reply.Outcomes, nil
	}))
	if errors.Is(err, model.ErrUnreadable) {
		rules.Rejected = "the reply is not the JSON asked for"
		return rules, used, nil
	} else if err != nil {
		return Step{}, used, fmt.Errorf("asking %s for corrections: %w", s.Model.Name(), err)
	}
	step := Step{Admits: rules.Admits}
	for _, p := range proposals {
		o, err := s.validate(p)
		if err != nil {
			rules.Rejected = err.Error()
			return rules, used, nil
		}
		o.By = s.Model.Name()
		step.Outcomes = append(step.Outcomes, o)
		// A reply that the rules could not read may still settle one of a question's candidates.
		for _, q := range s.waiting() {
			if slices.ContainsFunc(q.Candidates, func(c Candidate) bool { return overlap(c.Span, o.BeforeSpan) }) {
				step.Closes = q.Source.Turn
			}
		}
	}
	return step, used, nil
}

func (s *scene) transcript(rules Step) string {
	var lines strings.Builder
	for i, t := range s.turns {
		if i <= s.now-shownTurns && !slices.ContainsFunc(rules.Outcomes, func(o Outcome) bool { return o.BeforeSpan.Turn == t.ID }) {
			continue
		}
		if len(t.Text) > shownBytes && i < s.now {
			t.Text = strings.ToValidUTF8(t.Text[:shownBytes], "") + "…"
		}
		fmt.Fprintf(&lines, "%d. %s\n", i, strings.ReplaceAll(t.Line(), "\n", " "))
	}
	return lines.String()
}

// find returns each place where a turn has these whole words, in any letter case, still uncorrected.
func (s *scene) find(turn int, words string) []mention {
	if turn < 0 || turn > s.now || s.turns[turn].Role == chat.System {
		return nil
	}
	t, want := s.text(turn), squeeze(words)
	var found []mention
	for from := range t.tokens {
		for to, got := from+1, ""; to <= len(t.tokens) && strings.HasPrefix(want, got); to++ {
			if got += squeeze(t.tokens[to-1].Text); got == want && !s.takenBack(t.span(run{from, to})) {
				found = append(found, s.mentionAt(turn, t.span(run{from, to})))
			}
		}
	}
	return found
}

// validate turns a proposal into an outcome whose every span is in the conversation.
func (s *scene) validate(p proposal) (Outcome, error) {
	afters := s.find(s.now, p.After)
	for _, q := range s.waiting() {
		if len(afters) == 0 {
			afters = s.find(q.RepairTurn, p.After)
		}
	}
	var next *mention
	if len(afters) > 0 {
		next = &afters[len(afters)-1]
	} else if p.After != "" || p.State == Proposed {
		return Outcome{}, errors.New("the replacing words are not in the turn")
	}
	switch p.State {
	case Proposed:
		return s.validateRepair(p, *next)
	case Clarify:
		var candidates []mention
		for _, c := range p.Candidates {
			found := s.find(c.Turn, c.Text)
			if len(found) == 0 {
				return Outcome{}, fmt.Errorf("a candidate is not in turn %d", c.Turn)
			}
			candidates = append(candidates, found[0])
		}
		inOrder(candidates)
		switch candidates = slices.Compact(candidates); {
		case len(candidates) > 1:
			return ask(AmbiguousTarget, candidates, next), nil
		case len(candidates) == 1 && next == nil:
			return ask(ValueMissing, candidates, nil), nil
		case s.now == 0:
			return ask(TargetMissing, nil, next), nil
		}
		return ask(FieldMissing, candidates, next), nil
	}
	return Outcome{}, errors.New("the state is neither proposed-repair nor clarify")
}

func (s *scene) validateRepair(p proposal, next mention) (Outcome, error) {
	olds := slices.DeleteFunc(s.find(p.TargetTurn, p.Before), func(m mention) bool { return m.of == next.of && m.to > next.from })
	if claim := s.find(p.TargetTurn, p.Claim); len(olds) > 1 && len(claim) == 1 {
		olds = slices.DeleteFunc(olds, func(m mention) bool { return !m.meets(claim[0].run) })
	}
	switch {
	case len(olds) == 0:
		return Outcome{}, fmt.Errorf("the repaired words are not in turn %d", p.TargetTurn)
	case squeeze(p.Before) == squeeze(p.After):
		return Outcome{}, errors.New("the repair changes nothing")
	case olds[0].to-olds[0].from > next.to-next.from+4:
		return Outcome{}, errors.New("the repair would wipe out more than one field")
	case len(olds) > 1:
		return ask(AmbiguousTarget, olds, &next), nil
	}
	return pair{old: olds[0], next: next}.outcome(), nil
}
