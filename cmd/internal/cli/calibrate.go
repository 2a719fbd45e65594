package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/memstore"
	"github.com/memeval/memeval/memstore/gate"
	"github.com/memeval/memeval/reports/calibrationreport"
)

func newCalibrateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "calibrate DATASET",
		Short: "Fit the memory's abstention gate to your own questions",
		Long: `Calibrate asks the built-in memory every question of a dataset, fits the abstention gate to tell
the answerable from the unanswerable, and prints the trade-off between the two. Each figure comes from
users that the fit had not seen. Give the saved file to other verbs as --gate, and measure on
questions other than these.`,
		Example: `  memeval calibrate held-out.yaml --save gate.json
  memeval calibrate held-out.yaml --answer-unknowns 0.05 --save gate.json
  memeval run suite.yaml --system memory --gate gate.json`,
		Args: cobra.ExactArgs(1),
	}
	m := newModels(cmd)
	source, p, format := newSource(cmd), newParts(cmd, m), newFormatFlag(cmd, "table, json, csv, markdown or html")
	save := cmd.Flags().String("save", "", "write the calibration to this `file`")
	knowns := cmd.Flags().Float64("answer-knowns", 0.8, "set the threshold to answer at least this `share` of the answerable questions")
	unknowns := cmd.Flags().Float64("answer-unknowns", 0, "set it instead to answer at most this `share` of the unanswerable ones")
	cmd.MarkFlagsMutuallyExclusive("answer-knowns", "answer-unknowns")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		defer m.close()
		aim := gate.Aim{Share: *knowns}
		if cmd.Flags().Changed("answer-unknowns") {
			aim = gate.Aim{Share: *unknowns, Unknowns: true}
		}
		if !(aim.Share >= 0 && aim.Share <= 1) {
			return fmt.Errorf("%v is no share: use a number from 0 to 1, such as 0.05", aim.Share)
		}
		d, err := source.open(args)
		if err != nil {
			return err
		}
		examples, before, err := gateExamples(cmd.Context(), d, p)
		if err != nil {
			return err
		}
		heldOut, err := gate.HeldOut(examples, before, aim)
		if err != nil {
			return fmt.Errorf("%s: %w", args[0], err)
		}
		fitted, err := gate.Fit(examples, before, aim)
		if err != nil {
			return err
		}
		if *save != "" {
			if err := writeFile(*save, func(w io.Writer) error { return writeJSON(w, fitted) }); err != nil {
				return fmt.Errorf("save the calibration: %w", err)
			}
		}
		report := calibrationreport.Fit{Search: fitted.Search(), Threshold: fitted.Threshold, Weights: fitted.Weights}
		for i, v := range before.Judge(examples) {
			e := examples[i]
			report.Before = append(report.Before, calibrationreport.Verdict{User: e.User, Answerable: e.Answerable, Support: v.Support, Open: v.Open})
			report.HeldOut = append(report.HeldOut, calibrationreport.Verdict{User: e.User, Answerable: e.Answerable, Support: heldOut[i].Support, Open: heldOut[i].Open})
		}
		sheet := report.Sheet(d.Info)
		sheet.Extra["calibration"] = fitted
		warn(cmd, sheet.Warnings...)
		return sheet.Write(cmd.OutOrStdout(), format.Format)
	}
	return cmd
}

// gateExamples plays a dataset to the memory, and returns the abstention gate's signals for each question
// with the calibration that is in force.
func gateExamples(ctx context.Context, d *datasets.Dataset, p *parts) ([]gate.Example, gate.Calibration, error) {
	var before gate.Calibration
	if len(p.Embedders) > 1 || len(p.Retrievers) > 1 {
		return nil, before, errors.New("a calibration is for one search: give one --embedder and one --retriever")
	}
	cfg, err := p.config(ctx, true, true)
	if err != nil {
		return nil, before, err
	}
	scout := scoutOf(cfg)
	if before = gate.ShippedFor(scout, cfg.Embedder); cfg.Gate != nil && cfg.Gate.Serves(scout, cfg.Embedder) && !cfg.Gate.Outdated() {
		before = *cfg.Gate
	}
	before.Reader, before.Embedder = scout, cfg.Embedder
	if _, chats := cfg.Reader.(reader.Chat); chats {
		// The abstention gate comes before a chat model's answer, so none need be paid for.
		cfg.Reader = cmp.Or[reader.Proposer](cfg.Scout, reader.Rules{})
	}
	system, err := memstore.New("memory", cfg)
	if err != nil {
		return nil, before, err
	}
	o := bench.Options{Dataset: d, Systems: []agent.System{system}}
	if len(p.Retrievers) > 0 {
		o.Cells = []agent.Params{{agent.ParamRetriever: p.Retrievers[0]}}
	}
	bar := progress{w: p.cmd.ErrOrStderr()}
	o.Progress, o.Meter = bar.update, &p.meter
	results, err := bench.Run(ctx, o)
	bar.clear()
	if err != nil {
		return nil, before, err
	}
	var examples []gate.Example
	for _, s := range results.Scores {
		e, err := gate.ExampleOf(s.User, !s.Unanswerable, s.Reply.Trace[memstore.TraceSignals])
		if err != nil {
			return nil, before, fmt.Errorf("the memory gave no signals for question %s: %s", s.Item, cmp.Or(s.Error, err.Error()))
		}
		examples = append(examples, e)
	}
	return examples, before, nil
}
