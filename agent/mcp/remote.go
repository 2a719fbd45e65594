package mcp

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"os"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/memeval/memeval/agent/internal/web"
	"github.com/memeval/memeval/agent/protocol"
	adapter "github.com/memeval/memeval/agent/remote"
	"github.com/memeval/memeval/internal/retry"
	"github.com/memeval/memeval/model"
)

func isAddress(line string) bool {
	scheme, _, _ := strings.Cut(strings.ToLower(strings.TrimSpace(line)), "://")
	return scheme == "http" || scheme == "https"
}

func (s *server) locateAddress(line string) (protocol.Origin, error) {
	// Some servers tell /mcp/ from /mcp, so the address is used as it was written.
	s.address = strings.TrimSpace(line)
	client, err := web.New(s.address, s.options)
	if err != nil {
		return protocol.Origin{}, err
	}
	s.web = client
	origin := protocol.Origin{Address: "mcp:" + client.Base.String(), Host: client.Base.Host}
	for _, values := range s.header("") {
		if words := strings.Fields(values[0]); len(words) > 1 {
			origin.Secrets = append(origin.Secrets, words[len(words)-1])
		}
	}
	return origin, nil
}

// header returns the mapping's headers. With none, the token of other HTTP adapters is sent.
func (s *server) header(user string) http.Header {
	header := s.mapping.Header(user)
	if token := strings.TrimSpace(os.Getenv(adapter.TokenVar)); token != "" && s.mapping.URL == nil {
		header.Set("Authorization", "Bearer "+token)
	}
	return header
}

// dial opens one user's connection.
func (s *server) dial(ctx context.Context, user string) (*session, error) {
	client := retry.NewClient()
	r := remote{client.Transport.(*http.Transport), s.header(user), s.web}
	client.Transport = r
	c := s.newSession(r)
	err := c.greet(ctx, &sdk.StreamableClientTransport{Endpoint: s.address, HTTPClient: client, DisableStandaloneSSE: true, MaxEventSize: protocol.MaxReply})
	if err != nil {
		return nil, err
	}
	return c, nil
}

// remote is a server at an address. It marks the failures that stop a run or may pass, which the
// SDK reports as plain text.
type remote struct {
	transport *http.Transport
	header    http.Header
	web       *web.Client
}

func (r remote) RoundTrip(req *http.Request) (*http.Response, error) {
	req = req.Clone(req.Context())
	maps.Copy(req.Header, r.header)
	resp, err := r.transport.RoundTrip(req)
	if r.web.Note(req.Context(), err); retry.Unreachable(err) {
		return nil, retry.Transient(fmt.Errorf("%w: %w: start the server, or correct its address", model.ErrFatal, err), 0)
	} else if err != nil {
		return nil, err
	}
	switch refusal := fmt.Errorf("HTTP %s", resp.Status); resp.StatusCode {
	case http.StatusUnauthorized, http.StatusPaymentRequired, http.StatusForbidden:
		err = fmt.Errorf("%w: %w: check %s, or the mapping's headers", model.ErrFatal, refusal, adapter.TokenVar)
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		// After any other status the tool may have run.
		err = retry.ByStatus(refusal, resp.StatusCode, resp.Header)
	default:
		return resp, nil
	}
	_ = resp.Body.Close() // the status says all
	return nil, err
}

func (remote) Explain(err error) error { return err }

func (r remote) Kill() { r.transport.CloseIdleConnections() }

func (r remote) Stop() { r.Kill() }
