package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/cmd/internal/memoryview"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/input"
	"github.com/memeval/memeval/memstore"
	"github.com/memeval/memeval/reports"
	"github.com/memeval/memeval/reports/causereport"
	"github.com/memeval/memeval/timeline"
)

// inspector holds the flags of the inspect verb.
type inspector struct {
	cmd                  *cobra.Command
	parts                *parts
	grid                 *gridFlags
	format               *formatFlag
	user, question, asOf string
	show                 []string
	after                int
	causes               bool

	cfg    memstore.Config
	params agent.Params
}

func newInspectCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "inspect [DATASET]",
		Short: "Show what the built-in memory makes of one user",
		Long: `Inspect feeds one user's history to the built-in memory and shows its fact table, timeline and
user model. For a question it shows the evidence, the abstention gate's reasons, the answer and
the exact prompt.`,
		Example: `  memeval inspect suite.yaml --user u1
  memeval inspect suite.yaml --user u1 --question "Where do I live?"
  memeval inspect suite.yaml --user u1 --show facts --as-of 2025-03-01
  memeval inspect suite.yaml --user u1 --show profile --format json
  memeval inspect evo_emo.json --causes`,
		Args: cobra.MaximumNArgs(1),
	}
	source := newSource(cmd)
	in := &inspector{cmd: cmd, parts: newParts(cmd, newModels(cmd)), grid: newGrid(cmd), format: newFormatFlag(cmd, "table, json, markdown or html")}
	f := cmd.Flags()
	f.StringVar(&in.user, "user", "", "`ID` of the user (default: the only one)")
	f.StringVar(&in.question, "question", "", "a question to explain: its text, or its id in the dataset")
	f.StringSliceVar(&in.show, "show", nil, strings.Join(memoryview.Sections, ", ")+" (default: the first five, or none with --question)")
	f.StringVar(&in.asOf, "as-of", "", "show only the facts that were true on this `date`")
	f.IntVar(&in.after, "after-session", 0, "feed only the first `N` sessions")
	f.BoolVar(&in.causes, "causes", false, "score the timeline's links against the dataset's labelled causes")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		defer in.parts.close()
		if err := in.check(); err != nil {
			return err
		}
		d, err := source.open(args)
		if err != nil {
			return err
		}
		warn(cmd, d.Warnings...)
		if err := in.checkUser(d); err != nil {
			return err
		}
		if in.cfg, err = in.parts.config(cmd.Context(), cmd.Flags().Changed("question"), true); err != nil {
			return err
		}
		if in.causes {
			return in.scoreCauses(cmd.Context(), d)
		}
		return in.eachUser(d, func(u *datasets.User) error { return in.inspect(cmd.Context(), u) })
	}
	return cmd
}

func (in *inspector) check() error {
	for _, name := range in.show {
		if !slices.Contains(memoryview.Sections, name) {
			return fmt.Errorf("--show %s: use %s", name, strings.Join(memoryview.Sections, ", "))
		}
	}
	if in.show == nil && in.question == "" {
		in.show = memoryview.Sections[:5]
	}
	if _, ok := timeline.Resolve(in.asOf, time.Time{}); in.asOf != "" && !ok {
		return fmt.Errorf("--as-of %s: write a date such as 2025-03-01", in.asOf)
	}
	if in.after < 0 {
		return errors.New("--after-session must be 1 or more")
	}
	if name := string(in.format.Format); name == "answers" || name == "csv" && !in.causes {
		return fmt.Errorf("--format %s: inspect writes table, json, markdown or html", name)
	}
	var err error
	in.params, err = in.grid.single(in.parts)
	return err
}

func (in *inspector) checkUser(d *datasets.Dataset) error {
	var ids []string
	for _, o := range d.Outline {
		ids = append(ids, o.User)
	}
	known := strings.Join(ids[:min(len(ids), 12)], ", ")
	if len(ids) > 12 {
		known += fmt.Sprintf(" and %d more", len(ids)-12)
	}
	switch {
	case in.user == "" && len(ids) > 1 && !in.causes:
		return fmt.Errorf("choose a user with --user: %s has %s", d.Name, known)
	case in.user != "" && !slices.Contains(ids, in.user):
		return fmt.Errorf("%s has no user %s: it has %s", d.Name, input.Quote(in.user), known)
	}
	return nil
}

func (in *inspector) eachUser(d *datasets.Dataset, visit func(*datasets.User) error) error {
	for u, err := range d.Each {
		if err == nil && (in.user == "" || u.ID == in.user) {
			err = visit(u)
		}
		if err != nil || u.ID == in.user {
			return err
		}
	}
	return nil
}

// remember feeds the first sessions of a user to a new memory, and returns it with the position of
// each session by its id. A turn goes by its session and number, and a repeated session id is told apart.
func (in *inspector) remember(ctx context.Context, u *datasets.User, sessions int) (*memstore.Memory, map[string]int, error) {
	m, err := in.cfg.NewMemory(in.params)
	if err != nil {
		return nil, nil, err
	}
	positions := map[string]int{}
	for i, s := range u.Sessions {
		if i == sessions && sessions > 0 {
			break
		}
		if _, taken := positions[s.ID]; taken || s.ID == "" {
			s.ID = fmt.Sprintf("%s#%d", s.ID, i+1)
		}
		positions[s.ID], s.Turns = i, slices.Clone(s.Turns)
		for j := range s.Turns {
			s.Turns[j].ID = fmt.Sprintf("%s:%d", s.ID, j+1)
		}
		if _, _, err := m.Ingest(ctx, s); err != nil {
			return nil, nil, errors.Join(err, m.Close())
		}
	}
	return m, positions, nil
}

func (in *inspector) inspect(ctx context.Context, u *datasets.User) (err error) {
	q, sessions := agent.Query{Text: in.question, Params: in.params}, in.after
	if at := slices.IndexFunc(u.Questions, func(q datasets.Question) bool { return q.ID == in.question }); at >= 0 {
		if q.Text = u.Questions[at].Query; sessions == 0 {
			q.Time, sessions = u.Questions[at].Time, u.Questions[at].After
		}
	}
	m, _, err := in.remember(ctx, u, sessions)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, m.Close()) }()
	view, err := memoryview.Of(ctx, m, in.show, in.asOf, q)
	if err != nil {
		return err
	}
	view.User = u.ID
	if in.format.Format == reports.JSON {
		return writeJSON(in.cmd.OutOrStdout(), view)
	}
	return view.Write(in.cmd.OutOrStdout(), in.format.Format)
}

func (in *inspector) scoreCauses(ctx context.Context, d *datasets.Dataset) error {
	var tally causereport.Tally
	err := in.eachUser(d, func(u *datasets.User) error {
		if !slices.ContainsFunc(u.Events, func(e datasets.Event) bool { return len(e.CausedBy) > 0 }) {
			return nil
		}
		m, positions, err := in.remember(ctx, u, 0)
		if err != nil {
			return err
		}
		events, err := m.Timeline(ctx)
		tally.Add(u, events, positions)
		return errors.Join(err, m.Close())
	})
	if err != nil {
		return err
	}
	sheet, labelled := tally.Sheet("memory", d.Name)
	if !labelled {
		return fmt.Errorf("%s labels no causes: --causes needs events with caused_by or influenced_by", d.Name)
	}
	return sheet.Write(in.cmd.OutOrStdout(), in.format.Format)
}
