package bench

import (
	"cmp"
	"maps"
	"regexp"
	"slices"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
)

// MetricContextTokens is the size of the context that a reader saw, or would have seen.
const MetricContextTokens = "context_tokens"

var sessionIDs = regexp.MustCompile(`^s\d+$`)

// sourceLevels returns, by arm and cell, the granularity at which sources are scored: the cell's
// own, or turns when it names none, unless the system cites whole sessions.
func sourceLevels(m Manifest, rs records) map[string]map[string]chat.Granularity {
	levels := map[string]map[string]chat.Granularity{}
	for _, a := range m.Arms {
		levels[a.Name] = map[string]chat.Granularity{}
		for _, cell := range a.Cells {
			levels[a.Name][cell.String()], _ = chat.ParseGranularity(cell.Get(agent.ParamGranularity, string(chat.ByTurn)))
		}
	}
	for at, r := range rs {
		if own := levels[at.system]; at.task == m.Task && own != nil && own[at.params] != chat.BySession && slices.ContainsFunc(r.Reply.Sources, sessionIDs.MatchString) {
			own[at.params] = chat.BySession
		}
	}
	return levels
}

func (g *grading) granularity(s *Score) chat.Granularity { return g.coarsest[s.Params.String()] }

// retrieval sets s.Retrieved and returns the metrics of what a reply found.
func (g *grading) retrieval(q datasets.Question, s *Score) map[string]float64 {
	metrics := map[string]float64{}
	if n := s.Reply.ContextTokens; n != nil {
		metrics[MetricContextTokens] = float64(*n)
	}
	if s.Overran {
		g.notes.addf("%s returned more than the k results that it was asked for; they were cut to k", g.arm.Name)
	}
	if s.Reply.Sources == nil {
		return metrics
	}
	level := g.granularity(s)
	k, _ := s.Params.Int(agent.ParamK, 0)
	ranked, known := g.history.rank(s.Reply.Sources, s.Checkpoint, level, k)
	if len(known) < len(ranked) {
		g.notes.addf("%s cited ids that it was never given; they count as misses, and a reply with no other has no recall", g.arm.Name)
		if len(known) == 0 {
			return metrics
		}
	}
	if s.Params[agent.ParamGranularity] != string(level) {
		g.notes.addf("the recall of %s is counted in %ss, which is what it cites", g.arm.Name, level)
	}
	if k > 0 && g.history.covered(s.Checkpoint, level, k) {
		g.notes.addf("k=%d covers every %s of some histories, where recall says nothing of ranking", k, level)
	}
	if level != chat.BySession && g.scorer.Protocol == "" && judge.CoarseEvidence(q) {
		g.notes.addf("some evidence names a session and no turn: any %s of that session counts as finding it, so recall is an upper bound there", level)
	}
	s.Retrieved = known
	maps.Copy(metrics, judge.Retrieval(g.history.User, q, ranked, level, k, g.scorer.Protocol))
	return metrics
}

// warnOfPartialSources notes each system that cites sources for some questions and not for others.
// The others have no recall, so a system that keeps quiet about its misses would seem to have none.
func warnOfPartialSources(scores []Score, warnings *notes) {
	cited, silent := map[string]int{}, map[string]int{}
	for i := range scores {
		switch s := &scores[i]; {
		case s.Error != "" || len(s.Evidence) == 0:
		case s.Retrieved == nil:
			silent[s.System]++
		default:
			cited[s.System]++
		}
	}
	for system, n := range cited {
		if silent[system] > 0 {
			warnings.addf("%s cited no known source in %d of %d replies, which its recall leaves out, so that may be too high: it should return an empty list when it finds nothing",
				system, silent[system], n+silent[system])
		}
	}
}

// rank returns a reference to each of the first k distinct units that ids name. An id that the
// system was never given keeps its place in ranked, as a session that does not exist, and is
// absent from known.
func (h *history) rank(ids []string, checkpoint int, g chat.Granularity, k int) (ranked, known []datasets.Ref) {
	most := min(len(ids), cmp.Or(k, len(ids)))
	ranked, known = make([]datasets.Ref, 0, most), make([]datasets.Ref, 0, most)
	seen := make(map[datasets.Ref]bool, most)
	for i, id := range ids {
		if k > 0 && len(ranked) == k {
			break
		}
		ref, ok := h.refs[id]
		if !ok || ref.Session >= checkpoint {
			ranked = append(ranked, datasets.Ref{Session: len(h.Sessions) + i})
			continue
		}
		if unit := (datasets.Ref{Session: ref.Session, Turn: h.unit(ref, g).From}); !seen[unit] {
			seen[unit] = true
			ranked, known = append(ranked, ref), append(known, ref)
		}
	}
	return ranked, known
}

// covered reports whether the history up to a checkpoint has no more than k units.
func (h *history) covered(checkpoint int, g chat.Granularity, k int) bool {
	for _, s := range h.Sessions[:checkpoint] {
		if k -= len(s.Units(g)); k < 0 {
			return false
		}
	}
	return true
}
