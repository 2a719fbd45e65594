package tally

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/render"
)

// The roles that every report names, whether or not a system fills them.
const (
	roleEmbedder = "embedder"
	RoleReader   = "reader"
	roleIndex    = "index"
)

func DatasetName(d datasets.Info) string {
	return fmt.Sprintf("%s (sha256 %.12s)", d.Name, d.Hash)
}

func Scoring(r Run) string {
	judge := cmp.Or(r.Judge, say.NotAvailable)
	if r.Protocol != "" {
		return judge + ", under the " + r.Protocol + " protocol"
	}
	return judge
}

// Part returns what fills a role in a cell. A swept parameter overrides the system's own word.
func (c *Cell) Part(role string) string { return cmp.Or(c.Params[role], c.Arm.Parts[role]) }

// grouped says which systems have which value: "x" when all agree, else "x (a, b); y (c)".
func grouped(cells []*Cell, value func(*Cell) string) (text string, distinct int) {
	var values []string
	systems := map[string][]string{}
	for _, c := range cells {
		v := value(c)
		if v != "" && systems[v] == nil {
			values = append(values, v)
		}
		if name := strings.TrimSpace(c.Arm.Name + " " + c.Run); !slices.Contains(systems[v], name) {
			systems[v] = append(systems[v], name)
		}
	}
	if len(values) > 1 {
		for i, v := range values {
			values[i] = v + " (" + strings.Join(systems[v], ", ") + ")"
		}
	}
	return cmp.Or(strings.Join(values, "; "), say.NotAvailable), len(values)
}

// OccasionText words a run's commit and tags. Its time is left to the manifest and to histories, so
// that the same run always prints the same.
func OccasionText(o bench.Occasion) string {
	var words []string
	if o.Commit != "" {
		words = append(words, fmt.Sprintf("commit %.8s", o.Commit))
	}
	if o.Modified {
		words = append(words, "modified")
	}
	for _, key := range slices.Sorted(maps.Keys(o.Tags)) {
		words = append(words, key+"="+o.Tags[key])
	}
	return strings.Join(words, ", ")
}

// Provenance names the data and every part that a figure depends on.
func (r *Report) Provenance() render.Facts {
	var facts render.Facts
	add := func(name, value string) {
		if f := (render.Fact{Name: name, Value: value}); !slices.Contains(facts, f) {
			facts = append(facts, f)
		}
	}
	for _, each := range r.Runs {
		d := each.Manifest.Dataset
		name := DatasetName(d)
		if d.Origin != "" {
			name += ", " + d.Origin
		}
		add("Dataset", fmt.Sprintf("%s: %s, %s, %s", name, say.Count(d.Users, "user"), say.Count(d.Sessions, "session"), say.Count(d.Questions, "question")))
		if m := each.Manifest; m.Limit > 0 {
			add("Sample", fmt.Sprintf("at most %s, drawn with seed %d", say.Count(m.Limit, "question"), m.Seed))
		}
		if only := each.Manifest.Only; len(only) > 0 {
			add("Only", strings.Join(only, ", "))
		}
		if text := OccasionText(each.Manifest.Occasion); text != "" {
			add(strings.TrimSpace("Made "+each.Name), text)
		}
	}
	roles := map[string]bool{}
	for _, c := range r.Cells {
		for role := range c.Arm.Parts {
			roles[role] = role != roleEmbedder && role != roleIndex && role != RoleReader
		}
	}
	maps.DeleteFunc(roles, func(_ string, other bool) bool { return !other })
	for _, role := range append([]string{roleEmbedder, roleIndex, RoleReader}, slices.Sorted(maps.Keys(roles))...) {
		text, _ := grouped(r.Cells, func(c *Cell) string { return c.Part(role) })
		if role == roleIndex {
			text += r.indexRecall()
		}
		add(say.Capital(say.Title(role)), text)
	}
	for _, each := range r.Runs {
		add("Judge", Scoring(each))
		if m := each.Manifest; m.Simulator != "" {
			add("Simulated user", m.Simulator+", "+say.Count(m.Rounds, "round"))
		}
	}
	swept, fixed := Varied(r.Cells), map[string]bool{}
	for _, c := range r.Cells {
		for name := range c.Params {
			if !slices.Contains(swept, name) && name != agent.ParamEmbedder && !roles[name] {
				fixed[name] = true
			}
		}
	}
	names := ParamOrder(slices.Collect(maps.Keys(fixed)))
	if text, n := grouped(r.Rivals(), func(c *Cell) string { return Describe(c.Params, names) }); n > 0 {
		add("Settings", text)
	}
	return facts
}

func (r *Report) indexRecall() string {
	var recalls []float64
	for _, c := range r.Cells {
		if e := c.Overall(metricIndexRecall); e.Known() {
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

// Users returns the ids of the users that were asked, or of their clusters, sorted.
func (r *Report) Users() []string {
	seen := map[string]bool{}
	for _, c := range r.Cells {
		for _, s := range c.Scores {
			seen[SampledAs(s)] = true
		}
	}
	return slices.Sorted(maps.Keys(seen))
}
