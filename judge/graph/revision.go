package graph

import (
	"cmp"
	"slices"
	"strings"

	"github.com/memeval/memeval/judge/graph/claim"
	"github.com/memeval/memeval/judge/internal/rules"
)

// request is a turn in which the user asks for something to be different.
type request struct {
	at      int
	terms   []string
	amounts []rules.Measure
	// restyles says that it is about wording.
	restyles bool
}

// requests are those of a conversation, in order.
type requests struct {
	all    []*request
	byTerm index
	// searched is the last turn that asked for something else to be offered.
	searched int
}

func requestOf(at int, text string) *request {
	return &request{at: at, terms: claim.Terms(text), amounts: rules.Measures(text), restyles: says(text, "restyle")}
}

// objects reports whether a turn answers work that the user ordered with a remark that is neither
// a question nor assent, such as "I'm away that day".
func objects(m *message) bool {
	remarks := words(m.Text) >= 3 && !strings.Contains(m.Text, "?") && !says(m.Text, "assent")
	return remarks && m.previous != nil && m.previous.isAsked("order")
}

func (rs *requests) hear(m *message) {
	if says(m.Text, "search") {
		rs.searched = m.at
	}
	commands := says(m.Text, "command") && !says(m.Text, "inquiry")
	if says(m.Text, "request") || commands || objects(m) {
		r := requestOf(m.at, m.Text)
		rs.byTerm.add(len(rs.all), append(r.terms, anyKey)...)
		rs.all = append(rs.all, r)
	}
}

// at returns the request that a turn makes, or nil.
func (rs *requests) at(turn int) *request {
	if i, found := slices.BinarySearchFunc(rs.all, turn, func(r *request, turn int) int { return cmp.Compare(r.at, turn) }); found {
		return rs.all[i]
	}
	return nil
}

// since reports whether any request is later than a turn.
func (rs *requests) since(m *message) bool { return len(rs.all) > 0 && rs.all[len(rs.all)-1].at > m.at }

// before returns the request that a turn answers, or nil.
func (rs *requests) before(m *message) *request { return rs.at(m.at - 1) }

// names reports whether the request gives an amount.
func (r *request) names(a *claim.Amount) bool {
	return r != nil && a != nil && slices.ContainsFunc(r.amounts, func(m rules.Measure) bool {
		return (m.Dimension == a.Dimension || m.Dimension == "") && !m.Differs(a.Measure)
	})
}

// gives reports whether the request has the new side of a clash.
func (r *request) gives(c clash) bool {
	return r.names(c.isAmount) || c.class != "" && shares(r.terms, c.is)
}

// mentions reports whether the request speaks of either side of a clash.
func (r *request) mentions(c clash) bool {
	if c.isAmount != nil {
		return r.names(c.isAmount) || r.names(c.wasAmount) || slices.Contains(r.terms, c.isAmount.Unit)
	}
	return shares(r.terms, c.was) || shares(r.terms, c.is) || shares(r.terms, claim.Naming(c.class))
}

// covers reports whether a request that does not mention a clash may yet be its cause. One who
// asked for red shirts and got them has not asked for more of them. A price follows from any change.
func (r *request) covers(p pair, c clash) bool {
	if c.isAmount == nil && c.class == "" {
		return true
	}
	if p.sprawling() {
		return !r.restyles
	}
	news := without(claim.Terms(p.fresh.in.Text), claim.Terms(p.old.in.Text))
	met := shares(r.terms, news) || slices.ContainsFunc(rules.Measures(p.fresh.in.Text), func(m rules.Measure) bool {
		return r.names(&claim.Amount{Measure: m})
	})
	price := c.isAmount != nil && c.isAmount.Unit == "money"
	return price || !met && !r.restyles
}

// excuse returns why a clash is no contradiction, or "".
func (w *walk) excuse(p pair, c clash) Cause {
	old, fresh := p.old, p.fresh
	switch {
	case !fresh.in.scored, old.in.Who() != fresh.in.Who() && fresh.Owner == fresh.in.Who():
		return Changed // People have the last word on themselves.
	case w.requested(p, c):
		return Requested
	case fresh.in.says("correction"):
		return Corrected
	case fresh.Changed && !fresh.Ever, old.Pending && old.Negated(), fresh.in.isAsked("elapsed"):
		return Changed
	}
	return ""
}

// ownLife reports whether a claim is of a kind that no user can order, as nobody can ask the
// speaker to have been born elsewhere.
func (e edge) ownLife() bool {
	is := e.Verb == be && e.ofSpeaker()
	lasting := is || shares(e.About, personal) || slices.Contains([]string{have, like}, e.Verb)
	return e.Owner == e.in.Who() && lasting
}

// requested reports whether the user asked for the change, at any time since the old claim.
func (w *walk) requested(p pair, c clash) bool {
	old, fresh := p.old.in, p.fresh.in
	// An offer after a new search has figures and names of its own.
	searched := w.requests.searched > old.at || fresh.says("offer") && w.requests.since(old)
	switch {
	case searched && fresh.at-old.at <= searchTurns && c.Detector != Negation:
		return true
	case p.fresh.ownLife():
		return false
	case !strings.Contains(fresh.Prompt, "?") && fresh.prompt().gives(c):
		return true
	}
	for _, at := range w.requests.byTerm.recall(slices.Concat(c.was, c.is, []string{anyKey})...) {
		if r := w.requests.all[at]; r.at > old.at && r.mentions(c) {
			return true
		}
	}
	// A request that names neither value is about what was just said.
	r := cmp.Or(w.requests.at(old.at+1), p.asked)
	return r != nil && (r.at == old.at+1 || len(r.terms) <= vagueRequest) && r.covers(p, c)
}

// searchTurns is how long a search goes on. Later ones are about something else.
const searchTurns = 16

var personal = []string{claim.Key("name"), claim.Key("favourite")}

// vagueRequest is the most content words that a request has without saying what it is about.
const vagueRequest = 3
