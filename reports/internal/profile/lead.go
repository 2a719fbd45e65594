package profile

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"

	"github.com/memeval/memeval/reports/internal/lead"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

// answer says which system is ahead over all datasets, and where the one to mend is weakest.
func (p profile) answer() render.Lead {
	goal := tally.Measure{Slice: tally.All, Metric: p.metric}
	var entries []lead.Entry
	for _, system := range p.systems {
		if !system.Arm.Ceiling {
			entries = append(entries, lead.Entry{Cell: system, Score: p.mean(system, goal).Estimate, Scores: p.scores(system, goal)})
		}
	}
	if entries = lead.Ranked(entries); len(entries) == 0 {
		return nil
	}
	answer, subject := lead.Standing(goal, entries, nil), lead.Subject(entries).Cell
	answer[0].Link = "each-dataset"
	weakest, low := goal, 1.0
	for _, slice := range sliceNames() {
		if m := (tally.Measure{Slice: slice, Metric: p.metric}); slice != tally.All && p.mean(subject, m).Value < low {
			weakest, low = m, p.mean(subject, m).Value
		}
	}
	parts := slices.DeleteFunc(slices.Clone(p.parts), func(part Part) bool { return !part.figure(subject, weakest).Known() })
	worst := slices.MinFunc(parts, func(a, b Part) int {
		return cmp.Compare(a.figure(subject, weakest).Value, b.figure(subject, weakest).Value)
	})
	if weakest != goal {
		answer = append(answer, render.Fact{Name: "Weakest", Link: worst.link(subject, weakest), Value: fmt.Sprintf("%s is weakest in %s, with %s %s, and lowest there on %s.",
			subject.Label, say.Title(weakest.Slice), say.Title(p.metric), say.Number(p.metric, low), worst.Name)})
	}
	for _, fix := range lead.FirstFix(worst.Report, worst.cell(subject)) {
		answer = append(answer, render.Fact{Name: fix.Name, Value: "On " + worst.Name + ": " + fix.Value, Link: worst.page() + fix.Link})
	}
	return answer
}

// scores returns a system's score on every question, weighted so that each dataset counts the same.
func (p profile) scores(system *tally.Cell, m tally.Measure) (all tally.Series) {
	for _, part := range p.parts {
		if c := part.cell(system); c != nil {
			own := c.Series(m)
			for _, q := range own.Order {
				value := own.Points[q].Value
				q.User = part.Name + "/" + q.User
				all.Add(q, value, 1/float64(len(own.Order)))
			}
		}
	}
	return all
}

// page is the start of a link into a dataset's own page.
func (part Part) page() string { return "./" + url.PathEscape(part.Name) + "/report.html#" }

// link leads to the questions behind a system's figure on one dataset, if it has that figure.
func (part Part) link(system *tally.Cell, m tally.Measure) string {
	if !part.figure(system, m).Known() {
		return ""
	}
	return part.page() + part.cell(system).Link(m)
}
