package mapping

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/internal/secret"
	"github.com/memeval/memeval/agent/internal/web"
	"github.com/memeval/memeval/agent/protocol"
	"github.com/memeval/memeval/chat"
)

const (
	defaultEvery  = time.Second
	defaultWithin = 10 * time.Minute
	firstPause    = 50 * time.Millisecond
)

// Server makes a mapping's calls. It is safe for concurrent use.
type Server interface {
	// Around runs the calls of one request, with what the server needs before and after them.
	Around(ctx context.Context, req protocol.Request, calls func() (protocol.Response, error)) (protocol.Response, error)
	// Call passes the JSON of a reply to read, which says what is wrong with it, if anything.
	Call(ctx context.Context, c Call, read func(reply []byte) error) error
	Close() error
}

// Call is a step with its values filled in.
type Call struct {
	User string
	// Tool is set for an MCP server, and Method and Path for a REST API. Path is escaped and holds the query.
	Tool, Method, Path string
	// Body is nil when there is none.
	Body any
	// Once says that acting on the call twice would change the memory.
	Once bool
	// Gone accepts the reply that there is no such thing.
	Gone bool
}

// Connect returns the system that the mapping makes of a server.
func (m *Mapping) Connect(ctx context.Context, s Server, origin protocol.Origin, o protocol.Options) (*protocol.Client, error) {
	origin.Address += " (" + m.digest + ")"
	origin.Secrets = append(origin.Secrets, m.secrets...)
	return protocol.Connect(ctx, &transport{m, s, secret.FromEnv(nil, origin.Secrets...)}, origin, o)
}

type transport struct {
	mapping *Mapping
	server  Server
	secrets secret.Set
}

func (t *transport) Close() error { return t.server.Close() }

func (t *transport) Call(ctx context.Context, req protocol.Request) (protocol.Response, error) {
	m := t.mapping
	if req.Op == protocol.Hello {
		return protocol.Response{Description: m.describe()}, nil
	}
	s := m.scope().with("user", req.User).withParams(m.params, req.Params)
	return t.server.Around(ctx, req, func() (resp protocol.Response, err error) {
		switch req.Op {
		case protocol.Open:
			return resp, t.open(ctx, s)
		case protocol.Ingest:
			return t.ingest(ctx, s, req)
		case protocol.Resume:
			return t.resume(ctx, s, req)
		case protocol.Close:
			return resp, t.close(ctx, s)
		}
		return t.ask(ctx, s, req)
	})
}

// send fills in a call and makes it.
func (t *transport) send(ctx context.Context, tpl template, s scope, c Call, read func(gjson.Result) error) error {
	method, path := tpl.route()
	if name := s.missing(path); name != "" {
		return fmt.Errorf("{{%s}} has no value for %s; the last reply was %s", name, tpl.Request, t.secrets.Quote(s.reply))
	}
	c.User, c.Tool, c.Method = plain(s.get("user")), tpl.Tool, method
	// PathEscape leaves dots, and a segment of them would lead to another route.
	c.Path = s.text(path, func(value string) string {
		if strings.Trim(value, ".") == "" {
			return strings.ReplaceAll(value, ".", "%2E")
		}
		return url.PathEscape(value)
	})
	query := url.Values{}
	for _, field := range entries(tpl.Query) {
		value, present := s.value(field)
		list, isList := value.([]any)
		if present && !isList {
			list = []any{value}
		}
		for _, element := range list {
			query.Add(field.Key, plain(element))
		}
	}
	if len(query) > 0 {
		c.Path += "?" + query.Encode()
	}
	c.Body, _ = s.value(tpl.Body)
	return t.server.Call(ctx, c, func(data []byte) error {
		if len(data) > 0 && !gjson.ValidBytes(data) {
			return errors.New("it is not JSON")
		}
		reply := gjson.ParseBytes(data)
		if e := reply.Get("error"); e.Type != gjson.False && e.String() != "" || reply.Get("success").Type == gjson.False {
			return errors.New("it reports an error")
		}
		if read == nil {
			return nil
		}
		return read(reply)
	})
}

