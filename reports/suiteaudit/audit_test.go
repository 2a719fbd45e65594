package suiteaudit_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/defect"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/memstore"
	"github.com/memeval/memeval/reports"
	"github.com/memeval/memeval/reports/suiteaudit"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// options plays the built-in data to a built-in system that needs no model.
func options(system string) bench.Options {
	return bench.Options{Dataset: must(datasets.Open("", datasets.Options{})), Systems: []agent.System{must(memstore.New(system, memstore.Config{}))}}
}

func audit(ctx context.Context, o bench.Options, names ...string) []suiteaudit.Finding {
	a := must(suiteaudit.Plan(&o, names...))
	_, findings, err := a.Report(must(bench.Run(ctx, o)), reports.Options{})
	return must(findings, err)
}

func Example() {
	for _, f := range audit(context.Background(), options("rag"), "loses-dates", "renamed-ids") {
		fmt.Println(f.Name, f.Caught, f.Capabilities)
	}
	// Output:
	// loses-dates true [temporal_reasoning]
	// renamed-ids false []
}

// With no reader, the five defects of a store are each found and named.
func TestDefectsOfTheStoreAreCaughtAndNamed(t *testing.T) {
	t.Parallel()
	o := options("rag")
	o.RetrievalOnly = true
	played := 0
	for _, f := range audit(t.Context(), o) {
		if f.CannotShow != "" {
			continue
		}
		if played++; f.Caught != f.Harmful || f.Named != f.Harmful {
			t.Errorf("%+v", f)
		}
	}
	if played != 7 {
		t.Errorf("%d changes were played", played)
	}
}

func TestGuessingIsCaughtAndChatIsNot(t *testing.T) {
	t.Parallel()
	for _, f := range audit(t.Context(), options("memory"), "never-declines", "chatty") {
		if f.Caught != f.Harmful || f.Named != f.Harmful {
			t.Errorf("%+v", f)
		}
	}
}

func TestUndatedLogsCannotShowLostDates(t *testing.T) {
	o := options("rag")
	var users []*datasets.User
	for u := range o.Dataset.Each {
		undated := &datasets.User{ID: u.ID, Questions: u.Questions}
		for _, s := range u.Sessions {
			undated.Sessions = append(undated.Sessions, chat.Session{ID: s.ID, Turns: s.Turns})
		}
		users = append(users, undated)
	}
	o.Dataset = must(datasets.New(datasets.Info{}, users))
	if f := audit(t.Context(), o, "loses-dates")[0]; !strings.Contains(f.CannotShow, "dated") || f.Caught || !f.Sound() {
		t.Errorf("%+v", f)
	}
}

func TestAnUnseenDefectSaysHowManyUsersItNeeds(t *testing.T) {
	o := options("rag")
	o.Limit, o.Seed = 70, 1
	if f := audit(t.Context(), o, "loses-dates")[0]; f.Caught || f.MoreUsers < 1 || f.Sound() {
		t.Errorf("%+v", f)
	}
}

// anonymous returns the text that a system retrieves, and none of its ids.
type anonymous struct{ agent.System }

type anonymousSpace struct{ agent.Namespace }

func (a anonymous) Info() agent.Info {
	info := a.System.Info()
	info.Answers = false
	return info
}

func (a anonymous) Open(ctx context.Context, id string, params agent.Params) (agent.Namespace, error) {
	ns, err := a.System.Open(ctx, id, params)
	return anonymousSpace{ns}, err
}

func (n anonymousSpace) Retrieve(ctx context.Context, q agent.Query) (r agent.Reply, err error) {
	found, err := n.Namespace.(agent.Retriever).Retrieve(ctx, q)
	for _, p := range found.Passages {
		var lines []string
		for _, turn := range p.Turns {
			lines = append(lines, turn.Line())
		}
		r.Passages = append(r.Passages, agent.Passage{Text: strings.Join(lines, "\n"), Time: p.Time})
	}
	return r, err
}

func TestACappedStoreFailsWithIdsAndWithout(t *testing.T) {
	t.Parallel()
	for name, hide := range map[string]func(agent.System) agent.System{
		"ids":    func(s agent.System) agent.System { return s },
		"no ids": func(s agent.System) agent.System { return anonymous{s} },
	} {
		report := func(change func(agent.System) agent.System) *reports.Report {
			o := options("rag")
			o.Systems[0] = hide(change(o.Systems[0]))
			return must(reports.New(reports.Options{}, must(bench.Run(t.Context(), o))))
		}
		before := report(func(s agent.System) agent.System { return s })
		after := report(func(s agent.System) agent.System { return defect.ForgetsOld(s, 0.3) })
		findings := must(after.Check(reports.Gate{Baseline: must(before.Baseline())})).Findings()
		if !slices.ContainsFunc(findings, func(f string) bool { return strings.Contains(f, ".supplied: a real drop") }) {
			t.Errorf("with %s the check finds %q", name, findings)
		}
	}
}
