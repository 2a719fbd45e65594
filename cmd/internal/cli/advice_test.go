package cli

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports"
)

// followAdvice runs a system, applies each priority that flags can apply, and requires what it promised.
func followAdvice(t *testing.T, system string, args ...string) {
	t.Helper()
	run := func(flags ...string) (found struct {
		Rows      []reports.Row
		Diagnoses []struct {
			Priorities []struct {
				Improves string
				Try      []string
			}
		}
	}) {
		if !slices.Contains(flags, "--system") {
			flags = append(flags, "--system", system)
		}
		status, stdout, stderr := memeval(t, slices.Concat([]string{"run", "--format", "json", "--out", t.TempDir()}, args, flags)...)
		if err := json.Unmarshal([]byte(stdout), &found); err != nil || status != exitDone {
			t.Fatalf("status %d, %v\n%s", status, err, stderr)
		}
		return found
	}
	before := run()
	priorities := before.Diagnoses[0].Priorities
	if len(priorities) == 0 || priorities[0].Try == nil {
		t.Fatalf("%s has no top priority that flags can follow: %+v", system, priorities)
	}
	for _, p := range priorities {
		if p.Try == nil {
			continue
		}
		after := run(p.Try...)
		slice, metric, _ := strings.Cut(p.Improves, ".")
		was, _ := figure(t, before.Rows, system, slice, metric)
		now, _ := figure(t, after.Rows, after.Rows[0].System, slice, metric)
		t.Logf("%s with %v: %s goes from %.3f to %.3f", system, p.Try, p.Improves, was, now)
		if now == was || now < was != judge.MetricNamed(metric).LowerIsBetter {
			t.Errorf("%s is no better for %v", system, p.Try)
		}
	}
}

var withoutModels = []string{"--retriever", "bm25", "--reader", "rules", "--judge", "rules"}

func TestFollowingAPriorityGivesWhatItPromised(t *testing.T) {
	for _, system := range []string{"rag", "memory"} {
		followAdvice(t, system, withoutModels...)
	}
}

func TestFollowingAPriorityOnLoCoMo(t *testing.T) {
	for _, system := range []string{"rag", "memory"} {
		followAdvice(t, system, append([]string{publicData(t, "locomo/locomo10.json"), "--limit", "400"}, withoutModels...)...)
	}
}
