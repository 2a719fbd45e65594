package reports

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/stats"
)

// paramSessions is the parameter that holds the length of the history in a row.
const paramSessions = "sessions"

// growth is one system under one setting, followed as its histories grow.
type growth struct {
	// whole holds the scores of every length, and points those of each.
	whole   *cell
	lengths []int
	points  []*cell
}

// splitByLength replaces each cell with one for each checkpoint, if the runs ask for that.
func (r *Report) splitByLength() {
	if slices.ContainsFunc(r.runs, func(each run) bool { return !each.Manifest.ByLength }) {
		return
	}
	var cells []*cell
	for _, c := range r.cells {
		scores := map[int][]*bench.Score{}
		for _, s := range c.scores {
			scores[s.Checkpoint] = append(scores[s.Checkpoint], s)
		}
		k := &growth{whole: c, lengths: slices.Sorted(maps.Keys(scores))}
		previous := 0
		for _, n := range k.lengths {
			k.points = append(k.points, &cell{
				run: c.run, arm: c.arm, params: c.params.With(paramSessions, strconv.Itoa(n)), label: fmt.Sprintf("%s at %d", c.label, n),
				scores:     scores[n],
				excluded:   slices.DeleteFunc(slices.Clone(c.excluded), func(s *bench.Score) bool { return s.Checkpoint != n }),
				ingestions: slices.DeleteFunc(slices.Clone(c.ingestions), func(in *bench.Record) bool { return in.Checkpoint <= previous || in.Checkpoint > n }),
			})
			previous = n
		}
		r.curves, cells = append(r.curves, k), append(cells, k.points...)
	}
	r.cells = cells
}

// decay is whether and where a system becomes worse than it was at its first checkpoint.
type decay struct {
	Slice  string `json:"slice"`
	Metric string `json:"metric"`
	// Sessions is the first length with a real drop, and Drop that drop. Both are nil if there is none.
	Sessions *int      `json:"sessions"`
	Drop     *contrast `json:"drop"`
	// Tested is false when there are too few users or checkpoints to tell.
	Tested bool `json:"tested"`

	// last is the change at the greatest length, whose interval shows how large a drop could hide in the noise.
	last *contrast
}

// decays tests the whole and then each capability. The whole is one family of comparisons, and the
// capabilities together are another.
func (r *Report) decays(k *growth) []decay {
	measures := r.headlines()
	last := len(measures) - 1
	contrasts := make([][]*contrast, len(measures))
	for i, m := range measures {
		start := k.points[0].askings(m)
		for _, p := range k.points[1:] {
			contrasts[i] = append(contrasts[i], contrastOf(m, p.askings(m).minus(start)))
		}
	}
	correct(contrasts[last], stats.Difference.PDrop)
	correct(slices.Concat(contrasts[:last]...), stats.Difference.PDrop)

	found := make([]decay, len(measures))
	for i, m := range measures {
		d := decay{Slice: m.slice, Metric: m.metric, Tested: slices.ContainsFunc(contrasts[i], func(c *contrast) bool { return c.P != nil })}
		if at := slices.IndexFunc(contrasts[i], func(c *contrast) bool { return c.Real }); at >= 0 {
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
func (c *cell) askings(m measure) series {
	var out series
	for _, s := range c.scores {
		if v, ok := valueOf(s, m.metric); ok && (m.slice == sliceAll || m.slice == string(s.Capability)) {
			out.add(question{user: s.User, item: fmt.Sprint(datasets.WithoutCheckpoint(s.Item, s.Checkpoint), s.Unanswerable)}, v, 1)
		}
	}
	return out
}

// ageFloors are the lower ends of the classes of evidence age, in sessions.
var ageFloors = []int{0, 5, 10, 20, 50, 100, 200, 500, 1000}

// byAge regroups a curve's answerable questions by how many sessions lie between their latest
// evidence and the asking. The lengths of the result are the floors of those classes.
func (r *Report) byAge(k *growth) *growth {
	scores := map[int][]*bench.Score{}
	for _, s := range k.whole.scores {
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
	aged := &growth{whole: k.whole, lengths: slices.Sorted(maps.Keys(scores))}
	for _, floor := range aged.lengths {
		c := &cell{arm: k.whole.arm, params: k.whole.params, scores: scores[floor]}
		r.aggregate(c)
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

// curveFindings returns what JSON says of each curve beside the rows.
func (r *Report) curveFindings() any {
	type agedRow struct {
		// Age is the least age of the class, in sessions.
		Age    int    `json:"age"`
		Slice  string `json:"slice"`
		Metric string `json:"metric"`
		Figure
	}
	type findings struct {
		Setting
		Decay []decay   `json:"decay"`
		ByAge []agedRow `json:"by_age"`
	}
	var all []findings
	for _, k := range r.curves {
		f, aged := findings{Setting: k.whole.setting(), Decay: r.decays(k), ByAge: []agedRow{}}, r.byAge(k)
		for i, p := range aged.points {
			for _, t := range r.tracks() {
				if e := t.of(p); e.Known() {
					f.ByAge = append(f.ByAge, agedRow{aged.lengths[i], t.slice, t.metric, FigureOf(e)})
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
	measure
	title string
}

func (t track) of(c *cell) stats.Estimate {
	if t.metric != metricInvented {
		return c.get(t.measure)
	}
	var invented stats.Sample
	for _, s := range c.scores {
		if _, asked := valueOf(s, metricAbstention); asked && !s.Abstained && s.Reply.Text != "" {
			invented.Add(s.User, 1)
		} else if asked {
			invented.Add(s.User, 0)
		}
	}
	return invented.Rate()
}

func (r *Report) tracks() []track {
	var tracks []track
	headlines := r.headlines()
	for _, m := range slices.Concat(headlines[len(headlines)-1:], headlines[:len(headlines)-1]) {
		if m.metric != metricAbstention {
			tracks = append(tracks, track{m, capital(title(m.slice)) + ": " + title(m.metric)})
		}
	}
	return append(tracks,
		track{measure{sliceAll, metricInvented}, "Abstention: invented answers"},
		track{measure{sliceAll, metricFalseRefusal}, "False refusals"},
		track{measure{sliceAll, metricStale}, "Outdated values served"},
		track{measure{sliceAll, metricTokens}, "Context tokens"},
		track{measure{sliceAll, metricAnswerP50}, "Answer latency: median ms"},
	)
}
