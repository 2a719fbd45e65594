package datasets

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/redact"
)

// Redaction swaps e-mail addresses, phone and card numbers and keys for placeholders as a dataset is
// read. Within one user a value has one placeholder in the history, the questions and the gold.
type Redaction struct {
	// Patterns are further regular expressions, each optionally after a kind, as in `ORDER=A-\d+`.
	// They are not stored with a run, since a pattern may be the very name that it hides.
	Patterns []string `json:"-"`
	// Digest stands for Patterns in a stored run. Open sets it, and refuses other patterns once it is set.
	Digest string `json:"patterns_digest,omitempty"`
}

// settled checks a redaction, which may be nil, and returns a copy with its digest.
func (r *Redaction) settled() (*Redaction, *redact.Redactor, error) {
	if r == nil {
		return nil, nil, nil
	}
	s := &Redaction{Patterns: r.Patterns}
	if len(r.Patterns) > 0 {
		s.Digest = fmt.Sprintf("%.4x", sha256.Sum256(fmt.Appendf(nil, "%q", r.Patterns)))
	}
	if r.Digest != "" && r.Digest != s.Digest {
		return nil, nil, errors.New("the run was redacted with patterns that it does not store: give the same --redact-pattern flags again")
	}
	redactor, err := redact.New(r.Patterns...)
	return s, redactor, err
}

// redacting is the state of redaction in one pass. With a nil ids it does nothing.
type redacting struct {
	// ids spans all users, so that two ids never become one.
	ids    *redact.Redactor
	counts map[string]int
}

// user redacts u in place. The history goes first: a bare value in a gold answer is known from there.
func (r *redacting) user(u *User) {
	if r.ids == nil {
		return
	}
	words := r.ids.Fresh()
	swap := func(by *redact.Redactor, fields ...*string) {
		for _, f := range fields {
			*f = by.Text(*f)
		}
	}
	swapAll := func(by *redact.Redactor, texts []string) {
		for i := range texts {
			swap(by, &texts[i])
		}
	}
	swap(r.ids, &u.ID)
	for i := range u.Sessions {
		s := &u.Sessions[i]
		swap(r.ids, &s.ID)
		for j := range s.Turns {
			swap(r.ids, &s.Turns[j].ID)
			swap(words, &s.Turns[j].Speaker, &s.Turns[j].Text)
		}
	}
	for i := range u.Questions {
		q := &u.Questions[i]
		swap(r.ids, &q.ID)
		swap(words, &q.Query, &q.Gold, &q.FirstPerson)
		swapAll(words, q.Accepted)
		swapAll(words, q.Outdated)
		swapAll(words, q.Choices)
		swapAll(words, q.Criteria)
		swapAll(words, q.Basis)
		swap(r.ids, &q.Cluster)
	}
	for _, key := range slices.Sorted(maps.Keys(u.Profile)) {
		// The key is the context that tells a phone number or a password from other text.
		cue := key + ": "
		if value, ok := strings.CutPrefix(words.Text(cue+u.Profile[key]), cue); ok {
			u.Profile[key] = value
		} else {
			u.Profile[key] = words.Text(u.Profile[key])
		}
	}
	for i := range u.Events {
		swap(r.ids, &u.Events[i].ID)
		swapAll(r.ids, u.Events[i].CausedBy)
		swap(words, &u.Events[i].Description)
	}
	for i := range u.Observations {
		swap(words, &u.Observations[i].Text)
	}
	for i := range u.Summaries {
		s := &u.Summaries[i]
		swap(r.ids, &s.ID)
		swap(words, &s.Query, &s.Gold)
	}
	for i := range u.Topics {
		t := &u.Topics[i]
		swap(r.ids, &t.ID)
		swap(words, &t.Topic, &t.Details, &t.Physical, &t.Psychological)
	}
	if r.counts == nil {
		r.counts = map[string]int{}
	}
	for kind, n := range words.Counts() {
		r.counts[kind] += n
	}
}

// warnings redacts a pass's warnings, which may quote the file, and adds what was replaced.
func (r *redacting) warnings(all []string) []string {
	if r.ids == nil {
		return all
	}
	for i := range all {
		all[i] = r.ids.Text(all[i])
	}
	if len(r.counts) == 0 {
		return append(all, "redaction found nothing to replace in the text")
	}
	var found []string
	for _, kind := range slices.Sorted(maps.Keys(r.counts)) {
		found = append(found, fmt.Sprint(r.counts[kind], " ", kind))
	}
	return append(all, "redacted "+strings.Join(found, ", ")+"; names and street addresses stay unless a pattern matches them")
}
