package chatlog

import (
	"cmp"
	"slices"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
)

// The columns of a log that has an exchange in each row. Those that may also hold an id come last.
var (
	askingKeys = []string{
		"user_message", "customer_message", "human_message", "user_input", "user_text", "prompt", "input", "human", "customer", "client", "user", "inputs", "request",
	}
	replyingKeys = []string{
		"assistant_message", "agent_message", "bot_message", "assistant_response", "agent_response", "bot_response", "ai_response",
		"agent_reply", "bot_reply", "response", "reply", "completion", "output", "assistant", "bot", "ai", "agent", "outputs",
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

// readRow reads a row's message, or the two of an exchange, each with the row's other columns.
func (r *Reader) readRow(v *input.Value) (rec record, err error) {
	sides := exchangeOf(v)
	if r.Map["input"]+r.Map["output"] != "" {
		sides = []*input.Value{cmp.Or(r.mapped(v, "input"), v.Leaf("input", "")), cmp.Or(r.mapped(v, "output"), v.Leaf("output", ""))}
	} else if r.Map["content"] != "" {
		sides = nil
	}
	if sides == nil {
		rec.lines, err = r.lines([]*input.Value{v}, !r.Lenient)
		return rec, err
	}
	shared := without(v, sides[0].Key, sides[1].Key)
	if len(v.Items)-len(shared.Items) > len(sides) {
		return rec, v.Errorf(`%q or %q occurs twice; give each exchange a record of its own, or write a table of "role" and "content"`, sides[0].Key, sides[1].Key)
	}
	// A person may type JSON, but then the reply is not JSON with a key for its words too.
	wrapped := sides[0].Parsed().Get(wordKeys...) != nil && sides[1].Parsed().Get(wordKeys...) != nil
	if wrapped || holdsMessages(sides[0]) || holdsMessages(sides[1]) {
		return r.readTrace(shared, sides[0], sides[1])
	}
	shared = without(shared, slices.Concat(roleKeys, contentKeys)...)
	asking := withText(with(shared, "content", sides[0]), "role", string(chat.User))
	replying := withText(with(shared, "content", sides[1]), "role", string(chat.Assistant))
	if rec.lines, err = r.lines([]*input.Value{asking, replying}, !r.Lenient); err == nil {
		// The row's id cannot name both, and its reference is for the reply.
		rec.lines[0].ID, rec.lines[1].ID, rec.lines[0].At = "", "", v.Spot()
	}
	return rec, err
}
