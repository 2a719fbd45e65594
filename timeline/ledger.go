// Package timeline owns time: finding and resolving dates, the ledger in which a later statement
// ends an earlier one, and events with their causal links.
package timeline

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/memeval/memeval/chat"
)

// Reason says why an entry ended.
type Reason string

// The reasons. Only Corrected reaches back: it says that the entry was never true.
const (
	Superseded Reason = "superseded" // was true, then changed
	Corrected  Reason = "corrected"  // was never true
	Revoked    Reason = "revoked"    // a requirement was withdrawn
	Resolved   Reason = "resolved"   // an intent was completed
)

// Moment is a point on the clock of whoever holds a ledger: a turn's number, or a Unix time.
type Moment int64

// Latest follows every other moment.
const Latest Moment = math.MaxInt64

// ID names an entry. The first is 1, so that 0 can mean none.
type ID int

// Entry is a statement that holds from a moment until it is ended.
type Entry[T any] struct {
	ID ID `json:"id"`
	// Key groups the entries that are about one thing. Several of them may hold at once.
	Key    string    `json:"key"`
	Value  T         `json:"value"`
	At     Moment    `json:"at"`
	Source chat.Span `json:"source"`
	// Endings is empty while the entry holds. It has a second element only when an entry that
	// had already ended was then corrected.
	Endings []Ending `json:"endings,omitempty"`
}

// Ending closes an entry.
type Ending struct {
	Reason Reason    `json:"reason"`
	At     Moment    `json:"at"`
	Source chat.Span `json:"source"`
	// By is the entry that takes the ended one's place, if any does.
	By ID `json:"by,omitempty"`
}

// Ending returns the last word on how the entry ended, and whether it has.
func (e Entry[T]) Ending() (Ending, bool) {
	if len(e.Endings) == 0 {
		return Ending{}, false
	}
	return e.Endings[len(e.Endings)-1], true
}

// ActiveAt reports whether the entry stood at a moment, as things were understood then. An entry
// stands from its own moment up to, and not at, that of its ending.
func (e Entry[T]) ActiveAt(at Moment) bool {
	return e.At <= at && (len(e.Endings) == 0 || at < e.Endings[0].At)
}

// TrueAt is ActiveAt with hindsight: an entry that was ever corrected was true at no moment.
func (e Entry[T]) TrueAt(at Moment) bool {
	end, _ := e.Ending()
	return end.Reason != Corrected && e.ActiveAt(at)
}

// The ways in which an ending can be malformed.
var (
	ErrNoEntry   = errors.New("no such entry")
	ErrEnded     = errors.New("the entry has already ended")
	ErrBadEnding = errors.New("malformed ending")
)

// Ledger is an append-only record of entries and their endings. It checks structure and never
// guesses: adding an entry ends nothing. Entries may arrive out of the order of their moments.
// The zero value is an empty ledger. Reads may overlap each other, but not a write.
type Ledger[T any] struct {
	entries []Entry[T]
	byKey   map[string][]ID
}

// Add records that value holds from a moment on.
func (l *Ledger[T]) Add(key string, value T, at Moment, source chat.Span) ID {
	if l.byKey == nil {
		l.byKey = map[string][]ID{}
	}
	id := ID(len(l.entries) + 1)
	l.entries = append(l.entries, Entry[T]{ID: id, Key: key, Value: value, At: at, Source: source})
	l.byKey[key] = append(l.byKey[key], id)
	return id
}

// End closes an entry. An entry ends once, except that one which ended for another reason may
// later be corrected. After an error the ledger is unchanged.
func (l *Ledger[T]) End(id ID, end Ending) error {
	if err := l.check(id, end); err != nil {
		return err
	}
	e := &l.entries[id-1]
	// Clipping forces a copy, so that entries handed out earlier do not change.
	e.Endings = append(slices.Clip(e.Endings), end)
	return nil
}

