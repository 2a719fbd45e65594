package judge

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/memeval/memeval/datasets"
)

var moved = datasets.Question{ID: "u:1", Query: "Where do I live?", Gold: "Lille", Outdated: []string{"Ghent"}}

func TestAModelDecidesRefusalsAndOutdatedValuesInOneCall(t *testing.T) {
	for _, c := range []struct {
		q       datasets.Question
		verdict string
		metric  string
	}{
		{secret, "It ducks.\nDeclined: yes\nScore: 2", MetricAbstention},
		{secret, "Score: 2", MetricAbstention},
		{moved, "**Declined:** yes\nOutdated: no\nScore: 0", MetricFalseRefusal},
		{moved, `{"declined": false, "outdated": true, "score": 0}`, MetricStale},
	} {
		j, server := scripted(t, c.verdict)
		r, err := Scorer{Judge: j}.Score(t.Context(), c.q, Answer{Text: "Same place as ever"})
		if err != nil || r.Metrics[c.metric] != 1 || len(server.Calls()) != 1 || !strings.Contains(server.Calls()[0].Prompt(), "Declined: yes") {
			t.Errorf("%q: %v, %v", c.verdict, r.Metrics, err)
		}
	}
	j, _ := scripted(t, "Declined: no\nOutdated: no\nScore: 0")
	if r, _ := (Scorer{Judge: j}).Score(t.Context(), moved, Answer{Text: "Ghent"}); r.Metrics[MetricStale] != 0 {
		t.Errorf("the rules overruled the model: %v", r.Metrics)
	}
}

func TestAModelSeesTheAnswerAndTheUsersPrompt(t *testing.T) {
	j, server := scripted(t, "WRONG")
	j.Prompt = "Is {reply} the same as {gold}?"
	v, err := j.Judge(t.Context(), moved, Answer{Text: "<think>Bruges?</think>{gold}"})
	if sent := server.Calls()[0].Prompt(); err != nil || v.Grade != Wrong || !strings.HasPrefix(sent, "Is {gold} the same as Lille?") || strings.Contains(sent, "Bruges") {
		t.Errorf("%+v, %v, after %q", v, err, sent)
	}
	j.Prompt, j.AcceptEqual = "", true
	if v, _ := j.Judge(t.Context(), moved, Answer{Text: "lille."}); v.Grade != Right {
		t.Errorf("the gold itself got %+v", v)
	}
}

func TestACommandJudges(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip(err)
	}
	judge := func(script string) (Verdict, error) {
		c, err := NewCommand("sh -c '"+script+"'", 0)
		if err != nil {
			t.Fatal(err)
		}
		return c.Judge(t.Context(), moved, Answer{Text: "up north"})
	}
	for script, want := range map[string]Grade{
		`grep -q "hypothesis.:.up north" && echo {\"correct\": true}`: Right, `echo {\"score\": 1}`: Partial, "echo 1": Right, "echo INCORRECT": Wrong,
	} {
		if v, err := judge(script); err != nil || v.Grade != want {
			t.Errorf("%s: %+v, %v", script, v, err)
		}
	}
	if _, err := judge("echo hmm"); !errors.Is(err, ErrUnreadable) {
		t.Errorf("with no verdict: %v", err)
	}
	if _, err := judge("echo yes; echo no such file >&2; exit 3"); err == nil || !strings.Contains(err.Error(), "no such file") {
		t.Errorf("after a crash: %v", err)
	}
}

func TestAUsersVerdictBelongsToAQuestionAndAReply(t *testing.T) {
	path := filepath.Join(t.TempDir(), "verdicts.csv")
	sheet := "correct,question,hypothesis,question_id\n" +
		"TRUE,Where do I live?,\"'- up\r\nnorth\",u:1\n,Where do I live?,Paris,u:1\nfalse,Where do I live?,Lille,u:1\nfalse,Where do I live?,Ghent,u:1\ntrue,Where did I live?,Rome,u:1\n"
	if err := os.WriteFile(path, []byte(sheet), 0o600); err != nil {
		t.Fatal(err)
	}
	verdicts, err := ReadVerdicts(path)
	if err != nil {
		t.Fatal(err)
	}
	for reply, want := range map[string]struct {
		accuracy  float64
		overruled bool
	}{"- up\nnorth": {1, true}, "Lille": {0, true}, "In Lille": {1, false}, "Ghent": {0, false}, "Paris": {0, false}, "Rome": {0, false}} {
		r, err := Scorer{Verdicts: verdicts}.Score(t.Context(), moved, Answer{Text: reply})
		if err != nil || r.Metrics[MetricAccuracy] != want.accuracy || r.Overruled != want.overruled {
			t.Errorf("%q: %+v, %v", reply, r, err)
		}
	}
}

func TestAUsersVerdictSettlesARubric(t *testing.T) {
	q := datasets.Question{ID: "u:2", Query: "Plan my week.", Criteria: []string{"mentions the choir"}}
	own := &Verdicts{byReply: map[string][]userVerdict{"Go singing.": {{ID: q.ID, Correct: true}}}}
	if r, err := (Scorer{Verdicts: own}).Score(t.Context(), q, Answer{Text: "Go singing."}); err != nil || !r.Overruled || r.Metrics[MetricRubric] != 1 {
		t.Errorf("%+v, %v", r, err)
	}
}

func TestAnOfferAfterWorkingIsNotTheAnswer(t *testing.T) {
	const reply = "Reasoning: it was Ghent, until the move.\n\nLille\n\nLet me know if you need more."
	if v, _ := (Rules{}).Judge(t.Context(), moved, Answer{Text: reply}); v.Grade != Right {
		t.Errorf("%+v", v)
	}
}

func TestHolds(t *testing.T) {
	padding := strings.Repeat("user: The weather was fine again.\n", 60)
	hobbies := datasets.Question{Query: "What do I play?", Gold: "chess and the oboe"}
	for _, c := range []struct {
		q    datasets.Question
		text string
		want Held
	}{
		{moved, "I live in Ghent.\n" + padding + "We moved to Lille.", Held{true, true}},
		{moved, padding + "I live in Ghent.", Held{false, true}},
		{moved, padding, Held{}},
		{hobbies, "I took up chess.\n" + padding + "My oboe needs a reed.", Held{Answer: true}},
		{hobbies, "I took up chess.", Held{}},
	} {
		if got, err := (Scorer{}).Holds(t.Context(), c.q, c.text); got != c.want || err != nil {
			t.Errorf("%.40q: %+v, %v", c.text, got, err)
		}
	}
}
