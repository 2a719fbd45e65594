// Package graph owns the consistency of a conversation: it grows a graph of claims turn by turn,
// scores each reply against it, and certifies each contradiction with two quotes. The method is
// SKG-Eval (arXiv 2605.16650).
package graph

import (
	"github.com/memeval/memeval/judge/graph/claim"
	"github.com/memeval/memeval/timeline"
)

// Result is what was found in one conversation. Turns are numbered by their place among all its
// messages, from 0.
type Result struct {
	ID string `json:"id"`
	// Score runs from 0 to 1, and Slope is the change of the turns' scores from one reply to the next.
	Score        float64       `json:"score"`
	Trend        Trend         `json:"trend"`
	Slope        float64       `json:"slope"`
	Turns        []Turn        `json:"turns"`
	Certificates []Certificate `json:"certificates"`
	// Revisions are the claims that were ended for a good reason.
	Revisions []Revision `json:"revisions"`
}

// Turn holds the scores of one reply, each from 0 to 1.
type Turn struct {
	Turn        int     `json:"turn"`
	Score       float64 `json:"score"`
	Local       float64 `json:"local"`
	Consistency float64 `json:"consistency"`
	Logic       float64 `json:"logic"`
	// Regime names the weights with which the three were fused.
	Regime string `json:"regime"`
	// Anchors are the reply's new nodes. Consistency is their mean, or Floor if that is higher.
	Anchors []Anchor `json:"anchors"`
	// Floor comes from the reply's likeness to the first.
	Floor  float64       `json:"floor"`
	Claims []claim.Claim `json:"claims"`
	// Admitted is false when the reply scored too low to add nodes to the graph.
	Admitted bool `json:"admitted"`
}

// Link is the way in which a new node is tied to the graph.
type Link string

// The links.
const (
	FactLink     Link = "fact"
	SemanticLink Link = "semantic"
	NoLink       Link = "none"
)

// Anchor is a new node with the old one, if any, that ties it to the conversation.
type Anchor struct {
	Node string `json:"node"`
	Link Link   `json:"link"`
	To   string `json:"to,omitempty"`
	// EarlierTurn is where To first appeared.
	EarlierTurn *int    `json:"earlier_turn,omitempty"`
	Value       float64 `json:"value"`
	Importance  float64 `json:"importance"`
}

// Detector names a kind of contradiction.
type Detector string

// The detectors, in the order of the cascade. Forgetting stands apart: it holds a reply against
// a rule, and not against a claim.
const (
	Negation   Detector = "negation"
	Antonym    Detector = "antonym"
	Numeric    Detector = "numeric"
	Exclusive  Detector = "exclusive"
	Drift      Detector = "drift"
	Inference  Detector = "inference"
	Forgetting Detector = "forgetting"
)

// Certificate is the evidence for one contradiction.
type Certificate struct {
	Turn        int      `json:"turn"`
	EarlierTurn int      `json:"earlier_turn"`
	Detector    Detector `json:"detector"`
	Confidence  float64  `json:"confidence"`
	// Quote and EarlierQuote are the bytes of their turns from Start and EarlierStart on.
	Quote        string `json:"quote"`
	EarlierQuote string `json:"earlier_quote"`
	Start        int    `json:"start"`
	EarlierStart int    `json:"earlier_start"`
	// Claim and EarlierClaim are the quotes as they were understood.
	Claim        string `json:"claim"`
	EarlierClaim string `json:"earlier_claim"`
}

// Revision is a claim that a later one replaced without contradiction.
type Revision struct {
	Turn        int `json:"turn"`
	EarlierTurn int `json:"earlier_turn"`
	// Cause is "requested" by the user, "changed" over time, or "corrected" by the speaker.
	Cause        Cause  `json:"cause"`
	Claim        string `json:"claim"`
	EarlierClaim string `json:"earlier_claim"`
}

// Cause says why a claim was revised.
type Cause string

// The causes.
const (
	Requested Cause = "requested"
	Changed   Cause = "changed"
	Corrected Cause = "corrected"
)

func (c Cause) reason() timeline.Reason {
	if c == Corrected {
		return timeline.Corrected
	}
	return timeline.Superseded
}
