package gate

import (
	"errors"
	"fmt"
	"slices"

	"github.com/memeval/memeval/internal/logistic"
)

const (
	// pull is how hard a fit is held to the weights that it starts from. It keeps a few dozen
	// questions from undoing what thousands have shown.
	pull = 0.15
	// folds is the most groups that users are split into.
	folds = 5
)

// Example is the evidence for one question whose status is known.
type Example struct {
	User    string
	Signals Signals
	// Answerable says that the history holds the answer.
	Answerable bool
	// Weight is how much the example counts. Zero means 1.
	Weight float64
}

func (e Example) weight() float64 {
	if e.Weight == 0 {
		return 1
	}
	return e.Weight
}

// Aim sets a threshold by a share of questions that the gate lets through.
type Aim struct {
	// Share is the least of the answerable questions or, with Unknowns set, the most of the others.
	Share    float64
	Unknowns bool
}

// Fit returns a calibration for the examples that stays near the prior where they say little.
// The answerable and the unanswerable count equally, however many there are of each.
func Fit(examples []Example, prior Calibration, aim Aim) (Calibration, error) {
	mass := map[bool]float64{}
	for _, e := range examples {
		mass[e.Answerable] += e.weight()
	}
	if mass[true] == 0 || mass[false] == 0 {
		return Calibration{}, errors.New("calibration needs both answerable and unanswerable questions: add some of each")
	}
	names := slices.Clone(signalNames)
	for _, name := range retired {
		if prior.Weights[name] != 0 || slices.ContainsFunc(examples, func(e Example) bool { return e.Signals[name] != 0 }) {
			names = append(names, name)
		}
	}
	row := func(first float64, rest map[string]float64) []float64 {
		values := []float64{first}
		for _, name := range names {
			values = append(values, rest[name])
		}
		return values
	}
	choices := make([]logistic.Choice, len(examples))
	for i, e := range examples {
		choices[i] = logistic.YesNo(row(1, e.Signals), e.Answerable, e.weight()*min(mass[true], mass[false])/mass[e.Answerable])
	}
	w, err := logistic.Fit(choices, row(prior.Bias, prior.Weights), pull)
	if err != nil {
		return Calibration{}, err
	}
	c := Calibration{Version: Version, Embedder: prior.Embedder, Reader: prior.Reader, Bias: w[0], Weights: map[string]float64{}}
	for i, name := range names {
		c.Weights[name] = w[i+1]
	}
	c.Threshold = c.thresholdFor(examples, aim)
	return c, nil
}

// thresholdFor returns, in steps of a thousandth, the highest threshold that lets enough answerable
// questions through, or the lowest that lets few enough of the others through.
func (c Calibration) thresholdFor(examples []Example, aim Aim) float64 {
	const steps = 1000
	var reaching [steps + 2]float64
	for _, e := range examples {
		if e.Answerable != aim.Unknowns {
			reaching[int(c.Support(e.Signals)*steps)] += e.weight()
		}
	}
	for step := steps; step >= 0; step-- {
		reaching[step] += reaching[step+1]
	}
	for step := range steps {
		fewEnough := aim.Unknowns && reaching[step] <= aim.Share*reaching[0]
		if fewEnough || !aim.Unknowns && reaching[step+1] < aim.Share*reaching[0] {
			return float64(step) / steps
		}
	}
	return 1
}

// Verdict is what a calibration made of an example.
type Verdict struct {
	Support float64
	Open    bool
}

// Judge returns the verdict on each example.
func (c Calibration) Judge(examples []Example) []Verdict {
	verdicts := make([]Verdict, len(examples))
	for i, e := range examples {
		support := c.Support(e.Signals)
		verdicts[i] = Verdict{support, support >= c.Threshold}
	}
	return verdicts
}

// HeldOut returns the verdict on each example of a fit that saw nothing of the example's user.
// Questions of one user resemble each other, so a split by question would flatter the fit.
func HeldOut(examples []Example, prior Calibration, aim Aim) ([]Verdict, error) {
	var users []string
	foldOf := map[string]int{}
	for _, e := range examples {
		if _, ok := foldOf[e.User]; !ok {
			foldOf[e.User], users = len(users)%folds, append(users, e.User)
		}
	}
	if len(users) < 2 {
		return nil, errors.New("calibration tests on users that it has not seen: give it two users or more")
	}
	verdicts := make([]Verdict, len(examples))
	for fold := range min(folds, len(users)) {
		c, err := Fit(slices.DeleteFunc(slices.Clone(examples), func(e Example) bool { return foldOf[e.User] == fold }), prior, aim)
		if err != nil {
			return nil, fmt.Errorf("with user %s held out: %w", users[fold], err)
		}
		for i, v := range c.Judge(examples) {
			if foldOf[examples[i].User] == fold {
				verdicts[i] = v
			}
		}
	}
	return verdicts, nil
}
