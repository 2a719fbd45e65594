package model

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"
	"time"
	"unicode"
)

const (
	defaultBaseURL = "https://api.openai.com/v1"
	baseURLVar     = "OPENAI_BASE_URL"
	keyVar         = "OPENAI_API_KEY"
)

// Server is an OpenAI-compatible server, and how patiently to call it. Printing one shows its
// address and never its key.
type Server struct {
	// BaseURL is what comes before /chat/completions. Empty means OpenAI's own.
	BaseURL string
	Key     string `json:"-" yaml:"-"`
	// Timeout bounds one try. Zero means two minutes.
	Timeout time.Duration
	// Attempts is the most tries of one call, the first included. Zero means 9.
	Attempts int
	// Backoff is the wait after a first failure, which then doubles. Zero means half a second.
	Backoff time.Duration
	// Pace, when set, is called before every try and blocks until the try may start.
	Pace func(context.Context) error `json:"-" yaml:"-"`

	// urlFrom and keyFrom name the variables that an error tells the user to change.
	urlFrom, keyFrom string
}

// ServerFromEnv returns the server for a role such as "model", "judge", "embedder" or "agent".
//
// MEMEVAL_<ROLE>_BASE_URL and MEMEVAL_<ROLE>_API_KEY come before OPENAI_BASE_URL and
// OPENAI_API_KEY. A role with another address does not inherit OPENAI_API_KEY, which was set
// for a different server.
func ServerFromEnv(role string) Server {
	s := Server{BaseURL: env(baseURLVar), Key: env(keyVar), urlFrom: baseURLVar, keyFrom: keyVar}
	if role == "" {
		return s
	}
	prefix := "MEMEVAL_" + strings.ToUpper(strings.ReplaceAll(role, "-", "_"))
	ownURL, ownKey := prefix+"_BASE_URL", prefix+"_API_KEY"
	if address := env(ownURL); address != "" {
		if (Server{BaseURL: address}).Endpoint() != s.Endpoint() {
			s.Key, s.keyFrom = "", ownKey
		}
		s.BaseURL, s.urlFrom = address, ownURL
	}
	if key := env(ownKey); key != "" {
		s.Key, s.keyFrom = key, ownKey
	}
	return s
}

func env(name string) string { return strings.TrimSpace(os.Getenv(name)) }

// Check reports a setting that no call could succeed with. It makes no call.
func (s Server) Check() error {
	u, err := s.url()
	switch {
	case err != nil:
		return err
	case strings.ContainsFunc(s.Key, func(r rune) bool { return unicode.IsControl(r) || r > unicode.MaxASCII }):
		return fmt.Errorf("%s holds a line break or another character that no key has: set it again", s.keyName())
	case s.Key == "" && s.Endpoint() == defaultBaseURL:
		return fmt.Errorf("%s needs a key: set %s, or set %s to another OpenAI-compatible server", u.Host, s.keyName(), s.urlName())
	}
	return nil
}

// Endpoint returns the base URL without the parts that can hold a secret: user, password and query.
func (s Server) Endpoint() string {
	u, err := s.url()
	if err != nil {
		return "(invalid address)"
	}
	return u.Scheme + "://" + u.Host + u.EscapedPath()
}

// String returns the Endpoint.
func (s Server) String() string { return s.Endpoint() }

// GoString keeps the key out of %#v.
func (s Server) GoString() string { return fmt.Sprintf("model.Server{BaseURL: %q}", s.Endpoint()) }

func (s Server) url() (*url.URL, error) {
	u, err := url.Parse(cmp.Or(s.BaseURL, defaultBaseURL))
	if err != nil || u.Hostname() == "" || (u.Scheme != "http" && u.Scheme != "https") {
		// The value is not quoted: a key pasted into the wrong variable looks just like this.
		return nil, errors.New(s.urlName() + " is not an http or https address: write it like http://localhost:8080/v1")
	}
	u.Host = strings.ToLower(u.Host)
	u.Path = strings.TrimSuffix(strings.TrimRight(u.Path, "/"), "/chat/completions")
	if u.Path == "" && isAzure(u) {
		// This route needs no api-version, whose default in go-openai predates structured output.
		u.Path = "/openai/v1"
	}
	return u, nil
}

func isAzure(u *url.URL) bool { return strings.HasSuffix(u.Hostname(), ".azure.com") }

func (s Server) urlName() string { return cmp.Or(s.urlFrom, "the base URL") }
func (s Server) keyName() string { return cmp.Or(s.keyFrom, "the key") }

// secrets returns every value that the server is sent and that nothing else may show.
func (s Server) secrets() []string {
	secrets := []string{s.Key}
	if u, err := s.url(); err == nil {
		password, _ := u.User.Password()
		secrets = append(secrets, cmp.Or(password, u.User.Username()))
		for name, values := range u.Query() {
			if name != "api-version" {
				secrets = append(secrets, values...)
			}
		}
	}
	return secrets
}
