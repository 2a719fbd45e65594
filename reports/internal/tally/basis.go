package tally

import (
	"fmt"
	"slices"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/judge"
)

// Basis is what a report's runs have in common to be judged by: their answers, or only what they found.
type Basis struct {
	// Title ends the report's title.
	Title string
	// Metric says whether an item went right, and is also given with failures counted as misses.
	Metric string
	// Missed is the stage of an item that went wrong and names none.
	Missed bench.Stage
	// Replies says that what a reader made of the context counts. Without them, Metric is the
	// headline of every capability.
	Replies bool
}

func basisOf(r *Report) Basis {
	b := Basis{Metric: judge.MetricAccuracy, Missed: bench.StageUnknown, Replies: true}
	if slices.ContainsFunc(r.Runs, func(each Run) bool { return each.Manifest.RetrievalOnly }) {
		b = Basis{Title: ", retrieval only", Metric: judge.MetricRecall, Missed: bench.StageNotRetrieved}
	}
	if !r.Questions() {
		b.Title = fmt.Sprintf(", %s task", r.Task())
	}
	return b
}
