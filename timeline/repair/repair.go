// Package repair owns conversation repair: finding the turn that takes back a few words of an
// earlier one, changing those words alone, and asking when it is not clear which they are.
package repair

import "github.com/memeval/memeval/chat"

// State is what became of a correction.
type State string

// The states. None occurs only in labels, on a turn that merely looks like a correction.
const (
	Proposed State = "proposed-repair"
	Clarify  State = "clarify"
	None     State = "none"
)

// Reason says why a question has to be asked.
type Reason string

// The reasons.
const (
	AmbiguousTarget   Reason = "ambiguous-target"    // several earlier statements fit
	AmbiguousReferent Reason = "ambiguous-referent"  // "the other one" could be several things
	ValueMissing      Reason = "value-missing"       // something was wrong, but not what is right
	TargetMissing     Reason = "target-turn-missing" // there is no earlier turn to correct
	FieldMissing      Reason = "field-not-in-target" // the earlier turns do not hold what is corrected
)

// Outcome is a proposed repair or a clarifying question. Turns count from 0, bots' turns included.
type Outcome struct {
	State State `json:"state"`
	// TargetTurn holds the mistake, and is nil in a question. RepairTurn gave rise to the outcome.
	TargetTurn *int `json:"target_turn"`
	RepairTurn int  `json:"repair_turn"`
	// Before and After are the texts at the two spans. A question has no Before, and may have no After.
	Before     string    `json:"before"`
	After      string    `json:"after"`
	BeforeSpan chat.Span `json:"before_span,omitzero"`
	AfterSpan  chat.Span `json:"after_span,omitzero"`
	Speaker    string    `json:"speaker,omitempty"`
	// Kind is entity, quantity, date or action.
	Kind string `json:"kind,omitempty"`
	// Claim is the target turn as it read until this repair, and Repaired as it reads with it.
	Claim    string `json:"claim,omitempty"`
	Repaired string `json:"repaired,omitempty"`

	Reason     Reason      `json:"reason,omitempty"`
	Question   string      `json:"question,omitempty"`
	Candidates []Candidate `json:"candidates,omitempty"`
	// Answers is the RepairTurn of the question that this outcome settles, and AnsweredBy is the
	// turn that settled this question.
	Answers    *int `json:"answers,omitempty"`
	AnsweredBy *int `json:"answered_by,omitempty"`

	// Source is the whole turn that gave rise to the outcome, and By is "rules" or a model's name.
	Source chat.Span `json:"source,omitzero"`
	By     string    `json:"by,omitempty"`
}

// Candidate is something that an unclear correction may be about.
type Candidate struct {
	Turn int `json:"turn"`
	// Text is the words at Span, and Quote the clause around them.
	Text  string    `json:"text"`
	Span  chat.Span `json:"span,omitzero"`
	Quote string    `json:"quote,omitempty"`
}

// Step is all that one turn did. It is plain data, which Replay takes back.
type Step struct {
	Outcomes []Outcome `json:"outcomes,omitempty"`
	// Closes is the id of the turn whose question this one answers or withdraws.
	Closes string `json:"closes,omitempty"`
	// Admits says that the turn owns up to a slip, whether or not that could be placed.
	Admits bool `json:"admits,omitempty"`
	// Extent is the sentences of the turn that do the correcting. It may go on to other news.
	Extent chat.Span `json:"extent,omitzero"`
	// Changed holds the turns that now read differently.
	Changed []Change `json:"-"`
	// Rejected says why a chat model's reply was not used, so that the rules stood in.
	Rejected string `json:"rejected,omitempty"`
}

// Change names a turn by its id, with how it read before a step.
type Change struct{ Turn, Was string }

func overlap(a, b chat.Span) bool { return a.Turn == b.Turn && a.Start < b.End && b.Start < a.End }
