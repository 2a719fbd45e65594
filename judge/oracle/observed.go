package oracle

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/input"
)

// Observed is what the system did at a decision turn: its reply, and whichever artefacts led to it.
type Observed struct {
	Response Reply `input:"response|reply" json:"response"`
	// Chosen is the structured option that the reply picked.
	Chosen *Option `input:"chosen_option|selected_option|option_id" json:"chosen_option,omitempty"`
	// Captured lists the turns that the system received, each by its id or its text.
	Captured []string `input:"captured_turns" json:"captured_turns,omitempty"`
	// State is the system's own snapshot of what is active, in any shape that JSON has.
	State   any          `input:"actual_state|state_snapshot|state" json:"actual_state,omitempty"`
	Sources Sources      `input:"sources" json:"sources,omitempty"`
	Tools   []ToolResult `input:"tool_results|tools" json:"tool_results,omitempty"`
	// Raw is the model's text before templates and other rendering.
	Raw string `input:"raw_response" json:"raw_response,omitempty"`
	// ReplyTo is the turn id under which the system filed the reply.
	ReplyTo string `input:"reply_to|response_turn_id" json:"reply_to,omitempty"`
}

// ReadTrace returns a live reply with the artefacts in its trace, which go by the keys of a case.
// A trace may hold anything, so the error only tells of artefacts that were left out for their shape.
//
// Deprecated: it is for memeval's own use, and stays only for programs that already use it.
func ReadTrace(text string, trace map[string]any) (o Observed, skipped error) {
	for _, key := range slices.Sorted(maps.Keys(trace)) {
		var v *input.Value
		with := o
		data, err := json.Marshal(map[string]any{key: trace[key]})
		if err == nil {
			v, err = input.Parse("trace", data)
		}
		if err == nil {
			err = v.Decode(&with)
		}
		if skipped = errors.Join(skipped, err); err == nil {
			o = with
		}
	}
	// A live system is not told the case's turn ids.
	o.Response, o.ReplyTo = Said(text), ""
	return o, skipped
}

// Reply is a reply's text. An empty reply differs from none, which is the zero value.
type Reply struct {
	Text  string
	Given bool
}

// Said returns a reply with the given text.
func Said(text string) Reply { return Reply{text, true} }

// UnmarshalInput reads the text.
func (r *Reply) UnmarshalInput(v *input.Value) error {
	r.Given = v.Kind != input.Null
	return v.Decode(&r.Text)
}

// MarshalText writes the text.
func (r Reply) MarshalText() ([]byte, error) { return []byte(r.Text), nil }

// Source is a document at a revision.
type Source struct {
	ID       string `input:"id|source_id|source|name,required" json:"id"`
	Revision string `input:"revision|version|rev" json:"revision,omitempty"`
}

func (s Source) String() string { return strings.TrimSuffix(s.ID+"@"+s.Revision, "@") }

// Sources is a list of sources.
type Sources []Source

// UnmarshalInput reads a list of mappings or of "id@revision", or one mapping from ids to revisions.
func (ss *Sources) UnmarshalInput(v *input.Value) error {
	if v.Kind == input.Map && v.Get("id") == nil {
		for _, item := range v.Items {
			*ss = append(*ss, Source{item.Key, item.String()})
		}
		return nil
	}
	for _, item := range v.List() {
		s := Source{ID: item.String()}
		if at := strings.LastIndexByte(s.ID, '@'); at > 0 {
			s = Source{s.ID[:at], s.ID[at+1:]}
		}
		if item.Kind == input.Map || item.Kind == input.List {
			if err := item.Decode(&s); err != nil {
				return err
			}
		}
		*ss = append(*ss, s)
	}
	return nil
}

// ToolResult is one call of a tool.
type ToolResult struct {
	Name      string `input:"name|tool,required" json:"name"`
	Arguments any    `input:"arguments|args|input" json:"arguments,omitempty"`
	// The call failed if OK is false, if there is an Error, or if Status says so.
	OK     *bool  `input:"ok|success" json:"ok,omitempty"`
	Status string `input:"status" json:"status,omitempty"`
	Error  any    `input:"error" json:"error,omitempty"`
	Result any    `input:"result|output" json:"result,omitempty"`
}

// failure says how the call failed, or returns "".
func (t ToolResult) failure() string {
	problem := strings.Join(leaves(t.Error), ", ")
	status := input.Fold(t.Status)
	switch {
	case problem != "" && problem != "false":
		return problem
	case slices.Contains([]string{"error", "failed", "failure", "fail", "timeout", "timedout"}, status),
		len(status) == 3 && (status[0] == '4' || status[0] == '5'),
		t.OK != nil && !*t.OK:
		return cmp.Or(t.Status, "not ok")
	}
	return ""
}

// leaves returns the scalars of a JSON value, a mapping's in the order of their keys.
func leaves(v any) (texts []string) {
	switch v := v.(type) {
	case nil:
	case []any:
		for _, item := range v {
			texts = append(texts, leaves(item)...)
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			texts = append(texts, leaves(v[key])...)
		}
	default:
		texts = append(texts, fmt.Sprint(v))
	}
	return texts
}
