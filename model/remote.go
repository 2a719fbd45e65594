package model

import (
	"bytes"
	"context"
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

	openai "github.com/sashabaranov/go-openai"

	"github.com/memeval/memeval/internal/retry"
)

const (
	// firstContactTries is how often a server that has never answered is dialled. A wrong address
	// should be reported in seconds; a server that restarts in mid-run gets the full patience.
	firstContactTries = 3
	// shortestRealKey tells a key from a word such as "ollama" that a local server takes as one,
	// and that a reply may well contain.
	shortestRealKey = 16
)

var sharedClient = sync.OnceValue(retry.NewClient)

// remote is one model on one server: what the chat and embedding clients share.
type remote struct {
	server   Server
	name     string
	maxReply int64
	http     *http.Client
	answered atomic.Bool
}

// Name returns the model's name.
func (r *remote) Name() string { return r.name }

// Identity names the endpoint and the model, for the keys of a cache.
func (r *remote) Identity() string { return r.server.Endpoint() + " " + r.name }

// call runs try under the server's retry policy, and returns how long the last try took. Each
// try gets a client whose requests pass through edit, if that is set.
func (r *remote) call(ctx context.Context, edit func([]byte) ([]byte, error), try func(context.Context, *openai.Client) error) (time.Duration, error) {
	if err := r.server.Check(); err != nil {
		return 0, fmt.Errorf("%w: model %s: %w", ErrFatal, r.name, err)
	}
	base, _ := r.server.url()
	config := openai.DefaultConfig(r.server.Key)
	config.BaseURL = r.server.Endpoint()
	policy := retry.Policy{Attempts: r.server.Attempts, Timeout: r.server.Timeout, Backoff: r.server.Backoff, Pace: r.server.Pace}

	var took time.Duration
	tries, began := 0, time.Now()
	err := policy.Do(ctx, func(ctx context.Context) error {
		tries++
		x := &exchange{remote: r, base: base, edit: edit}
		config.HTTPClient = x
		start := time.Now()
		err := try(ctx, openai.NewClientWithConfig(config))
		took = time.Since(start)
		switch {
		case err == nil:
			return nil
		case x.err != nil:
			return r.transportFailure(x.err, tries)
		case x.status == 0:
			return fmt.Errorf("%w: %w", ErrFatal, err)
		}
		return r.replyFailure(x, err)
	})
	switch {
	case err == nil:
		CorrectLatency(ctx, took-time.Since(began))
		return took, nil
	case ctx.Err() != nil:
		return 0, err
	case retry.Unreachable(err):
		err = fmt.Errorf("%w: %w: start the server, or correct %s", ErrFatal, err, r.server.urlName())
	case errors.Is(err, retry.ErrLongWait):
		err = fmt.Errorf("%w: %w", ErrFatal, err)
	}
	return 0, scrubbed{fmt.Errorf("model %s at %s: %w", r.name, r.server, err), r.server}
}

func (r *remote) transportFailure(err error, tries int) error {
	if u, ok := errors.AsType[*url.Error](err); ok {
		err = u.Err
	}
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	switch {
	case untrusted, errors.Is(err, retry.ErrRedirect), errors.Is(err, http.ErrSchemeMismatch):
		return fmt.Errorf("%w: %w", ErrFatal, err)
	case errors.Is(err, retry.ErrTooLarge), retry.Unreachable(err) && !r.answered.Load() && tries >= firstContactTries:
		return err
	}
	return retry.Transient(err, 0)
}

// exchange is the HTTP client of one try. It keeps the reply, because go-openai drops the body
// of a 200 that holds an error, and the header of a failure.
type exchange struct {
	*remote
	base *url.URL
	edit func([]byte) ([]byte, error)

	err    error
	status int
	header http.Header
	body   []byte
}

func (x *exchange) Do(req *http.Request) (*http.Response, error) {
	if err := x.prepare(req); err != nil {
		return nil, err
	}
	sent := time.Now()
	resp, err := x.http.Do(req)
	if err != nil {
		x.err = err
		return nil, err
	}
	x.answered.Store(true)
	x.status, x.header = resp.StatusCode, resp.Header
	x.body, x.err = readReply(req.Context(), resp, sent, x.maxReply)
	_ = resp.Body.Close() // all that matters has been read
	if x.err != nil {
		return nil, x.err
	}
	resp.Body = io.NopCloser(bytes.NewReader(x.body))
	return resp, nil
}

func (x *exchange) prepare(req *http.Request) error {
	req.URL.User, req.URL.RawQuery = x.base.User, x.base.RawQuery
	if isAzure(x.base) && x.server.Key != "" {
		req.Header.Set(openai.AzureAPIKeyHeader, x.server.Key)
	}
	if x.edit == nil {
		return nil
	}
	body, err := io.ReadAll(req.Body)
	if err != nil {
		return err
	}
	if body, err = x.edit(body); err != nil {
		return err
	}
	req.ContentLength = int64(len(body))
	req.GetBody = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(body)), nil }
	req.Body, err = req.GetBody()
	return err
}

// scrubbed is an error whose text has lost the server's secrets.
type scrubbed struct {
	error
	server Server
}

func (s scrubbed) Error() string { return s.server.scrub(s.error.Error(), 4) }
func (s scrubbed) Unwrap() error { return s.error }

// scrub removes from text each secret of at least the given length.
func (s Server) scrub(text string, shortest int) string {
	for _, secret := range s.secrets() {
		if len(secret) >= shortest {
			text = strings.ReplaceAll(text, secret, "[key]")
		}
	}
	return text
}
