//go:build integration

package model

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	ts "github.com/memeval/memeval/internal/testserver"
)

func TestLlamaAnswers(t *testing.T) {
	c := NewChat(Server{BaseURL: ts.Llama(t)}, ts.LlamaModel)
	req := ask("What is the capital of France?")
	req.MaxTokens = 12
	resp := mustComplete(t, t.Context(), c, req)
	if !strings.Contains(resp.Text, "Paris") || resp.Usage.Input == 0 || resp.Usage.Output > req.MaxTokens {
		t.Errorf("got %+v", resp)
	}
}

func TestLlamaFollowsASchema(t *testing.T) {
	req := ask("Is the sea wet?")
	req.Schema = json.RawMessage(`{"type":"object","properties":{"verdict":{"enum":["aye","nay"]}},"required":["verdict"],"additionalProperties":false}`)
	resp := mustComplete(t, t.Context(), NewChat(Server{BaseURL: ts.Llama(t)}, ts.LlamaModel), req)
	var got struct{ Verdict string }
	if err := json.Unmarshal([]byte(resp.Text), &got); err != nil || got.Verdict != "aye" && got.Verdict != "nay" {
		t.Errorf("got %q: %v", resp.Text, err)
	}
}

func TestLlamaFailsOnlyTheCallThatIsTooLong(t *testing.T) {
	_, err := NewChat(Server{BaseURL: ts.Llama(t)}, ts.LlamaModel).Complete(t.Context(), ask(strings.Repeat("word ", 10000)))
	if err == nil || errors.Is(err, ErrFatal) || !strings.Contains(err.Error(), "context") || strings.Contains(err.Error(), "tried") {
		t.Errorf("got %v", err)
	}
}

func TestLlamaEmbeds(t *testing.T) {
	texts := []string{"My dog loves long walks.", "Interest rates rose in March.", "My puppy enjoys a long walk.", "", strings.Repeat("word ", 600)}
	v, err := NewRemoteEmbedder(Server{BaseURL: ts.Llama(t)}, ts.LlamaModel).Embed(t.Context(), texts)
	if err != nil {
		t.Fatal(err)
	}
	if near, far := innerProduct(v[0], v[2]), innerProduct(v[0], v[1]); len(v) != len(texts) || near <= far {
		t.Errorf("%d vectors; the paraphrase has cosine %v and the other text %v", len(v), near, far)
	}
}
