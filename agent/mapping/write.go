package mapping

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/memeval/memeval/agent/internal/web"
	"github.com/memeval/memeval/agent/protocol"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
)

const (
	defaultEvery  = time.Second
	defaultWithin = 10 * time.Minute
	firstPause    = 50 * time.Millisecond
)

// openSession begins a conversation, with none of the values that were kept in the last.
func (t *transport) openSession(ctx context.Context, s scope) error {
	for _, name := range t.mapping.keptInSession() {
		delete(s.kept, name)
	}
	if t.mapping.Session == nil {
		return nil
	}
	return t.send(ctx, t.mapping.Session.template, s, Call{}, nil)
}

// endSession has the server write its memories of a conversation, and waits until it has.
func (t *transport) endSession(ctx context.Context, s scope) (usage model.Usage, err error) {
	step := t.mapping.SessionEnd
	if step == nil {
		return usage, nil
	}
	err = t.send(ctx, step.template, s, Call{Once: true}, func(reply reply) error {
		s.reply, usage = reply, reply.usage(step.Input, step.Output)
		return nil
	})
	if err == nil {
		err = t.wait(ctx, step.Wait, s)
	}
	return usage, err
}

func (t *transport) ingest(ctx context.Context, s scope, req protocol.Request) (resp protocol.Response, err error) {
	step, session := t.mapping.Ingest, req.Session
	g, err := t.granularity(req)
	if err != nil {
		return resp, err
	}
	s = s.with("session.id", session.ID).withTime(session.Time)
	if err := t.openSession(ctx, s); err != nil {
		return resp, err
	}
	var written []scope
	for _, u := range session.Units(g) {
		id := session.Turns[u.From].ID
		if g == chat.BySession {
			id = session.ID
		}
		// Most servers refuse an empty message.
		turns := slices.DeleteFunc(slices.Clone(session.Turns[u.From:u.To]), func(t chat.Turn) bool { return strings.TrimSpace(t.Text) == "" })
		if len(turns) == 0 {
			continue
		}
		unit := s.withUnit(id, turns)
		err := t.send(ctx, step.template, unit, Call{Once: !step.Idempotent}, func(reply reply) error {
			unit.reply, resp.Usage = reply, resp.Usage.Add(reply.usage(step.Input, step.Output))
			return nil
		})
		if errors.Is(err, web.ErrUnsure) {
			err = fmt.Errorf("%w: %w (if that would do no harm, add idempotent: true to the mapping)", protocol.ErrLost, err)
		}
		if err != nil {
			return resp, err
		}
		written = append(written, unit)
	}
	for _, unit := range written {
		if err := t.wait(ctx, step.Wait, unit); err != nil {
			return resp, err
		}
	}
	ending, err := t.endSession(ctx, s)
	resp.Usage = resp.Usage.Add(ending)
	return resp, err
}

// wait polls until a write can be found, if the mapping says how.
func (t *transport) wait(ctx context.Context, step *waitStep, s scope) error {
	if step == nil {
		return nil
	}
	within, every := cmp.Or(step.Within, defaultWithin), cmp.Or(step.Every, defaultEvery)
	began, state := time.Now(), ""
	for pause := min(firstPause, every); ; pause = min(2*pause, every) {
		var last reply
		err := t.send(ctx, step.template, s, Call{Gone: true}, func(reply reply) error {
			last = reply
			return nil
		})
		shows := func(path string, states []string) bool {
			return slices.ContainsFunc(last.Get(path).Array(), func(got gjson.Result) bool {
				return slices.ContainsFunc(states, func(state string) bool { return s.text(state, nil) == got.String() })
			})
		}
		before := state
		state = last.Get(step.Path).Raw
		still := min(t.stillFor(before != "" && state != before), time.Since(began))
		switch quoted := t.secrets.Quote([]byte(last.raw)); {
		case err != nil:
			return fmt.Errorf("waiting for the write to be indexed: %w", err)
		case shows(cmp.Or(step.FailedPath, step.Path), step.Failed):
			return fmt.Errorf("the server failed to index the write: %s", quoted)
		case shows(step.Path, step.Done):
			return nil
		case step.Stalled > 0 && still > step.Stalled:
			return fmt.Errorf("%w: no write has made progress for %v, so the server's queue seems to have died: read its log and restart it, or raise stalled in the mapping", model.ErrFatal, step.Stalled)
		case time.Since(began) > within:
			return fmt.Errorf("the write was not indexed within %v; the last reply was %s: raise within, or correct path and done, under wait in the mapping", within, quoted)
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// stillFor returns how long ago any wait saw a change. All users count, as they may share one queue.
func (t *transport) stillFor(changed bool) time.Duration {
	t.mu.Lock()
	defer t.mu.Unlock()
	if changed {
		t.moved = time.Now()
	}
	return time.Since(t.moved)
}
