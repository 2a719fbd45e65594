package datasets

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/memeval/memeval/chat"
)

// New makes a dataset of users that are in memory, and keeps them. It checks them, gives each turn
// that lacks an id one, and fills in info's counts and hash. The format defaults to Suite.
func New(info Info, users []*User) (*Dataset, error) {
	d := &Dataset{Info: info, Each: each(users)}
	d.Name, d.Format = cmp.Or(info.Name, "dataset"), cmp.Or(info.Format, Suite)
	d.Users, d.Sessions, d.Turns, d.Questions, d.Unreviewed = 0, 0, 0, 0, 0
	if len(users) == 0 {
		return nil, fmt.Errorf("%s has no users; give at least one", d.Name)
	}
	var ids identities
	h := sha256.New()
	for _, u := range users {
		if u == nil {
			return nil, fmt.Errorf("%s: user %d is nil", d.Name, d.Users)
		}
		nameTurns(u.Sessions)
		if err := ids.admit(u); err != nil {
			return nil, fmt.Errorf("%s: %w", d.Name, err)
		}
		if err := json.NewEncoder(h).Encode(u); err != nil {
			return nil, fmt.Errorf("%s: user %q: %w", d.Name, u.ID, err)
		}
		d.count(u)
	}
	d.Hash = fmt.Sprintf("%x", h.Sum(nil))
	return d, nil
}

func each(users []*User) iter.Seq2[*User, error] {
	return func(yield func(*User, error) bool) {
		for _, u := range users {
			if !yield(u, nil) {
				return
			}
		}
	}
}

// count adds a user to the counts and the outline.
func (d *Dataset) count(u *User) {
	d.Users++
	d.Reading.add(u)
	d.Sessions += len(u.Sessions)
	d.Questions += len(u.Questions)
	for _, s := range u.Sessions {
		d.Turns += len(s.Turns)
	}
	for _, q := range u.Questions {
		if q.Unreviewed {
			d.Unreviewed++
		}
	}
	d.Outline = append(d.Outline, u.Outline())
}

// Outline returns the user without the history.
func (u *User) Outline() Outline {
	o := Outline{User: u.ID, Sessions: len(u.Sessions), Questions: u.Questions}
	for _, s := range u.Summaries {
		o.Summaries = append(o.Summaries, s.ID)
	}
	for _, t := range u.Topics {
		o.Topics = append(o.Topics, t.ID)
	}
	return o
}

// identities holds the ids that must not repeat within a dataset.
type identities struct{ users, questions map[string]bool }

// admit checks a user, alone and against those before it.
func (ids *identities) admit(u *User) error {
	if ids.users == nil {
		ids.users, ids.questions = map[string]bool{}, map[string]bool{}
	}
	if err := claim(ids.users, "user", u.ID); err != nil {
		return err
	}
	err := cmp.Or(validHistory(u), validQuestions(u, ids.questions), validItems(u))
	if err != nil {
		return fmt.Errorf("user %q: %w", u.ID, err)
	}
	return nil
}

func claim(taken map[string]bool, what, id string) error {
	if id == "" || taken[id] {
		return fmt.Errorf("the %s id %q is empty or occurs twice; give each %s its own", what, id, what)
	}
	taken[id] = true
	return nil
}

func validHistory(u *User) error {
	if len(u.Sessions) == 0 {
		return errors.New("there are no sessions; add one")
	}
	turns := map[string]bool{}
	var latest time.Time
	for _, s := range u.Sessions {
		if s.ID == "" {
			return errors.New("a session has no id; give it one")
		}
		if !s.Time.IsZero() {
			if s.Time.Before(latest) {
				return fmt.Errorf("session %q is dated before one that precedes it; put the sessions in order, or date them all", s.ID)
			}
			latest = s.Time
		}
		for _, t := range s.Turns {
			if t.Role != chat.User && t.Role != chat.Assistant {
				return fmt.Errorf("turn %q has the role %q; use user or assistant", t.ID, t.Role)
			}
			if err := claim(turns, "turn", t.ID); err != nil {
				return err
			}
		}
	}
	return nil
}

func validQuestions(u *User, taken map[string]bool) error {
	for _, q := range u.Questions {
		if err := claim(taken, "question", q.ID); err != nil {
			return err
		}
		err := cmp.Or(validRefs(u, q.Evidence), q.checkMarking())
		switch {
		case !slices.Contains(Capabilities(), q.Capability):
			err = fmt.Errorf("the capability %q is unknown; use %s", q.Capability, capabilityList)
		case strings.TrimSpace(q.Query) == "":
			err = errors.New("it asks nothing; give its query")
		case q.Gold == "" && !q.Unanswerable:
			err = errors.New("it has no answer; give one, or mark it as never disclosed")
		case q.After < 0 || q.After > len(u.Sessions):
			err = fmt.Errorf("it comes after session %d of %d; name one that exists", q.After, len(u.Sessions))
		}
		if err != nil {
			return fmt.Errorf("question %q: %w", q.ID, err)
		}
	}
	return nil
}

func validItems(u *User) error {
	var errs []error
	events, summaries, topics := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, e := range u.Events {
		errs = append(errs, claim(events, "event", e.ID), validRefs(u, e.Evidence))
	}
	for _, e := range u.Events {
		for _, cause := range e.CausedBy {
			if !events[cause] {
				return fmt.Errorf("event %q is caused by %q, which is no event; correct the id", e.ID, cause)
			}
		}
	}
	for _, o := range u.Observations {
		errs = append(errs, validRefs(u, o.Evidence))
	}
	for _, s := range u.Summaries {
		errs = append(errs, claim(summaries, "summary", s.ID), validRefs(u, s.Evidence))
	}
	for _, t := range u.Topics {
		errs = append(errs, claim(topics, "topic", t.ID), validRefs(u, wholeSessions(t.Related)))
	}
	return cmp.Or(errs...)
}

func validRefs(u *User, refs []Ref) error {
	for _, r := range refs {
		noSession := r.Session < 0 || r.Session >= len(u.Sessions)
		if noSession || r.Turn < WholeSession || r.Turn >= len(u.Sessions[r.Session].Turns) {
			return fmt.Errorf("the evidence %+v lies outside the history; count sessions and turns from 0", r)
		}
	}
	return nil
}
