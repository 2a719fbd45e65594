package generate

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
)

func mustGenerate(t testing.TB, o Options) []*datasets.User {
	t.Helper()
	users, err := Users(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	return users
}

// The digest changes with any wording, and must not with the platform.
func TestOneSeedGivesTheSameBytes(t *testing.T) {
	var suite bytes.Buffer
	if err := datasets.WriteSuite(&suite, Origin, mustGenerate(t, Options{Users: 3, Checkpoints: []int{10, 30}, Rates: DefaultRates(), Seed: 7})...); err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprintf("%.8x", sha256.Sum256(suite.Bytes())); got != "6d1df596e07d3c3e" {
		t.Errorf("digest %s", got)
	}
}

func TestLivesHoldEveryHardCase(t *testing.T) {
	seen := map[string]bool{}
	u, l := Options{Checkpoints: []int{20, 50, 200}, Rates: DefaultRates()}.user(builtIn(t)[0], 0)
	held := map[string][]string{}
	for _, r := range l.remarks {
		seen[fmt.Sprint("kind ", r.kind)] = true
		if r.kind == changed {
			seen["return"] = seen["return"] || slices.Contains(held[r.subject], r.value)
			seen["knock-on"] = seen["knock-on"] || r.after != nil
			held[r.subject] = append(held[r.subject], r.value)
		}
	}
	unanswerable := map[string]bool{}
	for _, q := range u.Questions {
		id := datasets.WithoutCheckpoint(q.ID, q.After)
		seen["told late"] = seen["told late"] || unanswerable[id] && !q.Unanswerable
		seen[string(q.Capability)], unanswerable[id] = true, q.Unanswerable
	}
	for name, ok := range seen {
		if !ok {
			t.Errorf("no %s", name)
		}
	}
	if len(seen) != 8+3+5 {
		t.Errorf("saw only %v", seen)
	}
}

func TestWaysOfNamingADay(t *testing.T) {
	friday := time.Date(2024, 3, 1, 0, 0, 0, 0, time.UTC)
	for ago, want := range map[int]string{
		0: "[earlier today this morning today]",
		1: "[on 29 February on February 29 yesterday yesterday afternoon]",
		6: "[6 days ago on 24 February on February 24 on Saturday six days ago this past Saturday]",
	} {
		n, ways := narrator{dice: newDice(1, 0)}, map[string]bool{}
		for range 200 {
			ways[n.when(friday.AddDate(0, 0, -ago), friday)] = true
		}
		if got := fmt.Sprint(slices.Sorted(maps.Keys(ways))); got != want {
			t.Errorf("%d days ago is %s", ago, got)
		}
	}
}

func TestCheckpoints(t *testing.T) {
	for want, lengths := range map[string][]int{"[20 40 60 80 100]": {100}, "[1 2 3]": {3}, "[5 9]": {9, 5, 9}, "[]": {0, 4}} {
		if got, err := Checkpoints(lengths); fmt.Sprint(got) != want || (err != nil) != (want == "[]") {
			t.Errorf("%v gives %v, %v", lengths, got, err)
		}
	}
}

func TestOwnWorlds(t *testing.T) {
	const editor = "attributes:\n  - {name: editor, label: text editor, values: [Vim, Emacs, Helix, Zed]"
	for text, want := range map[string]string{
		editor + "}\nevents: [{name: crash, event: the crash, tell: ['My laptop died {when}.'], leads_to: [editor]}]": "",
		editor + ", change: ['I use {value} now.']}":                                                                  "must hold {when}",
		editor + ", ask: ['Is it {value}?']}":                                                                         "means nothing there",
		editor + ", state: ['[a|[b]] {value}']}":                                                                      "nested bracket",
		editor + ", plan: ['Not Vim, but {value}.']}":                                                                 `"Vim" also occurs`,
		editor + ", lable: x}":                                                                                        "lable",
		"attributes: [{name: size, values: [S1, S2]}]":                                                                "at least 4",
		"use: [hoem]": `no "hoem"`,
	} {
		path := filepath.Join(t.TempDir(), "world.yaml")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		w, err := OpenWorld(path)
		if want != "" {
			if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "world.yaml") {
				t.Errorf("%s\ngot %v, want %q", text, err, want)
			}
			continue
		}
		if err != nil {
			t.Fatal(err)
		}
		u, l := Options{Checkpoints: []int{30}, Rates: Rates{1, 1}}.user(w, 0)
		for _, q := range u.Questions {
			if err := (checker{l, u, readersOf(w)}).confirm(q); err != nil {
				t.Errorf("%s: %v", q.Query, err)
			}
		}
		if len(u.Questions) < 5 {
			t.Errorf("only %d questions", len(u.Questions))
		}
	}
}

