package datasets

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const privateSuite = `users:
  - id: kit@example.org
    profile: {phone: 555 0177, employer: Quillon}
    sessions:
      - id: s1
        turns:
          - {role: user, content: "My number is 555-0142 and I work at Quillon."}
          - {role: user, content: "I have a new number, 555-0199. Mail kit@example.org."}
        observations: [{turns: [1], content: Works at Quillon.}]
    questions:
      - {id: q1, capability: conflict_detection, query: "Is 555-0142 still right?", ground_truth: "5550199", accepted_answers: ["555 0199"]}
  - id: lou@example.org
    sessions: [{id: s1, turns: [{role: user, content: "Hello."}]}]
`

func TestRedactionIsConsistentAndLeavesNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "suite.yaml")
	if err := os.WriteFile(path, []byte(privateSuite), 0o600); err != nil {
		t.Fatal(err)
	}
	hashes := map[string]bool{}
	for _, r := range []*Redaction{nil, {}} {
		d, err := Open(path, Options{Redaction: r})
		if err != nil {
			t.Fatal(err)
		}
		hashes[d.Hash] = true
	}
	for name, keep := range map[string]int{"in memory": keepBytes, "streamed": 0} {
		d, err := open(path, Options{Redaction: &Redaction{Patterns: []string{"FIRM=Quillon"}}}, keep)
		if err != nil {
			t.Fatal(err)
		}
		hashes[d.Hash] = true
		var users []*User
		for u, err := range d.Each {
			if err != nil {
				t.Fatal(err)
			}
			users = append(users, u)
		}
		all, _ := json.Marshal([]any{d.Options, d.Outline, d.Warnings, users})
		for _, private := range []string{"555", "example.org", "Quillon"} {
			if strings.Contains(string(all), private) {
				t.Errorf("%s: %s is left in %s", name, private, all)
			}
		}
		q := users[0].Questions[0]
		if got := users[0].Sessions[0].Turns[1].Text; got != "I have a new number, [PHONE2]. Mail [EMAIL1]." ||
			q.Query != "Is [PHONE1] still right?" || q.Gold != "[PHONE2]" || q.Accepted[0] != q.Gold || users[0].ID == users[1].ID {
			t.Errorf("%s: got %s", name, all)
		}
		if _, err := Open(path, Options{Redaction: &Redaction{Digest: d.Options.Redaction.Digest}}); err == nil {
			t.Error("a stored run's dataset opened without its patterns")
		}
	}
	if len(hashes) != 3 {
		t.Errorf("three ways of reading gave %d hashes", len(hashes))
	}
}
