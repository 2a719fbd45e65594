package datasets

import (
	"iter"

	"github.com/memeval/memeval/internal/input"
)

// messagesOf returns a record's list of messages, under any of its usual names, or nil.
func messagesOf(v *input.Value) *input.Value {
	for _, key := range []string{"messages", "conversations", "turns", "conversation", "dialogue", "dialog"} {
		list := v.Get(key)
		if items := list.List(); list != nil && list.Kind == input.List || len(items) > 0 && items[0].Kind == input.Map {
			return list
		}
	}
	return nil
}

// withToolCalls gives empty content to each call of a tool, which chat APIs log without any.
func withToolCalls(list *input.Value) *input.Value {
	for _, m := range list.List() {
		if m.Get("tool_calls", "function_call") != nil && m.Get("content") == nil {
			m.Items = append(m.Items, &input.Value{Key: "content"})
		}
	}
	return list
}

// unwrapped yields a file's records, and in place of an export's envelope the records within it.
func unwrapped(file *input.File) iter.Seq2[*input.Value, error] {
	return func(yield func(*input.Value, error) bool) {
		for v, err := range file.Records() {
			for _, record := range enveloped(v) {
				if !yield(record, err) {
					return
				}
			}
		}
	}
}

// enveloped returns the conversations of {"conversations": […]} or the records of {"data": […]},
// and any other value alone.
func enveloped(v *input.Value) []*input.Value {
	// Whose the conversations are must not be lost with the envelope.
	if v.Get(input.KeysOf[logPlace]("User")...) != nil {
		return []*input.Value{v}
	}
	if items := v.Get("conversations", "chats", "dialogues", "threads").List(); len(items) > 0 && messagesOf(items[0]) != nil {
		return items
	}
	if items := v.Get("data", "records", "rows", "items").List(); len(items) > 0 && isLogRecord(items[0]) && !isLogRecord(v) {
		return items
	}
	return []*input.Value{v}
}