// transcript is a real history of two named people.
func transcript(sessions int) *datasets.User {
	u := &datasets.User{ID: "real"}
	for i := range sessions {
		u.Sessions = append(u.Sessions, chat.Session{ID: fmt.Sprint(i), Time: time.Date(2022, 2, 1+i/2, 9+i%2, 0, 0, 0, time.UTC), Turns: []chat.Turn{
			{Role: chat.User, Speaker: "Oda", Text: fmt.Sprint("My job keeps me busy and my cat hates Gouda, part ", i)},
			{Role: chat.Assistant, Speaker: "Pell", Text: fmt.Sprint("Poor thing, part ", i)},
		}})
	}
	return u
}

func TestWeaveKeepsRealTurnsAndAvoidsTheirTopics(t *testing.T) {
	for seed := range int64(20) {
		u, err := Weave(transcript(14), nil, Rates{1, 1}, seed)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := datasets.New(datasets.Info{}, []*datasets.User{u}); err != nil || len(u.Questions) < 15 {
			t.Fatalf("%d questions, %v", len(u.Questions), err)
		}
		for i, s := range u.Sessions {
			real := where(s.Turns, func(t chat.Turn) bool { return strings.Contains(t.Text, ", part ") })
			if len(real) != 2 || !strings.HasSuffix(real[1].Text, fmt.Sprint(i)) || slices.ContainsFunc(s.Turns, func(t chat.Turn) bool { return t.Speaker == "" }) {
				t.Fatalf("session %d is %v", i, s.Turns)
			}
		}
		for _, q := range u.Questions {
			if strings.Contains(q.ID, "value-job@") || strings.Contains(q.ID, "value-cat@") || q.Gold == "Gouda" {
				t.Errorf("%s touches the transcript", q.ID)
			}
			for _, e := range q.Evidence {
				if turn := u.Sessions[e.Session].Turns[e.Turn]; turn.Speaker != "Oda" || strings.Contains(turn.Text, ", part ") {
					t.Errorf("%s cites %v", q.ID, turn)
				}
			}
		}
	}
}

func TestStretchAsksOnlyWhereAGoldHolds(t *testing.T) {
	real := transcript(6)
	real.Questions = []datasets.Question{
		{ID: "early", Gold: "yeast", Evidence: []datasets.Ref{{Session: 1}}},
		{ID: "late", Gold: "x", Evidence: []datasets.Ref{{Session: 0}, {Session: 4}}},
		{ID: "uncited", Gold: "x"},
		{ID: "told later", Unanswerable: true, After: 3},
		{ID: "between", Gold: "x", Evidence: []datasets.Ref{{Session: 2}}, After: 4},
	}
	u, left, err := Stretch(real, []int{2, 5, 60}, 1)
	var ids []string
	for _, q := range u.Questions {
		ids = append(ids, q.ID)
	}
	if want := "[early@2 early@5 early@60 late@5 late@60 uncited@60 told later@2]"; err != nil || left != 1 || fmt.Sprint(ids) != want {
		t.Errorf("asked %v and left %d: %v", ids, left, err)
	}
	if len(u.Sessions) != 60 || len(real.Sessions) != 6 || daysBetween(real.Sessions[5].Time, u.Sessions[59].Time) != 0 {
		t.Errorf("%d sessions, the last at %v", len(u.Sessions), u.Sessions[len(u.Sessions)-1].Time)
	}
	if filler := strings.ToLower(fmt.Sprint(u.Sessions[6:])); strings.Contains(filler, "yeast") || !strings.Contains(filler, "orbit") {
		t.Error("the filler holds a gold, or little else")
	}
}

// The gold of "how long ago" holds only on the day for which it was written.
func TestAQuestionThatIsAskedEarlyKeepsItsDate(t *testing.T) {
	real := transcript(6)
	own, first := real.Sessions[5].Time.AddDate(1, 0, 0), []datasets.Ref{{Session: 0}}
	real.Questions = []datasets.Question{
		{ID: "end", Gold: "x", Evidence: first},
		{ID: "midway", Gold: "x", Evidence: first, After: 4},
		{ID: "dated", Gold: "x", Evidence: first, Time: own},
	}
	u, _, err := Stretch(real, []int{2, 9}, 1)
	if err != nil || len(u.Questions) != 5 {
		t.Fatalf("%v, %v", u, err)
	}
	want := map[string]time.Time{"end@2": real.Sessions[5].Time, "midway@2": real.Sessions[3].Time, "dated@2": own, "dated@9": own}
	for _, q := range u.Questions {
		if !q.Time.Equal(want[q.ID]) {
			t.Errorf("%s is asked on %v, want %v", q.ID, q.Time, want[q.ID])
		}
	}
}

func TestFactsChangeInAHistoryOfTwoSessions(t *testing.T) {
	for _, u := range mustGenerate(t, Options{Users: 20, Checkpoints: []int{2}, Rates: Rates{Change: 1}}) {
		if !slices.ContainsFunc(u.Questions, func(q datasets.Question) bool { return len(q.Outdated) > 0 }) {
			t.Errorf("nothing changes for %s", u.ID)
		}
	}
}
