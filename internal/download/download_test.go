package download

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

var payload = bytes.Repeat([]byte("0123456789"), 1000)

func init() { retryDelay = time.Millisecond }

func whole(w http.ResponseWriter, r *http.Request) {
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(payload))
}

// serve answers the nth request with the nth handler, and later ones with the last.
func serve(t *testing.T, handlers ...http.HandlerFunc) (Spec, *atomic.Int32) {
	var calls atomic.Int32
	srv := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		handlers[min(int(calls.Add(1)), len(handlers))-1](w, r)
	}))
	t.Cleanup(srv.Close)
	return Spec{URL: srv.URL, Dest: filepath.Join(t.TempDir(), "file"), SHA256: fmt.Sprintf("%x", sha256.Sum256(payload))}, &calls
}

func mustFetch(t *testing.T, spec Spec) {
	t.Helper()
	if err := File(t.Context(), spec); err != nil {
		t.Error(err)
	}
	if got, _ := os.ReadFile(spec.Dest); !bytes.Equal(got, payload) {
		t.Errorf("got %d wrong bytes", len(got))
	}
}

func TestManyCallersFetchOnce(t *testing.T) {
	spec, calls := serve(t, whole)
	var wg sync.WaitGroup
	for range 6 {
		wg.Go(func() { mustFetch(t, spec) })
	}
	wg.Wait()
	if calls.Load() != 1 {
		t.Errorf("%d requests, want 1", calls.Load())
	}
}

func TestResumes(t *testing.T) {
	for _, fault := range []string{"cut", "stall"} {
		spec, _ := serve(t, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Length", "10000")
			_, _ = w.Write(payload[:4000])
			w.(http.Flusher).Flush()
			if fault == "stall" {
				<-r.Context().Done()
			}
		}, whole)
		var log strings.Builder
		spec.Progress, spec.Stall = &log, 500*time.Millisecond
		mustFetch(t, spec)
		if want := "downloading file (10 kB)\nresuming file (4.0 kB of 10 kB)\n"; log.String() != want {
			t.Errorf("%s: progress %q, want %q", fault, log.String(), want)
		}
	}
}

func TestLeftovers(t *testing.T) {
	noRanges := func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(payload) }
	for name, c := range map[string]struct {
		suffix  string
		content []byte
		handler http.HandlerFunc
	}{
		"damaged part":          {".incomplete", []byte("wrong"), whole},
		"finished part":         {".incomplete", payload, whole},
		"server ignores ranges": {".incomplete", payload[:15], noRanges},
		"damaged file":          {"", []byte("wrong"), whole},
	} {
		t.Run(name, func(t *testing.T) {
			spec, _ := serve(t, c.handler)
			if err := os.WriteFile(spec.Dest+c.suffix, c.content, 0o644); err != nil {
				t.Fatal(err)
			}
			mustFetch(t, spec)
			if left, _ := os.ReadDir(filepath.Dir(spec.Dest)); len(left) != 1 {
				t.Errorf("files left: %v", left)
			}
		})
	}
}

func TestFailuresLeaveNoFile(t *testing.T) {
	busy := func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(503) }
	for want, c := range map[string]struct {
		handler http.HandlerFunc
		calls   int32
	}{
		"404 Not Found":     {http.NotFound, 1},
		"503":               {busy, attempts},
		"checksum mismatch": {func(http.ResponseWriter, *http.Request) {}, 1},
	} {
		spec, calls := serve(t, c.handler)
		err := File(t.Context(), spec)
		if err == nil || !strings.Contains(err.Error(), want) || calls.Load() != c.calls {
			t.Errorf("got %v after %d requests, want %q after %d", err, calls.Load(), want, c.calls)
		}
		if _, err := os.Stat(spec.Dest); err == nil {
			t.Errorf("%s: the file exists", want)
		}
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	spec, _ := serve(t, func(_ http.ResponseWriter, r *http.Request) { cancel(); <-r.Context().Done() })
	if err := File(ctx, spec); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestARateLimitIsWaitedOut(t *testing.T) {
	limited := func(header string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("RateLimit", header)
			w.WriteHeader(http.StatusTooManyRequests)
		}
	}
	var said strings.Builder
	spec, _ := serve(t, limited(`"resolvers";r=0;t=1`), whole)
	spec.Progress = &said
	if mustFetch(t, spec); !strings.Contains(said.String(), "waiting 1s") {
		t.Errorf("it said %q", said.String())
	}
	spec, calls := serve(t, limited(`"resolvers";r=0;t=3600`), whole)
	if err := File(t.Context(), spec); err == nil || !strings.Contains(err.Error(), "a wait of 1h") || calls.Load() != 1 {
		t.Errorf("%v after %d calls", err, calls.Load())
	}
}
