package graph_test

import (
	"context"
	"fmt"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge/graph"
)

func ExampleScorer_Score() {
	result, err := graph.Scorer{Embedder: graph.Words{}}.Score(context.Background(), datasets.Transcript{Turns: []chat.Turn{
		{Role: chat.User, Text: "How long is the warranty?"},
		{Role: chat.Assistant, Text: "The warranty lasts two years."},
		{Role: chat.User, Text: "Mine broke after one."},
		{Role: chat.Assistant, Text: "Bad luck. The warranty lasts 6 months."},
	}})
	if err != nil {
		panic(err)
	}
	for _, c := range result.Certificates {
		fmt.Println(c.Detector, c.EarlierTurn, c.EarlierQuote, c.Turn, c.Quote)
	}
	// Output: numeric 1 The warranty lasts two years. 3 The warranty lasts 6 months.
}
