package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
)

// paperGrid is the grid of ES-MemEval (Chen et al. 2026).
var paperGrid = []struct {
	granularity chat.Granularity
	ks          []string
}{
	{chat.ByTurn, []string{"10", "20", "30"}},
	{chat.ByRound, []string{"5", "10", "15"}},
	{chat.BySession, []string{"2", "4", "8"}},
}

func newSweepCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sweep [DATASET]",
		Short: "Compare settings over a grid, and recommend one",
		Long: `Sweep is run over a grid. It compares the settings at equal tokens, and recommends the cheapest
that cannot be told from the best.

The default grid is ES-MemEval's: 10, 20 and 30 turns; 5, 10 and 15 rounds; 2, 4 and 8 sessions.
--granularity picks rows of it, and --k replaces its sizes. With neither, a comma list in any
other flag is swept alone.`,
		Example: `  memeval sweep
  memeval sweep locomo10.json --system rag --retrieval-only
  memeval sweep --granularity turn,session --k 5,10 --retriever bm25,hybrid
  memeval sweep --system rag --budget 2k,4k,8k,20k --weights temporal_reasoning=3`,
		Args: cobra.MaximumNArgs(1),
	}
	source, r := newSource(cmd), newRunner(cmd)
	cmd.Flag("granularity").Usage = "units of retrieval: turn, round or session (default all three)"
	cmd.Flag("k").Usage = "how many units are retrieved (default three sizes for each granularity)"
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		axes, err := r.grid.axes(r.systems.parts)
		if err != nil {
			return err
		}
		d, err := source.open(args)
		if err != nil {
			return err
		}
		return r.run(cmd.Context(), d, sweepBase(axes))
	}
	return cmd
}

// sweepBase returns the part of the paper's grid that the user's own axes leave open.
func sweepBase(axes []axis) []agent.Params {
	values := func(name string) []string {
		if at := slices.IndexFunc(axes, func(a axis) bool { return a.name == name }); at >= 0 {
			return axes[at].values
		}
		return nil
	}
	granularities, ks := values(agent.ParamGranularity), values(agent.ParamK)
	if granularities == nil && ks == nil && slices.ContainsFunc(axes, func(a axis) bool { return len(a.values) > 1 }) {
		return nil
	}
	var base []agent.Params
	for _, row := range paperGrid {
		cell := agent.Params{agent.ParamGranularity: string(row.granularity)}
		switch {
		case granularities != nil && !slices.Contains(granularities, string(row.granularity)):
		case ks != nil:
			base = append(base, cell)
		default:
			for _, k := range row.ks {
				base = append(base, cell.With(agent.ParamK, k))
			}
		}
	}
	return base
}
