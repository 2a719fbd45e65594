package mapping

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/memeval/memeval/agent/internal/secret"
	"github.com/memeval/memeval/agent/protocol"
	"github.com/memeval/memeval/internal/input"
	"github.com/memeval/memeval/internal/stream"
)

// quotedBytes is how much of a stream's start is kept for an error to quote.
const quotedBytes = 2000

var streamFormats = map[string]stream.Reader{"sse": stream.SSE, "ndjson": stream.NDJSON}

// reply is what a call returned: one JSON value, or the events of a stream.
type reply struct {
	raw    string
	events []gjson.Result
	// pieces are a stream's texts, and firstToken is when the first that was not empty came.
	pieces     []string
	firstToken time.Duration
}

// Get returns the value at a path, in the last event that has one.
func (r reply) Get(path string) (found gjson.Result) {
	for _, event := range slices.Backward(r.events) {
		if found = event.Get(path); found.Type != gjson.Null {
			break
		}
	}
	return found
}

func reportsError(value gjson.Result) bool {
	e := value.Get("error")
	return e.Type != gjson.False && e.String() != "" || value.Get("success").Type == gjson.False
}

// textIn returns a value as text. A list of content blocks, as chat APIs send, gives that of its blocks.
func textIn(value gjson.Result) (text string, ok bool) {
	if value.Type != gjson.JSON {
		return value.String(), value.Type != gjson.Null
	}
	for _, block := range value.Get("#.text").Array() {
		text, ok = text+block.String(), true
	}
	return text, ok
}

// event is one event of a stream, with its data parsed if that is JSON.
type event struct {
	stream.Event
	json gjson.Result
}

// matches reports whether an event has one of the wanted values at each path. The path "event" is
// its name, if it has one, and a filter that is no map lists names.
func (e event) matches(filter *input.Value) bool {
	has := func(path string, wanted *input.Value) bool {
		got := e.json.Get(path).String()
		if path == "event" && e.Name != "" {
			got = e.Name
		}
		return slices.ContainsFunc(wanted.List(), func(v *input.Value) bool { return v.String() == got })
	}
	if filter.Empty() {
		return false
	}
	if _, byPath := filter.Any().(map[string]any); !byPath {
		return has("event", filter)
	}
	return !slices.ContainsFunc(filter.Items, func(item *input.Value) bool { return !has(item.Key, item) })
}

func (e event) failed() bool {
	kinds := []string{e.Name, e.json.Get("event").String(), e.json.Get("type").String()}
	return slices.Contains(kinds, "error") || reportsError(e.json)
}

// text returns the event's piece of the reply. At the path @this, an event may be bare text.
func (e event) text(path string) (string, bool) {
	if path == "@this" && e.json.Type != gjson.String && !e.json.IsObject() {
		return e.Data, true
	}
	return textIn(e.json.Get(path))
}

// readStream reads a stream to its end, and gathers the text at a path, if one is given.
func (t template) readStream(body io.Reader, sent time.Time, path string, secrets secret.Set) (r reply, err error) {
	start := &head{}
	defer func() { r.raw = start.String() }()
	for next, err := range streamFormats[t.Stream](io.TeeReader(body, start), protocol.MaxReply) {
		if err != nil {
			return r, fmt.Errorf("%w, after %s", err, secrets.Quote([]byte(start.String())))
		}
		if strings.TrimSpace(next.Data) == stream.Done {
			return r, nil
		}
		e := event{Event: next}
		switch {
		case gjson.Valid(e.Data):
			e.json = gjson.Parse(e.Data)
			r.events = append(r.events, e.json)
		case t.Stream == "ndjson", path != "@this" && strings.HasPrefix(e.Data, "{"):
			return r, fmt.Errorf("an event of the stream is cut short, or is not JSON: %s", secrets.Quote([]byte(e.Data)))
		}
		if e.failed() || e.matches(t.Fails) {
			return r, fmt.Errorf("the stream reports an error: %s", secrets.Quote([]byte(e.Data)))
		}
		// The data of a closing event is no bare text.
		last := e.matches(t.Until)
		selected, mayHoldText := t.Filter == nil || e.matches(t.Filter), !last || e.json.IsObject()
		if piece, ok := e.text(path); ok && selected && mayHoldText {
			if r.pieces = append(r.pieces, piece); r.firstToken == 0 && piece != "" {
				r.firstToken = time.Since(sent)
			}
		}
		if last {
			return r, nil
		}
	}
	if t.Until != nil {
		return r, fmt.Errorf("%w before the event that until names", stream.ErrBroken)
	}
	return r, nil
}

// head keeps the start of what is written to it.
type head struct{ strings.Builder }

func (h *head) Write(p []byte) (int, error) {
	h.Builder.Write(p[:min(len(p), quotedBytes-h.Len())])
	return len(p), nil
}
