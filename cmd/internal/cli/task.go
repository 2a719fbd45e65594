package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/bench"
)

// taskFlags holds the flags that choose what the systems are asked to do.
type taskFlags struct {
	Name, UserModel, Voice string
	Rounds                 int
}

func newTaskFlags(cmd *cobra.Command) *taskFlags {
	t := &taskFlags{}
	f := cmd.Flags()
	f.StringVar(&t.Name, "task", string(bench.TaskQA), "qa, summary or dialogue")
	f.StringVar(&t.UserModel, "user-model", "", "chat `model` that plays the user in a dialogue (default: --model)")
	f.StringVar(&t.Voice, "voice", "dataset", "whose words the questions are in: dataset, or user for the first person")
	f.IntVar(&t.Rounds, "rounds", bench.DefaultRounds, "length of a dialogue")
	return t
}

func (t *taskFlags) apply(o *bench.Options, p *parts) (err error) {
	if o.Task, err = bench.ParseTask(t.Name); err != nil {
		return err
	}
	o.FirstPerson = strings.EqualFold(t.Voice, "user")
	switch name := cmp.Or(t.UserModel, p.Model); {
	case !o.FirstPerson && !strings.EqualFold(cmp.Or(t.Voice, "dataset"), "dataset"):
		return fmt.Errorf("--voice %s: use dataset or user", t.Voice)
	case o.Task != bench.TaskDialogue && t.UserModel != "":
		return errors.New("--user-model goes with --task dialogue")
	case t.Rounds < 1:
		return errors.New("--rounds must be 1 or more")
	case o.Task == bench.TaskDialogue && name != "":
		role := "user"
		if t.UserModel == "" {
			role = "model"
		}
		o.Rounds = t.Rounds
		o.Simulator, err = p.chat(role, name)
	}
	return err
}
