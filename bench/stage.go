package bench

import (
	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
	"slices"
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
func (g *grading) stage(s *Score, sup supply) Stage {
	if right, judged := s.Metrics[judge.MetricAccuracy]; !judged || right > 0 {
		return ""
	}
	if s.Unanswerable {
		if s.Reply.Text == "" {
			return StageUnknown
		}
		return StageInvented
	}
	if lost := g.lostAt(s, sup); lost != "" {
		return lost
	}
	viewed := g.viewed(s)
	inView := len(s.Evidence) > 0 && !slices.ContainsFunc(s.Evidence, func(e datasets.Ref) bool { return viewed.find(e) != present })
	switch {
	case s.Reply.Gated:
		return StageRefused
	case s.Metrics[judge.MetricStale] > 0:
		return StageOutdated
	case inView, sup.held && sup.byText:
		return StageMisread
	}
	return StageUnknown
}

// lostAt returns the first step at which the context lost something that the answer needs, or "".
func (g *grading) lostAt(s *Score, sup supply) Stage {
	stored, retrieved, viewed := g.stored(s), g.retrieved(s), g.viewed(s)
	_, budgeted := s.Params[agent.ParamBudget]
	lost := map[Stage]bool{StageShortened: sup.shortened, StageUndated: sup.undated, StageOutdated: s.Metrics[judge.MetricOutdatedOnly] > 0}
	for _, e := range s.Evidence {
		switch seen := viewed.find(e); {
		case seen == present, sup.held && sup.byText:
		case stored.find(e) == absent:
			lost[StageNotStored] = true
		case retrieved.find(e) == absent, seen == absent && retrieved == nil && !budgeted:
			lost[StageNotRetrieved] = true
		case seen == absent:
			lost[StageCut] = true
		}
	}
	lacking := sup.known && !sup.held
	lost[StageOtherUser] = lacking && sup.foreign
	// An answer that has to be worked out is in no text, so not finding it there says nothing.
	stated := s.Capability == datasets.InformationExtraction || s.Capability == datasets.ConflictDetection
	if lacking && sup.byText && stated {
		lost[StageNotRetrieved] = true
	}
	for _, stage := range []Stage{StageNotStored, StageOtherUser, StageShortened, StageUndated, StageCut, StageOutdated, StageNotRetrieved} {
		if lost[stage] && (stage != StageCut || !lost[StageNotRetrieved]) {
			return stage
		}
	}
	return ""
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
