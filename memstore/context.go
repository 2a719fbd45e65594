package memstore

import (
	"fmt"
	"slices"
	"strings"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/internal/tokens"
	"github.com/memeval/memeval/memstore/facts"
	"github.com/memeval/memeval/memstore/internal/evidence"
	structured "github.com/memeval/memeval/memstore/internal/search"
	"github.com/memeval/memeval/timeline"
)

const (
	recentSessions = 2
	// noteTurns is how many of the best turns have their facts spelled out for the reader.
	noteTurns   = 8
	statedTurns = 3
	// reserve is the part of the budget, as a divisor, that the memory's own words may take. The
	// latest sessions are sure of the same, and get more only if the retrieved ones leave it.
	reserve = 4
)

// packing is a reader's context.
type packing struct {
	passages []agent.Passage
	// sources names the retrieved units that are in it, best first.
	sources []string
	size    int
}

// quotes reports whether the context holds a turn.
func (p packing) quotes(turn string) bool {
	return slices.ContainsFunc(p.passages, func(p agent.Passage) bool {
		return slices.ContainsFunc(p.Turns, func(t chat.Turn) bool { return t.ID == turn })
	})
}

// pack fills the budget in this order: the user model and notes, the last two sessions, and the
// retrieved units.
func (m *Memory) pack(s setting, res structured.Result, computed string) packing {
	var own []agent.Passage
	room := s.budget / reserve
	for _, text := range m.ownWords(s, res, computed) {
		if p := fitLines(text, room); p.Text != "" {
			own, room = append(own, p), room-reader.Size([]agent.Passage{p})
		}
	}
	found := quoteHits(res.Hits, s.Granularity)
	stated, _ := reader.Pack(m.mended(m.stated(res, s.followed, found.Passages)), room)
	own = append(own, stated...)
	left := s.budget - reader.Size(own)
	found.Passages = m.mended(found.Passages)
	recent := m.mended(m.recent(found.Passages))
	kept := fitUnits(found.Passages, res.Turns, left-min(reader.Size(recent), s.budget/reserve))
	p := packing{sources: []string{}}
	var retrieved []agent.Passage
	for i, unit := range kept {
		if len(unit.Turns) > 0 {
			retrieved, p.sources = append(retrieved, unit), append(p.sources, found.Sources[i])
		}
	}
	recent, _ = reader.PackLatest(recent, left-reader.Size(retrieved))
	p.passages = slices.Concat(own, recent, retrieved)
	p.size = reader.Size(p.passages)
	return p
}

// ownWords returns what the memory says for itself, most useful first.
func (m *Memory) ownWords(s setting, res structured.Result, computed string) []string {
	var texts []string
	if computed != "" {
		texts = append(texts, "Worked out from the records: "+computed)
	}
	if text := m.toAsk(); text != "" {
		texts = append(texts, text)
	}
	if !m.off[PartUserModel] {
		for _, p := range m.profiles() {
			texts = append(texts, p.String())
		}
	}
	var notes, summaries []string
	for _, t := range res.Turns[:min(len(res.Turns), noteTurns)] {
		for _, r := range m.table.InTurn(t.Said().ID) {
			if note := m.note(r); note != "" && !slices.Contains(notes, note) {
				notes = append(notes, note)
			}
		}
	}
	if len(notes) > 0 {
		texts = append(texts, "Notes on the records:\n"+strings.Join(notes, "\n"))
	}
	for _, h := range res.Hits {
		if !s.summariesInPrompt || len(h.Session.Turns) == 0 {
			break
		}
		summary := m.records[m.turns[h.Session.Turns[0].ID]].Summary
		if line := fmt.Sprintf("- %s: %s", timeline.On(h.Session.Time), summary); summary != "" && !m.outdated(h.Session) && !slices.Contains(summaries, line) {
			summaries = append(summaries, line)
		}
	}
	if len(summaries) > 0 {
		texts = append(texts, "Summaries of sessions:\n"+strings.Join(summaries, "\n"))
	}
	return texts
}

// stated quotes a few turns outside the retrieved units: one to which a value was followed, and the
// best in which someone gave a fact of their own that shares a term with the question. They are no part of recall.
func (m *Memory) stated(res structured.Result, followed []evidence.Offer, found []agent.Passage) []agent.Passage {
	var passages []agent.Passage
	add := func(t structured.Turn) {
		if len(passages) < statedTurns && !(packing{passages: slices.Concat(found, passages)}).quotes(t.Said().ID) {
			passages = append(passages, reader.Quote(t.Session, chat.Unit{From: t.At, To: t.At + 1}))
		}
	}
	for _, o := range followed {
		add(o.Found)
	}
	asked := func(term string) bool { return slices.Contains(res.Asked.Terms, term) }
	for _, t := range res.Turns {
		bears := slices.ContainsFunc(m.table.InTurn(t.Said().ID), func(r facts.Row) bool {
			return r.Subject == r.Speaker && !r.Implicit && slices.ContainsFunc(english.Terms(r.Type+" "+r.Value), asked)
		})
		if bears && res.Asked.Subject.Spoke(t.Said()) {
			add(t)
		}
	}
	return passages
}

