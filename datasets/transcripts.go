package datasets

import (
	"cmp"
	"fmt"
	"iter"
	"path/filepath"
	"slices"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/chatlog"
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

// referenceKeys hold the reply that was expected in a message's place.
var referenceKeys = []string{"reference", "reference_answer", "expected"}

// ReadTranscripts yields the conversations of a chat log. Single messages that follow each other
// with one conversation id belong together.
//
// After an error about one record, reading goes on with the next. At the end, warn hears of what
// was assumed about the file.
func ReadTranscripts(path string, warn func(string)) iter.Seq2[Transcript, error] {
	return func(yield func(Transcript, error) bool) {
		file := input.Open(path, input.Options{Columns: slices.Concat(chatlog.Columns, referenceKeys)})
		defer passWarnings(file, warn)
		n := 0
		pass := func(t Transcript, err error) bool {
			n++
			t.ID = cmp.Or(t.ID, fmt.Sprintf("%s#%d", filepath.Base(path), n))
			return yield(t, err)
		}
		var rows conversation
		flush := func() bool {
			done := rows
			rows = conversation{}
			return done.lines == nil || pass(done.transcript())
		}
		for v, err := range chatlog.Unwrapped(file) {
			var c conversation
			if err == nil {
				c, err = readConversation(v)
			}
			switch {
			case err != nil:
				if !pass(Transcript{}, err) {
					return
				}
			case (c.whole || c.id != rows.id) && !flush():
				return
			case !c.whole:
				rows.id, rows.lines, rows.record = c.id, append(rows.lines, c.lines...), cmp.Or(rows.record, v)
			case !pass(c.transcript()):
				return
			}
		}
		if flush() && n == 0 {
			yield(Transcript{}, fmt.Errorf(`%s: the file holds no conversations; give each as {"messages": [{"role": …, "content": …}]}`, path))
		}
	}
}

// conversation is a transcript, or unless it is whole some rows of one.
type conversation struct {
	id     string
	whole  bool
	lines  []chatlog.Line
	record *input.Value
}

func readConversation(v *input.Value) (conversation, error) {
	if !chatlog.Holds(v) {
		return conversation{}, cmp.Or(v.Decode(&struct {
			Messages *input.Value `input:"messages,required"`
		}{}), v.Errorf(`"messages" holds no list; give [{"role": …, "content": …}, …]`))
	}
	r, err := chatlog.Read(v, false)
	c := conversation{whole: r.Whole, lines: r.Lines, record: v}
	switch {
	case err != nil:
	case len(r.Lines) == 0:
		err = v.Errorf("the conversation has no messages; add some, or remove it")
	case r.Whole:
		c.id = cmp.Or(v.Get("id", "conversation_id", "dialogue_id", "question_id").String(), string(r.Session))
	default:
		c.id = cmp.Or(v.Get("conversation_id").String(), string(r.Lines[0].Session))
		if len(r.Lines) > 1 { // The row's id cannot name both, and its reference is for the reply.
			c.lines[0].ID, c.lines[1].ID, c.lines[0].At = "", "", v.Spot()
		}
	}
	return c, err
}

func (c conversation) transcript() (t Transcript, err error) {
	t = Transcript{ID: c.id, record: c.record}
	messages, taken := make([]chatlog.Message, len(c.lines)), map[string]bool{}
	for i, m := range c.lines {
		m.ID = cmp.Or(m.ID, fmt.Sprintf("t%d", i+1))
		if err := claim(taken, "turn", m.ID); err != nil {
			return t, m.At.Errorf("%v", err)
		}
		messages[i], t.References = m.Message, append(t.References, m.At.Get(referenceKeys...).String())
	}
	t.Turns, err = chatlog.Turns(messages, "")
	return t, err
}

// HoldsHistories reports whether a file is laid out by user and session, for [Open], and not as
// the separate conversations of [ReadTranscripts]. Its first readable record decides.
func HoldsHistories(path string) bool {
	for v, err := range chatlog.Unwrapped(input.Open(path, input.Options{Under: "users", Columns: logColumns})) {
		if err == nil {
			l, _ := recognise(v)
			if l.format != ChatLog {
				return l.format != ""
			}
			r, _ := chatlog.Read(v, false)
			return !r.Whole && len(r.Lines) > 0 && r.Lines[0].At.Get("user_id", "user", "customer_id") != nil
		}
	}
	return false
}

// Transcripts returns a user's history as one conversation under the user's id, or as one for
// each session under "user/session".
func (u *User) Transcripts(perSession bool) []Transcript {
	whole := Transcript{ID: u.ID}
	var each []Transcript
	for _, s := range u.Sessions {
		whole.Turns = append(whole.Turns, s.Turns...)
		each = append(each, Transcript{ID: u.ID + "/" + s.ID, Turns: s.Turns})
	}
	if perSession {
		return each
	}
	return []Transcript{whole}
}
