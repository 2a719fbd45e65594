package memstore_test

import (
	"testing"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/memstore"
)

// The weights were fitted to these chats, so this shows only that they still suit the features.
func TestTheShippedRankingBeatsTheReaderAlone(t *testing.T) {
	d, err := datasets.Open("testdata/indirect.yaml", datasets.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var right [2]int
	for u, err := range d.Each {
		if err != nil {
			t.Fatal(err)
		}
		for i, off := range [][]string{{memstore.PartGate}, {memstore.PartGate, memstore.PartRanking}} {
			m := remember(t, memstore.Options{Off: off}, u.Sessions)
			for _, q := range u.Questions {
				if q.Capability != datasets.InformationExtraction {
					continue
				}
				reply, err := m.Answer(t.Context(), agent.Query{Text: q.Query})
				if err != nil {
					t.Fatal(err)
				}
				if v, err := (judge.Rules{}).Judge(t.Context(), q, judge.Answer{Text: reply.Text, Declined: reply.Declined}); err != nil {
					t.Fatal(err)
				} else if v.Grade == judge.Right {
					right[i]++
				}
			}
		}
	}
	if right[0] < right[1]+5 {
		t.Errorf("%d right with the ranking and %d without; see TestRefitRanking", right[0], right[1])
	}
}
