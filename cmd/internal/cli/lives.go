package cli

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/datasets/generate"
	"github.com/memeval/memeval/internal/config"
	"github.com/memeval/memeval/internal/terminal"
)

// lifeFlags holds the flags that say what generated lives are like.
type lifeFlags struct {
	worlds  []string
	rates   generate.Rates
	wording generate.Wording
}

func newLifeFlags(cmd *cobra.Command) *lifeFlags {
	l := &lifeFlags{rates: generate.DefaultRates()}
	f := cmd.Flags()
	f.StringSliceVar(&l.worlds, "world", nil, "what lives are made of: "+strings.Join(generate.Worlds(), ", ")+", or a YAML file (default: all built in)")
	f.Float64Var(&l.rates.Change, "change-rate", l.rates.Change, "chance that a fact changes in a session, from 0 to 1")
	f.Float64Var(&l.rates.Distraction, "distraction-rate", l.rates.Distraction, "chance, twice a session, of a remark that only looks like a fact")
	f.StringVar((*string)(&l.wording), "wording", string(generate.Plain), "`style` of the facts: plain, or natural for facts in passing, without the question's words")
	return l
}

func (l *lifeFlags) openWorlds() ([]*generate.World, error) {
	worlds := make([]*generate.World, len(l.worlds))
	for i, name := range l.worlds {
		var err error
		if worlds[i], err = generate.OpenWorld(name); err != nil {
			return nil, err
		}
	}
	return worlds, nil
}

// generator holds the flags that stress and data generate share.
type generator struct {
	*lifeFlags
	users    int
	sessions []int
}

func newGenerator(cmd *cobra.Command) *generator {
	g := &generator{lifeFlags: newLifeFlags(cmd)}
	cmd.Flags().IntVar(&g.users, "users", 9, "how many lives to generate")
	cmd.Flags().IntSliceVar(&g.sessions, "sessions", []int{20, 50, 100, 200}, "history lengths at which to ask; a single length gets five checkpoints")
	return g
}

func (g *generator) generate(ctx context.Context, seed int64, rewriter *generate.Rewriter) (users []*datasets.User, err error) {
	o := generate.Options{Users: g.users, Rates: g.rates, Seed: seed, Wording: g.wording, Rewriter: rewriter}
	if o.Checkpoints, err = generate.Checkpoints(g.sessions); err != nil {
		return nil, fmt.Errorf("--sessions: %w", err)
	}
	if o.Worlds, err = g.openWorlds(); err != nil {
		return nil, err
	}
	return generate.Users(ctx, o)
}

// writeSuite stores users as YAML or JSON, by the file's ending, or prints JSON when there is no file.
func writeSuite(cmd *cobra.Command, path, origin string, users []*datasets.User) error {
	if path == "" {
		return datasets.WriteSuite(terminal.Guard(cmd.OutOrStdout()), origin, users...)
	}
	write := datasets.WriteSuite
	if ending := strings.ToLower(filepath.Ext(path)); ending == ".yaml" || ending == ".yml" {
		write = datasets.WriteSuiteYAML
	}
	if err := writeFile(path, func(w io.Writer) error { return write(w, origin, users...) }); err != nil {
		return err
	}
	questions := 0
	for _, u := range users {
		questions += len(u.Questions)
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "Wrote %s: users %d, questions %d. Play it with `memeval run %s`.\n", path, len(users), questions, path)
	return nil
}

func allUsers(d *datasets.Dataset) ([]*datasets.User, error) {
	var users []*datasets.User
	for u, err := range d.Each {
		if err != nil {
			return nil, err
		}
		users = append(users, u)
	}
	return users, nil
}

// refuseFlags names the first of some flags that the user typed, which mean nothing in this use of a verb.
func refuseFlags(cmd *cobra.Command, why string, names ...string) error {
	for _, name := range names {
		if config.Typed(cmd, name) {
			return fmt.Errorf("--%s %s: leave it out", name, why)
		}
	}
	return nil
}
