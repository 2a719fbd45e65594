package bench

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strconv"
	"time"

	"strings"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
)

// history is a user with the sessions as a system sees them: under ids that say nothing but their
// position, since a dataset's own ids may mark the evidence.
type history struct {
	*datasets.User
	masked []chat.Session
	refs   map[string]datasets.Ref
	// digests[n] covers the first n masked sessions.
	digests [][sha256.Size]byte
}

func newHistory(u *datasets.User) *history {
	h := &history{User: u, refs: map[string]datasets.Ref{}, digests: make([][sha256.Size]byte, 1, len(u.Sessions)+1)}
	var text []byte
	for i, s := range u.Sessions {
		m := chat.Session{ID: sessionID(i), Time: s.Time, Turns: make([]chat.Turn, len(s.Turns))}
		h.refs[m.ID] = datasets.Ref{Session: i, Turn: datasets.WholeSession}
		text = s.Time.AppendFormat(append(text[:0], h.digests[i][:]...), time.RFC3339)
		for j, t := range s.Turns {
			m.Turns[j] = chat.Turn{ID: m.ID + "t" + strconv.Itoa(j+1), Role: t.Role, Speaker: t.Speaker, Text: t.Text, Time: t.Time}
			h.refs[m.Turns[j].ID] = datasets.Ref{Session: i, Turn: j}
			text = fmt.Appendf(text, "%s %q %d %s", t.Role, t.Speaker, len(t.Text), t.Text)
		}
		h.masked, h.digests = append(h.masked, m), append(h.digests, sha256.Sum256(text))
	}
	return h
}

func sessionID(position int) string { return "s" + strconv.Itoa(position+1) }

// Positions returns where in the user's history the turns or sessions stand that a reply cites by
// the ids that its system was given. It leaves out any other id.
func (r Record) Positions(ids []string) []datasets.Ref {
	refs := make([]datasets.Ref, 0, len(ids))
	for _, id := range ids {
		rest, named := strings.CutPrefix(id, "s")
		s, t, inSession := strings.Cut(rest, "t")
		session, _ := strconv.Atoi(s) // what is no number is 0, which no id has
		turn, _ := strconv.Atoi(t)
		given := named && session >= 1 && session <= r.Checkpoint
		if given && !inSession {
			refs = append(refs, datasets.Ref{Session: session - 1, Turn: datasets.WholeSession})
		} else if given && turn >= 1 {
			refs = append(refs, datasets.Ref{Session: session - 1, Turn: turn - 1})
		}
	}
	return refs
}

// input returns Record.Input for a query asked at a checkpoint.
func (h *history) input(checkpoint int, q agent.Query) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %s %s", h.digests[checkpoint], q.Time.Format(time.RFC3339), q.InWords().Text))
	return hex.EncodeToString(sum[:8])
}

// timeAt returns the time of the last session before a checkpoint.
func (h *history) timeAt(checkpoint int) time.Time {
	if checkpoint == 0 {
		return time.Time{}
	}
	return h.Sessions[checkpoint-1].Time
}

// resolve turns a system's ids into positions, leaving out those that it was not given before
// the checkpoint.
func (h *history) resolve(ids []string, checkpoint int) []datasets.Ref {
	refs := make([]datasets.Ref, 0, len(ids))
	for _, id := range ids {
		if ref, ok := h.refs[id]; ok && ref.Session < checkpoint {
			refs = append(refs, ref)
		}
	}
	return refs
}

// unit returns the unit that holds a reference.
func (h *history) unit(r datasets.Ref, g chat.Granularity) chat.Unit {
	s := h.Sessions[r.Session]
	if r.Turn < 0 || r.Turn >= len(s.Turns) {
		return chat.Unit{To: len(s.Turns)}
	}
	return s.UnitOf(r.Turn, g)
}
