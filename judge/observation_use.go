package judge

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/memeval/memeval/model"
)

// observationsPerCall keeps each list short enough for a model to hold its place in it.
const observationsPerCall = 12

type rating struct {
	// Relevance is twice the pair's weight.
	Relevance *int  `json:"relevance"`
	Used      *bool `json:"used"`
}

const ratingsSchema = `{"type": "object", "additionalProperties": false, "required": ["ratings"], "properties": {
"ratings": {"type": "array", "minItems": %[1]d, "maxItems": %[1]d, "items": {"type": "object", "additionalProperties": false, "required": ["relevance", "used"],
"properties": {"relevance": {"type": "integer", "enum": [0, 1, 2]}, "used": {"type": "boolean"}}}}}}`

// rateObservations has a model weigh each pair of round and observation as 0, 0.5 or 1, and say
// whether the reply used it (Chen et al. 2026). Recall is the used share of the pairs of weight 1,
// and the weighted score is Σ weight·used ÷ Σ weight. Either is absent when it would divide by zero.
func rateObservations(ctx context.Context, m model.Chat, observations []string, rounds []Round) (map[string]float64, error) {
	var full, fullUsed, weight, weightUsed float64
	var missing gaps
	for _, round := range rounds {
		for batch := range slices.Chunk(observations, observationsPerCall) {
			data := map[string]any{"message": round.Message, "reply": round.Reply, "observations": batch}
			in := inquiry{prompt: "round.txt", with: len(batch), data: data, schema: fmt.Sprintf(ratingsSchema, len(batch))}
			rated, err := ask(ctx, m, in, model.FromJSON(func(r ratings) ([]rating, error) { return r.exactly(len(batch)) }))
			if missing.stops(err) {
				return nil, err
			}
			for _, r := range rated {
				w := float64(*r.Relevance) / 2
				weight, weightUsed = weight+w, weightUsed+w*indicator(*r.Used)
				full, fullUsed = full+indicator(w == 1), fullUsed+indicator(w == 1 && *r.Used)
			}
		}
	}
	if missing.first != nil {
		return nil, missing.first
	}
	metrics := map[string]float64{}
	if full > 0 {
		metrics[MetricObservationRecall] = fullUsed / full
	}
	if weight > 0 {
		metrics[MetricObservationScore] = weightUsed / weight
	}
	return metrics, nil
}

type ratings struct{ Ratings []rating }

func (reply ratings) exactly(want int) ([]rating, error) {
	if len(reply.Ratings) != want {
		return nil, fmt.Errorf("it has %d ratings for %d observations", len(reply.Ratings), want)
	}
	for _, r := range reply.Ratings {
		if r.Relevance == nil || r.Used == nil || *r.Relevance < 0 || *r.Relevance > 2 {
			return nil, errors.New("every rating needs a relevance of 0, 1 or 2, and used")
		}
	}
	return reply.Ratings, nil
}
