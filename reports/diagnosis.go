package reports

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/reports/render"
)

var stages = []bench.Stage{
	bench.StageNotStored, bench.StageNotRetrieved, bench.StageCut, bench.StageRefused,
	bench.StageOutdated, bench.StageMisread, bench.StageInvented, bench.StageUnknown,
}

//go:embed advice.yaml
var adviceSource []byte

type adviceBook struct {
	Stages       map[bench.Stage]struct{ What, Fix string }
	Capabilities map[datasets.Capability]struct{ What, Fix, Find string }
}

var advice = sync.OnceValue(func() (book adviceBook) {
	if err := yaml.Unmarshal(adviceSource, &book); err != nil {
		panic("reports: advice.yaml: " + err.Error())
	}
	return book
})

// diagnosis is why one cell's answers fail, and what to fix first.
type diagnosis struct {
	Setting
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

func (r *Report) diagnoses() []diagnosis {
	all := []diagnosis{}
	for _, c := range r.cells {
		if r.questions() {
			all = append(all, r.diagnose(c))
		}
	}
	return all
}

func (r *Report) diagnose(c *cell) diagnosis {
	counts := c.stages[sliceAll]
	d := diagnosis{Setting: c.setting(), Stages: c.stages, Priorities: []priority{}}
	for _, n := range counts {
		d.Wrong += n
	}
	ranked := slices.Clone(stages)
	slices.SortStableFunc(ranked, func(a, b bench.Stage) int { return counts[b] - counts[a] })
	for _, stage := range ranked {
		if counts[stage] == 0 || stage == bench.StageUnknown {
			continue
		}
		most := slices.MaxFunc(datasets.Capabilities(), func(a, b datasets.Capability) int {
			return c.stages[string(a)][stage] - c.stages[string(b)][stage]
		})
		why := fmt.Sprintf("In %s of %s, %s", whole(counts[stage]), count(d.Wrong, "wrong answer"), advice().Stages[stage].What)
		if r.retrievalOnly() {
			why = fmt.Sprintf("For %s, some or all of %s", count(counts[stage], "question"), advice().Stages[stage].What)
		}
		if n := c.stages[string(most)][stage]; n > 0 && stage != bench.StageInvented {
			why += fmt.Sprintf(" (%s in %s)", whole(n), title(most))
		}
		d.Priorities = append(d.Priorities, priority{Stage: stage, Count: counts[stage], Why: why + ".", Fix: advice().Stages[stage].Fix})
	}
	var weak []priority
	for _, capability := range r.weakest(c) {
		m := r.headline(string(capability))
		if c.merit(m) < c.get(m).Value {
			continue // its trouble is refusals, which more abstention would make worse
		}
		fix := advice().Capabilities[capability].Fix
		if r.retrievalOnly() {
			fix = advice().Capabilities[capability].Find
		}
		weak = append(weak, priority{Capability: capability, Fix: fix,
			Why: fmt.Sprintf("%s scores %s (%s).", capital(title(capability)), CellOf(m.metric, c.get(m)).Text, title(m.metric))})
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
func (r *Report) weakest(c *cell) []datasets.Capability {
	score := func(capability datasets.Capability) float64 { return c.merit(r.headline(string(capability))) }
	weak := slices.DeleteFunc(datasets.Capabilities(), func(capability datasets.Capability) bool { return !(score(capability) < 1) })
	slices.SortStableFunc(weak, func(a, b datasets.Capability) int { return cmp.Compare(score(a), score(b)) })
	return weak
}

// symptoms says in plain words what goes wrong in each capability that is not rated good.
func (r *Report) symptoms(c *cell) render.List {
	var list render.List
	for _, capability := range r.weakest(c) {
		m := r.headline(string(capability))
		rated := rating(c.merit(m))
		if rated == render.Good {
			continue
		}
		what := "often " + advice().Capabilities[capability].What
		if rated == render.Fair {
			what = "sometimes " + advice().Capabilities[capability].What
		}
		if m.metric == metricRecall {
			what = fmt.Sprintf("finds %.0f%% of the evidence", 100*c.get(m).Value)
		} else if c.merit(m) < c.get(m).Value {
			what = "declines too readily"
		}
		list = append(list, fmt.Sprintf("%s is %s: it %s.", capital(title(capability)), rated, what))
	}
	// Below one in ten, these are details that the table already gives.
	if v := c.overall(metricFalseRefusal).Value; v >= 0.1 {
		list = append(list, fmt.Sprintf("It declines %.0f%% of the questions that do have an answer.", 100*v))
	}
	if v := c.overall(metricStale).Value; v >= 0.1 {
		list = append(list, fmt.Sprintf("Asked about something that changed, it gives the old value %.0f%% of the time.", 100*v))
	}
	return list
}

func (r *Report) stageTable() (t render.Table, ok bool) {
	t.Header = []string{"System", "Wrong"}
	var seen []bench.Stage
	for _, stage := range stages {
		if slices.ContainsFunc(r.cells, func(c *cell) bool { return c.stages[sliceAll][stage] > 0 }) {
			seen, t.Header = append(seen, stage), append(t.Header, capital(title(stage)))
		}
	}
	for _, c := range r.cells {
		row, wrong := []string{c.label, ""}, 0
		for _, stage := range seen {
			row, wrong = append(row, whole(c.stages[sliceAll][stage])), wrong+c.stages[sliceAll][stage]
		}
		row[1] = whole(wrong)
		t.Add(row...)
	}
	return t, len(seen) > 1 || len(seen) == 1 && seen[0] != bench.StageUnknown && !r.retrievalOnly()
}

// otherDiagnoses gives a line to each system that gets no section of its own.
func (r *Report) otherDiagnoses() render.Facts {
	var facts render.Facts
	champions, subjects := r.champions(), r.subjects()
	for _, c := range r.cells {
		if p := r.diagnose(c).Priorities; len(p) > 0 && slices.Contains(champions, c) && !slices.Contains(subjects, c) {
			facts = append(facts, render.Fact{Name: c.label, Value: p[0].Why})
		}
	}
	return facts
}

func (r *Report) diagnosisSection(d *render.Document) {
	if !r.questions() {
		return
	}
	if t, ok := r.stageTable(); ok {
		d.Add(render.Heading("Why answers fail"), t)
		d.Notef("Each wrong answer counts once, at the first stage that failed.")
		if others := r.otherDiagnoses(); len(others) > 0 {
			d.Add(others)
		}
	}
	for _, c := range r.subjects() {
		if !c.get(r.headline(sliceAll)).Known() {
			continue
		}
		d.Add(render.Heading("What to fix in " + c.label))
		if list := r.symptoms(c); len(list) > 0 {
			d.Add(list)
		} else {
			d.Textf("Every capability that was measured is rated good.")
		}
		var facts render.Facts
		for i, p := range r.diagnose(c).Priorities {
			facts = append(facts, render.Fact{Name: []string{"Top priority", "Second priority"}[i], Value: p.Why + " " + p.Fix})
		}
		if len(facts) > 0 {
			d.Add(facts)
		}
	}
}
