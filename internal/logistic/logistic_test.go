package logistic

import (
	"math"
	"slices"
	"testing"
)

func TestAFitRecoversTheOddsOfItsCases(t *testing.T) {
	// Without the feature the odds are 1 to 3, and with it 3 to 1.
	w, err := Fit([]Choice{
		YesNo([]float64{1, 0}, true, 10), YesNo([]float64{1, 0}, false, 30),
		YesNo([]float64{1, 1}, true, 30), YesNo([]float64{1, 1}, false, 10),
	}, []float64{0, 0}, 0)
	if want := []float64{-1.1, 2.2}; err != nil || !slices.Equal(w, want) {
		t.Errorf("got %v, %v; want %v", w, err, want)
	}
}

func TestASetIsRightWhicheverOfItsRowsIsChosen(t *testing.T) {
	rows := [][]float64{{0}, {1}, {1}}
	w, err := Fit([]Choice{{rows, [][]int{{1, 2}}, 4}, {rows, [][]int{{0}}, 1}}, []float64{0}, 0)
	if err != nil || math.Abs(w[0]-math.Ln2) > 0.01 {
		t.Errorf("got %v, %v; want the log of 2", w, err)
	}
}

func TestAWeightThatNoCaseBearsOnKeepsItsPrior(t *testing.T) {
	w, err := Fit([]Choice{YesNo([]float64{1, 0}, true, 1)}, []float64{0, 3}, 0.5)
	if err != nil || w[0] <= 0 || w[1] != 3 {
		t.Errorf("got %v, %v", w, err)
	}
}
