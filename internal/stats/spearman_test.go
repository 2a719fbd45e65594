package stats

import (
	"math"
	"testing"
)

func TestSpearmanSharesRanksAmongTies(t *testing.T) {
	// The ranks are 1 2 3 4 5 and 1 2 3.5 5 3.5, whose correlation is 8/√95.
	if got := Spearman([]float64{1, 2, 3, 4, 50}, []float64{5, 6, 7, 8, 7}); math.Abs(got.Value-8/math.Sqrt(95)) > 1e-12 || got.N != 5 {
		t.Errorf("got %+v", got)
	}
	if got := Spearman([]float64{1, 2, 3}, []float64{4, 4, 4}); got.Known() {
		t.Errorf("a constant has no correlation, got %+v", got)
	}
}
