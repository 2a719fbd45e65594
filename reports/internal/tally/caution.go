package tally

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/reports/internal/say"
)

// Caution raises what a reader must know before believing the figures, failures first.
func (r *Report) Caution() {
	earlier := r.Alerts
	r.Alerts = nil
	r.cautionFailures()
	r.Alerts = append(r.Alerts, earlier...)
	if first := r.Runs[0]; IsShard(first) {
		s := first.Manifest.Shard
		r.alert("This is shard %d/%d alone. Give all %d folders to `memeval report` for the whole run's figures.", s.Index, s.Count, s.Count)
	}
	for _, each := range r.Runs {
		if d := each.Manifest.Dataset; d.Unreviewed > 0 {
			r.alert("%s of the %s are drafts that nobody has reviewed, so some golds may be wrong.", say.Whole(d.Unreviewed), say.Count(d.Questions, "question"))
		}
	}
	if len(r.Cells) == 0 {
		r.alert("The run holds no replies.")
		return
	}
	readers, n := grouped(r.Rivals(), func(c *Cell) string {
		if c.Arm.Answers {
			return cmp.Or(c.Part(RoleReader), "its own")
		}
		return c.Part(RoleReader)
	})
	if n > 1 && r.Basis.Replies {
		r.alert("The systems have different readers: %s. A difference in answers may come from the reader and not from the memory.", readers)
	}
	if users := len(r.Users()); users < stats.MinClusters {
		r.warn(fmt.Sprintf("Too few users for intervals or comparisons: %d, where %d are needed.", users, stats.MinClusters))
	}
	if len(r.Opts.Weights) > 0 && r.Pick == nil {
		r.warn("The weights decide nothing: that takes two or more settings with a score in a capability whose weight is above 0.")
	}
	if len(r.Opts.Exclude) > 0 && !slices.ContainsFunc(r.Cells, func(c *Cell) bool { return len(c.Excluded) > 0 }) {
		r.warn(fmt.Sprintf("None of the ids to exclude, such as %q, is a question of this run.", r.Opts.Exclude[0]))
	}
}

// Failures counts the calls that failed, and the replies that got no verdict.
func (r *Report) Failures() (failed, unscored int) {
	for _, c := range r.Cells {
		failed, unscored = failed+c.Failed, unscored+c.Unscored
	}
	return failed, unscored
}

func (r *Report) cautionFailures() {
	failed, unscored := r.Failures()
	calls := 0
	var callError, judgeError string
	for _, c := range r.Cells {
		calls += len(c.Scores)
		for _, s := range c.Scores {
			callError, judgeError = cmp.Or(callError, s.Error), cmp.Or(judgeError, s.JudgeError)
		}
	}
	if failed > 0 {
		who, _ := grouped(r.Cells, func(c *Cell) string {
			if c.Failed > 0 {
				return c.Arm.Name
			}
			return ""
		})
		if strings.Contains(who, ";") {
			who = "several systems"
		}
		r.alert("%s of %s failed (%s). A failure is not a score: the figures leave them out, except \"failures as misses\". The first: %s",
			say.Whole(failed), say.Count(calls, "call"), who, say.Clip(callError, 200))
	}
	if unscored > 0 {
		r.alert("The judge gave no verdict on %s, left unscored. The first: %s", say.Count(unscored, "answer"), say.Clip(judgeError, 200))
	}
}
