// Package diagnosis says why answers fail, and what to fix first.
package diagnosis

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"sync"

	"github.com/dustin/go-humanize/english"
	"go.yaml.in/yaml/v3"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

var Stages = []bench.Stage{
	bench.StageNotStored, bench.StageOtherUser, bench.StageNotRetrieved, bench.StageCut, bench.StageShortened, bench.StageUndated,
	bench.StageRefused, bench.StageOutdated, bench.StageMisread, bench.StageInvented, bench.StageUnknown,
}

//go:embed advice.yaml
var adviceSource []byte

type adviceBook struct {
	Stages       map[bench.Stage]struct{ What, Fix string }
	Sessions     map[string]string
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
	Priorities []Priority                     `json:"priorities"`
	// Reader says where the reader is the limit, if it is anywhere.
	Reader string `json:"reader,omitempty"`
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
	d := diagnosis{Setting: c.Setting(), Stages: c.Stages, Priorities: Priorities(r, c), Reader: r.ReaderLimit(c)}
	for _, n := range c.Stages[tally.All] {
		d.Wrong += n
	}
	return d
}

func partlyRetrieved(s *bench.Score) bool {
	return s.Stage == bench.StageNotRetrieved && len(s.Missing) > 0 && len(s.Missing) < len(s.Evidence)
}

// Explain says in a sentence where one answer went wrong, or returns "" for a right one.
func Explain(s *bench.Score) string {
	switch came := len(s.Evidence) - len(s.Missing); {
	case s.Stage == "":
		return ""
	case !partlyRetrieved(s):
		return say.Capital(Advice().Stages[s.Stage].What) + "."
	case judge.CoarseEvidence(datasets.Question{Evidence: s.Evidence}):
		return fmt.Sprintf("%d of %d evidence sessions %s retrieved.", came, len(s.Evidence), english.PluralWord(came, "was", "were"))
	default:
		return fmt.Sprintf("%d of %d evidence turns %s retrieved.", came, len(s.Evidence), english.PluralWord(came, "was", "were"))
	}
}

// weakest returns the capabilities in which a cell is not perfect, worst first.
func weakest(r *tally.Report, c *tally.Cell) []datasets.Capability {
	score := func(capability datasets.Capability) float64 { return c.Merit(r.Rated(c, string(capability))) }
	weak := slices.DeleteFunc(datasets.Capabilities(), func(capability datasets.Capability) bool { return !(score(capability) < 1) })
	slices.SortStableFunc(weak, func(a, b datasets.Capability) int { return cmp.Compare(score(a), score(b)) })
	return weak
}

// symptoms says in plain words what goes wrong in each capability that is not rated good.
func symptoms(r *tally.Report, c *tally.Cell) render.List {
	var list render.List
	for _, capability := range weakest(r, c) {
		m := r.Rated(c, string(capability))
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
		} else if m.Metric == judge.MetricSupplied {
			what = fmt.Sprintf("supplies what the answer needs for %.0f%% of the questions", 100*c.Get(m).Value)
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
		count := func(n int, outcome string) render.Cell {
			return render.Cell{Text: say.Whole(n), Link: c.Link(tally.Measure{Slice: tally.All}, "outcome", outcome)}
		}
		row, wrong := []render.Cell{{Text: c.Label}, {}}, 0
		for _, stage := range seen {
			row, wrong = append(row, count(c.Stages[tally.All][stage], string(stage))), wrong+c.Stages[tally.All][stage]
		}
		row[1] = count(wrong, "wrong")
		t.Rows = append(t.Rows, row)
	}
	traced := r.Basis.Replies && slices.ContainsFunc(seen, func(s bench.Stage) bool { return s != bench.StageUnknown })
	return t, len(seen) > 1 || traced
}

// otherDiagnoses gives a line to each system that gets no section of its own.
func otherDiagnoses(r *tally.Report) render.Facts {
	var facts render.Facts
	champions, subjects := r.Champions(), r.Subjects()
	for _, c := range r.Cells {
		if !slices.Contains(champions, c) || slices.Contains(subjects, c) {
			continue
		}
		if p := Priorities(r, c); len(p) > 0 {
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
		for i, p := range Priorities(r, c) {
			facts = append(facts, render.Fact{Name: []string{"Top priority", "Second priority"}[i], Value: p.Why + " " + p.Fix})
		}
		if limit := r.ReaderLimit(c); limit != "" {
			if c.ReadsOffline() {
				limit += " This one is an offline stand-in: --model has a chat model read."
			}
			facts = append(facts, render.Fact{Name: "The reader", Value: limit})
		}
		if len(facts) > 0 {
			d.Add(facts)
		}
	}
}
