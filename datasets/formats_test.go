package datasets

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/fuzztest"
	"github.com/memeval/memeval/internal/input/schematest"
)

var samples = []string{"testdata/suite-v1.yaml", "testdata/locomo.json", "testdata/longmemeval.json", "testdata/evoemo.json", "testdata/chats.csv"}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func mentions(t *testing.T, message any, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(fmt.Sprint(message), part) {
			t.Errorf("%q is missing from: %v", part, message)
		}
	}
}

func saved(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestBuiltinIsPinned(t *testing.T) {
	d, _ := mustOpen(t, "", Options{})
	same(t, d.Info, Info{
		Name: "builtin", Format: Suite, Source: "builtin", Origin: "model-written", Users: 6, Sessions: 126, Turns: 846, Questions: 210,
		Hash: "6fb3f4dfa35c16218ab4566788184e34f008ec7eb3aff37b3e2c2daa3be80070",
	})
	same(t, d.Warnings, nil)
}

func TestSuite(t *testing.T) {
	_, users := mustOpen(t, samples[0], Options{})
	same(t, users[0].Questions, []Question{
		{ID: "noor:0", Capability: ConflictDetection, Query: "Where does Noor live?", Gold: "Genève", Outdated: []string{"Turin"}, Evidence: []Ref{{0, WholeSession}, {1, WholeSession}}},
		{ID: "noor:1", Capability: InformationExtraction, Query: "Which flat is it?", Gold: "007", Accepted: []string{"no", "1.10"}, Evidence: []Ref{{1, 0}}},
		{ID: "noor:2", Capability: Abstention, Query: "Which flat is it?", Gold: NeverDisclosed, Unanswerable: true, After: 1},
	})
}

func TestLoCoMo(t *testing.T) {
	d, users := mustOpen(t, samples[1], Options{})
	same(t, users[0].Sessions[1:], []chat.Session{{ID: "D2", Time: time.Date(2025, 3, 20, 0, 5, 0, 0, time.UTC), Turns: []chat.Turn{
		{ID: "D2:1", Role: chat.Assistant, Speaker: "Ola", Text: "Look at the café! [image: a red door]"},
	}}})
	same(t, users[0].Questions, []Question{
		{ID: "c1:0", Capability: TemporalReasoning, Kind: "category_2", Query: "When did Noor move?", Gold: "2019", Evidence: []Ref{{0, 0}, {1, 0}}},
		{ID: "c1:1", Capability: Abstention, Kind: "category_5", Query: "What colour is Noor's door?", Unanswerable: true, Evidence: []Ref{{1, 0}}},
	})
	mentions(t, d.Warnings, "repaired: 2", `history: 2 ("D" at locomo.json:5`)
}

func TestLongMemEval(t *testing.T) {
	_, users := mustOpen(t, samples[2], Options{})
	var order []string
	for _, s := range users[0].Sessions {
		order = append(order, s.Turns[0].ID)
	}
	same(t, order, []string{"x#1:1", "answer_b:1", "x#2:1", "answer_a:1"})
	q := users[0].Questions[0]
	same(t, []any{q.Capability, q.Unanswerable, q.Gold, q.Evidence}, []any{Abstention, true, "3", []Ref{{3, 1}, {1, WholeSession}}})
}

func TestEvoEmo(t *testing.T) {
	d, users := mustOpen(t, samples[3], Options{})
	u := users[0]
	same(t, []string{u.Questions[0].ID, u.Questions[1].ID}, []string{"p:c1:1", "p:timeline:1"})
	same(t, u.Questions[1].Evidence, []Ref{{0, 1}, {1, WholeSession}})
	same(t, u.Observations, []Observation{{"Out of work.", []Ref{{0, 1}}}})
	same(t, u.Events[1].CausedBy, []string{"e1"})
	same(t, u.Topics, []Topic{{ID: "p:topic:1", Topic: "Money", Details: "Rent is due.", Related: []int{1}}})
	mentions(t, d.Warnings, "repaired: 1", `"e9"`)
}

func TestChatLog(t *testing.T) {
	d, users := mustOpen(t, samples[4], Options{Questions: "testdata/questions.csv"})
	same(t, []int{d.Users, d.Sessions, d.Turns, d.Questions}, []int{2, 3, 4, 2})
	same(t, users[0].Questions[0].Evidence, []Ref{{0, WholeSession}, {1, WholeSession}})
	same(t, users[0].Sessions[0].Turns[1], chat.Turn{ID: "s1:2", Role: chat.Assistant, Text: "A fine city.", Time: time.Date(2025, 3, 2, 9, 1, 0, 0, time.UTC)})
	short, _ := mustOpen(t, samples[4], Options{Questions: "testdata/questions.csv", SessionGap: time.Second})
	same(t, []any{short.Sessions, short.Hash == d.Hash}, []any{4, false})

	for name, content := range map[string]string{
		"a.csv":   "Chat ID;Date;Time;Speaker;Message\nk;03/04/2025;9:30 PM;Human;Hi\nm;13/04/2025;8:00;Bot;Yo\n",
		"a.jsonl": `{"id":"k","date":"2025-04-03 21:30","messages":[{"role":"user","content":"Hi"}]}` + "\n" + `{"id":"m","date":"2025-04-13 08:00","messages":[{"from":"gpt","value":"Yo"}]}`,
	} {
		_, users = mustOpen(t, saved(t, name, content), Options{})
		same(t, users[0].Sessions, []chat.Session{
			{ID: "k", Time: time.Date(2025, 4, 3, 21, 30, 0, 0, time.UTC), Turns: []chat.Turn{{ID: "k:1", Role: chat.User, Text: "Hi"}}},
			{ID: "m", Time: time.Date(2025, 4, 13, 8, 0, 0, 0, time.UTC), Turns: []chat.Turn{{ID: "m:1", Role: chat.Assistant, Text: "Yo"}}},
		})
	}
}

func TestWrittenSuitesReadBackAndFitTheSchema(t *testing.T) {
	for _, source := range append([]string{"builtin/ines.yaml"}, samples...) {
		_, want := mustOpen(t, source, Options{})
		for name, write := range map[string]func(io.Writer, string, ...*User) error{"a.json": WriteSuite, "a.yaml": WriteSuiteYAML} {
			var out bytes.Buffer
			same(t, write(&out, "", want...), nil)
			path := saved(t, name, out.String())
			_, got := mustOpen(t, path, Options{})
			same(t, got, want)
			schematest.Accepts(t, "suite", path)
		}
	}
}

func FuzzOpen(f *testing.F) {
	for _, path := range samples {
		data, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		fuzztest.Add(f, 100, string(data))
	}
	f.Fuzz(func(t *testing.T, content string) {
		path := saved(t, "fuzzed", content)
		d, err := Open(path, Options{})
		if err != nil {
			mentions(t, err, path)
		} else if _, err := Check(d); err != nil {
			t.Fatal(err)
		}
	})
}
