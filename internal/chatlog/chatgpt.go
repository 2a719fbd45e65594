package chatlog

import (
	"cmp"
	"regexp"
	"slices"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
)

func chatGPT() importer {
	return importer{name: "a ChatGPT export", personal: true, read: readChatGPT, is: func(v *input.Value) bool {
		nodes := v.Get("mapping")
		return nodes != nil && nodes.Kind == input.Map && v.Get("current_node", "create_time", "title") != nil
	}}
}

// citation is the mark, in characters of private use, from which ChatGPT draws a link to a source.
var citation = regexp.MustCompile(`\x{e200}(?:file)?cite[^\x{e201}]*\x{e201}`)

// readChatGPT reads a tree of messages, in which an edit or a second answer starts a branch.
func readChatGPT(r *Reader, v *input.Value) ([]record, error) {
	rec := record{form: Whole, ordered: true, ID: idOf(filled(v, "conversation_id", "id")), Place: Place{Stamp: v.Get("create_time")}}
	var nodes []node
	for _, item := range v.Get("mapping").Items {
		nodes = append(nodes, node{item.Key, item.Get("parent").String(), item.Get("message")})
	}
	kept, err := r.keptBranch(v, nodes, v.Get("current_node").String(), "create_time")
	if err != nil {
		return nil, err
	}
	for _, m := range kept {
		role, content := sideOf(m.Get("author").Get("role").String()), m.Get("content")
		hidden := m.Get("metadata").Get("is_visually_hidden_from_conversation").String() == "true"
		toTool := cmp.Or(m.Get("recipient").String(), "all") != "all"
		shown := slices.Contains([]string{"", "text", "multimodal_text"}, content.Get("content_type").String())
		if hidden || toTool || !shown {
			role = chat.System
		}
		l, err := line(m, cmp.Or(role, chat.System), content, m.Get("create_time"))
		if err != nil {
			return nil, err
		}
		// Each conversation starts with hidden messages that have nothing in them.
		if l.Content.Text = citation.ReplaceAllString(l.Content.Text, ""); role != chat.System || l.Content.Text != "" || !shown {
			l.Content.LeftOut += len(m.Get("metadata").Get("attachments").List())
			rec.lines = append(rec.lines, l)
		}
	}
	return []record{rec}, nil
}
