package history

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/reports/internal/tally"
)

// line is one system followed over the runs.
type line struct {
	name   string
	points []*point
}

// point is a system in one run.
type point struct {
	// at is the run's place in the history.
	at  int
	run *run
	cell
	// switched names what differs from the point before, and apart says that figures do not compare over that.
	switched []string
	// became words each of those, with its new value.
	became  []string
	apart   bool
	changes []change
}

// conditions are what must be equal for two points to be compared.
type conditions struct {
	dataset, reader, judge, metrics string
	asked                           uint64
}

func (p *point) conditions() conditions {
	d, metrics := p.run.digest, ""
	for _, h := range p.Headlines {
		metrics += fmt.Sprintln(h.Row.Slice, h.Row.Metric)
	}
	return conditions{d.Hash, p.Reader, d.Judge, metrics, d.Asked}
}

// linesOf sorts the runs' cells into lines. Where datasets take turns, each has lines of its own.
func linesOf(runs []*run, systems []string) []*line {
	var datasets []string
	for _, r := range runs {
		datasets = append(datasets, r.digest.Dataset)
	}
	spells := slices.Compact(datasets)
	takeTurns := len(spells) > len(slices.Compact(slices.Sorted(slices.Values(spells))))
	var lines []*line
	for at, r := range runs {
		for _, c := range r.digest.Cells {
			if len(c.Headlines) == 0 || len(systems) > 0 && !slices.Contains(systems, c.Headlines[0].Row.System) {
				continue
			}
			name := c.Label
			if takeTurns {
				name += " on " + r.digest.Dataset
			}
			i := slices.IndexFunc(lines, func(l *line) bool { return l.name == name })
			if i < 0 {
				i, lines = len(lines), append(lines, &line{name: name})
			}
			lines[i].add(&point{at: at, run: r, cell: c})
		}
	}
	for _, l := range lines {
		l.findChanges()
	}
	return lines
}

func (l *line) add(p *point) {
	if l.points = append(l.points, p); len(l.points) == 1 {
		return
	}
	last := l.points[len(l.points)-2]
	was, now := last.conditions(), p.conditions()
	note := func(differs bool, what, to string) {
		if differs {
			p.switched, p.became = append(p.switched, what), append(p.became, strings.TrimSuffix(what+" changed to "+to, " to "))
		}
	}
	before, after := last.Headlines[0].Row.Params, p.Headlines[0].Row.Params
	moved := slices.DeleteFunc(slices.Sorted(maps.Keys(after)), func(name string) bool { return before[name] == after[name] })
	note(was.dataset != now.dataset, "dataset", "")
	note(was.dataset == now.dataset && was.asked != now.asked, "questions", "")
	note(was.reader != now.reader, "reader", now.reader)
	note(was.judge != now.judge, "judge", now.judge)
	note(was.asked == now.asked && was.metrics != now.metrics, "metrics", "")
	note(!maps.Equal(before, after), "settings", tally.Describe(agent.Params(after), moved))
	p.apart = was != now
}

func (h headline) measure() tally.Measure {
	return tally.Measure{Slice: h.Row.Slice, Metric: h.Row.Metric}
}

// measuresOf returns the headlines that some lines have, in order of appearance.
func measuresOf(lines ...*line) (measures []tally.Measure) {
	for _, l := range lines {
		for _, p := range l.points {
			for _, h := range p.Headlines {
				if !slices.Contains(measures, h.measure()) {
					measures = append(measures, h.measure())
				}
			}
		}
	}
	return measures
}

func (p *point) headline(m tally.Measure) (headline, bool) {
	at := slices.IndexFunc(p.Headlines, func(h headline) bool { return h.measure() == m })
	if at < 0 {
		return headline{}, false
	}
	return p.Headlines[at], true
}
