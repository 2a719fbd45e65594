// Package download fetches files once: resumably, checked against a checksum, and atomically.
// It also finds Hugging Face models in, or adds them to, that hub's own cache.
package download

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// ErrChecksum reports that the bytes received are not the ones expected.
var ErrChecksum = errors.New("checksum mismatch")

// attempts is how many tries in a row may bring no new byte before File gives up.
const attempts = 4

// The endings of the files that stand beside a destination during a transfer.
const (
	lockSuffix = ".lock"
	partSuffix = ".incomplete"
)

// longestWait is above the five minutes over which Hugging Face counts requests.
const longestWait = 6 * time.Minute

const lockPoll = 50 * time.Millisecond

// retryDelay is the wait after the first failed try. It doubles with each further one.
var retryDelay = 250 * time.Millisecond

// Spec describes one file to fetch.
type Spec struct {
	URL  string
	Dest string
	// SHA256 is the file's checksum in hex. Without it, an existing Dest is trusted, and a
	// transfer left by an earlier call starts again, as nothing could show a bad splice.
	SHA256 string
	// Header is sent with each request. Authorization does not follow a redirect to another host.
	Header http.Header
	// Progress, if set, gets a bar when it is a terminal and plain lines otherwise.
	Progress io.Writer
	// Label names the file in progress output. The default is Dest's base name.
	Label string
	// Stall is how long the server may stay silent. The default is one minute.
	Stall time.Duration
}

// File makes spec.Dest hold the file at spec.URL, and does nothing if it does already.
// Dest is never seen half written: bytes gather in Dest+".incomplete", from which a later
// call resumes. Processes that ask for one Dest at once take turns, and only the first fetches.
func File(ctx context.Context, spec Spec) error {
	if complete(spec) {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(spec.Dest), 0o755); err != nil {
		return fmt.Errorf("download %s: %w", spec.URL, err)
	}
	lock := flock.New(spec.Dest + lockSuffix)
	if _, err := lock.TryLockContext(ctx, lockPoll); err != nil {
		return fmt.Errorf("download %s: %w", spec.URL, err)
	}
	defer func() { _ = lock.Close() }()

	if !complete(spec) {
		if err := fetchChecked(ctx, spec); err != nil {
			return fmt.Errorf("download %s: %w", spec.URL, err)
		}
	}
	// Whoever takes the lock from now on finds Dest complete, so the lock's file may go.
	_ = lock.Close()
	_ = os.Remove(lock.Path())
	return nil
}

// Written returns the files that [File] has written for spec. A destination with other content
// is somebody else's, and is not among them.
func Written(spec Spec) (paths []string, bytes int64) {
	if complete(spec) {
		paths, bytes = append(paths, spec.Dest), size(spec.Dest)
	}
	if info, err := os.Stat(spec.Dest + partSuffix); err == nil && info.Mode().IsRegular() {
		paths, bytes = append(paths, spec.Dest+partSuffix), bytes+info.Size()
	}
	return paths, bytes
}

func complete(spec Spec) bool {
	info, err := os.Stat(spec.Dest)
	return err == nil && info.Mode().IsRegular() && verify(spec.Dest, spec.SHA256) == nil
}

func fetchChecked(ctx context.Context, spec Spec) error {
	part := spec.Dest + partSuffix
	if spec.SHA256 == "" {
		_ = os.Remove(part)
	}
	for {
		resumed := size(part) > 0
		if err := fetchWithRetries(ctx, spec, part); err != nil {
			if size(part) == 0 {
				_ = os.Remove(part)
			}
			return err
		}
		err := verify(part, spec.SHA256)
		if err == nil {
			return os.Rename(part, spec.Dest)
		}
		// The old bytes may be the bad ones, so a resumed file gets one more try from nothing.
		if os.Remove(part) != nil || !resumed {
			return err
		}
	}
}

func fetchWithRetries(ctx context.Context, spec Spec, part string) error {
	most, failures := size(part), 0
	for {
		err := transfer(ctx, spec, part)
		if err == nil || !temporary(err) {
			return err
		}
		if n := size(part); n > most {
			most, failures = n, 0
		}
		if failures++; failures == attempts {
			return err
		}
		if err := pause(ctx, failures, err, spec.Progress); err != nil {
			return err
		}
	}
}

// pause waits before another try, for as long as the server asks if it does. It returns the failure
// when that is too long.
func pause(ctx context.Context, failures int, failure error, progress io.Writer) error {
	wait := retryDelay << (failures - 1)
	if status, ok := errors.AsType[*StatusError](failure); ok && status.wait > wait {
		if wait = status.wait; wait > longestWait {
			return fmt.Errorf("%w, and asks for a wait of %s", failure, wait)
		}
		if progress != nil {
			fmt.Fprintf(progress, "the server is busy: waiting %s, as it asks\n", wait)
		}
	}
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(wait):
		return nil
	}
}

func size(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}

func verify(path, want string) error {
	if want == "" {
		return nil
	}
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = f.Close() }()
	h := sha256.New()
	if _, err := io.Copy(h, f); err != nil {
		return err
	}
	if got := hex.EncodeToString(h.Sum(nil)); !strings.EqualFold(got, want) {
		return fmt.Errorf("%w: got SHA-256 %s, want %s; the source has changed or something between alters it", ErrChecksum, got, want)
	}
	return nil
}
