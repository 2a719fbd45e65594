package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports"
)

// profileFile marks the folder of a profile. Each line names a dataset, whose run is in the folder of that name.
const profileFile = "profile.txt"

// runProfile plays each dataset as a run of its own, and reports on them together.
func (r *runner) runProfile(ctx context.Context, from *source, args []string) error {
	defer r.systems.models.close()
	sets, names, err := r.openProfile(from, args)
	if err != nil {
		return err
	}
	r.profile = r.folder()
	if _, err := os.Stat(filepath.Join(r.profile, "manifest.json")); err == nil {
		return fmt.Errorf("%s holds a run of one dataset: choose another folder", r.profile)
	}
	for i, d := range sets {
		fmt.Fprintf(r.output.cmd.ErrOrStderr(), "Dataset %d of %d: %s\n", i+1, len(sets), plainLines(names[i]))
		r.options.Out = filepath.Join(r.profile, names[i])
		r.systems.opened, r.systems.adapters.names = nil, nil
		if err := r.play(ctx, d, nil); err != nil {
			return fmt.Errorf("%s: %w", names[i], err)
		}
	}
	if m := r.systems.models; m.meter.DryRun {
		return m.endDryRun(r.output.format.Format, nil)
	}
	if err := writeBytes(filepath.Join(r.profile, profileFile), []byte(strings.Join(names, "\n")+"\n")); err != nil {
		return err
	}
	if err = r.output.writeProfile([]string{r.profile}, true); errors.Is(err, errFailedCalls) {
		return fmt.Errorf("%w\n%s", err, goOn(r.profile))
	}
	return err
}

// endPart stores the page of one dataset's run. Failed calls do not keep the next from being played.
func (r *runner) endPart(ctx context.Context, d *datasets.Dataset, results *bench.Results, stopped error) error {
	switch {
	case ctx.Err() != nil:
		return fmt.Errorf("interrupted; %s", goOn(r.profile))
	case results == nil || r.systems.meter.DryRun:
		return stopped
	case stopped != nil:
		return fmt.Errorf("%w\n%s", stopped, goOn(r.profile))
	}
	return r.output.storePart(d, results, r.options.Out)
}

// storePart writes the page of one dataset's run. Its warnings are left to the profile.
func (o *output) storePart(d *datasets.Dataset, results *bench.Results, dir string) error {
	report, err := reports.New(o.options(reports.Options{Dataset: d}), results)
	if err = errors.Join(err, reports.StoreHeadlines(dir, results)); err != nil {
		return err
	}
	return writeFile(filepath.Join(dir, pageFile), func(w io.Writer) error { return report.Write(w, reports.HTML) })
}

// profile scores each run of a profile again.
func (s *scoreVerb) profile(cmd *cobra.Command, dir string, out *output) error {
	if s.dataset+s.out != "" {
		return errors.New("--dataset and --out do not go with a profile: name the folder of one dataset inside " + dir)
	}
	m := s.scoring.models
	for _, name := range profiled(dir) {
		d, results, err := s.run(cmd, filepath.Join(dir, name))
		if s.scoring.progress.clear(); err == nil && !m.meter.DryRun {
			err = out.storePart(d, results, s.out)
		}
		if s.out = ""; err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	if m.meter.DryRun {
		return m.endDryRun(out.format.Format, nil)
	}
	return out.writeProfile([]string{dir}, true)
}

// openProfile reads every dataset before any is played, and gives each a name of its own.
func (r *runner) openProfile(from *source, args []string) (sets []*datasets.Dataset, names []string, err error) {
	if from.options.Questions != "" {
		return nil, nil, errors.New("--questions goes with one dataset: join each log with its questions by `memeval data convert`, and name the suites")
	}
	if len(r.options.Only) > 0 {
		return nil, nil, errors.New("--only goes with one dataset: name the one that has the question")
	}
	for _, arg := range args {
		d, err := from.open([]string{arg})
		if err != nil {
			return nil, nil, err
		}
		if _, err := judge.ParseProtocol(r.scoring.protocol, d.Format); err != nil {
			return nil, nil, fmt.Errorf("%s: %w", arg, err)
		}
		if at := slices.IndexFunc(sets, func(other *datasets.Dataset) bool { return other.Hash == d.Hash }); at >= 0 {
			return nil, nil, fmt.Errorf("%s and %s are one dataset, which would count twice: leave one out", args[at], arg)
		}
		name := d.Name
		// Some file systems take no notice of letter case.
		taken := func(other string) bool { return strings.EqualFold(other, name) }
		for n := 2; slices.ContainsFunc(append([]string{"all", "", ".", ".."}, names...), taken); n++ {
			name = fmt.Sprintf("%s-%d", d.Name, n)
		}
		sets, names = append(sets, d), append(names, name)
	}
	return sets, names, nil
}

// profiled returns the datasets of a profile's folder, and none for any other path.
func profiled(dir string) []string {
	text, _ := os.ReadFile(filepath.Join(dir, profileFile))
	names := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	return slices.DeleteFunc(names, func(name string) bool { return !filepath.IsLocal(name) })
}

// writeProfile prints the profile in one folder or in those of its shards, and may store its page.
func (o *output) writeProfile(dirs []string, page bool) error {
	names := profiled(dirs[0])
	var each []*reports.Report
	var failures []error
	for _, name := range names {
		var shards []string
		for _, dir := range dirs {
			if !slices.Equal(profiled(dir), names) {
				return fmt.Errorf("%s and %s are not shards of one profile: report on them one at a time", dirs[0], dir)
			}
			shards = append(shards, filepath.Join(dir, name))
		}
		runs, err := loadRuns(shards)
		if err != nil {
			return err
		}
		report, err := reports.New(o.options(reports.Options{Names: shards}), runs...)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		each, failures = append(each, report), append(failures, o.checkFailures(runs))
	}
	profile, err := reports.NewProfile(names, each)
	if err != nil {
		return err
	}
	warn(o.cmd, profile.Warnings...)
	if err = o.print(profile); err == nil && page {
		err = writeFile(filepath.Join(dirs[0], pageFile), func(w io.Writer) error { return profile.Write(w, reports.HTML) })
		fmt.Fprintf(o.cmd.ErrOrStderr(), "The profile is in %s; open %s there, or in a dataset's folder.\n", dirs[0], pageFile)
	}
	return errors.Join(append(failures, err)...)
}
