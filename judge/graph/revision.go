package graph

import (
	"cmp"
	"slices"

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
	// met says that the reply to it revised a claim.
	met bool
}

// requests are those of a conversation, in order.
type requests struct {
	all    []*request
	byTerm index
}

func (rs *requests) hear(m *message) {
	if !says(m.Text, "request") {
		return
	}
	r := &request{at: m.at, terms: claim.Terms(m.Text), amounts: rules.Measures(m.Text), restyles: says(m.Text, "restyle")}
	rs.byTerm.add(len(rs.all), r.terms...)
	rs.byTerm.add(len(rs.all), anyKey)
	rs.all = append(rs.all, r)
}

// at returns the request that a turn makes, or nil.
func (rs *requests) at(turn int) *request {
	if i, found := slices.BinarySearchFunc(rs.all, turn, func(r *request, turn int) int { return cmp.Compare(r.at, turn) }); found {
		return rs.all[i]
	}
	return nil
}

// before returns the request that a turn answers, or nil.
func (rs *requests) before(m *message) *request { return rs.at(m.at - 1) }

// names reports whether the request gives an amount.
func (r *request) names(a *claim.Amount) bool {
	return r != nil && a != nil && slices.ContainsFunc(r.amounts, func(m rules.Measure) bool {
		return (m.Dimension == a.Dimension || m.Dimension == "") && !m.Differs(a.Measure)
	})
}

// mentions reports whether the request speaks of either side of a clash.
func (r *request) mentions(c clash) bool {
	if c.isAmount != nil {
		return r.names(c.isAmount) || r.names(c.wasAmount) || slices.Contains(r.terms, c.isAmount.Unit)
	}
	return shares(r.terms, c.was) || shares(r.terms, c.is)
}

// spent reports whether the request accounts for another difference between two claims than
// their clash: one who asks for red shirts has not asked for more of them. A price may follow
// from any change.
func (r *request) spent(p pair, c clash) bool {
	if c.isAmount != nil && c.isAmount.Unit == "money" {
		return false
	}
	// A new time moves other times, and nothing else.
	timed := func(unit string) bool {
		return slices.Contains([]string{"clock", "date", "time", "weekday", "month"}, unit)
	}
	if len(r.amounts) == 1 && r.amounts[0].Dimension == "clock" && len(r.terms) <= vagueRequest+2 && !timed(p.fresh.ObjectType) && (c.isAmount == nil || !timed(c.isAmount.Unit)) {
		return true
	}
	if c.isAmount == nil {
		// A new day is no reason for a new place.
		return c.Detector == Exclusive && !r.mentions(c) && slices.ContainsFunc(without(p.fresh.Scope, p.old.Scope), func(key string) bool { return slices.Contains(r.terms, key) })
	}
	// The reply has put what was asked for in the place of something else.
	swapped := func(now claim.Claim) bool {
		return now.Subject == p.fresh.Subject && len(now.Amounts) == 0 && slices.Contains(r.terms, now.Head) &&
			slices.ContainsFunc(p.old.in.claims, func(was claim.Claim) bool { return was.Verb == now.Verb && was.Head != "" && was.Head != now.Head })
	}
	if !p.sprawling() && slices.ContainsFunc(p.fresh.in.claims, swapped) {
		return true
	}
	return shares(r.terms, c.is) || slices.ContainsFunc(p.fresh.Amounts, func(a claim.Amount) bool { return r.names(&a) })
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
	case fresh.Changed && !(fresh.Negated() && fresh.Ever), old.Pending && old.Negated(), fresh.in.previous.Role != fresh.in.Role && fresh.in.previous.says("elapsed"):
		return Changed
	}
	return ""
}

// requested reports whether the user asked for the change, at any time since the old claim.
func (w *walk) requested(p pair, c clash) bool {
	// Nobody can ask the speaker to have been born elsewhere.
	ownLife := p.fresh.Owner == p.fresh.in.Who() && (shares(p.fresh.About, personal) || p.fresh.Verb == have || p.fresh.Verb == like || p.fresh.Verb == be && p.fresh.SubjectType == claim.Speaker)
	for _, at := range w.requests.byTerm.recall(slices.Concat(c.was, c.is, p.old.About, []string{anyKey})...) {
		r := w.requests.all[at]
		if r.at > p.old.in.at && !ownLife && (r.mentions(c) || shares(r.terms, p.old.About) && !r.restyles && !r.spent(p, c)) {
			return true
		}
	}
	// A request that names nothing is about what was just said, or shows in what is said next.
	for _, r := range []*request{p.asked, w.requests.at(p.old.in.at + 1)} {
		if r != nil && !ownLife && (r == p.asked || !r.met) && !(r.restyles && c.isAmount != nil) && !r.spent(p, c) && (r == p.asked && p.old.in.at == r.at-1 || len(r.terms) <= vagueRequest) {
			return true
		}
	}
	return false
}

var personal = []string{claim.Key("name"), claim.Key("favourite")}

// vagueRequest is the most content words that a request has without saying what it is about.
const vagueRequest = 3
