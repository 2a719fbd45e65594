// Package remote owns the http:// adapter, which posts the protocol's messages to a server.
package remote

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"unicode"

	"github.com/memeval/memeval/agent/internal/secret"
	"github.com/memeval/memeval/agent/internal/web"
	"github.com/memeval/memeval/agent/protocol"
	"github.com/memeval/memeval/internal/retry"
)

// TokenVar names the environment variable that holds the bearer token.
const TokenVar = "MEMEVAL_TOKEN"

// plainErrorTries is how often a request is sent that gets 200 and an error with no code. That may
// be a gateway's passing trouble, or the adapter's settled word, which nine tries would be slow to accept.
const plainErrorTries = 3

// Open greets the server at an address and returns the system that it offers.
func Open(ctx context.Context, address string, o protocol.Options) (*protocol.Client, error) {
	client, err := web.New(address, o)
	if err != nil {
		return nil, err
	}
	token := strings.TrimSpace(os.Getenv(TokenVar))
	if strings.ContainsFunc(token, unicode.IsControl) {
		return nil, errors.New(TokenVar + " holds a line break or another character that no token has: set it again")
	}
	t := &transport{Client: client, header: http.Header{}}
	client.Secrets, client.KeyAdvice = secret.FromEnv(nil, token), "no token was sent; set "+TokenVar
	if token != "" {
		client.KeyAdvice = "check " + TokenVar
		t.header.Set("Authorization", "Bearer "+token)
	}
	host := client.Base.Host
	return protocol.Connect(ctx, t, protocol.Origin{Name: host, Address: client.Base.String(), Host: host, Secrets: []string{token}}, o)
}

type transport struct {
	*web.Client
	header http.Header
	lastID atomic.Int64
}

func (t *transport) Call(ctx context.Context, req protocol.Request) (protocol.Response, error) {
	return t.Guard(req, func() (resp protocol.Response, err error) {
		req.ID = t.lastID.Add(1)
		body, err := json.Marshal(req)
		if err != nil {
			return resp, err
		}
		call := web.Request{Method: http.MethodPost, Path: "/" + string(req.Op), Header: t.header, Body: body, Once: req.Op == protocol.Chat || req.Op == protocol.SessionEnd}
		plainErrors := 0
		err = t.Do(ctx, call, func(reply web.Reply) (err error) {
			resp, err = t.read(req, reply)
			plain := resp.Error != "" && !known(resp.Code)
			if err != nil && plain && !call.Once {
				if plainErrors++; plainErrors < plainErrorTries {
					return web.Verdict{Err: retry.Transient(err, 0)}
				}
			}
			return err
		})
		return resp, err
	})
}

func (t *transport) read(req protocol.Request, reply web.Reply) (protocol.Response, error) {
	ok := reply.Status < 300
	acknowledges := slices.Contains([]protocol.Op{protocol.Open, protocol.Ingest, protocol.SessionEnd, protocol.Close}, req.Op)
	if ok && len(reply.Body) == 0 && acknowledges {
		return protocol.Response{}, nil
	}
	resp, err := protocol.Decode(reply.Body)
	final := func(err error) (protocol.Response, error) { return protocol.Response{}, web.Verdict{Err: err} }
	wrongKey := reply.Status == http.StatusUnauthorized || reply.Status == http.StatusForbidden
	noRoute := reply.Status == http.StatusNotFound || reply.Status == http.StatusMethodNotAllowed
	adaptersWord := !wrongKey && (ok || known(resp.Code))
	otherServer := noRoute || ok && looksLikeHTML(reply)
	switch {
	case resp.Error != "" && adaptersWord:
		return resp, web.Verdict{Err: resp.Failure(t.Secrets.Quote)}
	case req.Op == protocol.Hello && otherServer:
		return final(fmt.Errorf("HTTP %d: %s: this server does not speak memeval's protocol there; correct the address, or describe its API in a YAML mapping", reply.Status, t.Secrets.Quote(reply.Body)))
	case !ok:
		return protocol.Response{}, errors.New("refused")
	case errors.Is(err, protocol.ErrNotJSON):
		return protocol.Response{}, err
	case err != nil:
		return final(fmt.Errorf("cannot use the reply: %w: %s", err, t.Secrets.Quote(reply.Body)))
	case resp.ID != 0 && resp.ID != req.ID:
		return protocol.Response{}, fmt.Errorf("its id is not the request's %d", req.ID)
	}
	return resp, nil
}

func known(code protocol.Code) bool {
	return slices.Contains([]protocol.Code{protocol.CodeRetry, protocol.CodeLost, protocol.CodeFatal, protocol.CodeInvalid}, code)
}

func looksLikeHTML(reply web.Reply) bool {
	return strings.HasPrefix(strings.TrimSpace(string(reply.Body[:min(len(reply.Body), 64)])), "<")
}
