package english_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/internal/fuzztest"
)

func ExampleAnalyse() {
	for _, c := range english.Analyse("My aunt lives in Cork, but I don't drive.")[0].Clauses {
		relation, object := c.Triple()
		fmt.Printf("%q %q %q %v\n", c.Subject.Text, relation, object.Text, c.Negated)
	}
	// Output:
	// "My aunt" "live in" "Cork" false
	// "I" "drive" "" true
}

// outline writes each clause as subject/relation/object, then what is unusual about it.
func outline(text string) string {
	var out []string
	for _, s := range english.Analyse(text) {
		for _, c := range s.Clauses {
			relation, object := c.Triple()
			line := c.Subject.Text + "/" + relation + "/" + object.Text
			for _, mark := range []struct {
				on   bool
				name string
			}{{c.Tense != english.Present, string(c.Tense)}, {c.Mood != english.Statement, string(c.Mood)}, {c.Negated, "not"}, {c.Ceased, "ceased"}} {
				if mark.on {
					line += " +" + mark.name
				}
			}
			out = append(out, line)
		}
	}
	return strings.Join(out, "; ")
}

func TestClauses(t *testing.T) {
	for text, want := range map[string]string{
		"I work as a nurse at the county hospital.":       "I/work as/a nurse",
		"We’ve just moved to Ghent!":                      "We/move to/Ghent",
		"Sold my bike yesterday and bought a kayak.":      "/sell/my bike +past; /buy/a kayak +past",
		"I gave up swimming.":                             "I/swim/ +past +ceased",
		"I no longer eat meat":                            "I/eat/meat +not +ceased",
		"i dont like olives anymore":                      "i/like/olives +not +ceased",
		"I used to live in Hull.":                         "I/live in/Hull +past +ceased",
		"I have no pets.":                                 "I/have/no pets +not",
		"My sister Ines works in Lyon.":                   "My sister Ines/work in/Lyon",
		"My brother, Tom, is a pilot.":                    "My brother, Tom/be/a pilot",
		"My boss, who lives in Bath, is a runner.":        "My boss/live in/Bath; My boss/be/a runner",
		"Priya and I broke up because she moved away.":    "Priya and I/break up/ +past; she/move/ +past",
		"I wish I lived in Rome.":                         "I/wish/ +wish; I/live in/Rome +past +wish",
		"I'd love to be a vet.":                           "I/be/a vet +wish",
		"If I had a dog, I would walk more.":              "I/have/a dog +past +hypothetical; I/walk/ +hypothetical",
		"I'm gonna learn Dutch.":                          "I/learn/Dutch +future +plan",
		"I'm thinking about moving to Oslo.":              "I/move to/Oslo +plan",
		"I nearly bought a boat.":                         "I/buy/a boat +past +hypothetical",
		"I think I have the flu.":                         "I/think/; I/have/the flu +hedge",
		"Do you have a cat?":                              "you/have/a cat +question",
		"I adopted a cat, any tips?":                      "I/adopt/a cat +past",
		"Did I mention I got a puppy?":                    "I/mention/ +past +question; I/get/a puppy +past",
		"Try the soup.":                                   "/try/the soup +command",
		"I was diagnosed with asthma two years ago.":      "I/diagnose with/asthma +past",
		"Back when I lived in Leeds, I cycled to work.":   "I/live in/Leeds +past; I/cycle to/work +past",
		"My favourite colour is green. It's Dr. Amin too": "My favourite colour/be/green; It/be/Dr. Amin",
		"I've been feeling overwhelmed lately.":           "I/feel/overwhelmed",
		"I can't stop reading thrillers.":                 "I/read/thrillers",
		"Big news!":                                       "",
	} {
		if got := outline(text); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestQuestions(t *testing.T) {
	for text, want := range map[string]string{
		"What kind of bread did Ines bake?":                "thing bread bake  [Ines]",
		"What is my current job?":                          "thing job be current []",
		"Where does the user live now?":                    "place  live current []",
		"Where did I live before Ghent?":                   "place  live previous [Ghent]",
		"When did Tom's aunt retire?":                      "date  retire  [Tom]",
		"How many weeks ago did I sell the van?":           "duration week sell  []",
		"How many cats does Ines have?":                    "number cat have  [Ines]",
		"Which city did Tom visit?":                        "place city visit  [Tom]",
		"What is the name of my dog?":                      "name name be  []",
		"What caused my insomnia?":                         "reason  cause  []",
		"Does Ines still swim?":                            "yes or no  swim current [Ines]",
		"Which came first, the move or the new job?":       "order  come earliest []",
		"I forgot something. Can you tell me who I dated?": "person  date  []",
	} {
		q := english.AnalyseQuestion(text)
		if got := fmt.Sprint(q.Asks, " ", q.Focus, " ", q.Main.Verb, " ", q.Stage, " ", q.Named); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestASentenceMayBreakOffAnywhere(t *testing.T) {
	words := strings.Fields("Do you want to really keep on trying to , I plan to")
	for n := range words {
		if text := strings.Join(words[:n+1], " "); len(english.Analyse(text)) != 1 {
			t.Errorf("%q is not one sentence", text)
		}
	}
}

func TestTermsMatchAcrossForms(t *testing.T) {
	a, b := english.Terms("The children ran to their favourite shops"), english.Terms("a child running, favorite shop")
	if !slices.Equal(a, b) || len(a) != 4 {
		t.Errorf("%v and %v", a, b)
	}
}

func TestQuantities(t *testing.T) {
	var got []string
	for _, q := range english.Analyse("The blue one cost $1,200, and I own twenty-five old records.")[0].Quantities() {
		got = append(got, fmt.Sprint(q.Text, "=", q.Value, " ", q.Unit))
	}
	if want := []string{"$1,200=1200 $", "twenty-five=25 record"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func FuzzOffsetsQuoteTheText(f *testing.F) {
	fuzztest.Add(f, 500, "Café’s shut, isn't it? İ'm   gonna go… who, is, \xff n't ago", "Which first, or? , Tom, is what who is", "猫がいます。 Где? 好！")
	f.Fuzz(func(t *testing.T, text string) {
		english.AnalyseQuestion(text)
		for _, s := range english.Analyse(text) {
			phrases := append(s.NounPhrases(), s.Phrase)
			for _, c := range s.Clauses {
				phrases = append(phrases, c.Phrase, c.Subject, c.Object)
			}
			for _, p := range phrases {
				if text[p.Start:p.End] != p.Text {
					t.Fatalf("%q is not at %d in %q", p.Text, p.Start, text)
				}
			}
		}
	})
}

func BenchmarkAnalyse(b *testing.B) {
	text := "I had a long talk with my sister about the house last Friday, and we may sell it. It's been hard!"
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		english.Analyse(text)
	}
}
