package suiteaudit_test

import (
	"context"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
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

// With no reader, and with a weak one, the five defects of a store are each found and named.
func TestDefectsOfTheStoreAreCaughtAndNamed(t *testing.T) {
	t.Parallel()
	for _, retrievalOnly := range []bool{true, false} {
		o := options("rag")
		o.RetrievalOnly = retrievalOnly
		for _, f := range audit(t.Context(), o, "forgets-old", "loses-dates", "ignores-later", "cuts-turns", "mixes-users", "renamed-ids") {
			if f.Caught != f.Harmful || f.Named != f.Harmful {
				t.Errorf("retrieval only = %t: %+v", retrievalOnly, f)
			}
		}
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

// searching only retrieves, and loses a share of its results by the luck of its parameter "seed".
type searching struct {
	agent.System
	loses float64
}

type searchingSpace struct {
	agent.Namespace
	loses float64
}

func (s searching) Info() agent.Info {
	info := s.System.Info()
	info.Answers, info.Params = false, append(slices.Clone(info.Params), agent.Param{Name: "seed", Default: "0"})
	return info
}

func (s searching) Open(ctx context.Context, id string, params agent.Params) (agent.Namespace, error) {
	ns, err := s.System.Open(ctx, id, params)
	return searchingSpace{ns, s.loses}, err
}

func (n searchingSpace) Retrieve(ctx context.Context, q agent.Query) (r agent.Reply, err error) {
	found, err := n.Namespace.(agent.Retriever).Retrieve(ctx, q)
	luck := rand.New(rand.NewChaCha8(sha256.Sum256([]byte(q.Params["seed"] + q.Text))))
	r.Sources = []string{}
	for i, p := range found.Passages {
		if luck.Float64() >= n.loses {
			r.Sources, r.Passages = append(r.Sources, found.Sources[i]), append(r.Passages, p)
		}
	}
	return r, err
}

// The built-in systems draw nothing at random, so a new seed is tried on one that does.
func TestTwentySeedsRaiseAtMostOneAlarm(t *testing.T) {
	t.Parallel()
	o := options("rag")
	o.Systems[0], o.RetrievalOnly = searching{o.Systems[0], 0.3}, true
	report := func(system agent.System) *reports.Report {
		own := o
		own.Systems = []agent.System{system}
		return must(reports.New(reports.Options{}, must(bench.Run(t.Context(), own))))
	}
	alarms, recalls := 0, map[float64]bool{}
	for seed := range int64(20) {
		before, after := report(defect.Reseeded(o.Systems[0], -1-seed)), report(defect.Reseeded(o.Systems[0], seed))
		if !must(after.Check(reports.Gate{Baseline: must(before.Baseline())})).Passed() {
			alarms++
		}
		recalls[*after.Rows[slices.IndexFunc(after.Rows, func(r reports.Row) bool { return r.Slice == "all" && r.Metric == "recall" })].Value] = true
	}
	if t.Logf("%d alarms, and %d different recalls", alarms, len(recalls)); alarms > 1 || len(recalls) < 10 {
		t.Fail()
	}
}

func TestALeakIsNamedWithoutIds(t *testing.T) {
	t.Parallel()
	o := options("rag")
	o.Systems[0], o.RetrievalOnly = anonymous{o.Systems[0]}, true
	if f := audit(t.Context(), o, "mixes-users")[0]; !f.Caught || !f.Named {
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
		"ids":    func(s agent.System) agent.System { return searching{System: s} },
		"no ids": func(s agent.System) agent.System { return anonymous{s} },
	} {
		report := func(change func(agent.System) agent.System) *reports.Report {
			o := options("rag")
			o.Systems[0] = hide(change(o.Systems[0]))
			return must(reports.New(reports.Options{}, must(bench.Run(t.Context(), o))))
		}
		before := report(func(s agent.System) agent.System { return s })
		after := report(func(s agent.System) agent.System { return defect.ForgetsOld(s, 0.3) })
		// Neither system says what it holds.
		var out strings.Builder
		must(0, after.Write(&out, reports.JSON))
		if _, top, _ := strings.Cut(out.String(), `"priorities"`); !strings.Contains(top[:strings.Index(top, `"gain"`)], `"sessions": "old"`) {
			t.Errorf("with %s the top priority is %.400s", name, top)
		}
		findings := must(after.Check(reports.Gate{Baseline: must(before.Baseline())})).Findings()
		if !slices.ContainsFunc(findings, func(f string) bool { return strings.Contains(f, ".supplied: a real drop") }) {
			t.Errorf("with %s the check finds %q", name, findings)
		}
	}
}
