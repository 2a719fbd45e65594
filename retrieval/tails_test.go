package retrieval

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/memeval/memeval/chat"
)

// lectures returns sessions of a short question and a reply of several windows. One reply ends with the ending.
func lectures(n, at int, ending string) []chat.Session {
	sessions := make([]chat.Session, n)
	for i := range sessions {
		reply := strings.Join(babble(uint64(i), 40), ". ")
		if i == at {
			reply += strings.Repeat(ending+". ", 30)
		}
		sessions[i] = session(fmt.Sprint("s", i), fmt.Sprint("question ", i), reply)
	}
	return sessions
}

func TestTheEndsOfRepliesAreEmbeddedOnlyWhenASearchOpensThem(t *testing.T) {
	const ending = "prune the quince in February"
	q, history := Query{ending, chat.ByTurn, Dense}, lectures(120, 77, ending)
	few, all := &bagEmbedder{}, &bagEmbedder{}
	for e, depth := range map[*bagEmbedder]int{few: 0, all: 10_000} {
		if got := sources(t, indexOf(t, Options{Embedder: e, Store: Exact, Depth: depth}, history...), q, 1); got[0] != "s77.1" {
			t.Errorf("at depth %d found %v, want the reply that ends with the words", depth, got)
		}
	}
	want := 1
	for _, s := range history {
		want += 1 + len(windows(s.Turns[1]))
	}
	if len(all.seen) != want {
		t.Errorf("a depth beyond the history embedded %d of %d texts", len(all.seen), want)
	}
	if most := 1 + 2*len(history) + 2*DefaultDepth/tailShare; len(few.seen) > most || most > want/2 {
		t.Errorf("embedded %d of %d texts, want at most %d", len(few.seen), want, most)
	}
}

func TestAPersonsLongTurnIsEmbeddedWhole(t *testing.T) {
	e, s := &bagEmbedder{}, session("s", strings.Join(babble(1, 2000), ". "))
	if err := indexOf(t, Options{Embedder: e, Store: Exact}, s).Prepare(t.Context(), chat.ByTurn, Dense); err != nil {
		t.Fatal(err)
	}
	if want := len(windows(s.Turns[0])); len(e.seen) != want || want <= DefaultDepth {
		t.Errorf("embedded %d of %d windows", len(e.seen), want)
	}
}

func TestWhatOneSearchOpenedDoesNotMoveAnother(t *testing.T) {
	history, opts := lectures(120, 0, "end"), Options{Embedder: &bagEmbedder{}, Store: Exact}
	used, q := indexOf(t, opts, history...), Query{"w3 w40 w7", chat.ByTurn, Dense}
	for _, text := range babble(9, 30) {
		mustSearch(t, used, Query{text, chat.ByTurn, Dense}, 5)
	}
	if got, want := sources(t, used, q, 240), sources(t, indexOf(t, opts, history...), q, 240); !slices.Equal(got, want) {
		t.Errorf("after other searches:\n%v\nwant\n%v", got, want)
	}
}
