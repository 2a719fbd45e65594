// Package web owns an adapter's HTTP calls: which failures are tried again, which stop a run, and
// which leave a user's memory in doubt.
package web

import (
	"bytes"
	"context"
	"crypto/rand"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/memeval/memeval/agent/internal/secret"
	"github.com/memeval/memeval/agent/protocol"
	"github.com/memeval/memeval/internal/retry"
	"github.com/memeval/memeval/model"
)

// firstContactTries lets a wrong address be reported in seconds, while a server that restarts in
// mid-run gets the full patience.
const firstContactTries = 3

const drainTime = 2 * time.Second

// ErrUnsure marks a write that failed in a way that does not show whether it was stored.
var ErrUnsure = errors.New("the server may have stored it, so it is not sent twice")

// Client calls one server.
type Client struct {
	Base    *url.URL
	Secrets secret.Set
	// KeyAdvice says what to change when the server refuses the key.
	KeyAdvice string

	policy   retry.Policy
	http     *http.Client
	answered atomic.Bool
	// vouched holds the users that the server has shown to be intact since it was last away.
	vouched sync.Map
	outages atomic.Int64
}

// New returns a client for an address that holds no secret. Its errors do not quote the address.
func New(address string, o protocol.Options) (*Client, error) {
	u, err := url.Parse(strings.TrimRight(address, "/"))
	switch {
	case err != nil || u.Hostname() == "" || u.Scheme != "http" && u.Scheme != "https":
		return nil, errors.New("the address is not an http or https one: write it like http://localhost:8080")
	case u.User != nil || u.RawQuery != "" || u.Fragment != "":
		return nil, errors.New("the address has a user, a password or a query, which reports would show: leave it out, and give the key in the environment")
	}
	return &Client{Base: u, policy: o.Policy(), http: retry.NewClient()}, nil
}

// Request is one call.
type Request struct {
	Method string
	// Path follows the base address. It is escaped already, and may end in a query.
	Path   string
	Header http.Header
	Body   []byte
	// Once says that acting on the request twice would change the memory.
	Once bool
	// Stream, when set, reads the body of a successful reply as it comes. Its error counts as a
	// dropped connection does, unless it is a Verdict.
	Stream func(body io.Reader, sent time.Time) error
}

// Reply is what a server sent.
type Reply struct {
	Status int
	Header http.Header
	Body   []byte
	// rest is what Request.Stream has left unread.
	rest io.ReadCloser
}

// Verdict is a caller's final reading of a reply, which its status does not overrule.
type Verdict struct{ Err error }

func (v Verdict) Error() string { return v.Err.Error() }
func (v Verdict) Unwrap() error { return v.Err }

// Do sends a request until read accepts a reply. Read sees every reply. An error from it that is
// no Verdict says what is wrong with the body, and the status decides what follows.
func (c *Client) Do(ctx context.Context, req Request, read func(Reply) error) error {
	var took time.Duration
	tries, start, key := 0, time.Now(), rand.Text()
	var unsure bool
	err := c.policy.Do(ctx, func(ctx context.Context) error {
		if unsure {
			return ErrUnsure
		}
		tries++
		sent := time.Now()
		reply, err := c.send(ctx, req, key)
		took = time.Since(sent)
		reply.drain()
		if _, final := errors.AsType[Verdict](err); final {
			return err
		}
		if err != nil {
			if unsure = req.Once && !retry.Unreachable(err); unsure {
				return fmt.Errorf("%w: %w", err, ErrUnsure)
			}
			return c.transportFailure(err, tries)
		}
		err = read(reply)
		if _, final := errors.AsType[Verdict](err); err == nil || final {
			return err
		}
		return c.replyFailure(req, reply, err)
	})
	model.CorrectLatency(ctx, took-time.Since(start))
	switch {
	case err == nil || ctx.Err() != nil:
		return err
	case unsure && err == ErrUnsure: //nolint:errorlint // the bare one stands for the time-out of the try before
		err = fmt.Errorf("%w: raise --timeout if the server is just slow: %w", retry.ErrTimeout, err)
	case retry.Unreachable(err):
		err = fmt.Errorf("%w: %w: start the server, or correct its address", model.ErrFatal, err)
	case errors.Is(err, retry.ErrLongWait):
		err = fmt.Errorf("%w: %w", model.ErrFatal, err)
	}
	path, _, _ := strings.Cut(req.Path, "?")
	return c.Secrets.Error(fmt.Errorf("%s %s%s: %w", req.Method, c.Base, path, err))
}

