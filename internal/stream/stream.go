// Package stream owns reading a streamed reply as events.
package stream

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/tmaxmax/go-sse"
)

// Done is the data with which OpenAI's streams, and many like them, end.
const Done = "[DONE]"

// ErrBroken marks a stream that ended before its reply did.
var ErrBroken = errors.New("the stream broke off")

// Event is one server-sent event, or one line of NDJSON, which has no Name.
type Event struct{ Name, Data string }

// Reader yields the events of a body, none longer than limit bytes. An error comes last.
type Reader func(body io.Reader, limit int) iter.Seq2[Event, error]

// SSE reads server-sent events.
func SSE(body io.Reader, limit int) iter.Seq2[Event, error] {
	return func(yield func(Event, error) bool) {
		// The library drops an event that lacks its blank line, and reports no cut in the middle of one.
		last := lastByte('\n')
		whole := io.MultiReader(io.TeeReader(body, &last), strings.NewReader("\n\n"))
		for e, err := range sse.Read(whole, &sse.ReadConfig{MaxEventSize: limit}) {
			if err != nil {
				yield(Event{}, fmt.Errorf("%w: %w", ErrBroken, err))
				return
			}
			if !yield(Event{e.Type, e.Data}, nil) {
				return
			}
		}
		if last != '\n' && last != '\r' {
			yield(Event{}, fmt.Errorf("%w in the middle of a line", ErrBroken))
		}
	}
}

type lastByte byte

func (b *lastByte) Write(p []byte) (int, error) {
	*b = lastByte(p[len(p)-1])
	return len(p), nil
}

// NDJSON reads one event from each line that is not blank.
func NDJSON(body io.Reader, limit int) iter.Seq2[Event, error] {
	return func(yield func(Event, error) bool) {
		lines := bufio.NewScanner(body)
		lines.Buffer(nil, limit)
		for lines.Scan() {
			line := strings.TrimSpace(strings.TrimPrefix(lines.Text(), "\ufeff"))
			if line != "" && !yield(Event{Data: line}, nil) {
				return
			}
		}
		if err := lines.Err(); err != nil {
			yield(Event{}, fmt.Errorf("%w: %w", ErrBroken, err))
		}
	}
}
