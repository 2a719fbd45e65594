package judge

import (
	"context"
	"errors"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/model"
)

// Scorer gives every metric of an answer. The zero value scores by memeval's own protocol with
// the deterministic judge. It is safe for concurrent use.
type Scorer struct {
	Protocol Protocol
	// Judge gives the verdicts. Nil is [Rules].
	Judge Judge
	// Tokens, when set, adds [BERTScore].
	Tokens model.TokenEmbedder
	// Verdicts, when set, stand over the judge's.
	Verdicts *Verdicts
}

// Result is a scored answer.
type Result struct {
	// Metrics holds each metric that applies, by its name. One that does not apply is absent.
	Metrics map[string]float64
	// Abstained says that the answer declined, by its flag or in words.
	Abstained bool
	// Reason is the judge's explanation.
	Reason string
	// Overruled says that the user's verdict differs from the judge's, and stands in its place.
	Overruled bool
}

// Name names the judge.
func (s Scorer) Name() string {
	if s.Judge == nil {
		return Rules{}.Name()
	}
	return s.Judge.Name()
}

// Score holds an answer against its question's gold. When the judge gives no verdict, it returns
// the metrics that need none together with the error.
func (s Scorer) Score(ctx context.Context, q datasets.Question, a Answer) (Result, error) {
	if mark := s.marking(q); mark != nil {
		r, err := mark(ctx, q, a)
		return s.overrule(q, a, r), err
	}
	return s.scoreAnswer(ctx, q, a)
}

// scoreAnswer scores a reply in free words against one gold.
func (s Scorer) scoreAnswer(ctx context.Context, q datasets.Question, a Answer) (Result, error) {
	found := examine(q, a)
	r := Result{Metrics: map[string]float64{}}
	addDeclared(r.Metrics, q, a)
	err := s.addBERTScore(ctx, r.Metrics, s.Protocol.text(a), s.Protocol.gold(q))
	v := found.verdict()
	if err == nil {
		v, r.Overruled, err = s.decide(ctx, q, a, found)
	}
	r.Abstained = *v.Declined
	// Whether an answer declines is a verdict too, and on a question with no answer F1 is nothing else.
	if err == nil || !q.Unanswerable {
		r.Metrics[MetricF1] = s.f1(q, a, r.Abstained)
	}
	if err != nil {
		return r, err
	}
	if q.Unanswerable {
		r.Metrics[MetricAbstention] = indicator(r.Abstained)
	} else {
		r.Metrics[MetricFalseRefusal] = indicator(r.Abstained)
	}
	if len(q.Outdated) > 0 {
		r.Metrics[MetricStale] = indicator(*v.Stale)
	}
	r.Reason = v.Reason
	r.Metrics[MetricAccuracy] = indicator(v.Grade == Right)
	r.Metrics[MetricJudge] = float64(v.Grade) / float64(Right)
	if len(v.Votes) > 1 {
		r.Metrics[MetricAgreement] = agreement(v.Votes)
	}
	return r, nil
}

// decide returns the user's verdict or else the judge's. Beside an error it returns that of the rules.
func (s Scorer) decide(ctx context.Context, q datasets.Question, a Answer, found finding) (v Verdict, overruled bool, err error) {
	if v = found.verdict(); s.Judge != nil {
		v, err = s.Judge.Judge(ctx, q, a)
	}
	correct, given := s.Verdicts.find(q, a)
	switch {
	case err != nil && (!given || errors.Is(err, model.ErrFatal)):
		return found.verdict(), false, err
	case !given, err == nil && correct == (v.Grade == Right):
		return found.complete(v), false, nil
	}
	own := Verdict{Grade: Wrong, Reason: "wrong by your verdict"}
	if correct {
		own = Verdict{Grade: Right, Reason: "right by your verdict"}
	}
	if err == nil {
		own.Reason += "; the judge had: " + v.Reason
	}
	return found.complete(own), err == nil, nil
}

func (s Scorer) addBERTScore(ctx context.Context, metrics map[string]float64, candidate, reference string) error {
	if s.Tokens == nil {
		return nil
	}
	score, err := BERTScore(ctx, s.Tokens, candidate, reference)
	if err == nil {
		metrics[MetricBERTScore] = score
	}
	return err
}

func (s Scorer) f1(q datasets.Question, a Answer, abstained bool) float64 {
	switch {
	case s.Protocol == LoCoMo && q.Unanswerable && abstained:
		// The authors look for two phrases, which their prompt offers as a choice and ours does not.
		return 1
	case s.Protocol == LoCoMo:
		return locomoF1(q, s.Protocol.text(a))
	case s.Protocol == ESMemEval:
		return esMemEvalF1(s.Protocol.text(a), s.Protocol.gold(q))
	case q.Unanswerable:
		return indicator(abstained)
	case a.Declined:
		return 0
	}
	text := a.final().Text
	best := F1(text, q.Gold)
	for _, gold := range q.Accepted {
		best = max(best, F1(text, gold))
	}
	return best
}
