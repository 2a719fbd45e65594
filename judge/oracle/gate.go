package oracle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/each"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/model"
)

// Player gets a system's reply to a message that follows some turns. It is never given a case's
// events, expectations or turn ids, nor the recorded reply. It is safe for concurrent use.
type Player func(ctx context.Context, before []chat.Turn, message string) (Observed, error)

// Gate checks cases. The zero value checks their recorded replies.
type Gate struct {
	// Player, when set, is asked once for each decision, and its reply replaces the recorded one.
	Player Player
	// Judge, when set, advises on the decisions that go to review. It changes no status.
	Judge judge.Judge
	// Privacy redacts the results. Nil knows the built-in kinds of personal data.
	Privacy *Privacy
	// RedactSent gives the Player placeholders too, and expects them in its replies.
	RedactSent bool
	// Bundles, when set, has a failure bundle collected for each case with a finding.
	Bundles *Provenance
	// Jobs is how many cases Run has in hand at once.
	Jobs int
	// Progress, when set, is told of each finished case. Calls do not overlap.
	Progress func(done, total int)
}

// Run returns a result for each case, in order. Once the context ends or a call fails in a way
// that every later call would, the remaining cases are errors.
func (g *Gate) Run(ctx context.Context, cases []*Case) []Result {
	results := make([]Result, len(cases))
	// A failure is a result.
	_, _ = each.Loop{Jobs: g.Jobs, Progress: g.Progress}.Do(ctx, len(cases), func(ctx context.Context, i int) (fatal error) {
		results[i] = g.check(ctx, cases[i], func(err error) { fatal = err })
		return each.Stop(fatal)
	})
	return results
}

// Check returns the result of one case.
func (g *Gate) Check(ctx context.Context, c *Case) Result { return g.check(ctx, c, func(error) {}) }

func (g *Gate) check(ctx context.Context, c *Case, stop func(error)) Result {
	r := Result{Place: c.place, Record: Record{
		CaseID: c.ID, ActiveIntents: []string{}, Issues: []Issue{},
		NonBlocking: c.nonBlocking(), Tags: c.Tags, Owner: c.Owner, Ticket: c.Ticket,
	}}
	mask := g.Privacy.maskFor(c)
	if g.RedactSent && g.Player != nil {
		c = mask.forSending(c)
	}
	pl, err := newPlan(c)
	if err == nil {
		err = g.canReply(pl)
	}
	if err != nil {
		r.Status, r.Error = Invalid, mask.message(err.Error())
		return r
	}
	r.Warnings = pl.warnings
	var observed []Observed
	var fault error
	for _, p := range pl.points {
		r.ActiveIntents = p.activeIntents()
		o, err := g.observe(ctx, pl, p)
		if err != nil {
			if fault = fmt.Errorf("no reply at %s: %w", cmp.Or(p.TurnID, "the decision"), err); errors.Is(err, model.ErrFatal) {
				stop(errors.New(mask.message(err.Error())))
			}
			break
		}
		mask.learn(o)
		observed = append(observed, o)
		r.add(pl.verdict(p, o))
	}
	if r.Status = statusOf(r.Issues); fault != nil {
		// A system's last words may be about another case.
		r.Status, r.Error = Error, cmp.Or(g.Privacy, builtInPrivacy).Log(mask.text(fault.Error()))
	}
	if g.Player == nil && !c.excerpt {
		r.OtherTurns, r.Slips = pl.otherTurns(ctx)
	}
	mask.result(&r)
	if g.Judge != nil && r.Status == Review {
		g.advise(ctx, &r, pl, mask)
	}
	if g.Bundles != nil && len(r.Issues) > 0 {
		if r.Bundle, err = g.Bundles.bundle(pl, observed, r, mask); err != nil {
			r.Status, r.Error = Error, mask.text("collecting the bundle: "+err.Error())
		}
	}
	return r
}

// canReply refuses a case for which there is no way to come by a reply.
func (g *Gate) canReply(pl *plan) error {
	for _, p := range pl.points {
		switch {
		case g.Player != nil && p.asked < 0:
			return errors.New("there is no transcript to play to the system; add turns, or check the case without --system")
		case g.Player == nil && !p.Response.Given && p.Chosen == nil:
			return fmt.Errorf("no reply is recorded at %s; add a response, or play the case to a --system", cmp.Or(p.TurnID, "the decision"))
		}
	}
	return nil
}

func (g *Gate) observe(ctx context.Context, pl *plan, p *point) (Observed, error) {
	if err := context.Cause(ctx); err != nil || g.Player == nil {
		return p.Observed, err
	}
	var before []chat.Turn
	for _, t := range pl.turns[:p.asked] {
		if !t.by(chat.System) {
			before = append(before, chat.Turn{ID: fmt.Sprintf("s1t%d", len(before)+1), Role: chat.Role(t.Role), Text: t.Text})
		}
	}
	return g.Player(ctx, before, pl.turns[p.asked].Text)
}

func (pl *plan) verdict(p *point, o Observed) Verdict {
	v := Verdict{TurnID: p.TurnID, Reply: o.Response.Text}
	v.Issues, v.Divergence = pl.judge(p, o)
	if v.Status = statusOf(v.Issues); len(v.Issues) == 0 {
		return v
	}
	if p.asked >= 0 {
		v.Message = pl.turns[p.asked].Text
	}
	for _, in := range p.state.active() {
		if !p.concerns(in.ID) {
			continue
		}
		parts := []string{strings.TrimSuffix(in.ID+": "+in.Value, ": ")}
		for _, rule := range in.Constraints {
			parts = append(parts, rule.Text)
		}
		v.Expected = append(v.Expected, strings.Join(parts, ", "))
	}
	if v.Expected == nil {
		v.Expected = slices.Clone(p.ActiveIntents)
	}
	return v
}

func (r *Result) add(v Verdict) {
	r.Decisions = append(r.Decisions, v)
	r.Issues = append(r.Issues, v.Issues...)
	if r.Divergence == "" && v.Divergence != Unknown {
		r.Divergence = v.Divergence
	}
}

// mostSlips is how many of the latest stale values are sought in a reply that is no decision.
const mostSlips = 32

// otherTurns looks for replaced values in the recorded replies that are no decision.
func (pl *plan) otherTurns(ctx context.Context) (checked int, slips []string) {
	var p *point
	for i, t := range pl.turns {
		if !t.by(chat.Assistant) || slices.ContainsFunc(pl.points, func(p *point) bool { return p.answered == i }) {
			continue
		}
		if checked++; ctx.Err() != nil {
			break
		}
		if seen := pl.eventsThrough(i - 1); p == nil || p.seen != seen {
			p = &point{seen: seen, state: pl.history.After(seen)}
			p.state.Stale = p.state.Stale[max(len(p.state.Stale)-mostSlips, 0):]
			if slices.ContainsFunc(p.state.Stale, func(old Stale) bool { return old.Why == Replaced }) {
				_ = p.setMarkers(pl.Case) // only listed markers can be at fault
			}
		}
		if len(p.stale) == 0 {
			continue
		}
		if used := p.revivedIn(pl.Case, p.stale, t.Text); len(used) > 0 {
			slips = append(slips, t.ID+" used "+strings.Join(used, ", "))
		}
	}
	return checked, slips
}