// Replace ends an entry and adds its successor under the same key, at the same moment.
func (l *Ledger[T]) Replace(id ID, reason Reason, value T, at Moment, source chat.Span) (ID, error) {
	end := Ending{Reason: reason, At: at, Source: source}
	if err := l.check(id, end); err != nil {
		return 0, err
	}
	end.By = l.Add(l.entries[id-1].Key, value, at, source)
	return end.By, l.End(id, end)
}

func (l *Ledger[T]) check(id ID, end Ending) error {
	e, ok := l.Get(id)
	if !ok {
		return fmt.Errorf("ending entry %d: %w", id, ErrNoEntry)
	}
	if !slices.Contains([]Reason{Superseded, Corrected, Revoked, Resolved}, end.Reason) {
		return fmt.Errorf("ending entry %d: %w: reason %q is not superseded, corrected, revoked or resolved", id, ErrBadEnding, end.Reason)
	}
	earliest := e.At
	if last, ended := e.Ending(); ended {
		if end.Reason != Corrected || last.Reason == Corrected {
			return fmt.Errorf("ending entry %d: %w (%s)", id, ErrEnded, last.Reason)
		}
		earliest = last.At
	}
	if end.At < earliest {
		return fmt.Errorf("ending entry %d: %w: moment %d precedes %d", id, ErrBadEnding, end.At, earliest)
	}
	if end.By == id {
		return fmt.Errorf("ending entry %d: %w: it cannot succeed itself", id, ErrBadEnding)
	}
	if _, ok := l.Get(end.By); end.By != 0 && !ok {
		return fmt.Errorf("ending entry %d: successor %d: %w", id, end.By, ErrNoEntry)
	}
	return nil
}

// Clone returns a ledger that can be written to without changing this one.
func (l *Ledger[T]) Clone() Ledger[T] {
	byKey := make(map[string][]ID, len(l.byKey))
	for key, ids := range l.byKey {
		byKey[key] = slices.Clip(ids)
	}
	return Ledger[T]{entries: slices.Clone(l.entries), byKey: byKey}
}

// Len returns the number of entries, ended ones included.
func (l *Ledger[T]) Len() int { return len(l.entries) }

// Get returns an entry, and whether there is one with that id.
func (l *Ledger[T]) Get(id ID) (Entry[T], bool) {
	if id < 1 || int(id) > len(l.entries) {
		return Entry[T]{}, false
	}
	return l.entries[id-1], true
}

// Entries returns every entry in the order of adding, as do all other queries.
func (l *Ledger[T]) Entries() []Entry[T] { return slices.Clone(l.entries) }

// History returns every entry under a key.
func (l *Ledger[T]) History(key string) []Entry[T] {
	return l.under(key, func(Entry[T]) bool { return true })
}

// Active returns the entries under a key that stood at a moment, as understood then.
func (l *Ledger[T]) Active(key string, at Moment) []Entry[T] {
	return l.under(key, func(e Entry[T]) bool { return e.ActiveAt(at) })
}

// True returns the entries under a key that held at a moment, leaving out corrected ones.
func (l *Ledger[T]) True(key string, at Moment) []Entry[T] {
	return l.under(key, func(e Entry[T]) bool { return e.TrueAt(at) })
}

// AllActive is Active over every key.
func (l *Ledger[T]) AllActive(at Moment) []Entry[T] {
	return slices.DeleteFunc(l.Entries(), func(e Entry[T]) bool { return !e.ActiveAt(at) })
}

// AllTrue is True over every key.
func (l *Ledger[T]) AllTrue(at Moment) []Entry[T] {
	return slices.DeleteFunc(l.Entries(), func(e Entry[T]) bool { return !e.TrueAt(at) })
}

func (l *Ledger[T]) under(key string, keep func(Entry[T]) bool) []Entry[T] {
	var found []Entry[T]
	for _, id := range l.byKey[key] {
		if e := l.entries[id-1]; keep(e) {
			found = append(found, e)
		}
	}
	return found
}
