// Package model owns the interfaces to embedding, reranking, reading, inference and chat models,
// and their implementations over the in-process encoder and OpenAI-compatible servers.
package model

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/memeval/memeval/chat"
)

// ErrFatal marks a failure that every later call would repeat, such as a wrong key or a spent
// budget. A run that sees it stops instead of counting a failure and going on.
var ErrFatal = errors.New("cannot go on")

// Embedder turns texts into vectors of length 1. It is safe for concurrent use.
type Embedder interface {
	Name() string
	// Embed returns one vector for each text, in order. A text's vector does not depend on
	// which other texts are in the call. Callers must not modify the vectors.
	Embed(ctx context.Context, texts []string) ([][]float32, error)
}

// Reranker scores passages against a query, higher being more relevant. It is safe for
// concurrent use.
type Reranker interface {
	Name() string
	Rerank(ctx context.Context, query string, passages []string) ([]float32, error)
}

// Extract is the bytes [Start, End) of a passage that best answer a question.
type Extract struct {
	Start, End int
	// Score is the sum of the start and end logits, comparable between passages.
	Score float32
	// NoAnswer is the same sum for "the passage holds no answer".
	NoAnswer float32
}

// Extractor finds an answer in each passage, as a SQuAD model does. It is safe for concurrent use.
type Extractor interface {
	Name() string
	Extract(ctx context.Context, question string, passages []string) ([]Extract, error)
}

// Pair is two statements, of which the first is taken to be true.
type Pair struct{ Premise, Hypothesis string }

// NLI is a model of natural-language inference. It is safe for concurrent use.
type NLI interface {
	Name() string
	// Contradiction returns, for each pair, the probability that its premise rules out its hypothesis.
	Contradiction(ctx context.Context, pairs []Pair) ([]float32, error)
}

// Chat is a chat model. It is safe for concurrent use.
type Chat interface {
	Name() string
	Complete(ctx context.Context, req Request) (Response, error)
}

// Request is one call to a chat model.
type Request struct {
	Messages    []chat.Message `json:"messages"`
	MaxTokens   int            `json:"max_tokens,omitempty"`
	Temperature float32        `json:"temperature"`
	// Schema, when set, is a JSON Schema that the reply must follow.
	Schema json.RawMessage `json:"schema,omitempty"`
	// User identifies the end user to a server that keeps a memory for each.
	User string `json:"user,omitempty"`
	// Stream asks for the reply as a stream, as is done anyway once a server has refused any other form.
	Stream bool `json:"-"`
}

// Response is a chat model's reply.
type Response struct {
	Text  string `json:"text"`
	Usage Usage  `json:"usage"`
	// Latency is how long the server took when the reply was first made.
	Latency time.Duration `json:"latency"`
	// Cut says that the text ends at the request's MaxTokens, and not where the model would have stopped.
	Cut bool `json:"cut,omitempty"`
	// FirstToken is how long a streamed reply took to begin. It is zero for any other.
	FirstToken time.Duration `json:"-"`
	// Cached reports that the reply came from a cache and cost nothing this time.
	Cached bool `json:"-"`
}

// Usage counts the tokens that a model read and wrote.
type Usage struct {
	Input  int `json:"input_tokens"`
	Output int `json:"output_tokens"`
}

// Add returns the sum of two counts.
func (u Usage) Add(v Usage) Usage { return Usage{u.Input + v.Input, u.Output + v.Output} }

// Total returns the tokens read and written together.
func (u Usage) Total() int { return u.Input + u.Output }
