package check

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	mathrand "math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
)

const (
	tidyTime   = 30 * time.Second
	longestGot = 600
	// wideK covers all that a made-up user has said, so that ranking decides no probe but that of k.
	wideK = 20
)

// The made-up history lies far from any day on which a check is run.
var (
	firstDay  = time.Date(2019, time.March, 14, 10, 0, 0, 0, time.UTC)
	secondDay = firstDay.AddDate(0, 2, 0)
	askedDay  = firstDay.AddDate(0, 6, 0)
)

// user is a made-up user, whose parrot has a name that nothing could guess or have kept from an
// earlier check.
type user struct {
	id, parrot string
	sessions   []chat.Session
	ns         agent.Namespace
	closed     bool
}

func newUser() *user {
	u := &user{id: "memeval-check-" + strings.ToLower(rand.Text()), parrot: madeUpName()}
	u.add(firstDay, "My parrot is called "+u.parrot+".", "That is a fine name.", "I bought a red kayak yesterday.", "Enjoy the water.")
	return u
}

func (u *user) add(day time.Time, texts ...string) {
	s := chat.Session{ID: "s" + strconv.Itoa(len(u.sessions)+1), Time: day}
	for i, text := range texts {
		s.Turns = append(s.Turns, chat.Turn{ID: s.ID + "t" + strconv.Itoa(i+1), Role: []chat.Role{chat.User, chat.Assistant}[i%2], Text: text})
	}
	u.sessions = append(u.sessions, s)
}

func madeUpName() string {
	const consonants, vowels = "bdfgklmnprtvz", "aiou"
	var name []byte
	for range 4 {
		name = append(name, consonants[mathrand.N(len(consonants))], vowels[mathrand.N(len(vowels))])
	}
	return strings.ToUpper(string(name[:1])) + string(name[1:])
}

// trial is the state that the probes of one check share.
type trial struct {
	system       agent.System
	info         agent.Info
	params       agent.Params
	first, other *user
	// recalled is the first user's reply about the parrot.
	recalled seen
	// idsOnly says that results have no text, so that only what they cite shows what is remembered.
	idsOnly bool
	// threadOnly says that the system recalls within a conversation what it did not recall in another.
	threadOnly bool
	usage      model.Usage
	fatal      error
}

func newTrial(system agent.System, set agent.Params) *trial {
	t := &trial{system: system, info: system.Info(), params: system.Info().Honoured(set), first: newUser(), other: newUser()}
	t.first.add(secondDay, "My garden has a pear tree.", "A garden with fruit is a joy.", "My garden also has a pond.", "Frogs like such a garden.")
	return t
}

// guard makes a call, and keeps an error that must end the check.
func (t *trial) guard(call func() error) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("the system panicked: %v", r)
		}
		if t.fatal == nil && errors.Is(err, model.ErrFatal) {
			t.fatal = err
		}
	}()
	return call()
}

func (t *trial) open(ctx context.Context, u *user) error {
	return t.guard(func() error {
		ns, err := t.system.Open(ctx, u.id, t.info.Reingested(t.params))
		if err == nil {
			u.ns, u.closed = ns, false
		}
		return err
	})
}

func (t *trial) feed(ctx context.Context, u *user) error {
	err := t.open(ctx, u)
	for i := 0; err == nil && i < len(u.sessions); i++ {
		err = t.guard(func() error {
			s := u.sessions[i]
			s.Turns = slices.Clone(s.Turns)
			usage, err := u.ns.Ingest(ctx, s)
			t.usage = t.usage.Add(usage)
			return err
		})
	}
	return err
}

func (t *trial) close(ctx context.Context, u *user) error {
	if u.ns == nil || u.closed {
		return nil
	}
	u.closed = true
	return t.guard(func() error { return u.ns.Close(ctx) })
}

// tidy deletes the users that an early end has left.
func (t *trial) tidy(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), tidyTime)
	defer cancel()
	// The clean-up probe is where a failure to delete is reported.
	_, _ = t.close(ctx, t.first), t.close(ctx, t.other)
}

func (t *trial) query(text string, k int) agent.Query {
	q := agent.Query{Text: text, Time: askedDay, Params: t.params}
	if _, declared := t.info.Param(agent.ParamK); declared || t.info.Retrieves {
		q.Params = q.Params.With(agent.ParamK, strconv.Itoa(k))
	}
	return q
}

// seen is what a system showed for one question: its search and its answer, as far as it has them.
type seen []agent.Reply

// ask puts a question in every way that a run could.
func (t *trial) ask(ctx context.Context, u *user, text string, k int) (replies seen, err error) {
	keep := func(r agent.Reply, err error) error {
		replies, t.usage = append(replies, r), t.usage.Add(r.Usage)
		return err
	}
	if t.info.Retrieves {
		err = t.guard(func() error { return keep(u.ns.(agent.Retriever).Retrieve(ctx, t.query(text, k))) })
	}
	if t.info.Answers && err == nil {
		err = t.guard(func() error { return keep(u.ns.(agent.Answerer).Answer(ctx, t.query(text, k))) })
	}
	return replies, err
}

func (s seen) passages() (all []agent.Passage) {
	for _, r := range s {
		all = append(all, r.Passages...)
	}
	return all
}

func textOf(p agent.Passage) string {
	lines := []string{p.Text}
	for _, turn := range p.Turns {
		lines = append(lines, turn.Text)
	}
	return strings.TrimSpace(strings.Join(lines, " "))
}

func has(text, word string) bool {
	return strings.Contains(strings.ToLower(text), strings.ToLower(word))
}

// holds reports whether a word is in an answer or in anything that was found.
func (s seen) holds(word string) bool {
	return slices.ContainsFunc(s, func(r agent.Reply) bool { return has(r.Text, word) }) ||
		slices.ContainsFunc(s.passages(), func(p agent.Passage) bool { return has(textOf(p), word) })
}

// cites reports whether any reply names a session, or one of the given turns of it.
func (s seen) cites(session chat.Session, turns []chat.Turn) bool {
	return slices.ContainsFunc(s, func(r agent.Reply) bool {
		return slices.Contains(r.Sources, session.ID) || slices.ContainsFunc(turns, func(t chat.Turn) bool { return slices.Contains(r.Sources, t.ID) })
	})
}

// String shows the replies much as the protocol has them.
func (s seen) String() string {
	var parts []string
	for _, r := range s {
		shown := struct {
			Text     string          `json:"text,omitempty"`
			Declined bool            `json:"declined,omitempty"`
			Results  []agent.Passage `json:"results"`
		}{r.Text, r.Declined, []agent.Passage{}}
		for _, p := range r.Passages {
			p.Text = textOf(p)
			shown.Results = append(shown.Results, p)
		}
		data, _ := json.Marshal(shown) // a time that cannot be written leaves this part empty
		if len(data) > longestGot {
			data = []byte(strings.ToValidUTF8(string(data[:longestGot]), "") + "…")
		}
		parts = append(parts, string(data))
	}
	return strings.Join(parts, " and ")
}
