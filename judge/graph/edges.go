package graph

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/judge/graph/claim"
	"github.com/memeval/memeval/timeline"
)

// edge is a claim with the turn that made it.
type edge struct {
	*claim.Claim
	in *message
}

func (e edge) span() chat.Span {
	return chat.Span{Turn: strconv.Itoa(e.in.at), Start: e.Start, End: e.End}
}

func (e edge) ofSpeaker() bool { return e.SubjectType == claim.Speaker }

// binds reports whether a speaker is held to a claim: to their own, and to one that is about either speaker.
func (e edge) binds(who string) bool {
	return e.in.Who() == who || e.Owner == e.in.Who() || e.Owner == who
}

// edges are the facts of the graph.
type edges struct {
	ledger timeline.Ledger[edge]
	byKey  index
	// restated gives the entry that holds each wording, so that repeating a claim crowds out no other.
	restated map[string]int
}

// keys returns those under which an edge is filed and its rivals are sought.
func (e edge) keys() []string {
	keys := append(e.Terms(), anyKey, e.Verb, e.Verb+" "+e.Role, e.Verb+" "+e.ObjectType)
	keys = append(append(keys, claim.Broader(e.Head)...), claim.Opposites(e.Head)...)
	for _, a := range e.Amounts {
		keys = append(keys, e.Verb+" #"+a.Unit)
	}
	for i, key := range keys {
		keys[i] = e.Subject + "\x00" + key
	}
	return keys
}

func (g *edges) add(m *message) {
	for i := range m.claims {
		e := edge{&m.claims[i], m}
		wording := fmt.Sprint(m.Who(), e.String(), e.Kind, e.Intent, e.Scope, e.Past, e.Guessed, len(e.Amounts))
		if _, stands := g.standing(g.restated[wording]); !stands && !e.Gist {
			id := int(g.ledger.Add(e.Subject, e, timeline.Moment(m.at), e.span()))
			g.restated[wording] = id
			g.byKey.add(id, e.keys()...)
		}
	}
}

func (g *edges) standing(id int) (edge, bool) {
	entry, ok := g.ledger.Get(timeline.ID(id))
	return entry.Value, ok && len(entry.Endings) == 0
}

// compare holds each claim of a turn against the standing ones about its subject. It ends those
// that are revised, and returns for each sentence its surest contradiction, the latest of equals.
func (w *walk) compare(ctx context.Context, m *message) (found []Certificate) {
	for i := 0; i < len(m.claims) && ctx.Err() == nil; i++ {
		fresh := edge{&m.claims[i], m}
		for _, id := range w.edges.byKey.recall(fresh.keys()...) {
			old, stands := w.edges.standing(id)
			if !stands || !old.binds(m.Who()) {
				continue
			}
			clash, ok := w.settle(id, w.pairOf(old, fresh))
			if !ok {
				continue
			}
			c := Certificate{
				Turn: m.at, EarlierTurn: old.in.at, Detector: clash.Detector, Confidence: round(clash.confidence),
				Quote: fresh.Quote, Start: fresh.Start, Claim: fresh.String(),
				EarlierQuote: old.Quote, EarlierStart: old.Start, EarlierClaim: old.String(),
			}
			if at := slices.IndexFunc(found, func(d Certificate) bool { return d.Start == c.Start }); at < 0 {
				found = append(found, c)
			} else if c.Confidence >= found[at].Confidence {
				found[at] = c
			}
		}
	}
	return found
}

func (w *walk) pairOf(old, fresh edge) pair {
	return pair{old: old, fresh: fresh, Thresholds: w.Thresholds, vectors: w.vectors, asked: w.requests.before(fresh.in)}
}

// settle returns the clash of a pair, unless it has an excuse. Then it ends the old claim.
func (w *walk) settle(id int, p pair) (clash, bool) {
	c, clashes := p.detect()
	if !clashes {
		return c, false
	}
	cause := w.excuse(p, c)
	if cause != "" {
		w.revise(id, p, cause)
	}
	return c, cause == ""
}

// revise ends a claim for good.
func (w *walk) revise(id int, p pair, cause Cause) {
	end := timeline.Ending{Reason: cause.reason(), At: timeline.Moment(p.fresh.in.at), Source: p.fresh.span()}
	if err := w.edges.ledger.End(timeline.ID(id), end); err != nil {
		panic(err) // The entry stands, and is from an earlier turn.
	}
	if _, revised := p.old.in.revised[p.old.Start]; !revised {
		p.old.in.revised[p.old.Start] = p.fresh.in.at
	}
	if cause == Requested && p.asked != nil {
		p.asked.met = true
	}
	w.Revisions = append(w.Revisions, Revision{p.fresh.in.at, p.old.in.at, cause, p.fresh.String(), p.old.String()})
}
