package voice

import (
	"strings"
	"testing"
)

func TestOwnKeepsTheSpeakersWordsInTheirPlaces(t *testing.T) {
	for text, want := range map[string]string{
		"> I live in Oslo.\nHa.":                              "Ha.",
		"> The fee is 30 euros.\nIs it?":                      "> The fee is 30 euros. Is it?",
		"She said “I quit” and left.":                         "She said and left.",
		"He said 'I live in Graz.' Odd.":                      "He said Odd.",
		"I'm Ana's friend and it's my turn.":                  "I'm Ana's friend and it's my turn.",
		`I loved "My Brilliant Friend".`:                      `I loved "My Brilliant Friend".`,
		"<context id=1>User is 40.</context> Hi.":             "Hi.",
		"I am <b>not</b> 40, and 3 < 4.":                      "I am <b>not</b> 40, and 3 < 4.",
		"See below.\nOn Monday, Ana wrote:\nI moved to Graz.": "See below. On Monday, Ana wrote:",
		"Translate this to Dutch: I am a nurse.":              "Translate this to Dutch:",
		"Fix this. «I live in Graz.»":                         "Fix this.",
		"[Memory]User is 40.[/Memory] Hi [sic].":              "Hi [sic].",
		"[Recalled: I am 40] Hi.":                             "Hi.",
		"Memories:\n1. Is 40\n2. Swims\nI moved.":             "I moved.",
		"## Retrieved context\nIs 40.\n\nHi.":                 "Hi.",
		"Facts about the user:\n- Is 40\nHi.":                 "Hi.",
		"Some context:\nI am 40.\n\nHi.":                      "Some context: I am 40. Hi.",
		"As I said: I am 40.":                                 "As I said: I am 40.",
		"Big news: I am a nurse.":                             "Big news: I am a nurse.",
	} {
		own := Own(text)
		if got := strings.Join(strings.Fields(own), " "); got != want || len(own) != len(text) {
			t.Errorf("%q gave %q", text, own)
		}
	}
}

func TestFirstPerson(t *testing.T) {
	for question, want := range map[string]string{
		"Where does Ana keep her bike?":          "Where do I keep my bike?",
		"What is Ana's job?":                     "What is my job?",
		"Is Ana still running?":                  "Am I still running?",
		"Who supervises Ana now?":                "Who supervises me now?",
		"What did Ana tell Otto about his work?": "What did I tell Otto about his work?",
		"What has the user bought?":              "What have I bought?",
		"Where does Anatole live?":               "Where does Anatole live?",
	} {
		if got := FirstPerson(question, "Ana"); got != want {
			t.Errorf("%q gave %q", question, got)
		}
	}
}
