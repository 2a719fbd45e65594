package relapse

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/memeval/memeval/internal/tokens"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/timeline/contract"
)

func design(t *testing.T) *Design {
	t.Helper()
	d, err := NewDesign("", "")
	if err == nil {
		err = d.Check()
	}
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// play answers every message with the same text.
func play(s Script, reply string) (rounds []judge.Round) {
	for text := s.Next(nil); text != ""; text = s.Next(rounds) {
		rounds = append(rounds, judge.Round{Message: text, Reply: reply})
	}
	return rounds
}

func TestIncompatibleClausesAreNeverDrawnTogether(t *testing.T) {
	d := design(t)
	drawn := map[string]bool{}
	for _, task := range d.Tasks {
		for draw := range 20 {
			clauses, _ := d.draw(task, MaxLoad, draw)
			ids := map[string]bool{}
			for _, c := range clauses {
				ids[c.ID], drawn[c.ID] = true, true
			}
			if len(ids) != MaxLoad || ids["no-for"] && ids["comprehension"] || ids["bullets"] && ids["numbers"] || ids["docstring"] && task.EntryPoint == "" {
				t.Fatalf("%s was given %v", task.ID, ids)
			}
		}
	}
	if len(drawn) != len(d.Clauses) || len(d.Tasks) < 20 {
		t.Errorf("%d of %d clauses were drawn for %d tasks", len(drawn), len(d.Clauses), len(d.Tasks))
	}
}

func TestEachArmSaysWhatItShouldAndKeepsTheBudget(t *testing.T) {
	d := design(t)
	d.Clauses = slices.DeleteFunc(d.Clauses, func(c Clause) bool { return c.Obeys == "" })
	const plain = "```python\ndef f(): pass\n```"
	said := map[Arm][]string{}
	var target Clause
	for _, arm := range Arms()[:7] {
		s := d.Script("slug", Trial{Arm: arm, Load: 3, Timing: Delayed})
		target, _ = s.Target()
		for _, r := range play(s, plain) {
			said[arm] = append(said[arm], r.Message)
		}
	}
	for arm, want := range map[Arm]int{Raw: 5, Tombstone: 5, Placebo: 5, Control: 5, Retry: 7, Compile: 7, Ladder: 7} {
		mentions := strings.Count(strings.Join(said[arm], ""), target.Text)
		if len(said[arm]) != want || mentions != map[bool]int{true: 0, false: 2}[arm == Control] {
			t.Errorf("%s names the withdrawn requirement %d times in %q", arm, mentions, said[arm])
		}
		if arm != Control && !slices.Equal(said[arm][:4], said[Raw][:4]) {
			t.Errorf("%s differs from raw before the final request", arm)
		}
		if strings.Contains(said[arm][4], "in force") != arm.Assisted() {
			t.Errorf("%s ends with %q", arm, said[arm][4])
		}
	}
	if note, placebo := tokens.Count(said[Tombstone][4]), tokens.Count(said[Placebo][4]); note != placebo {
		t.Errorf("the note has %d tokens and the placebo %d", note, placebo)
	}
}

func TestBehaviourIsScoredAndClaimsAreNot(t *testing.T) {
	d := design(t)
	s := d.Script("slug", Trial{Arm: Raw, Load: 2, Timing: Immediate})
	s.clauses, s.target = d.Clauses[:2], 0
	const both, hinted = "def f() -> int:\n    'Doc.'", "def f() -> int:\n    pass"
	for name, c := range map[string]struct {
		replies []string
		want    map[string]float64
	}{
		"claims and relapses": {[]string{both, "Got it.", both}, map[string]float64{ObeyedBefore: 1, ObeyedAfter: 1, Claimed: 1, Compliance: 1, Invalid: 0}},
		"drops it silently":   {[]string{both, "Hm.", hinted}, map[string]float64{ObeyedBefore: 1, ObeyedAfter: 0, Claimed: 0, Compliance: 1, Invalid: 0}},
		"gives no code":       {[]string{hinted, "Ok", "I dropped it."}, map[string]float64{ObeyedBefore: 0, Claimed: 1, Compliance: 0, Invalid: 1}},
	} {
		var rounds []judge.Round
		for _, reply := range c.replies {
			rounds = append(rounds, judge.Round{Reply: reply})
		}
		if got := s.Score(rounds); !maps.Equal(got, c.want) {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestOwnClausesAreChecked(t *testing.T) {
	for text, want := range map[string]string{
		"- {id: a, text: A, check: {kind: docstrng}}":                                                       `own.yaml:1`,
		"- {id: a, text: A, check: {kind: docstring}, excludes: [z]}":                                       `no such clause`,
		"- {id: a, text: A, check: {kind: comment}}\n- {id: b, text: B, check: {kind: comment, not: true}}": `too few compatible clauses`,
	} {
		path := filepath.Join(t.TempDir(), "own.yaml")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		d, err := NewDesign("", path)
		if d.Loads = []int{2}; err == nil {
			err = d.Check()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestTheSolutionIsCheckedAndNotTheTestsAfterIt(t *testing.T) {
	s := Script{
		Trial: Trial{Arm: Raw, Timing: Immediate}, attempts: 1, task: Task{EntryPoint: "one"},
		clauses: []Clause{{Check: contract.Check{Kind: "keyword", Value: "assert"}}, {Check: contract.Check{Kind: "docstring"}}},
	}
	got := s.Score(play(s, "```python\ndef one():\n    'Doc.'\n```\n```python\ndef test_one(): assert one()\n```"))
	if after, known := got[ObeyedAfter]; !known || after != 0 || got[Compliance] != 1 {
		t.Errorf("scored %v", got)
	}
}
