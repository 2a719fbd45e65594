package judge

import (
	"context"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/reasoning"
	"github.com/memeval/memeval/model"
)

// Summary scores a summary against its reference: ROUGE always, and the event metrics when a model
// judges. When the judge gives no verdict, it returns ROUGE together with the error.
func (s Scorer) Summary(ctx context.Context, item datasets.Summary, a Answer) (Result, error) {
	a.Text = reasoning.Strip(a.Text)
	r := Result{Metrics: map[string]float64{}, Abstained: a.Declined || Declines(a.Text)}
	if a.Declined {
		a.Text = ""
	}
	r.Metrics[MetricROUGE1], r.Metrics[MetricROUGE2], r.Metrics[MetricROUGEL] = ROUGE(a.Text, item.Gold)
	if err := s.addBERTScore(ctx, r.Metrics, a.Text, item.Gold); err != nil {
		return r, err
	}
	err := s.meanOverModels(r.Metrics, func(m model.Chat) (map[string]float64, error) {
		if a.Declined || a.blank() {
			return eventCounts{}.metrics(), nil
		}
		counts, err := matchEvents(ctx, m, item, a.Text)
		if err == nil {
			r.Reason = counts.String()
		}
		return counts.metrics(), err
	})
	return r, err
}
