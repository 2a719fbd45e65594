package download

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/memeval/memeval/internal/retry"
)

// StatusError is a server's refusal.
type StatusError struct {
	Code int
	// wait is how long the server asks to be left alone.
	wait time.Duration
}

// spentLimit finds the seconds until a limit that has run out is lifted, in a header such as
// Hugging Face's RateLimit: "resolvers";r=0;t=55.
var spentLimit = regexp.MustCompile(`;\s*r=0\s*;\s*t=(\d{1,6})`)

func refusal(resp *http.Response) *StatusError {
	e := &StatusError{resp.StatusCode, retry.After(resp.Header)}
	if m := spentLimit.FindStringSubmatch(resp.Header.Get("RateLimit")); m != nil && e.Code == http.StatusTooManyRequests {
		seconds, _ := strconv.Atoi(m[1]) // it is a few digits
		e.wait = max(e.wait, time.Duration(seconds)*time.Second)
	}
	return e
}

func (e *StatusError) Error() string {
	return fmt.Sprintf("the server answered %d %s", e.Code, http.StatusText(e.Code))
}

// busy reports whether err is a refusal that may pass.
func busy(err error) bool {
	status, ok := errors.AsType[*StatusError](err)
	return ok && (status.Code >= 500 || status.Code == http.StatusTooManyRequests || status.Code == http.StatusRequestTimeout)
}

// temporary reports whether trying again may help.
func temporary(err error) bool {
	if _, refused := errors.AsType[*StatusError](err); refused {
		return busy(err)
	}
	_, disk := errors.AsType[*fs.PathError](err)
	return !disk && !errors.Is(err, context.Canceled)
}

// transfer makes one request for what the file part still lacks, and appends it.
func transfer(ctx context.Context, spec Spec, part string) (err error) {
	stall := cmp.Or(spec.Stall, time.Minute)
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	watchdog := time.AfterFunc(stall, func() { cancel(fmt.Errorf("the server sent nothing for %s", stall)) })
	defer watchdog.Stop()
	defer func() {
		if err != nil && ctx.Err() != nil {
			err = context.Cause(ctx)
		}
	}()

	have := size(part)
	resp, err := get(ctx, spec, have)
	if err != nil {
		return err
	}
	defer func() { _ = resp.Body.Close() }()

	flags := os.O_CREATE | os.O_WRONLY | os.O_APPEND
	switch code := resp.StatusCode; {
	case code == http.StatusOK:
		have, flags = 0, os.O_CREATE|os.O_WRONLY|os.O_TRUNC
	case code == http.StatusPartialContent && strings.HasPrefix(resp.Header.Get("Content-Range"), fmt.Sprintf("bytes %d-", have)):
	case code == http.StatusRequestedRangeNotSatisfiable && have > 0:
		return nil // Nothing is left to fetch; the checksum decides whether that is true.
	default:
		return refusal(resp)
	}
	f, err := os.OpenFile(part, flags, 0o644)
	if err != nil {
		return err
	}
	total := int64(-1)
	if resp.ContentLength >= 0 {
		total = have + resp.ContentLength
	}
	meter := newMeter(spec.Progress, cmp.Or(spec.Label, filepath.Base(spec.Dest)), have, total)
	defer meter.close()
	_, err = io.Copy(io.MultiWriter(f, onWrite(func(n int) {
		watchdog.Reset(stall)
		meter.add(n)
	})), resp.Body)
	return errors.Join(err, f.Sync(), f.Close())
}

func get(ctx context.Context, spec Spec, from int64) (*http.Response, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, spec.URL, nil)
	if err != nil {
		return nil, err
	}
	maps.Copy(req.Header, spec.Header)
	// Ranges count stored bytes, so nothing may be compressed on the way.
	req.Header.Set("Accept-Encoding", "identity")
	if from > 0 {
		req.Header.Set("Range", fmt.Sprintf("bytes=%d-", from))
	}
	return http.DefaultClient.Do(req)
}

type onWrite func(n int)

func (f onWrite) Write(p []byte) (int, error) {
	f(len(p))
	return len(p), nil
}
