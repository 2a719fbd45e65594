package regression

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/internal/input"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/internal/tally"
)

// baselineVersion is the version of the baseline file that this package writes.
const baselineVersion = 1

// Baseline is a run reduced to ids and scores. It holds no conversation, question or reply, so it
// is fit to commit.
type Baseline struct {
	head  baselineHead
	cells []*baselineCell
}

type baselineHead struct {
	Version  int        `json:"memeval_baseline"`
	Task     bench.Task `json:"task"`
	Dataset  string     `json:"dataset"`
	Hash     string     `json:"hash"`
	Judge    string     `json:"judge"`
	Protocol string     `json:"protocol,omitempty"`
}

type baselineCell struct {
	System    string             `json:"system"`
	Params    map[string]string  `json:"params,omitempty"`
	Reader    string             `json:"reader,omitempty"`
	Questions []baselineQuestion `json:"questions,omitempty"`
}

type baselineQuestion struct {
	ID         string `json:"id"`
	User       string `json:"user"`
	Checkpoint int    `json:"checkpoint"`
	// Digest changes with the question's words or gold, which a new dataset may put under an old id.
	Digest string `json:"digest"`
	// Scores are means over the repeats.
	Scores map[string]float64 `json:"scores"`
	// Failed says that the call failed, or that the judge gave no verdict.
	Failed bool `json:"failed,omitempty"`
}

func digestOf(s *bench.Score) string {
	return fmt.Sprintf("%.4x", sha256.Sum256([]byte(s.Query+"\x00"+s.Gold)))
}

// kept reports whether a baseline holds a metric: a rate, a rating, or one that was never declared.
func kept(metric string) bool {
	m := tally.Declared(metric)
	return m.Bounded() || m.Unit == judge.UnknownUnit
}

// BaselineOf returns the report's scores, for a later run to be held against.
func BaselineOf(r *tally.Report) (*Baseline, error) {
	if len(r.Runs) > 1 {
		return nil, fmt.Errorf("a baseline is one run, and %d were given: name one run, or all the shards of one", len(r.Runs))
	}
	first := r.Runs[0]
	if tally.IsShard(first) {
		return nil, fmt.Errorf("a baseline is a whole run, and this is shard %d/%d: give all the shards", first.Manifest.Shard.Index, first.Manifest.Shard.Count)
	}
	costs, err := watchedCosts(r)
	if err != nil {
		return nil, err
	}
	d := first.Manifest.Dataset
	b := &Baseline{head: baselineHead{baselineVersion, first.Manifest.Task, d.Name, d.Hash, first.Judge, first.Protocol}}
	for _, c := range r.Rivals() {
		scores := map[string]tally.Series{}
		for _, metric := range r.Metrics {
			if kept(metric) {
				scores[metric] = c.Series(tally.Measure{Slice: tally.All, Metric: metric})
			}
		}
		for _, m := range costs {
			scores[m.Metric] = seriesOf(c, m)
		}
		out := &baselineCell{System: c.Arm.Name, Params: c.Params, Reader: c.Part(tally.RoleReader)}
		for _, s := range c.Asked() {
			q := baselineQuestion{s.Item, tally.SampledAs(s), s.Checkpoint, digestOf(s), map[string]float64{}, tally.Lost(s)}
			for metric, all := range scores {
				if p, ok := all.Points[tally.QuestionOf(s)]; ok {
					q.Scores[metric] = p.Value
				}
			}
			out.Questions = append(out.Questions, q)
		}
		b.cells = append(b.cells, out)
	}
	return b, nil
}

// Write writes the baseline as JSON with a line for each question, so that a diff shows what moved.
func (b *Baseline) Write(w io.Writer) error {
	var err error
	compact := func(v any) string {
		text, bad := json.Marshal(v)
		if err == nil {
			err = bad
		}
		return string(text)
	}
	open := func(v any) string { return strings.TrimSuffix(compact(v), "}") }
	var cells []string
	for _, c := range b.cells {
		var lines []string
		for _, q := range c.Questions {
			lines = append(lines, "    "+compact(q))
		}
		cells = append(cells, "  "+open(baselineCell{c.System, c.Params, c.Reader, nil})+`,"questions":[`+"\n"+strings.Join(lines, ",\n")+"\n  ]}")
	}
	text := open(b.head) + `,"systems":[` + "\n" + strings.Join(cells, ",\n") + "\n]}\n"
	if err == nil {
		_, err = io.WriteString(w, text)
	}
	return err
}

// ReadBaseline reads a file that [Baseline.Write] wrote.
func ReadBaseline(path string) (*Baseline, error) {
	text, err := input.Text(path)
	if err != nil {
		return nil, err
	}
	const remedy = "make one with `memeval report RUN --save-baseline FILE`"
	var file struct {
		baselineHead
		Systems []*baselineCell `json:"systems"`
	}
	// A newer file may have another shape, so its version is read before any error is believed.
	err = json.Unmarshal(bytes.TrimSpace([]byte(text)), &file)
	switch {
	case file.Version > baselineVersion:
		return nil, fmt.Errorf("%s is a baseline of version %d, and this memeval reads up to %d: upgrade memeval", path, file.Version, baselineVersion)
	case err != nil:
		return nil, fmt.Errorf("%s is not a baseline (%w): %s", path, err, remedy)
	case file.Version < 1 || len(file.Systems) == 0:
		return nil, fmt.Errorf("%s is not a baseline: %s", path, remedy)
	}
	for i, c := range file.Systems {
		if c == nil || len(c.Questions) == 0 {
			return nil, fmt.Errorf("%s: systems[%d] has no questions: %s", path, i, remedy)
		}
	}
	return &Baseline{file.baselineHead, file.Systems}, nil
}
