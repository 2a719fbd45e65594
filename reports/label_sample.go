package reports

import (
	"encoding/csv"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/reports/render"
)

// toLabel is an answer in the form that audit.Read takes, with its label left blank.
type toLabel struct {
	Correct    *bool    `json:"correct"`
	Question   string   `json:"question"`
	Gold       string   `json:"gold"`
	Hypothesis string   `json:"hypothesis"`
	Accepted   []string `json:"accepted_answers,omitempty"`
	Outdated   []string `json:"outdated_values,omitempty"`
	Capability string   `json:"capability"`
	Rubric     bool     `json:"rubric,omitempty"`
	ID         string   `json:"question_id"`
}

// WriteLabelSample writes a seeded random sample of at most n of a run's distinct answers for a
// person to label, as CSV or else as JSON lines, and returns how many it wrote. It names neither
// system nor verdict, which would sway the labeller, and leaves out the answers that no judge
// reads: the empty, and those that decline by flag.
func WriteLabelSample(w io.Writer, run *bench.Results, d *datasets.Dataset, n int, seed int64, asCSV bool) (int, error) {
	questions := map[string]datasets.Question{}
	for _, u := range d.Outline {
		for _, q := range u.Questions {
			questions[q.ID] = q
		}
	}
	var rows []toLabel
	seen := map[[2]string]bool{}
	for _, s := range run.Scores {
		q, asked := questions[s.Item]
		key := [2]string{s.Item, s.Reply.Text}
		answered := s.Error == "" && !s.Reply.Declined && strings.TrimSpace(s.Reply.Text) != ""
		fresh := asked && s.Task == bench.TaskQA && !seen[key]
		if !fresh || !answered {
			continue
		}
		if seen[key] = true; q.Unanswerable {
			q.Gold = "NEVER_DISCLOSED"
		}
		rows = append(rows, toLabel{nil, q.Query, q.Gold, s.Reply.Text, q.Accepted, q.Outdated, string(q.Capability), q.Rubric, q.ID})
	}
	if len(rows) == 0 {
		return 0, errors.New("the run holds no answer to a question: choose a run of the qa task in which systems answered")
	}
	rand.New(rand.NewPCG(uint64(seed), 0)).Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
	rows = rows[:min(n, len(rows))]
	if asCSV {
		return len(rows), writeLabelTable(w, rows)
	}
	out := render.JSON(w)
	out.SetEscapeHTML(false)
	for _, r := range rows {
		if err := out.Encode(r); err != nil {
			return 0, err
		}
	}
	return len(rows), nil
}

func writeLabelTable(w io.Writer, rows []toLabel) error {
	// A cell's values are parted by either mark, so neither may stand inside one.
	inCell := strings.NewReplacer(";", ",", "|", ",")
	list := func(values []string) string {
		values = slices.Clone(values)
		for i := range values {
			values[i] = inCell.Replace(values[i])
		}
		return strings.Join(values, "; ")
	}
	records := [][]string{{"correct", "question", "gold", "hypothesis", "accepted_answers", "outdated_values", "capability", "rubric", "question_id"}}
	for _, r := range rows {
		record := []string{"", r.Question, r.Gold, r.Hypothesis, list(r.Accepted), list(r.Outdated), r.Capability, map[bool]string{true: "true"}[r.Rubric], r.ID}
		for i := range record {
			// A judge reads the lines of a reply to tell its working from its answer.
			record[i] = render.SpreadsheetLines(record[i])
		}
		records = append(records, record)
	}
	return csv.NewWriter(w).WriteAll(records)
}
