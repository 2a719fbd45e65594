package graph

import (
	"context"
	"hash/fnv"
	"math"
	"slices"

	"gonum.org/v1/gonum/blas/gonum"

	"github.com/memeval/memeval/judge/graph/claim"
	"github.com/memeval/memeval/model"
)

// vectors holds the embeddings of one conversation. After a failure it gives zeros, and keeps
// the error for the scorer to return.
type vectors struct {
	embed func(texts []string) ([][]float32, error)
	known map[string][]float32
	err   error
}

// load embeds, in one call, those of the texts that are new.
func (v *vectors) load(texts ...string) {
	texts = slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return text == "" || v.known[text] != nil })
	if len(texts) == 0 || v.err != nil {
		return
	}
	slices.Sort(texts)
	texts = slices.Compact(texts)
	var found [][]float32
	found, v.err = v.embed(texts)
	for i, vector := range found {
		v.known[texts[i]] = vector
	}
}

func (v *vectors) cosine(a, b string) float64 {
	if a == b && a != "" {
		return 1
	}
	if v.known[a] == nil || v.known[b] == nil {
		v.load(a, b)
	}
	return dot(v.known[a], v.known[b])
}

// centre returns the direction of the texts' mean.
func (v *vectors) centre(texts []string) []float32 {
	var sum []float32
	for _, text := range texts {
		if sum == nil {
			sum = slices.Clone(v.known[text])
			continue
		}
		for i, x := range v.known[text] {
			sum[i] += x
		}
	}
	return unit(sum)
}

// dot is the cosine of two unit vectors, kept within 0 and 1.
func dot(a, b []float32) float64 {
	if len(a) == 0 || len(a) != len(b) {
		return 0
	}
	return clamp(float64(gonum.Implementation{}.Sdot(len(a), a, 1, b, 1)))
}

func unit(v []float32) []float32 {
	var squares float64
	for _, x := range v {
		squares += float64(x * x)
	}
	for i := range v {
		v[i] /= float32(math.Sqrt(max(squares, 1e-12)))
	}
	return v
}

// Words stands in for an embedding model where there is none: two texts are as alike as the words
// that they share. It finds most certificates, but its scores are lower than a model's.
type Words struct{}

var _ model.Embedder = Words{}

// Name returns "none".
func (Words) Name() string { return "none" }

// Embed hashes each text's content words into a vector.
func (Words) Embed(_ context.Context, texts []string) ([][]float32, error) {
	const width = 512
	out := make([][]float32, len(texts))
	for i, text := range texts {
		terms := claim.Terms(text)
		if len(terms) == 0 {
			terms = []string{text}
		}
		v := make([]float32, width)
		for _, term := range terms {
			h := fnv.New64a()
			h.Write([]byte(term))
			// Each word marks three places, so that one collision is no likeness.
			for sum, n := h.Sum64()*0x9E3779B97F4A7C15>>16, 0; n < 3; sum, n = sum/width, n+1 {
				v[sum%width]++
			}
		}
		out[i] = unit(v)
	}
	return out, nil
}
