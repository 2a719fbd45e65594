package oracle

import (
	"context"
	_ "embed"
	"fmt"
	"slices"
	"strings"
)

//go:embed controls.yaml
var controlFile []byte

// Control is a reply that is known to be wrong, or right, and whether the oracle saw that.
type Control struct {
	Result
	// Want is the status or the codes that the reply must be given.
	Want string
	Held bool
}

// Got describes what the reply was given.
func (c Control) Got() string {
	if c.Error != "" {
		return c.Error
	}
	var codes []string
	for _, issue := range c.Issues {
		if !slices.Contains(codes, string(issue.Code)) {
			codes = append(codes, string(issue.Code))
		}
	}
	return strings.TrimSuffix(string(c.Status)+": "+strings.Join(codes, ", "), ": ")
}

// Controls runs the negative-control lane: the oracle's own cases, each with a right reply and
// with wrong ones, and then the twins of the given cases. Unless all hold, a pass means nothing.
func Controls(ctx context.Context, privacy *Privacy, cases []*Case) (controls []Control) {
	g := Gate{Privacy: privacy}
	try := func(c *Case) {
		for i, twin := range c.twins() {
			control := Control{Result: g.Check(ctx, twin), Want: string(Fail)}
			expect := c.Twins[i].Expect
			control.Held = control.Status == Fail
			if len(expect) > 0 {
				control.Want = strings.ReplaceAll(strings.Trim(fmt.Sprint(expect), "[]"), " ", ", ")
				control.Held = !slices.ContainsFunc(expect, func(code Code) bool {
					return !slices.ContainsFunc(control.Issues, func(issue Issue) bool { return issue.Code == code })
				})
			}
			controls = append(controls, control)
		}
	}
	for _, c := range Parse("controls.yaml", controlFile).Cases {
		r := g.Check(ctx, c)
		controls = append(controls, Control{Result: r, Want: string(Pass), Held: r.Status == Pass && len(r.Issues) == 0})
		try(c)
	}
	for _, c := range cases {
		try(c)
	}
	return controls
}

// Twins returns the twins of some cases as cases of their own, with ids as in "c1@twin1".
func Twins(cases []*Case) (twins []*Case) {
	for _, c := range cases {
		if _, err := newPlan(c); err != nil {
			twins = append(twins, c)
		}
		twins = append(twins, c.twins()...)
	}
	return twins
}

// twins returns none for an invalid case, which is reported as such.
func (c *Case) twins() (twins []*Case) {
	if len(c.Twins) == 0 {
		return nil
	}
	pl, err := newPlan(c)
	if err != nil {
		return nil
	}
	for i, t := range c.Twins {
		twin := pl.pinned(fmt.Sprintf("%s@twin%d", c.ID, i+1))
		at := pl.pointOf(t)
		twin.Decisions, twin.excerpt = twin.Decisions[at:at+1], true
		twin.Decisions[0].Observed = t.Observed
		twin.Decisions[0].Response.Given = true
		twins = append(twins, twin)
	}
	return twins
}

// pointOf returns the position of the decision that a twin answers, or -1.
func (pl *plan) pointOf(t Twin) int {
	if t.TurnID == "" {
		return len(pl.points) - 1
	}
	return slices.IndexFunc(pl.points, func(p *point) bool { return p.TurnID == t.TurnID })
}

func (pl *plan) vetTwins() error {
	for i, t := range pl.Twins {
		switch {
		case pl.pointOf(t) < 0:
			return fmt.Errorf("twin %d is for the turn %q, which is no decision; use a decision's turn_id", i+1, t.TurnID)
		case !t.Response.Given && t.Chosen == nil:
			return fmt.Errorf("twin %d has no response; give it the wrong reply", i+1)
		}
	}
	return nil
}
