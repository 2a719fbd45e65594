// Package live plays a state gate case's transcript to a system.
//
// Deprecated: use [bench.CasePlayer].
package live

import (
	"context"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/judge/oracle"
)

// Stage plays conversations to one system.
type Stage struct {
	System agent.System
	// Params override the defaults of the parameters that the system declares.
	Params agent.Params
	// Reader answers for a system that only retrieves.
	Reader reader.Reader
	// Warn is told of a namespace that could not be removed, and of a trace that could not be read.
	Warn func(text string)
}

// Check refuses a parameter that the system does not honour.
func (s Stage) Check() error {
	_, err := bench.CasePlayer(s.System, s.Params, s.Reader, s.Warn)
	return err
}

// Reply is an oracle.Player. It passes over the parameters that Check would refuse.
func (s Stage) Reply(ctx context.Context, before []chat.Turn, message string) (oracle.Observed, error) {
	play, err := bench.CasePlayer(s.System, s.System.Info().Honoured(s.Params), s.Reader, s.Warn)
	if err != nil {
		return oracle.Observed{}, err
	}
	return play(ctx, before, message)
}
