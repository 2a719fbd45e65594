//go:build !windows

package retrieval

import (
	"slices"
	"testing"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/cache"
)

func bagVectors(t testing.TB, seed uint64, n int) [][]float32 {
	v, err := (&bagEmbedder{}).Embed(t.Context(), babble(seed, n))
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func TestRecallIsMeasuredAgainstTheExactScan(t *testing.T) {
	h := history(110, 10)
	x, exact := indexOf(t, Options{Embedder: &bagEmbedder{}}, h...), indexOf(t, Options{Embedder: &bagEmbedder{}, Store: Exact}, h...)
	if _, n := x.Recall(); n != 0 {
		t.Errorf("%d observations before any search", n)
	}
	for _, text := range babble(999, recallProbes+20) {
		mustSearch(t, x, Query{text, chat.ByTurn, Dense}, 1)
	}
	if mean, n := x.Recall(); mean < 0.98 || n != recallProbes || len(x.dense.graphs) != 4 {
		t.Errorf("recall %v over %d, with %d graphs", mean, n, len(x.dense.graphs))
	}
	// Graphs that stand for the wrong vectors must show in the figure.
	slices.Reverse(x.dense.graphs)
	x.Add(session("late", "a turn that makes every earlier search stale"))
	mustSearch(t, x, Query{"w1", chat.ByTurn, Dense}, 1)
	if mean, _ := x.Recall(); mean > 0.95 {
		t.Errorf("recall %v of earlier searches, with the graphs swapped", mean)
	}
	for _, text := range babble(999, recallProbes+20) {
		mustSearch(t, x, Query{text, chat.ByTurn, Dense}, 1)
	}
	if mean, _ := x.Recall(); mean > 0.95 {
		t.Errorf("recall %v of fresh searches, with the graphs swapped", mean)
	}
	mustSearch(t, exact, Query{"w1", chat.ByTurn, Dense}, 1)
	if _, n := exact.Recall(); n != 0 || len(exact.dense.graphs) > 0 {
		t.Error("the exact store built or measured graphs")
	}
}

func TestACachedGraphSearchesLikeTheFirst(t *testing.T) {
	store := cache.Open(t.TempDir(), nil)
	t.Cleanup(func() { _ = store.Close() })
	vectors := bagVectors(t, 1, graphSize)
	first, again := sealGraph(t.Context(), vectors, store), sealGraph(t.Context(), vectors, store)
	other := sealGraph(t.Context(), bagVectors(t, 2, graphSize), store)
	for _, q := range bagVectors(t, 3, 50) {
		want := first.search(q, 10)
		if !slices.Equal(first.search(q, 10), want) || !slices.Equal(again.search(q, 10), want) {
			t.Fatal("a search did not repeat")
		}
		if slices.Equal(other.search(q, 10), want) {
			t.Fatal("other vectors were served the same graph")
		}
	}
}

func TestZeroAndRepeatedVectorsDoNoHarm(t *testing.T) {
	all := bagVectors(t, 1, graphSize)
	all[0], all[9], all[10] = make([]float32, len(all[0])), all[8], all[8]
	var v vectors
	if err := v.add(all); err != nil {
		t.Fatal(err)
	}
	if err := v.seal(t.Context(), nil); err != nil {
		t.Fatal(err)
	}
	got := v.nearest(all[8], 20)
	if got[0].At != 8 || got[1].At != 9 || got[2].At != 10 || !slices.IsSortedFunc(got, better) {
		t.Errorf("got %v", got)
	}
}

func TestKeptSearchesFollowTheGraphsTheQueryAndTheDepth(t *testing.T) {
	store := cache.Open(t.TempDir(), nil)
	t.Cleanup(func() { _ = store.Close() })
	all := bagVectors(t, 3, 2*graphSize)
	var v vectors
	for _, size := range []int{graphSize, 2 * graphSize} {
		v.all = all[:size]
		if err := v.seal(t.Context(), store); err != nil {
			t.Fatal(err)
		}
		fresh, blind := v, v
		fresh.store, blind.graphs = nil, make([]*graph, len(v.graphs))
		for _, query := range [][]float32{all[8], all[graphSize+8]} {
			for _, n := range []int{5, 50} {
				want := fresh.nearest(query, n)
				if !slices.Equal(v.nearest(query, n), want) || !slices.Equal(blind.nearest(query, n), want) {
					t.Errorf("%d of %d vectors: a kept search differs from a fresh one", n, size)
				}
			}
		}
	}
}
