package chatlog

import (
	"cmp"
	"errors"
	"iter"
	"reflect"
	"slices"
	"strings"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
)

// Line is a message with its place.
type Line struct {
	Message
	Place
}

// Form is how much of a conversation a record holds.
type Form uint8

// The forms.
const (
	// Row is one message, or one exchange.
	Row Form = iota
	// Whole is a conversation.
	Whole
	// Trace is a call of a model, whose input may repeat the thread so far.
	Trace
)

// record is what an importer makes of a part of a file.
type record struct {
	Place
	ID ID

	form  Form
	lines []Line
	// ordered says that the lines are in order, whatever their times.
	ordered bool
}

// Columns are the names that the header of a log may hold.
var Columns = slices.Concat(input.Keys[Line](), askingKeys, replyingKeys)

// Holds reports whether a record is a message, a conversation or part of a known export.
func Holds(v *input.Value) bool { return importerOf(v) != nil || isPlain(v) }

func isPlain(v *input.Value) bool {
	isLine := v.Get("role", "speaker") != nil || isMessage(v) || v.Get(contentKeys...) != nil
	return isLine || messagesOf(v) != nil || exchangeOf(v) != nil
}

// readPlain reads a record in one of memeval's own layouts.
func (r *Reader) readPlain(v *input.Value) (rec record, err error) {
	list := cmp.Or(r.mapped(v, "messages").Parsed(), messagesOf(v))
	if list == nil || r.Map["messages"] == "" && r.mapped(v, "content") != nil {
		return r.readRow(v)
	}
	rec.form = Whole
	if v.Kind == input.Map {
		// "conversation" may be the list itself, and is then no id.
		if err := without(v, list.Key).Decode(&rec); err != nil {
			return rec, err
		}
		rec.seek(v)
	}
	messages := list.List()
	// A log of requests keeps the reply beside the messages.
	if reply := filled(without(v, "assistant", "bot", "ai", "agent"), append(slices.Clone(replyingKeys), "choices")...); reply != nil && len(messages) > 0 {
		if sideOf(plain(messages[len(messages)-1]).Get("role", "from").String()) != assistantSide {
			messages = slices.Concat(messages, messagesIn(reply, assistantSide, false))
		}
	}
	// An "answer" may be the bot's reply, or the gold of a test case, which no system may see.
	if answer := filled(v, "answer"); answer != nil && !r.Lenient {
		answer.WarnUnread()
	}
	rec.lines, err = r.lines(messages, false)
	return rec, err
}

// Messages reads a list of messages in any known shape. With careful set, unknown keys are pointed out.
func Messages(list *input.Value, careful bool) ([]Message, error) {
	lines, err := new(Reader).lines(list.List(), careful)
	messages := make([]Message, len(lines))
	for i, line := range lines {
		messages[i] = line.Message
	}
	return messages, err
}

// ParseTurn reads one message of any known shape from JSON. It must say its side.
func ParseTurn(data []byte) (t chat.Turn, err error) {
	var lines []Line
	v, err := input.Parse("message.json", data)
	if err == nil {
		lines, err = new(Reader).lines([]*input.Value{v}, false)
	}
	if err == nil {
		t, err = lines[0].turn()
	}
	if placed, ok := errors.AsType[*input.Error](err); ok {
		return t, errors.New(strings.TrimPrefix(placed.Path+": "+placed.Problem, ": "))
	}
	if t.Role == "" {
		return t, errors.New(`a name does not say the side; give a "role" of user or assistant`)
	}
	t.Time, _ = lines[0].when() // The session's time serves where a turn's is unreadable.
	return t, nil
}

func (r *Reader) lines(messages []*input.Value, careful bool) ([]Line, error) {
	lines := make([]Line, len(messages))
	for i, written := range messages {
		l, m := &lines[i], plain(r.mapMessage(written))
		if careful {
			if err := r.checkKeys(m); err != nil {
				return nil, err
			}
		}
		if err := m.Decode(l); err != nil {
			return nil, err
		}
		l.seek(m)
		// In a log of people's names, the column "user" says who speaks.
		sided := l.Role != "" || m.Get("role") != nil || m.Get(speakerKeys...) != nil
		if !sided && idOf(m.Get("user")) == l.User {
			l.Speaker, l.User = string(l.User), ""
		}
		r.mapPlace(written, &l.Place)
	}
	return lines, nil
}

var knownKeys = slices.Concat(input.Keys[Line](), otherUserKeys, otherTimeKeys, positionKeys, holders, []string{input.SchemaKey, "public", "private", "tool_calls"})

// checkKeys refuses a key that can only be a slip for an absent one, and warns of any other that is not read.
func (r *Reader) checkKeys(m *input.Value) error {
	for _, item := range m.Items {
		if r.checked[item.Key] {
			continue
		}
		if r.checked == nil || len(r.checked) > input.MaxKeys {
			r.checked = map[string]bool{}
		}
		r.checked[item.Key] = true
		if isAmong(item.Key, knownKeys) || r.Map.Reads(item.Key) {
			continue
		}
		for _, field := range input.Fields(reflect.TypeFor[Line]()) {
			// Short names, such as "date" and "data", lie close to other words.
			meant := slices.IndexFunc(field.Keys, func(key string) bool { return len(key) > 6 && input.OneSlip(item.Key, key) })
			if meant >= 0 && m.Get(field.Keys...) == nil && field.Keys[meant] != "content" {
				return item.Errorf("unknown key; did you mean %q?", field.Keys[meant])
			}
		}
		item.WarnUnread()
	}
	return nil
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
		if list.Kind == input.List {
			return list
		}
		// A cell may spell the list. An object that holds no words is the conversation's id.
		if items := list.Parsed().List(); len(items) > 0 && items[0].Kind == input.Map && plain(items[0]).Get(contentKeys...) != nil {
			return list.Parsed()
		}
	}
	// Beside a message of its own, a record's history only repeats others.
	if list := historyOf(v); list != nil && exchangeOf(v) == nil && v.Get(contentKeys...) == nil {
		return list
	}
	// LangGraph's state and checkpoints.
	return v.Get("values", "channel_values").Get("messages")
}

// historyOf returns the earlier messages that a record or a call keeps apart, or nil.
func historyOf(v *input.Value) *input.Value {
	if list := v.Get("chat_history", "history").Parsed(); isMessage(cmp.Or(list.List()...)) {
		return list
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
	conversations := v.Get("conversations", "chats", "dialogues", "threads", "tickets").List()
	records := v.Get("data", "records", "rows", "items", "traces", "runs", "results").List()
	switch {
	case len(conversations) > 0 && (messagesOf(conversations[0]) != nil || importerOf(conversations[0]) != nil):
		records = conversations
	case len(records) == 0 || !Holds(records[0]) || Holds(v):
		return []*input.Value{v}
	}
	// Whose the conversations are must not be lost with the envelope.
	var whose Place
	_ = v.Decode(&whose) // A key that occurs twice names nobody.
	if whose.seek(v); whose.User == "" {
		return records
	}
	owned := make([]*input.Value, len(records))
	for i, record := range records {
		if owned[i] = record; nested(record, otherUserKeys) == nil && record.Kind == input.Map {
			owned[i] = withText(record, "user_id", string(whose.User))
		}
	}
	return owned
}
