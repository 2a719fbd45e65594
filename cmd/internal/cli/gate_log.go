package cli

import (
	"bytes"
	"io"
	"sync"
)

// redactedLog redacts what goes to standard error, such as an adapter's own logging. It holds text
// back to the end of its line, or of its private key, so that no secret slips out in two writes.
type redactedLog struct {
	w      io.Writer
	redact func(string) string

	mu   sync.Mutex
	held []byte
}

// mostHeld bounds what waits for an end that may never come.
const mostHeld = 1 << 20

func (l *redactedLog) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.held = append(l.held, p...)
	end := bytes.LastIndexAny(l.held, "\r\n") + 1
	if len(l.held) > mostHeld {
		end = len(l.held)
	} else if bytes.LastIndex(l.held[:end], []byte("-----BEGIN")) > bytes.LastIndex(l.held[:end], []byte("-----END")) {
		end = 0
	}
	return len(p), l.pass(end)
}

func (l *redactedLog) pass(end int) error {
	if end == 0 {
		return nil
	}
	text := l.redact(string(l.held[:end]))
	l.held = l.held[end:]
	_, err := io.WriteString(l.w, text)
	return err
}

func (l *redactedLog) flush() {
	l.mu.Lock()
	defer l.mu.Unlock()
	_ = l.pass(len(l.held)) // there is nowhere left to report it
}
