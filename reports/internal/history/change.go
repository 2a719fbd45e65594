package history

import (
	"slices"
	"strconv"

	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/reports/internal/tally"
)

// change is a real step in a headline, at the run where it began.
type change struct {
	Run    string `json:"run"`
	System string `json:"system"`
	Slice  string `json:"slice"`
	Metric string `json:"metric"`
	// Before and After are the means over the runs on each side, as far as the next change.
	Before float64 `json:"before"`
	After  float64 `json:"after"`
	// P is corrected for all the places and headlines of the system at which a change was sought.
	P float64 `json:"p"`
}

// track is one headline over points that can be compared.
type track struct {
	points []*point
	scores []headline
	users  []string
}

// findChanges marks the points of a line at which a real change began.
func (l *line) findChanges() {
	groups := map[conditions][]*point{}
	var order []conditions
	for _, p := range l.points {
		c := p.conditions()
		if groups[c] = append(groups[c], p); len(groups[c]) == 1 {
			order = append(order, c)
		}
	}
	var tracks []track
	tests := 0
	for _, c := range order {
		first := groups[c][0]
		var users []string
		for _, user := range first.run.digest.Users {
			users = append(users, strconv.Itoa(user))
		}
		for i := range first.Headlines {
			t := track{points: groups[c], users: users}
			for _, p := range t.points {
				t.scores = append(t.scores, p.Headlines[i])
			}
			tracks, tests = append(tracks, t), tests+t.tests()
		}
	}
	for _, t := range tracks {
		t.mark(l.name, t.split(0, len(t.points), tests))
	}
}

// moved reports whether any score of a run differs from the run before. Only there can a change begin.
func (t track) moved(at int) bool {
	a, b := t.scores[at-1], t.scores[at]
	return !slices.Equal(a.Values, b.Values) || !slices.Equal(a.Questions, b.Questions)
}

// tests counts two for each run that moved: one against the run before, and one of all after against all before.
func (t track) tests() (n int) {
	for at := 1; at < len(t.scores); at++ {
		if t.moved(at) {
			n += min(2, len(t.scores)-1)
		}
	}
	return n
}

// level is the sum and the count of each question's scores over some runs.
type level [][2]float64

func (t track) level(from, to int) level {
	l := make(level, len(t.users))
	for _, h := range t.scores[from:to] {
		l.add(h, 1)
	}
	return l
}

func (l level) add(h headline, weight float64) {
	for i, q := range h.Questions {
		l[q][0], l[q][1] = l[q][0]+weight*float64(h.Values[i]), l[q][1]+weight
	}
}

// differs returns the p-value of two levels being the same, paired by question and clustered by user.
func (t track) differs(before, after level) float64 {
	var differences stats.Sample
	for q, user := range t.users {
		if before[q][1] > 0 && after[q][1] > 0 {
			differences.Add(user, after[q][0]/after[q][1]-before[q][0]/before[q][1])
		}
	}
	return differences.Difference().P
}

type step struct {
	at int
	p  float64
}

// split finds the clearest change among some runs and, if that is real, those on either side of it.
// Pooling the runs on each side shows a step that is lost in the noise of one run, and comparing
// neighbours shows a dip that pooling would thin out.
func (t track) split(from, to, tests int) []step {
	best := step{p: stats.Alpha}
	before, after := t.level(from, from), t.level(from, to)
	for at := from + 1; at < to; at++ {
		before.add(t.scores[at-1], 1)
		after.add(t.scores[at-1], -1)
		if !t.moved(at) {
			continue
		}
		for _, p := range []float64{t.differs(before, after), t.differs(t.level(at-1, at), t.level(at, at+1))} {
			if p*float64(tests) < best.p {
				best = step{at, p * float64(tests)}
			}
		}
	}
	if best.at == 0 {
		return nil
	}
	return slices.Concat(t.split(from, best.at, tests), []step{best}, t.split(best.at, to, tests))
}

func (t track) mark(system string, steps []step) {
	mean := func(from, to int) (sum float64) {
		for _, h := range t.scores[from:to] {
			sum += *h.Row.Value
		}
		return sum / float64(to-from)
	}
	ends := slices.Concat([]step{{}}, steps, []step{{at: len(t.scores)}})
	for i, s := range steps {
		p, m := t.points[s.at], t.scores[s.at].measure()
		p.changes = append(p.changes, change{p.run.Name, system, m.Slice, m.Metric, mean(ends[i].at, s.at), mean(s.at, ends[i+2].at), s.p})
	}
}

func (c change) measure() tally.Measure { return tally.Measure{Slice: c.Slice, Metric: c.Metric} }
