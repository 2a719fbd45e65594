package datasets

import (
	"slices"

	"github.com/memeval/memeval/chat"
)

const partedSession slip = "sessions fed in parts, as a question comes inside them"

// askAfter has a question asked right after a turn.
func (b *builder) askAfter(q *Question, turn Ref) {
	if q.After = turn.Session + 1; turn.Turn+1 == len(b.user.Sessions[turn.Session].Turns) {
		return
	}
	if b.lastSeen == nil {
		b.lastSeen = map[string]Ref{}
	}
	b.lastSeen[q.ID] = turn
}

// parting says where the turns of a history went when its sessions were cut into parts.
type parting struct {
	// starts holds the first turn of each part of each session, and before the parts before each session.
	starts [][]int
	before []int
}

// partSessions cuts each session where a question comes inside it, since a system takes in whole
// sessions. The parts keep the session's id and time, and every label follows its turn.
func (b *builder) partSessions() {
	if len(b.lastSeen) == 0 {
		return
	}
	u := b.user
	p := parting{starts: make([][]int, len(u.Sessions)), before: []int{0}}
	for _, last := range b.lastSeen {
		p.starts[last.Session] = append(p.starts[last.Session], last.Turn+1)
	}
	var parts []chat.Session
	for i, s := range u.Sessions {
		if len(p.starts[i]) > 0 {
			b.slips.add(partedSession, b.at, s.ID)
		}
		p.starts[i] = slices.Compact(slices.Sorted(slices.Values(append(p.starts[i], 0))))
		ends := append(slices.Clone(p.starts[i][1:]), len(s.Turns))
		for j, from := range p.starts[i] {
			part := s
			part.Turns = s.Turns[from:ends[j]:ends[j]]
			parts = append(parts, part)
		}
		p.before = append(p.before, len(parts))
	}
	u.Sessions = parts
	for i := range u.Questions {
		q := &u.Questions[i]
		q.After, q.Evidence = p.before[q.After], p.follow(q.Evidence)
		if last, inside := b.lastSeen[q.ID]; inside {
			end := q.After
			q.After = p.place(last).Session + 1
			// Of a session that is cited whole, what comes after the question is no evidence.
			q.Evidence = slices.DeleteFunc(q.Evidence, func(r Ref) bool { return r.Turn == WholeSession && r.Session >= q.After && r.Session < end })
		}
	}
	for i := range u.Events {
		u.Events[i].Evidence = p.follow(u.Events[i].Evidence)
	}
	for i := range u.Observations {
		u.Observations[i].Evidence = p.follow(u.Observations[i].Evidence)
	}
	for i := range u.Summaries {
		u.Summaries[i].Evidence = p.follow(u.Summaries[i].Evidence)
	}
	for i := range u.Topics {
		u.Topics[i].Related = sessionsOf(p.follow(wholeSessions(u.Topics[i].Related)))
	}
}

// place returns where a turn now stands.
func (p parting) place(turn Ref) Ref {
	next, _ := slices.BinarySearch(p.starts[turn.Session], turn.Turn+1)
	return Ref{p.before[turn.Session] + next - 1, turn.Turn - p.starts[turn.Session][next-1]}
}

// follow returns where references now point. A whole session is all its parts.
func (p parting) follow(refs []Ref) (moved []Ref) {
	for _, r := range refs {
		if r.Turn != WholeSession {
			moved = append(moved, p.place(r))
			continue
		}
		for part := p.before[r.Session]; part < p.before[r.Session+1]; part++ {
			moved = append(moved, Ref{part, WholeSession})
		}
	}
	return moved
}
