// Package browser shows questions with each system's reply, context and verdict: all of them in a
// page, and one in any format.
package browser

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/internal/diagnosis"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

var (
	//go:embed browser.html
	markup string
	//go:embed browser.css
	style string
	//go:embed data.js
	dataScript string
	//go:embed context.js
	contextScript string
	//go:embed verdicts.js
	verdictsScript string
	//go:embed list.js
	listScript string
)

// These limits keep a page quick to open, whatever the size of the run.
const (
	maxPageAnswers = 50_000
	// maxPageWords is how many bytes of passages in the systems' own words a page holds.
	maxPageWords = 24 << 20
)

// pageData is what the scripts read. A text that may repeat is an index into Texts.
type pageData struct {
	Texts []string `json:"texts"`
	// Passages are each a text, or -1 if that did not fit, and then pairs of session and turn.
	Passages [][]int      `json:"passages"`
	Metrics  []pageMetric `json:"metrics"`
	// Grade names the metric by which two answers are told apart, unless the reader picks another.
	Grade     string                 `json:"grade"`
	Outcomes  [][2]string            `json:"outcomes"`
	Questions []pageQuestion         `json:"questions"`
	Cells     []pageCell             `json:"cells"`
	Start     int                    `json:"start"`
	Dataset   string                 `json:"dataset"`
	Histories map[string]pageHistory `json:"histories"`
	Notes     []string               `json:"notes"`

	texts, passages map[string]int
	questions       map[tally.Identity]int
	markings        map[string][]string
	room            int
}

type pageMetric struct {
	Name          string `json:"name"`
	Title         string `json:"title"`
	LowerIsBetter bool   `json:"lower"`
}

type pageQuestion struct {
	ID           string `json:"id"`
	User         string `json:"user"`
	Checkpoint   int    `json:"checkpoint"`
	Capability   string `json:"capability"`
	Kind         string `json:"kind,omitempty"`
	Query        string `json:"query"`
	Gold         string `json:"gold"`
	Unanswerable bool   `json:"unanswerable,omitempty"`
	// Evidence is pairs of session and turn.
	Evidence []int `json:"evidence"`
	// Marking is the name and the lines of the options or the rubric.
	Marking []string `json:"marking,omitempty"`
}

type pageCell struct {
	Label       string       `json:"label"`
	Granularity string       `json:"granularity"`
	Answers     []pageAnswer `json:"answers"`
}

// pageAnswer has short keys because a page holds tens of thousands.
type pageAnswer struct {
	Question int  `json:"q"`
	Outcome  int  `json:"o"`
	Half     bool `json:"h,omitempty"`
	Declined bool `json:"d,omitempty"`
	Reply    int  `json:"a,omitempty"`
	Reason   int  `json:"w,omitempty"`
	Repeat   int  `json:"n,omitempty"`
	// Cause explains the outcome.
	Cause int `json:"c,omitempty"`
	// Reworded holds texts by "SESSION TURN".
	Reworded map[string]int `json:"x,omitempty"`
	// Scores follow pageData.Metrics.
	Scores []*float64 `json:"m"`
	// Retrieved is pairs of session and turn. It is null when the system does not say.
	Retrieved []int `json:"r"`
	Context   []int `json:"p,omitempty"`
	// Trace is pairs of a name and a text.
	Trace []int `json:"t,omitempty"`
}

func (b *pageData) text(s string) int {
	at, ok := b.texts[s]
	if !ok {
		at, b.Texts = len(b.Texts), append(b.Texts, s)
		b.texts[s] = at
	}
	return at
}

func (b *pageData) passage(p passage) int {
	text, known := b.texts[p.text]
	if !known {
		if text, b.room = -1, b.room-len(p.text); b.room >= 0 {
			text = b.text(p.text)
		}
	}
	entry := append([]int{text}, pairsOf(p.refs)...)
	key, _ := json.Marshal(entry) // numbers always encode
	at, ok := b.passages[string(key)]
	if !ok {
		at, b.Passages = len(b.Passages), append(b.Passages, entry)
		b.passages[string(key)] = at
	}
	return at
}

func pairsOf(refs []datasets.Ref) []int {
	pairs := make([]int, 0, 2*len(refs))
	for _, ref := range refs {
		pairs = append(pairs, ref.Session, ref.Turn)
	}
	return pairs
}

