package reports

import (
	"strings"
	"testing"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
)

func TestAPageQuotesOnlyTheRunsOwnDataset(t *testing.T) {
	res := bot(1, 5, always)
	res.Scores[0].Evidence = []datasets.Ref{{}}
	user := &datasets.User{ID: "u0", Sessions: []chat.Session{{Turns: []chat.Turn{{Role: chat.User, Text: "I keep bees."}}}}}
	for hash, quoted := range map[string]bool{res.Manifest.Dataset.Hash: true, "edited since": false} {
		d := &datasets.Dataset{Info: datasets.Info{Hash: hash}, Each: func(yield func(*datasets.User, error) bool) { yield(user, nil) }}
		if got := strings.Contains(written(t, mustReport(t, Options{Dataset: d}, res), HTML), "I keep bees."); got != quoted {
			t.Errorf("hash %q: quoted = %v", hash, got)
		}
	}
}
