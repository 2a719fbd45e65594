package model_test

import (
	"context"
	"errors"
	"testing"

	"github.com/memeval/memeval/model"
)

// recital gives its replies in turn.
type recital struct {
	replies []string
	asked   []model.Request
}

func (*recital) Name() string { return "recital" }

func (r *recital) Complete(_ context.Context, req model.Request) (model.Response, error) {
	r.asked = append(r.asked, req)
	return model.Response{Text: r.replies[len(r.asked)-1], Usage: model.Usage{Input: 10, Output: 1}}, nil
}

func TestAskJSONAsksOnceMore(t *testing.T) {
	for name, c := range map[string]struct {
		replies []string
		err     error
	}{
		"among words":     {replies: []string{"Here:\n```json\n{\"n\": 7}\n``` {done}"}},
		"after reasoning": {replies: []string{`maybe {"n": 1}</think>{"n": 7}`}},
		"mended":          {replies: []string{"seven", `{"n": 7}`}},
		"never":           {replies: []string{"seven", `{"n": "seven"}`}, err: model.ErrUnreadable},
	} {
		chat := &recital{replies: c.replies}
		got, used, err := model.AskJSON[struct{ N int }](t.Context(), chat, model.Instruct("count", "seven", nil))
		if !errors.Is(err, c.err) || err == nil && got.N != 7 || used.Total() != 11*len(c.replies) {
			t.Errorf("%s: got %v, %v, %v", name, got, used, err)
		}
	}
}
