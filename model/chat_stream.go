package model

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	openai "github.com/sashabaranov/go-openai"
	"github.com/tidwall/gjson"

	"github.com/memeval/memeval/internal/retry"
	"github.com/memeval/memeval/internal/stream"
)

// firstTokenKey holds where a call notes the time that its reply took to begin, if that is streamed.
type firstTokenKey struct{}

// readReply returns the body of a reply. A stream is joined into the reply that it stands for, so
// that both are read alike.
func readReply(ctx context.Context, resp *http.Response, sent time.Time, limit int64) ([]byte, error) {
	first, chatting := ctx.Value(firstTokenKey{}).(*time.Duration)
	streamed := strings.HasPrefix(resp.Header.Get("Content-Type"), "text/event-stream")
	if !chatting || !streamed || resp.StatusCode >= 300 {
		return retry.ReadBody(resp.Body, limit)
	}
	*first = 0
	var text strings.Builder
	var choice openai.ChatCompletionChoice
	var usage openai.Usage
	// A chunk is many times the size of the token in it.
	for event, err := range stream.SSE(io.LimitReader(resp.Body, 16*limit), int(limit)) {
		if err != nil {
			return nil, err
		}
		if failure := gjson.Get(event.Data, "error"); event.Name == "error" || failure.String() != "" {
			if failure.IsObject() {
				return []byte(event.Data), nil
			}
			return json.Marshal(map[string]string{"error": cmp.Or(failure.String(), event.Data)})
		}
		if strings.TrimSpace(event.Data) == stream.Done {
			choice.FinishReason = cmp.Or(choice.FinishReason, openai.FinishReasonStop)
			break
		}
		var chunk openai.ChatCompletionStreamResponse
		if err := json.Unmarshal([]byte(event.Data), &chunk); err != nil && strings.HasPrefix(event.Data, "{") {
			return nil, fmt.Errorf("%w: %w", stream.ErrBroken, err)
		}
		if chunk.Usage != nil {
			usage = *chunk.Usage
		}
		for _, c := range chunk.Choices {
			if text.WriteString(c.Delta.Content); *first == 0 && text.Len() > 0 {
				*first = time.Since(sent)
			}
			choice.Message.Refusal += c.Delta.Refusal
			choice.FinishReason = cmp.Or(c.FinishReason, choice.FinishReason)
		}
	}
	if choice.FinishReason == "" {
		return nil, stream.ErrBroken
	}
	choice.Message.Content = text.String()
	return json.Marshal(openai.ChatCompletionResponse{Choices: []openai.ChatCompletionChoice{choice}, Usage: usage})
}
