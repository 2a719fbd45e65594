package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/internal/input"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/model"
)

// judges holds --judge and --judge-prompt.
type judges struct {
	cmd        *cobra.Command
	models     *models
	values     []string
	promptFile string
	// warnings say that the rules stand in for a model that is not at hand. They belong in the report.
	warnings []string
}

func newJudges(cmd *cobra.Command, m *models) *judges {
	j := &judges{cmd: cmd, models: m}
	cmd.Flags().StringArrayVar(&j.values, "judge", nil, "`judge`: local (the default), rules, a chat model or exec:COMMAND; several vote")
	cmd.Flags().StringVar(&j.promptFile, "judge-prompt", "", "`file` with your own instructions for a chat model as the judge")
	return j
}

// names splits the flag's values at commas, except within a command.
func (j *judges) names() (names []string) {
	for _, value := range j.values {
		for value != "" {
			name, rest, _ := strings.Cut(value, ",")
			if strings.HasPrefix(strings.TrimSpace(value), "exec:") {
				name, rest = value, ""
			}
			names, value = append(names, strings.TrimSpace(name)), rest
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

// open returns the judge that the flags name, or else the default ones. The rules alone are nil.
func (j *judges) open(p judge.Protocol, defaults ...string) (judge.Judge, error) {
	var panel judge.Panel
	names := j.names()
	if len(names) == 0 {
		names = defaults
	}
	for i, name := range names {
		if slices.Contains(names[:i], name) {
			return nil, errors.New("--judge: name each judge once")
		}
		member, err := j.openOne(name, p)
		if err != nil {
			return nil, err
		}
		panel = append(panel, member)
	}
	switch {
	case j.promptFile != "" && len(judge.Scorer{Judge: panel}.Models()) == 0:
		return nil, errors.New("--judge-prompt is for a chat model: add --judge MODEL")
	case len(panel) == 0, len(panel) == 1 && panel[0] == judge.Judge(judge.Rules{}):
		return nil, nil
	case len(panel) == 1:
		return panel[0], nil
	}
	return panel, nil
}

func (j *judges) openOne(name string, p judge.Protocol) (judge.Judge, error) {
	if name == (judge.Rules{}).Name() {
		return judge.Rules{}, nil
	}
	if name == judge.LocalName {
		return j.openLocal()
	}
	if line, ok := strings.CutPrefix(name, "exec:"); ok {
		command, err := judge.NewCommand(line, j.models.Timeout)
		if err != nil {
			return nil, fmt.Errorf("--judge exec: %w", err)
		}
		if j.models.meter.DryRun {
			// A dry run makes no call, and has nothing to count for a command.
			return judge.Rules{}, nil
		}
		return command, nil
	}
	// A vote reports what its members said, and a prompt or a protocol has its own rules.
	alone := len(j.names()) == 1
	chat, err := j.models.chat("judge", name)
	m := judge.Model{Chat: chat, Protocol: p, AcceptEqual: alone && j.promptFile == "" && p == ""}
	if err != nil || j.promptFile == "" {
		return m, err
	}
	if m.Prompt, err = input.Text(j.promptFile); err == nil && strings.TrimSpace(m.Prompt) == "" {
		err = fmt.Errorf("%s is empty: write the judge's instructions in it", j.promptFile)
	}
	return m, err
}

func (j *judges) openLocal() (judge.Judge, error) {
	if j.models.meter.DryRun {
		return judge.Rules{}, nil
	}
	local, err := judge.OpenLocal(j.cmd.Context(), j.models.cache(), j.models.local())
	// In a vote, the rules might then vote twice.
	if errors.Is(err, model.ErrUnavailable) && len(j.names()) <= 1 {
		j.warnings = append(j.warnings, "the rules stand in for the local judge, whose models are not on this machine and cannot be downloaded now; "+
			"they miss answers and refusals in other words. Connect for one run, or choose --judge rules")
		return judge.Rules{}, nil
	} else if err != nil {
		return nil, fmt.Errorf("--judge local: %w", err)
	}
	return local, nil
}
