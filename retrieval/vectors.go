package retrieval

import (
	"context"
	"encoding/binary"
	"fmt"
	"math"
	"slices"

	"github.com/viterin/vek/vek32"
	"golang.org/x/sync/errgroup"

	"github.com/memeval/memeval/internal/cache"
)

// graphSize is how many vectors are sealed into one HNSW graph. The library's search stops early,
// so that one large graph would lose more neighbours the more it held.
const graphSize = 256

// graphBucket holds sealed graphs in the cache, and what they gave for each query.
const graphBucket = "hnsw"

// Scored is a position with its score.
type Scored struct {
	At    int
	Score float64
}

// Sort orders by score, best first, and equal scores by position.
func Sort(s []Scored) {
	slices.SortFunc(s, better)
}

func better(a, b Scored) int {
	switch {
	case a.Score > b.Score:
		return -1
	case a.Score < b.Score:
		return 1
	}
	return a.At - b.At
}

// best returns the first n of s in the order of Sort, without sorting all of a long s.
func best(s []Scored, n int) []Scored {
	kept := make([]Scored, 0, min(len(s), 2*n))
	full := false
	for _, c := range s {
		if full && better(c, kept[n-1]) > 0 {
			continue
		}
		if kept = append(kept, c); len(kept) == 2*n {
			Sort(kept)
			kept, full = kept[:n], true
		}
	}
	Sort(kept)
	return kept[:min(n, len(kept))]
}

// vectors is the vector store: sealed graphs over the leading vectors, and a tail that is scanned.
// With no graphs it is the exact scan.
type vectors struct {
	all    [][]float32
	graphs []*graph
	// store may be nil. sealed stands in it for all the graphs.
	store  *cache.Store
	sealed cache.Key
}

// add takes all of the vectors or, if one is unusable, none.
func (v *vectors) add(more [][]float32) error {
	for _, vector := range more {
		if err := v.check(vector); err != nil {
			return err
		}
		if len(vector) != len(more[0]) {
			return fmt.Errorf("it gave vectors of %d and of %d dimensions", len(more[0]), len(vector))
		}
	}
	v.all = append(v.all, more...)
	return nil
}

// check refuses what would make the HNSW library panic or rank at random.
func (v *vectors) check(vector []float32) error {
	if len(vector) == 0 {
		return fmt.Errorf("it gave an empty vector")
	}
	if len(v.all) > 0 && len(vector) != len(v.all[0]) {
		return fmt.Errorf("it gave vectors of %d and of %d dimensions", len(v.all[0]), len(vector))
	}
	if square := dot(vector, vector); math.IsNaN(square) || math.IsInf(square, 0) {
		return fmt.Errorf("it gave a vector that holds NaN or infinity")
	}
	return nil
}

// seal builds, or fetches from the store, a graph for each full run of graphSize vectors.
func (v *vectors) seal(ctx context.Context, store *cache.Store) error {
	from := len(v.graphs)
	fresh := make([]*graph, len(v.all)/graphSize-from)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(4)
	for i := range fresh {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			fresh[i] = sealGraph(ctx, v.all[(from+i)*graphSize:][:graphSize], store)
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	v.graphs, v.store = append(v.graphs, fresh...), store
	for _, g := range fresh {
		v.sealed = cache.KeyOf(string(v.sealed[:]), string(g.key[:]))
	}
	return nil
}

// nearest returns the n nearest vectors that the graphs and the tail offer, scored exactly.
func (v *vectors) nearest(query []float32, n int) []Scored {
	return best(v.scan(v.offered(query, n), query, len(v.graphs)*graphSize), n)
}

// offered returns the n nearest that the graphs offer. Graphs never change, so their positions are kept in the store.
func (v *vectors) offered(query []float32, n int) (found []Scored) {
	if len(v.graphs) == 0 {
		return nil
	}
	ctx, key := context.Background(), []cache.Key{cache.KeyOf(fmt.Sprint("search 1 ", n), string(v.sealed[:]), bitsOf(query))}
	kept := v.store.Get(ctx, graphBucket, key)[0]
	for position := range slices.Chunk(kept, 4) {
		at := int(binary.LittleEndian.Uint32(position))
		found = append(found, Scored{at, dot(query, v.all[at])})
	}
	if found != nil {
		return found
	}
	for i, g := range v.graphs {
		for _, key := range g.search(query, n) {
			at := i*graphSize + key
			found = append(found, Scored{at, dot(query, v.all[at])})
		}
	}
	found = best(found, n)
	for _, s := range found {
		kept = binary.LittleEndian.AppendUint32(kept, uint32(s.At))
	}
	v.store.Put(ctx, graphBucket, key, [][]byte{kept})
	return found
}

func bitsOf(vectors ...[]float32) string {
	bits := make([]byte, 0, 4*len(vectors)*len(vectors[0]))
	for _, v := range vectors {
		bits, _ = binary.Append(bits, binary.LittleEndian, v) // Fails only for other types.
	}
	return string(bits)
}

// scan appends the score of every vector from a position on.
func (v *vectors) scan(scores []Scored, query []float32, from int) []Scored {
	scores = slices.Grow(scores, len(v.all)-from)
	for at := from; at < len(v.all); at++ {
		scores = append(scores, Scored{at, dot(query, v.all[at])})
	}
	return scores
}

// recall is the share of the exact scan's first k that lead what a search found.
func (v *vectors) recall(query []float32, found []Scored, k int) float64 {
	exact := best(v.scan(nil, query, 0), k)
	shared := 0
	for _, e := range exact {
		if slices.Contains(found[:min(len(exact), len(found))], e) {
			shared++
		}
	}
	return float64(shared) / float64(len(exact))
}

// dot is the cosine of two unit vectors. Unlike a cosine it is 0, not NaN, for a zero vector.
func dot(a, b []float32) float64 { return float64(vek32.Dot(a, b)) }