func (b *pageData) answer(r *tally.Report, s *bench.Score) pageAnswer {
	id := tally.Identity{Question: tally.QuestionOf(s), Query: s.Query, Gold: s.Gold}
	q, ok := b.questions[id]
	if !ok {
		q = len(b.Questions)
		b.questions[id] = q
		b.Questions = append(b.Questions, pageQuestion{s.Item, s.User, s.Checkpoint, string(s.Capability), s.Kind, s.Query, s.Gold, s.Unanswerable, pairsOf(s.Evidence), b.markings[s.Item]})
	}
	outcome := outcomeOf(r, s)
	a := pageAnswer{
		Question: q, Reply: b.text(s.Reply.Text), Reason: b.text(reasonOf(s)), Repeat: s.Repeat, Half: halfCredit(s), Declined: s.Abstained,
		Outcome: slices.IndexFunc(b.Outcomes, func(o [2]string) bool { return o[0] == outcome }),
	}
	a.Cause, a.Reworded = b.text(diagnosis.Explain(s)), map[string]int{}
	// In order, so that the same run gives the same page.
	for _, id := range slices.Sorted(maps.Keys(s.Reworded)) {
		for _, ref := range s.Positions([]string{id}) {
			a.Reworded[fmt.Sprint(ref.Session, ref.Turn)] = b.text(s.Reworded[id])
		}
	}
	for _, metric := range r.Metrics {
		a.Scores = append(a.Scores, shownValue(s, metric))
	}
	if s.Retrieved != nil {
		a.Retrieved = pairsOf(s.Retrieved)
	}
	for _, p := range contextOf(s) {
		a.Context = append(a.Context, b.passage(p))
	}
	for _, line := range traceOf(s) {
		a.Trace = append(a.Trace, b.text(line[0]), b.text(line[1]))
	}
	return a
}

// pageCells returns the cells that fit on a page, in the report's order, and the one to show first.
func pageCells(r *tally.Report) (cells []*tally.Cell, first *tally.Cell) {
	wanted := slices.Concat(r.Subjects(), r.Champions(), r.Cells)
	chosen, answers := map[*tally.Cell]bool{}, 0
	for _, c := range wanted {
		if !chosen[c] && (answers == 0 || answers+len(c.Scores) <= maxPageAnswers) {
			chosen[c], answers = true, answers+len(c.Scores)
		}
	}
	return slices.DeleteFunc(slices.Clone(r.Cells), func(c *tally.Cell) bool { return !chosen[c] }), wanted[0]
}

// Section adds the question browser to a page.
func Section(r *tally.Report, d *render.Document) error {
	b := &pageData{
		Texts: []string{""}, Notes: []string{}, Grade: gradeOf(r), Dataset: r.Runs[0].Manifest.Dataset.Hash, room: maxPageWords,
		texts: map[string]int{"": 0}, passages: map[string]int{}, questions: map[tally.Identity]int{}, markings: markings(r),
	}
	for _, metric := range r.Metrics {
		b.Metrics = append(b.Metrics, pageMetric{metric, say.Title(metric), tally.Declared(metric).LowerIsBetter})
	}
	b.Outcomes = [][2]string{{outcomeRight, ""}, {outcomeFailed, ""}, {outcomeUnscored, ""}}
	for _, stage := range diagnosis.Stages {
		b.Outcomes = append(b.Outcomes, [2]string{string(stage), say.Capital(diagnosis.Advice().Stages[stage].What) + "."})
	}
	cells, first := pageCells(r)
	b.Start = slices.Index(cells, first)
	if len(cells) < len(r.Cells) {
		b.Notes = append(b.Notes, fmt.Sprintf("Only %d of the %d settings fit here; `memeval show` has them all.", len(cells), len(r.Cells)))
	}
	for _, c := range cells {
		out := pageCell{Label: c.Label, Granularity: c.Params[agent.ParamGranularity]}
		for _, s := range c.Scores {
			out.Answers = append(out.Answers, b.answer(r, s))
		}
		b.Cells = append(b.Cells, out)
	}
	var err error
	if b.Histories, err = histories(r, cells); err != nil {
		return err
	}
	if b.Histories == nil {
		b.Notes = append(b.Notes, withoutDataset)
	}
	script := "{\n" + dataScript + contextScript + verdictsScript + listScript + "}\n"
	d.Add(render.Widget{ID: "questions", Title: "Questions", HTML: markup, Style: style, Script: script, Data: b})
	return nil
}

const withoutDataset = "The dataset was not at hand, so turns are given by position and without their text."

func gradeOf(r *tally.Report) string {
	switch {
	case r.Questions():
		return r.Headline(tally.All).Metric
	case len(r.Metrics) > 0:
		return r.Metrics[0]
	}
	return judge.MetricAccuracy
}
