package reports_test

import (
	"context"
	"encoding/json"
	"strings"
	"testing"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/datasets/generate"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/reports"
)

// cheat is a control system. It looks each question up in the dataset, so that the one flaw that
// it is given is all that can make it fail.
type cheat struct {
	name  string
	flaw  func(datasets.Question) agent.Reply
	users []*datasets.User
	held  []chat.Session
}

func (c cheat) Info() agent.Info { return agent.Info{Name: c.name, Answers: true} }

func (c cheat) Open(context.Context, string, agent.Params) (agent.Namespace, error) { return &c, nil }

func (c *cheat) Ingest(_ context.Context, s chat.Session) (model.Usage, error) {
	c.held = append(c.held, s)
	return model.Usage{}, nil
}

func (c *cheat) Close(context.Context) error { return nil }

func (c *cheat) Answer(_ context.Context, asked agent.Query) (agent.Reply, error) {
	for _, u := range c.users {
		for _, q := range u.Questions {
			if q.Query == asked.Text && q.After == len(c.held) && u.Sessions[q.After-1].Time.Equal(asked.Time) && u.Sessions[0].Time.Equal(c.held[0].Time) {
				if q.Unanswerable {
					return agent.Reply{Declined: true}, nil
				}
				return c.flaw(q), nil
			}
		}
	}
	return agent.Reply{}, context.Canceled
}

func TestControlsFailWherePredictedAsHistoriesGrow(t *testing.T) {
	users, err := generate.Users(t.Context(), generate.Options{Users: 9, Checkpoints: []int{6, 10, 30, 60}, Rates: generate.DefaultRates()})
	if err != nil {
		t.Fatal(err)
	}
	d, err := datasets.New(datasets.Info{Origin: generate.Origin}, users)
	if err != nil {
		t.Fatal(err)
	}
	var systems []agent.System
	for name, flaw := range map[string]func(datasets.Question) agent.Reply{
		"perfect":  func(q datasets.Question) agent.Reply { return agent.Reply{Text: q.Gold} },
		"declines": func(datasets.Question) agent.Reply { return agent.Reply{Declined: true} },
		"first":    func(q datasets.Question) agent.Reply { return agent.Reply{Text: append(q.Outdated, q.Gold)[0]} },
		"forgets": func(q datasets.Question) agent.Reply {
			return agent.Reply{Text: q.Gold, Declined: q.Evidence[len(q.Evidence)-1].Session < q.After-10}
		},
	} {
		systems = append(systems, cheat{name: name, flaw: flaw, users: users})
	}
	results, err := bench.Run(t.Context(), bench.Options{Dataset: d, Systems: systems, ByLength: true})
	if err != nil {
		t.Fatal(err)
	}
	report, err := reports.New(reports.Options{Dataset: d}, results)
	if err != nil {
		t.Fatal(err)
	}

	want := map[string]float64{
		"perfect 6 all accuracy": 1, "perfect 60 all accuracy": 1, "perfect 60 all stale_rate": 0,
		"declines 60 all abstention_rate": 1, "declines 60 all false_refusal_rate": 1,
		"first 60 all stale_rate": 1, "first 60 information_extraction accuracy": 1,
		"forgets 10 all accuracy": 1, "forgets 60 all stale_rate": 0,
	}
	for _, row := range report.Rows {
		key := strings.Join([]string{row.System, row.Params["sessions"], row.Slice, row.Metric}, " ")
		if value, ok := want[key]; ok && row.Value != nil && *row.Value == value {
			delete(want, key)
		} else if ok {
			t.Errorf("%s = %v, want %v", key, *row.Value, value)
		}
	}
	if len(want) > 0 {
		t.Errorf("unmet: %v", want)
	}

	var out strings.Builder
	var sheet struct {
		Curves []struct {
			System string
			Decay  []struct{ Sessions int }
			ByAge  []struct {
				Age           int
				Slice, Metric string
				Value         float64
			} `json:"by_age"`
		}
	}
	if err := report.Write(&out, reports.JSON); err != nil || json.Unmarshal([]byte(out.String()), &sheet) != nil || len(sheet.Curves) != 4 {
		t.Fatalf("%v, %+v", err, sheet)
	}
	for _, c := range sheet.Curves {
		if want, ok := map[string]int{"perfect": 0, "declines": 0, "forgets": 30}[c.System]; ok && c.Decay[0].Sessions != want {
			t.Errorf("%s is first worse at %d sessions, want %d", c.System, c.Decay[0].Sessions, want)
		}
		for _, a := range c.ByAge {
			if c.System == "forgets" && a.Slice == "all" && a.Metric == "accuracy" && (a.Value == 1) != (a.Age < 10) {
				t.Errorf("forgetting after ten sessions gives accuracy %v at age %d", a.Value, a.Age)
			}
		}
	}
	for format, texts := range map[reports.Format][]string{
		reports.Table: {"synthetic", "First really worse at 30 sessions", "invented answers", "The change is 0.00"},
		reports.HTML:  {"<svg", "sessions since the evidence"},
	} {
		out.Reset()
		err := report.Write(&out, format)
		for _, text := range texts {
			if err != nil || !strings.Contains(out.String(), text) {
				t.Errorf("%s lacks %q: %v", format, text, err)
			}
		}
	}
}
