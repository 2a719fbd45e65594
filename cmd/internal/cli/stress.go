package cli

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/datasets/generate"
)

func newStressCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "stress [DATASET]",
		Short: "Follow systems as histories grow, and find where they get worse",
		Long: `Stress asks questions at checkpoints during one pass over long histories.

With no DATASET it generates lives in which facts keep changing. With one, it asks each question at
every length after its evidence, and pads short histories with small talk.`,
		Example: `  memeval stress
  memeval stress --wording natural
  memeval stress --sessions 1000 --change-rate 0.6 --system "exec:python3 agent.py"
  memeval stress locomo10.json --sessions 20,50,100`,
		Args: cobra.MaximumNArgs(1),
	}
	source, g, r := newSource(cmd), newGenerator(cmd), newRunner(cmd)
	r.options.ByLength = true
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		info := datasets.Info{Name: "generated lives", Origin: g.wording.Mark(generate.Origin)}
		var users []*datasets.User
		if len(args) == 0 {
			if err = refuseFlags(cmd, "is for a DATASET", "questions", "date-order", "row-order", "map", "user-speaker", "exact-ids", "session-gap", "redact", "redact-pattern"); err == nil {
				users, err = g.generate(cmd.Context(), r.options.Seed, nil)
			}
		} else if err = refuseFlags(cmd, "is for generated lives", "users", "world", "change-rate", "distraction-rate", "wording"); err == nil {
			info, users, err = stretched(cmd, source, args, g.sessions, r.options.Seed)
		}
		if err != nil {
			return err
		}
		d, err := r.keepDataset(info, users)
		if err != nil {
			return err
		}
		return r.run(cmd.Context(), d, nil)
	}
	return cmd
}

// stretched returns a real dataset's users with their questions set at checkpoints.
func stretched(cmd *cobra.Command, from *source, args []string, lengths []int, seed int64) (info datasets.Info, users []*datasets.User, err error) {
	checkpoints, err := generate.Checkpoints(lengths)
	if err != nil {
		return info, nil, fmt.Errorf("--sessions: %w", err)
	}
	d, err := from.open(args)
	if err != nil {
		return info, nil, err
	}
	warn(cmd, d.Warnings...)
	if d.Users*checkpoints[len(checkpoints)-1] > generate.MaxSessions {
		return info, nil, fmt.Errorf("that is more than %d sessions in all: give smaller --sessions", generate.MaxSessions)
	}
	if users, err = allUsers(d); err != nil {
		return info, nil, err
	}
	unasked := 0
	for i, u := range users {
		var left int
		if users[i], left, err = generate.Stretch(u, checkpoints, seed); err != nil {
			return info, nil, err
		}
		unasked += left
	}
	if unasked > 0 {
		warn(cmd, fmt.Sprintf("%d of %d questions are not asked, as their gold holds at none of the lengths: change --sessions to reach them", unasked, d.Questions))
	}
	origin := strings.TrimPrefix(d.Origin+", padded with synthetic small talk", ", ")
	return datasets.Info{Name: d.Name, Format: d.Format, Origin: origin}, users, nil
}

// keepDataset stores a dataset that exists nowhere else in the run folder, so that the run can be
// scored again. The file is named by its content, so a refused run overwrites nothing.
func (r *runner) keepDataset(info datasets.Info, users []*datasets.User) (*datasets.Dataset, error) {
	d, err := datasets.New(info, users)
	if err != nil {
		return nil, err
	}
	var suite bytes.Buffer
	if err := datasets.WriteSuite(&suite, info.Origin, users...); err != nil {
		return nil, err
	}
	d.Hash = fmt.Sprintf("%x", sha256.Sum256(suite.Bytes()))
	if d.Source, err = filepath.Abs(filepath.Join(r.folder(), "dataset-"+d.Hash[:12]+".json")); err != nil || r.systems.meter.DryRun {
		return d, err
	}
	return d, writeBytes(d.Source, suite.Bytes())
}
