package datasets

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"golang.org/x/text/unicode/norm"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/chatlog"
	"github.com/memeval/memeval/internal/input"
)

func logLayout() layout {
	return layout{format: ChatLog, read: readLog, is: func(v *input.Value) bool { return isQuestion(v) || chatlog.Holds(v) }}
}

var logColumns = slices.Concat(chatlog.Columns, input.Keys[ownQuestion]())

// maxLogBytes bounds the text of one user of a chat log, whose history is held whole.
var maxLogBytes = 1 << 30

// forInput checks the options, and returns those that the reading of a log's file takes.
func (o Options) forInput() (input.Options, error) {
	order, badOrder := input.ParseDateOrder(o.DateOrder)
	mapping, badMap := chatlog.ParseMapping(o.Map)
	_, badRows := chatlog.ParseRowOrder(o.RowOrder)
	columns := slices.AppendSeq(slices.Clone(logColumns), maps.Values(mapping))
	columns = slices.DeleteFunc(columns, func(name string) bool { return name == "" })
	return input.Options{Columns: columns, DateOrder: order, Entry: chatlog.TextEntry}, cmp.Or(badOrder, badMap, badRows)
}

// logReader takes options that forInput has passed.
func (o Options) logReader(file *input.File, flaws, guesses *slips) *chatlog.Reader {
	r := &chatlog.Reader{File: file, Slip: flaws.add, Guess: guesses.add}
	r.Map, _ = chatlog.ParseMapping(o.Map)
	for name := range strings.SplitSeq(o.UserSpeaker, ",") {
		if name = strings.TrimSpace(name); name != "" {
			r.UserSpeakers = append(r.UserSpeakers, norm.NFC.String(name))
		}
	}
	return r
}

// chatLog gathers a log's messages by user, since they may come in any order.
type chatLog struct {
	*pass
	reader    *chatlog.Reader
	users     []*logUser
	byKey     map[string]*logUser
	spool     spool
	direction chatlog.Direction
}

type logUser struct {
	// spellings are the user's id as the file writes it, in each letter case.
	spellings []string
	line      int
	bytes     int
	// asks and replies say which sides were met, and named is set once there is more than traces.
	asks, replies, named bool
	stored
}

