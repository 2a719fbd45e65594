package mapping

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/tidwall/gjson"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/internal/secret"
	"github.com/memeval/memeval/agent/internal/web"
	"github.com/memeval/memeval/agent/protocol"
	"github.com/memeval/memeval/chat"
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

	// textPath is where the events of a stream hold its text.
	textPath string
	// closes marks the call that deletes a user.
	closes bool
	rest   *restCall
}

// restCall is what a REST API needs beside the rest of a Call.
type restCall struct {
	header http.Header
	stream func(body io.Reader, sent time.Time) error
}

// Connect returns the system that the mapping makes of a server.
func (m *Mapping) Connect(ctx context.Context, s Server, origin protocol.Origin, o protocol.Options) (*protocol.Client, error) {
	origin.Address += " (" + m.digest + ")"
	origin.Secrets = append(origin.Secrets, m.secrets...)
	return protocol.Connect(ctx, &transport{mapping: m, server: s, secrets: secret.FromEnv(nil, origin.Secrets...), warn: o.Warn, kept: map[string]map[string]any{}}, origin, o)
}

type transport struct {
	mapping *Mapping
	server  Server
	secrets secret.Set
	warn    func(string)

	mu sync.Mutex
	// kept holds each user's kept values.
	kept map[string]map[string]any
	// moved is when a wait last saw a change.
	moved time.Time
}

func (t *transport) Close() error { return t.server.Close() }

func (t *transport) Call(ctx context.Context, req protocol.Request) (protocol.Response, error) {
	m := t.mapping
	if req.Op == protocol.Hello {
		return protocol.Response{Description: m.describe()}, nil
	}
	s := m.scope().with("user", req.User).withParams(m.params, req.Params).withTime(req.Time.Time)
	if s.kept = t.keptOf(req.User); req.Op != protocol.Retrieve && req.Op != protocol.Answer {
		// Questions may overlap, so what one keeps is its own.
		defer t.store(req.User, s.kept)
	}
	return t.server.Around(ctx, req, func() (resp protocol.Response, err error) {
		switch req.Op {
		case protocol.Open:
			return resp, t.open(ctx, s)
		case protocol.Ingest:
			return t.ingest(ctx, s, req)
		case protocol.Chat:
			return t.chat(ctx, s.with("session.id", req.SessionID), req)
		case protocol.SessionEnd:
			resp.Usage, err = t.endSession(ctx, s.with("session.id", req.SessionID))
			return resp, err
		case protocol.Holds:
			return t.holds(ctx, s)
		case protocol.Resume:
			return t.resume(ctx, s, req)
		case protocol.Close:
			return resp, t.close(ctx, s)
		}
		return t.question(ctx, s, req)
	})
}

func (t *transport) keptOf(user string) map[string]any {
	t.mu.Lock()
	defer t.mu.Unlock()
	kept := map[string]any{}
	maps.Copy(kept, t.kept[user])
	return kept
}

func (t *transport) store(user string, kept map[string]any) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(kept) > 0 || t.kept[user] != nil {
		t.kept[user] = kept
	}
}

// send fills in a call and makes it.
func (t *transport) send(ctx context.Context, tpl template, s scope, c Call, read func(reply) error) error {
	method, path := tpl.route()
	if name := s.missing(path); name != "" {
		return fmt.Errorf("{{%s}} has no value for %s; the last reply was %s", name, tpl.Request, t.secrets.Quote([]byte(s.reply.raw)))
	}
	// A key with no value is left out of a body, and the call would then be about every user.
	if personal := t.mapping.personal; tpl.uses(personal...) && !tpl.uses(s.present(personal)...) {
		return fmt.Errorf("%s names the user only by a kept value, and none has been kept yet", cmp.Or(tpl.Request, tpl.Tool))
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
	var got reply
	if c.rest = (&restCall{header: t.mapping.header(s)}); tpl.Stream != "" {
		c.rest.stream = func(body io.Reader, sent time.Time) (err error) {
			got, err = tpl.readStream(body, sent, c.textPath, t.secrets)
			return err
		}
	}
	return t.server.Call(ctx, c, func(data []byte) error {
		if tpl.Stream == "" {
			got = reply{raw: string(data), events: []gjson.Result{gjson.ParseBytes(data)}}
			if len(data) > 0 && !gjson.ValidBytes(data) {
				return errors.New("it is not JSON")
			}
			if reportsError(got.events[0]) {
				return errors.New("it reports an error")
			}
		}
		for name, path := range tpl.keeps() {
			value := valueOf(got.Get(path))
			if plain(value) == "" {
				return t.wrongPath("keep", path, "value", got.raw)
			}
			s.kept[keptPrefix+name] = value
		}
		if read == nil {
			return nil
		}
		return read(got)
	})
}

// wrongPath is the error for a well-formed reply that the mapping does not fit, which another try
// would not change.
func (t *transport) wrongPath(key, path, want string, in string) error {
	return web.Verdict{Err: fmt.Errorf("there is no %s at %q in %s: correct %s in the mapping", want, path, t.secrets.Quote([]byte(in)), key)}
}

func (t *transport) open(ctx context.Context, s scope) error {
	step := t.mapping.Open
	if step == nil {
		return nil
	}
	return t.send(ctx, step.template, s, Call{}, func(reply reply) error {
		if step.Empty != "" && len(reply.Get(step.Empty).Array()) > 0 {
			return web.Verdict{Err: errors.New("a new user's memory is not empty, so the server does not keep users apart as the mapping expects; nothing was written to it")}
		}
		return nil
	})
}

func (t *transport) close(ctx context.Context, s scope) error {
	switch m := t.mapping; {
	case m.Close != nil:
		return t.send(ctx, m.Close.template, s, Call{Gone: true, closes: true}, nil)
	case m.ProcessPerUser():
		return nil
	}
	return fmt.Errorf("the mapping has no close step: %w", errors.ErrUnsupported)
}

func (t *transport) holds(ctx context.Context, s scope) (resp protocol.Response, err error) {
	step := t.mapping.Holds
	err = t.send(ctx, step.template, s, Call{}, func(reply reply) error {
		list, ok := t.listAt(reply, step.Sources)
		if !ok {
			return t.wrongPath("sources", step.Sources, "list", reply.raw)
		}
		resp.Sources = append([]string{}, stringsOf(list)...)
		return nil
	})
	return resp, err
}

func (t *transport) granularity(req protocol.Request) (chat.Granularity, error) {
	return chat.ParseGranularity(req.Params.Get(agent.ParamGranularity, t.mapping.Ingest.Per))
}

func (t *transport) resume(ctx context.Context, s scope, req protocol.Request) (resp protocol.Response, err error) {
	step := t.mapping.Resume
	if g, _ := t.granularity(req); g != chat.BySession {
		return resp, fmt.Errorf("only sessions can be counted: %w", errors.ErrUnsupported)
	}
	err = t.send(ctx, step.template, s, Call{}, func(reply reply) error {
		count := reply.Get(step.Count)
		if count.Type != gjson.Number {
			return t.wrongPath("count", step.Count, "number", reply.raw)
		}
		resp.Sessions = new(int(count.Int()))
		return nil
	})
	return resp, err
}
