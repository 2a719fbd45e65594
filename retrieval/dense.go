package retrieval

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"math"
	"slices"
	"sync"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
)

const (
	// embedBatch bounds one call to the embedder, so that a failure loses little.
	embedBatch = 1024
	// recallAt is the k at which the vector store is compared with the exact scan, on at most
	// recallProbes questions.
	recallAt, recallProbes = 10, 200
)

// dense holds one vector for each distinct window of the turns, and serves every granularity.
type dense struct {
	mu sync.Mutex
	vectors
	// byText finds a window's vector. turnsOf and ofTurn tie vectors and turns together.
	byText  map[string]int
	turnsOf [][]int
	ofTurn  [][]int
	// waiting holds the windows that have a position and no vector yet.
	waiting []string
	tails   tails
	// probes are the questions with the lowest digests, whatever the order of asking.
	probes map[string]probe
}

// probe is a question with what the store found for it, when the store had so many vectors.
type probe struct {
	vector []float32
	found  []Scored
	among  int
}

// grow embeds the turns up to position size. After a failure the next call goes on where it stopped.
func (d *dense) grow(ctx context.Context, opts Options, size int, turn func(int) chat.Turn) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	for t := len(d.ofTurn); t < size; t++ {
		var own []int
		said := turn(t)
		texts := windows(said)
		if len(texts) > 1 && !said.ByPerson() {
			d.tails.add(t, texts[1:])
			texts = texts[:1]
		}
		for _, text := range texts {
			at, seen := d.byText[text]
			if !seen {
				at = len(d.turnsOf)
				d.byText[text], d.turnsOf, d.waiting = at, append(d.turnsOf, nil), append(d.waiting, text)
			}
			own, d.turnsOf[at] = append(own, at), append(d.turnsOf[at], t)
		}
		d.ofTurn = append(d.ofTurn, own)
	}
	for len(d.waiting) > 0 {
		texts := d.waiting[:min(embedBatch, len(d.waiting))]
		embedded, err := embed(ctx, opts.Embedder, texts)
		if err != nil {
			return err
		}
		if err := d.add(embedded); err != nil {
			return unusable(opts.Embedder, err)
		}
		d.waiting = d.waiting[len(texts):]
	}
	if opts.Store.Effective() == HNSW && len(d.all)/graphSize > len(d.graphs) {
		return d.seal(ctx, opts.Cache)
	}
	return nil
}

func embed(ctx context.Context, e model.Embedder, texts []string) ([][]float32, error) {
	embedded, err := e.Embed(ctx, texts)
	if err == nil && len(embedded) != len(texts) {
		err = unusable(e, fmt.Errorf("it gave %d vectors for %d texts", len(embedded), len(texts)))
	}
	return embedded, err
}

func unusable(e model.Embedder, why error) error {
	return fmt.Errorf("cannot use the embedder %s: %w; choose another, or the bm25 retriever", e.Name(), why)
}

// Nearness is how close in meaning a text is to the turns of an index. It holds until the next Add.
type Nearness struct {
	// Turns are the turns of the Depth nearest windows, each with its best cosine, nearest first.
	Turns []Scored
	// Vector is the text's embedding.
	Vector []float32
	dense  *dense
	// opened holds, by turn, the best cosine of the tails that the search opened.
	opened map[int]float64
}

// Cosine returns the best cosine of any turn's windows, or -1 for a turn with no text. Of an
// assistant's long turn, the first window counts and those that the search opened.
func (n *Nearness) Cosine(turn int) float64 {
	cosine, ok := n.opened[turn]
	if !ok {
		cosine = -1
	}
	for _, at := range n.dense.ofTurn[turn] {
		cosine = math.Max(cosine, dot(n.Vector, n.dense.all[at]))
	}
	return cosine
}

func (d *dense) near(ctx context.Context, opts Options, text string) (*Nearness, error) {
	embedded, err := embed(ctx, model.ForQueries(opts.Embedder), []string{text})
	if err != nil {
		return nil, err
	}
	n := &Nearness{Vector: embedded[0], dense: d}
	if err := d.check(n.Vector); err != nil {
		return nil, unusable(opts.Embedder, err)
	}
	found := d.nearest(n.Vector, opts.Depth)
	d.keepProbe(text, probe{n.Vector, slices.Clone(found[:min(recallAt, len(found))]), len(d.all)})
	if n.Turns = d.turns(found); len(d.tails.texts) == 0 {
		return n, nil
	}

	chosen, err := d.tails.choose(ctx, text, n.Turns, opts.Depth)
	if err != nil {
		return nil, err
	}
	opened, err := d.openTails(ctx, opts, n.Vector, chosen)
	if err != nil {
		return nil, err
	}
	n.opened = map[int]float64{}
	for _, window := range opened {
		turn := d.tails.turnOf[window.At]
		n.opened[turn] = max(n.Cosine(turn), window.Score)
		found = append(found, Scored{len(d.all) + window.At, window.Score})
	}
	n.Turns = d.turns(best(found, opts.Depth))
	return n, nil
}

// turns gives each turn the score of the first of its windows. Tails are numbered on from the store's vectors.
func (d *dense) turns(windows []Scored) []Scored {
	turns, seen := make([]Scored, 0, len(windows)), make(map[int]bool, len(windows))
	for _, window := range windows {
		var holders []int
		if tail := window.At - len(d.all); tail >= 0 {
			holders = d.tails.turnOf[tail : tail+1]
		} else {
			holders = d.turnsOf[window.At]
		}
		for _, t := range holders {
			if !seen[t] {
				seen[t], turns = true, append(turns, Scored{t, window.Score})
			}
		}
	}
	Sort(turns)
	return turns
}

func (d *dense) keepProbe(text string, p probe) {
	d.mu.Lock()
	defer d.mu.Unlock()
	digest := sha256.Sum256([]byte(text))
	d.probes[string(digest[:])] = p
	if len(d.probes) > recallProbes {
		delete(d.probes, slices.Max(slices.Collect(maps.Keys(d.probes))))
	}
}

func (d *dense) measure(depth int) (mean float64, n int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(d.all) == 0 || len(d.probes) == 0 {
		return 0, 0
	}
	for _, digest := range slices.Sorted(maps.Keys(d.probes)) {
		p := d.probes[digest]
		if p.among < len(d.all) {
			p.found = d.nearest(p.vector, depth)
		}
		mean += d.recall(p.vector, p.found, min(recallAt, depth))
	}
	return mean / float64(len(d.probes)), len(d.probes)
}
