package retrieval

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/cache"
)

func TestSourcesNameTheUnit(t *testing.T) {
	x := indexOf(t, Options{Embedder: &bagEmbedder{}},
		session("a", "rain all week", "poor you"),
		session("b", "hello", "hi", "what should I plant", "try quince trees"))
	want := map[chat.Granularity]string{chat.ByTurn: "b.3", chat.ByRound: "b.2", chat.BySession: "b"}
	for _, q := range everyWay("quince trees") {
		if got := sources(t, x, q, 1); !slices.Equal(got, []string{want[q.Granularity]}) {
			t.Errorf("%v: got %v", q, got)
		}
	}
}

func TestResultsDoNotDependOnSearchesBetweenAdditions(t *testing.T) {
	store := cache.Open(t.TempDir(), nil)
	t.Cleanup(func() { _ = store.Close() })
	opts := Options{Embedder: &bagEmbedder{}, Cache: store}
	h := history(70, 5)
	atOnce, stepwise := indexOf(t, opts, h...), indexOf(t, opts)
	for _, s := range h {
		stepwise.Add(s)
		for _, q := range everyWay("w1 w20 w300") {
			mustSearch(t, stepwise, q, 3)
		}
	}
	for _, text := range append(babble(999, 8), "w1 w20 w300") {
		for _, q := range everyWay(text) {
			if a, b := mustSearch(t, atOnce, q, 40), mustSearch(t, stepwise, q, 40); len(a) == 0 || !reflect.DeepEqual(a, b) {
				t.Fatalf("%v: the hits or their scores differ", q)
			}
		}
	}
}

func TestSmallerKIsAPrefixEvenBeyondTheDepth(t *testing.T) {
	x := indexOf(t, Options{Embedder: &bagEmbedder{}, Depth: 5}, history(30, 4)...)
	for _, q := range everyWay("w7 w11") {
		units := len(x.Layout(q.Granularity).Units)
		one, all := sources(t, x, q, 1), sources(t, x, q, units+5)
		if distinct := len(slices.Compact(slices.Sorted(slices.Values(all)))); q.Retriever != BM25 && (len(all) != units || distinct != units) {
			t.Errorf("%v: %d hits, %d distinct, of %d units", q, len(all), distinct, units)
		}
		for k := 1; k <= len(all); k++ {
			if got := sources(t, x, q, k); !slices.Equal(got, all[:k]) || got[0] != one[0] {
				t.Fatalf("%v: k=%d gives %v, not the start of %v", q, k, got, all)
			}
		}
	}
}

func TestTiesBreakByPosition(t *testing.T) {
	x := indexOf(t, Options{Embedder: &bagEmbedder{}})
	var want []string
	for i := range 12 {
		x.Add(session(fmt.Sprint(20-i), "the same words"))
		want = append(want, fmt.Sprint(20-i))
	}
	for _, r := range retrievers {
		if got := sources(t, x, Query{"same words", chat.BySession, r}, 12); !slices.Equal(got, want) {
			t.Errorf("%s: got %v", r, got)
		}
	}
}

func TestEachTextIsEmbeddedOnceAndOnlyWhenNeeded(t *testing.T) {
	e := &bagEmbedder{}
	x := indexOf(t, Options{Embedder: e}, session("a", "thanks", "welcome", "thanks"))
	mustSearch(t, x, Query{"thanks", chat.ByTurn, BM25}, 1)
	if len(e.seen) > 0 || x.levels[chat.BySession].index != nil {
		t.Fatalf("a BM25 search of turns embedded %v or indexed the sessions", e.seen)
	}
	for _, q := range everyWay("first") {
		mustSearch(t, x, q, 5)
	}
	x.Add(session("b", "thanks", "again"))
	for _, q := range everyWay("second") {
		mustSearch(t, x, q, 5)
	}
	want := map[string]int{"user: thanks": 1, "assistant: welcome": 1, "assistant: again": 1, "first": 1, "second": 1}
	if !reflect.DeepEqual(e.seen, want) {
		t.Errorf("embedded %v", e.seen)
	}
}

func TestPrepareBuildsWhatASearchNeeds(t *testing.T) {
	e := &bagEmbedder{}
	x := indexOf(t, Options{Embedder: e}, session("a", "plums", "pears"))
	if err := x.Prepare(t.Context(), chat.ByRound, BM25); err != nil || x.levels[chat.ByRound].size != 1 || len(e.seen) > 0 {
		t.Errorf("for BM25: %v, and embedded %v", err, e.seen)
	}
	if err := x.Prepare(t.Context(), chat.ByTurn, Dense); err != nil || x.levels[chat.ByTurn].size != 0 || len(e.seen) != 2 {
		t.Errorf("for dense: %v, and embedded %v", err, e.seen)
	}
}

