package bench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/model"
)

// The errors of planned items that have no usable record.
const (
	errNotAsked = "not asked: the run stopped first, or the item is new"
	errChanged  = "the item or its history has changed since the reply was recorded"
)

// grading is what scoring one arm on one user needs.
type grading struct {
	scorer  judge.Scorer
	arm     Arm
	history *history
	records records
	// coarsest holds, by cell, the granularity at which an arm's sources are scored.
	coarsest map[string]chat.Granularity
	notes    *notes
	runTests func(context.Context, string) (bool, error)
	// showsContext says that the arm showed a context for some question.
	showsContext bool
	sayings      func() (map[ending]string, error)
}

// score holds every planned record against its gold. After a judge's fatal error it returns that
// error together with results in which the remaining verdicts are missing.
func score(ctx context.Context, m Manifest, d *datasets.Dataset, f *folder, o Scoring) (*Results, error) {
	rs := f.records
	t, err := taskOf(m)
	if err != nil {
		return nil, err
	}
	planned := m.planned(t, d.Outline)
	results := newResults(m, d, o.Scorer)
	for _, a := range m.Arms {
		for _, items := range planned {
			results.Planned += len(items) * len(a.Cells) * m.Repeats
		}
	}
	results.Scores = make([]Score, 0, results.Planned)
	progress := newCounter("scoring", results.Planned, o.Progress)
	warnings, levels, shows, said := &notes{}, sourceLevels(m, rs), showsContext(m, rs), sayings(d)

	graders, judging := errgroup.WithContext(ctx)
	graders.SetLimit(o.jobs())
	for u, err := range d.Each {
		if err = cmp.Or(err, context.Cause(ctx)); err != nil {
			return nil, errors.Join(err, graders.Wait())
		}
		if len(planned[u.ID]) == 0 {
			continue
		}
		h := newHistory(u)
		for _, a := range m.Arms {
			grader := &grading{o.Scorer, a, h, rs, levels[a.Name], warnings, o.RunTests, shows[a.Name], said}
			for _, cell := range a.Cells {
				for repeat := range m.Repeats {
					for _, it := range planned[u.ID] {
						key := Key{m.Task, a.Name, cell, u.ID, repeat, it.checkpoint, it.id}
						if m.Imported && !rs.holds(key) {
							progress.add(1)
							continue
						}
						// The capacity is enough, so appending never moves a score that is being filled in.
						results.Scores = append(results.Scores, Score{Record: rs.find(key, h.input(it.checkpoint, t.query(h, it)))})
						s := &results.Scores[len(results.Scores)-1]
						graders.Go(func() error {
							defer progress.add(1)
							return cmp.Or(s.noteVerdict(t.score(model.WithRepeat(judging, repeat), grader, it, s)), f.noteSpend())
						})
					}
				}
			}
		}
	}
	err = graders.Wait()
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	t.finish(results, o, f.path, warnings)
	for _, a := range m.Arms {
		if a.SharesThread && !t.teaches() {
			warnings.addf("%s is not known to keep conversations apart, so its history and its questions shared a thread: the scores may be those of a context window, and not of a long-term memory; docs/adapters.md shows how to give it sessions", a.Name)
		}
		if a.Learns && !t.teaches() {
			warnings.addf("%s remembers the questions that it is asked: it was fed afresh for each checkpoint, but one question may still help or mislead the next", a.Name)
		}
	}
	warnOfJudging(m, o.Scorer, warnings)
	warnOfVerdicts(results.Scores, o.Scorer, warnings)
	warnOfPartialSources(results.Scores, warnings)
	if results.Planned = len(results.Scores); m.Imported {
		results.warnOfMissing(warnings)
	}
	err = cmp.Or(err, f.noteSpend())
	results.Ingestions, results.Spend = rs.ingestions(), f.spent
	results.Warnings = append(results.Warnings, warnings.sorted()...)
	return results, err
}

func newResults(m Manifest, d *datasets.Dataset, scorer judge.Scorer) *Results {
	r := &Results{Manifest: m, Judge: scorer.Name(), Protocol: string(scorer.Protocol), Warnings: slices.Clone(d.Warnings)}
	if d.Hash != m.Dataset.Hash {
		r.Warnings = append(r.Warnings, fmt.Sprintf("the replies were recorded on dataset %.12s and are scored against the labels of %.12s", m.Dataset.Hash, d.Hash))
	}
	r.Manifest.Dataset = d.Info
	return r
}

// noteVerdict keeps a judge's error with the score, and returns it if no later verdict can succeed.
func (s *Score) noteVerdict(err error) error {
	if err == nil {
		return nil
	}
	s.JudgeError = err.Error()
	if errors.Is(err, model.ErrFatal) {
		return fmt.Errorf("judge: %w", err)
	}
	return nil
}

// find returns the record for a key, or a failed one that says why there is none.
func (rs records) find(key Key, input string) Record {
	r, ok := rs[key.slot()]
	switch {
	case !ok:
		return Record{Version: FormatVersion, Key: key, Error: errNotAsked}
	case r.Error == "" && r.Input != input:
		return Record{Version: FormatVersion, Key: key, Error: errChanged}
	}
	r.Key = key
	return r
}

// ingestions returns the ingestion records in order. The time that a namespace took to prepare is
// shared out among its sessions.
func (rs records) ingestions() []Record {
	var slots []slot
	preparing, sessions := map[string]time.Duration{}, map[string]time.Duration{}
	for at, r := range rs {
		if at.task == taskPrepare && r.Error == "" {
			preparing[r.Namespace] += r.Latency
		} else if at.task == TaskIngest {
			sessions[r.Namespace]++
		}
		if at.task == TaskIngest && (at.item != itemMeasures || len(r.Measures) > 0) {
			slots = append(slots, at)
		}
	}
	slices.SortFunc(slots, func(a, b slot) int {
		return cmp.Or(cmp.Compare(a.system, b.system), cmp.Compare(a.params, b.params), cmp.Compare(a.user, b.user),
			cmp.Compare(a.repeat, b.repeat), cmp.Compare(a.checkpoint, b.checkpoint), cmp.Compare(a.item, b.item))
	})
	out := make([]Record, len(slots))
	for i, at := range slots {
		out[i] = rs[at]
		out[i].Latency += preparing[out[i].Namespace] / sessions[out[i].Namespace]
	}
	return out
}
