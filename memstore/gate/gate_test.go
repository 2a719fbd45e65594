package gate

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/memstore/internal/evidence"
	"github.com/memeval/memeval/memstore/internal/search"
	"github.com/memeval/memeval/retrieval"
)

// find searches a history of one session for each line. "user: " and "assistant: " lead the turns
// of a chat with an assistant, and any other name a person's.
func find(t *testing.T, question string, lines ...string) search.Result {
	t.Helper()
	x := search.New(search.Options{})
	defer func() { _ = x.Close() }()
	for i, line := range append(lines, "user: The weather was dull all week.") {
		who, text, _ := strings.Cut(line, ": ")
		turn := chat.Turn{ID: fmt.Sprint(i), Role: chat.Role(who), Text: text}
		if who != "user" && who != "assistant" {
			turn.Role, turn.Speaker = chat.User, who
		}
		x.Add(chat.Session{Time: time.Date(2024, 3, 1+i, 0, 0, 0, 0, time.UTC), Turns: []chat.Turn{turn}}, nil, "")
	}
	r, err := x.Search(t.Context(), search.Query{Query: retrieval.Query{Text: question, Granularity: chat.ByTurn, Retriever: retrieval.BM25}})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func decide(t *testing.T, r search.Result, o evidence.Options, c Context) Decision {
	t.Helper()
	read, err := evidence.Read(t.Context(), r, o)
	if err != nil {
		t.Fatal(err)
	}
	return Decide(read, c)
}

func TestEachAnswerHasATwinThatIsDeclined(t *testing.T) {
	for _, c := range []struct{ question, holds, lacks, reason string }{
		{"What is my dog's name?", "user: I took my dog Otter to the beach.", "user: I took my dog to the beach.", "spoken of without one"},
		{"How much did I pay for the kayak?", "user: I paid 300 euros for the kayak.", "user: I finally paid for the kayak.", "spoken of without one"},
		{"What colour is my kayak?", "user: My kayak is green.", "user: My kayak leaks.", "spoken of without one"},
		{"Which instrument do I play?", "user: I play the oboe.", "user: My cousin plays the oboe.", "no fact about the user"},
		{"Which instrument does the user play?", "user: I play the oboe.", "assistant: You could play the oboe.", "no fact about the user"},
		{"What is my boat called?", "user: I have a boat called Petrel.", "user: My aunt has a boat called Petrel.", "no fact about the user"},
		{"What is my nickname?", "user: My nickname is Wren.", "user: My brother's nickname is Wren.", "no fact about the user"},
		{"Which instrument do I play?", "user: I play the oboe.", "user: I wish I played the oboe.", "no fact about the user"},
		{"What is my shoe size?", "user: My shoe size is 41.", "user: Imagine if my shoe size were 41.", "told only of someone else, or as a supposition"},
		{"Which sonnet did I recite?", "user: I recited a sonnet called Ozymandias.", "user: I recited a sonnet and sat down.", "spoken of without one"},
		{"Where did I learn Welsh?", "user: I learnt Welsh in Bangor.", "user: I would love to learn Welsh in Bangor.", "only in what was wished"},
		{"Which instrument does Ode play?", "Ode: I play the oboe.", "Bram: I play the oboe.", "another speaker's turns"},
		{"When did I repair the greenhouse roof?", "user: I repaired the greenhouse roof yesterday.", "user: I repaired a sock.", `nothing much like "greenhouse"`},
	} {
		others := []string{"assistant: Good morning.", "user: Hello again."}
		if strings.HasPrefix(c.holds, "Ode") {
			others = []string{"Ode: Good morning.", "Bram: Hello again."}
		}
		open := decide(t, find(t, c.question, append(others, c.holds)...), evidence.Options{}, Context{})
		shut := decide(t, find(t, c.question, append(others, c.lacks)...), evidence.Options{}, Context{})
		if !open.Open || shut.Open || !strings.Contains(strings.Join(shut.Reasons, "\n"), c.reason) {
			t.Errorf("%s\nwith the answer: %q\nwithout: %q", c.question, open.Reasons, shut.Reasons)
		}
	}
}

func TestTheContextChangesTheVerdict(t *testing.T) {
	r := find(t, "Which instrument does Ode play?", "Ode: Hello.", "Bram: I play the oboe.")
	lenient := &Calibration{Version: Version, Threshold: 0.5, Bias: 9}
	foreign := &Calibration{Version: Version, Embedder: "another", Threshold: 0.5, Bias: 9}
	for name, c := range map[string]struct {
		Context
		open bool
	}{
		"as it is":                    {Context{}, false},
		"low threshold":               {Context{Threshold: 0.001}, true},
		"own calibration":             {Context{Calibration: lenient}, true},
		"another model's calibration": {Context{Calibration: foreign}, false},
	} {
		if d := decide(t, r, evidence.Options{}, c.Context); d.Open != c.open {
			t.Errorf("%s: %q", name, d.Reasons)
		}
	}
	if d := decide(t, r, evidence.Options{AnySpeaker: true}, Context{}); !d.Open {
		t.Errorf("with any speaker: %q", d.Reasons)
	}
	if d := decide(t, find(t, "Where is the zeppelin?"), evidence.Options{}, Context{}); d.Open || d.Support != 0 {
		t.Errorf("with nothing found: %+v", d)
	}
	if d := decide(t, find(t, "What is my job?"), evidence.Options{Stored: true}, Context{}); !d.Open {
		t.Errorf("with an answer from the fact table: %q", d.Reasons)
	}
}

func TestOtherLanguagesAreLeftToTheReader(t *testing.T) {
	if d := decide(t, find(t, "我住在哪个城市？", "user: 我住在成都。"), evidence.Options{}, Context{Threshold: 1}); !d.Open {
		t.Errorf("%q", d.Reasons)
	}
	if d := decide(t, find(t, "kayak colour", "user: My kayak leaks."), evidence.Options{}, Context{Threshold: 1}); d.Open {
		t.Errorf("keywords: %q", d.Reasons)
	}
}
