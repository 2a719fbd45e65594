package chatlog

import (
	"slices"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
)

// The columns of a log that has an exchange in each row. Those that may also hold an id come last.
var (
	askingKeys = []string{
		"user_message", "customer_message", "human_message", "user_input", "user_text", "prompt", "input", "human", "customer", "client", "user",
	}
	replyingKeys = []string{
		"assistant_message", "agent_message", "bot_message", "assistant_response", "agent_response", "bot_response", "ai_response",
		"agent_reply", "bot_reply", "response", "reply", "completion", "output", "assistant", "bot", "ai", "agent",
	}
)

// exchangeOf returns what each side says in a row such as "time,customer,agent", or nil for any other record.
func exchangeOf(v *input.Value) []*input.Value {
	if v.Get(contentKeys...) != nil || v.Get("role") != nil {
		return nil
	}
	if sides := []*input.Value{v.Get(askingKeys...), v.Get(replyingKeys...)}; !slices.Contains(sides, nil) {
		return sides
	}
	return nil
}

// singleMessages returns a record itself, or the two messages of an exchange, each with the row's other columns.
func singleMessages(v *input.Value) []*input.Value {
	sides := exchangeOf(v)
	if sides == nil {
		return []*input.Value{v}
	}
	shared := slices.DeleteFunc(slices.Clone(v.Items), func(item *input.Value) bool { return slices.Contains(sides, item) })
	var messages []*input.Value
	for i, side := range []chat.Role{chat.User, chat.Assistant} {
		m, role, text := *v, *sides[i], *sides[i]
		role.Key, role.Kind, role.Text, text.Key = "role", input.String, string(side), "content"
		m.Items = slices.Concat(shared, []*input.Value{&role, &text})
		messages = append(messages, &m)
	}
	return messages
}
