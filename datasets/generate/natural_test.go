package generate

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
)

func TestNaturalWordingTellsTheSameLifeInOtherWords(t *testing.T) {
	o := Options{Users: 3, Checkpoints: []int{30}, Rates: DefaultRates(), Seed: 2}
	plain := mustGenerate(t, o)
	o.Wording = Natural
	overTwoTurns := 0
	for i, u := range mustGenerate(t, o) {
		for j, q := range u.Questions {
			if q.Kind != "fact" {
				continue
			}
			was := plain[i].Questions[j]
			first, other := q.Evidence[0], was.Evidence[0]
			if q.Gold != was.Gold || u.Sessions[first.Session].Turns[first.Turn].Text == plain[i].Sessions[other.Session].Turns[other.Turn].Text {
				t.Errorf("%s: the gold %q is not %q, or is told in the same words", q.ID, q.Gold, was.Gold)
			}
			for _, e := range q.Evidence {
				if turn := u.Sessions[e.Session].Turns[e.Turn]; turn.Role != chat.User || strings.Contains(turn.Text, ">>") {
					t.Errorf("%s cites %v", q.ID, turn)
				}
			}
			if len(q.Evidence) == 2 && q.Evidence[1] == (datasets.Ref{Session: first.Session, Turn: first.Turn + 2}) {
				overTwoTurns++
			}
		}
	}
	if overTwoTurns == 0 {
		t.Error("no fact is told over two turns")
	}
	o.Wording = "florid"
	if _, err := Users(t.Context(), o); err == nil || !strings.Contains(err.Error(), "plain or natural") {
		t.Errorf("got %v", err)
	}
}

func TestNaturalWordingKeepsAWorldsOwnTemplates(t *testing.T) {
	own := Attribute{Name: "goal", Values: []string{"Vim", "Emacs", "Helix", "Zed"}, Change: []string{"I took up {value} {when}."}}
	w, err := (&World{Attributes: []Attribute{own}}).worded(Natural)
	if err != nil || !slices.Equal(w.Attributes[0].Change, own.Change) || !slices.Equal(w.Attributes[0].State, natural().Generic.State) {
		t.Errorf("got %+v, %v", w, err)
	}
	own.State = []string{"Guess what. >> {Value}?"}
	if _, err := (&World{Attributes: []Attribute{own}}).worded(Plain); err == nil || !strings.Contains(err.Error(), "turn of the user") {
		t.Errorf("a fact that the assistant tells: got %v", err)
	}
}

// saying returns a history of six sessions, in the last of which the user says a text.
func saying(text string) *datasets.User {
	u := &datasets.User{ID: "ann"}
	for i, said := range append(slices.Repeat([]string{"Hello, any good recipe ideas?"}, 5), text) {
		u.Sessions = append(u.Sessions, chat.Session{ID: fmt.Sprint("s", i), Turns: []chat.Turn{userSays(said), botSays("Sure.")}})
	}
	return u
}

// wantUnwoven checks that no seed weaves in an attribute that a text settles, and that others are woven.
func wantUnwoven(t *testing.T, v Weaver, settled map[string][]string) {
	t.Helper()
	for text, names := range settled {
		for v.Seed = range int64(12) {
			u, err := v.Weave(t.Context(), saying(text))
			if err != nil || len(u.Questions) < 8 {
				t.Fatalf("%q: %v, %v", text, u, err)
			}
			for _, q := range u.Questions {
				if slices.ContainsFunc(names, func(name string) bool { return strings.Contains(q.ID, "-"+name+"@") }) {
					t.Fatalf("%q, and yet %s is asked", text, q.ID)
				}
			}
		}
	}
}

func TestWeavePlantsNothingThatTheRealTalkSettles(t *testing.T) {
	wantUnwoven(t, Weaver{Rates: DefaultRates()}, map[string][]string{
		"I'm a welder, and my flat is in Tampere. Been here all my life, single, and I have never owned any vehicle or pet.": {"home", "birthplace", "job", "car", "cat"},
		"I'm a nurse and I ride my Toyota to the ward. I take ibuprofen.":                                                    {"job", "car", "medication"},
	})
}

func TestPaddingKeepsOffTheSubjectOfEveryQuestion(t *testing.T) {
	for query, subject := range map[string]string{
		"What was the crossword clue about?":                        "clue",
		"Which stain did I want to get out of my new wedding suit?": "stain",
	} {
		real := saying("I live in Ghent.")
		real.Questions = []datasets.Question{{ID: "q", Query: query, Unanswerable: true}}
		u, _, err := Stretch(real, []int{80}, 1)
		if err != nil || strings.Contains(fmt.Sprint(u.Sessions), subject) {
			t.Errorf("%q: the padding speaks of it, or %v", query, err)
		}
		if slices.ContainsFunc(u.Sessions[6:], func(s chat.Session) bool { return len(s.Turns) < 8 }) {
			t.Errorf("%q: what was left out was not replaced", query)
		}
	}
}
