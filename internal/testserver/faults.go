package testserver

import (
	"bytes"
	"io"
	"net/http"
)

// Refuse sends an error in OpenAI's form. The status may be 200, as some gateways have it.
func Refuse(status int, code, message string) http.HandlerFunc {
	return reply(status, object{"error": object{"message": message, "code": code}})
}

// Throttle sends 429 with a Retry-After header.
func Throttle(retryAfter string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Retry-After", retryAfter)
		Refuse(http.StatusTooManyRequests, "rate_limit_exceeded", "slow down")(w, r)
	}
}

// Raw sends a body as it is.
func Raw(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body) // a client that has gone is the test's business
	}
}

// Hang sends nothing until the client gives up.
func Hang(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

// Drop closes the connection without a reply.
func Drop(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

// Flood sends a reply that never ends.
func Flood(w http.ResponseWriter, _ *http.Request) {
	for block := bytes.Repeat([]byte(" "), 1<<16); ; {
		if _, err := w.Write(block); err != nil {
			return
		}
	}
}

// First returns a Script.Fault that meets the first calls with these faults in turn, and lets the
// rest through.
func First(faults ...http.HandlerFunc) func(Call) http.HandlerFunc {
	return func(c Call) http.HandlerFunc {
		if c.N > len(faults) {
			return nil
		}
		return faults[c.N-1]
	}
}

// Always returns a Script.Fault that meets every call with one fault.
func Always(fault http.HandlerFunc) func(Call) http.HandlerFunc {
	return func(Call) http.HandlerFunc { return fault }
}
