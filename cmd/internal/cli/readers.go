package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/memstore"
	"github.com/memeval/memeval/model"
)

// byRules names the reader that needs no model.
const byRules = "rules"

// openReaders gives cfg its reader, and under a chat model the memory's scout. Until something is
// known to read, the rules take the place of a default that would have to be downloaded.
func (p *parts) openReaders(ctx context.Context, cfg *memstore.Config, reads, searches bool) (err error) {
	if cfg.Model == nil || p.Reader != "" {
		if cfg.Reader, err = p.offlineReader(ctx, &p.Reader, reads); err == nil {
			cfg.Reader, err = p.choosing(ctx, cfg.Reader)
		}
		return err
	}
	cfg.Reader = reader.Chat{Model: cfg.Model, MaxTokens: p.MaxReplyTokens, Prompt: p.Prompt}
	scout, err := p.offlineReader(ctx, &p.Scout, reads && searches)
	if _, pretrained := scout.(reader.Extractive); pretrained {
		cfg.Scout = scout
	}
	return err
}

// offlineReader opens the reader of a name. It fills in an empty one that is needed, so that workers open the same.
func (p *parts) offlineReader(ctx context.Context, name *string, needed bool) (reader.Proposer, error) {
	if *name == byRules || *name == "" && !needed {
		return reader.Rules{}, nil
	}
	e, err := p.extractor(ctx, cmp.Or(*name, model.DefaultReader))
	if *name == "" && errors.Is(err, model.ErrUnavailable) {
		warn(p.cmd, fmt.Sprintf("going on with the rules as the reader, which find far fewer answers: %v", err))
		*name = byRules
		return reader.Rules{}, nil
	}
	*name = cmp.Or(*name, model.DefaultReader)
	return reader.Extractive{Model: e}, err
}

// keepReaders settles the readers that no flag names: a run that answers nothing needs no model, and
// one that goes on in its folder keeps those that it began with.
func (p *parts) keepReaders(o bench.Options) {
	name, role := &p.Reader, "reader"
	if p.Model != "" {
		name, role = &p.Scout, "scout"
	}
	stored, err := bench.ReadManifest(o.Out)
	resumes := o.Out != "" && err == nil // The run itself reports a manifest that cannot be read.
	if *name != "" || !resumes && !o.RetrievalOnly {
		return
	}
	*name = byRules
	for _, arm := range stored.Arms {
		if resumes && strings.HasPrefix(arm.Parts[role], model.DefaultReader) {
			*name = model.DefaultReader
		}
	}
}

// scoutOf names the reader on which the memory's abstention gate stands.
func scoutOf(cfg memstore.Config) string {
	if _, offline := cfg.Reader.(reader.Proposer); offline {
		name, _, _ := strings.Cut(cfg.Reader.Name(), ", ") // What follows is how it chooses among options.
		return name
	} else if cfg.Scout != nil {
		return cfg.Scout.Name()
	}
	return byRules
}

// checkCalibration warns of a user's calibration that will not serve as it is.
func (p *parts) checkCalibration(cfg memstore.Config) {
	own, file := cfg.Gate, cmp.Or(p.calibrationFile, "--gate")
	switch {
	case own.Embedder != cfg.Embedder && !slices.Contains(p.Embedders, own.Embedder):
		warn(p.cmd, fmt.Sprintf("%s serves only searches by %s, and the shipped calibration serves the rest", file, own.Search()))
	case !own.Serves(scoutOf(cfg), own.Embedder):
		warn(p.cmd, fmt.Sprintf("%s is for the reader %s, so the shipped calibration serves: name that reader, or calibrate again", file, own.Reader))
	case own.Outdated():
		warn(p.cmd, file+" weighs signals that the memory does not measure, so its threshold serves with the shipped weights: calibrate again")
	}
}
