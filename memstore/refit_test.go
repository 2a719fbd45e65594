//go:build refit

package memstore_test

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/cache"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/memstore"
	"github.com/memeval/memeval/memstore/internal/evidence"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/retrieval"
)

// choice is one question: the features of each phrase and of there being none, and which are right.
type choice struct {
	file   string
	fold   int
	weight float64
	// Row i has the features rows[i] and those of its statement, shared[of[i]].
	rows, shared [][]cell
	of           []int
	right        []bool
}

type cell struct {
	at    int
	value float64
}

// columns numbers the features.
type columns map[string]int

func (c columns) row(features evidence.Features) (row []cell) {
	for _, f := range features {
		if _, ok := c[f.Name]; !ok {
			c[f.Name] = len(c)
		}
		row = append(row, cell{c[f.Name], f.Value})
	}
	return row
}

// TestRefitRanking writes evidence/weights.json from the model-written chats and the first five
// LoCoMo conversations, and logs how often the first choice is right for users that a fit has not
// seen. The gate rests on these weights, so refit it afterwards.
//
//	go test -tags refit -run Refit -v ./memstore
func TestRefitRanking(t *testing.T) {
	local, err := model.OpenEmbedder(t.Context(), model.DefaultEmbedder, model.LocalOptions{})
	if err != nil {
		t.Fatal(err)
	}
	store := cache.Open(cache.Dir(), os.Stderr)
	t.Cleanup(func() { _ = store.Close() })
	fitted := map[string]evidence.Weights{}
	for name, e := range map[string]model.Embedder{"": nil, model.DefaultEmbedder: model.CacheEmbedder(local, store)} {
		names := columns{}
		all := slices.Concat(
			choices(t, "testdata/natural.yaml", math.MaxInt, 1, e, names),
			choices(t, "testdata/indirect.yaml", math.MaxInt, 1, e, names),
			choices(t, "gate/testdata/chats.yaml", math.MaxInt, 1, e, names),
			choices(t, filepath.Join(os.Getenv("MEMEVAL_TEST_DATA"), "locomo", "locomo10.json"), 5, 0.3, e, names))
		right, asked := map[string]int{}, map[string]int{}
		for fold := range 3 {
			w := fitChoices(t, slices.DeleteFunc(slices.Clone(all), func(c choice) bool { return c.fold%3 == fold }), len(names))
			for _, c := range all {
				if c.fold%3 == fold && !c.right[0] {
					if asked[c.file]++; c.right[1+floats.MaxIdx(c.scores(w)[1:])] {
						right[c.file]++
					}
				}
			}
		}
		t.Logf("embedder %q: right %v of %v", name, right, asked)
		w := fitChoices(t, all, len(names))
		fitted[name] = evidence.Weights{}
		for feature, at := range names {
			if rounded := math.Round(100*w[at]) / 100; rounded != 0 {
				fitted[name][feature] = rounded
			}
		}
	}
	text, err := json.MarshalIndent(fitted, "", "  ")
	if err == nil {
		err = os.WriteFile("internal/evidence/weights.json", append(text, '\n'), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// choices asks the questions of a dataset's first users.
func choices(t *testing.T, path string, users int, weight float64, e model.Embedder, names columns) (all []choice) {
	d, err := datasets.Open(path, datasets.Options{})
	if err != nil {
		t.Fatal(err)
	}
	n := 0
	for u, err := range d.Each {
		if n++; n > users {
			break
		} else if err != nil {
			t.Fatal(err)
		}
		sessions := slices.Clone(u.Sessions)
		for i := range sessions {
			sessions[i].Turns = slices.Clone(sessions[i].Turns)
			for j := range sessions[i].Turns {
				sessions[i].Turns[j].ID = fmt.Sprint(datasets.Ref{Session: i, Turn: j})
			}
		}
		m := remember(t, memstore.Options{Options: retrieval.Options{Embedder: e, Store: retrieval.Exact}}, sessions)
		for _, q := range u.Questions {
			x, err := m.Explain(t.Context(), agent.Query{Text: q.Query})
			if err != nil {
				t.Fatal(err)
			}
			if c := label(q, x.Reading(), names); len(c.rows) > 1 && slices.Contains(c.right, true) {
				c.file, c.fold, c.weight = filepath.Base(path), n, weight
				all = append(all, c)
			}
		}
	}
	return all
}

// label marks the phrases of the evidence turns that come nearest to the gold, or all of them where
// none comes near. The first row is that of no answer.
func label(q datasets.Question, r evidence.Reading, names columns) choice {
	c, fits := choice{rows: [][]cell{nil}, shared: [][]cell{names.row(r.None)}, of: []int{0}}, []float64{-1}
	for _, o := range r.Offers {
		cited := slices.ContainsFunc(q.Evidence, func(ref datasets.Ref) bool {
			return fmt.Sprint(ref) == o.Turn.ID || ref.Turn < 0 && strings.HasPrefix(o.Turn.ID, fmt.Sprintf("{%d ", ref.Session))
		})
		c.shared = append(c.shared, names.row(o.Features))
		for _, p := range o.Phrases {
			fit := 0.0
			for _, gold := range append([]string{q.Gold}, q.Accepted...) {
				fit = max(fit, termF1(p.Text, gold))
			}
			if !cited && (len(q.Evidence) > 0 || fit < 0.4) {
				fit = -1
			}
			c.rows, c.of, fits = append(c.rows, names.row(p.Features)), append(c.of, len(c.shared)-1), append(fits, fit)
		}
	}
	floor := 0.85 * slices.Max(fits)
	if floor < 0.2 {
		floor = 0
	}
	for _, fit := range fits {
		c.right = append(c.right, !q.Unanswerable && fit >= floor)
	}
	c.right[0] = q.Unanswerable
	return c
}

func termF1(a, b string) float64 {
	x, y := english.Terms(a), english.Terms(b)
	shared := slices.DeleteFunc(slices.Clone(y), func(term string) bool { return !slices.Contains(x, term) })
	return 2 * float64(len(shared)) / float64(max(1, len(x)+len(y)))
}

func products(rows [][]cell, w []float64) []float64 {
	sums := make([]float64, len(rows))
	for i, row := range rows {
		for _, f := range row {
			sums[i] += w[f.at] * f.value
		}
	}
	return sums
}

func addRows(into []float64, rows [][]cell, times []float64) {
	for i, row := range rows {
		for _, f := range row {
			into[f.at] += times[i] * f.value
		}
	}
}

func (c choice) scores(w []float64) []float64 {
	scores, shared := products(c.rows, w), products(c.shared, w)
	for i, of := range c.of {
		scores[i] += shared[of]
	}
	return scores
}

// fitChoices maximises the chance of the right rows, with a pull towards zero.
func fitChoices(t *testing.T, all []choice, width int) []float64 {
	const pull = 0.7
	last, gradient, sum := make([]float64, 0, width), make([]float64, width), 0.0
	evaluate := func(w []float64) {
		if slices.Equal(w, last) {
			return
		}
		last, sum = append(last[:0], w...), pull*floats.Dot(w, w)
		floats.ScaleTo(gradient, 2*pull, w)
		for _, c := range all {
			odds, total, right := c.scores(w), 0.0, 0.0
			top := slices.Max(odds)
			for i := range odds {
				odds[i] = math.Exp(odds[i] - top)
				if total += odds[i]; c.right[i] {
					right += odds[i]
				}
			}
			sum += c.weight * math.Log(total/right)
			push, pushShared := make([]float64, len(c.rows)), make([]float64, len(c.shared))
			for i := range push {
				if push[i] = c.weight * odds[i] / total; c.right[i] {
					push[i] -= c.weight * odds[i] / right
				}
				pushShared[c.of[i]] += push[i]
			}
			addRows(gradient, c.rows, push)
			addRows(gradient, c.shared, pushShared)
		}
	}
	best, err := optimize.Minimize(optimize.Problem{
		Func: func(w []float64) float64 { evaluate(w); return sum },
		Grad: func(into, w []float64) { evaluate(w); copy(into, gradient) },
	}, make([]float64, width), &optimize.Settings{GradientThreshold: 0.3}, &optimize.LBFGS{})
	if err != nil {
		t.Fatal(err)
	}
	return best.X
}
