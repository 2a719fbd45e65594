package memstore_test

import (
	"strings"
	"testing"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/memstore"
)

// twin is a question with a statement that answers it and one that only looks as if it did.
type twin struct{ question, holds, lacks string }

var twins = []twin{
	{"What is my dog's name?", "I took my dog Otter to the beach.", "I took my dog to the beach."},
	{"How much did I pay for the kayak?", "I paid 300 euros for the kayak.", "I finally paid for the kayak."},
	{"What colour is my kayak?", "My kayak is green.", "My kayak leaks."},
	{"Which instrument do I play?", "I play the oboe.", "My cousin plays the oboe."},
	{"Which instrument does the user play?", "I play the oboe.", "A: You could play the oboe."},
	{"What is my boat called?", "I have a boat called Petrel.", "My aunt has a boat called Petrel."},
	{"What is my nickname?", "My nickname is Wren.", "My brother's nickname is Wren."},
	{"Which instrument do I play?", "I play the oboe.", "I wish I played the oboe."},
	{"What is my shoe size?", "My shoe size is 41.", "Imagine if my shoe size were 41."},
	{"Where did I learn Welsh?", "I learnt Welsh in Bangor.", "I would love to learn Welsh in Bangor."},
}

func checkTwins(t *testing.T, o memstore.Options, twins []twin) {
	for _, c := range twins {
		ask := func(statement string) agent.Reply {
			return answerOf(t, remember(t, o, talk("A: Good morning.", "Hello again.", statement, "The weather was dull all week.")), c.question)
		}
		if open, shut := ask(c.holds), ask(c.lacks); open.Declined || !shut.Declined {
			t.Errorf("%s\nwith the answer: %v\nwithout: %v", c.question, open.Trace, shut.Trace)
		}
	}
}

func TestEachAnswerHasATwinThatIsDeclined(t *testing.T) { checkTwins(t, memstore.Options{}, twins) }

func TestAnotherSpeakersFactIsDeclined(t *testing.T) {
	sessions := talk("Good morning. | Hello again. | The weather was dull. | I play the oboe.")
	for i := range sessions[0].Turns {
		sessions[0].Turns[i].Speaker, sessions[0].Turns[i].Role = []string{"Ode", "Bram"}[i%2], []chat.Role{chat.User, chat.Assistant}[i%2]
	}
	m := remember(t, memstore.Options{}, sessions)
	if reply := answerOf(t, m, "Which instrument does Ode play?"); !reply.Gated {
		t.Errorf("%q: %v", reply.Text, reply.Trace)
	}
	anyone := remember(t, memstore.Options{Off: []string{"speaker"}}, sessions)
	for _, reply := range []agent.Reply{answerOf(t, m, "Which instrument does Bram play?"), answerOf(t, anyone, "Which instrument does Ode play?")} {
		if !strings.Contains(reply.Text, "oboe") {
			t.Errorf("%q: %v", reply.Text, reply.Trace)
		}
	}
}

func TestOtherLanguagesAreLeftToTheReader(t *testing.T) {
	m := remember(t, memstore.Options{}, talk("我住在成都。", "My kayak leaks."))
	for question, gated := range map[string]bool{"我住在哪个城市？": false, "kayak colour": true} {
		reply, err := m.Answer(t.Context(), agent.Query{Text: question, Params: agent.Params{memstore.ParamThreshold: "1"}})
		if err != nil || reply.Gated != gated {
			t.Errorf("%s: %v, %v", question, reply.Trace, err)
		}
	}
}
