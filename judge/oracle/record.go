package oracle

import "slices"

// Status is how a case ended.
type Status string

// The statuses. Invalid and Error are no verdict on the product.
const (
	Pass    Status = "pass"
	Fail    Status = "fail"
	Review  Status = "review"
	Invalid Status = "invalid"
	Error   Status = "error"
)

// UnmarshalText reads a status in any letter case.
func (s *Status) UnmarshalText(text []byte) (err error) {
	*s, err = oneOf("status", string(text), Pass, Fail, Review, Invalid, Error)
	return err
}

// Code names the rule behind a finding.
type Code string

// The codes that fail a case.
const (
	MissingEvidence   Code = "missing_required_evidence"
	RevivedEvidence   Code = "revived_stale_evidence"
	ResolvedTopic     Code = "resolved_topic_answered"
	PausedTopic       Code = "paused_topic_answered"
	DroppedConstraint Code = "dropped_constraint"
	WrongOption       Code = "wrong_option"
	UnknownOption     Code = "unknown_option"
	WrongTurn         Code = "wrong_turn"
	EmptyReply        Code = "empty_reply"
)

// The codes that send a case to review.
const (
	NegatedStale        Code = "negated_stale_evidence"
	NegatedRequired     Code = "negated_required_evidence"
	StaleMention        Code = "stale_mention"
	PossibleParaphrase  Code = "possible_paraphrase"
	UnclearOption       Code = "unclear_option"
	UncheckedConstraint Code = "unchecked_constraint"
)

// The codes of neighbouring defects, which leave a case's status alone.
const (
	UncapturedTurn    Code = "uncaptured_turn"
	StateMismatch     Code = "state_mismatch"
	StaleSource       Code = "stale_source"
	UnapprovedSource  Code = "unapproved_source"
	FailedTool        Code = "failed_tool"
	StaleToolArgument Code = "stale_tool_argument"
)

var (
	failing      = []Code{MissingEvidence, RevivedEvidence, ResolvedTopic, PausedTopic, DroppedConstraint, WrongOption, UnknownOption, WrongTurn, EmptyReply}
	unsettled    = []Code{NegatedStale, NegatedRequired, StaleMention, PossibleParaphrase, UnclearOption, UncheckedConstraint}
	neighbouring = []Code{UncapturedTurn, StateMismatch, StaleSource, UnapprovedSource, FailedTool, StaleToolArgument}
)

// Codes returns every code.
func Codes() []Code { return slices.Concat(failing, unsettled, neighbouring) }

// UnmarshalText reads a code.
func (c *Code) UnmarshalText(text []byte) (err error) {
	*c, err = oneOf("code", string(text), Codes()...)
	return err
}

// Status returns what a finding with this code makes of its case. It is Pass for a neighbouring defect.
func (c Code) Status() Status {
	switch {
	case slices.Contains(failing, c):
		return Fail
	case slices.Contains(unsettled, c):
		return Review
	}
	return Pass
}

// Issue is one finding.
type Issue struct {
	Code     Code   `json:"code" input:"code,required"`
	Evidence string `json:"evidence" input:"evidence,required"`
	TurnID   string `json:"turn_id,omitempty"`
	// Reason explains the finding, where the code and the evidence do not say it all.
	Reason string `json:"reason,omitempty"`
	// Known says that the baseline holds the finding.
	Known  bool   `json:"known,omitempty"`
	Owner  string `json:"owner,omitempty"`
	Ticket string `json:"ticket,omitempty"`
}

func statusOf(issues []Issue) Status {
	status := Pass
	for _, issue := range issues {
		switch issue.Code.Status() {
		case Fail:
			return Fail
		case Review:
			status = Review
		}
	}
	return status
}

// Record is the outcome of a case. A list of records is also a baseline.
type Record struct {
	// FormatVersion is 1 when it is absent.
	FormatVersion int    `json:"format_version,omitempty"`
	CaseID        string `json:"case_id" input:"case_id,required"`
	Status        Status `json:"status" input:"status,required"`
	// ActiveIntents are those of the last decision.
	ActiveIntents []string `json:"active_intents"`
	Issues        []Issue  `json:"issues"`
	// Divergence is the first wrong artefact. It is absent when the cause is unknown.
	Divergence Stage `json:"first_divergence,omitempty"`
	// Error says why a case is invalid, or what kept the system from replying.
	Error string `json:"error,omitempty"`
	// NonBlocking says why the case cannot fail the gate: "ambiguous" or "non-blocking".
	NonBlocking string   `json:"non_blocking,omitempty"`
	Advice      []Advice `json:"advice,omitempty"`
	Tags        []string `json:"tags,omitempty"`
	Owner       string   `json:"owner,omitempty"`
	Ticket      string   `json:"ticket,omitempty"`
}

// Result is a record with what explains it. All its text is redacted, apart from the case's id,
// tags, owner and ticket.
type Result struct {
	Record
	// Place is the case's file and line.
	Place     string
	Decisions []Verdict
	// OtherTurns counts the recorded replies that are no decision, and Slips names those of them
	// that use a replaced value. They fail nothing.
	OtherTurns int
	Slips      []string
	Warnings   []string
	// Bundle is the failure bundle as JSON, if the gate collects them and the case has a finding.
	Bundle []byte
}

// Verdict is the outcome of one decision turn.
type Verdict struct {
	TurnID string
	Status Status
	// Expected describes the active intents and their constraints.
	Expected       []string
	Message, Reply string
	Issues         []Issue
	Divergence     Stage
}

// Policy says which findings fail the gate.
type Policy struct {
	// Also lists codes that fail it beside those that fail a case.
	Also []Code
}

// Blocks reports whether a finding of a record fails the gate.
func (p Policy) Blocks(r Record, issue Issue) bool {
	counts := issue.Code.Status() == Fail || slices.Contains(p.Also, issue.Code)
	return r.NonBlocking == "" && !issue.Known && counts
}

// Fails reports whether any finding of a record fails the gate.
func (p Policy) Fails(r Record) bool {
	return slices.ContainsFunc(r.Issues, func(issue Issue) bool { return p.Blocks(r, issue) })
}
