package bench

import "context"

// before calls Scoring.Approve, and then Options.Before for the systems of which the run folder holds no call that succeeded.
func (p *plan) before(ctx context.Context, o Options) error {
	if o.Before == nil && o.Approve == nil {
		return nil
	}
	stored := &folder{records: records{}}
	if o.Out != "" {
		if err := stored.peek(o.Out, p.Manifest); err != nil {
			return err
		}
	}
	if err := p.approve(o, stored); err != nil || o.Before == nil {
		return err
	}
	begun := map[string]bool{}
	for at, r := range stored.records {
		begun[at.system] = begun[at.system] || r.Error == ""
	}
	for arm, system := range o.Systems {
		if !begun[p.Arms[arm].Name] {
			if err := o.Before(ctx, system, p.Arms[arm].Cells[0]); err != nil {
				return err
			}
		}
	}
	return nil
}
