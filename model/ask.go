package model

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/reasoning"
)

// ErrUnreadable marks a model's reply that was not in the form asked for, even on asking again.
var ErrUnreadable = errors.New("unreadable verdict")

const askAgain = "That could not be read: %s. Give your result once more, in exactly the form that was asked for and with nothing else.\n"

// Instruct returns the request that gives a model instructions and a text to apply them to. The
// schema of the reply may be nil.
func Instruct(instructions, text string, schema []byte) Request {
	return Request{Messages: []chat.Message{{Role: chat.System, Content: instructions}, {Role: chat.User, Content: text}}, Schema: schema}
}

// Ask sends a request and has read make sense of the reply, less any reasoning. If read fails, the
// model is told why and asked once more; after that the error wraps [ErrUnreadable]. The usage is
// that of all calls, failed ones too.
func Ask[T any](ctx context.Context, c Chat, req Request, read func(string) (T, error)) (result T, used Usage, err error) {
	for attempt := 1; ; attempt++ {
		resp, err := c.Complete(ctx, req)
		if used = used.Add(resp.Usage); err != nil {
			return result, used, err
		}
		text := reasoning.Strip(resp.Text)
		found, problem := read(text)
		switch {
		case problem == nil:
			return found, used, nil
		case attempt == 1:
			ctx = AskingAgain(ctx)
			req.Messages = append(slices.Clip(req.Messages),
				chat.Message{Role: chat.Assistant, Content: reasoning.Excerpt(text, 500)},
				chat.Message{Role: chat.User, Content: fmt.Sprintf(askAgain, problem)})
		case attempt == 2 && resp.Cached:
			// Running again must be able to mend what could not be read.
			ctx = WithoutCache(ctx)
		default:
			return result, used, fmt.Errorf("%w from %s: %w, in %q", ErrUnreadable, c.Name(), problem, reasoning.Excerpt(text, 120))
		}
	}
}

// FromJSON returns a reader for [Ask] that decodes a reply's JSON object as an R and passes it to
// read. The object may stand in a code fence or among words, since some servers ignore the schema.
func FromJSON[R, T any](read func(R) (T, error)) func(string) (T, error) {
	return func(text string) (result T, err error) {
		var reply R
		start := strings.IndexByte(text, '{')
		if start < 0 || json.NewDecoder(strings.NewReader(text[start:])).Decode(&reply) != nil {
			return result, errors.New("it holds no JSON object of the form that was asked for")
		}
		return read(reply)
	}
}

// AskJSON is [Ask] for a reply that needs no check beyond being the JSON of an R.
func AskJSON[R any](ctx context.Context, c Chat, req Request) (R, Usage, error) {
	return Ask(ctx, c, req, FromJSON(func(reply R) (R, error) { return reply, nil }))
}
