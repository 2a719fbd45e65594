package facts_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/memstore/facts"
)

func extract(t testing.TB, x facts.Extractor, s chat.Session) []facts.Fact {
	t.Helper()
	found, _, err := x.Extract(t.Context(), s, nil)
	if err != nil {
		t.Fatal(err)
	}
	return found.Facts
}

func TestOpenDomainFacts(t *testing.T) {
	for text, want := range map[string]string{
		"I collect vintage stamps.":                    "[user, collect: vintage stamps]",
		"My locker combination is 4471.":               "[user, locker combination: 4471]",
		"I don't eat pork.":                            "[user, eat: not pork]",
		"My aunt breeds horses.":                       "[user's aunt, breed: horses]",
		"I'm going to repaint the shed.":               "[user, goal: repaint the shed]",
		"Do I collect stamps?":                         "[]",
		"I wish I collected stamps.":                   "[]",
		"If I collected stamps, I would buy an album.": "[]",
		"You collect stamps.":                          "[]",
	} {
		if got := fmt.Sprint(extract(t, rules, session(0, text))); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestBothPeopleAreSubjectsAndABotIsNot(t *testing.T) {
	got := fmt.Sprint(extract(t, rules, chat.Session{Turns: []chat.Turn{
		{ID: "1", Role: chat.User, Speaker: "Ada", Text: "I live in Cork."},
		{ID: "2", Role: chat.Assistant, Speaker: "Bo", Text: "I live in Turku, Ada."},
		{ID: "3", Role: chat.Assistant, Text: "I live in Cloud."},
	}}))
	if want := "[Ada, home: Cork Bo, home: Turku]"; got != want {
		t.Errorf("got %s", got)
	}
}

func TestWhenItHappenedIsKeptApartFromWhenItWasSaid(t *testing.T) {
	f := extract(t, rules, session(0, "I sold the boat two summers ago because of the mooring fees."))[0]
	if f.When.String() != "summer 2022" || !f.Said.Equal(start) || !f.Event || f.Cause != "the mooring fees" {
		t.Errorf("got %#v", f)
	}
}

// letters embeds a text by its last letters, so that "-ier" is near "-ier".
type letters struct{}

func (letters) Name() string { return "letters" }

func (letters) Embed(_ context.Context, texts []string) ([][]float32, error) {
	vectors := make([][]float32, len(texts))
	for i, text := range texts {
		vectors[i] = make([]float32, 256)
		vectors[i][text[len(text)-1]] = 1
	}
	return vectors, nil
}

func TestTheEmbedderJudgesDoubtfulValues(t *testing.T) {
	schema, err := facts.NewSchema([]facts.Field{{Name: "craft", Kind: "occupation", With: []string{"be"}, Examples: []string{"hosier"}, Unlike: []string{"fan"}}})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		x          facts.Extractor
		text, want string
	}{
		{facts.NewRules(schema, letters{}), "I am a farrier.", "farrier"},
		{facts.NewRules(schema, letters{}), "I am a Libran.", ""},
		{facts.NewRules(schema, letters{}), "I am a partisan.", ""},
		{facts.NewRules(schema, nil), "I am a farrier.", ""},
	} {
		if got := valueOf(tableOf(t, c.x, c.text), "craft", time.Time{}); got != c.want {
			t.Errorf("%s: craft is %q, want %q", c.text, got, c.want)
		}
	}
}

func TestProfileFiles(t *testing.T) {
	load := func(text string) ([]facts.Field, error) {
		path := filepath.Join(t.TempDir(), "profile.yaml")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return facts.LoadFields(path)
	}
	fields, err := load("fields:\n  - {name: seat, values: [aisle, window], cues: [seat, sit, fly]}\n  - {name: coping, after: [get through it by]}")
	if err != nil {
		t.Fatal(err)
	}
	schema, err := facts.NewSchema(fields)
	if err != nil {
		t.Fatal(err)
	}
	table := tableOf(t, facts.NewRules(schema, nil), "I always sit by the window.", "I cleaned the aisle.", "I get through it by humming.", "Baking helps me relax.")
	if seat, ways := valueOf(table, "seat", time.Time{}), table.Values("user", "coping", time.Time{}); seat != "window" || len(ways) != 2 {
		t.Errorf("seat %q, coping %v", seat, ways)
	}
	for text, want := range map[string]string{
		"fields:\n  - {name: seat, kind: chair}":      `unknown kind "chair"`,
		"fields:\n  - {name: seat, cuse: [sit]}":      "cuse",
		"fields:\n  - {name: seat}\n  - {name: Seat}": "declared twice",
		"attributes: [one, two, three, four, five]":   "fields",
	} {
		if _, err := load(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

func FuzzRulesQuoteTheirTurns(f *testing.F) {
	text, err := os.ReadFile("testdata/wordings.txt")
	if err != nil {
		f.Fatal(err)
	}
	for lines := range slices.Chunk(strings.Split(strings.NewReplacer("{", "", "}", "").Replace(string(text)), "\n"), 3) {
		f.Add(strings.Join(lines, " "))
	}
	f.Fuzz(func(t *testing.T, text string) {
		tableOf(t, rules, text, text)
		s := session(0, "What is your job?", text)
		s.Turns[0].Role = chat.Assistant
		extract(t, rules, s)
		facts.Read(s.Turns[1], len(text)/2, len(text))
	})
}
