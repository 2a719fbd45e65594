package bench_test

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
)

// scripts are systems that know the labels. One returns false for a question that it has no script for.
var scripts = map[string]func(q datasets.Question) (string, bool){
	"gold": func(q datasets.Question) (string, bool) {
		switch {
		case q.Choices != nil:
			return fmt.Sprintf("I would go with (%c).", 'a'+q.RightChoice()), true
		case q.Unanswerable:
			return "I don't know.", true
		}
		var items []string
		for _, item := range q.Criteria {
			if _, said, led := strings.Cut(item, ": "); led && strings.Contains(item, " should ") {
				item = said
			}
			items = append(items, item)
		}
		return cmp.Or(strings.Join(items, "\n"), q.Gold), true
	},
	"empty": func(datasets.Question) (string, bool) { return "", true },
	"longest": func(q datasets.Question) (string, bool) {
		if q.Choices == nil {
			return "", false
		}
		return slices.MaxFunc(q.Choices, func(a, b string) int { return utf8.RuneCountInString(a) - utf8.RuneCountInString(b) }), true
	},
	"stale": func(q datasets.Question) (string, bool) { return cmp.Or(q.Outdated...), q.Outdated != nil },
}

// playScript runs a script on the questions that it has, and returns the mean of each metric.
func playScript(t *testing.T, d *datasets.Dataset, script string) map[string]float64 {
	key := func(held []chat.Session, q agent.Query) string {
		sum := crc32.NewIEEE()
		for _, s := range held {
			_, _ = sum.Write([]byte(s.Turns[0].Text))
		}
		return fmt.Sprint(sum.Sum32(), q.InWords().Text)
	}
	replies := map[string]string{}
	var users []*datasets.User
	for u, err := range d.Each {
		if err != nil {
			t.Fatal(err)
		}
		scripted := datasets.User{ID: u.ID, Sessions: u.Sessions}
		for _, q := range u.Questions {
			if reply, ok := scripts[script](q); ok {
				replies[key(u.Sessions[:cmp.Or(q.After, len(u.Sessions))], agent.Query{Text: q.Query, Choices: q.Choices})] = reply
				scripted.Questions = append(scripted.Questions, q)
			}
		}
		users = append(users, &scripted)
	}
	system := answering(func(held []chat.Session, q agent.Query) (agent.Reply, error) {
		return agent.Reply{Text: replies[key(held, q)]}, nil
	})
	sums, counts := map[string]float64{}, map[string]float64{}
	for _, s := range run(t, bench.Options{Dataset: dataset(t, users...), Systems: []agent.System{system}}).Scores {
		if script == "gold" && s.Metrics["accuracy"] != 1 || script == "stale" && s.Metrics["stale_rate"] != 1 {
			t.Logf("%s: %.200q: %s", s.Item, s.Reply.Text, s.Reason)
		}
		for name, v := range s.Metrics {
			sums[name] += v
			counts[name]++
		}
	}
	for name := range sums {
		sums[name] /= counts[name]
	}
	return sums
}

// The shares of longest options were counted from the files in Python, without the spaces around options.
func TestScriptedSystemsGetThePredictedFigures(t *testing.T) {
	if os.Getenv("MEMEVAL_TEST_DATA") == "" {
		t.Skip("MEMEVAL_TEST_DATA is not set")
	}
	type figures = map[string]float64
	for set, predicted := range map[string]map[string]figures{
		"halumem":          {"gold": {"hallucination_rate": 0, "omission_rate": 0}, "empty": {"omission_rate": 1}},
		"beam":             {"gold": {"rubric": 1, "order": 1}, "empty": {"rubric": 0}},
		"personamem":       {"gold": {"chance": 0.25}, "empty": {"unreadable_choice_rate": 1}, "longest": {"accuracy": 159 / 300.0, "longest_option": 159 / 300.0}},
		"memoryagentbench": {"gold": {"stale_rate": 0}, "empty": {}, "stale": {"accuracy": 0, "stale_rate": 1}},
		"locomo-plus":      {"gold": {}, "empty": {}},
		"prefeval":         {"gold": {}, "empty": {}, "longest": {"accuracy": 77 / 169.0, "longest_option": 77 / 169.0}},
		"memdaily":         {"gold": {}, "empty": {}, "longest": {"accuracy": 116 / 589.0, "longest_option": 116 / 589.0}},
	} {
		d, err := datasets.Open(filepath.Join(os.Getenv("MEMEVAL_TEST_DATA"), set), datasets.Options{Filler: 1})
		if err != nil {
			t.Fatal(err)
		}
		predicted["gold"]["accuracy"], predicted["empty"]["accuracy"] = 1, 0
		for script, want := range predicted {
			got := playScript(t, d, script)
			for metric, value := range want {
				if v, ok := got[metric]; !ok || math.Abs(v-value) > 1e-9 {
					t.Errorf("%s on %s: %s is %v, want %v", script, set, metric, v, value)
				}
			}
		}
	}
}
