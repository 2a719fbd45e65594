package search

import (
	"math"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/tokens"
	"github.com/memeval/memeval/retrieval"
)

// A session of over longSession tokens gives its best windowRounds adjacent rounds.
const (
	longSession  = 10000
	windowRounds = 4
)

// units returns the k units whose turns have the best odds together. The odds count to the power
// of 1.5, so that a long unit does not win on many faint matches.
func (x *Index) units(odds []float64, g chat.Granularity, k int) []retrieval.Hit {
	layout, sessions := x.said.Layout(g), x.said.Sessions()
	sums, starts := make([]float64, len(layout.Units)), make([]int, len(layout.Units))
	for turn, at := range layout.OfTurn {
		sums[at] += odds[turn] * math.Sqrt(odds[turn])
		starts[at] = turn - x.notes[turn].place
	}
	var hits []retrieval.Hit
	for _, u := range first(scaled(sums), k) {
		p := layout.Units[u.At]
		h := retrieval.Hit{Session: sessions[p.Session], Unit: p.Unit, Score: u.Score}
		if g == chat.BySession && isLong(h.Session) {
			h.Unit = bestWindow(h.Session.Units(chat.ByRound), odds[starts[u.At]:])
		}
		hits = append(hits, h)
	}
	return hits
}

func isLong(s chat.Session) bool {
	bytes := 0
	for _, t := range s.Turns {
		bytes += len(t.Text)
	}
	if bytes <= longSession {
		return false
	}
	size := 0
	for _, t := range s.Turns {
		if size += tokens.Count(t.Text); size > longSession {
			return true
		}
	}
	return false
}

// bestWindow takes the odds of the session's turns from its first on.
func bestWindow(rounds []chat.Unit, odds []float64) chat.Unit {
	var best chat.Unit
	most := -1.0
	for i := range max(1, len(rounds)-windowRounds+1) {
		window, sum := chat.Unit{From: rounds[i].From, To: rounds[min(i+windowRounds, len(rounds))-1].To}, 0.0
		for _, o := range odds[window.From:window.To] {
			sum += o
		}
		if sum > most {
			best, most = window, sum
		}
	}
	return best
}
