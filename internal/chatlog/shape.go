package chatlog

import (
	"cmp"
	"slices"
	"strings"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
)

// plain returns a message of any known shape with its role and content where [Message] looks for them.
func plain(m *input.Value) *input.Value {
	if m.Kind == input.List && len(m.Items) == 2 && sideOf(m.Items[0].String()) != "" { // ["user", "Hello"]
		pair := *m
		pair.Kind, pair.Items = input.Map, nil
		return with(with(&pair, "role", m.Items[0]), "content", m.Items[1])
	}
	if inner := m.Get("message").Parsed(); isMessage(inner) {
		m = lifted(m, "message", inner)
	}
	m = fromLangChain(m)
	if who := m.Get(speakerKeys...); who != nil && who.Kind == input.Map {
		m = with(without(m, who.Key), "speaker", filled(who, "name", "username", "id"))
		if side := filled(who, "role", "type"); m.Get(roleKeys...) == nil && sideOf(side.String()) != "" {
			m = with(without(m, "speaker"), "role", side)
		}
	}
	m = withFlaggedSide(m)
	if parts := cmp.Or(m.Get("parts").Parsed(), filled(m, "refusal")); parts != nil && saysMore(parts, m.Get(contentKeys...)) {
		m = with(without(m, append(slices.Clone(contentKeys), parts.Key)...), "content", parts)
	}
	if m.Get(contentKeys...) != nil {
		return m
	}
	// Chat APIs log the call of a tool without any content, and OpenAI's Responses without a role.
	if slices.Contains([]string{"function_call", "function_call_output", "reasoning"}, m.Get("type").String()) {
		return withText(withText(m, "role", string(chat.System)), "content", "")
	}
	if m.Get("tool_calls", "function_call") != nil {
		return withText(m, "content", "")
	}
	return m
}

// withFlaggedSide gives a role to a message whose side is a column of true and false.
func withFlaggedSide(m *input.Value) *input.Value {
	if m.Get(roleKeys...) != nil || sideOf(m.Get(speakerKeys...).String()) != "" {
		return m
	}
	for _, item := range m.Items {
		name, isQuestion := strings.CutPrefix(input.Fold(item.Key), "is")
		side := sideOf(strings.TrimPrefix(name, "from"))
		if !isQuestion || side == "" || side == chat.System {
			continue
		}
		if isFlag(item, false) {
			side = map[chat.Role]chat.Role{userSide: assistantSide, assistantSide: userSide}[side]
		} else if !isFlag(item, true) {
			continue
		}
		return withText(without(m, item.Key), "role", string(side))
	}
	return m
}

func isFlag(v *input.Value, want bool) bool {
	var got bool
	return !v.Empty() && v.Decode(&got) == nil && got == want
}

// saysMore reports whether parts have words that the content beside them lacks.
func saysMore(parts, content *input.Value) bool {
	var c Content
	_ = content.Decode(&c) // The message's own reading reports any fault.
	return content.Empty() || slices.ContainsFunc(new(Content).words(nil, parts), func(text string) bool { return !strings.Contains(c.Text, text) })
}

// isMessage reports whether a value says both who speaks and what.
func isMessage(v *input.Value) bool {
	if v == nil || v.Kind != input.Map {
		return false
	}
	v = fromLangChain(v)
	return v.Get("role") != nil && v.Get("content", "parts", "text", "tool_calls") != nil
}

// lifted returns a mapping with the keys of the one under a key in its place.
func lifted(m *input.Value, key string, inner *input.Value) *input.Value {
	m = without(m, append(inner.Keys(), key)...)
	m.Items = append(m.Items, inner.Items...)
	return m
}

// without returns a copy of a mapping that lacks some keys.
func without(m *input.Value, keys ...string) *input.Value {
	rest := *m
	rest.Items = slices.DeleteFunc(slices.Clone(m.Items), func(item *input.Value) bool {
		return slices.ContainsFunc(keys, func(key string) bool { return input.SameKey(key, item.Key) })
	})
	return &rest
}

// with returns a copy of a mapping that has a value, unless that is nil, under a key.
func with(m *input.Value, key string, value *input.Value) *input.Value {
	if m = without(m, key); value != nil {
		item := *value
		item.Key, m.Items = key, append(m.Items, &item)
	}
	return m
}

func withText(m *input.Value, key, text string) *input.Value { return with(m, key, m.Leaf(key, text)) }
