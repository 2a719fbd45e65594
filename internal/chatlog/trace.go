package chatlog

import (
	"slices"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
)

const userSide, assistantSide = chat.User, chat.Assistant

// readTrace reads one call of a model or an agent, from what went in and what came out.
func (r *Reader) readTrace(v, in, out *input.Value) (rec record, err error) {
	if err := v.Decode(&rec.Place); err != nil {
		return rec, err
	}
	rec.form, rec.ID = Trace, idOf(filled(v, "trace_id", "id"))
	rec.seek(v)
	rec.seek(in.Parsed())
	var sides [2][]Line
	for i, side := range []chat.Role{userSide, assistantSide} {
		said := []*input.Value{in, out}[i]
		messages := messagesIn(said, side, true)
		if len(messages) == 0 && holdsMessages(said) {
			r.Slip(unreadTrace, said, "")
		}
		if sides[i], err = r.lines(messages, false); err != nil {
			return rec, err
		}
	}
	// An agent's output is often its whole state, which starts with its input, or ends with it and the reply.
	asked, answered := sides[0], sides[1]
	talk := slices.DeleteFunc(slices.Clone(asked), func(l Line) bool { return chat.Role(l.Role) == chat.System })
	if len(talk) > 0 && slices.ContainsFunc(answered, talk[len(talk)-1].saysSame) {
		asked = nil
	}
	rec.lines, rec.ordered = slices.Concat(asked, answered), true
	return rec, nil
}

func (l Line) saysSame(other Line) bool {
	return l.Role == other.Role && l.Content.Text == other.Content.Text
}

// The keys under which a call's input or output keeps messages, other answers to choose from, and bare words.
var (
	carryingKeys = []string{"messages", "contents", "message", "choices", "candidates", "generations", "args", "kwargs", "body"}
	choiceKeys   = []string{"choices", "candidates", "generations"}
	wordKeys     = []string{
		"input", "output", "question", "query", "prompt", "prompts", "answer", "response", "result", "completion", "content", "text",
		"user_input", "user_message", "reply",
	}
)

// holdsMessages reports whether one side of an exchange is more than its words. JSON that a
// person typed is still words, unless it has the keys of a call.
func holdsMessages(v *input.Value) bool {
	if v.Empty() {
		return false
	}
	if v.Kind == input.Map {
		return true
	}
	parsed := v.Parsed()
	if parsed.Kind == input.List && len(parsed.Items) > 0 {
		parsed = parsed.Items[0]
	}
	return isMessage(parsed) || parsed.Get(carryingKeys...) != nil
}

// messagesIn returns the messages in a call's input or output. Bare words are a message of the given
// side. With spelt set, text that spells JSON is looked into.
func messagesIn(v *input.Value, side chat.Role, spelt bool) (messages []*input.Value) {
	if v.Empty() {
		return nil
	}
	if parsed := v.Parsed(); holdsMessages(v) || spelt && parsed.Get(wordKeys...) != nil {
		v = parsed
	}
	switch {
	case isMessage(v), v.Kind == input.List && plain(v) != v:
		return []*input.Value{v}
	case v.Kind == input.List && !areParts(v):
		for _, item := range v.Items {
			messages = append(messages, messagesIn(item, side, false)...)
		}
		return messages
	case v.Kind != input.Map:
		m := v.Leaf(v.Key, "")
		m.Kind = input.Map
		return []*input.Value{withText(with(m, "content", v), "role", string(side))}
	}
	for _, key := range slices.Concat(carryingKeys, wordKeys) {
		inner := v.Get(key)
		if items := inner.List(); len(items) > 0 && slices.Contains(choiceKeys, key) {
			inner = items[0]
		}
		if messages = messagesIn(inner, side, false); len(messages) == 0 {
			continue
		}
		if side == userSide && len(messages) == 1 {
			return slices.Concat(historyOf(v).List(), messages)
		}
		return messages
	}
	return nil
}
