package chatlog

import (
	"slices"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
)

func claude() importer {
	return importer{name: "a Claude export", personal: true, read: readClaude, is: func(v *input.Value) bool {
		return v.Get("chat_messages") != nil && v.Get("uuid") != nil
	}}
}

func readClaude(r *Reader, v *input.Value) (_ []record, err error) {
	rec := record{form: Whole, ordered: true, ID: idOf(v.Get("uuid")), Place: Place{User: idOf(v.Get("account")), Stamp: v.Get("created_at")}}
	messages := v.Get("chat_messages").List()
	// Older exports name no parents, and so cannot tell an edit from the next message.
	if slices.ContainsFunc(messages, func(m *input.Value) bool { return !m.Get("parent_message_uuid").Empty() }) {
		nodes := make([]node, len(messages))
		for i, m := range messages {
			nodes[i] = node{m.Get("uuid").String(), m.Get("parent_message_uuid").String(), m}
		}
		if messages, err = r.keptBranch(v, nodes, v.Get("current_leaf_message_uuid").String(), "created_at"); err != nil {
			return nil, err
		}
	}
	for _, m := range messages {
		var role Role
		if err := m.Get("sender").Decode(&role); err != nil {
			return nil, err
		}
		// "text" runs the reasoning and the reply together, so it serves only where there are no parts.
		content := m.Get("content")
		if len(content.List()) == 0 {
			content = m.Get("text")
		}
		l, err := line(m, chat.Role(role), content, m.Get("created_at"))
		if err != nil {
			return nil, err
		}
		l.Content.LeftOut += max(len(m.Get("attachments").List()), len(m.Get("files").List()))
		rec.lines = append(rec.lines, l)
	}
	return []record{rec}, nil
}
