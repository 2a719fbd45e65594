package judge

import (
	"context"
	"errors"
	"slices"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/model"
)

// Round is a simulated user's message with the system's reply.
type Round struct {
	Message string `json:"message"`
	Reply   string `json:"reply"`
}

// officialRounds is how many rounds ES-MemEval's authors count for the use of observations.
const officialRounds = 5

// Dialogue scores a conversation on a topic. Every one of its metrics needs a model judge, so with
// none the result is empty. When a verdict is missing it returns the others together with the error.
func (s Scorer) Dialogue(ctx context.Context, u *datasets.User, topic datasets.Topic, rounds []Round) (Result, error) {
	r := Result{Metrics: map[string]float64{}}
	known, counted := Observations(u, topic), rounds
	if s.Protocol == ESMemEval {
		counted = rounds[:min(len(rounds), officialRounds)]
	}
	unrated := s.meanOverModels(r.Metrics, func(m model.Chat) (map[string]float64, error) {
		return rateSupport(ctx, m, known, rounds)
	})
	if unrated != nil && !errors.Is(unrated, ErrUnreadable) {
		return r, unrated
	}
	return r, errors.Join(unrated, s.meanOverModels(r.Metrics, func(m model.Chat) (map[string]float64, error) {
		return rateObservations(ctx, m, known, counted)
	}))
}

// Observations returns what there is to remember from a topic's related sessions: the dataset's
// observations of them, or else its events in them, or else what the user said there.
func Observations(u *datasets.User, topic datasets.Topic) []string {
	var texts []string
	add := func(text string, evidence ...datasets.Ref) {
		related := slices.ContainsFunc(evidence, func(r datasets.Ref) bool { return slices.Contains(topic.Related, r.Session) })
		if related && text != "" && !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	for _, o := range u.Observations {
		add(o.Text, o.Evidence...)
	}
	if len(texts) > 0 {
		return texts
	}
	for _, e := range u.Events {
		add(e.Description, e.Evidence...)
	}
	if len(texts) > 0 {
		return texts
	}
	for i, session := range u.Sessions {
		for _, t := range session.Turns {
			if t.ByPerson() {
				add(t.Text, datasets.Ref{Session: i})
			}
		}
	}
	return texts
}
