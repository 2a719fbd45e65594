package cli

import (
	"github.com/spf13/cobra"
)

func newSweepCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sweep [DATASET]",
		Short: "Compare settings over a grid, and recommend one",
		Long: `Sweep is run over a grid. It compares the settings at equal tokens, and recommends the cheapest
that is shown to lose no more than --tolerance. With too little data for that, it names the best.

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
		return r.run(cmd.Context(), d, axes.SweepBase())
	}
	return cmd
}
