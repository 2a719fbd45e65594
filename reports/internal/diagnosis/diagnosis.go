// Package diagnosis says why answers fail, and what to fix first.
package diagnosis

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

var Stages = []bench.Stage{
	bench.StageNotStored, bench.StageNotRetrieved, bench.StageCut, bench.StageRefused,
	bench.StageOutdated, bench.StageMisread, bench.StageInvented, bench.StageUnknown,
}

//go:embed advice.yaml
var adviceSource []byte

type adviceBook struct {
	Stages       map[bench.Stage]struct{ What, Fix string }
	Capabilities map[datasets.Capability]struct{ What, Fix, Find string }
}

var Advice = sync.OnceValue(func() (book adviceBook) {
	if err := yaml.Unmarshal(adviceSource, &book); err != nil {
		panic("reports: advice.yaml: " + err.Error())
	}
	return book
})

// diagnosis is why one cell's answers fail, and what to fix first.
type diagnosis struct {
	tally.Setting
	Wrong      int                            `json:"wrong"`
	Stages     map[string]map[bench.Stage]int `json:"stages"`
	Priorities []priority                     `json:"priorities"`
}

// priority rests on a stage's count or, when the system shows too little, on a capability's score.
type priority struct {
	Stage      bench.Stage         `json:"stage,omitempty"`
	Count      int                 `json:"count,omitempty"`
	Capability datasets.Capability `json:"capability,omitempty"`
	Why        string              `json:"why"`
	Fix        string              `json:"fix"`
}

func All(r *tally.Report) []diagnosis {
	all := []diagnosis{}
	for _, c := range r.Cells {
		if r.Questions() {
			all = append(all, diagnose(r, c))
		}
	}
	return all
}

func diagnose(r *tally.Report, c *tally.Cell) diagnosis {
	counts := c.Stages[tally.All]
	d := diagnosis{Setting: c.Setting(), Stages: c.Stages, Priorities: []priority{}}
	for _, n := range counts {
		d.Wrong += n
	}
	ranked := slices.Clone(Stages)
	slices.SortStableFunc(ranked, func(a, b bench.Stage) int { return counts[b] - counts[a] })
	for _, stage := range ranked {
		if counts[stage] == 0 || stage == bench.StageUnknown {
			continue
		}
		most := slices.MaxFunc(datasets.Capabilities(), func(a, b datasets.Capability) int {
			return c.Stages[string(a)][stage] - c.Stages[string(b)][stage]
		})
		why := fmt.Sprintf("In %s of %s, %s", say.Whole(counts[stage]), say.Count(d.Wrong, "wrong answer"), Advice().Stages[stage].What)
		if !r.Basis.Replies {
			why = fmt.Sprintf("For %s, some or all of %s", say.Count(counts[stage], "question"), Advice().Stages[stage].What)
		}
		if n := c.Stages[string(most)][stage]; n > 0 && stage != bench.StageInvented {
			why += fmt.Sprintf(" (%s in %s)", say.Whole(n), say.Title(most))
		}
		d.Priorities = append(d.Priorities, priority{Stage: stage, Count: counts[stage], Why: why + ".", Fix: Advice().Stages[stage].Fix})
	}
	var weak []priority
	for _, capability := range weakest(r, c) {
		m := r.Headline(string(capability))
		if c.Merit(m) < c.Get(m).Value {
			continue // its trouble is refusals, which more abstention would make worse
		}
		fix := Advice().Capabilities[capability].Fix
		if !r.Basis.Replies {
			fix = Advice().Capabilities[capability].Find
		}
		weak = append(weak, priority{Capability: capability, Fix: fix,
			Why: fmt.Sprintf("%s scores %s (%s).", say.Capital(say.Title(capability)), say.CellOf(m.Metric, c.Get(m)).Text, say.Title(m.Metric))})
	}
	if 2*counts[bench.StageUnknown] > d.Wrong {
		// The few failures that can be traced say little about the many that cannot.
		d.Priorities = append(weak, d.Priorities...)
	} else {
		d.Priorities = append(d.Priorities, weak...)
	}
	d.Priorities = d.Priorities[:min(2, len(d.Priorities))]
	return d
}

