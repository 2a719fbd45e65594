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

// ReadTranscripts is [ReadLog] with no options.
func ReadTranscripts(path string, warn func(string)) iter.Seq2[Transcript, error] {
	return ReadLog(path, Options{}, warn)
}

// ReadLog yields the conversations of a chat log or an export, in the order in which they start in
// the file. Of the options, Questions, SessionGap and Redaction play no part.
//
// After an error about one record, reading goes on with the next. At the end, warn hears of what
// was assumed about the file.
func ReadLog(path string, opts Options, warn func(string)) iter.Seq2[Transcript, error] {
	return func(yield func(Transcript, error) bool) {
		inputOpts, err := opts.forInput()
		if err != nil {
			yield(Transcript{}, err)
			return
		}
		var notes slips
		file := input.Open(path, inputOpts)
		r := opts.logReader(file, &notes, &notes)
		r.Lenient = true
		defer func() {
			passWarnings(file, warn)
			for _, text := range notes.lines() {
				if warn != nil {
					warn(text)
				}
			}
		}()
		all, backwards := gatherConversations(r, opts)
		for i, c := range all {
			t, err := c.transcript(r, backwards)
			if t.ID = cmp.Or(t.ID, fmt.Sprintf("%s#%d", filepath.Base(path), i+1)); !yield(t, err) {
				return
			}
		}
		if len(all) == 0 {
			yield(Transcript{}, fmt.Errorf(`%s: the file holds no conversations; give each as {"messages": [{"role": …, "content": …}]}`, path))
		} else if err := r.Finish(); err != nil {
			yield(Transcript{}, err)
		}
	}
}

// conversation is the entries of one transcript, or the reason why a record has none.
type conversation struct {
	id      string
	entries []chatlog.Entry
	err     error
}

func gatherConversations(r *chatlog.Reader, opts Options) (all []*conversation, backwards bool) {
	var read []*conversation
	var direction chatlog.Direction
	byUser, asks := map[string][]*conversation{}, map[string]bool{}
	for v, err := range chatlog.Unwrapped(r.File) {
		var entries []chatlog.Entry
		if err == nil {
			entries, err = r.Read(v)
		}
		if err != nil {
			read = append(read, &conversation{err: err})
		}
		for _, e := range entries {
			if e.User = opts.idKey(e.User); e.Form == chatlog.Row {
				direction.Add(e.User, e.Session, e.Said[0])
			}
			asks[e.User] = asks[e.User] || slices.ContainsFunc(e.Said, func(s chatlog.Said) bool { return s.Role != chat.Assistant })
			c := &conversation{id: conversationID(e), entries: []chatlog.Entry{e}}
			if read = append(read, c); e.Form == chatlog.Whole {
				byUser[e.User] = append(byUser[e.User], c)
			}
		}
	}
	for _, wholes := range byUser {
		joinRepeats(r, wholes)
	}
	open, latest := map[[2]string]*conversation{}, map[string]*conversation{}
	for _, c := range read {
		switch {
		case c.err != nil || len(c.entries) > 0 && c.entries[0].Form == chatlog.Whole:
			all = append(all, c)
		case len(c.entries) > 0:
			e := c.entries[0]
			key := [2]string{e.User, c.id}
			into := open[key]
			if into == nil && latest[c.id] != nil && (!asks[e.User] || !asks[latest[c.id].entries[0].User]) {
				into = latest[c.id] // The id is the agent's, or blank.
			}
			if into == nil {
				into, all = c, append(all, c)
			} else {
				into.entries = append(into.entries, e)
			}
			open[key], latest[c.id] = into, into
		}
	}
	order, _ := chatlog.ParseRowOrder(opts.RowOrder) // forInput has checked it.
	return all, r.Backwards(&direction, order)
}

// conversationID prefers the narrower id where a record has two, since a session may hold several conversations.
func conversationID(e chatlog.Entry) string {
	if e.Form == chatlog.Whole {
		return cmp.Or(e.ID, e.Record.Get("conversation_id", "dialogue_id").String(), e.Session, e.Record.Get("question_id").String())
	}
	return cmp.Or(e.Record.Get("conversation_id").String(), e.Session)
}

// joinRepeats empties each conversation that goes on with an earlier one, into that one.
func joinRepeats(r *chatlog.Reader, wholes []*conversation) {
	entries := make([]chatlog.Entry, len(wholes))
	for i, c := range wholes {
		entries[i] = c.entries[0]
	}
	quiet := *r // Arrange drops them again, and counts them then.
	quiet.Guess = func(chatlog.Note, *input.Value, string) {}
	for i, start := range quiet.DropRepeats(entries) {
		if start != i {
			first := wholes[start]
			first.id = cmp.Or(first.entries[0].Session, first.id)
			first.entries, wholes[i].entries = append(first.entries, wholes[i].entries...), nil
		}
	}
}

func (c conversation) transcript(r *chatlog.Reader, backwards bool) (t Transcript, err error) {
	if c.err != nil {
		return t, c.err
	}
	first := c.entries[0]
	t = Transcript{ID: c.id, record: first.Record}
	for i := range c.entries {
		c.entries[i].Session, c.entries[i].Named = "one", true
	}
	said := r.Arrange(c.entries, backwards && first.Form == chatlog.Row)
	if len(said) == 0 {
		return t, first.Record.Errorf("the conversation has no messages; add some, or remove it")
	}
	if err := r.Sides([][]chatlog.Said{said}, first.User); err != nil {
		return t, err
	}
	taken := map[string]bool{}
	for i, s := range said {
		s.ID = cmp.Or(s.ID, fmt.Sprintf("t%d", i+1))
		if err := claim(taken, "turn", s.ID); err != nil {
			return t, r.File.At(s.Line).Errorf("%v", err)
		}
		t.Turns, t.References = append(t.Turns, s.Turn), append(t.References, s.Reference)
	}
	return t, nil
}

// HoldsHistories reports whether a file is laid out by user and session, for [Open], and not as
// the separate conversations of [ReadTranscripts]. Its first readable record decides.
func HoldsHistories(path string) bool {
	file := input.Open(path, input.Options{Under: "users", Columns: logColumns})
	for v, err := range chatlog.Unwrapped(file) {
		if err == nil {
			l, _ := recognise(v)
			if l.format != ChatLog {
				return l.format != ""
			}
			r := Options{}.logReader(file, new(slips), new(slips))
			r.Lenient = true
			rows, _ := r.Read(v)
			return len(rows) > 0 && rows[0].Form == chatlog.Row && rows[0].User != "" && v.Get("user_id", "user", "customer_id") != nil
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
