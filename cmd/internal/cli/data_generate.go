package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/datasets/generate"
	"github.com/memeval/memeval/reports"
)

func newDataGenerateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "generate",
		Short: "Simulate lives and write them as a suite whose gold is true by construction",
		Example: `  memeval data generate --users 6 --sessions 100 --out lives.json
  memeval data generate --world my-domain.yaml --model gpt-4o-mini --out lives.yaml`,
		Args: cobra.NoArgs,
	}
	g, m, f := newGenerator(cmd), newModels(cmd), cmd.Flags()
	seed := f.Int64("seed", 1, "seed of the lives")
	out := f.String("out", "", "`file` to write, as YAML or JSON by its ending (default: JSON on standard output)")
	name := f.String("model", "", "chat model that rewords each session; a rewording that loses or adds a fact is rejected")
	jobs := f.Int("jobs", 4, "calls to the model under way at once")
	m.offerDryRun()
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		defer m.close()
		var rewriter *generate.Rewriter
		if *name != "" {
			chat, err := m.chat("model", *name)
			if err != nil {
				return err
			}
			// A second call confirms each rewording.
			if err := m.announceEach(2 * g.users * slices.Max(append([]int{0}, g.sessions...))); err != nil {
				return err
			}
			rewriter = &generate.Rewriter{Model: chat, Jobs: *jobs}
		} else if err := refuseFlags(cmd, "is for rewording with --model", "jobs"); err != nil {
			return err
		}
		users, err := g.generate(cmd.Context(), *seed, rewriter)
		if m.meter.DryRun {
			if rewriter != nil {
				warn(cmd, "each rewording that keeps its facts is confirmed by a second call, which is not counted: expect up to twice the calls")
			}
			return m.endDryRun(reports.Table, err)
		}
		if err != nil {
			return err
		}
		if rewriter != nil {
			accepted, rejected := rewriter.Counts()
			fmt.Fprintf(cmd.ErrOrStderr(), "Reworded %d of %d sessions; the others failed a check and keep their first wording.\n", accepted, accepted+rejected)
		}
		return writeSuite(cmd, *out, g.wording.Mark(generate.Origin), users)
	}
	return cmd
}
