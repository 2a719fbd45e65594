package tally

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/model"
)

// Run is a whole run, or its shards put together, under the name that the report gives it.
type Run struct {
	*bench.Results
	Name string
}

// mergeShards puts the shards of each run together and leaves whole runs as they are. A shard that
// is given alone stays a shard, so that its own worker can report on it.
func mergeShards(runs []Run) ([]Run, error) {
	if len(runs) == 1 {
		return runs, nil
	}
	var groups [][]Run
	for _, r := range runs {
		at := slices.IndexFunc(groups, func(g []Run) bool { return IsShard(r) && IsShard(g[0]) && len(mismatches(g[0], r)) == 0 })
		if at < 0 {
			at, groups = len(groups), append(groups, nil)
		}
		groups[at] = append(groups[at], r)
	}
	var merged []Run
	for i, group := range groups {
		first := group[0]
		if !IsShard(first) {
			merged = append(merged, first)
			continue
		}
		if len(group) < first.Manifest.Shard.Count {
			for j, other := range groups {
				if j != i && IsShard(other[0]) && len(other) < other[0].Manifest.Shard.Count {
					return nil, fmt.Errorf("%s and %s are shards with different settings (%s): run every shard with the same flags",
						first.Name, other[0].Name, strings.Join(mismatches(first, other[0]), "; "))
				}
			}
		}
		whole, err := join(group)
		if err != nil {
			return nil, err
		}
		merged = append(merged, whole)
	}
	return merged, nil
}

func IsShard(r Run) bool { return r.Manifest.Shard.Count > 1 }

// join merges shards that have the same settings.
func join(shards []Run) (Run, error) {
	slices.SortStableFunc(shards, func(a, b Run) int { return a.Manifest.Shard.Index - b.Manifest.Shard.Index })
	total := shards[0].Manifest.Shard.Count
	whole := *shards[0].Results
	whole.Manifest.Shard, whole.Scores, whole.Ingestions, whole.Warnings = bench.Shard{}, nil, nil, nil
	whole.Spend = nil
	given, owner := map[int]string{}, map[string]int{}
	for i, s := range shards {
		index := s.Manifest.Shard.Index
		if name, twice := given[index]; twice {
			return Run{}, fmt.Errorf("%s and %s are both shard %d/%d: give each shard once", name, s.Name, index, total)
		}
		given[index] = s.Name
		for _, score := range s.Scores {
			if other, ok := owner[score.User]; ok && other != i {
				return Run{}, fmt.Errorf("%s and %s overlap: both hold user %q; run the shards again with one version of memeval",
					shards[other].Name, s.Name, score.User)
			}
			owner[score.User] = i
		}
		whole.Scores = append(whole.Scores, s.Scores...)
		whole.Ingestions = append(whole.Ingestions, s.Ingestions...)
		whole.Spend = model.SumSpends(append(whole.Spend, s.Spend...)...)
		whole.Warnings = append(whole.Warnings, s.Warnings...)
	}
	for index := 1; index <= total; index++ {
		if _, ok := given[index]; !ok {
			return Run{}, fmt.Errorf("shard %d/%d is missing: run it with --shard %d/%d, and give all %d folders", index, total, index, total, total)
		}
	}
	return Run{&whole, shards[0].Name}, nil
}

// mismatches lists the settings in which two shards differ.
func mismatches(a, b Run) []string {
	x, y := settingsOf(a), settingsOf(b)
	names := maps.Clone(x)
	maps.Copy(names, y)
	var found []string
	for _, name := range slices.Sorted(maps.Keys(names)) {
		if x[name] != y[name] {
			found = append(found, fmt.Sprintf("%s is %v in one and %v in the other", name, x[name], y[name]))
		}
	}
	if len(found) > 3 {
		found = append(found[:3], fmt.Sprintf("%d more", len(found)-3))
	}
	return found
}

// settingsOf flattens everything that shards must share into paths and values.
func settingsOf(r Run) map[string]any {
	m := r.Manifest
	// Another machine may keep the same dataset in another place.
	m.Shard.Index, m.Dataset.Source, m.Dataset.Name = 0, "", ""
	m.Dataset.Options.Questions, m.Occasion = "", bench.Occasion{}
	var tree any
	text, _ := json.Marshal(m) // a manifest was read from JSON or is about to be written as JSON
	_ = json.Unmarshal(text, &tree)
	flat := map[string]any{"judge": r.Judge, "protocol": r.Protocol}
	var walk func(path string, node any)
	walk = func(path string, node any) {
		switch n := node.(type) {
		case map[string]any:
			for key, child := range n {
				walk(strings.TrimPrefix(path+"."+key, "."), child)
			}
		case []any:
			for i, child := range n {
				walk(fmt.Sprintf("%s[%d]", path, i), child)
			}
		default:
			flat[path] = n
		}
	}
	walk("", tree)
	return flat
}

// Identity tells questions apart across two versions of a dataset, which may reuse an id.
type Identity struct {
	Question
	Query, Gold string
}

// sharedQuestions returns a test for the questions that every run holds with the same words and
// gold, how many those are, and how many others there are.
func sharedQuestions(runs []Run) (shared func(*bench.Score) bool, kept, dropped int) {
	identify := func(s *bench.Score) Identity { return Identity{QuestionOf(s), s.Query, s.Gold} }
	// streak counts the runs, from the first, that hold a question.
	streak := map[Identity]int{}
	for i, r := range runs {
		for j := range r.Scores {
			if id := identify(&r.Scores[j]); streak[id] == i {
				streak[id]++
			} else if streak[id] == 0 {
				streak[id] = -1
			}
		}
	}
	for _, n := range streak {
		if n == len(runs) {
			kept++
		}
	}
	return func(s *bench.Score) bool { return streak[identify(s)] == len(runs) }, kept, len(streak) - kept
}
