package browser

import (
	"maps"
	"slices"
	"testing"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
)

func TestAPageKeepsTheEvidenceHoweverLittleRoomThereIs(t *testing.T) {
	session := chat.Session{Turns: slices.Repeat([]chat.Turn{{Role: chat.User, Text: "ten bytes."}}, 10)}
	sessions := []chat.Session{session, session, session}
	scores := []*bench.Score{{Evidence: []datasets.Ref{{Session: 0, Turn: 5}}, Retrieved: []datasets.Ref{{Session: 1, Turn: 7}, {Session: 9}}}}
	for room, want := range map[int][2][]int{
		0:    {{5}, nil},
		60:   {{3, 4, 5, 6, 7}, {7}},
		1000: {{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9}},
	} {
		page := excerptOf(sessions, scores, room)
		for i := range want {
			if got := slices.Sorted(maps.Keys(page[i].Turns)); !slices.Equal(got, want[i]) || len(page) != 2 {
				t.Errorf("with room for %d bytes, session %d shows %v, want %v", room, i, got, want[i])
			}
		}
	}
}
