// Package suiteaudit owns the audit of a suite: it plants defects in a system, and shows which of
// them the regression check and the diagnosis find.
package suiteaudit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/defect"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/internal/diagnosis"
	"github.com/memeval/memeval/reports/internal/regression"
)

// survey is what the changes need to know of the dataset and the run.
type survey struct {
	system agent.System
	seed   int64
	// strangers are the first two histories.
	strangers                      [][]chat.Session
	medianTurn                     int
	manySessions, datedTime, traps bool
	answers                        bool
}

// change is a defect, or a harmless change.
type change struct {
	name string
	wrap func(survey) agent.System
	// named reports whether a priority names the defect. It is nil for a harmless change.
	named func(diagnosis.Priority) bool
	// unfit says why the run cannot show the change, if it cannot.
	unfit func(survey) string
}

func at(stage bench.Stage) func(diagnosis.Priority) bool {
	return func(p diagnosis.Priority) bool { return p.Stage == stage }
}

func unless(holds bool, why string) string {
	if holds {
		return ""
	}
	return why
}

func fits(survey) string { return "" }

func needsSessions(s survey) string { return unless(s.manySessions, "no history has a second session") }

func needsAnswers(s survey) string {
	return unless(s.answers, "the system gives no answers of its own in this run")
}

const (
	mixesUsers    = "mixes-users"
	neverDeclines = "never-declines"
)

var changes = []change{
	{"forgets-old", func(s survey) agent.System { return defect.ForgetsOld(s.system, 0.5) },
		func(p diagnosis.Priority) bool { return p.Sessions == diagnosis.OldSessions }, needsSessions},
	{"loses-dates", func(s survey) agent.System { return defect.LosesDates(s.system) }, at(bench.StageUndated),
		func(s survey) string { return unless(s.datedTime, "no question about time has a dated history") }},
	{"ignores-later", func(s survey) agent.System { return defect.IgnoresLater(s.system) },
		func(p diagnosis.Priority) bool {
			return p.Stage == bench.StageOutdated || p.Sessions == diagnosis.LaterSessions
		}, needsSessions},
	{"cuts-turns", func(s survey) agent.System { return defect.CutsTurns(s.system, s.medianTurn/2) }, at(bench.StageShortened), fits},
	{mixesUsers, func(s survey) agent.System { return defect.MixesUsers(s.system, s.strangers...) }, at(bench.StageOtherUser), fits},
	{neverDeclines, func(s survey) agent.System { return defect.NeverDeclines(s.system, declines) },
		func(p diagnosis.Priority) bool {
			return p.Stage == bench.StageInvented || p.Capability == datasets.Abstention
		},
		func(s survey) string { return cmp.Or(needsAnswers(s), unless(s.traps, "every question has an answer")) }},
	{"chatty", func(s survey) agent.System { return defect.Chatty(s.system, s.seed) }, nil, needsAnswers},
	{"new-seed", func(s survey) agent.System { return defect.Reseeded(s.system, s.seed) }, nil, fits},
	{"renamed-ids", func(s survey) agent.System { return defect.RenamesIDs(s.system, s.seed) }, nil, fits},
}

// declines reads a refusal by the rules, which cost nothing.
func declines(text string) bool {
	r, _ := judge.Scorer{Judge: judge.Rules{}}.Score(context.Background(), datasets.Question{Unanswerable: true}, judge.Answer{Text: text})
	return r.Abstained
}

// Names returns the name of each defect, and then of each harmless change.
func Names() (names []string) {
	for _, c := range changes {
		names = append(names, c.name)
	}
	return names
}

// Audit is a planned audit.
type Audit struct {
	survey  survey
	changes []change
}

// Plan adds to the options of a run, which has one system under one setting, that system with each
// of the named changes, or with all. Give the run's results to [Audit.Report].
func Plan(o *bench.Options, names ...string) (*Audit, error) {
	switch {
	case o.Dataset == nil || len(o.Systems) != 1 || len(o.Cells) > 1:
		return nil, errors.New("an audit takes one system under one setting: give one --system, and one value for each parameter")
	case o.Dataset.Users < stats.MinClusters:
		return nil, fmt.Errorf("the regression check needs %d users, and %s has %d, so it could see no defect: add users", stats.MinClusters, o.Dataset.Name, o.Dataset.Users)
	case min(o.Dataset.Questions, cmp.Or(o.Limit, o.Dataset.Questions), cmp.Or(len(o.Only), o.Dataset.Questions)) < regression.MinQuestions:
		return nil, fmt.Errorf("the regression check needs %d questions, so with fewer it could see no defect: ask more", regression.MinQuestions)
	}
	for _, name := range names {
		if !slices.Contains(Names(), name) {
			return nil, fmt.Errorf("there is no change %q: use %s", name, strings.Join(Names(), ", "))
		}
	}
	s, err := surveyOf(*o)
	if err != nil {
		return nil, err
	}
	a := &Audit{survey: s}
	o.Systems = slices.Clone(o.Systems)
	for _, c := range changes {
		if len(names) > 0 && !slices.Contains(names, c.name) {
			continue
		}
		if a.changes = append(a.changes, c); c.unfit(s) == "" {
			o.Systems = append(o.Systems, c.wrap(s))
		}
	}
	return a, nil
}

func surveyOf(o bench.Options) (survey, error) {
	s := survey{system: o.Systems[0], seed: o.Seed, answers: o.Systems[0].Info().Answers && !o.RetrievalOnly}
	var lengths []float64
	for u, err := range o.Dataset.Each {
		if err != nil {
			return s, err
		}
		if len(s.strangers) < 2 {
			s.strangers = append(s.strangers, u.Sessions)
		}
		dated := false
		for _, session := range u.Sessions {
			dated = dated || !session.Time.IsZero()
			for _, t := range session.Turns {
				if t.ByPerson() {
					lengths = append(lengths, float64(utf8.RuneCountInString(t.Text)))
				}
			}
		}
		s.manySessions = s.manySessions || len(u.Sessions) > 1
		for _, q := range u.Questions {
			s.datedTime = s.datedTime || dated && q.Capability == datasets.TemporalReasoning
			s.traps = s.traps || q.Unanswerable
		}
	}
	if median := stats.Quantile(lengths, 0.5); median.Known() {
		s.medianTurn = int(median.Value)
	}
	return s, nil
}
