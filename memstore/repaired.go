package memstore

import (
	"slices"
	"strings"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/timeline/repair"
)

// Repairs returns every proposed repair and clarifying question, in order. Their spans name turns
// by id, and their turn numbers run on from one session to the next.
func (m *Memory) Repairs() []repair.Outcome {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.resolver.Outcomes()
}

// Clarifications returns the questions that wait for an answer. An agent should ask them, and hold
// any action that rests on their candidates. Ingesting the person's reply settles them.
func (m *Memory) Clarifications() []repair.Outcome {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.resolver.Open()
}

// Turn returns a stored turn as it was said.
func (m *Memory) Turn(id string) (chat.Turn, bool) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	if at, ok := m.turns[id]; ok {
		turns := m.records[at].Session.Turns
		return turns[slices.IndexFunc(turns, func(t chat.Turn) bool { return t.ID == id })], true
	}
	return chat.Turn{}, false
}

// mended returns passages whose turns read as they do with their repairs in place.
func (m *Memory) mended(passages []agent.Passage) []agent.Passage {
	for i, p := range passages {
		for j, t := range p.Turns {
			if text := m.resolver.Reading(t); text != t.Text {
				passages[i].Turns = slices.Clone(passages[i].Turns)
				passages[i].Turns[j].Text = text
			}
		}
	}
	return passages
}

// outdated reports whether a session's summary was written from words that were since corrected.
func (m *Memory) outdated(s chat.Session) bool {
	return slices.ContainsFunc(s.Turns, func(t chat.Turn) bool { return m.resolver.Reading(t) != t.Text })
}

// isSlip reports whether an answer repeats a corrected value, from the correction itself or from
// a bot's echo, or is one that an open question has yet to place.
func (m *Memory) isSlip(c reader.Candidate, repairs []repair.Outcome) bool {
	return slices.ContainsFunc(repairs, func(o repair.Outcome) bool {
		if o.State == repair.Clarify {
			return o.AnsweredBy == nil && len(o.Candidates) > 0 && c.Turn.ID == o.Source.Turn
		}
		at := m.turns[c.Turn.ID]
		echo := !c.Turn.ByPerson() && (at == m.turns[o.Source.Turn] || at == m.turns[o.BeforeSpan.Turn])
		suspect := echo || c.Turn.ID == o.Source.Turn
		return suspect && mentions(c.Text, o.Before) && !mentions(c.Text, o.After)
	})
}

// toAsk tells the reader of the open questions from the latest sessions.
func (m *Memory) toAsk() string {
	var lines []string
	for _, o := range m.resolver.Open() {
		if m.turns[o.Source.Turn] >= len(m.records)-recentSessions {
			lines = append(lines, "- "+o.Question)
		}
	}
	if len(lines) == 0 {
		return ""
	}
	return "A correction was unclear. Ask before acting on it:\n" + strings.Join(lines, "\n")
}
