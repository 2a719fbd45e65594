package judge

// recall is the share of the distinct evidence-holding units that are in the top k. Finding one
// of two is 0.5, however often that one comes back.
func (r ranking) recall() float64 { return float64(len(r.hits)) / float64(r.targets) }

// recallAll is 1 when every evidence-holding unit is in the top k (Wu et al. 2025).
func (r ranking) recallAll() float64 { return indicator(len(r.hits) == r.targets) }
