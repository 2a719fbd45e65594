package reports

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/reports/render"
)

// The roles that every report names, whether or not a system fills them.
const (
	roleEmbedder = "embedder"
	roleReader   = "reader"
	roleIndex    = "index"
)

func datasetName(d datasets.Info) string {
	return fmt.Sprintf("%s (sha256 %.12s)", d.Name, d.Hash)
}

func scoring(r run) string {
	judge := cmp.Or(r.Judge, notAvailable)
	if r.Protocol != "" {
		return judge + ", under the " + r.Protocol + " protocol"
	}
	return judge
}

// part returns what fills a role in a cell. A swept parameter overrides the system's own word.
func (c *cell) part(role string) string { return cmp.Or(c.params[role], c.arm.Parts[role]) }

// grouped says which systems have which value: "x" when all agree, else "x (a, b); y (c)".
func grouped(cells []*cell, value func(*cell) string) (text string, distinct int) {
	var values []string
	systems := map[string][]string{}
	for _, c := range cells {
		v := value(c)
		if v != "" && systems[v] == nil {
			values = append(values, v)
		}
		if name := strings.TrimSpace(c.arm.Name + " " + c.run); !slices.Contains(systems[v], name) {
			systems[v] = append(systems[v], name)
		}
	}
	if len(values) > 1 {
		for i, v := range values {
			values[i] = v + " (" + strings.Join(systems[v], ", ") + ")"
		}
	}
	return cmp.Or(strings.Join(values, "; "), notAvailable), len(values)
}

// provenance names the data and every part that a figure depends on.
func (r *Report) provenance() render.Facts {
	var facts render.Facts
	add := func(name, value string) {
		if f := (render.Fact{Name: name, Value: value}); !slices.Contains(facts, f) {
			facts = append(facts, f)
		}
	}
	for _, each := range r.runs {
		d := each.Manifest.Dataset
		name := datasetName(d)
		if d.Origin != "" {
			name += ", " + d.Origin
		}
		add("Dataset", fmt.Sprintf("%s: %s, %s, %s", name, count(d.Users, "user"), count(d.Sessions, "session"), count(d.Questions, "question")))
		if m := each.Manifest; m.Limit > 0 {
			add("Sample", fmt.Sprintf("at most %s, drawn with seed %d", count(m.Limit, "question"), m.Seed))
		}
	}
	roles := map[string]bool{}
	for _, c := range r.cells {
		for role := range c.arm.Parts {
			roles[role] = role != roleEmbedder && role != roleIndex && role != roleReader
		}
	}
	maps.DeleteFunc(roles, func(_ string, other bool) bool { return !other })
	for _, role := range append([]string{roleEmbedder, roleIndex, roleReader}, slices.Sorted(maps.Keys(roles))...) {
		text, _ := grouped(r.cells, func(c *cell) string { return c.part(role) })
		if role == roleIndex {
			text += r.indexRecall()
		}
		add(capital(title(role)), text)
	}
	for _, each := range r.runs {
		add("Judge", scoring(each))
		if m := each.Manifest; m.Simulator != "" {
			add("Simulated user", m.Simulator+", "+count(m.Rounds, "round"))
		}
	}
	swept, fixed := varied(r.cells), map[string]bool{}
	for _, c := range r.cells {
		for name := range c.params {
			if !slices.Contains(swept, name) && name != agent.ParamEmbedder && !roles[name] {
				fixed[name] = true
			}
		}
	}
	names := paramOrder(slices.Collect(maps.Keys(fixed)))
	if text, n := grouped(r.rivals(), func(c *cell) string { return describe(c.params, names) }); n > 0 {
		add("Settings", text)
	}
	return facts
}