// readLog reads records that are each a message, a conversation, a part of an export or a question.
func readLog(p *pass) error {
	l := &chatLog{pass: p, reader: p.opts.logReader(p.histories[0], &p.slips, &p.guesses), byKey: map[string]*logUser{}}
	defer l.spool.close()
	for v, err := range p.records() {
		switch {
		case err != nil:
		case isQuestion(v) && !l.reader.Map.Reads(v.Get("query", "question").Key):
			err = p.loose.add(v)
		default:
			err = l.add(v)
		}
		if err != nil {
			return err
		}
	}
	if err := cmp.Or(l.reader.Finish(), l.checkUsers()); err != nil {
		return err
	}
	if len(l.users) == 0 && len(l.slips) > 0 {
		return fmt.Errorf("%s: no message is left to read; %s", l.reader.File.Name, strings.Join(l.slips.lines(), "; "))
	}
	p.export, p.inMemory = strings.Join(l.reader.Exports, " and "), l.spool.file == nil || len(l.users) == 1
	order, _ := chatlog.ParseRowOrder(p.opts.RowOrder)
	backwards := l.reader.Backwards(&l.direction, order)
	for _, u := range l.users {
		entries, err := l.spool.take(&u.stored)
		if err == nil {
			err = l.build(u, entries, backwards)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (l *chatLog) add(v *input.Value) error {
	entries, err := l.reader.Read(v)
	for _, e := range entries {
		if len(e.Said) == 0 {
			continue
		}
		key := l.opts.idKey(e.User)
		u := l.byKey[key]
		if u == nil {
			u = &logUser{spellings: []string{e.User}, line: e.Said[0].Line}
			l.byKey[key], l.users = u, append(l.users, u)
		}
		if exact := (Options{ExactIDs: true}).idKey; !slices.ContainsFunc(u.spellings, func(id string) bool { return exact(id) == exact(e.User) }) {
			u.spellings = append(u.spellings, e.User)
			l.slips.add(mergedUsers, v, input.Quote(e.User)+" and "+input.Quote(u.spellings[0]))
		}
		for _, s := range e.Said {
			u.bytes += len(s.Text)
			u.asks, u.replies = u.asks || s.Role != chat.Assistant, u.replies || s.Role == chat.Assistant
		}
		if u.bytes > maxLogBytes {
			return v.Errorf("one user's history holds more than the limit of %s of text; split it by date", humanize.IBytes(uint64(maxLogBytes)))
		}
		if u.named = u.named || e.Form != chatlog.Trace; e.Form == chatlog.Row {
			l.direction.Add(key, e.Session, e.Said[0])
		}
		if err := l.spool.put(&u.stored, e); err != nil {
			return err
		}
	}
	return err
}

// checkUsers looks at the ids together, for those that do not name users.
func (l *chatLog) checkUsers() error {
	at := l.reader.File.At
	if nobody := l.byKey[""]; nobody != nil && len(l.users) > 1 {
		if nobody.named {
			return at(nobody.line).Errorf("the message names no user, as others do; fill in the user on every row")
		}
		traces, err := l.spool.take(&nobody.stored)
		if err != nil {
			return err
		}
		for _, e := range traces {
			l.slips.add(nobodysTrace, at(e.Said[0].Line), "")
		}
		l.users = slices.DeleteFunc(l.users, func(u *logUser) bool { return u == nobody })
	}
	asker := slices.IndexFunc(l.users, func(u *logUser) bool { return u.asks })
	replier := slices.IndexFunc(l.users, func(u *logUser) bool { return u.replies })
	if min(asker, replier) >= 0 && !slices.ContainsFunc(l.users, func(u *logUser) bool { return u.asks && u.replies }) {
		u := l.users[replier]
		return at(u.line).Errorf("%s only replies and no user is replied to, so the user column names who wrote each row; give --map user= --map speaker=COLUMN",
			input.Quote(u.spellings[0]))
	}
	alike := map[string]string{}
	for _, u := range l.users {
		id, bare := u.spellings[0], bareID(l.opts.idKey(u.spellings[0]))
		if other, ok := alike[bare]; ok && bare != "" {
			l.slips.add(similarUsers, at(u.line), input.Quote(id)+" and "+input.Quote(other))
		}
		alike[bare] = id
	}
	return nil
}

// build hands on one id's history. A log without ids may turn out to hold several people's.
func (l *chatLog) build(u *logUser, entries []chatlog.Entry, backwards bool) error {
	id, at := u.spellings[0], l.reader.File.At(u.line)
	if err := l.nameSessions(entries); err != nil {
		return err
	}
	said := slices.DeleteFunc(l.reader.Arrange(entries, backwards), func(s chatlog.Said) bool {
		if s.Text == "" {
			l.slips.add(emptyMessage, l.reader.File.At(s.Line), "")
		}
		return s.Text == ""
	})
	if len(said) == 0 {
		return at.Errorf("every message of user %q is empty; fill in the content, or remove these rows", cmp.Or(id, "u1"))
	}
	threads := l.threads(said)
	if err := l.reader.Sides(threads, id); err != nil {
		return err
	}
	names, histories := []string{id}, [][][]chatlog.Said{threads}
	if id == "" {
		names, histories = l.byPerson(threads, at)
	}
	for i, name := range names {
		b := l.newBuilder(at)
		b.user.ID = name
		b.setHistory(l.sessions(histories[i]))
		if err := l.finish(b); err != nil {
			return err
		}
	}
	return nil
}

// nameSessions gives each conversation its session: the file's, or else one that no other has.
func (l *chatLog) nameSessions(entries []chatlog.Entry) error {
	spelt := map[string]string{}
	for i := range entries {
		e := &entries[i]
		if e.Number > 0 {
			e.Session = cmp.Or(e.Session, e.ID)
		}
		key := norm.NFKC.String(e.Session)
		spelt[key] = cmp.Or(spelt[key], e.Session)
		e.Session = spelt[key]
	}
	someNamed := slices.ContainsFunc(entries, func(e chatlog.Entry) bool { return e.Session != "" || e.Number > 0 })
	for i, e := range entries {
		hasText := slices.ContainsFunc(e.Said, func(s chatlog.Said) bool { return s.Text != "" })
		switch {
		case e.Session != "":
		case e.Number > 0:
			entries[i].Session = freeName(spelt, e.Number)
		case someNamed && e.Form == chatlog.Row && hasText:
			return l.reader.File.At(e.Said[0].Line).Errorf("the message names no session, as others do; fill in the session on every row")
		}
	}
	return nil
}

// freeName returns "s2" for the second session, or "s2+" if the file has an "s2" of its own.
func freeName(taken map[string]string, n int) string {
	name := fmt.Sprintf("s%d", n)
	for taken[name] != "" {
		name += "+"
	}
	return name
}
