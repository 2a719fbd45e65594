package judge

import (
	"context"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/reasoning"
)

// The metrics of a question with [datasets.Question.Criteria].
const (
	// MetricRubric is the mean over the items of 0, a half or 1. For events to be given in order, it is
	// MetricOrder times the share of them that the reply gives.
	MetricRubric = "rubric"
	// MetricOrder is (tau + 1) / 2, for Kendall's tau-b between the right order of events and the reply's.
	MetricOrder = "order"
)

// leadIn is what opens an item such as "The reply should mention: the move".
var leadIn = regexp.MustCompile(`(?i)^[\pL ]{0,30}\b(?:should|must) [\pL ]{1,20}:\s*`)

// rate holds a reply against one item of a rubric. To a judge, the item is the gold of its own question.
func (s Scorer) rate(ctx context.Context, q datasets.Question, item string, a Answer) (Verdict, error) {
	q.Gold, q.Rubric = leadIn.ReplaceAllString(item, ""), !q.Unanswerable
	q.Criteria, q.Accepted, q.Outdated = nil, nil, nil
	if s.Judge == nil {
		return Rules{}.Judge(ctx, q, a)
	}
	return s.under("rubric.txt", s.Judge).Judge.Judge(ctx, q, a)
}

// scoreRubric rates a reply item by item. It is right if it meets them all.
func (s Scorer) scoreRubric(ctx context.Context, q datasets.Question, a Answer) (Result, error) {
	found := examine(q, a)
	r := Result{Metrics: map[string]float64{}}
	addDeclared(r.Metrics, q, a)
	var points Grade
	var ratings []string
	var missing gaps
	declined := true
	for _, item := range q.Criteria {
		v, err := s.rate(ctx, q, item, a)
		if missing.stops(err) {
			return r, err
		}
		declined = declined && *found.complete(v).Declined
		if s.Protocol == BEAM && v.Grade == Partial {
			v.Grade = Wrong // The authors cut each rating to a whole number.
		}
		points += v.Grade
		ratings = append(ratings, fmt.Sprintf("%v for %q", float64(v.Grade)/float64(Right), reasoning.Excerpt(leadIn.ReplaceAllString(item, ""), 80)))
	}
	if missing.first == nil {
		// A reply that meets any item has not declined.
		if r = unjudged(q, a, declined); len(q.Outdated) > 0 {
			r.Metrics[MetricStale] = indicator(found.Stale)
		}
		r.settle(float64(points)/float64(Right)/float64(len(q.Criteria)), strings.Join(ratings, "; "))
	}
	return r, missing.first
}

func (r *Result) settle(score float64, reason string) {
	r.Metrics[MetricRubric], r.Metrics[MetricJudge], r.Metrics[MetricAccuracy] = score, score, indicator(score == 1)
	r.Reason = reason
}

// eventEnd parts the events of a reply: at lines, numbers, sentences and words of sequence.
var eventEnd = regexp.MustCompile(`(?i)\n|(?:^|\s)\(?\d{1,2}[.)]\s|[.;] |->|→|,? (?:and )?(?:then|followed by|after that|finally)\b`)

// scoreOrder matches each part of a reply to an event that no earlier part has, and compares the two orders.
func (s Scorer) scoreOrder(ctx context.Context, q datasets.Question, a Answer) (Result, error) {
	r := unjudged(q, a, examine(q, a).Declined)
	parts := eventEnd.Split(reasoning.Strip(a.Text), -1)
	if s.Protocol == BEAM {
		parts = strings.Split(a.Text, "\n")
	}
	// given holds the events by their positions. Higher numbers are the lines that match none.
	var given []int
	var strays []string
	for _, part := range parts {
		event, err := s.matchEvent(ctx, q, part, given)
		switch {
		case err != nil:
			return r, err
		case event >= 0:
			given = append(given, event)
		case s.Protocol == BEAM && !slices.Contains(strays, part):
			given, strays = append(given, len(q.Criteria)+len(strays)), append(strays, part)
		}
	}
	named, all := len(given)-len(strays), len(q.Criteria)+len(strays)
	right, own := make([]int, all), slices.Repeat([]int{all}, all)
	for i := range right {
		right[i] = min(i, len(q.Criteria))
	}
	for place, event := range given {
		own[event] = place
	}
	order := (tauB(right, own) + 1) / 2
	if math.IsNaN(order) {
		order = indicator(named == all)
	}
	score := order * float64(named) / float64(len(q.Criteria))
	if s.Protocol == BEAM {
		score = order
	}
	r.Metrics[MetricOrder] = order
	r.settle(score, fmt.Sprintf("gives %d of the %d events; their order scores %.2f", named, len(q.Criteria), order))
	return r, nil
}

// matchEvent returns the first event outside taken that a part of a reply tells, or else tells in part, or -1.
func (s Scorer) matchEvent(ctx context.Context, q datasets.Question, part string, taken []int) (int, error) {
	best, grade := -1, Wrong
	for event, item := range q.Criteria {
		if slices.Contains(taken, event) || grade == Right {
			continue
		}
		v, err := s.rate(ctx, q, item, Answer{Text: part})
		if err != nil {
			return -1, err
		}
		if v.Grade > grade {
			best, grade = event, v.Grade
		}
	}
	return best, nil
}

// tauB is Kendall's rank correlation, corrected for ties. It is NaN if either ranking is all ties.
func tauB(x, y []int) float64 {
	var agreement, untiedX, untiedY float64
	for i := range x {
		for j := range i {
			product := (x[i] - x[j]) * (y[i] - y[j])
			agreement += indicator(product > 0) - indicator(product < 0)
			untiedX += indicator(x[i] != x[j])
			untiedY += indicator(y[i] != y[j])
		}
	}
	return agreement / math.Sqrt(untiedX*untiedY)
}
