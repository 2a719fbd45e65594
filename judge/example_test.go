package judge_test

import (
	"context"
	"fmt"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
)

func ExampleScorer() {
	q := datasets.Question{Query: "Where does Imre work?", Gold: "At the mill", Outdated: []string{"the bakery"}}
	for _, text := range []string{"He left the bakery for the mill.", "At the bakery.", "You haven't told me."} {
		r, _ := judge.Scorer{}.Score(context.Background(), q, judge.Answer{Text: text})
		fmt.Println(r.Metrics[judge.MetricAccuracy], r.Reason)
	}
	// Output:
	// 1 has 1 of the gold's 1 key words
	// 0 gives the outdated "bakery" as current
	// 0 declines a question that has an answer
}

func ExampleDeclines() {
	fmt.Println(judge.Declines("I have no record of that. Could you tell me more?"))
	fmt.Println(judge.Declines("I have no record of that, but it is probably Porto."))
	fmt.Println(judge.Declines("An unknown number rang, and she did not pick up."))
	// Output:
	// true
	// false
	// false
}
