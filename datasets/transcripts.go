package datasets

import (
	"cmp"
	"fmt"
	"iter"
	"path/filepath"
	"slices"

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

	// record is the conversation's record, its first row in a flat log, or nil.
	record *input.Value
}

// Field reads another key of the conversation's record, such as a label, into what target points
// to, and reports whether the key has a value. Keys match in any letter case, and text fills a number.
func (t Transcript) Field(key string, target any) (found bool, err error) {
	v := t.record.Get(key)
	return !v.Empty(), v.Decode(target)
}

type transcriptMessage struct {
	message
	Reference    string `input:"reference|reference_answer|expected"`
	Conversation string `input:"conversation_id|session_id|chat_id|thread_id|dialogue_id|ticket_id|conversation|session"`
}

// ReadTranscripts yields the conversations of a file: records of {"id", "messages": [{"role",
// "content", "reference"}]}, ShareGPT's {"conversations": [{"from", "value"}]}, or single messages,
// of which those that follow each other with one conversation id belong together.
//
// After an error about one record, reading goes on with the next. At the end, warn hears of what
// was assumed about the file.
func ReadTranscripts(path string, warn func(string)) iter.Seq2[Transcript, error] {
	return func(yield func(Transcript, error) bool) {
		file := input.Open(path, input.Options{Columns: slices.Concat(input.Keys[transcriptMessage](), askingKeys, replyingKeys)})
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
	rest     *input.Value
}

func transcriptRecords(file *input.File) iter.Seq2[transcriptRecord, error] {
	return func(yield func(transcriptRecord, error) bool) {
		var flat transcriptRecord
		flush := func() bool {
			done := flat
			flat = transcriptRecord{}
			return done.messages == nil || yield(done, nil)
		}
		for v, err := range unwrapped(file) {
			if err == nil && messagesOf(v) == nil && isLogRecord(v) {
				var messages []transcriptMessage
				if messages, err = flatMessages(v); err == nil {
					if messages[0].Conversation != flat.id && !flush() {
						return
					}
					flat.id, flat.messages, flat.rest = messages[0].Conversation, append(flat.messages, messages...), cmp.Or(flat.rest, v)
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

// flatMessages reads a row of a flat log.
func flatMessages(v *input.Value) ([]transcriptMessage, error) {
	parts := singleMessages(v)
	messages := make([]transcriptMessage, len(parts))
	for i, part := range parts {
		if err := part.Decode(&messages[i]); err != nil {
			return nil, err
		}
	}
	if len(messages) > 1 { // The row's id cannot name both, and its reference is for the reply.
		messages[0].ID, messages[1].ID, messages[0].Reference = "", "", ""
	}
	return messages, nil
}

func nestedTranscript(v *input.Value) (record transcriptRecord, err error) {
	list := v
	if v.Kind != input.List {
		if list = messagesOf(v); list == nil {
			return record, cmp.Or(v.Decode(&struct {
				Messages *input.Value `input:"messages,required"`
			}{}), v.Errorf(`"messages" holds no list; give [{"role": …, "content": …}, …]`))
		}
		record.id, record.rest = v.Get("id", "conversation_id", "dialogue_id", "session_id", "chat_id", "question_id").String(), v
	}
	if err = withToolCalls(list).Decode(&record.messages); err == nil && len(record.messages) == 0 {
		err = list.Errorf("the conversation has no messages; add some, or remove it")
	}
	return record, err
}

func newTranscript(record transcriptRecord) (t Transcript, err error) {
	t = Transcript{ID: record.id, record: record.rest}
	messages, taken := make([]message, len(record.messages)), map[string]bool{}
	for i, m := range record.messages {
		m.ID = cmp.Or(m.ID, fmt.Sprintf("t%d", i+1))
		if err := claim(taken, "turn", m.ID); err != nil {
			return t, m.At.Errorf("%v", err)
		}
		messages[i], t.References = m.message, append(t.References, m.Reference)
	}
	t.Turns, err = toTurns(messages, "")
	return t, err
}
