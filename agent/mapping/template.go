package mapping

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/protocol"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
)

const (
	// eachKey makes a list with one element for each turn of the unit.
	eachKey = "$each_turn"
	// replyPrefix starts a path into the reply to the write that is being waited for.
	replyPrefix = "reply."
	// keptPrefix starts the name of a value that an earlier call kept.
	keptPrefix = "kept."
)

var (
	placeholder = regexp.MustCompile(`\{\{\s*([^{}\s]+)\s*\}\}`)

	sessionVariables = []string{"session.id", "time", "date", "unix", "stamp"}
	unitVariables    = append([]string{"unit.id", "unit.text", "unit.last"}, sessionVariables...)
	turnVariables    = []string{"turn.id", "turn.role", "turn.speaker", "turn.content", "turn.line"}
	askVariables     = append([]string{"text", agent.ParamK}, sessionVariables...)
)

func variablesIn(text string) (names []string) {
	for _, m := range placeholder.FindAllStringSubmatch(text, -1) {
		names = append(names, m[1])
	}
	return names
}

// eachTurn returns the element's template if v asks for a list of turns.
func eachTurn(v *input.Value) *input.Value {
	if len(v.Items) == 1 && v.Items[0].Key == eachKey {
		return v.Items[0]
	}
	return nil
}

// scope holds the variables of one call. One that is absent leaves its key out of a body or query.
type scope struct {
	values map[string]any
	turns  []chat.Turn
	reply  reply
	// kept is shared by the calls of one request, each of which may add to it.
	kept map[string]any
}

func (m *Mapping) scope() scope {
	s := scope{values: map[string]any{}}
	for name, value := range m.env {
		if value != "" {
			s.values["env."+name] = value
		}
	}
	return s
}

func (s scope) with(name string, value any) scope {
	s.values = maps.Clone(s.values)
	s.values[name] = value
	return s
}

func (s scope) withParams(declared []param, set agent.Params) scope {
	for _, p := range declared {
		var value any = set.Get(p.Name, p.Default)
		if raw := []byte(set.Get(p.Name, p.Default)); !p.quoted && json.Valid(raw) {
			value = json.RawMessage(raw)
		}
		s = s.with("params."+p.Name, value)
	}
	return s
}

func (s scope) withTime(t time.Time) scope {
	if t.IsZero() {
		return s
	}
	return s.with("time", t.Format(time.RFC3339)).with("date", t.Format(time.DateOnly)).with("unix", t.Unix()).with("stamp", protocol.Time{Time: t}.Stamp())
}

func (s scope) withUnit(id string, turns []chat.Turn) scope {
	lines := make([]string, len(turns))
	for i, t := range turns {
		lines[i] = t.Line()
	}
	s.turns = turns
	return s.withTime(turns[0].Time).with("unit.id", id).with("unit.text", strings.Join(lines, "\n")).with("unit.last", turns[len(turns)-1].ID)
}

func (s scope) withTurn(t chat.Turn) scope {
	s = s.withTime(t.Time).with("turn.id", t.ID)
	maps.Copy(s.values, map[string]any{"turn.role": string(t.Role), "turn.speaker": t.Who(), "turn.content": t.Text, "turn.line": t.Line()})
	return s
}

func (s scope) get(name string) any {
	if path, ok := strings.CutPrefix(name, replyPrefix); ok {
		return valueOf(s.reply.Get(path))
	}
	if value, ok := s.kept[name]; ok {
		return value
	}
	return s.values[name]
}

// valueOf returns part of a reply as a variable's value, which is nil for null.
func valueOf(found gjson.Result) any {
	switch found.Type {
	case gjson.Null:
		return nil
	case gjson.String:
		return found.Str
	}
	return json.RawMessage(found.Raw)
}

// missing returns the first variable of a text that has no value.
func (s scope) missing(text string) (name string) {
	for _, v := range variablesIn(text) {
		if plain(s.get(v)) == "" {
			name = cmp.Or(name, v)
		}
	}
	return name
}

// present returns those of the variables that have a value.
func (s scope) present(names []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return s.get(name) == nil })
}

// text fills in a string, in one pass, so that a value is never read as a template itself.
func (s scope) text(template string, escape func(string) string) string {
	return placeholder.ReplaceAllStringFunc(template, func(match string) string {
		value := plain(s.get(variablesIn(match)[0]))
		if escape != nil {
			return escape(value)
		}
		return value
	})
}

func plain(value any) string {
	switch v := value.(type) {
	case nil:
		return ""
	case json.RawMessage:
		return string(v)
	}
	return fmt.Sprint(value)
}

// value fills in a template as data, for encoding/json to write. A string that is one placeholder
// and nothing else takes the type of its variable.
func (s scope) value(v *input.Value) (filled any, present bool) {
	if v == nil {
		return nil, false
	}
	if item := eachTurn(v); item != nil {
		list := make([]any, len(s.turns))
		for i, t := range s.turns {
			list[i], _ = s.withTurn(t).value(item)
		}
		return list, true
	}
	switch literal := v.Any().(type) {
	case map[string]any:
		fields := map[string]any{}
		for _, item := range v.Items {
			if field, ok := s.value(item); ok {
				fields[item.Key] = field
			}
		}
		return fields, true
	case []any:
		list := []any{}
		for _, item := range v.Items {
			if element, ok := s.value(item); ok {
				list = append(list, element)
			}
		}
		return list, true
	case string:
		if m := placeholder.FindStringSubmatch(literal); m != nil && m[0] == literal {
			value := s.get(m[1])
			return value, value != nil
		}
		return s.text(literal, nil), true
	default:
		return literal, true
	}
}