// note tells the reader what a quote alone does not: that it is out of date, or when it happened.
func (m *Memory) note(r facts.Row) string {
	switch {
	case r.Reason == timeline.Corrected && r.By != 0:
		return "" // The turn is quoted with the repair in place.
	case r.Stance == facts.Holds && r.Reason == timeline.Corrected:
		return fmt.Sprintf("- %q was a mistake, corrected later.", r.Quote)
	case r.Stance == facts.Holds && r.Reason != "":
		note := fmt.Sprintf("- %q is out of date", r.Quote)
		if !r.Until.IsZero() {
			note += " since " + timeline.On(r.Until).String()
		}
		if now := m.table.Values(r.Subject, r.Type, timeline.Range{}.From); len(now) > 0 && r.Exclusive {
			note += fmt.Sprintf("; %s is now: %s", r.Type, now[0].Claim())
		}
		return note + "."
	case r.WhenLabel != "" && !m.off[PartTime]:
		return fmt.Sprintf("- %s: %q refers to %s.", r.Speaker, r.Quote, r.WhenLabel)
	}
	return ""
}

// fitLines returns as many leading lines of a text as fit, or nothing if only a heading would.
func fitLines(text string, room int) agent.Passage {
	if p := (agent.Passage{Text: text}); text == "" || reader.Size([]agent.Passage{p}) <= room {
		return p
	}
	lines, n := strings.Split(text, "\n"), 0
	for room -= 4; n < len(lines); n++ {
		if room -= tokens.Count(lines[n]) + 1; room < 0 {
			break
		}
	}
	if n < 2 {
		return agent.Passage{}
	}
	return agent.Passage{Text: strings.Join(lines[:n], "\n")}
}

// recent quotes the last sessions, without any that was retrieved whole.
func (m *Memory) recent(found []agent.Passage) []agent.Passage {
	if m.off[PartRecent] {
		return nil
	}
	var passages []agent.Passage
	for _, r := range m.records[max(len(m.records)-recentSessions, 0):] {
		turns := r.Session.Turns
		whole := func(p agent.Passage) bool { return len(p.Turns) == len(turns) && p.Turns[0].ID == turns[0].ID }
		if len(turns) > 0 && !slices.ContainsFunc(found, whole) {
			passages = append(passages, reader.Quote(r.Session, chat.Unit{To: len(turns)}))
		}
	}
	return passages
}

// fitUnits cuts retrieved units down to the room, the oldest first. Each is first narrowed to the
// exchange around its best turn, and only then are any dropped, which leaves them without turns.
// The best unit is dropped last, however old.
func fitUnits(units []agent.Passage, best []structured.Turn, room int) []agent.Passage {
	units = slices.Clone(units)
	order := make([]int, len(units))
	for i := range order {
		order[i] = i
	}
	if len(order) > 0 {
		slices.SortStableFunc(order[1:], func(a, b int) int { return units[a].Time.Compare(units[b].Time) })
		order = append(order[1:], 0)
	}
	size := reader.Size(units)
	for _, cut := range []func(agent.Passage) agent.Passage{
		func(p agent.Passage) agent.Passage { return narrow(p, best, 3) },
		func(p agent.Passage) agent.Passage { return narrow(p, best, 0) },
		func(agent.Passage) agent.Passage { return agent.Passage{} },
	} {
		for _, i := range order {
			if size <= room {
				return units
			}
			size -= reader.Size(units[i : i+1])
			if units[i] = cut(units[i]); len(units[i].Turns) > 0 {
				size += reader.Size(units[i : i+1])
			}
		}
	}
	return units
}

// narrow keeps a unit's best turn with so many on either side.
func narrow(p agent.Passage, best []structured.Turn, around int) agent.Passage {
	at := 0
	for _, b := range best {
		if i := slices.IndexFunc(p.Turns, func(t chat.Turn) bool { return t.ID == b.Said().ID }); i >= 0 {
			at = i
			break
		}
	}
	if turns := p.Turns[max(at-around, 0):min(at+around+1, len(p.Turns))]; len(turns) < len(p.Turns) {
		p.Turns, p.Sources = turns, nil
		for _, t := range turns {
			p.Sources = append(p.Sources, t.ID)
		}
	}
	return p
}
