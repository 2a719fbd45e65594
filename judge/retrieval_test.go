package judge

import (
	"math"
	"testing"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
)

func TestRetrieval(t *testing.T) {
	u := &datasets.User{}
	for range 4 {
		u.Sessions = append(u.Sessions, chat.Session{Turns: []chat.Turn{{Role: chat.User}, {Role: chat.Assistant}, {Role: chat.User}, {Role: chat.Assistant}}})
	}
	// refs reads pairs of session and turn.
	refs := func(pairs ...int) []datasets.Ref {
		out := []datasets.Ref{}
		for i := 0; i < len(pairs); i += 2 {
			out = append(out, datasets.Ref{Session: pairs[i], Turn: pairs[i+1]})
		}
		return out
	}
	scores := func(recall, all, ndcg float64) metrics {
		return metrics{"recall": recall, "recall_all": all, "ndcg": ndcg}
	}
	const whole = datasets.WholeSession
	second := 1 / math.Log2(3)
	for what, c := range map[string]struct {
		evidence, sources []datasets.Ref
		g                 chat.Granularity
		k                 int
		p                 Protocol
		want              metrics
	}{
		"one of two sessions, found twice": {refs(0, 0, 1, 0), refs(0, 0, 0, 2), chat.BySession, 2, "", scores(0.5, 0, 1/(1+second))},
		"results beyond k are cut":         {refs(2, 0), refs(0, 0, 1, 0, 2, 0), chat.ByTurn, 2, "", scores(0, 0, 0)},
		"k of zero cuts nothing":           {refs(2, 0), refs(0, 0, 1, 0, 2, 0), chat.ByTurn, 0, "", scores(1, 1, 0.5)},
		"a repeat takes no rank":           {refs(1, 0), refs(0, 0, 0, 1, 1, 1), chat.ByRound, 2, "", scores(1, 1, second)},
		"another round of the session":     {refs(1, 0), refs(1, 2), chat.ByRound, 2, "", scores(0, 0, 0)},
		"the ideal is cut to k too":        {refs(0, 0, 1, 0), refs(0, 0), chat.ByTurn, 1, "", scores(0.5, 0, 1)},
		"a search that found nothing":      {refs(0, 0), refs(), chat.ByTurn, 2, "", scores(0, 0, 0)},
		"no source ids":                    {refs(0, 0), nil, chat.ByTurn, 2, "", nil},
		"no evidence":                      {nil, refs(0, 0), chat.BySession, 2, "", nil},
		"sessions where turns are wanted":  {refs(0, 0), refs(0, whole), chat.ByTurn, 2, "", nil},
		"a session is one target":          {refs(0, whole, 1, whole), refs(0, 0, 0, 1), chat.ByTurn, 2, "", scores(0.5, 0, 1/(1+second))},
		"but not under a protocol":         {refs(0, whole), refs(0, 0), chat.ByTurn, 2, ESMemEval, nil},
		"turns outrank bare sessions":      {refs(0, whole, 1, 2), refs(1, 2), chat.ByTurn, 2, "", scores(1, 1, 1)},
		"LongMemEval's second rank":        {refs(1, 0), refs(0, whole, 1, whole), chat.BySession, 2, LongMemEval, scores(1, 1, 1)},
		"LongMemEval's third rank":         {refs(2, 0), refs(0, 0, 1, 0, 2, 0), chat.ByTurn, 3, LongMemEval, scores(1, 1, second)},
		"LongMemEval ranks user turns":     {refs(1, 0, 1, 1), refs(0, 1, 1, 0), chat.ByTurn, 1, LongMemEval, scores(1, 1, 1)},
		"LongMemEval needs a user turn":    {refs(1, 1), refs(1, whole), chat.BySession, 1, LongMemEval, nil},
	} {
		wantMetrics(t, what, Retrieval(u, datasets.Question{Evidence: c.evidence}, c.sources, c.g, c.k, c.p), c.want)
	}
	unanswerable := datasets.Question{Unanswerable: true, Evidence: refs(0, 0)}
	wantMetrics(t, "an unanswerable question", Retrieval(u, unanswerable, refs(0, 0), chat.ByTurn, 1, ""), scores(1, 1, 1))
	wantMetrics(t, "the same under LongMemEval", Retrieval(u, unanswerable, refs(0, 0), chat.ByTurn, 1, LongMemEval), nil)
}
