package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/judge"
)

// judges holds --judge.
type judges struct {
	models *models
	names  []string
}

func newJudges(cmd *cobra.Command, m *models) *judges {
	j := &judges{models: m}
	cmd.Flags().StringSliceVar(&j.names, "judge", nil, "chat `model` that judges, or rules (the default); several vote")
	return j
}

// open returns the judge that the flag names, or nil for the deterministic one.
func (j *judges) open(p judge.Protocol) (judge.Judge, error) {
	var panel judge.Panel
	for _, name := range j.names {
		name = strings.TrimSpace(name)
		switch {
		case name == "" || slices.ContainsFunc(panel, func(other judge.Judge) bool { return other.Name() == name }):
			return nil, fmt.Errorf("--judge %s: name each judge once", strings.Join(j.names, ","))
		case name == judge.Rules{}.Name():
			panel = append(panel, judge.Rules{})
		default:
			chat, err := j.models.chat("judge", name)
			if err != nil {
				return nil, err
			}
			panel = append(panel, judge.Model{Chat: chat, Protocol: p})
		}
	}
	switch len(panel) {
	case 0:
		return nil, nil
	case 1:
		return panel[0], nil
	}
	return panel, nil
}
