//go:build integration

package cli

import (
	"testing"

	ts "github.com/memeval/memeval/internal/testserver"
)

// The model is too small to judge well, so this proves the wire and not the verdicts.
func TestARunCompletesAgainstLlama(t *testing.T) {
	w := newWorkplace(t, 1, 2, ts.Script{})
	w.env = append(w.env, "OPENAI_BASE_URL="+ts.Llama(t), "OPENAI_API_KEY=")
	out := w.run(lockerRun("--model", ts.LlamaModel, "--max-reply-tokens", "16", "--judge", ts.LlamaModel,
		"--retriever", "dense", "--embedder", "openai:"+ts.LlamaModel, "--max-failures", "2"), exitDone).json()
	if _, n := figure(t, out.Rows, "rag", "all", "f1"); n != 2 {
		t.Errorf("%d of 2 questions were answered", n)
	}
	if recall, _ := figure(t, out.Rows, "rag", "all", "recall"); recall != 1 {
		t.Errorf("recall is %v with k above the number of sessions", recall)
	}
	spend := out.Runs[0].Spend
	if len(spend) != 3 || spend[0].Input == 0 || spend[1].Output == 0 || spend[2].Output == 0 {
		t.Errorf("the embedder, the judge and the model used %+v", spend)
	}
}
