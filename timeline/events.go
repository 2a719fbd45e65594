package timeline

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/memeval/memeval/chat"
)

// Event is something that happened to someone.
type Event struct {
	Subject     string `json:"subject"`
	Description string `json:"description"`
	// When is the date of the event if Dated, and else the day on which it was told.
	When   Range     `json:"when,omitzero"`
	Dated  bool      `json:"dated,omitempty"`
	Said   time.Time `json:"said,omitzero"`
	Source chat.Span `json:"source"`
	// Reason quotes the cause that was given for it, if any was.
	Reason string `json:"reason,omitempty"`
	Causes []Link `json:"causes,omitempty"`
}

// Link points to an event that led to another.
type Link struct {
	// Event is the cause's position in the timeline.
	Event int `json:"event"`
	// Stated says that the speaker gave this cause. Otherwise it is only near in time and meaning.
	Stated   bool    `json:"stated,omitempty"`
	Strength float64 `json:"strength"`
}

// Order sorts events by date, and those of one date in the order told.
func Order(events []Event) {
	slices.SortStableFunc(events, func(a, b Event) int { return a.moment().Compare(b.moment()) })
}

// moment is the middle of the event's date, though never after it was told.
func (e Event) moment() time.Time {
	middle := e.When.Middle()
	if told := civil(e.Said); !e.Said.IsZero() && told.Before(middle) {
		return told
	}
	return middle
}

// Likeness returns how close in meaning a text is to each of some others, up to 1.
type Likeness func(text string, others []string) ([]float64, error)

const (
	// lookBack is how many earlier events are weighed as causes, so that linking stays linear.
	lookBack = 200
	// fadeDays is the gap over which an unstated link's strength falls to about a third.
	fadeDays = 90
	// A stated reason must be this like an event to name it, and an unstated link this strong.
	minStated, minUnstated = 0.35, 0.2
	// unlike is the strength of a link between two unrelated texts of one day. An effect seldom
	// reads like its cause, so nearness in time must be able to carry a link alone.
	unlike = 0.3
)

// CausesOf links event i of an ordered timeline to earlier events of its subject: to the one that
// its stated reason names, or with no reason to the nearest in time and meaning from another session.
func CausesOf(events []Event, i int, like Likeness) ([]Link, error) {
	e := events[i]
	var links []Link
	var texts []string
	for j := i - 1; j >= 0 && len(links) < lookBack; j-- {
		c := events[j]
		if c.Source != e.Source && (e.Reason != "" || c.Subject == e.Subject && c.Source.Session != e.Source.Session) {
			links, texts = append(links, Link{Event: j, Stated: e.Reason != ""}), append(texts, c.Description)
		}
	}
	if len(links) == 0 {
		return nil, nil
	}
	likeness, err := like(cmp.Or(e.Reason, e.Description), texts)
	if err != nil {
		return nil, err
	}
	for n := range links {
		links[n].Strength = likeness[n]
		if !links[n].Stated {
			days := e.moment().Sub(events[links[n].Event].moment()).Hours() / 24
			links[n].Strength = (unlike + (1-unlike)*max(likeness[n], 0)) * math.Exp(-days/fadeDays)
		}
	}
	top := slices.MaxFunc(links, func(a, b Link) int { return cmp.Compare(a.Strength, b.Strength) })
	if top.Stated && top.Strength < minStated || !top.Stated && top.Strength < minUnstated {
		return nil, nil
	}
	return []Link{top}, nil
}
