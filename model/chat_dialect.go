package model

import (
	"encoding/json"
	"errors"
	"net/http"
	"regexp"
	"slices"
	"strings"

	openai "github.com/sashabaranov/go-openai"
)

// reasoningAllowance is added to a reasoning model's cap, which counts its hidden reasoning too.
// A cap meant for a one-word verdict would otherwise end before the answer began.
const reasoningAllowance = 8192

// roomAfter returns the room for a second try, when the first ended at a limit. A
// model that had begun its answer may be going round in a loop, and gets only a few times as many.
func roomAfter(first Response) int {
	if blank(first.Text) {
		return reasoningAllowance
	}
	return min(4*max(first.Usage.Output, 64), reasoningAllowance)
}

// streamWord does not match "upstream", of which gateways complain.
var streamWord = regexp.MustCompile(`\bstream`)

// dialect is the form of request that a model accepts. It starts as a guess from the model's name,
// and gives up a feature each time the server refuses one.
type dialect struct {
	// reasons says that the cap goes in max_completion_tokens.
	reasons       bool
	noTemperature bool
	// noSchema says that a schema goes in the prompt alone.
	noSchema bool
	// room is the tokens that the model needs beyond the cap, as one that reasons does.
	room int
	// streams says that the server takes no other request, and noStreamUsage that it refuses stream_options.
	streams, noStreamUsage bool
}

func dialectOf(name string) dialect {
	err := openai.NewReasoningValidator().Validate(openai.ChatCompletionRequest{Model: name, MaxTokens: 1})
	return dialect{reasons: errors.Is(err, openai.ErrReasoningModelMaxTokensDeprecated)}
}

// adapt drops the feature that a refusal names, and reports whether there was one to drop.
func (d *dialect) adapt(req Request, r *refusal) bool {
	if r.status != http.StatusBadRequest && r.status != http.StatusUnprocessableEntity {
		return false
	}
	names := func(words ...string) bool {
		return slices.ContainsFunc(words, func(w string) bool { return strings.Contains(r.signs, w) })
	}
	capped := req.MaxTokens > 0 || d.room > 0
	switch {
	case !d.noTemperature && names("temperature"):
		d.noTemperature = true
	case !d.reasons && capped && names("max_completion_tokens") && names("unsupported", "not supported"):
		d.reasons = true
	case !d.noSchema && req.Schema != nil && names("response_format", "schema", "structured output", "maxitems", "minitems"):
		d.noSchema = true
	case !d.noStreamUsage && names("stream_options"):
		d.noStreamUsage = true
	case !d.streams && !req.Stream && streamWord.MatchString(r.signs):
		d.streams = true
	default:
		return false
	}
	return true
}

func (d dialect) request(name string, req Request) openai.ChatCompletionRequest {
	wire := openai.ChatCompletionRequest{Model: name, User: req.User}
	for _, m := range req.Messages {
		wire.Messages = append(wire.Messages, openai.ChatCompletionMessage{Role: string(m.Role), Content: m.Content})
	}
	limit := req.MaxTokens + d.room
	if d.reasons && limit > 0 {
		limit = req.MaxTokens + max(d.room, reasoningAllowance)
	}
	if d.reasons {
		wire.MaxCompletionTokens = limit
	} else {
		wire.MaxTokens = limit //nolint:staticcheck // the only cap that many compatible servers read
	}
	if req.Schema == nil {
		return wire
	}
	// The prompt always gives the shape, since some servers accept response_format and ignore it.
	at := len(wire.Messages) - 1
	if wire.Messages[0].Role == openai.ChatMessageRoleSystem {
		at = 0
	}
	wire.Messages[at].Content += "\n\nReply with JSON alone, following this JSON Schema:\n" + string(req.Schema)
	if !d.noSchema {
		wire.ResponseFormat = &openai.ChatCompletionResponseFormat{
			Type:       openai.ChatCompletionResponseFormatTypeJSONSchema,
			JSONSchema: &openai.ChatCompletionResponseFormatJSONSchema{Name: "reply", Schema: req.Schema, Strict: isStrict(req.Schema)},
		}
	}
	return wire
}

// complete adds to an encoded request what go-openai leaves out or will not send: the temperature,
// and the content of an empty message.
func (d dialect) complete(body []byte, req Request, wire openai.ChatCompletionRequest) ([]byte, error) {
	var fields map[string]json.RawMessage
	err := json.Unmarshal(body, &fields)
	if err != nil {
		return nil, err
	}
	if !d.noTemperature {
		if fields["temperature"], err = json.Marshal(req.Temperature); err != nil {
			return nil, err
		}
	}
	if d.streams || req.Stream {
		if fields["stream"] = json.RawMessage("true"); !d.noStreamUsage {
			fields["stream_options"] = json.RawMessage(`{"include_usage":true}`)
		}
	}
	if slices.ContainsFunc(wire.Messages, func(m openai.ChatCompletionMessage) bool { return m.Content == "" }) {
		messages := slices.Clone(req.Messages)
		for i := range messages {
			messages[i].Content = wire.Messages[i].Content
		}
		if fields["messages"], err = json.Marshal(messages); err != nil {
			return nil, err
		}
	}
	return json.Marshal(fields)
}

// isStrict reports whether a schema meets the terms of strict mode, where a server enforces it:
// every object requires all of its properties and allows no others. Asking for strict mode with
// any other schema is refused.
func isStrict(schema json.RawMessage) bool {
	var root any
	return json.Unmarshal(schema, &root) == nil && closed(root)
}

func closed(node any) bool {
	switch node := node.(type) {
	case []any:
		return !slices.ContainsFunc(node, func(child any) bool { return !closed(child) })
	case map[string]any:
		if properties, ok := node["properties"].(map[string]any); ok || node["type"] == "object" {
			required, _ := node["required"].([]any)
			if node["additionalProperties"] != false || len(required) != len(properties) {
				return false
			}
		}
		for _, child := range node {
			if !closed(child) {
				return false
			}
		}
	}
	return true
}
