// Package browser owns the part of a page that lists questions and their replies.
package browser

import (
	_ "embed"
	"fmt"
	"math"
	"slices"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/reports/internal/diagnosis"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/sheet"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

var (
	//go:embed browser.html
	browserMarkup string
	//go:embed browser.css
	browserStyle string
	//go:embed browser.js
	browserScript string
)

// These limits keep a page quick to open, whatever the size of the run.
const (
	maxPageAnswers  = 50_000
	maxPageReply    = 2000
	maxPageSources  = 50
	maxPagePassages = 4
)

// The outcomes of an answer that are no failure stage.
const (
	outcomeRight    = "right"
	outcomeFailed   = "call_failed"
	outcomeUnscored = "unscored"
)

// browserData is what browser.js reads. A text that may repeat is an index into Texts.
type browserData struct {
	Texts     []string               `json:"texts"`
	Metrics   []string               `json:"metrics"`
	Outcomes  [][2]string            `json:"outcomes"`
	Questions []pageQuestion         `json:"questions"`
	Cells     []pageCell             `json:"cells"`
	Start     int                    `json:"start"`
	Histories map[string]pageHistory `json:"histories"`
	Notes     []string               `json:"notes"`

	texts     map[string]int
	questions map[tally.Identity]int
}

type pageQuestion struct {
	ID           string `json:"id"`
	User         string `json:"user"`
	Capability   string `json:"capability"`
	Kind         string `json:"kind,omitempty"`
	Query        string `json:"query"`
	Gold         string `json:"gold"`
	Unanswerable bool   `json:"unanswerable,omitempty"`
	// Evidence is pairs of session and turn.
	Evidence []int `json:"evidence"`
}

type pageCell struct {
	Label       string       `json:"label"`
	Granularity string       `json:"granularity"`
	Answers     []pageAnswer `json:"answers"`
}

// pageAnswer has short keys because a page holds tens of thousands.
type pageAnswer struct {
	Question int `json:"q"`
	Outcome  int `json:"o"`
	Reply    int `json:"a,omitempty"`
	Reason   int `json:"w,omitempty"`
	Repeat   int `json:"n,omitempty"`
	// Scores follow browserData.Metrics.
	Scores []*float64 `json:"m"`
	// Retrieved is pairs of session and turn. It is null when the system does not say.
	Retrieved []int `json:"r"`
	Passages  []int `json:"p,omitempty"`
}

func (b *browserData) text(s string) int {
	s = say.Clip(s, maxPageReply)
	at, ok := b.texts[s]
	if !ok {
		at, b.Texts = len(b.Texts), append(b.Texts, s)
		b.texts[s] = at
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

func outcome(r *tally.Report, s *bench.Score) string {
	v, scored := tally.ValueOf(s, r.Basis.Metric)
	switch {
	case s.Error != "":
		return outcomeFailed
	case s.Stage != "":
		return string(s.Stage)
	case !scored:
		return outcomeUnscored
	case v < 1:
		return string(r.Basis.Missed)
	}
	return outcomeRight
}

func answerOf(r *tally.Report, b *browserData, s *bench.Score) pageAnswer {
	id := tally.Identity{Question: tally.QuestionOf(s), Query: s.Query, Gold: s.Gold}
	q, ok := b.questions[id]
	if !ok {
		q = len(b.Questions)
		b.questions[id] = q
		b.Questions = append(b.Questions, pageQuestion{s.Item, s.User, say.Title(s.Capability), s.Kind, s.Query, s.Gold, s.Unanswerable, pairsOf(s.Evidence)})
	}
	outcome := outcome(r, s)
	a := pageAnswer{
		Question: q, Reply: b.text(s.Reply.Text), Reason: b.text(s.Error + s.JudgeError + s.Reason), Repeat: s.Repeat,
		Outcome: slices.IndexFunc(b.Outcomes, func(o [2]string) bool { return o[0] == outcome }),
	}
	for _, metric := range r.Metrics {
		v, ok := tally.ValueOf(s, metric)
		if !ok {
			v = math.NaN()
		}
		a.Scores = append(a.Scores, sheet.Finite(math.Round(v*say.TopOf(metric)*100)/100))
	}
	if s.Retrieved != nil {
		a.Retrieved = pairsOf(s.Retrieved[:min(len(s.Retrieved), maxPageSources)])
	}
	for _, p := range s.Reply.Passages {
		if p.Text != "" && len(a.Passages) < maxPagePassages {
			a.Passages = append(a.Passages, b.text(say.Clip(p.Text, maxPageReply/4)))
		}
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

func Section(r *tally.Report, d *render.Document) error {
	b := &browserData{Texts: []string{""}, Notes: []string{}, texts: map[string]int{"": 0}, questions: map[tally.Identity]int{}}
	for _, metric := range r.Metrics {
		b.Metrics = append(b.Metrics, say.Title(metric))
	}
	b.Outcomes = [][2]string{{outcomeRight, ""}, {outcomeFailed, ""}, {outcomeUnscored, ""}}
	for _, stage := range diagnosis.Stages {
		b.Outcomes = append(b.Outcomes, [2]string{string(stage), say.Capital(diagnosis.Advice().Stages[stage].What) + "."})
	}
	cells, first := pageCells(r)
	b.Start = slices.Index(cells, first)
	if len(cells) < len(r.Cells) {
		b.Notes = append(b.Notes, fmt.Sprintf("Only %d of the %d settings fit here; --format answers has them all.", len(cells), len(r.Cells)))
	}
	for _, c := range cells {
		out := pageCell{Label: c.Label, Granularity: c.Params[agent.ParamGranularity]}
		for _, s := range c.Scores {
			out.Answers = append(out.Answers, answerOf(r, b, s))
		}
		b.Cells = append(b.Cells, out)
	}
	var err error
	if b.Histories, err = histories(r, cells); err != nil {
		return err
	}
	if b.Histories == nil {
		b.Notes = append(b.Notes, "The dataset was not at hand, so evidence is given by position and without its text.")
	}
	d.Add(render.Widget{ID: "questions", Title: "Questions", HTML: browserMarkup, Style: browserStyle, Script: browserScript, Data: b})
	return nil
}
