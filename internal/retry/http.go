package retry

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"time"
)

// idleConnections lets every job keep its connection. With net/http's default of two, a run with
// many jobs opens one for most calls.
const idleConnections = 512

// ErrTooLarge marks a reply that is over the size limit.
var ErrTooLarge = errors.New("the reply is too large")

// ErrRedirect marks a redirect that was not followed.
var ErrRedirect = errors.New("redirect not followed")

// NewClient returns a client for many concurrent calls to one server. It follows a redirect only
// within that server, so neither a key nor a conversation reaches a host that the user did not name.
func NewClient() *http.Client {
	return &http.Client{
		Transport: &http.Transport{
			Proxy:               http.ProxyFromEnvironment,
			DialContext:         (&net.Dialer{Timeout: 15 * time.Second}).DialContext,
			ForceAttemptHTTP2:   true,
			TLSHandshakeTimeout: 15 * time.Second,
			IdleConnTimeout:     90 * time.Second,
			MaxIdleConnsPerHost: idleConnections,
		},
		CheckRedirect: func(req *http.Request, via []*http.Request) error {
			if first := via[0].URL; req.URL.Scheme != first.Scheme || req.URL.Host != first.Host {
				return fmt.Errorf("%w: it leads to %s://%s; give that address if you trust it", ErrRedirect, req.URL.Scheme, req.URL.Host)
			}
			if len(via) >= 10 {
				return fmt.Errorf("%w: it is the tenth in a row", ErrRedirect)
			}
			return nil
		},
	}
}

// ByStatus marks err as Transient when the status says that a later try may work, with the wait
// that the header asks for. Otherwise it returns err as it is.
func ByStatus(err error, status int, header http.Header) error {
	switch {
	case status == http.StatusNotImplemented, status == http.StatusHTTPVersionNotSupported:
		return err
	case status >= 500, status == http.StatusRequestTimeout, status == http.StatusConflict,
		status == http.StatusTooEarly, status == http.StatusTooManyRequests:
		return Transient(err, After(header))
	}
	return err
}

// After returns the wait that a reply asks for, in Retry-After-Ms or in Retry-After as seconds or
// a date. It is zero when the reply asks for none.
func After(header http.Header) time.Duration {
	if wait, ok := amount(header.Get("Retry-After-Ms"), time.Millisecond); ok {
		return wait
	}
	if wait, ok := amount(header.Get("Retry-After"), time.Second); ok {
		return wait
	}
	until, err := http.ParseTime(header.Get("Retry-After"))
	if err != nil {
		return 0
	}
	// The server's own clock is the one that its date refers to.
	now, err := http.ParseTime(header.Get("Date"))
	if err != nil {
		now = time.Now()
	}
	return max(until.Sub(now), 0)
}

func amount(text string, unit time.Duration) (time.Duration, bool) {
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || !(n >= 0) {
		return 0, false
	}
	const year = 365 * 24 * time.Hour
	return time.Duration(min(n*float64(unit), float64(year))), true
}

// ReadBody reads a reply of at most limit bytes. A reply that breaks off is Transient.
func ReadBody(body io.Reader, limit int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(body, limit+1))
	if err != nil {
		return nil, Transient(fmt.Errorf("the reply broke off: %w", err), 0)
	}
	if int64(len(data)) > limit {
		return nil, fmt.Errorf("%w: over %d bytes", ErrTooLarge, limit)
	}
	return data, nil
}

// Unreachable reports whether err says that no connection could be made, so that the server
// cannot have seen the request.
func Unreachable(err error) bool {
	op, ok := errors.AsType[*net.OpError](err)
	return ok && (op.Op == "dial" || op.Op == "proxyconnect")
}
