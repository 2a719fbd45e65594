// Package chatlog owns the shapes in which people keep conversations. Every verb that takes a log
// or a transcript reads it here, so all accept the same columns.
package chatlog

import (
	"cmp"
	"iter"
	"slices"
	"time"

	"github.com/memeval/memeval/internal/input"
)

// Place says whose a message or conversation is, and when it took place.
type Place struct {
	User    ID           `input:"user_id|user|customer_id|customer|client_id|client|account_id"`
	Session ID           `input:"session_id|session|conversation_id|chat_id|thread_id|ticket_id|dialogue_id|conversation|chat|thread|ticket"`
	Stamp   *input.Value `input:"timestamp|datetime|created_at|sent_at|created|ts"`
	Date    *input.Value
	Time    *input.Value
}

// ID names a user or a session.
type ID string

// UnmarshalInput reads an id, or the id of an object such as {"id": 7, "name": "Ann"}.
func (id *ID) UnmarshalInput(v *input.Value) error {
	*id = ID(cmp.Or(v.String(), v.Get("id").String()))
	return nil
}

// When joins a date and a time of day that stand in two columns.
func (p Place) When() (time.Time, error) {
	var t time.Time
	if !p.Stamp.Empty() || p.Date.Empty() && p.Time.Empty() {
		return t, p.Stamp.Decode(&t)
	}
	if p.Date.Empty() {
		return p.Time.Time()
	}
	day, err := p.Date.Time()
	if err != nil || p.Time.Empty() {
		return day, err
	}
	if t, err := p.Time.Time(); err == nil {
		return t, nil
	}
	joined := *p.Time
	joined.Text = day.Format(time.DateOnly) + " " + p.Time.Text
	return joined.Time()
}

// Line is a message with its place.
type Line struct {
	Message
	Place
}

// Record is what one record of a log holds: a row's one or two messages, or a whole conversation.
type Record struct {
	Lines []Line
	// Whole is set for a conversation, which may have an id and a place of its own.
	Whole bool
	ID    ID
	Place
}

// Columns are the names that the header of a log may hold.
var Columns = slices.Concat(input.Keys[Line](), askingKeys, replyingKeys)

// Holds reports whether a record is a message or a conversation.
func Holds(v *input.Value) bool {
	isMessage := v.Get("role", "speaker") != nil || v.Get(contentKeys...) != nil
	return isMessage || messagesOf(v) != nil || exchangeOf(v) != nil
}

// Read reads one record. With careful set, a row's unknown columns are pointed out.
func Read(v *input.Value, careful bool) (r Record, err error) {
	if list := messagesOf(v); list != nil {
		// "conversation" may be the list itself, and is then no id.
		var head struct {
			ID ID
			Place
		}
		if v.Kind == input.Map {
			rest := *v
			rest.Items = slices.DeleteFunc(slices.Clone(v.Items), func(item *input.Value) bool { return item == list })
			if err := rest.Decode(&head); err != nil {
				return r, err
			}
		}
		r = Record{Whole: true, ID: head.ID, Place: head.Place}
		r.Lines, err = Lines(list.List(), false)
		return r, err
	}
	r.Lines, err = Lines(singleMessages(v), careful)
	return r, err
}

// Lines reads messages. With careful set, their unknown keys are pointed out.
func Lines(messages []*input.Value, careful bool) ([]Line, error) {
	decode := (*input.Value).Decode
	if careful {
		decode = (*input.Value).DecodeWarn
	}
	lines := make([]Line, len(messages))
	for i, m := range messages {
		// Chat APIs log the call of a tool without any content.
		if m.Get("tool_calls", "function_call") != nil && m.Get(contentKeys...) == nil {
			m.Items = append(m.Items, &input.Value{Key: "content"})
		}
		if err := decode(m, &lines[i]); err != nil {
			return nil, err
		}
		lines[i] = lines[i].named()
	}
	return lines, nil
}

// named reads the column "user" as who speaks, in a log that has nothing else to say so.
func (l Line) named() Line {
	sided := l.Role != "" || l.At.Get("role") != nil || l.At.Get(speakerKeys...) != nil
	if !sided && l.At.Get("user").String() == string(l.User) {
		l.Speaker, l.User = string(l.User), ""
	}
	return l
}

// messagesOf returns a record's list of messages, under any of its usual names, or nil.
func messagesOf(v *input.Value) *input.Value {
	if v != nil && v.Kind == input.List {
		return v
	}
	for _, key := range []string{"messages", "conversations", "turns", "conversation", "dialogue", "dialog", "transcript"} {
		list := v.Get(key)
		if list == nil {
			continue
		}
		if items := list.List(); list.Kind == input.List || len(items) > 0 && items[0].Kind == input.Map {
			return list
		}
	}
	return nil
}

// Unwrapped yields a file's records, and in place of an export's envelope the records within it.
func Unwrapped(file *input.File) iter.Seq2[*input.Value, error] {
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
	if v.Get(input.KeysOf[Place]("User")...) != nil {
		return []*input.Value{v}
	}
	if items := v.Get("conversations", "chats", "dialogues", "threads").List(); len(items) > 0 && messagesOf(items[0]) != nil {
		return items
	}
	if items := v.Get("data", "records", "rows", "items").List(); len(items) > 0 && Holds(items[0]) && !Holds(v) {
		return items
	}
	return []*input.Value{v}
}
