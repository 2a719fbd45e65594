package child

import (
	"bytes"
	"io"
	"strings"
	"sync"
	"unicode"

	"github.com/memeval/memeval/agent/internal/secret"
)

const (
	tailLines   = 10
	tailWidth   = 300
	longestLine = 64 << 10
)

// tail keeps the last lines of a stream. It works by whole lines, so that no secret is split
// between two writes and missed.
type tail struct {
	secrets secret.Set
	log     io.Writer

	mu      sync.Mutex
	lines   []string
	partial []byte
}

func (t *tail) Write(data []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for part := range bytes.Lines(data) {
		t.partial = append(t.partial, part[:min(len(part), longestLine-len(t.partial))]...)
		if part[len(part)-1] == '\n' {
			t.endLine()
		}
	}
	return len(data), nil
}

func (t *tail) flush() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.endLine()
}

func (t *tail) endLine() {
	line := t.clean(t.partial)
	t.partial = t.partial[:0]
	if line == "" {
		return
	}
	if t.log != nil {
		_, _ = io.WriteString(t.log, line+"\n") // a broken log must not block the adapter
	}
	t.lines = append(t.lines[max(len(t.lines)-tailLines+1, 0):], line)
}

func (t *tail) clean(line []byte) string {
	return strings.TrimRight(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, t.secrets.Scrub(string(line))), " ")
}

// last returns the last lines, indented.
func (t *tail) last() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	var shown []string
	for _, line := range append(t.lines[:len(t.lines):len(t.lines)], t.clean(t.partial)) {
		if len(line) > tailWidth {
			line = strings.ToValidUTF8(line[:tailWidth], "") + "…"
		}
		if line != "" {
			shown = append(shown, "  | "+line)
		}
	}
	return strings.Join(shown, "\n")
}
