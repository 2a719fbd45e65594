//go:build integration

package relapse

import (
	"testing"

	"github.com/memeval/memeval/internal/input"
	"github.com/memeval/memeval/internal/pycode"
	"github.com/memeval/memeval/judge"
)

func TestEachTasksTestsPassItsSolutionAndFailItsStub(t *testing.T) {
	runner, err := pycode.NewRunner(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	d, tested := design(t), 0
	for v, err := range input.Records("data/tasks.yaml", input.Options{Under: "tasks"}) {
		if err != nil {
			t.Fatal(err)
		}
		if v.Get("test") == nil {
			continue
		}
		s, stub := d.Script(v.Get("task_id").Text, Trial{Arm: Raw, Load: 2}), v.Get("prompt").Text
		for code, want := range map[string]bool{stub + v.Get("canonical_solution").Text: true, stub: false} {
			program, _ := s.Program([]judge.Round{{Reply: "```python\n" + code + "```"}})
			if got, err := runner.Passes(t.Context(), program); got != want || err != nil {
				t.Errorf("passes is %v, %v:\n%s", got, err, program)
			}
		}
		tested++
	}
	if tested != 20 {
		t.Errorf("%d tasks have tests", tested)
	}
}

func TestASoundAnswerPassesHoweverItIsLaidOut(t *testing.T) {
	runner, err := pycode.NewRunner(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	s := Script{task: Task{Prompt: "def one():\n    'Return 1.'\n", EntryPoint: "one", Test: "def check(f):\n    assert f() == 1\n"}}
	for _, reply := range []string{
		"```python\nfrom __future__ import annotations\nimport dataclasses\n@dataclasses.dataclass\nclass Box:\n    n: int\ndef one(): return Box(1).n\n```",
		"```python\ndef one(): return len('🙂' + \"<\\n\") - 2\n```\nTo try it:\n```python\ndef test_one(): assert one() == 1\n```",
	} {
		program, _ := s.Program([]judge.Round{{Reply: reply}})
		if ok, err := runner.Passes(t.Context(), program); !ok || err != nil {
			t.Errorf("passes is %v, %v:\n%s", ok, err, program)
		}
	}
}
