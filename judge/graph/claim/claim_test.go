package claim

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/model"
)

func passage(text string) Passage {
	return Passage{Turn: chat.Turn{Role: chat.Assistant, Text: text}, Listener: "user"}
}

func lines(claims []Claim) string {
	var all []string
	for _, c := range claims {
		if !c.Gist {
			all = append(all, c.String())
		}
	}
	return strings.Join(all, "; ")
}

func TestRules(t *testing.T) {
	for text, want := range map[string]string{
		"Your order is late.":               "user's order be late",
		"I own a kayak and two tents.":      "assistant own kayak; assistant own two tents",
		"I work as a baker.":                "assistant be baker; assistant have job",
		"I wish I had a sister.":            "assistant not have sister",
		"The kettle is new. It is red.":     "kettle be new; kettle be red",
		"Do you own a kayak?":               "",
		"```\nThe kettle is red.\n```\nHi!": "",
	} {
		if claims, _ := (Rules{}).Extract(t.Context(), passage(text)); lines(claims) != want {
			t.Errorf("%q: got %q, want %q", text, lines(claims), want)
		}
	}
}

type scripted string

func (scripted) Name() string { return "scripted" }

func (s scripted) Complete(context.Context, model.Request) (model.Response, error) {
	return model.Response{Text: string(s)}, nil
}

func TestAModelsTriplesNeedQuotesThatOccur(t *testing.T) {
	invented := `{"quote": "I own a yacht", "subject": "I", "relation": "own", "object": "a yacht"}`
	sound := `{"quote": "the hut is 2 km off", "subject": "the hut", "relation": "lie at", "object": "2 km", "kind": "negation", "importance": 7}`
	p := passage("Well, the hut is 2 km off.")
	claims, err := Model{scripted(`{"triples": [` + invented + "," + sound + `]}`)}.Extract(t.Context(), p)
	if err != nil || lines(claims) != "hut not lie at 2 km" || claims[0].Start != 6 || claims[0].Importance != 1 || claims[0].Amounts[0].Unit != "length" {
		t.Errorf("got %+v, %v", claims, err)
	}
	for _, reply := range []scripted{"Sure!", "{}", scripted(`{"triples": [` + invented + `]}`)} {
		if _, err := (Model{reply}).Extract(t.Context(), p); !errors.Is(err, judge.ErrUnreadable) {
			t.Errorf("%s: got %v", reply, err)
		}
	}
}
