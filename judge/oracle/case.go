// Package oracle owns the conversation-state gate: it works out from a case's events what is active
// at each decision turn, and holds a reply against that.
//
// Three kinds of evidence stay apart: what was said (Turns), what was active (Events), and what the
// reply did (Observed). State never comes from the reply under test.
package oracle

import (
	"strings"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/input"
)

// FormatVersion is the newest format of cases and baselines that this package reads.
const FormatVersion = 1

// Case is a conversation, its annotated state, and the replies to check.
type Case struct {
	ID string `input:"case_id|id,required"`
	// Version is the author's own label for this revision of the case.
	Version     string   `input:"case_version|version"`
	Description string   `input:"description|title"`
	Tags        []string `input:"tags"`
	// Owner and Ticket go into a baseline with the case's findings.
	Owner  string `input:"owner"`
	Ticket string `input:"ticket"`
	// A case with Blocking set to false, or an Ambiguous one, reports without failing the gate.
	Blocking  *bool `input:"blocking"`
	Ambiguous bool  `input:"ambiguous"`

	Turns  []Turn  `input:"turns|transcript|messages"`
	Events []Event `input:"events"`
	// Decision is the one decision of a case that lists no Decisions.
	Decision
	Decisions []Decision `input:"decisions|decision_turns"`

	// Variants holds other accepted wordings of a marker, wherever in the case it is used.
	Variants        map[string][]string `input:"accepted_variants|variants"`
	Options         []Option            `input:"options"`
	OptionsVersion  string              `input:"options_version"`
	ApprovedSources Sources             `input:"approved_sources"`
	Positions       []Position          `input:"positions"`
	Twins           []Twin              `input:"twins|twin"`

	// place is where the case was written, and unreadable why it could not be read.
	place      string
	unreadable error
	// excerpt says that other cases cover the rest of the same conversation.
	excerpt bool
}

// Turn is one message of a transcript. One without an id is "t1", "t2"… by position.
type Turn struct {
	ID   string `input:"turn_id|id" json:"turn_id"`
	Role Role   `input:"role|speaker,required" json:"role"`
	Text string `input:"content|text|utterance|message,required" json:"content"`
}

// Role is a chat.Role that is read under its usual names, such as "customer" and "bot".
type Role chat.Role

// UnmarshalText reads a role's name.
func (r *Role) UnmarshalText(text []byte) error {
	role, err := datasets.ParseRole(string(text))
	*r = Role(role)
	return err
}

func (t Turn) by(role chat.Role) bool { return chat.Role(t.Role) == role }

// Decision is a turn at which the reply matters: what is expected there, and what was recorded.
type Decision struct {
	// TurnID names the user's message or the reply to it. By default it is the last turn.
	TurnID        string   `input:"turn_id|decision_turn"`
	ActiveIntents []string `input:"active_intents"`
	Required      Markers  `input:"required_evidence|required"`
	// Forbidden follows from the events when it is nil.
	Forbidden Markers `input:"forbidden_evidence|forbidden"`
	// Intents limits the constraints and the forbidden evidence that follow from the events.
	Intents        []string `input:"intents"`
	RequiredOption string   `input:"required_option|required_option_id"`
	// Meaning is what the reply should say where no marker can tell. It sends the case to review.
	Meaning string `input:"expected_meaning"`
	Observed
}

// Marker is a word or phrase whose presence in a reply is evidence.
type Marker struct {
	Text string `input:"text|evidence,required"`
	// Variants are other wordings that count as the marker.
	Variants []string `input:"variants|accept"`
	// Paraphrase says that a required marker may be put in yet other words, so that its absence
	// goes to review.
	Paraphrase bool `input:"paraphrase"`
}

// Markers is a list of markers. An empty list differs from none.
type Markers []Marker

// UnmarshalInput reads each marker as text, as a list of wordings, or as a mapping.
func (ms *Markers) UnmarshalInput(v *input.Value) error {
	if v.Empty() {
		return nil
	}
	*ms = Markers{}
	for _, item := range v.List() {
		m := Marker{Text: item.String()}
		var err error
		switch {
		case item.Kind == input.Map:
			err = item.DecodeStrict(&m)
		case item.Kind == input.List && len(item.Items) > 0:
			if err = item.Decode(&m.Variants); err == nil {
				m.Text, m.Variants = m.Variants[0], m.Variants[1:]
			}
		}
		if err != nil {
			return err
		}
		*ms = append(*ms, m)
	}
	return nil
}

// Twin is a wrong reply to one of a case's decisions. It proves that the case can fail.
type Twin struct {
	// TurnID names the decision. By default it is the last.
	TurnID string `input:"turn_id"`
	// Expect lists codes that the twin must be given. Without any, it must simply fail.
	Expect []Code `input:"expect"`
	Observed
}

// decisions returns the listed decisions, or else the case's own.
func (c *Case) decisions() []Decision {
	if len(c.Decisions) > 0 {
		return c.Decisions
	}
	return []Decision{c.Decision}
}

// nameless reports whether the case stands for something that could not be read as far as an id.
func (c *Case) nameless() bool { return c.unreadable != nil && c.ID == c.place }

// nonBlocking says why the case cannot fail the gate, if it cannot.
func (c *Case) nonBlocking() string {
	switch {
	case c.Ambiguous:
		return "ambiguous"
	case c.Blocking != nil && !*c.Blocking:
		return "non-blocking"
	}
	return ""
}

// baseID returns the id of the case that a position variant or a twin was made from.
func baseID(id string) string {
	at := strings.LastIndexByte(id, '@')
	if at < 0 {
		return id
	}
	if _, err := ParsePosition(id[at+1:]); err != nil && !strings.HasPrefix(id[at+1:], "twin") {
		return id
	}
	return id[:at]
}
