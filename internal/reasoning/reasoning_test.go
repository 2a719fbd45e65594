package reasoning

import (
	"strings"
	"testing"
)

func isChatter(text string) bool { return strings.HasSuffix(text, "!") }

func TestAnswer(t *testing.T) {
	for _, reply := range []string{
		"Lille",
		"<think>Ghent?</think>Lille",
		"<THINKING>\nGhent?\n</THINKING>\n\nLille",
		"Ghent, or so I thought.</think>Lille",
		"<think>Ghent</think>Or Bruges?</think>Lille",
		"[THINK]Ghent[/THINK]Lille",
		"◁think▷Ghent◁/think▷Lille",
		"<seed:think>Ghent</seed:think>Lille",
		"<|channel|>analysis<|message|>Ghent<|end|><|start|>assistant<|channel|>final<|message|>Lille",
		"<|begin_of_thought|>Ghent<|end_of_thought|><|begin_of_solution|>Lille<|end_of_solution|>",
		"```thinking\nGhent\n```\nLille",
		"Lille <reasoning>Ghent came earlier.</reasoning>",
		"Ghent at first. <answer>Lille</answer> Ghent is old.",
		"Ghent at first. <final_answer>Lille</final_answer>",
		"Thought: Ghent\nFinal Answer: Lille",
		"Ghent at first. **Final answer:** Lille",
		"## STEP 1: MEMORIES\n- Ghent\n## FINAL ANSWER\nLille",
		"## Step 1\r\nGhent\r\n## Step 2: Final answer\r\nLille",
		"**Reasoning**\nGhent\n\n**Answer**\nLille",
		"Reasoning: it was Ghent, until the move.\n\nLille",
		"Step 1: Ghent.\nStep 2: a move.\n\nLille",
		"Hello!\n\nReasoning: it was Ghent, until the move.\n\nLille",
		`Ghent at first, so $\boxed{\text{Lille}}$`,
	} {
		if got := Answer(reply, isChatter); got != "Lille" {
			t.Errorf("%q gives %q", reply, got)
		}
	}
}

func TestAnAnswerIsKeptWhole(t *testing.T) {
	for reply, want := range map[string]string{
		"Reasoning: Ghent.\n\nThen a move.\n\nLille\n\nTake care!\n\nBye!": "Lille\n\nTake care!\n\nBye!",
		"Step 1: Ghent.\n\nStep 2: a move.\n\nLille!":                      "Lille!",
		"<answer>In <b>old</b> Lille</answer> Ghent is past.":              "In <b>old</b> Lille",
		"Lille\n\nReasoning: a move.\n\nGhent is past.":                    "Lille\n\nReasoning: a move.\n\nGhent is past.",
	} {
		if got := Answer(reply, isChatter); got != want {
			t.Errorf("%q gives %q", reply, got)
		}
	}
}

func TestWorkingThatEndsBeforeAnyAnswerLeavesNothing(t *testing.T) {
	for _, reply := range []string{
		"<think>It is Lille",
		"<think>It is Lille.</think>",
		"## STEP 1: MEMORIES\n- Lille\n## STEP 2: ANALYSIS\n- The town that",
		"## Reasoning\nLille is named.\n## Final answer\n",
		"Thought: Lille is named, but",
	} {
		if got := Answer(reply, isChatter); got != "" {
			t.Errorf("%q gives %q", reply, got)
		}
	}
}

func TestAnAnswerThatOnlyResemblesWorkingIsKept(t *testing.T) {
	for _, reply := range []string{
		"<42", "a <b> tag", "Data analysis: a course on Mondays", "Her final answer was no.", "I think so",
		"Step 1: soak the beans\nStep 2: boil them", "Lille\nReasoning: she moved", "Analysis of algorithms", "Reflection", "Thinking",
	} {
		if got := Answer(reply, isChatter); got != reply {
			t.Errorf("%q gives %q", reply, got)
		}
	}
}