func (r *Report) indexRecall() string {
	var recalls []float64
	for _, c := range r.cells {
		if e := c.overall(metricIndexRecall); e.Known() {
			recalls = append(recalls, e.Value)
		}
	}
	if len(recalls) == 0 {
		return ""
	}
	text := fmt.Sprintf(", measured recall %.3f", slices.Min(recalls))
	if slices.Max(recalls)-slices.Min(recalls) >= 0.0005 {
		text += fmt.Sprintf(" to %.3f", slices.Max(recalls))
	}
	return text + " against an exact scan"
}

// caution raises what a reader must know before believing the figures, failures first.
func (r *Report) caution() {
	earlier := r.alerts
	r.alerts = nil
	r.cautionFailures()
	r.alerts = append(r.alerts, earlier...)
	if first := r.runs[0]; isShard(first) {
		s := first.Manifest.Shard
		r.alert("This is shard %d/%d alone. Give all %d folders to `memeval report` for the whole run's figures.", s.Index, s.Count, s.Count)
	}
	for _, each := range r.runs {
		if d := each.Manifest.Dataset; d.Unreviewed > 0 {
			r.alert("%s of the %s are drafts that nobody has reviewed, so some golds may be wrong.", whole(d.Unreviewed), count(d.Questions, "question"))
		}
	}
	if len(r.cells) == 0 {
		r.alert("The run holds no replies.")
		return
	}
	readers, n := grouped(r.rivals(), func(c *cell) string {
		if c.arm.Answers {
			return cmp.Or(c.part(roleReader), "its own")
		}
		return c.part(roleReader)
	})
	if n > 1 && !r.retrievalOnly() {
		r.alert("The systems have different readers: %s. A difference in answers may come from the reader and not from the memory.", readers)
	}
	if users := len(r.users()); users < stats.MinClusters {
		r.warn(fmt.Sprintf("Too few users for intervals or comparisons: %d, where %d are needed.", users, stats.MinClusters))
	}
	if len(r.opts.Weights) > 0 && r.sweep == nil {
		r.warn("The weights decide nothing: that takes two or more settings with a score in a capability whose weight is above 0.")
	}
	if len(r.opts.Exclude) > 0 && !slices.ContainsFunc(r.cells, func(c *cell) bool { return len(c.excluded) > 0 }) {
		r.warn(fmt.Sprintf("None of the ids to exclude, such as %q, is a question of this run.", r.opts.Exclude[0]))
	}
}

// failures counts the calls that failed, and the replies that got no verdict.
func (r *Report) failures() (failed, unscored int) {
	for _, c := range r.cells {
		failed, unscored = failed+c.failed, unscored+c.unscored
	}
	return failed, unscored
}

func (r *Report) cautionFailures() {
	failed, unscored := r.failures()
	calls := 0
	var callError, judgeError string
	for _, c := range r.cells {
		calls += len(c.scores)
		for _, s := range c.scores {
			callError, judgeError = cmp.Or(callError, s.Error), cmp.Or(judgeError, s.JudgeError)
		}
	}
	if failed > 0 {
		who, _ := grouped(r.cells, func(c *cell) string {
			if c.failed > 0 {
				return c.arm.Name
			}
			return ""
		})
		if strings.Contains(who, ";") {
			who = "several systems"
		}
		r.alert("%s of %s failed (%s). A failure is not a score: the figures leave them out, except \"failures as misses\". The first: %s",
			whole(failed), count(calls, "call"), who, clip(callError, 200))
	}
	if unscored > 0 {
		r.alert("The judge gave no verdict on %s, left unscored. The first: %s", count(unscored, "answer"), clip(judgeError, 200))
	}
}

// users returns the ids of the users that were asked, sorted.
func (r *Report) users() []string {
	seen := map[string]bool{}
	for _, c := range r.cells {
		for _, s := range c.scores {
			seen[s.User] = true
		}
	}
	return slices.Sorted(maps.Keys(seen))
}

// clip shortens text to at most limit characters and an ellipsis.
func clip(text string, limit int) string {
	for at := range text {
		if limit--; limit < 0 {
			return text[:at] + "…"
		}
	}
	return text
}
