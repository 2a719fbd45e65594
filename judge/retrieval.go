package judge

import (
	"slices"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
)

// Retrieval scores ranked sources against a question's evidence, and returns recall, recall_all
// and ndcg. Sources are mapped to units of the granularity, repeats are dropped, and the first k
// count; k = 0 keeps them all.
//
// The map is empty, and never holds zeros, when there is nothing to measure: the question has no
// evidence, the sources are nil, or they name only sessions where turns are to be found.
//
// Evidence that names only a session does not say which of its turns matter. Below session
// granularity it is left out when the question has evidence in turns as well. When it is all that
// there is (see [CoarseEvidence]), each such session is one target that any of its units finds;
// an official protocol leaves such a question out instead.
func Retrieval(u *datasets.User, q datasets.Question, sources []datasets.Ref, g chat.Granularity, k int, p Protocol) map[string]float64 {
	metrics := map[string]float64{}
	evidence, discount := q.Evidence, logDiscount
	if p == LongMemEval {
		if q.Unanswerable {
			return metrics
		}
		evidence, discount = userTurns(u, evidence, false), lateDiscount
		if g == chat.ByTurn {
			sources = userTurns(u, sources, true)
		}
	}

	target := g
	switch {
	case g == chat.BySession:
	case p == "" && CoarseEvidence(q):
		target = chat.BySession
	case len(sources) > 0 && !slices.ContainsFunc(sources, namesTurn):
		return metrics
	default:
		evidence = slices.DeleteFunc(slices.Clone(evidence), func(r datasets.Ref) bool { return !namesTurn(r) })
	}
	wanted := distinctUnits(u, evidence, target)
	if len(wanted) == 0 || sources == nil {
		return metrics
	}

	ranked := distinctUnits(u, sources, g)
	if k > 0 && len(ranked) > k {
		ranked = ranked[:k]
	}
	r := ranking{targets: len(wanted), k: k}
	for rank, unit := range ranked {
		if i := slices.Index(wanted, unitOf(u, unit, target)); i >= 0 {
			r.hits = append(r.hits, rank)
			wanted = slices.Delete(wanted, i, i+1)
		}
	}
	metrics[MetricRecall], metrics[MetricRecallAll], metrics[MetricNDCG] = r.recall(), r.recallAll(), r.ndcg(discount)
	return metrics
}

// CoarseEvidence reports whether a question's evidence names sessions and no turn. Its recall at
// turn or round granularity is then an upper bound.
func CoarseEvidence(q datasets.Question) bool {
	return len(q.Evidence) > 0 && !slices.ContainsFunc(q.Evidence, namesTurn)
}

// ranking is a result list reduced to what the metrics need.
type ranking struct {
	hits       []int // the rank, from 0, at which each found target first appears
	targets, k int
}

func namesTurn(r datasets.Ref) bool { return r.Turn != datasets.WholeSession }

func turnsOf(u *datasets.User, r datasets.Ref) []chat.Turn {
	if r.Session < 0 || r.Session >= len(u.Sessions) {
		return nil
	}
	return u.Sessions[r.Session].Turns
}

// userTurns keeps what LongMemEval indexes. The result is nil only if refs is.
func userTurns(u *datasets.User, refs []datasets.Ref, keepSessions bool) []datasets.Ref {
	return slices.DeleteFunc(slices.Clone(refs), func(r datasets.Ref) bool {
		if !namesTurn(r) {
			return !keepSessions
		}
		turns := turnsOf(u, r)
		return r.Turn >= 0 && r.Turn < len(turns) && turns[r.Turn].Role != chat.User
	})
}

// unitOf names the unit that holds a turn: a round goes by its first turn.
func unitOf(u *datasets.User, r datasets.Ref, g chat.Granularity) datasets.Ref {
	switch g {
	case chat.BySession:
		r.Turn = datasets.WholeSession
	case chat.ByRound:
		if turns := turnsOf(u, r); r.Turn >= 0 && r.Turn < len(turns) {
			r.Turn = chat.Session{Turns: turns}.UnitOf(r.Turn, g).From
		}
	}
	return r
}

func distinctUnits(u *datasets.User, refs []datasets.Ref, g chat.Granularity) []datasets.Ref {
	units := make([]datasets.Ref, 0, len(refs))
	seen := make(map[datasets.Ref]bool, len(refs))
	for _, r := range refs {
		if unit := unitOf(u, r, g); !seen[unit] {
			seen[unit] = true
			units = append(units, unit)
		}
	}
	return units
}