func TestSearchesMayOverlapEachOtherAndAdditions(t *testing.T) {
	h := history(60, 5)
	opts := Options{Embedder: &bagEmbedder{}}
	x := indexOf(t, opts, h[:55]...)
	var wg sync.WaitGroup
	for i, q := range everyWay("w3 w40") {
		wg.Go(func() {
			for range 5 {
				if hits, err := x.Search(t.Context(), q, 3); err != nil || len(hits) != 3 {
					t.Errorf("%v: %d hits, %v", q, len(hits), err)
				}
			}
		})
		if 55+i < len(h) {
			x.Add(h[55+i])
		}
	}
	wg.Wait()
	q := Query{"w3 w40", chat.ByTurn, BM25}
	if got, want := sources(t, x, q, 20), sources(t, indexOf(t, opts, h...), q, 20); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestNothingToSearchOrToSearchFor(t *testing.T) {
	for name, x := range map[string]*Index{
		"no sessions": indexOf(t, Options{Embedder: &bagEmbedder{}}),
		"no turns":    indexOf(t, Options{Embedder: &bagEmbedder{}}, session("a")),
	} {
		for _, q := range everyWay("anything") {
			if got := sources(t, x, q, 3); len(got) > 0 {
				t.Errorf("%s, %v: got %v", name, q, got)
			}
		}
	}
	x := indexOf(t, Options{Embedder: &bagEmbedder{}}, session("a", "", "plums"), session("a", "pears"))
	for _, q := range everyWay(" ") {
		if got := sources(t, x, q, 3); len(got) > 0 {
			t.Errorf("%v: got %v", q, got)
		}
	}
	if got := sources(t, x, Query{"plums pears", chat.BySession, Hybrid}, 3); len(got) != 2 {
		t.Errorf("two sessions with one id gave %v", got)
	}
}

func TestBadSearchesFailClearly(t *testing.T) {
	x := indexOf(t, Options{}, session("a", "plums"))
	for want, q := range map[string]Query{
		"need an embedder":    {"plums", chat.ByTurn, Dense},
		"unknown granularity": {"plums", "page", BM25},
		"unknown retriever":   {"plums", chat.ByTurn, "grep"},
	} {
		if _, err := x.Search(t.Context(), q, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", q, err, want)
		}
	}
	if err := x.Close(); err != nil {
		t.Fatal(err)
	}
	if _, err := x.Search(t.Context(), Query{"plums", chat.ByTurn, BM25}, 1); !errors.Is(err, errClosed) {
		t.Errorf("after Close: %v", err)
	}
}

func TestUnusableVectorsAreErrorsAndLoseNothing(t *testing.T) {
	for want, spoil := range map[string]func([][]float32) ([][]float32, error){
		"dimensions":  func(v [][]float32) ([][]float32, error) { v[1] = v[1][:3]; return v, nil },
		"NaN":         func(v [][]float32) ([][]float32, error) { v[1][0] = float32(math.NaN()); return v, nil },
		"empty":       func(v [][]float32) ([][]float32, error) { v[0] = nil; return v, nil },
		"for 2 texts": func(v [][]float32) ([][]float32, error) { return v[:1], nil },
		"is down":     func([][]float32) ([][]float32, error) { return nil, errors.New("the server is down") },
	} {
		e := &bagEmbedder{spoil: func(_ []string, v [][]float32) ([][]float32, error) { return spoil(v) }}
		x := indexOf(t, Options{Embedder: e}, session("a", "plums", "pears"))
		q := Query{"pears", chat.ByTurn, Dense}
		if _, err := x.Search(t.Context(), q, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		e.spoil = nil
		if got := sources(t, x, q, 2); !slices.Equal(got, []string{"a.1", "a.0"}) {
			t.Errorf("after %q: got %v", want, got)
		}
	}
}

// BenchmarkGrowth adds sessions and searches after each tenth of them. The cost of a session should
// not grow with the history.
func BenchmarkGrowth(b *testing.B) {
	for _, sessions := range []int{200, 2000} {
		h := history(sessions, 10)
		b.Run(fmt.Sprint(sessions, "-sessions"), func(b *testing.B) {
			for b.Loop() {
				x := indexOf(b, Options{Embedder: &bagEmbedder{}})
				for i, s := range h {
					if x.Add(s); (i+1)%(sessions/10) == 0 {
						mustSearch(b, x, Query{"w3 w40 w500", chat.BySession, Hybrid}, 4)
					}
				}
			}
		})
	}
}
