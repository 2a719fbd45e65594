package chatlog

import (
	"slices"

	"github.com/memeval/memeval/internal/input"
)

func gemini() importer {
	return importer{name: "Gemini's contents", read: readGemini, is: func(v *input.Value) bool {
		contents := v.Get("contents", "history").Parsed().List()
		return len(contents) > 0 && contents[0].Get("parts") != nil
	}}
}

// readGemini reads a request or a chat's history, and the reply if it was logged beside them.
func readGemini(r *Reader, v *input.Value) (_ []record, err error) {
	rec := record{form: Whole}
	if err := v.Decode(&rec); err != nil {
		return nil, err
	}
	rec.seek(v)
	messages := slices.Clone(v.Get("contents", "history").Parsed().List())
	for i, m := range messages {
		if m.Get("role").Empty() { // The API takes that for the user.
			messages[i] = withText(m, "role", string(userSide))
		}
	}
	if system := v.Get("system_instruction"); !system.Empty() {
		messages = slices.Insert(messages, 0, withText(with(without(v, v.Keys()...), "content", system), "role", "system"))
	}
	messages = append(messages, messagesIn(without(v, "contents"), assistantSide, false)...)
	rec.lines, err = r.lines(messages, false)
	return []record{rec}, err
}
