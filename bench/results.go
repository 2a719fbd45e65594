package bench

import (
	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge/relapse"
	"github.com/memeval/memeval/model"
)

// Manifest says what a run is. Two runs whose manifests differ only in their Occasion ask the same
// things of the same systems.
type Manifest struct {
	Version int           `json:"version"`
	Task    Task          `json:"task"`
	Dataset datasets.Info `json:"dataset"`
	Arms    []Arm         `json:"arms"`
	// RetrievalOnly says that systems were asked to retrieve and not to answer.
	RetrievalOnly bool  `json:"retrieval_only,omitempty"`
	Limit         int   `json:"limit,omitempty"`
	Seed          int64 `json:"seed"`
	Repeats       int   `json:"repeats"`
	Shard         Shard `json:"shard,omitzero"`
	// UserTurnsOnly says that systems were fed no other turns, as LongMemEval's retrieval protocol has it.
	UserTurnsOnly bool `json:"user_turns_only,omitempty"`
	// FirstPerson says that questions were put as their users would put them.
	FirstPerson bool `json:"first_person,omitempty"`
	// Simulator names the model that played the user in dialogues of Rounds rounds.
	Simulator string `json:"simulator,omitempty"`
	Rounds    int    `json:"rounds,omitempty"`
	// Relapse is the design of a relapse run, which is also its dataset.
	Relapse *relapse.Design `json:"relapse,omitempty"`
	// ByLength says that the run is reported by the length of the history at each checkpoint.
	ByLength bool `json:"by_length,omitempty"`
	// Imported says that the replies were made elsewhere, so that an absent one is no failure.
	Imported bool `json:"imported,omitempty"`
	// Sample holds the ids of the items that Limit chose.
	Sample []string `json:"sample,omitempty"`
	// Settings holds whatever else decides the replies, such as a model's endpoint.
	Settings map[string]string `json:"settings,omitempty"`
	// Only holds the ids of the items that were asked for by name.
	Only []string `json:"only,omitempty"`
	Occasion
}

// Arm is a system with the settings that it is played under.
type Arm struct {
	agent.Info
	// Cells are the combinations of parameter values, at least one.
	Cells []agent.Params `json:"cells"`
	// Ceiling marks the arm that is handed the gold evidence. It is a bound, not a competitor.
	Ceiling bool `json:"ceiling,omitempty"`
	// OfflineReader says that the answers come from a reader that only picks words out of the context.
	OfflineReader bool `json:"offline_reader,omitempty"`
}

// Shard is part Index of Count, counting from 1. The zero value is the whole run.
type Shard struct {
	Index int `json:"index"`
	Count int `json:"count"`
}

// Results is a scored run: everything that a report needs.
type Results struct {
	Manifest Manifest `json:"manifest"`
	// Judge names what gave the verdicts, and Protocol the official protocol, if one was followed.
	Judge    string `json:"judge"`
	Protocol string `json:"protocol,omitempty"`
	// Planned is the length of Scores, which shows a stored copy to be whole.
	Planned int `json:"planned"`
	// Scores has one entry for each planned call, failed ones included, in a fixed order.
	Scores []Score `json:"-"`
	// Ingestions has one record for each session that was fed, and for each namespace's Measures.
	// Their Params are those that need a fresh ingestion: a subset of a cell's.
	Ingestions []Record `json:"-"`
	// Spend is what every command on the run has paid for.
	Spend    []model.Spend `json:"spend,omitempty"`
	Warnings []string      `json:"warnings,omitempty"`
}

// Score is a record held against its gold. A record with an Error has no Metrics.
type Score struct {
	Record
	Capability datasets.Capability `json:"capability,omitempty"`
	// Kind is the dataset's own class of question.
	Kind         string         `json:"kind,omitempty"`
	Query        string         `json:"query,omitempty"`
	Gold         string         `json:"gold,omitempty"`
	Unanswerable bool           `json:"unanswerable,omitempty"`
	Evidence     []datasets.Ref `json:"evidence,omitempty"`
	// Cluster is the question's, where it stands for the user in intervals and tests.
	Cluster string `json:"cluster,omitempty"`
	// Retrieved is the reply's sources as positions in the history, cut to k.
	Retrieved []datasets.Ref `json:"retrieved,omitzero"`
	// Missing is the evidence that was not in the context, where ids show that.
	Missing []datasets.Ref `json:"missing,omitempty"`

	// Metrics holds the value of each metric that applies to this item, by its name in reports.
	// Rates run from 0 to 1. A metric that does not apply is absent, never zero.
	Metrics map[string]float64 `json:"metrics,omitempty"`
	// Abstained says that the reply declined, by its flag or in words.
	Abstained bool `json:"abstained,omitempty"`
	// Reason is the judge's explanation of its verdict.
	Reason string `json:"reason,omitempty"`
	// Overruled says that the verdict is the user's own, and differs from the judge's.
	Overruled bool `json:"overruled,omitempty"`
	// ByRules holds the metrics on which the rules differ from the local judge, as the rules give
	// them, so that the run can be held against a baseline that they judged.
	ByRules map[string]float64 `json:"by_rules,omitempty"`
	// JudgeError says why there is no verdict. The metrics that need none are still there.
	JudgeError string `json:"judge_error,omitempty"`
	// Stage is where a wrong answer first went wrong. It is empty for a right one.
	Stage Stage `json:"stage,omitempty"`
}

// Stage is a step of remembering at which an answer can fail.
type Stage string

// The stages. StageInvented is an answer to a question that
// has none, and StageUnknown is for a system that does not show enough.
const (
	StageNotStored    Stage = "never_stored"
	StageOtherUser    Stage = "other_user"
	StageNotRetrieved Stage = "not_retrieved"
	StageCut          Stage = "cut_by_budget"
	StageShortened    Stage = "stored_in_part"
	StageUndated      Stage = "undated"
	StageRefused      Stage = "refused_by_gate"
	StageOutdated     Stage = "outdated_value"
	StageMisread      Stage = "misread"
	StageInvented     Stage = "invented"
	StageUnknown      Stage = "unknown"
)
