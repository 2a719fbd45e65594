package datasets

import (
	"cmp"
	"fmt"
	"iter"
	"path/filepath"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
)

// Transcript is one conversation without questions.
type Transcript struct {
	// ID is the file's own, or else the file's name and the conversation's number, as in "chats.jsonl#3".
	ID string
	// Turns are all the messages, system messages too. Those without an id are "t1", "t2"… by position.
	Turns []chat.Turn
	// References holds, for each turn, the reply that was expected there, or "".
	References []string
	// Extra holds the record's other keys, such as labels, as encoding/json would with UseNumber.
	Extra map[string]any
}

type transcriptMessage struct {
	message
	Reference    string `input:"reference|reference_answer|expected"`
	Conversation string `input:"conversation_id|session_id|chat_id|thread_id|dialogue_id|ticket_id|conversation|session"`
}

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

// ReadTranscripts yields the conversations of a file: records of {"id", "messages": [{"role",
// "content", "reference"}]}, ShareGPT's {"conversations": [{"from", "value"}]}, or single messages,
// of which those that follow each other with one conversation id belong together.
//
// After an error about one record, reading goes on with the next. At the end, warn hears of what
// was assumed about the file.
func ReadTranscripts(path string, warn func(string)) iter.Seq2[Transcript, error] {
	return func(yield func(Transcript, error) bool) {
		file := input.Open(path, input.Options{Columns: input.Keys[transcriptMessage]()})
		defer passWarnings(file, warn)
		n := 0
		for record, err := range transcriptRecords(file) {
			n++
			var t Transcript
			if err == nil {
				t, err = newTranscript(record)
				t.ID = cmp.Or(t.ID, fmt.Sprintf("%s#%d", filepath.Base(path), n))
			}
			if !yield(t, err) {
				return
			}
		}
		if n == 0 {
			yield(Transcript{}, fmt.Errorf(`%s: the file holds no conversations; give each as {"messages": [{"role": …, "content": …}]}`, path))
		}
	}
}

type transcriptRecord struct {
	id       string
	messages []transcriptMessage
	extra    map[string]any
}

func transcriptRecords(file *input.File) iter.Seq2[transcriptRecord, error] {
	return func(yield func(transcriptRecord, error) bool) {
		var flat transcriptRecord
		flush := func() bool {
			done := flat
			flat = transcriptRecord{}
			return done.messages == nil || yield(done, nil)
		}
		for v, err := range file.Records() {
			if err == nil && messagesOf(v) == nil && isLogRecord(v) {
				var m transcriptMessage
				if err = v.Decode(&m); err == nil {
					if m.Conversation != flat.id && !flush() {
						return
					}
					flat.id, flat.messages = m.Conversation, append(flat.messages, m)
					continue
				}
			}
			var record transcriptRecord
			if err == nil {
				if !flush() {
					return
				}
				record, err = nestedTranscript(v)
			}
			if !yield(record, err) {
				return
			}
		}
		flush()
	}
}

func nestedTranscript(v *input.Value) (record transcriptRecord, err error) {
	list := v
	if v.Kind != input.List {
		if list = messagesOf(v); list == nil {
			return record, cmp.Or(v.Decode(&struct {
				Messages *input.Value `input:"messages,required"`
			}{}), v.Errorf(`"messages" holds no list; give [{"role": …, "content": …}, …]`))
		}
		id := v.Get("id", "conversation_id", "dialogue_id", "session_id", "chat_id", "question_id")
		record.id, record.extra = id.String(), map[string]any{}
		for _, item := range v.Items {
			if item != list && item != id {
				record.extra[item.Key] = item.Any()
			}
		}
	}
	// A call of a tool is logged as a message with no content.
	for _, m := range list.List() {
		if m.Get("tool_calls", "function_call") != nil && m.Get("content") == nil {
			m.Items = append(m.Items, &input.Value{Key: "content"})
		}
	}
	if err = list.Decode(&record.messages); err == nil && len(record.messages) == 0 {
		err = list.Errorf("the conversation has no messages; add some, or remove it")
	}
	return record, err
}

func newTranscript(record transcriptRecord) (t Transcript, err error) {
	t = Transcript{ID: record.id, Extra: record.extra}
	messages, taken := make([]message, len(record.messages)), map[string]bool{}
	for i, m := range record.messages {
		m.ID = cmp.Or(m.ID, fmt.Sprintf("t%d", i+1))
		if err := claim(taken, "turn", m.ID); err != nil {
			return t, m.At.Errorf("%v", err)
		}
		messages[i], t.References = m.message, append(t.References, m.Reference)
	}
	t.Turns, err = toTurns(messages)
	return t, err
}
