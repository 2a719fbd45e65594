package reports_test

import (
	"fmt"
	"log"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/reports"
)

func ExampleNew() {
	// bench.Run and bench.Load return results like these.
	results := &bench.Results{Manifest: bench.Manifest{Task: bench.TaskQA}}
	for i, right := range []float64{1, 1, 1, 0} {
		key := bench.Key{System: "mine", User: "ada", Item: fmt.Sprint(i)}
		results.Scores = append(results.Scores, bench.Score{Record: bench.Record{Key: key}, Metrics: map[string]float64{"accuracy": right}})
	}
	report, err := reports.New(reports.Options{}, results)
	if err != nil {
		log.Fatal(err)
	}
	for _, row := range report.Rows {
		if row.Slice == "all" && row.Metric == "accuracy" {
			fmt.Println(row.System, *row.Value, row.N)
		}
	}
	fmt.Println(report.Warnings)
	// Output:
	// mine 0.75 4
	// [Too few users for intervals or comparisons: 1, where 4 are needed.]
}
