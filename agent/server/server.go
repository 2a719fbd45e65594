// Package server owns the reference server of the HTTP protocol, which offers a system to many
// users and keeps what they said.
package server

import (
	"cmp"
	"context"
	"crypto/sha256"
	"crypto/subtle"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"strings"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/internal/secret"
	"github.com/memeval/memeval/agent/protocol"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
	"github.com/memeval/memeval/model"
)

// The values that zero Options stand for.
const (
	DefaultMaxBody = 4 << 20
	DefaultLoaded  = 256
)

//go:embed openapi.yaml
var description []byte

// Options describes a server. System is required.
type Options struct {
	System agent.System
	// Params replace the system's defaults.
	Params agent.Params
	// Store is the SQLite file that keeps the sessions. With none, they end with the process.
	Store string
	// Token is the bearer token that requests must carry. With none, only requests that are
	// addressed to loopback and come from no other site's page are served.
	Token string
	// MaxBody is the size of the largest request, in bytes.
	MaxBody int64
	// Loaded is how many users' memories are kept built. Others are built again from the store.
	Loaded int
}

// Profiler is a namespace that can say what it believes of its user, as a value that encodes as JSON.
type Profiler interface {
	Profile(ctx context.Context) (any, error)
}

// Clarifier is a namespace that can list, as a value that encodes as JSON, the questions that must
// be put to its user before a correction can take effect.
type Clarifier interface {
	Clarifications(ctx context.Context) (any, error)
}

// Prompter is a namespace that writes the system prompt for a new session.
type Prompter interface {
	SystemPrompt(ctx context.Context, q agent.Query) (string, error)
}

// Keeper is a namespace whose ingestion costs time or money, and need not be done twice.
type Keeper interface {
	// Keep is Ingest, and also returns JSON to store, or nil when ingesting again is free.
	Keep(ctx context.Context, s chat.Session) (kept []byte, usage model.Usage, err error)
	// Restore takes the place of Ingest for a session that Keep returned JSON for.
	Restore(kept []byte) error
}

// Server is an http.Handler.
type Server struct {
	options Options
	users   *users
	secrets secret.Set
	mux     *http.ServeMux
}

// New opens the store and returns the server, which the caller must close.
func New(ctx context.Context, o Options) (*Server, error) {
	info, defaults := o.System.Info(), agent.Params{}
	for name := range o.Params {
		if _, ok := info.Param(name); !ok {
			return nil, fmt.Errorf("%s has no parameter %s: leave it out", info.Name, name)
		}
	}
	for _, p := range info.Params {
		if v := o.Params.Get(p.Name, p.Default); v != "" {
			defaults[p.Name] = v
		}
	}
	api, err := input.Parse("openapi.yaml", description)
	if err != nil {
		return nil, err
	}
	store, err := openStore(ctx, o.Store)
	if err != nil {
		return nil, err
	}
	o.MaxBody = cmp.Or(o.MaxBody, DefaultMaxBody)
	s := &Server{
		options: o, secrets: secret.FromEnv(nil, o.Token), mux: http.NewServeMux(),
		users: &users{system: o.System, store: store, defaults: defaults, most: cmp.Or(o.Loaded, DefaultLoaded), held: map[string]*user{}},
	}
	s.route("GET /health", func(*http.Request) (any, error) { return struct{}{}, nil })
	s.route("GET /openapi.json", func(*http.Request) (any, error) { return api, nil })
	s.route("GET /users/{user}/profile", s.guarded(s.profile))
	s.route("GET /users/{user}/clarifications", s.guarded(s.clarifications))
	s.route("POST /users/{user}/prompt", s.guarded(s.prompt))
	s.route("DELETE /users/{user}", s.guarded(func(r *http.Request) (any, error) {
		return struct{}{}, s.users.delete(r.Context(), r.PathValue("user"))
	}))
	s.route("POST /{op}", s.guarded(s.operate))
	s.route("/", func(r *http.Request) (any, error) { return nil, noRoute(r) })
	return s, nil
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.mux.ServeHTTP(w, r) }

// Close closes the store. Call it once no request is under way.
func (s *Server) Close() error { return s.users.close() }

// handler returns the body of a reply.
type handler func(*http.Request) (any, error)

// refusal is an error with the status and code that it is sent under.
type refusal struct {
	status int
	code   protocol.Code
	text   string
}

func (r refusal) Error() string { return r.text }

var errNoUser error = refusal{http.StatusNotFound, protocol.CodeLost, "there is no such user: open one, or ingest a first session"}

func refuse(status int, format string, args ...any) error {
	return refusal{status, protocol.CodeInvalid, fmt.Sprintf(format, args...)}
}

func invalid(format string, args ...any) error  { return refuse(http.StatusBadRequest, format, args...) }
func conflict(format string, args ...any) error { return refuse(http.StatusConflict, format, args...) }

func noRoute(r *http.Request) error {
	return refuse(http.StatusNotFound, "there is no route %s %.80q: GET /openapi.json lists them", r.Method, r.URL.Path)
}

func (s *Server) route(pattern string, h handler) {
	s.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		r.Body = http.MaxBytesReader(w, r.Body, s.options.MaxBody)
		status := http.StatusOK
		data, err := encode(h, r)
		if err != nil {
			refused, known := errors.AsType[refusal](err)
			if !known {
				refused.status = http.StatusInternalServerError
			}
			if errors.Is(err, model.ErrFatal) {
				refused.code = protocol.CodeFatal
			}
			status = refused.status
			data, _ = json.Marshal(protocol.Response{Error: protocol.Loose(s.secrets.Scrub(err.Error())), Code: refused.code}) // strings always encode
		}
		if status == http.StatusUnauthorized {
			w.Header().Set("WWW-Authenticate", "Bearer")
		}
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Cache-Control", "no-store")
		w.WriteHeader(status)
		_, _ = w.Write(append(data, '\n')) // the client has gone
	})
}

func encode(h handler, r *http.Request) (data []byte, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("the system panicked: %v", p)
		}
	}()
	body, err := h(r)
	if err != nil {
		return nil, err
	}
	return json.Marshal(body)
}

// guarded admits the holder of the token. Where there is none, it keeps out the pages of other
// sites, which a browser lets post to loopback or reach under a name of their own.
func (s *Server) guarded(h handler) handler {
	want, sameSite := sha256.Sum256([]byte(s.options.Token)), http.NewCrossOriginProtection()
	return func(r *http.Request) (any, error) {
		if s.options.Token != "" {
			scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
			if got := sha256.Sum256([]byte(token)); subtle.ConstantTimeCompare(got[:], want[:]) != 1 || !strings.EqualFold(scheme, "Bearer") {
				return nil, refusal{http.StatusUnauthorized, protocol.CodeFatal, "the token is missing or wrong: send Authorization: Bearer TOKEN"}
			}
		} else if !IsLoopback(r.Host) || sameSite.Check(r) != nil {
			return nil, refusal{http.StatusForbidden, protocol.CodeFatal, "without a token, only programs that call localhost are served: start the server with one"}
		}
		return h(r)
	}
}

// IsLoopback reports whether a host, with or without a port, can only be this machine.
func IsLoopback(address string) bool {
	host, _, err := net.SplitHostPort(address)
	if err != nil {
		host = strings.Trim(address, "[]")
	}
	ip, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && ip.IsLoopback()
}
