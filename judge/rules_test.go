package judge

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/fuzztest"
)

type verdictCase struct {
	line  int
	q     datasets.Question
	mark  string
	reply string
}

func verdictCases(t testing.TB) []verdictCase {
	data, err := os.ReadFile("testdata/verdicts.txt")
	if err != nil {
		t.Fatal(err)
	}
	var cases []verdictCase
	var q datasets.Question
	for i, line := range strings.Split(string(data), "\n") {
		switch mark, rest, _ := strings.Cut(line, " "); mark {
		case "", "#":
		case "?":
			parts := strings.Split(rest, " | ")
			q = datasets.Question{Query: parts[0], Gold: parts[1], Unanswerable: parts[1] == "NEVER_DISCLOSED"}
			if len(parts) > 2 {
				q.Outdated = strings.Split(parts[2], "; ")
			}
		default:
			cases = append(cases, verdictCase{i + 1, q, mark, strings.ReplaceAll(rest, `\n`, "\n")})
		}
	}
	return cases
}

func TestRules(t *testing.T) {
	for _, c := range verdictCases(t) {
		r, err := Scorer{}.Score(t.Context(), c.q, Answer{Text: c.reply})
		if err != nil {
			t.Fatal(err)
		}
		got := map[float64]string{0: "-", 0.5: "~", 1: "+"}[r.Metrics[MetricJudge]]
		switch {
		case r.Abstained && (got == "+") == c.q.Unanswerable:
			got = "r"
		case r.Metrics[MetricStale] == 1 && got == "-":
			got = "s"
		}
		if got != c.mark || r.Reason == "" {
			t.Errorf("verdicts.txt:%d: %q is %s, want %s: %s", c.line, c.reply, got, c.mark, r.Reason)
		}
	}
}

func TestRelativeDatesCountFromTheQuestion(t *testing.T) {
	now := time.Date(2023, time.May, 22, 9, 0, 0, 0, time.UTC)
	for _, c := range []struct {
		gold, reply string
		now         time.Time
		want        Grade
	}{
		{"21 May 2023", "Yesterday.", now, Right},
		{"yesterday", "21 May 2023", now, Right},
		{"3 days ago", "three days ago", now, Right},
		{"20 May 2023", "Yesterday.", now, Wrong},
		{"21 May 2023", "Yesterday.", time.Time{}, Wrong},
	} {
		v, _ := Rules{}.Judge(t.Context(), datasets.Question{Query: "When did it rain?", Gold: c.gold, Time: c.now}, Answer{Text: c.reply})
		if v.Grade != c.want {
			t.Errorf("%q for %q at %v: %+v", c.reply, c.gold, c.now, v)
		}
	}
}

func TestDescriptionsAreApproximate(t *testing.T) {
	q := datasets.Question{Capability: datasets.UserModeling, Query: "How does he meet a setback?", Gold: "He withdraws, broods for days and then plans carefully."}
	for reply, want := range map[string]Grade{"He tends to withdraw and brood before planning.": Right, "He laughs it off.": Wrong} {
		v, _ := Rules{}.Judge(t.Context(), q, Answer{Text: reply})
		if v.Grade != want || !strings.HasPrefix(v.Reason, "approximate: ") {
			t.Errorf("%q: %+v", reply, v)
		}
	}
}

func FuzzRules(f *testing.F) {
	var golds, replies []string
	for _, c := range verdictCases(f) {
		f.Add(c.q.Query, c.q.Gold, c.reply)
		golds, replies = append(golds, c.q.Gold), append(replies, c.reply)
	}
	mutantGolds := fuzztest.Mutants(f, 300, golds...)[len(golds):]
	for i, reply := range fuzztest.Mutants(f, 300, replies...)[len(replies):] {
		f.Add("When, and how many?", mutantGolds[i], reply)
	}
	f.Fuzz(func(t *testing.T, query, gold, reply string) {
		q := datasets.Question{Query: query, Gold: gold, Outdated: []string{query}, Time: time.Unix(1e9, 0)}
		for _, q.Unanswerable = range []bool{false, true} {
			if v, err := (Rules{}).Judge(t.Context(), q, Answer{Text: reply}); err != nil || v.Reason == "" {
				t.Errorf("%+v, %v", v, err)
			}
		}
	})
}
