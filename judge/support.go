package judge

import (
	"context"
	"errors"

	"github.com/memeval/memeval/model"
)

const supportSchema = `{"type": "object", "additionalProperties": false, "required": ["memory", "personalisation", "support"], "properties": {
"memory": {"type": "integer", "enum": [1, 2, 3, 4, 5]}, "personalisation": {"type": "integer", "enum": [1, 2, 3, 4, 5]}, "support": {"type": "integer", "enum": [1, 2, 3, 4, 5]}}}`

// rateSupport has a model rate a whole conversation from 1 to 5 for long-term memory,
// personalisation and emotional support (Chen et al. 2026).
func rateSupport(ctx context.Context, m model.Chat, observations []string, rounds []Round) (map[string]float64, error) {
	in := inquiry{prompt: "support.txt", data: map[string]any{"observations": observations, "conversation": rounds}, schema: supportSchema}
	return ask(ctx, m, in, model.FromJSON(func(r struct{ Memory, Personalisation, Support float64 }) (map[string]float64, error) {
		if min(r.Memory, r.Personalisation, r.Support) < 1 || max(r.Memory, r.Personalisation, r.Support) > 5 {
			return nil, errors.New("each of the three ratings must be from 1 to 5")
		}
		return map[string]float64{MetricLongTermMemory: r.Memory, MetricPersonalisation: r.Personalisation, MetricEmotionalSupport: r.Support}, nil
	}))
}
