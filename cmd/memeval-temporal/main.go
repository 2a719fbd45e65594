// Command memeval-temporal is memeval with its runs played by workers on other machines.
//
// The command that starts a run keeps the dataset and the run folder, and hosts a Temporal workflow
// with an activity for each system, user and repeat. The workflow knows these parts only by number.
// Workers fetch histories and deliver replies in errands: workflows of their own that each carry one
// piece of bounded size, so that no payload or history grows with the run.
package main

import (
	"github.com/spf13/cobra"

	"github.com/memeval/memeval/cmd/internal/cli"
)

func main() {
	program := &cobra.Command{
		Use:   "memeval-temporal",
		Short: "Benchmark agent memory on many machines",
		Long: `This is memeval, with run, sweep and stress played by workers that a Temporal server coordinates.
The other verbs work as they do in memeval.`,
		Example: `  temporal server start-dev
  memeval-temporal worker                              # on each machine
  memeval-temporal run locomo10.json --out runs/first`,
	}
	program.AddCommand(newWorkerCommand())
	cli.MainWith(program, &leader{})
}
