package firstperson

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/datasets/generate"
)

func TestEveryBuiltInItemHasAFormThatDoesNotNameItsUser(t *testing.T) {
	d, err := datasets.Open(datasets.Builtin, datasets.Options{})
	if err != nil {
		t.Fatal(err)
	}
	forms := 0
	for u := range Fill(d).Each {
		want := func(id, form string) {
			if forms++; form == "" || strings.Contains(form, u.Profile["name"]) || strings.Contains(form, "the user") {
				t.Errorf("%s: %q", id, form)
			}
		}
		for _, q := range u.Questions {
			want(q.ID, q.FirstPerson)
		}
		for _, s := range u.Summaries {
			want(s.ID, s.FirstPerson)
		}
	}
	for u := range d.Each {
		if u.Questions[0].FirstPerson != "" || forms != 222 {
			t.Errorf("%d forms, and the dataset itself has %q", forms, u.Questions[0].FirstPerson)
		}
	}
}

func TestANamedQuestionBecomesTheOneThatTheGeneratorWritesWithNoName(t *testing.T) {
	changed := 0
	for i := range 6 {
		world, err := generate.OpenWorld(generate.Worlds()[i%len(generate.Worlds())])
		if err != nil {
			t.Fatal(err)
		}
		// Weaving names the user if the turns do, and otherwise writes "I".
		woven := func(name string) *datasets.User {
			real := &datasets.User{ID: "u"}
			for n := range 40 {
				turns := []chat.Turn{{Role: chat.User, Speaker: name, Text: "Hello."}, {Role: chat.Assistant, Text: "Hello."}}
				real.Sessions = append(real.Sessions, chat.Session{ID: fmt.Sprint(n), Time: time.Date(2024, 1, 7*n, 0, 0, 0, 0, time.UTC), Turns: turns})
			}
			u, err := generate.Weave(real, world, generate.DefaultRates(), int64(i))
			if err != nil {
				t.Fatal(err)
			}
			return u
		}
		want := woven("").Questions
		for i, q := range fill(*woven("Zoë"), nil, true).Questions {
			if q.FirstPerson != want[i].Query {
				t.Errorf("%q became %q, want %q", q.Query, q.FirstPerson, want[i].Query)
			}
			if q.FirstPerson != q.Query {
				changed++
			}
		}
	}
	if changed < 50 {
		t.Errorf("only %d questions named their user", changed)
	}
}
