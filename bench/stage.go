package bench

import (
	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
)

// presence is whether evidence is in some set of turns. The order is that of certainty.
type presence int

const (
	absent presence = iota
	// perhaps is for a set that the system does not show, and for part of a session of which
	// only the whole is labelled.
	perhaps
	present
)

// stage returns the first step at which a wrong answer lost a piece of its evidence, or went
// wrong with all of it.
func (g *grading) stage(s *Score) Stage {
	if right, judged := s.Metrics[judge.MetricAccuracy]; !judged || right > 0 {
		return ""
	}
	if s.Unanswerable {
		if s.Reply.Text == "" {
			return StageUnknown
		}
		return StageInvented
	}
	stored, retrieved, viewed := g.stored(s), g.retrieved(s), g.viewed(s)
	_, budgeted := s.Params[agent.ParamBudget]
	lost, inView := map[Stage]bool{}, len(s.Evidence) > 0
	for _, e := range s.Evidence {
		seen := viewed.find(e)
		inView = inView && seen == present
		switch {
		case seen == present:
		case stored.find(e) == absent:
			lost[StageNotStored] = true
		case retrieved.find(e) == absent, seen == absent && retrieved == nil && !budgeted:
			lost[StageNotRetrieved] = true
		case seen == absent:
			lost[StageCut] = true
		}
	}
	lost[StageRefused] = s.Reply.Gated
	lost[StageOutdated] = s.Metrics[judge.MetricStale] > 0
	lost[StageMisread] = inView
	for _, stage := range []Stage{StageNotStored, StageNotRetrieved, StageCut, StageRefused, StageOutdated, StageMisread} {
		if lost[stage] {
			return stage
		}
	}
	return StageUnknown
}

// turnSet is some turns of a history. Nil is a set that the system does not show.
type turnSet struct {
	history *history
	// units holds the turns by session.
	units map[int][]chat.Unit
}

func (h *history) turnSet(refs []datasets.Ref, g chat.Granularity) *turnSet {
	set := &turnSet{h, map[int][]chat.Unit{}}
	for _, r := range refs {
		set.units[r.Session] = append(set.units[r.Session], h.unit(r, g))
	}
	return set
}

func (set *turnSet) find(e datasets.Ref) presence {
	if set == nil {
		return perhaps
	}
	want, held := set.history.unit(e, chat.ByTurn), map[int]bool{}
	for _, u := range set.units[e.Session] {
		for turn := max(u.From, want.From); turn < min(u.To, want.To); turn++ {
			held[turn] = true
		}
	}
	switch len(held) {
	case 0:
		return absent
	case want.To - want.From:
		return present
	}
	return perhaps
}

func (g *grading) stored(s *Score) *turnSet {
	key := Key{taskHolds, s.System, g.arm.Reingested(s.Params), s.User, s.Repeat, s.Checkpoint, ""}
	ids := g.records[key.slot()].Reply.Sources
	if ids == nil {
		return nil
	}
	return g.history.turnSet(g.history.resolve(ids, s.Checkpoint), chat.ByTurn)
}

func (g *grading) retrieved(s *Score) *turnSet {
	if s.Retrieved == nil {
		return nil
	}
	return g.history.turnSet(s.Retrieved, g.granularity(s))
}

// viewed returns what the reader saw. A context of which no passage names a source is unknown,
// and so is the lack of one behind a closed gate.
func (g *grading) viewed(s *Score) *turnSet {
	var refs []datasets.Ref
	for _, p := range s.Reply.Passages {
		refs = append(refs, g.history.resolve(p.Sources, s.Checkpoint)...)
	}
	shownEmpty := len(s.Reply.Passages) == 0 && s.Reply.ContextTokens != nil && *s.Reply.ContextTokens == 0 && !s.Reply.Gated
	if len(refs) == 0 && !shownEmpty {
		return nil
	}
	return g.history.turnSet(refs, chat.ByTurn)
}
