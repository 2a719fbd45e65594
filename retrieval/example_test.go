package retrieval_test

import (
	"context"
	"fmt"
	"log"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/retrieval"
)

func Example() {
	index := retrieval.New(retrieval.Options{})
	defer func() { _ = index.Close() }()
	index.Add(chat.Session{ID: "monday", Turns: []chat.Turn{
		{ID: "1", Role: chat.User, Text: "I planted two quince trees."},
		{ID: "2", Role: chat.Assistant, Text: "Water them well in their first summer."},
	}})

	q := retrieval.Query{Text: "Which tree did I plant?", Granularity: chat.ByTurn, Retriever: retrieval.BM25}
	hits, err := index.Search(context.Background(), q, 4)
	if err != nil {
		log.Fatal(err)
	}
	for _, h := range hits {
		fmt.Println(h.Session.ID, h.Session.Turns[h.Unit.From].Text)
	}
	// Output: monday I planted two quince trees.
}
