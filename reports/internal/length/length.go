// Package length follows systems as their histories grow.
package length

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/sheet"
	"github.com/memeval/memeval/reports/internal/tally"
)

// paramSessions is the parameter that holds the length of the history in a row.
const paramSessions = "sessions"

// Growth is one system under one setting, followed as its histories grow.
type Growth struct {
	// whole holds the scores of every length, and points those of each.
	whole   *tally.Cell
	lengths []int
	points  []*tally.Cell
}

// Split replaces each cell with one for each checkpoint, if the runs ask for that.
func Split(r *tally.Report) (curves []*Growth) {
	if slices.ContainsFunc(r.Runs, func(each tally.Run) bool { return !each.Manifest.ByLength }) {
		return nil
	}
	var cells []*tally.Cell
	for _, c := range r.Cells {
		scores := map[int][]*bench.Score{}
		for _, s := range c.Scores {
			scores[s.Checkpoint] = append(scores[s.Checkpoint], s)
		}
		k := &Growth{whole: c, lengths: slices.Sorted(maps.Keys(scores))}
		previous := 0
		for _, n := range k.lengths {
			k.points = append(k.points, &tally.Cell{
				Run: c.Run, Arm: c.Arm, Params: c.Params.With(paramSessions, strconv.Itoa(n)), Label: fmt.Sprintf("%s at %d", c.Label, n),
				Scores:     scores[n],
				Excluded:   slices.DeleteFunc(slices.Clone(c.Excluded), func(s *bench.Score) bool { return s.Checkpoint != n }),
				Ingestions: slices.DeleteFunc(slices.Clone(c.Ingestions), func(in *bench.Record) bool { return in.Checkpoint <= previous || in.Checkpoint > n }),
			})
			previous = n
		}
		curves, cells = append(curves, k), append(cells, k.points...)
	}
	r.Cells = cells
	return curves
}

// decay is whether and where a system becomes worse than it was at its first checkpoint.
type decay struct {
	Slice  string `json:"slice"`
	Metric string `json:"metric"`
	// Sessions is the first length with a real drop, and Drop that drop. Both are nil if there is none.
	Sessions *int            `json:"sessions"`
	Drop     *tally.Contrast `json:"drop"`
	// Tested is false when there are too few users or checkpoints to tell.
	Tested bool `json:"tested"`

	// last is the change at the greatest length, whose interval shows how large a drop could hide in the noise.
	last *tally.Contrast
}

// decays tests the whole, each capability and what was supplied. The whole is one family of
// comparisons, and the rest together are another.
func decays(r *tally.Report, k *Growth) []decay {
	measures := r.Headlines()
	if supplied := (tally.Measure{Slice: tally.All, Metric: judge.MetricSupplied}); r.Has(supplied) {
		measures = slices.Insert(measures, len(measures)-1, supplied)
	}
	last := len(measures) - 1
	contrasts := make([][]*tally.Contrast, len(measures))
	for i, m := range measures {
		start := askings(k.points[0], m)
		for _, p := range k.points[1:] {
			contrasts[i] = append(contrasts[i], tally.ContrastOf(m, askings(p, m).Minus(start)))
		}
	}
	tally.Correct(contrasts[last], tally.Worse)
	tally.Correct(slices.Concat(contrasts[:last]...), tally.Worse)

	found := make([]decay, len(measures))
	for i, m := range measures {
		d := decay{Slice: m.Slice, Metric: m.Metric, Tested: slices.ContainsFunc(contrasts[i], func(c *tally.Contrast) bool { return c.P != nil })}
		if at := slices.IndexFunc(contrasts[i], func(c *tally.Contrast) bool { return c.Real }); at >= 0 {
			d.Sessions, d.Drop = &k.lengths[at+1], contrasts[i][at]
		}
		if d.Tested {
			d.last = contrasts[i][len(contrasts[i])-1]
		}
		found[(i+1)%len(measures)] = d
	}
	return found
}

// askings is a cell's series under ids that pair across checkpoints. A question that could not be
// answered at one and can at another is two questions.
func askings(c *tally.Cell, m tally.Measure) tally.Series {
	var out tally.Series
	for _, s := range c.Scores {
		if v, ok := tally.ValueOf(s, m.Metric); ok && m.Covers(string(s.Capability)) {
			out.Add(tally.Question{User: s.User, Item: fmt.Sprint(datasets.WithoutCheckpoint(s.Item, s.Checkpoint), s.Unanswerable)}, v, 1)
		}
	}
	return out
}

