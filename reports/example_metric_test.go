package reports_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports"
)

func init() {
	err := judge.AddMetric(judge.Metric{
		Name: "apology_rate", Title: "apologies", LowerIsBetter: true, Watched: true,
		Score: func(q datasets.Question, a judge.Answer) (float64, bool) {
			if strings.Contains(a.Text, "Sorry") {
				return 1, q.Kind == "support"
			}
			return 0, q.Kind == "support"
		},
	})
	if err != nil {
		log.Fatal(err)
	}
}

// Once a metric is declared, every scorer gives it, reports have a row for it, and the regression
// check watches it if it asks for that.
func Example_ownMetric() {
	report := func(reply string) *reports.Report {
		run := &bench.Results{}
		for i := range 40 {
			q := datasets.Question{ID: fmt.Sprint(i), Kind: "support", Query: "Where does Noor live?", Gold: "Porto"}
			scored, err := judge.Scorer{}.Score(context.Background(), q, judge.Answer{Text: reply})
			if err != nil {
				log.Fatal(err)
			}
			key := bench.Key{System: "bot", User: fmt.Sprint(i % 8), Item: q.ID}
			run.Scores = append(run.Scores, bench.Score{Record: bench.Record{Key: key}, Metrics: scored.Metrics})
		}
		r, err := reports.New(reports.Options{}, run)
		if err != nil {
			log.Fatal(err)
		}
		return r
	}
	baseline, err := report("Porto.").Baseline()
	if err != nil {
		log.Fatal(err)
	}
	verdict, err := report("Sorry for the wait. Porto.").Check(reports.Gate{Baseline: baseline})
	if err != nil {
		log.Fatal(err)
	}
	for _, finding := range verdict.Findings() {
		what, _, _ := strings.Cut(finding, " (")
		fmt.Println(what)
	}
	// Output: bot, all.apology_rate: a real rise of 1.000
}
