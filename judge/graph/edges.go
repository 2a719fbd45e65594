package graph

import (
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
	if isWork(e) {
		keys = append(keys, "#work")
	}
	for _, a := range e.Amounts {
		keys = append(keys, e.Verb+" #"+a.Unit)
	}
	if e.Gist {
		keys = append(keys, e.Outline.Raised...)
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
		if e.Gist && len(e.About) == 0 {
			wording += m.Prompt
		}
		if _, stands := g.standing(g.restated[wording]); !stands {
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
func (w *walk) compare(m *message) (found []Certificate) {
	for i := range m.claims {
		fresh := edge{&m.claims[i], m}
		for _, id := range w.edges.byKey.recall(fresh.keys()...) {
			old, stands := w.edges.standing(id)
			// What one person says binds another only when it is about that person.
			if !stands || old.in.Who() != m.Who() && old.Owner != old.in.Who() && old.Owner != m.Who() {
				continue
			}
			// The gists of a sentence end with any of its claims.
			if at, revised := old.in.revised[old.Start]; old.Gist && revised && at < m.at {
				continue
			}
			clash, ok := w.settle(id, pair{old: old, fresh: fresh, Thresholds: w.Thresholds, vectors: w.vectors, asked: w.requests.before(m)})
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
			} else if c.Confidence >= found[at].Confidence && !fresh.Gist {
				found[at] = c
			}
		}
	}
	return found
}

// settle returns the first clash of a pair that has no excuse. If all have one, it ends the old claim.
func (w *walk) settle(id int, p pair) (clash, bool) {
	var cause Cause
	for _, c := range p.clashes() {
		if cause = w.excuse(p, c); cause == "" {
			return c, true
		}
	}
	if cause != "" {
		w.revise(id, p, cause)
	}
	return clash{}, false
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
	if n := len(w.Revisions); !p.fresh.Gist || n == 0 || w.Revisions[n-1].Turn != p.fresh.in.at {
		w.Revisions = append(w.Revisions, Revision{p.fresh.in.at, p.old.in.at, cause, p.fresh.String(), p.old.String()})
	}
}
