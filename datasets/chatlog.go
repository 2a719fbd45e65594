package datasets

import (
	"cmp"
	"fmt"
	"slices"
	"time"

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

// maxLogBytes bounds the text of a chat log, which is held whole since its rows may come in any order.
var maxLogBytes = 1 << 30

// chatLog gathers a log's messages by user, since they may come in any order.
type chatLog struct {
	users         []string
	lines         map[string][]logged
	conversations int
	bytes         int
}

type logged struct {
	chatlog.Message
	user, session string
	time          time.Time
}

// readLog reads records that are each a message, a conversation or a question.
func readLog(p *pass) error {
	l := chatLog{lines: map[string][]logged{}}
	for v, err := range p.records() {
		switch {
		case err != nil:
		case isQuestion(v):
			err = p.loose.add(v)
		default:
			err = l.add(v)
		}
		if err != nil {
			return err
		}
	}
	return l.build(p)
}

func (l *chatLog) add(v *input.Value) error {
	r, err := chatlog.Read(v, true)
	if err != nil {
		return err
	}
	outer := logged{user: string(r.User)}
	if outer.time, err = r.When(); err != nil {
		return err
	}
	if r.Whole {
		l.conversations++
		outer.session = cmp.Or(string(r.Session), string(r.ID), fmt.Sprintf("s%d", l.conversations))
	}
	for _, line := range r.Lines {
		if err := l.addLine(line, outer); err != nil {
			return err
		}
	}
	return nil
}

func (l *chatLog) addLine(line chatlog.Line, outer logged) error {
	t, err := line.When()
	if err != nil {
		return err
	}
	entry := logged{line.Message, cmp.Or(string(line.User), outer.user), cmp.Or(string(line.Session), outer.session), cmp.Or(t, outer.time)}
	if l.bytes += len(entry.Content); l.bytes > maxLogBytes {
		return line.At.Errorf("the log holds more than the limit of %s of text; split it by user, or save it as a suite in JSON", humanize.IBytes(uint64(maxLogBytes)))
	}
	entry.At = entry.At.Spot()
	key := idKey(entry.user)
	if l.lines[key] == nil {
		l.users = append(l.users, key)
	}
	l.lines[key] = append(l.lines[key], entry)
	return nil
}

func (l *chatLog) build(p *pass) error {
	if unnamed := l.lines[""]; unnamed != nil && len(l.users) > 1 {
		return unnamed[0].At.Errorf("the message names no user, as others do; fill in the user on every row")
	}
	alike := map[string]string{}
	for _, key := range l.users {
		lines := l.lines[key]
		b := p.newBuilder(lines[0].At)
		b.user.ID = cmp.Or(lines[0].user, "u1")
		bare := bareID(key)
		if other, ok := alike[bare]; ok && bare != "" {
			b.slips.add(similarUsers, b.at, input.Quote(b.user.ID)+" and "+input.Quote(other))
		}
		alike[bare] = b.user.ID
		sessions, err := logSessions(b, lines, cmp.Or(p.opts.SessionGap, DefaultSessionGap))
		if err != nil {
			return err
		}
		b.setHistory(sessions)
		if err := p.finish(b); err != nil {
			return err
		}
	}
	return nil
}

// logSessions cuts one user's messages into sessions: by id if there are any, and else at each gap.
func logSessions(b *builder, lines []logged, gap time.Duration) ([]chat.Session, error) {
	byID := slices.ContainsFunc(lines, func(m logged) bool { return m.session != "" })
	lines = slices.DeleteFunc(lines, func(m logged) bool {
		if m.Content == "" {
			b.slips.add(emptyMessage, m.At, "")
		}
		return m.Content == ""
	})
	if len(lines) == 0 {
		return nil, b.at.Errorf("every message of user %q is empty; fill in the content, or remove these rows", b.user.ID)
	}
	if !slices.ContainsFunc(lines, func(m logged) bool { return m.time.IsZero() }) {
		slices.SortStableFunc(lines, func(a, b logged) int { return a.time.Compare(b.time) })
	}
	messages, uses := make([]chatlog.Message, len(lines)), map[string]int{}
	for i, m := range lines {
		if byID && m.session == "" {
			return nil, m.At.Errorf("the message names no session, as others do; fill in the session on every row")
		}
		messages[i] = m.Message
		uses[m.ID]++
	}
	turns, err := chatlog.Turns(messages, b.user.ID)
	if err != nil {
		return nil, err
	}
	var sessions []chat.Session
	var starts []*input.Value
	positions := map[string]int{}
	var last time.Time
	for i, m := range lines {
		if !byID {
			n := len(sessions)
			if n == 0 || !last.IsZero() && m.time.Sub(last) > gap {
				n++
			}
			m.session = fmt.Sprintf("s%d", n)
		}
		at, ok := positions[norm.NFKC.String(m.session)]
		if !ok {
			at, positions[norm.NFKC.String(m.session)] = len(sessions), len(sessions)
			sessions, starts = append(sessions, chat.Session{ID: m.session}), append(starts, m.At)
		}
		s := &sessions[at]
		if !m.time.IsZero() {
			if last = m.time; s.Time.IsZero() {
				s.Time = m.time
			}
		}
		if uses[m.ID] > 1 { // Such ids count within a session, or name the conversation.
			turns[i].ID = ""
		}
		s.Turns = append(s.Turns, turns[i])
	}
	for i, s := range sessions {
		if s.Time.IsZero() {
			b.slips.add(undatedSession, starts[i], "")
		}
	}
	return sessions, nil
}
