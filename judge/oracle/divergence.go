package oracle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/judge/oracle/internal/phrase"
)

// Stage is a step on the way from the user's message to the reply.
type Stage string

// The stages, in order. Unknown is the cause of a failure for which no artefact is at hand.
const (
	AtCapture    Stage = "capture"
	AtState      Stage = "state"
	AtRetrieval  Stage = "retrieval"
	AtTool       Stage = "tool"
	AtGeneration Stage = "generation"
	AtRendering  Stage = "rendering"
	AtSequencing Stage = "sequencing"
	Unknown      Stage = "unknown"
)

// judge returns the findings at one decision, and the first artefact that was wrong, if any was.
func (pl *plan) judge(p *point, o Observed) (issues []Issue, first Stage) {
	issues = p.relevance(pl.Case, o.Response.Text, o)
	failed := statusOf(issues) == Fail
	note := func(stage Stage, found []Issue) {
		if issues = append(issues, found...); first == "" && len(found) > 0 {
			first = stage
		}
	}
	note(AtCapture, pl.checkCapture(p, o.Captured))
	note(AtState, pl.checkSnapshot(p, o.State))
	note(AtRetrieval, pl.checkSources(o.Sources))
	note(AtTool, pl.checkTools(p, o.Tools))
	// A reply to another turn looks badly generated too, so this is asked before that.
	note(AtSequencing, pl.checkSequence(p, o.ReplyTo))
	switch {
	case first != "" || !failed:
	case o.Raw != "" && statusOf(p.relevance(pl.Case, o.Raw, o)) != Fail:
		first = AtRendering
	case o.State != nil || len(o.Sources)+len(o.Tools) > 0:
		first = AtGeneration
	default:
		first = Unknown
	}
	for i := range issues {
		issues[i].TurnID = p.TurnID
	}
	return issues, first
}

// checkCapture finds the user's annotated turns that did not reach the system.
func (pl *plan) checkCapture(p *point, captured []string) (issues []Issue) {
	if len(captured) == 0 {
		return nil
	}
	for i, e := range pl.events[:p.seen] {
		if i > 0 && pl.events[i-1].TurnID == e.TurnID || slices.Contains(captured, e.TurnID) {
			continue
		}
		if len(pl.turns) > 0 {
			turn := pl.turns[pl.order[e.TurnID]]
			said := phrase.Read(turn.Text)
			if !turn.by(chat.User) || slices.ContainsFunc(captured, func(text string) bool { return phrase.Read(text).Holds(said) }) {
				continue
			}
		}
		issues = append(issues, Issue{Code: UncapturedTurn, Evidence: e.TurnID, Reason: fmt.Sprintf("%s, with its %s of %s, did not reach the system whole", e.TurnID, e.Kind, e.Intent)})
	}
	return issues
}

// checkSnapshot compares the system's own state with the expected one. Of a snapshot with an
// "active_intents" key, only that and "constraints" are read.
func (pl *plan) checkSnapshot(p *point, snapshot any) (issues []Issue) {
	if snapshot == nil {
		return nil
	}
	fields, _ := snapshot.(map[string]any)
	if active, ok := fields["active_intents"]; ok {
		snapshot = active
	}
	held := leaves(snapshot)
	text := phrase.Read(strings.Join(held, "\n"))
	wrong := func(evidence, how string) {
		issues = append(issues, Issue{Code: StateMismatch, Evidence: evidence, Reason: "the system's state " + how + " " + evidence})
	}
	current := spansOf(p.current, text)
	// A paused intent is rightly remembered.
	for _, m := range p.forbidden {
		if (m.stale == nil || m.stale.Why != Paused) && len(m.outside(current, text)) > 0 {
			wrong(m.Text, "still holds")
		}
	}
	for _, in := range p.state.Intents {
		named := slices.Contains(held, in.ID)
		switch {
		case !p.concerns(in.ID):
		case in.Standing == Resolved && named && len(issues) == 0:
			wrong(in.ID, "still holds")
		case in.Standing == Active && !named:
			if slices.ContainsFunc(pl.markersOf(in.from), func(m marker) bool { return !m.in(text) }) {
				wrong(in.Value, "lacks")
			}
		}
		if limits, ok := fields["constraints"]; ok && in.Standing == Active {
			for _, rule := range in.Constraints {
				if !holdsConstraint(limits, rule) {
					wrong(rule.Text, "lacks")
				}
			}
		}
	}
	if len(p.state.Intents) == 0 {
		for _, value := range p.ActiveIntents {
			if slices.ContainsFunc(phrase.Split(value), func(part string) bool { return !text.Holds(phrase.Read(part)) }) {
				wrong(value, "lacks")
			}
		}
	}
	return issues
}

// holdsConstraint looks for a constraint's operand, or for the whole of one in prose.
func holdsConstraint(limits any, rule Constraint) bool {
	want := rule.operand
	if want == "" {
		want = rule.Text
	}
	return phrase.Read(strings.Join(leaves(limits), "\n")).Holds(phrase.Read(want))
}

func (pl *plan) checkSources(used Sources) (issues []Issue) {
	if len(pl.ApprovedSources) == 0 {
		return nil
	}
	for _, s := range used {
		var revisions []string
		for _, approved := range pl.ApprovedSources {
			if approved.ID == s.ID {
				revisions = append(revisions, approved.Revision)
			}
		}
		switch {
		case revisions == nil:
			issues = append(issues, Issue{Code: UnapprovedSource, Evidence: s.ID, Reason: s.ID + " is not among the approved sources"})
		case !slices.Contains(revisions, "") && !slices.Contains(revisions, s.Revision):
			issues = append(issues, Issue{Code: StaleSource, Evidence: s.String(), Reason: fmt.Sprintf("the reply rests on %s; the approved revision is %s", s, strings.Join(revisions, " or "))})
		}
	}
	return issues
}

func (pl *plan) checkTools(p *point, tools []ToolResult) (issues []Issue) {
	for _, t := range tools {
		if how := t.failure(); how != "" {
			issues = append(issues, Issue{Code: FailedTool, Evidence: t.Name, Reason: t.Name + " failed: " + how})
		}
		for _, text := range p.revivedIn(pl.Case, p.forbidden, strings.Join(leaves(t.Arguments), "\n")) {
			issues = append(issues, Issue{Code: StaleToolArgument, Evidence: text, Reason: t.Name + " was called with " + text})
		}
	}
	return issues
}

func (pl *plan) checkSequence(p *point, replyTo string) []Issue {
	at, known := pl.order[replyTo]
	sameExchange := known && (at == p.asked || at == p.answered)
	unknown := replyTo == "" || p.TurnID == ""
	if unknown || replyTo == p.TurnID || sameExchange {
		return nil
	}
	return []Issue{{Code: WrongTurn, Evidence: replyTo, Reason: fmt.Sprintf("the reply shown at %s was made for %s", p.TurnID, replyTo)}}
}
