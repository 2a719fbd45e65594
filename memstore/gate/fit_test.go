package gate

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const answer, matched, speaker = "answer", "matched", "speaker"

// noisy returns examples in which one signal is higher for the answerable, with much overlap.
func noisy(user, signal string, n int) (examples []Example) {
	rng := rand.New(rand.NewPCG(uint64(n), 1))
	for i := range n {
		answerable := i%4 > 0
		examples = append(examples, Example{User: user, Answerable: answerable, Signals: Signals{signal: 0.6*rng.Float64() + 0.4*one(answerable)}})
	}
	return examples
}

func passing(examples []Example, verdicts []Verdict, answerable bool) float64 {
	var asked, passed float64
	for i, e := range examples {
		asked, passed = asked+one(e.Answerable == answerable), passed+one(e.Answerable == answerable && verdicts[i].Open)
	}
	return passed / asked
}

func TestFitMeetsItsAimAndKeepsThePriorWhereExamplesAreSilent(t *testing.T) {
	examples := noisy("u", answer, 800)
	for _, aim := range []Aim{{Share: 0.9}, {Share: 0.05, Unknowns: true}} {
		c, err := Fit(examples, Calibration{Weights: map[string]float64{speaker: -3}}, aim)
		if err != nil {
			t.Fatal(err)
		}
		got := passing(examples, c.Judge(examples), !aim.Unknowns)
		if spare := (got - aim.Share) * (1 - 2*one(aim.Unknowns)); spare < 0 || spare > 0.01 {
			t.Errorf("%+v: %v pass", aim, got)
		}
		// Three in four are answerable, and support is to be as if half were.
		if middle := c.Support(Signals{answer: 0.5}); c.Weights[answer] < 3 || c.Weights[speaker] != -3 || middle < 0.4 || middle > 0.6 {
			t.Errorf("%+v", c)
		}
	}
	if _, err := Fit(examples[1:4], Calibration{}, Aim{}); err == nil {
		t.Error("fitted with no unanswerable question")
	}
}

func TestHeldOutLearnsNothingFromTheUserThatItJudges(t *testing.T) {
	// Each user's questions are told apart by a signal of their own, which no other user reveals.
	examples := append(noisy("a", answer, 200), noisy("b", matched, 200)...)
	verdicts, err := HeldOut(examples, Calibration{}, Aim{Share: 0.9})
	if err != nil {
		t.Fatal(err)
	}
	if knowns, unknowns := passing(examples, verdicts, true), passing(examples, verdicts, false); knowns != unknowns {
		t.Errorf("%v of knowns and %v of unknowns pass", knowns, unknowns)
	}
	examples = append(noisy("a", answer, 200), noisy("b", answer, 204)...)
	if verdicts, _ = HeldOut(examples, Calibration{}, Aim{Share: 0.9}); passing(examples, verdicts, true) < 0.8 || passing(examples, verdicts, false) > 0.5 {
		t.Error("a signal that users share was not learnt")
	}
}

func TestLoadRefusesWhatIsNoCalibration(t *testing.T) {
	for text, want := range map[string]string{
		`{"version": 1, "threshold": 0.5, "weights": {"answer": 2}}`: "",
		`{"version": 0, "threshold": 0.5, "weights": {"answer": 2}}`: "memeval calibrate",
		`{"version": 7, "threshold": 0.5, "weights": {"answer": 2}}`: "upgrade memeval",
		`{"version": 1, "threshold": 50, "weights": {"answer": 2}}`:  "from 0 to 1",
		`{"version": 1, "treshold": 0.5, "weights": {"answer": 2}}`:  "treshold",
	} {
		path := filepath.Join(t.TempDir(), "gate.json")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if c, err := Load(path); want == "" && (err != nil || c.Weights[answer] != 2) || want != "" && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func one(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
