package oracle

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	"github.com/memeval/memeval/internal/input"
)

// Provenance names what made a bundle.
type Provenance struct {
	// Evaluator is the program and its version.
	Evaluator string `json:"evaluator"`
	// System is the system that was played, or empty for recorded replies.
	System string `json:"system,omitempty"`
}

// bundle is all that an engineer needs to look into a failure.
type bundle struct {
	BundleVersion int `json:"bundle_version"`
	Provenance
	Record
	Place          string `json:"case_file,omitempty"`
	CaseVersion    string `json:"case_version,omitempty"`
	OptionsVersion string `json:"options_version,omitempty"`
	// Evidence is an evidence, redacted.
	Evidence *input.Value `json:"evidence"`
}

type evidence struct {
	Transcript      []Turn            `json:"transcript,omitempty"`
	Options         []Option          `json:"options,omitempty"`
	ApprovedSources Sources           `json:"approved_sources,omitempty"`
	Decisions       []bundledDecision `json:"decisions"`
}

type bundledDecision struct {
	TurnID        string   `json:"turn_id,omitempty"`
	Status        Status   `json:"status"`
	ActiveIntents []string `json:"active_intents"`
	Expected      State    `json:"expected_state,omitzero"`
	Required      []string `json:"required_evidence,omitempty"`
	Forbidden     []string `json:"forbidden_evidence,omitempty"`
	Observed
	Divergence Stage `json:"first_divergence,omitempty"`
}

func (from Provenance) bundle(pl *plan, observed []Observed, r Result, m mask) ([]byte, error) {
	e := evidence{Transcript: pl.turns, Options: pl.Options, ApprovedSources: pl.ApprovedSources}
	for i, v := range r.Decisions {
		p := pl.points[i]
		e.Decisions = append(e.Decisions, bundledDecision{
			TurnID: v.TurnID, Status: v.Status, ActiveIntents: p.activeIntents(), Expected: p.state,
			Required: textsOf(p.required), Forbidden: textsOf(p.forbidden), Observed: observed[i], Divergence: v.Divergence,
		})
	}
	data, err := json.Marshal(e)
	if err != nil {
		return nil, err
	}
	tree, err := input.Parse("bundle.json", data)
	if err != nil {
		return nil, err
	}
	// The second pass hides a secret where it stands before the place that gave it away.
	m.value(tree, "")
	m.value(tree, "")
	return encode(bundle{FormatVersion, from, r.Record, r.Place, pl.Version, pl.OptionsVersion, tree})
}

func textsOf(ms []marker) (texts []string) {
	for _, m := range ms {
		texts = append(texts, m.Text)
	}
	return texts
}

// encode writes JSON for people to read.
func encode(v any) ([]byte, error) {
	var out bytes.Buffer
	e := json.NewEncoder(&out)
	e.SetEscapeHTML(false)
	e.SetIndent("", "  ")
	err := e.Encode(v)
	return out.Bytes(), err
}

// Encode returns records as one JSON array.
//
// Deprecated: it is for memeval's own use, and stays only for programs that already use it.
func Encode(records []Record) ([]byte, error) { return encode(append([]Record{}, records...)) }

var unsafeInName = regexp.MustCompile(`[^a-z0-9_@-]+`)

// BundleName returns the name of the file for a case's bundle. No two ids share one, even where
// file names ignore letter case.
//
// Deprecated: it is for memeval's own use, and stays only for programs that already use it.
func BundleName(caseID string) string {
	const longest = 100
	name := unsafeInName.ReplaceAllString(strings.ToLower(caseID), "-")
	if name = name[:min(len(name), longest)]; name != caseID {
		sum := sha256.Sum256([]byte(caseID))
		name += fmt.Sprintf("-%x", sum[:4])
	}
	return name + ".bundle.json"
}
