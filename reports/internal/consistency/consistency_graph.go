package consistency

import (
	"cmp"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/memeval/memeval/judge/graph"
	"github.com/memeval/memeval/reports/internal/say"
)

// drawing lays out a conversation's graph with subjects on the left and objects on the right, one
// claim to a row, so that no label hides another.
type drawing struct {
	Height, Total int
	Subjects      []drawnNode
	Edges         []drawnEdge
	// Arcs join rows that contradict each other, or whose objects have a semantic edge.
	Arcs []drawnArc
	// ArcsAt is where the arcs start, just right of the longest object.
	ArcsAt int
}

type drawnNode struct {
	Label string
	Y     int
}

type drawnEdge struct {
	subject, Relation, Object string
	Turn, From, Y             int
	// State is "contradicted", "revised" or "".
	State string
	claim string
}

type drawnArc struct {
	From, To, Reach int
	Class           string
}

const drawnEdges, rowHeight = 30, 24

func draw(c Chat) (d drawing) {
	type said struct {
		turn  int
		claim string
	}
	states := map[said]string{}
	for _, r := range c.Revisions {
		states[said{r.EarlierTurn, r.EarlierClaim}] = "revised"
	}
	for _, x := range c.Certificates {
		states[said{x.Turn, x.Claim}], states[said{x.EarlierTurn, x.EarlierClaim}] = "contradicted", "contradicted"
	}
	var telling, others []drawnEdge
	for _, t := range c.Turns {
		for _, claim := range t.Claims {
			e := drawnEdge{subject: claim.Subject, Relation: claim.Relation, Object: graph.ObjectNode(claim), Turn: t.Turn, claim: claim.String()}
			if claim.Negated() {
				e.Relation = "not " + e.Relation
			}
			if e.State = states[said{t.Turn, e.claim}]; e.State != "" {
				telling = append(telling, e)
			} else if !claim.Implied {
				others = append(others, e)
			}
		}
	}
	// A clause that was compared by its words has no triple, and is drawn whole.
	for _, x := range c.Certificates {
		for _, s := range []said{{x.EarlierTurn, x.EarlierClaim}, {x.Turn, x.Claim}} {
			if x.Detector != graph.Forgetting && !slices.ContainsFunc(telling, func(e drawnEdge) bool { return e.Turn == s.turn && e.claim == s.claim }) {
				telling = append(telling, drawnEdge{subject: c.Messages[s.turn].Who(), Relation: "says", Object: s.claim, Turn: s.turn, State: "contradicted", claim: s.claim})
			}
		}
		if len(telling) >= drawnEdges {
			break
		}
	}
	d.Total = len(telling) + len(others)
	d.Edges = append(telling, others...)[:min(d.Total, drawnEdges)]
	slices.SortStableFunc(d.Edges, func(a, b drawnEdge) int { return cmp.Or(cmp.Compare(a.subject, b.subject), a.Turn-b.Turn) })
	claimAt, objectAt := map[said]int{}, map[string]int{}
	for i := range d.Edges {
		e := &d.Edges[i]
		if e.Y = (i + 1) * rowHeight; i == 0 || e.subject != d.Edges[i-1].subject {
			d.Subjects = append(d.Subjects, drawnNode{e.subject, e.Y})
		}
		e.From, e.Relation = d.Subjects[len(d.Subjects)-1].Y, fmt.Sprintf("%s (%d)", say.Clip(e.Relation, 22), e.Turn)
		claimAt[said{e.Turn, e.claim}], objectAt[e.Object] = e.Y, e.Y
		d.ArcsAt = max(d.ArcsAt, 400+8*utf8.RuneCountInString(say.Clip(e.Object, 32)))
	}
	arc := func(from, to int, class string) {
		if from > 0 && to > 0 && from != to {
			d.Arcs = append(d.Arcs, drawnArc{from, to, min(20+max(to-from, from-to)/5, 70), class})
		}
	}
	for _, t := range c.Turns {
		for _, a := range t.Anchors {
			if a.Link == graph.SemanticLink {
				arc(objectAt[a.Node], objectAt[a.To], "semantic")
			}
		}
	}
	for _, x := range c.Certificates {
		arc(claimAt[said{x.EarlierTurn, x.EarlierClaim}], claimAt[said{x.Turn, x.Claim}], "contradicted")
	}
	d.Height = (len(d.Edges) + 1) * rowHeight
	return d
}