// wrongPath is the error for a well-formed reply that the mapping does not fit, which another try
// would not change.
func (t *transport) wrongPath(key, path, want string, in gjson.Result) error {
	return web.Verdict{Err: fmt.Errorf("there is no %s at %q in %s: correct %s in the mapping", want, path, t.secrets.Quote([]byte(in.Raw)), key)}
}

func (t *transport) open(ctx context.Context, s scope) error {
	step := t.mapping.Open
	if step == nil {
		return nil
	}
	return t.send(ctx, step.template, s, Call{}, func(reply gjson.Result) error {
		if step.Empty != "" && len(reply.Get(step.Empty).Array()) > 0 {
			return web.Verdict{Err: errors.New("a new user's memory is not empty, so the server does not keep users apart as the mapping expects; nothing was written to it")}
		}
		return nil
	})
}

func (t *transport) close(ctx context.Context, s scope) error {
	switch m := t.mapping; {
	case m.Close != nil:
		return t.send(ctx, m.Close.template, s, Call{Gone: true}, nil)
	case m.ProcessPerUser():
		return nil
	}
	return fmt.Errorf("the mapping has no close step: %w", errors.ErrUnsupported)
}

func (t *transport) granularity(req protocol.Request) (chat.Granularity, error) {
	return chat.ParseGranularity(req.Params.Get(agent.ParamGranularity, t.mapping.Ingest.Per))
}

func (t *transport) resume(ctx context.Context, s scope, req protocol.Request) (resp protocol.Response, err error) {
	step := t.mapping.Resume
	if g, _ := t.granularity(req); g != chat.BySession {
		return resp, fmt.Errorf("only sessions can be counted: %w", errors.ErrUnsupported)
	}
	err = t.send(ctx, step.template, s, Call{}, func(reply gjson.Result) error {
		count := reply.Get(step.Count)
		if count.Type != gjson.Number {
			return t.wrongPath("count", step.Count, "number", reply)
		}
		resp.Sessions = new(int(count.Int()))
		return nil
	})
	return resp, err
}

func (t *transport) ingest(ctx context.Context, s scope, req protocol.Request) (resp protocol.Response, err error) {
	step, session := t.mapping.Ingest, req.Session
	g, err := t.granularity(req)
	if err != nil {
		return resp, err
	}
	s = s.with("session.id", session.ID).withTime(session.Time)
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
		err := t.send(ctx, step.template, unit, Call{Once: !step.Idempotent}, func(reply gjson.Result) error {
			unit.reply, resp.Usage = []byte(reply.Raw), resp.Usage.Add(usageOf(reply, step.Input, step.Output))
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
	for i := 0; step.Wait != nil && err == nil && i < len(written); i++ {
		err = t.wait(ctx, step.Wait, written[i])
	}
	return resp, err
}

// wait polls until a write can be found.
func (t *transport) wait(ctx context.Context, step *waitStep, s scope) error {
	within, every := cmp.Or(step.Within, defaultWithin), cmp.Or(step.Every, defaultEvery)
	deadline := time.Now().Add(within)
	for pause := min(firstPause, every); ; pause = min(2*pause, every) {
		var last gjson.Result
		err := t.send(ctx, step.template, s, Call{Gone: true}, func(reply gjson.Result) error {
			last = reply
			return nil
		})
		shows := func(states []string) bool {
			return slices.ContainsFunc(last.Get(step.Path).Array(), func(got gjson.Result) bool {
				return slices.ContainsFunc(states, func(state string) bool { return s.text(state, nil) == got.String() })
			})
		}
		switch {
		case err != nil:
			return fmt.Errorf("waiting for the write to be indexed: %w", err)
		case shows(step.Failed):
			return fmt.Errorf("the server failed to index the write: %s", t.secrets.Quote([]byte(last.Raw)))
		case shows(step.Done):
			return nil
		case time.Now().After(deadline):
			return fmt.Errorf("the write was not indexed within %v; the last reply was %s: raise within, or correct path and done, under wait in the mapping", within, t.secrets.Quote([]byte(last.Raw)))
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}
