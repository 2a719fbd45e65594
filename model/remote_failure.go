package model

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"

	"github.com/memeval/memeval/internal/retry"
)

const longestQuote = 300

var (
	spentQuota   = regexp.MustCompile(`insufficient_quota|billing_hard_limit|billing_not_active|credit balance is too low|insufficient (credits|balance)|budget_exceeded|usage limits`)
	wrongKey     = regexp.MustCompile(`invalid_api_key|authentication_error|(incorrect|invalid) api key|api key not valid`)
	unknownModel = regexp.MustCompile(`model_not_found|deploymentnotfound|(unknown|invalid) model\b|not a valid model|\bmodel \S+ (does not exist|not found)`)
	oneRequest   = regexp.MustCompile(`content_filter|content_policy|moderation|flagged`)
	overLength   = regexp.MustCompile(`(is|are|input|prompt|text|string) too (long|large)|too many (tokens|inputs)|context[ _](length|size)|maximum (input|allowed|batch)|batch size|must have less than`)
	// A server that quotes a wrong key stars out its middle and leaves both ends.
	maskedKey = regexp.MustCompile(`[\w-]*\*{3,}[\w-]*`)
)

// refusal is an error that a server sent.
type refusal struct {
	status  int
	message string
	// signs is the message with the error's type, code and parameter, in lower case.
	signs string
}

func (r *refusal) Error() string {
	return fmt.Sprintf("HTTP %d %s: %q", r.status, http.StatusText(r.status), r.message)
}

// tooLong reports whether the request was refused for its size, which llama.cpp does with a 500.
func (r *refusal) tooLong() bool {
	if r.status == http.StatusTooManyRequests {
		// One request is over the allowance of a whole minute, so no wait would help.
		return strings.Contains(r.signs, "request too large")
	}
	return r.status == http.StatusRequestEntityTooLarge || overLength.MatchString(r.signs)
}

// unusable is a well-formed reply that another try would not improve.
type unusable struct{ error }

func (u unusable) Unwrap() error { return u.error }

// replyFailure decides whether a reply that gave err stops the run, fails this call or is tried again.
func (r *remote) replyFailure(x *exchange, err error) error {
	if _, ok := errors.AsType[unusable](err); ok {
		return err
	}
	status := x.status
	message, signs, code := readError(x.body)
	if status < 300 {
		if message == "" {
			return retry.Transient(fmt.Errorf("cannot use the reply (%w): %q", err, r.quote(string(x.body))), 0)
		}
		// A gateway that has already sent 200 puts the real status in the body, if anywhere.
		status = cmp.Or(code, http.StatusBadGateway)
	}
	refused := &refusal{x.status, r.quote(cmp.Or(message, string(x.body))), signs}
	fatal := func(remedy string) error { return fmt.Errorf("%w: %w: %s", ErrFatal, refused, remedy) }
	switch {
	case status == http.StatusPaymentRequired, spentQuota.MatchString(signs):
		return fatal("the account's quota is spent; add credit, then go on")
	case status == http.StatusUnauthorized, wrongKey.MatchString(signs),
		status == http.StatusForbidden && !oneRequest.MatchString(signs):
		if r.server.Key == "" {
			return fatal("no key was sent; set " + r.server.keyName())
		}
		return fatal("check " + r.server.keyName())
	case status == http.StatusNotFound, status == http.StatusMethodNotAllowed, status == http.StatusNotImplemented,
		unknownModel.MatchString(signs):
		return fatal("check the model's name and " + r.server.urlName() + ", which usually ends in /v1")
	case oneRequest.MatchString(signs), refused.tooLong():
		return refused
	}
	return retry.ByStatus(refused, status, x.header)
}

// readError reads the shapes in which servers send an error: OpenAI's object, the same in a list,
// a bare string, and FastAPI's detail. The code is an HTTP status, or zero.
func readError(body []byte) (message, signs string, code int) {
	var value any
	if json.Unmarshal(body, &value) != nil {
		return "", "", 0
	}
	if list, ok := value.([]any); ok && len(list) > 0 {
		value = list[0]
	}
	fields, _ := value.(map[string]any)
	if inner, ok := fields["error"].(map[string]any); ok {
		fields = inner
	}
	var parts []string
	for _, name := range []string{"message", "error", "detail", "type", "code", "param"} {
		if text, ok := fields[name].(string); ok && text != "" {
			parts = append(parts, text)
		}
	}
	// OpenRouter says only that the provider failed, and passes the provider's own words on beside that.
	if metadata, ok := fields["metadata"].(map[string]any); ok && len(parts) > 0 && metadata["raw"] != nil {
		parts[0] += fmt.Sprint(": ", metadata["raw"])
	}
	if n, ok := fields["code"].(float64); ok && n >= 400 && n < 600 {
		code = int(n)
	}
	if len(parts) == 0 {
		return "", "", code
	}
	return parts[0], strings.ToLower(strings.Join(parts, " ")), code
}

// quote shortens what a server said. Secrets go first, so that the cut cannot leave half of one.
func (r *remote) quote(text string) string {
	text = maskedKey.ReplaceAllString(r.server.scrub(text, 4), "[key]")
	if len(text) > longestQuote {
		text = text[:longestQuote] + "…"
	}
	return strings.Join(strings.Fields(strings.ToValidUTF8(text, "")), " ")
}
