package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/memstore"
	"github.com/memeval/memeval/reports"
)

func newAblateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "ablate [DATASET]",
		Short: "Table what each part of the built-in memory contributes",
		Long: `Ablate runs the built-in memory whole, and again without each of its parts, and tables the
difference on the same questions. The parts are:

  ` + strings.Join(memstore.Parts(), ", "),
		Example: `  memeval ablate
  memeval ablate locomo10.json --parts time,speaker,neighbours+date-range --limit 500`,
		Args: cobra.MaximumNArgs(1),
	}
	source, r := newSource(cmd), newRunner(cmd)
	cmd.Flag("system").Hidden = true
	parts := cmd.Flags().StringSlice("parts", nil, "parts to leave out in turn; a+b leaves out both (default: each that is in use)")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(r.systems.specs) > 0 {
			return errors.New("ablate is for the built-in memory: leave out --system")
		}
		if *parts == nil {
			*parts = slices.DeleteFunc(memstore.Parts(), func(part string) bool { return part == "reranker" && r.systems.Reranker == "" })
		}
		cells := []agent.Params{{memstore.ParamOff: "none"}}
		for _, off := range *parts {
			if err := memstore.CheckParts(strings.Split(off, "+")); err != nil {
				return fmt.Errorf("--parts: %w", err)
			}
			cells = append(cells, agent.Params{memstore.ParamOff: off})
		}
		d, err := source.open(args)
		if err != nil {
			return err
		}
		r.systems.specs = []string{"memory"}
		if name := string(r.output.format.Format); name != "answers" {
			r.output.sheet = func(results *bench.Results, _ reports.Options) (reports.Sheet, error) {
				return reports.Ablation(results, memstore.ParamOff, "none"), nil
			}
		}
		return r.run(cmd.Context(), d, cells)
	}
	return cmd
}
