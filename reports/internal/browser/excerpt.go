package browser

import (
	"fmt"
	"slices"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/reports/internal/tally"
)

const (
	// maxPageHistory is how many bytes of conversation a page holds beyond the evidence itself.
	maxPageHistory = 8 << 20
	// neighbours is how many turns on each side of the evidence are shown with it.
	neighbours = 2
)

// pageHistory is the sessions of one user that a page shows something of, by position.
type pageHistory map[int]*pageSession

type pageSession struct {
	ID   string `json:"id"`
	Date string `json:"date,omitempty"`
	// Roles has a letter for every turn, "u" or "a", from which the page finds the rounds.
	Roles string `json:"roles"`
	// Turns holds the speaker and text of the turns that fit, by position.
	Turns map[int][2]string `json:"turns"`
}

// datasetOf returns the dataset that the runs were made on, or nil if that is not at hand.
func datasetOf(r *tally.Report) *datasets.Dataset {
	data := r.Opts.Dataset
	if data == nil || slices.ContainsFunc(r.Runs, func(each tally.Run) bool { return each.Manifest.Dataset.Hash != data.Hash }) {
		return nil
	}
	return data
}

// histories returns what the page shows of each user's conversations, or nil without the dataset
// that the runs were made on.
func histories(r *tally.Report, cells []*tally.Cell) (map[string]pageHistory, error) {
	data := datasetOf(r)
	if data == nil {
		return nil, nil
	}
	scores := map[string][]*bench.Score{}
	for _, c := range cells {
		for _, s := range c.Scores {
			scores[s.User] = append(scores[s.User], s)
		}
	}
	histories := map[string]pageHistory{}
	for user, err := range data.Each {
		if err != nil {
			return nil, fmt.Errorf("reading the conversations for the HTML report: %w", err)
		}
		if asked := scores[user.ID]; asked != nil {
			histories[user.ID] = excerptOf(user.Sessions, asked, maxPageHistory/len(scores))
		}
	}
	return histories, nil
}

// excerpt gathers turns until its room is spent.
type excerpt struct {
	sessions []chat.Session
	page     pageHistory
	room     int
}

// excerptOf takes all evidence, and then as room allows: the turns around it, what was retrieved or
// read in order of rank, and the rest of those sessions.
func excerptOf(sessions []chat.Session, scores []*bench.Score, room int) pageHistory {
	e := &excerpt{sessions, pageHistory{}, room}
	for _, s := range scores {
		for _, ref := range s.Evidence {
			e.take(ref.Session, ref.Turn, true)
		}
	}
	for _, s := range scores {
		for _, ref := range s.Evidence {
			e.takeAround(ref)
		}
	}
	var ranks [][]datasets.Ref
	for _, s := range scores {
		seen := slices.Clone(s.Retrieved)
		for _, p := range contextOf(s) {
			seen = append(seen, p.refs...)
		}
		for rank, ref := range seen {
			if rank == len(ranks) {
				ranks = append(ranks, nil)
			}
			ranks[rank] = append(ranks[rank], ref)
		}
	}
	for _, refs := range ranks {
		for _, ref := range refs {
			e.take(ref.Session, max(ref.Turn, 0), false)
		}
	}
	for session := range sessions {
		for turn := 0; e.page[session] != nil && turn < len(sessions[session].Turns); turn++ {
			e.take(session, turn, false)
		}
	}
	return e.page
}

func (e *excerpt) takeAround(ref datasets.Ref) {
	from, to := ref.Turn-neighbours, ref.Turn+neighbours
	if ref.Turn == datasets.WholeSession && e.page[ref.Session] != nil {
		to = len(e.sessions[ref.Session].Turns)
	}
	for turn := from; turn <= to; turn++ {
		e.take(ref.Session, turn, false)
	}
}

// take adds a turn if there is one at that position, and if there is room or it is needed.
func (e *excerpt) take(session, turn int, needed bool) {
	if session < 0 || session >= len(e.sessions) {
		return
	}
	s := e.sessions[session]
	if e.page[session] == nil {
		out := &pageSession{ID: s.ID, Turns: map[int][2]string{}}
		if !s.Time.IsZero() {
			out.Date = s.Time.Format("2 January 2006")
		}
		roles := make([]byte, len(s.Turns))
		for i, t := range s.Turns {
			roles[i] = 'a'
			if t.Role == chat.User {
				roles[i] = 'u'
			}
		}
		out.Roles, e.page[session] = string(roles), out
	}
	_, taken := e.page[session].Turns[turn]
	exists, fits := turn >= 0 && turn < len(s.Turns), e.room > 0 || needed
	if taken || !exists || !fits {
		return
	}
	text := s.Turns[turn].Text
	e.page[session].Turns[turn], e.room = [2]string{s.Turns[turn].Who(), text}, e.room-len(text)
}