// weakest returns the capabilities in which a cell is not perfect, worst first.
func weakest(r *tally.Report, c *tally.Cell) []datasets.Capability {
	score := func(capability datasets.Capability) float64 { return c.Merit(r.Headline(string(capability))) }
	weak := slices.DeleteFunc(datasets.Capabilities(), func(capability datasets.Capability) bool { return !(score(capability) < 1) })
	slices.SortStableFunc(weak, func(a, b datasets.Capability) int { return cmp.Compare(score(a), score(b)) })
	return weak
}

// symptoms says in plain words what goes wrong in each capability that is not rated good.
func symptoms(r *tally.Report, c *tally.Cell) render.List {
	var list render.List
	for _, capability := range weakest(r, c) {
		m := r.Headline(string(capability))
		rated := tally.Rating(c.Merit(m))
		if rated == render.Good {
			continue
		}
		what := "often " + Advice().Capabilities[capability].What
		if rated == render.Fair {
			what = "sometimes " + Advice().Capabilities[capability].What
		}
		if m.Metric == judge.MetricRecall {
			what = fmt.Sprintf("finds %.0f%% of the evidence", 100*c.Get(m).Value)
		} else if c.Merit(m) < c.Get(m).Value {
			what = "declines too readily"
		}
		list = append(list, fmt.Sprintf("%s is %s: it %s.", say.Capital(say.Title(capability)), rated, what))
	}
	// Below one in ten, these are details that the table already gives.
	if v := c.Overall(judge.MetricFalseRefusal).Value; v >= 0.1 {
		list = append(list, fmt.Sprintf("It declines %.0f%% of the questions that do have an answer.", 100*v))
	}
	if v := c.Overall(judge.MetricStale).Value; v >= 0.1 {
		list = append(list, fmt.Sprintf("Asked about something that changed, it gives the old value %.0f%% of the time.", 100*v))
	}
	return list
}

func stageTable(r *tally.Report) (t render.Table, ok bool) {
	t.Header = []string{"System", "Wrong"}
	var seen []bench.Stage
	for _, stage := range Stages {
		if slices.ContainsFunc(r.Cells, func(c *tally.Cell) bool { return c.Stages[tally.All][stage] > 0 }) {
			seen, t.Header = append(seen, stage), append(t.Header, say.Capital(say.Title(stage)))
		}
	}
	for _, c := range r.Cells {
		row, wrong := []string{c.Label, ""}, 0
		for _, stage := range seen {
			row, wrong = append(row, say.Whole(c.Stages[tally.All][stage])), wrong+c.Stages[tally.All][stage]
		}
		row[1] = say.Whole(wrong)
		t.Add(row...)
	}
	return t, len(seen) > 1 || len(seen) == 1 && seen[0] != bench.StageUnknown && r.Basis.Replies
}

// otherDiagnoses gives a line to each system that gets no section of its own.
func otherDiagnoses(r *tally.Report) render.Facts {
	var facts render.Facts
	champions, subjects := r.Champions(), r.Subjects()
	for _, c := range r.Cells {
		if p := diagnose(r, c).Priorities; len(p) > 0 && slices.Contains(champions, c) && !slices.Contains(subjects, c) {
			facts = append(facts, render.Fact{Name: c.Label, Value: p[0].Why})
		}
	}
	return facts
}

func Section(r *tally.Report, d *render.Document) {
	if !r.Questions() {
		return
	}
	if t, ok := stageTable(r); ok {
		d.Add(render.Heading("Why answers fail"), t)
		d.Notef("Each wrong answer counts once, at the first stage that failed.")
		if others := otherDiagnoses(r); len(others) > 0 {
			d.Add(others)
		}
	}
	for _, c := range r.Subjects() {
		if !c.Get(r.Headline(tally.All)).Known() {
			continue
		}
		d.Add(render.Heading("What to fix in " + c.Label))
		if list := symptoms(r, c); len(list) > 0 {
			d.Add(list)
		} else {
			d.Textf("Every capability that was measured is rated good.")
		}
		var facts render.Facts
		for i, p := range diagnose(r, c).Priorities {
			facts = append(facts, render.Fact{Name: []string{"Top priority", "Second priority"}[i], Value: p.Why + " " + p.Fix})
		}
		if len(facts) > 0 {
			d.Add(facts)
		}
	}
}
