package mapping

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"unicode"

	"github.com/memeval/memeval/agent/internal/secret"
	"github.com/memeval/memeval/agent/internal/web"
	"github.com/memeval/memeval/agent/protocol"
)

// OpenREST returns the system behind a mapping of a REST API. It makes no call.
func (m *Mapping) OpenREST(ctx context.Context, o protocol.Options) (*protocol.Client, error) {
	if m.IsMCP() {
		return nil, fmt.Errorf("the mapping of %s is for an MCP server", m.Name)
	}
	client, err := web.New(m.scope().text(m.URL.String(), nil), o)
	if err != nil {
		return nil, m.URL.Errorf("%v", err)
	}
	for _, name := range slices.Sorted(maps.Keys(m.env)) {
		if strings.ContainsFunc(m.env[name], unicode.IsControl) {
			return nil, fmt.Errorf("%s holds a line break or another control character: set it again", name)
		}
	}
	client.Secrets, client.KeyAdvice = secret.FromEnv(nil, m.secrets...), "declare its key under env in the mapping, and send it under headers"
	if len(m.keys) > 0 {
		client.KeyAdvice = "check " + strings.Join(m.keys, " and ")
	}
	origin := protocol.Origin{Address: client.Secrets.Scrub(client.Base.String()), Host: client.Base.Host}
	return m.Connect(ctx, rest{client, m}, origin, o)
}

type rest struct {
	*web.Client
	mapping *Mapping
}

func (r rest) Around(_ context.Context, req protocol.Request, calls func() (protocol.Response, error)) (protocol.Response, error) {
	if r.mapping.Durable {
		return calls()
	}
	return r.Guard(req, calls)
}

func (r rest) Call(ctx context.Context, c Call, read func([]byte) error) (err error) {
	req := web.Request{Method: c.Method, Path: c.Path, Header: c.rest.header, Once: c.Once, Stream: c.rest.stream}
	if req.Stream != nil && req.Header.Get("Accept") == "" {
		req.Header.Set("Accept", "text/event-stream, application/x-ndjson, */*")
	}
	if c.Body != nil {
		if req.Body, err = json.Marshal(c.Body); err != nil {
			return err
		}
	}
	return r.Do(ctx, req, func(reply web.Reply) error {
		switch {
		case reply.Status == http.StatusNotFound && c.Gone:
			return nil
		case reply.Status == http.StatusForbidden && c.closes:
			// Some servers let only an administrator delete, and the key has served for all else.
			return web.Verdict{Err: fmt.Errorf("the key may not delete users: %w", errors.ErrUnsupported)}
		case reply.Status >= 300:
			return errors.New("refused")
		}
		return read(reply.Body)
	})
}
