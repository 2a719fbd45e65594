package graph

import (
	"math"

	"gonum.org/v1/gonum/stat"
)

// Trend is the direction of a conversation's scores.
type Trend string

// The trends.
const (
	Improving Trend = "improving"
	Stable    Trend = "stable"
	Degrading Trend = "degrading"
	// NoTrend is that of a conversation with too few replies to have one.
	NoTrend Trend = "n/a"
)

const (
	// recency is the rate at which a reply's weight grows with its place.
	recency = 0.1
	// The slope counts trendWeight times in a conversation of trendTurns replies.
	trendWeight, trendTurns = 5, 20
	// steadySlope is the steepest slope that is no trend.
	steadySlope = 0.01
	// fewestForTrend is more than a handful, in which one reply would decide the direction.
	fewestForTrend = 6
)

// session returns the recency-weighted mean of some scores, corrected by their weighted slope.
// Unless it is unbounded, the correction stops growing at trendTurns replies.
func session(scores []float64, unbounded bool) (score, slope float64, trend Trend) {
	n := len(scores)
	places, weights := make([]float64, n), make([]float64, n)
	for i := range scores {
		// Counting back from the last reply keeps the weights from overflowing.
		places[i] = float64(i - n + 1)
		weights[i] = math.Exp(recency * places[i])
	}
	if n > 1 {
		_, slope = stat.LinearRegression(places, scores, weights, false)
	}
	if !unbounded {
		n = min(n, trendTurns)
	}
	switch trend = Stable; {
	case n < fewestForTrend && !unbounded:
		trend = NoTrend
	case slope > steadySlope:
		trend = Improving
	case slope < -steadySlope:
		trend = Degrading
	}
	return clamp(stat.Mean(scores, weights) + trendWeight*float64(n)/trendTurns*slope), slope, trend
}

func clamp(x float64) float64 { return min(max(x, 0), 1) }

// round keeps four decimals, which hides the last bits in which machines differ. Adding 0 turns -0 into 0.
func round(x float64) float64 { return math.Round(x*1e4)/1e4 + 0 }
