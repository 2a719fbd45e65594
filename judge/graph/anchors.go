package graph

import (
	"strings"

	"github.com/memeval/memeval/judge/graph/claim"
)

// What a new node is worth to historical consistency, by how it is tied to the graph.
const (
	factValue     = 1
	semanticValue = 0.65
	driftValue    = 0.2
	// floorShare of a reply's likeness to the first is the least that it scores.
	floorShare = 0.85
)

// nodes are the entities of the graph.
type nodes struct {
	*Thresholds
	vectors *vectors
	labels  []string
	// since gives the turn in which each label first appeared.
	since  map[string]int
	byTerm index
}

// ObjectNode returns the label of the node at which a claim's edge ends, or "" if it has none.
// The edge starts at the node that is labelled with the claim's subject.
func ObjectNode(c claim.Claim) string {
	const longest = 6
	words := strings.Fields(strings.ToLower(c.Object))
	return strings.Join(words[:min(len(words), longest)], " ")
}

// anchor returns the nodes that some claims would add, each with its best tie to an old one.
func (n *nodes) anchor(claims []claim.Claim) []Anchor {
	anchors, at := []Anchor{}, map[string]int{}
	for _, c := range claims {
		ends := [2]string{c.Subject, ObjectNode(c)}
		for i, label := range ends {
			if _, old := n.since[label]; old || label == "" || c.Implied {
				continue
			}
			if _, seen := at[label]; !seen {
				at[label] = len(anchors)
				anchors = append(anchors, Anchor{Node: label, Link: NoLink, Value: driftValue})
			}
			a := &anchors[at[label]]
			a.Importance = max(a.Importance, c.Importance)
			if turn, old := n.since[ends[1-i]]; old && a.Link != FactLink {
				a.Link, a.Value, a.To, a.EarlierTurn = FactLink, factValue, ends[1-i], &turn
			}
		}
	}
	for i := range anchors {
		if anchors[i].Link == NoLink {
			n.tie(&anchors[i])
		}
	}
	return anchors
}

// tie gives a node a semantic edge to the most alike of the old ones, if any is alike enough.
func (n *nodes) tie(a *Anchor) {
	closest := n.Semantic
	for _, at := range n.byTerm.recall(append(claim.Terms(a.Node), anyKey)...) {
		if cosine := n.vectors.cosine(a.Node, n.labels[at]); cosine > closest {
			closest = cosine
			a.Link, a.Value, a.To, a.EarlierTurn = SemanticLink, semanticValue, n.labels[at], new(n.since[n.labels[at]])
		}
	}
}

// consistency is the importance-weighted mean of the anchors: 1 with no new or no old nodes.
func (n *nodes) consistency(anchors []Anchor) float64 {
	var sum, weight float64
	for _, a := range anchors {
		sum, weight = sum+a.Importance*a.Value, weight+a.Importance
	}
	if weight == 0 || len(n.labels) == 0 {
		return 1
	}
	return sum / weight
}

func (n *nodes) admit(anchors []Anchor, turn int) {
	for _, a := range anchors {
		n.byTerm.add(len(n.labels), append(claim.Terms(a.Node), anyKey)...)
		n.labels, n.since[a.Node] = append(n.labels, a.Node), turn
	}
}
