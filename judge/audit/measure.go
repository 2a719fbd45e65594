package audit

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/each"
	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/judge"
)

// Outcome is what a judge made of an example.
type Outcome struct {
	Example
	Verdict judge.Verdict
	// Err says why there is no verdict. Such an outcome is in no figure.
	Err error
}

// Accepted reports whether the judge gave full marks.
func (o Outcome) Accepted() bool { return o.Verdict.Grade == judge.Right }

// Result is one judge's outcomes, in the order of the examples.
type Result struct {
	Judge    string
	Outcomes []Outcome
}

// Run has a judge grade every example, at most jobs at a time. A panel's result is followed by
// those of its members, at no further cost. Only a failure that every call would repeat is an error.
func Run(ctx context.Context, j judge.Judge, examples []Example, jobs int) ([]Result, error) {
	outcomes := make([]Outcome, len(examples))
	_, err := each.Loop{Jobs: jobs}.Do(ctx, len(examples), func(ctx context.Context, i int) error {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		v, err := j.Judge(ctx, examples[i].Question, examples[i].Answer)
		outcomes[i] = Outcome{examples[i], v, err}
		return err
	})
	if err != nil {
		return nil, err
	}
	results := []Result{{j.Name(), outcomes}}
	panel, _ := j.(judge.Panel)
	for member := range panel {
		own := slices.Clone(outcomes)
		for i := range own {
			if own[i].Err == nil {
				own[i].Verdict = judge.Verdict{Grade: own[i].Verdict.Votes[member]}
			}
		}
		results = append(results, Result{panel[member].Name(), own})
	}
	return results, nil
}

// Estimate is a figure with its 95% interval: Value, Low and High, which are NaN when missing, and N.
type Estimate = stats.Estimate

// Figures is how far a judge agrees with the labels. Answers to one question are one cluster.
type Figures struct {
	// Kappa is Cohen's. It is missing unless some labels say right and some wrong.
	Kappa, Agreement Estimate
	// FalseAccepts is a share of the answers labelled wrong, and FalseRejects of those labelled right.
	FalseAccepts, FalseRejects Estimate
	Unscored                   int
}

// Kinds returns the kinds of example that occur, sorted.
func (r Result) Kinds() []string {
	kinds := map[string]bool{}
	for _, o := range r.Outcomes {
		kinds[o.Kind] = true
	}
	delete(kinds, "")
	return slices.Sorted(maps.Keys(kinds))
}

// Figures measures one kind of example, or all of them when kind is empty.
func (r Result) Figures(kind string) Figures {
	var f Figures
	var agreed, accepts, rejects stats.Sample
	var total confusion
	var clusters []confusion
	positions := map[string]int{}
	for _, o := range r.Outcomes {
		if kind != "" && o.Kind != kind {
			continue
		}
		if o.Err != nil {
			f.Unscored++
			continue
		}
		name, label, verdict := o.Question.Query, bit(o.Correct), bit(o.Accepted())
		if _, ok := positions[name]; !ok {
			positions[name], clusters = len(clusters), append(clusters, confusion{})
		}
		total[label][verdict]++
		clusters[positions[name]][label][verdict]++
		agreed.Add(name, float64(bit(label == verdict)))
		if o.Correct {
			rejects.Add(name, float64(1-verdict))
		} else {
			accepts.Add(name, float64(verdict))
		}
	}
	f.Agreement, f.FalseAccepts, f.FalseRejects = agreed.Rate(), accepts.Rate(), rejects.Rate()
	f.Kappa = stats.Jackknife(total.kappa(), f.Agreement.N, len(clusters), func(i int) float64 { return total.without(clusters[i]).kappa() }).Clamped(-1, 1)
	if f.Kappa.SE == 0 {
		// A judge that made no error, or always says the same, would get an interval of no width.
		f.Kappa = stats.Exact(f.Kappa.Value, f.Kappa.N)
	}
	return f
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

// confusion counts examples by label and then by verdict.
type confusion [2][2]float64

func (c confusion) without(d confusion) confusion {
	return confusion{{c[0][0] - d[0][0], c[0][1] - d[0][1]}, {c[1][0] - d[1][0], c[1][1] - d[1][1]}}
}

// kappa is the agreement beyond chance, over the most that there could be (Cohen 1960).
func (c confusion) kappa() float64 {
	wrong, right := c[0][0]+c[0][1], c[1][0]+c[1][1]
	if wrong == 0 || right == 0 {
		return math.NaN()
	}
	return 2 * (c[0][0]*c[1][1] - c[0][1]*c[1][0]) / (wrong*(c[0][1]+c[1][1]) + right*(c[0][0]+c[1][0]))
}

// Worst returns the outcomes on which the judge and the label differ: false accepts first, since they
// inflate a score, and of each sort the one whose verdict the shared words explain least.
func (r Result) Worst() []Outcome {
	type ranked struct {
		Outcome
		surprise float64
	}
	var errs []ranked
	for _, o := range r.Outcomes {
		if o.Err != nil || o.Accepted() == o.Correct {
			continue
		}
		surprise := judge.F1(o.Answer.Text, o.Question.Gold)
		if o.Accepted() {
			surprise = 3 - surprise
		}
		errs = append(errs, ranked{o, surprise})
	}
	slices.SortStableFunc(errs, func(a, b ranked) int { return cmp.Compare(b.surprise, a.surprise) })
	worst := make([]Outcome, len(errs))
	for i, e := range errs {
		worst[i] = e.Outcome
	}
	return worst
}

// Threshold is token F1 as a judge, for comparison: it accepts an answer whose F1 reaches its value.
type Threshold float64

// Name gives the threshold.
func (t Threshold) Name() string { return fmt.Sprintf("F1 >= %g", float64(t)) }

// Judge accepts or rejects.
func (t Threshold) Judge(ctx context.Context, q datasets.Question, a judge.Answer) (judge.Verdict, error) {
	r, err := judge.Scorer{}.Score(ctx, q, a)
	f1 := r.Metrics[judge.MetricF1]
	return judge.Verdict{Grade: judge.Right * judge.Grade(bit(f1 >= float64(t))), Reason: fmt.Sprintf("F1 is %.2f", f1)}, err
}
