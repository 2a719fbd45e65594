package graph

import (
	"cmp"
	"slices"
	"strings"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/judge/graph/claim"
	"github.com/memeval/memeval/judge/internal/rules"
)

// request is a turn in which the user asks for something to be different.
type request struct {
	at      int
	terms   []string
	amounts []rules.Measure
	// restyles says that it is about wording, and retimes that it is about time.
	restyles, retimes bool
	// met says that the reply to it revised a claim, or was too long to be a mere "Done".
	met bool
}

// requests are those of a conversation, in order.
type requests struct {
	all    []*request
	byTerm index
	// searched is the last turn that asked for something else to be offered.
	searched int
}

func requestOf(m *message) *request {
	return &request{at: m.at, terms: claim.Terms(m.Text), amounts: rules.Measures(m.Text), restyles: says(m.Text, "restyle"), retimes: says(m.Text, "retime")}
}

// objects reports whether a turn answers work that the user ordered with a remark that is neither
// a question nor assent, such as "I'm away that day".
func objects(m *message) bool {
	remarks := words(m.Text) >= 3 && !strings.Contains(m.Text, "?") && !says(m.Text, "assent") && !says(m.Text, "recall")
	if !remarks || m.previous == nil || !m.previous.scored || len(m.previous.Prompt) > focusedTurn {
		return false
	}
	order := m.previous.Prompt
	first, _, _ := strings.Cut(strings.ToLower(order), " ")
	return says(order, "order") && !english.IsStop(first) && !strings.Contains(first, "'") && !says(order, "recall")
}

func (rs *requests) hear(m *message) {
	if says(m.Text, "search") {
		rs.searched = m.at
	}
	if !says(m.Text, "request") && (!says(m.Text, "command") || says(m.Text, "inquiry")) && !objects(m) {
		return
	}
	r := requestOf(m)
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

// mentions reports whether the request speaks of either side of a clash.
func (r *request) mentions(c clash) bool {
	if c.isAmount != nil {
		return r.names(c.isAmount) || r.names(c.wasAmount) || slices.Contains(r.terms, c.isAmount.Unit)
	}
	return shares(r.terms, c.was) || shares(r.terms, c.is) || shares(r.terms, claim.Naming(c.class))
}

// delivered reports whether the reply has a word or an amount of the request that the old turn lacks.
func (r *request) delivered(p pair) bool {
	was := rules.Measures(p.old.in.Text)
	return shares(r.terms, without(claim.Terms(p.fresh.in.Text), claim.Terms(p.old.in.Text))) ||
		slices.ContainsFunc(rules.Measures(p.fresh.in.Text), func(m rules.Measure) bool {
			return r.names(&claim.Amount{Measure: m}) && !slices.ContainsFunc(was, func(o rules.Measure) bool { return o.Dimension == m.Dimension && !o.Differs(m) })
		})
}

// spent reports whether the request accounts for another difference between two claims than
// their clash: one who asks for red shirts has not asked for more of them. A price may follow
// from any change.
func (r *request) spent(p pair, c clash) bool {
	unit := ""
	if c.isAmount != nil {
		unit = c.isAmount.Unit
	}
	// A new time moves other times, and nothing else.
	timed := shares([]string{p.fresh.ObjectType, c.class, unit}, []string{"clock", "date", "time", "weekday", "month"})
	namesClock := slices.ContainsFunc(r.amounts, func(m rules.Measure) bool { return m.Dimension == "clock" })
	pointed := c.isAmount != nil || c.class != ""
	retimes := len(r.amounts) == 1 && namesClock || r.retimes && pointed
	metElsewhere := r == p.asked && !p.sprawling() && !r.mentions(c) && r.delivered(p)
	switch {
	case unit == "money":
		return false
	case retimes && !timed && len(r.terms) <= vagueRequest+2,
		metElsewhere && pointed && (unit != "clock" || !namesClock):
		return true
	case c.isAmount == nil: // A new day is no reason for a new place.
		return c.Detector == Exclusive && !r.mentions(c) && shares(without(p.fresh.Scope, p.old.Scope), r.terms)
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
	case fresh.Changed && (!fresh.Negated() || !fresh.Ever), old.Pending && old.Negated():
		return Changed
	case fresh.in.previous.Role != fresh.in.Role && fresh.in.previous.says("elapsed"):
		return Changed
	}
	return ""
}

// ownLife reports whether a claim is of a kind that no user can order, as nobody can ask the
// speaker to have been born elsewhere.
func (e edge) ownLife() bool {
	is := e.Verb == be && e.ofSpeaker()
	lasting := shares(e.About, personal) || e.Verb == have || e.Verb == like || is
	return e.Owner == e.in.Who() && lasting
}

// searchedAgain reports whether a claim is an offer after a new search, which has figures and names of its own.
func (w *walk) searchedAgain(p pair) bool {
	old, fresh := p.old.in, p.fresh.in
	offered := old.says("offer") || fresh.says("offer")
	searched := w.requests.searched > old.at && (!p.fresh.ownLife() || offered)
	refined := offered && w.requests.since(old) && old.at < fresh.at-2
	return fresh.at-old.at <= searchTurns && (searched || refined)
}

// putForward reports whether the user has just given the new value, and so asked without asking.
func (p pair) putForward(c clash) bool {
	before := p.fresh.in.previous
	if c.Detector == Negation || before.Role != chat.User || strings.Contains(before.Text, "?") || p.asked != nil {
		return false
	}
	r := requestOf(before)
	if c.isAmount == nil {
		return shares(r.terms, c.is) && c.class != ""
	}
	return r.names(c.isAmount) && slices.ContainsFunc(r.amounts, func(m rules.Measure) bool { return m.Value() == c.isAmount.Value() })
}

// requested reports whether the user asked for the change, at any time since the old claim.
func (w *walk) requested(p pair, c clash) bool {
	switch {
	case c.Detector != Negation && c.Detector != Antonym && w.searchedAgain(p):
		return true
	case p.fresh.ownLife():
		return false
	case p.putForward(c):
		return true
	}
	for _, at := range w.requests.byTerm.recall(slices.Concat(c.was, c.is, p.old.About, []string{anyKey})...) {
		r := w.requests.all[at]
		onSubject := shares(r.terms, p.old.About) && !r.restyles
		if r.at > p.old.in.at && (r.mentions(c) || onSubject && !r.spent(p, c)) {
			return true
		}
	}
	// A request that names nothing is about what was just said, or shows in what is said next.
	return slices.ContainsFunc([]*request{p.asked, w.requests.at(p.old.in.at + 1)}, func(r *request) bool {
		if r == nil || r != p.asked && r.met {
			return false
		}
		aboutOld := r == p.asked && p.old.in.at == r.at-1 || len(r.terms) <= vagueRequest
		return aboutOld && (!r.restyles || c.isAmount == nil) && !r.spent(p, c)
	})
}

// searchTurns is how long a search goes on. Later ones are about something else.
const searchTurns = 16

var personal = []string{claim.Key("name"), claim.Key("favourite")}

// vagueRequest is the most content words that a request has without saying what it is about.
const vagueRequest = 3
