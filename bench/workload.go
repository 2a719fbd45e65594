package bench

import (
	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
)

// Workload is the most that is left to do of a run. Caches may spare some of it.
type Workload struct {
	Arms []ArmLoad
	// Verdicts counts the replies to judge, and Simulated the messages of a simulated user.
	Verdicts, Simulated int
}

// ArmLoad is what one system is still to be sent.
type ArmLoad struct {
	agent.Info
	// Feeds counts the pieces of history, and Asks the questions and live messages.
	Feeds, Asks int
}

func (p *plan) approve(o Options, stored *folder) error {
	if o.Approve == nil {
		return nil
	}
	run, planned := &playing{plan: p, folder: stored}, p.planned(p.task, o.Dataset.Outline)
	w := Workload{Arms: make([]ArmLoad, len(p.Arms)), Verdicts: p.verdicts(p.task, planned)}
	for u, err := range o.Dataset.Each {
		if err != nil {
			return err
		}
		for arm := range p.Arms {
			load := &w.Arms[arm]
			load.Info = p.Arms[arm].Info
			for repeat := range p.Repeats {
				for _, s := range run.sittings(arm, u.ID, repeat, planned[u.ID]) {
					last := s.requests[len(s.requests)-1].checkpoint
					for _, session := range u.Sessions[min(s.fed, last):last] {
						load.Feeds += s.feeds(session)
					}
					for _, r := range s.requests {
						messages, simulated, _ := p.task.calls(p.Manifest, u.ID, r.item)
						load.Asks, w.Simulated = load.Asks+messages*len(r.cells), w.Simulated+simulated*len(r.cells)
					}
				}
			}
		}
	}
	return o.Approve(w)
}

// feeds returns how many calls a session takes.
func (s *sitting) feeds(session chat.Session) (calls int) {
	if s.arm.Parts["history"] != "replay" {
		// A mapping makes a call for each unit.
		if g, err := chat.ParseGranularity(s.params[agent.ParamGranularity]); err == nil && s.arm.Parts["adapter"] != "" {
			return len(session.Units(g))
		}
		return 1
	}
	for _, t := range session.Turns {
		if t.ByPerson() {
			calls++
		}
	}
	return calls
}

func (m Manifest) verdicts(t task, planned map[string][]item) (n int) {
	for user, items := range planned {
		for _, it := range items {
			_, _, verdicts := t.calls(m, user, it)
			for _, a := range m.Arms {
				n += verdicts * len(a.Cells) * m.Repeats
			}
		}
	}
	return n
}

func (s Scoring) approveVerdicts(m Manifest, d *datasets.Dataset) error {
	t, err := taskOf(m)
	if err != nil || s.Approve == nil {
		return err
	}
	return s.Approve(Workload{Verdicts: m.verdicts(t, m.planned(t, d.Outline))})
}