// ageFloors are the lower ends of the classes of evidence age, in sessions.
var ageFloors = []int{0, 5, 10, 20, 50, 100, 200, 500, 1000}

// byAge regroups a curve's answerable questions by how many sessions lie between their latest
// evidence and the asking. The lengths of the result are the floors of those classes.
func byAge(r *tally.Report, k *Growth) *Growth {
	scores := map[int][]*bench.Score{}
	for _, s := range k.whole.Scores {
		if len(s.Evidence) == 0 || s.Unanswerable {
			continue
		}
		age := s.Checkpoint
		for _, e := range s.Evidence {
			age = min(age, max(s.Checkpoint-e.Session-1, 0))
		}
		class, _ := slices.BinarySearch(ageFloors, age+1)
		scores[ageFloors[class-1]] = append(scores[ageFloors[class-1]], s)
	}
	aged := &Growth{whole: k.whole, lengths: slices.Sorted(maps.Keys(scores))}
	for _, floor := range aged.lengths {
		c := &tally.Cell{Arm: k.whole.Arm, Params: k.whole.Params, Scores: scores[floor]}
		r.Aggregate(c)
		aged.points = append(aged.points, c)
	}
	return aged
}

func ageClass(floor int) string {
	if next := slices.Index(ageFloors, floor) + 1; next < len(ageFloors) {
		return fmt.Sprintf("%d–%d", floor, ageFloors[next]-1)
	}
	return fmt.Sprintf("%d+", floor)
}

// Findings returns what JSON says of each curve beside the rows.
func Findings(r *tally.Report, curves []*Growth) any {
	type agedRow struct {
		// Age is the least age of the class, in sessions.
		Age    int    `json:"age"`
		Slice  string `json:"slice"`
		Metric string `json:"metric"`
		sheet.Figure
	}
	type findings struct {
		tally.Setting
		Decay []decay   `json:"decay"`
		ByAge []agedRow `json:"by_age"`
	}
	var all []findings
	for _, k := range curves {
		f, aged := findings{Setting: k.whole.Setting(), Decay: decays(r, k), ByAge: []agedRow{}}, byAge(r, k)
		for i, p := range aged.points {
			for _, t := range tracks(r) {
				if e := t.of(p); e.Known() {
					f.ByAge = append(f.ByAge, agedRow{aged.lengths[i], t.Slice, t.Metric, sheet.FigureOf(e)})
				}
			}
		}
		all = append(all, f)
	}
	return all
}

// metricInvented is the share of unanswerable questions that got an answer all the same.
const metricInvented = "invented_rate"

// track is a measure that is followed along a curve.
type track struct {
	tally.Measure
	title string
}

func (t track) of(c *tally.Cell) stats.Estimate {
	if t.Metric != metricInvented {
		return c.Get(t.Measure)
	}
	var invented stats.Sample
	for _, s := range c.Scores {
		if _, asked := tally.ValueOf(s, judge.MetricAbstention); asked && !s.Abstained && s.Reply.Text != "" {
			invented.Add(s.User, 1)
		} else if asked {
			invented.Add(s.User, 0)
		}
	}
	return invented.Rate()
}

func tracks(r *tally.Report) []track {
	var tracks []track
	headlines := r.Headlines()
	for _, m := range slices.Concat(headlines[len(headlines)-1:], headlines[:len(headlines)-1]) {
		if m.Metric != judge.MetricAbstention {
			tracks = append(tracks, track{m, say.Capital(say.Title(m.Slice)) + ": " + say.Title(m.Metric)})
			tracks = append(tracks, track{tally.Measure{Slice: m.Slice, Metric: judge.MetricSupplied}, say.Capital(say.Title(m.Slice)) + ": " + say.Title(judge.MetricSupplied)})
		}
	}
	return append(tracks,
		track{tally.Measure{Slice: tally.All, Metric: metricInvented}, "Abstention: invented answers"},
		track{tally.Measure{Slice: tally.All, Metric: judge.MetricFalseRefusal}, "False refusals"},
		track{tally.Measure{Slice: tally.All, Metric: judge.MetricStale}, "Outdated values served"},
		track{tally.Measure{Slice: tally.All, Metric: bench.MetricContextTokens}, "Context tokens"},
		track{tally.Measure{Slice: tally.All, Metric: tally.MetricAnswerP50}, "Answer latency: median ms"},
	)
}
