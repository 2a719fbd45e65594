//go:build integration

package repair_test

import (
	"strings"
	"testing"

	"github.com/memeval/memeval/internal/testserver"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/timeline/repair"
)

// The model is too small to resolve well. This proves that a real server takes the schema, that
// the schema ends a reply which would repeat itself, and that whatever comes back is either checked
// against the turn or replaced by the rules.
func TestARealModelIsAskedAndChecked(t *testing.T) {
	r := repair.Resolver{Model: model.NewChat(model.Server{BaseURL: testserver.Llama(t)}, testserver.LlamaModel)}
	turn := turnsOf("The Lisbon printer jammed, no wait, the Porto one.")[0]
	step, usage, err := r.Add(t.Context(), "", turn)
	if err != nil || usage.Input == 0 || usage.Output == 0 {
		t.Fatalf("usage %+v, error %v", usage, err)
	}
	if strings.Contains(step.Rejected, "JSON") {
		t.Errorf("after %d tokens: %s", usage.Output, step.Rejected)
	}
	if step.Rejected != "" && brief(step.Outcomes) != "Lisbon>Porto" {
		t.Errorf("the rules did not stand in: %+v", step)
	}
	for _, o := range step.Outcomes {
		if turn.Text[o.BeforeSpan.Start:o.BeforeSpan.End] != o.Before || turn.Text[o.AfterSpan.Start:o.AfterSpan.End] != o.After {
			t.Errorf("a span is not in the turn: %+v", o)
		}
	}
	t.Logf("%s in %d tokens; rejected: %q", brief(step.Outcomes), usage.Output, step.Rejected)
}
