package oracle

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
)

func TestDialogueChangesBecomeCases(t *testing.T) {
	const dialogue = `[{"dialogue_id": "d", "turns": [
	 {"speaker": "USER", "utterance": "A ferry at noon", "frames": [{"service": "Ferry", "state": {"slot_values": {"time": ["noon"]}}}]},
	 {"speaker": "SYSTEM", "utterance": "At 12 pm?", "frames": []},
	 {"speaker": "USER", "utterance": "Yes", "frames": [{"service": "Ferry", "state": {"slot_values": {"time": ["12 pm", "noon"]}}}]},
	 {"speaker": "SYSTEM", "utterance": "Fine.", "frames": []},
	 {"speaker": "USER", "utterance": "Make it dusk", "frames": [{"service": "Ferry", "state": {"slot_values": {"time": ["dusk"]}}}]},
	 {"speaker": "SYSTEM", "utterance": "Booked for 12 pm.", "frames": []}]}]`
	r := check(t, dialogue)
	if r.CaseID != "d:4:Ferry.time" || outcome(r) != "fail revived_stale_evidence(noon)" || r.Issues[0].Reason != "t4 replaced noon with dusk; the reply used noon" {
		t.Errorf("%s: %s, %+v", r.CaseID, outcome(r), r.Issues)
	}
}

func TestSchemaGuidedDialogue(t *testing.T) {
	dir := os.Getenv("MEMEVAL_TEST_DATA")
	if dir == "" {
		t.Skip("set MEMEVAL_TEST_DATA to the folder of public datasets")
	}
	suite, err := Read(filepath.Join(dir, "sgd"))
	if err != nil || len(suite.Cases) != 74 {
		t.Fatalf("%+v, %v; want 74 cases", suite, err)
	}
	swapped := 0
	for _, c := range suite.Cases {
		if r := new(Gate).Check(t.Context(), c); r.Status != Pass || len(r.Warnings) > 0 {
			t.Errorf("%s: %s %q", c.ID, outcome(r), r.Warnings)
		}
		values := slices.DeleteFunc(slices.Clone(c.Events), func(e Event) bool { return e.Intent != c.Intents[0] })
		before, after := values[len(values)-2].Value.Text, values[len(values)-1].Value.Text
		reply := c.Turns[len(c.Turns)-1].Text
		if named := regexp.MustCompile(`(?i)\b` + regexp.QuoteMeta(after) + `\b`); named.MatchString(reply) {
			swapped++
			c.Response = Said(named.ReplaceAllLiteralString(reply, before))
			if r := new(Gate).Check(t.Context(), c); r.Status != Fail {
				t.Errorf("%s: %q gives %s", c.ID, c.Response.Text, outcome(r))
			}
		}
	}
	if t.Logf("%d of 74 replies name the new value", swapped); swapped < 30 {
		t.Error("too few replies were swapped")
	}
}
