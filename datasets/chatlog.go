package datasets

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/dustin/go-humanize"
	"golang.org/x/text/unicode/norm"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
)

// logPlace says whose a message or conversation is, and when it took place.
type logPlace struct {
	User    string       `input:"user_id|user|customer_id|customer|client_id|client|account_id"`
	Session string       `input:"session_id|session|conversation_id|chat_id|thread_id|ticket_id|dialogue_id|conversation|chat|thread|ticket"`
	Stamp   *input.Value `input:"timestamp|datetime|created_at|sent_at|created|ts"`
	Date    *input.Value
	Time    *input.Value
}

// logLine is a row of a flat log.
type logLine struct {
	message
	logPlace
}

var logColumns = slices.Concat(input.Keys[logLine](), input.Keys[ownQuestion](), askingKeys, replyingKeys)

// maxLogBytes bounds the text of a chat log, which is held whole since its rows may come in any order.
var maxLogBytes = 1 << 30

func isLogRecord(v *input.Value) bool {
	return isQuestion(v) || messagesOf(v) != nil || exchangeOf(v) != nil || v.Get("role", "speaker") != nil || v.Get(contentKeys...) != nil
}

// when joins a date and a time of day that stand in two columns.
func (p logPlace) when() (time.Time, error) {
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

// chatLog gathers a log's messages by user, since they may come in any order.
type chatLog struct {
	users         []string
	lines         map[string][]logged
	conversations int
	bytes         int
}

type logged struct {
	message
	user, session string
	time          time.Time
}

// add takes a message, a conversation with a list of messages, or a question.
func (l *chatLog) add(p *pass, v *input.Value) error {
	if isQuestion(v) {
		return p.loose.add(v)
	}
	list := messagesOf(v)
	if list == nil {
		for _, m := range singleMessages(v) {
			var line logLine
			if err := m.DecodeWarn(&line); err != nil {
				return err
			}
			if err := l.addLine(line, logged{}); err != nil {
				return err
			}
		}
		return nil
	}
	var whole struct {
		logPlace
		ID string
	}
	// "conversation" may be the list itself, and is then no id.
	rest := *v
	rest.Items = slices.DeleteFunc(slices.Clone(v.Items), func(item *input.Value) bool { return item.Key == list.Key })
	var lines []logLine
	if err := cmp.Or(rest.Decode(&whole), withToolCalls(list).Decode(&lines)); err != nil {
		return err
	}
	start, err := whole.when()
	if err != nil {
		return err
	}
	l.conversations++
	outer := logged{user: whole.User, session: cmp.Or(whole.Session, whole.ID, fmt.Sprintf("s%d", l.conversations)), time: start}
	for _, line := range lines {
		if err := l.addLine(line, outer); err != nil {
			return err
		}
	}
	return nil
}

func (l *chatLog) addLine(line logLine, outer logged) error {
	t, err := line.when()
	if err != nil {
		return err
	}
	if t.IsZero() {
		t = outer.time
	}
	entry := logged{line.message, cmp.Or(line.User, outer.user), cmp.Or(line.Session, outer.session), t}
	// In a log of people's names, the column "user" says who speaks.
	if line.At.Get("role") == nil && line.At.Get(speakerKeys...) == nil && line.Role == "" && line.At.Get("user").String() == line.User {
		entry.Speaker, entry.user = line.User, outer.user
	}
	if l.bytes += len(entry.Content); l.bytes > maxLogBytes {
		return line.At.Errorf("the log holds more than the limit of %s of text; split it by user, or save it as a suite in JSON", humanize.IBytes(uint64(maxLogBytes)))
	}
	entry.At = entry.At.Spot()
	key := idKey(entry.user)
	if l.lines == nil {
		l.lines = map[string][]logged{}
	}
	if l.lines[key] == nil {
		l.users = append(l.users, key)
	}
	l.lines[key] = append(l.lines[key], entry)
	return nil
}

func (l *chatLog) build(p *pass, finish func(*builder) error) error {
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
		if err := finish(b); err != nil {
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
	messages, uses := make([]message, len(lines)), map[string]int{}
	for i, m := range lines {
		if byID && m.session == "" {
			return nil, m.At.Errorf("the message names no session, as others do; fill in the session on every row")
		}
		messages[i] = m.message
		uses[m.ID]++
	}
	turns, err := toTurns(messages, b.user.ID)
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
