package bench

import "context"

// before calls Options.Before for the systems that the run folder lacks replies of.
func (p *plan) before(ctx context.Context, o Options) error {
	if o.Before == nil {
		return nil
	}
	run := &playing{plan: p, folder: &folder{records: records{}}}
	if o.Out != "" {
		if err := run.folder.peek(o.Out, p.Manifest); err != nil {
			return err
		}
	}
	planned := p.planned(p.task, o.Dataset.Outline)
	unfinished := func(arm int) bool {
		for user, items := range planned {
			for repeat := range p.Repeats {
				if len(run.sittings(arm, user, repeat, items)) > 0 {
					return true
				}
			}
		}
		return false
	}
	for arm, system := range o.Systems {
		if unfinished(arm) {
			if err := o.Before(ctx, system, p.Arms[arm].Cells[0]); err != nil {
				return err
			}
		}
	}
	return nil
}
