//go:build integration

package search

import (
	"testing"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/retrieval"
)

func TestRealModelsFindWhatSharesNoWord(t *testing.T) {
	embedder, err := model.OpenEmbedder(t.Context(), model.DefaultEmbedder, model.LocalOptions{})
	if err != nil {
		t.Fatal(err)
	}
	reranker, err := model.OpenReranker(t.Context(), model.DefaultReranker, model.LocalOptions{})
	if err != nil {
		t.Fatal(err)
	}
	x := indexOf(t, Options{Options: retrieval.Options{Embedder: embedder}, Reranker: reranker},
		sitting("a", "", "user: The train was late again this morning."),
		sitting("b", "", "user: Our puppy chewed the sofa."),
		sitting("c", "", "user: 我住在成都。"))
	x.Add(sitting("d", "", "user: Still two plates on the table."), nil, "The user is mourning a partner who died.")
	for _, c := range []struct {
		question, want string
		missed         bool
	}{{"Do I have a dog?", "b", false}, {"我住在哪里？", "c", false}, {"Any bereavement?", "d", true}} {
		for _, rerank := range []bool{false, true} {
			q := Query{Query: retrieval.Query{Text: c.question, Granularity: chat.BySession, Retriever: retrieval.Hybrid}, K: 1, Off: map[string]bool{Reranker: !rerank}}
			r, err := x.Search(t.Context(), q)
			if err != nil {
				t.Fatal(err)
			}
			if r.Hits[0].Session.ID != c.want || r.Missed != c.missed {
				t.Errorf("%q, reranked %v: found %s, missed %v", c.question, rerank, r.Hits[0].Session.ID, r.Missed)
			}
		}
	}
}
