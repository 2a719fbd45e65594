package model

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync/atomic"

	openai "github.com/sashabaranov/go-openai"
)

const (
	maxEmbeddingReply = 64 << 20
	remoteBatchTexts  = 64
	remoteBatchBytes  = 256 << 10
	// shortestCut is the length below which a text is not why a server found a request too long.
	shortestCut = 128
)

// NewRemoteEmbedder returns the named embedding model on a server. It fails and tries again as
// [NewChat] does. A text that the server refuses as too long is cut to a start that fits, as a
// local model would cut it.
func NewRemoteEmbedder(server Server, name string) Embedder {
	return &remoteEmbedder{remote: remote{server: server, name: name, maxReply: maxEmbeddingReply, http: sharedClient()}}
}

type remoteEmbedder struct {
	remote
	dimension atomic.Int64
}

func (e *remoteEmbedder) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	vectors := make([][]float32, 0, len(texts))
	for len(texts) > 0 {
		n, size := 1, len(texts[0])
		for n < min(len(texts), remoteBatchTexts) && size+len(texts[n]) <= remoteBatchBytes {
			n, size = n+1, size+len(texts[n])
		}
		batch, err := e.fit(ctx, texts[:n])
		if err != nil {
			return nil, err
		}
		vectors, texts = append(vectors, batch...), texts[n:]
	}
	return vectors, nil
}

// fit embeds a batch, halving it and then its one text for as long as the server finds it too long.
func (e *remoteEmbedder) fit(ctx context.Context, texts []string) ([][]float32, error) {
	vectors, err := e.batch(ctx, texts)
	if refused, ok := errors.AsType[*refusal](err); !ok || !refused.tooLong() {
		return vectors, err
	}
	if len(texts) == 1 {
		if len(texts[0]) < shortestCut {
			return nil, err
		}
		return e.fit(ctx, []string{strings.ToValidUTF8(texts[0][:len(texts[0])*2/3], "")})
	}
	first, err := e.fit(ctx, texts[:len(texts)/2])
	if err != nil {
		return nil, err
	}
	second, err := e.fit(ctx, texts[len(texts)/2:])
	if err != nil {
		return nil, err
	}
	return append(first, second...), nil
}

func (e *remoteEmbedder) batch(ctx context.Context, texts []string) (vectors [][]float32, err error) {
	input := slices.Clone(texts)
	for i, text := range input {
		if text == "" {
			input[i] = " " // OpenAI refuses a whole batch for one empty text
		}
	}
	_, err = e.call(ctx, nil, func(ctx context.Context, client *openai.Client) error {
		got, err := client.CreateEmbeddings(ctx, openai.EmbeddingRequest{Model: openai.EmbeddingModel(e.name), Input: input})
		if err == nil {
			vectors, err = e.arrange(got.Data, len(input))
		}
		return err
	})
	return vectors, err
}

// arrange puts a server's vectors in the order of the texts, and scales each to length 1.
func (e *remoteEmbedder) arrange(data []openai.Embedding, want int) ([][]float32, error) {
	if len(data) != want {
		return nil, fmt.Errorf("it has %d vectors for %d texts", len(data), want)
	}
	// A server that sends no indexes at all can only mean the order that it sends them in.
	indexed := slices.ContainsFunc(data, func(d openai.Embedding) bool { return d.Index != 0 })
	vectors := make([][]float32, want)
	for i, d := range data {
		if indexed {
			i = d.Index
		}
		if i < 0 || i >= want || vectors[i] != nil {
			return nil, fmt.Errorf("its index %d is repeated or out of range", i)
		}
		var squares float64
		for _, x := range d.Embedding {
			squares += float64(x) * float64(x)
		}
		if squares == 0 {
			return nil, fmt.Errorf("its vector %d is empty or all zeros", i)
		}
		e.dimension.CompareAndSwap(0, int64(len(d.Embedding)))
		if earlier := e.dimension.Load(); earlier != int64(len(d.Embedding)) {
			return nil, fmt.Errorf("its vector %d has %d dimensions, and earlier ones had %d", i, len(d.Embedding), earlier)
		}
		length := math.Sqrt(squares)
		for j, x := range d.Embedding {
			d.Embedding[j] = float32(float64(x) / length)
		}
		vectors[i] = d.Embedding
	}
	return vectors, nil
}
