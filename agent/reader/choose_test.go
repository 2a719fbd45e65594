package reader_test

import (
	"context"
	"strings"
	"testing"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/chat"
)

// sailing is an embedder that knows one meaning, under two words.
type sailing struct{}

func (sailing) Name() string { return "sailing" }

func (sailing) Embed(_ context.Context, texts []string) (vectors [][]float32, _ error) {
	for _, text := range texts {
		v := []float32{0, 1}
		if strings.Contains(text, "yacht") || strings.Contains(text, "boat") {
			v = []float32{1, 0}
		}
		vectors = append(vectors, v)
	}
	return vectors, nil
}

func TestOfflineReadersPickAnOption(t *testing.T) {
	q := agent.Query{Text: "What did I buy?", Choices: []string{"a car", "a boat", "a blue kite"}}
	said := []agent.Passage{{Turns: []chat.Turn{{Role: chat.User, Text: "My new yacht is blue."}}}}
	for want, r := range map[string]reader.Reader{"(b) a boat": reader.Chooser{Proposer: reader.Rules{}, Model: sailing{}}, "(c) a blue kite": reader.Rules{}} {
		if got, err := reader.Read(t.Context(), r, q, said); err != nil || got.Text != want {
			t.Errorf("%s chose %q (%v), want %q", r.Name(), got.Text, err, want)
		}
		if got, _ := reader.Read(t.Context(), r, q, nil); !got.Declined {
			t.Errorf("%s chose %q from nothing", r.Name(), got.Text)
		}
	}
}
