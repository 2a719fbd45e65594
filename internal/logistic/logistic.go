// Package logistic owns the fitting of linear weights to choices: yes or no, or one row of many.
package logistic

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"
)

// Choice is one case to learn from. A row's chance is the softmax of its product with the weights.
type Choice struct {
	// Rows holds the features of each option, in the order of the weights.
	Rows [][]float64
	// Right holds sets of rows. The fit raises the chance of each set, whichever of its rows gets it.
	Right [][]int
	// Weight is how much the case counts, shared among its sets.
	Weight float64
}

// YesNo returns the case of a plain logistic model, whose log odds of yes are features times weights.
func YesNo(features []float64, yes bool, weight float64) Choice {
	right := 0
	if yes {
		right = 1
	}
	return Choice{Rows: [][]float64{make([]float64, len(features)), features}, Right: [][]int{{right}}, Weight: weight}
}

// Chance turns log odds into a probability.
func Chance(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }

// Fit returns the weights, to two decimals, under which the right rows are likeliest, less pull
// times their squared distance from prior. Give zeros for no prior knowledge.
func Fit(choices []Choice, prior []float64, pull float64) ([]float64, error) {
	var at []float64
	loss, gradient := 0.0, make([]float64, len(prior))
	// The optimiser asks for the loss and for the gradient at each point, and one pass gives both.
	evaluate := func(w []float64) {
		if slices.Equal(w, at) {
			return
		}
		at = append(at[:0], w...)
		floats.SubTo(gradient, w, prior)
		loss = pull * floats.Dot(gradient, gradient)
		floats.Scale(2*pull, gradient)
		for _, c := range choices {
			loss += c.loss(w, gradient)
		}
	}
	best, err := optimize.Minimize(optimize.Problem{
		Func: func(w []float64) float64 { evaluate(w); return loss },
		Grad: func(into, w []float64) { evaluate(w); copy(into, gradient) },
	}, prior, &optimize.Settings{GradientThreshold: 1e-3}, &optimize.LBFGS{})
	if err != nil {
		return nil, fmt.Errorf("fit %d weights to %d cases: %w", len(prior), len(choices), err)
	}
	for i, w := range best.X {
		best.X[i] = math.Round(100*w) / 100
	}
	return best.X, nil
}

// loss returns minus the log chance of the right sets, and adds its slope to gradient.
func (c Choice) loss(w, gradient []float64) (loss float64) {
	scores := make([]float64, len(c.Rows))
	for i, row := range c.Rows {
		scores[i] = floats.Dot(w, row)
	}
	all, share := floats.LogSumExp(scores), c.Weight/float64(len(c.Right))
	for i, row := range c.Rows {
		floats.AddScaled(gradient, c.Weight*math.Exp(scores[i]-all), row)
	}
	for _, set := range c.Right {
		own := make([]float64, len(set))
		for i, at := range set {
			own[i] = scores[at]
		}
		right := floats.LogSumExp(own)
		loss += share * (all - right)
		for _, at := range set {
			floats.AddScaled(gradient, -share*math.Exp(scores[at]-right), c.Rows[at])
		}
	}
	return loss
}
