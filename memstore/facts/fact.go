// Package facts owns what the memory takes from a session, by rules or by a chat model, and the
// table in which later facts end earlier ones.
package facts

import (
	"context"
	"strings"
	"time"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/timeline"
)

// Fact is one thing that a person said or implied.
type Fact struct {
	// Subject is who the fact is about: a speaker ("user", "Ines"), or someone else ("user's aunt").
	Subject string `json:"subject"`
	Speaker string `json:"speaker"`
	// Type is a Field's name ("home"), an attribute in the speaker's words ("favourite colour") or
	// a relation ("volunteer at"). It is empty when only Replaces says what the value is of.
	Type  string `json:"type"`
	Value string `json:"value"`
	// Quote is the text at Source.
	Quote  string    `json:"quote"`
	Source chat.Span `json:"source"`
	// Said is the session's time. When is the date that the words give for the thing itself, if
	// any, and WhenLabel writes it as finely as it was said.
	Said      time.Time      `json:"said,omitzero"`
	When      timeline.Range `json:"when,omitzero"`
	WhenLabel string         `json:"when_label,omitempty"`
	Stance    Stance         `json:"stance"`
	// Confidence runs from 0 to 1. An Implicit fact was hedged or only shown.
	Confidence float64 `json:"confidence"`
	Implicit   bool    `json:"implicit,omitempty"`
	// Exclusive says that the subject has one such value at a time, as with a home and not a pet.
	Exclusive bool `json:"exclusive,omitempty"`
	// Ongoing says that the words put the value in the present, however long ago When is.
	Ongoing bool `json:"ongoing,omitempty"`
	// Replaces is the earlier value that the words name as giving way to this one.
	Replaces string `json:"replaces,omitempty"`
	// Opposes is the type under which the same value cannot stand as well: "likes" for a dislike.
	Opposes string `json:"opposes,omitempty"`
	// Corrects says that the value which gives way was never true.
	Corrects bool `json:"corrects,omitempty"`
	// Verdict is a chat model's ruling on how the fact bears on the value held before it.
	Verdict Verdict `json:"verdict,omitempty"`
	// Event says that something happened, and Cause quotes the reason given for it.
	Event bool   `json:"event,omitempty"`
	Cause string `json:"cause,omitempty"`
}

// Stance is what a fact says of its value.
type Stance string

// The stances.
const (
	Holds  Stance = "holds"
	Denied Stance = "denied" // "I have no pets"
	Ended  Stance = "ended"  // "I gave up fencing"; the value may be empty, as in "I was laid off"
	Former Stance = "former" // "in my Leeds days", which says nothing of the present
)

// Verdict says how a new value bears on an old one.
type Verdict string

// The verdicts.
const (
	Contradicts Verdict = "contradicts"
	Elaborates  Verdict = "elaborates"
	Adds        Verdict = "adds"
)

// The types that extraction gives without a Field.
const (
	Goal  = "goal"
	Topic = "topic"
)

// String returns the fact as a short line: "user, home: Leeds".
func (f Fact) String() string {
	return f.Subject + ", " + f.Type + ": " + f.Claim()
}

// Claim returns the value with its stance: "Leeds", "not Leeds" or "no longer Leeds".
func (f Fact) Claim() string {
	prefix := map[Stance]string{Denied: "not ", Ended: "no longer ", Former: "formerly "}[f.Stance]
	return strings.TrimSpace(prefix + f.Value)
}

// Extraction is all that was taken from one session. It is plain data, to be stored as JSON.
type Extraction struct {
	Facts   []Fact `json:"facts"`
	Summary string `json:"summary,omitempty"`
	// Rejected counts a chat model's facts that failed validation.
	Rejected int `json:"rejected,omitempty"`
	// Unreadable says that a chat model's reply was not the JSON asked for, so that the rules stood in.
	Unreadable bool `json:"unreadable,omitempty"`
}

// Extractor reads a session. It may consult what is known, and must not change it.
type Extractor interface {
	Extract(ctx context.Context, s chat.Session, known *Table) (Extraction, model.Usage, error)
}
