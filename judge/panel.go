package judge

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/memeval/memeval/datasets"
)

// Panel is several judges that vote. Its grade is the highest that more than half of them give or
// exceed, so a tie goes against the answer. If one member has no verdict the panel has none:
// otherwise items would be graded by different panels.
type Panel []Judge

// Name lists the members.
func (p Panel) Name() string {
	names := make([]string, len(p))
	for i, j := range p {
		names[i] = j.Name()
	}
	return "vote of " + strings.Join(names, ", ")
}

// Judge asks every member.
func (p Panel) Judge(ctx context.Context, q datasets.Question, a Answer) (Verdict, error) {
	if len(p) == 0 {
		return Verdict{}, errors.New("the panel has no judges")
	}
	votes, reasons := make([]Grade, len(p)), make([]string, len(p))
	var missing gaps
	var declined, stale float64
	found := examine(q, a)
	for i, j := range p {
		v, err := j.Judge(ctx, q, a)
		if missing.stops(err) {
			return Verdict{}, err
		}
		v = found.complete(v)
		declined, stale = declined+indicator(*v.Declined), stale+indicator(*v.Stale)
		votes[i], reasons[i] = v.Grade, fmt.Sprintf("%s gave %d: %s", j.Name(), v.Grade, v.Reason)
	}
	if missing.first != nil {
		return Verdict{}, missing.first
	}
	median := slices.Sorted(slices.Values(votes))[(len(votes)-1)/2]
	half := float64(len(p)) / 2
	return Verdict{Grade: median, Reason: strings.Join(reasons, "; "), Votes: votes, Declined: new(declined > half), Stale: new(stale > half)}, nil
}

// agreement is the share of pairs of votes that are equal.
func agreement(votes []Grade) float64 {
	equal, pairs := 0, 0
	for i, v := range votes {
		for _, w := range votes[:i] {
			pairs++
			if v == w {
				equal++
			}
		}
	}
	return float64(equal) / float64(pairs)
}