func (c *Client) send(ctx context.Context, req Request, key string) (Reply, error) {
	r, err := http.NewRequestWithContext(ctx, req.Method, c.Base.String()+req.Path, bytes.NewReader(req.Body))
	if err != nil {
		return Reply{}, errors.Unwrap(err)
	}
	r.Header.Set("Accept", "application/json")
	if req.Body != nil {
		r.Header.Set("Content-Type", "application/json")
	}
	// This header also lets net/http send a request again by itself.
	if !req.Once {
		r.Header.Set("Idempotency-Key", key)
	}
	for name, values := range req.Header {
		r.Header[name] = values
	}
	sent := time.Now()
	resp, err := c.http.Do(r)
	if err != nil {
		c.Note(ctx, err)
		// The wrapper would quote the query.
		return Reply{}, errors.Unwrap(err)
	}
	c.answered.Store(true)
	if req.Stream != nil && resp.StatusCode < 300 {
		if err := req.Stream(http.MaxBytesReader(nil, resp.Body, protocol.MaxReply), sent); err != nil {
			_ = resp.Body.Close() // the failure is the one to report
			return Reply{}, err
		}
		return Reply{Status: resp.StatusCode, Header: resp.Header, rest: resp.Body}, nil
	}
	body, err := retry.ReadBody(resp.Body, protocol.MaxReply)
	_ = resp.Body.Close() // all that matters has been read
	if err != nil && !errors.Is(err, retry.ErrTooLarge) {
		// Whether to try again is decided here, not by the mark that ReadBody leaves.
		err = errors.New(err.Error())
	}
	return Reply{Status: resp.StatusCode, Header: resp.Header, Body: body}, err
}

// drain lets a server finish a stream after its last event, since hanging up may cancel the write
// of its memories. One that holds the connection open is not waited for.
func (r Reply) drain() {
	if r.rest == nil {
		return
	}
	hangUp := func() { _ = r.rest.Close() } // the reply is whole already
	defer hangUp()
	defer time.AfterFunc(drainTime, hangUp).Stop()
	_, _ = io.Copy(io.Discard, r.rest)
}

// Note tells Guard of a call's failure, which may show that the server is away.
func (c *Client) Note(ctx context.Context, err error) {
	if retry.Unreachable(err) && ctx.Err() == nil {
		c.outages.Add(1)
	}
}

func (c *Client) transportFailure(err error, tries int) error {
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	switch {
	case untrusted, errors.Is(err, retry.ErrRedirect), errors.Is(err, http.ErrSchemeMismatch):
		return fmt.Errorf("%w: %w", model.ErrFatal, err)
	case errors.Is(err, retry.ErrTooLarge), retry.Unreachable(err) && !c.answered.Load() && tries >= firstContactTries:
		return err
	}
	return retry.Transient(err, 0)
}

func (c *Client) replyFailure(req Request, reply Reply, why error) error {
	status := reply.Status
	err := fmt.Errorf("HTTP %d %s: %s", status, http.StatusText(status), c.Secrets.Quote(reply.Body))
	if status < 300 {
		err = fmt.Errorf("cannot use the reply: %w: %s", why, c.Secrets.Quote(reply.Body))
	}
	refused := status >= 300 && status < 500 || status == http.StatusServiceUnavailable
	switch {
	case status == http.StatusUnauthorized, status == http.StatusForbidden:
		return fmt.Errorf("%w: %w: %s", model.ErrFatal, err, c.KeyAdvice)
	case status == http.StatusPaymentRequired:
		return fmt.Errorf("%w: %w: add credit, then go on", model.ErrFatal, err)
	case req.Once && !refused:
		return fmt.Errorf("%w: %w", err, ErrUnsure)
	case status < 300:
		return retry.Transient(err, 0)
	}
	return retry.ByStatus(err, status, reply.Header)
}

// Guard makes a call about a user of a server that may keep its users in memory. It gives
// protocol.ErrLost when the server has been away since it opened or resumed that user.
func (c *Client) Guard(req protocol.Request, call func() (protocol.Response, error)) (protocol.Response, error) {
	intact := func() bool {
		since, known := c.vouched.Load(req.User)
		// A user that was closed is the server's own to refuse.
		return !known || since == c.outages.Load()
	}
	lost := fmt.Errorf("%w: the server went away, and may have restarted", protocol.ErrLost)
	switch req.Op {
	case protocol.Open, protocol.Resume:
		resp, err := call()
		if err == nil {
			c.vouched.Store(req.User, c.outages.Load())
		}
		return resp, err
	case protocol.Close:
		c.vouched.Delete(req.User)
	}
	if !intact() {
		return protocol.Response{}, lost
	}
	resp, err := call()
	if !intact() && !errors.Is(err, model.ErrFatal) {
		return protocol.Response{}, lost
	}
	return resp, err
}

// Close drops the idle connections.
func (c *Client) Close() error {
	c.http.CloseIdleConnections()
	return nil
}
