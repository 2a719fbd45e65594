package chatlog

import (
	"cmp"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/input"
)

// Content is what a message says. The APIs of OpenAI, Anthropic and Gemini, Vercel's AI SDK and
// OpenTelemetry all give it as a list of parts, of which the words that people saw are read.
type Content struct {
	Text string
	// LeftOut counts the other parts: pictures, files, reasoning, and the calls of tools.
	LeftOut int
}

// unseenParts are the types of part that have text which is not part of the talk.
var unseenParts = []string{"reasoning", "thinking", "thought", "toolresult", "toolcallresponse", "toolcall", "tooluse", "blob", "file"}

// UnmarshalInput reads text, a part, or a list of parts, which a table's cell may spell as JSON.
func (c *Content) UnmarshalInput(v *input.Value) error {
	if v.IsCell() && (areParts(v.Parsed()) || areWrappers(v.Parsed())) {
		v = v.Parsed()
	}
	if v.Kind == input.Map && v.Get("parts", "text", "value", "content", "type", "content_type") == nil {
		return v.Decode(&c.Text) // which says what was expected
	}
	*c = Content{}
	c.Text = strings.Join(c.words(nil, v), "\n")
	return nil
}

func areParts(list *input.Value) bool {
	untyped := func(part *input.Value) bool { return part.Get("type") == nil }
	return list.Kind == input.List && cmp.Or(list.Items...).Get("text") != nil && !slices.ContainsFunc(list.Items, untyped)
}

// areWrappers reports whether an object, or each in a list, holds words and nothing but their kind or side.
// Any other JSON in a cell is what someone typed.
func areWrappers(v *input.Value) bool {
	wrappers := []*input.Value{v}
	if v.Kind == input.List {
		wrappers = v.Items
	}
	return len(wrappers) > 0 && !slices.ContainsFunc(wrappers, func(w *input.Value) bool {
		return w.Get("text", "content", "parts") == nil || len(without(w, "text", "content", "parts", "type", "role").Items) > 0
	})
}

// words appends the texts in a part, and counts what has none.
func (c *Content) words(texts []string, part *input.Value) []string {
	kind := input.Fold(part.Get("type", "content_type").String())
	inner := filled(part, "parts", "text", "content", "value", "transcript", "refusal")
	switch {
	case part.Empty():
	case part.Kind == input.List:
		for _, item := range part.Items {
			texts = c.words(texts, item)
		}
	case part.Kind != input.Map:
		return append(texts, part.String())
	case slices.Contains(unseenParts, kind), strings.HasSuffix(kind, "toolresult"), part.Get("thought").String() == "true":
		c.LeftOut++
	case inner != nil:
		return c.words(texts, inner)
	case kind != "text" && kind != "stepstart": // Vercel marks each step of a reply with an empty part.
		c.LeftOut++
	}
	return texts
}

// filled returns the value under the first of the keys that has one, or nil.
func filled(v *input.Value, keys ...string) *input.Value {
	for _, key := range keys {
		if found := v.Get(key); !found.Empty() {
			return found
		}
	}
	return nil
}
