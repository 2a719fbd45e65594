package judge

import "math"

// ndcg is the discounted cumulative gain of the top k, with a gain of 1 for each evidence-holding
// unit, over that of a ranking with all of them first (Järvelin and Kekäläinen 2002).
func (r ranking) ndcg(discount func(rank int) float64) float64 {
	var gain, ideal float64
	for _, rank := range r.hits {
		gain += discount(rank)
	}
	for rank := 0; rank < r.targets && (r.k <= 0 || rank < r.k); rank++ {
		ideal += discount(rank)
	}
	return gain / ideal
}

// logDiscount is the usual discount, of ranks that count from 0.
func logDiscount(rank int) float64 { return 1 / math.Log2(float64(rank+2)) }

// lateDiscount is LongMemEval's, which leaves the first two ranks whole.
func lateDiscount(rank int) float64 { return logDiscount(max(rank-1, 0)) }
