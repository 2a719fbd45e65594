package server

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
)

// user is one user's memory, built from the store when it is first needed. The store is the
// truth: after any failed write the memory is dropped, and built again.
type user struct {
	id string
	// holders and used belong to users.mu.
	holders int
	used    int64

	mu sync.RWMutex
	// ns is nil while the memory is not built.
	ns     agent.Namespace
	params agent.Params
	// sessions counts those that were ingested. digests holds the content of each by its id, and
	// ids every id in use.
	sessions int
	digests  map[string][sha256.Size]byte
	ids      map[string]bool
}

// users holds the memories that are built, and drops the least recently used.
type users struct {
	system   agent.System
	store    *store
	defaults agent.Params
	most     int

	mu    sync.Mutex
	held  map[string]*user
	clock int64
}

// write runs do with a user to itself. The user's memory may not be built.
func (us *users) write(id string, do func(*user) error) error {
	u := us.hold(id)
	defer us.release(u)
	u.mu.Lock()
	defer u.mu.Unlock()
	return do(u)
}

// read runs do on a built memory, beside other readers if the system allows that.
func (us *users) read(ctx context.Context, id string, do func(*user) error) error {
	u := us.hold(id)
	defer us.release(u)
	shared := func() (done bool, err error) {
		u.mu.RLock()
		defer u.mu.RUnlock()
		if u.ns == nil || !us.system.Info().Concurrent {
			return false, nil
		}
		return true, do(u)
	}
	if done, err := shared(); done {
		return err
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	if err := us.build(ctx, u); err != nil {
		return err
	}
	return do(u)
}

func (us *users) hold(id string) *user {
	us.mu.Lock()
	defer us.mu.Unlock()
	u := us.held[id]
	if u == nil {
		u = &user{id: id}
		us.held[id] = u
	}
	us.clock++
	u.holders, u.used = u.holders+1, us.clock
	return u
}

func (us *users) release(u *user) {
	us.mu.Lock()
	if u.holders--; u.holders == 0 && u.ns == nil {
		delete(us.held, u.id)
	}
	var oldest *user
	if len(us.held) > us.most {
		for _, other := range us.held {
			if other.holders == 0 && (oldest == nil || other.used < oldest.used) {
				oldest = other
			}
		}
	}
	if oldest != nil {
		delete(us.held, oldest.id)
	}
	us.mu.Unlock()
	if oldest != nil {
		oldest.drop()
	}
}

func (u *user) drop() {
	if u.ns != nil {
		_ = u.ns.Close(context.Background()) // it holds nothing that the store does not
	}
	u.ns = nil
}

func (us *users) build(ctx context.Context, u *user) error {
	if u.ns != nil {
		return nil
	}
	params, entries, err := us.store.user(ctx, u.id)
	if err != nil {
		return err
	}
	if err := us.start(ctx, u, params); err != nil {
		return err
	}
	return u.whole(func() error {
		var renewed []entry
		for _, e := range entries {
			kept, err := u.restore(ctx, e)
			if err != nil {
				return fmt.Errorf("reading session %q again: %w", e.ID, err)
			}
			if u.note(e); kept != nil {
				e.kept = kept
				renewed = append(renewed, e)
			}
		}
		_ = us.store.renew(ctx, u.id, renewed) // If this fails, the next start is only as slow as this one.
		return nil
	})
}

// restore gives the memory a stored session. What was kept of it is only a short cut, and where
// that does not serve, restore returns what to keep in its place.
func (u *user) restore(ctx context.Context, e entry) (kept []byte, err error) {
	keeper, keeps := u.ns.(Keeper)
	switch {
	case !keeps:
		_, err = u.ns.Ingest(ctx, clone(e.Session))
	case len(e.kept) == 0 || keeper.Restore(e.kept) != nil:
		kept, _, err = keeper.Keep(ctx, clone(e.Session))
	}
	return kept, err
}

// start gives the user an empty memory.
func (us *users) start(ctx context.Context, u *user, params agent.Params) error {
	all := agent.Params{}
	for _, p := range us.system.Info().Params {
		if v := params.Get(p.Name, us.defaults[p.Name]); p.Reingest && v != "" {
			all[p.Name] = v
		}
	}
	ns, err := us.system.Open(ctx, "memeval-"+rand.Text(), all)
	if err == nil {
		u.ns, u.params, u.sessions, u.digests, u.ids = ns, params, 0, map[string][sha256.Size]byte{}, map[string]bool{}
	}
	return err
}

// whole runs a change to the memory, and drops the memory if the change fails or panics part-way.
func (u *user) whole(change func() error) (err error) {
	done := false
	defer func() {
		if !done {
			u.drop()
		}
	}()
	err = change()
	done = err == nil
	return err
}

// buildOrAdd is build, which makes the user if there is none.
func (us *users) buildOrAdd(ctx context.Context, u *user, params agent.Params) error {
	if err := us.build(ctx, u); !errors.Is(err, errNoUser) {
		return err
	}
	if err := us.start(ctx, u, params); err != nil {
		return err
	}
	return u.whole(func() error { return us.store.addUser(ctx, u.id, params) })
}

func (u *user) note(e entry) {
	if !e.live {
		u.sessions++
	}
	u.digests[e.ID], u.ids[e.ID] = digest(e.Session), true
	for _, t := range e.Turns {
		u.ids[t.ID] = true
	}
}

func digest(s chat.Session) [sha256.Size]byte {
	data, _ := json.Marshal(s) // it was read from JSON
	return sha256.Sum256(data)
}

// clone protects a session from a system that changes what it is given.
func clone(s chat.Session) chat.Session {
	s.Turns = slices.Clone(s.Turns)
	return s
}

// name fills in the ids that a session lacks.
func (u *user) name(s *chat.Session, prefix string) {
	for n := len(u.digests) + 1; s.ID == ""; n++ {
		if id := fmt.Sprint(prefix, n); !u.ids[id] {
			s.ID = id
		}
	}
	for i := range s.Turns {
		if s.Turns[i].ID == "" {
			s.Turns[i].ID = fmt.Sprintf("%st%d", s.ID, i+1)
		}
	}
}

// ingest stores a session once, however often it comes.
func (us *users) ingest(ctx context.Context, u *user, s chat.Session) (usage model.Usage, err error) {
	u.name(&s, "s")
	if held, ok := u.digests[s.ID]; ok && held == digest(s) {
		return usage, nil
	}
	taken := map[string]bool{}
	claim := func(id string) {
		if err == nil && (u.ids[id] || taken[id]) {
			err = conflict("the id %.80q already names another session or turn of this user: use a new one, or leave it out", id)
		}
		taken[id] = true
	}
	claim(s.ID)
	for _, t := range s.Turns {
		claim(t.ID)
	}
	if err != nil {
		return usage, err
	}
	err = u.whole(func() (err error) {
		e := entry{Session: s}
		if keeper, ok := u.ns.(Keeper); ok {
			e.kept, usage, err = keeper.Keep(ctx, clone(s))
		} else {
			usage, err = u.ns.Ingest(ctx, clone(s))
		}
		if err != nil {
			return err
		}
		return us.keep(ctx, u, e)
	})
	return usage, err
}

func (us *users) keep(ctx context.Context, u *user, e entry) error {
	if err := us.store.addSession(ctx, u.id, e); err != nil {
		return fmt.Errorf("writing to the store: %w", err)
	}
	u.note(e)
	return nil
}

func (us *users) delete(ctx context.Context, id string) error {
	return us.write(id, func(u *user) error {
		u.drop()
		return us.store.deleteUser(ctx, id)
	})
}

func (us *users) close() error {
	us.mu.Lock()
	defer us.mu.Unlock()
	for _, u := range us.held {
		if u.holders == 0 {
			u.drop()
		}
	}
	return us.store.close()
}
