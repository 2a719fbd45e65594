// Package secret owns keeping the environment's keys out of what an adapter says.
package secret

import (
	"cmp"
	"encoding/json"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	mask         = "[key]"
	longestQuote = 300
	// A short key may be an ordinary word such as "ollama". Masking it does no harm in an error,
	// and would change the score of a reply.
	shortestNamed   = 4
	shortestGuessed = 8
	shortestInReply = 16
)

var keyName = regexp.MustCompile(`(?i)(^|[_-])((api)?key|token|secret|password|passwd|credentials?|authorization|cookie)($|[_-])`)

// IsKeyName reports whether a variable or header of this name is likely to hold a key.
func IsKeyName(name string) bool { return keyName.MatchString(name) }

// Set is the values that nothing may show, longest first.
type Set []string

// FromEnv returns the named values, and those of the variables that look like keys, in the
// environment and among extra NAME=value pairs.
func FromEnv(extra []string, named ...string) Set {
	var s Set
	add := func(value string, shortest int) {
		if value = strings.TrimSpace(value); len(value) >= shortest {
			escaped, _ := json.Marshal(value)
			s = append(s, value, url.QueryEscape(value), url.PathEscape(value), string(escaped[1:len(escaped)-1]))
		}
	}
	for _, value := range named {
		add(value, shortestNamed)
	}
	for _, pair := range append(os.Environ(), extra...) {
		if name, value, _ := strings.Cut(pair, "="); IsKeyName(name) {
			add(value, shortestGuessed)
		}
	}
	slices.SortFunc(s, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	return slices.Compact(s)
}

// Scrub masks every secret in a message.
func (s Set) Scrub(text string) string { return s.scrub(text, 0) }

// ScrubReply masks the secrets that cannot be mistaken for words.
func (s Set) ScrubReply(text string) string { return s.scrub(text, shortestInReply) }

func (s Set) scrub(text string, shortest int) string {
	for _, value := range s {
		if len(value) >= shortest {
			text = strings.ReplaceAll(text, value, mask)
		}
	}
	return text
}

// Quote returns the start of what an adapter sent, in quotes and safe to print. Secrets go before
// the cut, which could leave half of one.
func (s Set) Quote(data []byte) string {
	text := strings.TrimSpace(s.Scrub(string(data)))
	if len(text) > longestQuote {
		text = strings.ToValidUTF8(text[:longestQuote], "") + "…"
	}
	if strings.Contains(text, `"`) && strconv.CanBackquote(text) {
		return "`" + text + "`"
	}
	return strconv.Quote(text)
}

// Error returns err with its text scrubbed.
func (s Set) Error(err error) error {
	if err == nil {
		return nil
	}
	return scrubbed{err, s.Scrub(err.Error())}
}

type scrubbed struct {
	cause error
	text  string
}

func (s scrubbed) Error() string { return s.text }
func (s scrubbed) Unwrap() error { return s.cause }
