package datasets

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/memeval/memeval/chat"
)

func TestBrokenSuites(t *testing.T) {
	data, err := os.ReadFile(samples[0])
	same(t, err, nil)
	for _, c := range [][3]string{
		{"version: 1", "version: 2", "upgrade memeval"},
		{"outdated_values", "outdated_value", `did you mean "outdated_values"`},
		{"role: assistant", "role: asistant", `a.yaml:13: users[0].sessions[1].turns[1].role: unknown role "asistant"; did you mean`},
		{"2025-03-02", "2025-02-30", "a.yaml:10: users[0].sessions[1].date"},
		{"after_session: s1", "after_session: s9", "give a session's id"},
		{"ground_truth: 007,", "", "has no answer"},
		{`"A fine city."`, "Fine, thanks", "comma in quotes"},
		{"ground_truth: 007,", "ground_truth: NEVER_DISCLOSED, expected_behavior: answer,", "remove one"},
		{"users:", "usres:", `did you mean "users"`},
	} {
		_, err := Open(saved(t, "a.yaml", strings.Replace(string(data), c[0], c[1], 1)), Options{})
		mentions(t, err, "a.yaml:", c[2])
	}
	_, err = Open(samples[4], Options{Questions: saved(t, "q.csv", "user,question,answer\nnour,Why?,So\n")})
	mentions(t, err, "q.csv:2", `did you mean "noor"`)
}

func TestLogSlips(t *testing.T) {
	d, _ := mustOpen(t, saved(t, "a.csv", "user,role,text\nZo\u00eb,human,a\nzoe\u0308,bot,b\n"), Options{})
	same(t, d.Users, 1)
	d, _ = mustOpen(t, saved(t, "a.csv", "user,date,role,text\nann,2025-01-01,human,a\nbo,2025-01-01,human,b\nAnn.,2025-01-02,human,c\n"), Options{})
	same(t, d.Warnings, []string{`users kept apart, though their ids differ only in punctuation: 1 ("Ann." and "ann" at a.csv:4)`})
	for content, want := range map[string]string{
		"user,role\nu,human\n":              `no column is called "content"`,
		"role,text\nhuman,\n":               "every message",
		"```csv\nrole,text\nhuman,a\n```\n": "Markdown fence",
	} {
		_, err := Open(saved(t, "a.csv", content), Options{})
		mentions(t, err, want)
	}
}

func TestLogLayoutsGiveOneHistory(t *testing.T) {
	lines := func(turns []chat.Turn) (all []string) {
		for _, turn := range turns {
			all = append(all, string(turn.Role)+": "+turn.Text)
		}
		return all
	}
	want := []string{"assistant: Hello", "user: My lid is missing", "assistant: Sorry"}
	for _, content := range []string{
		"user,role,text\nann,agent,Hello\nann,customer,My lid is missing\nann,agent,Sorry\n",
		"user,Sender Name,msg\nann,Bo,Hello\nann,Ann,My lid is missing\nann,Bo,Sorry\n",
		"Customer ID,Customer,Agent\nann,,Hello\nann,My lid is missing,Sorry\n",
		"Export\n\nuser;id;prompt;response\nann;1;;Hello\nann;2;My lid is missing;Sorry\n",
		`{"user_id": "ann", "bot": "Hello", "human": null}` + "\n" + `{"user_id": "ann", "human": "My lid is missing", "bot": "Sorry"}`,
		`{"exported": 2025, "conversations": [{"user": "ann", "messages": [{"role": "bot", "text": "Hello"}, {"role": "human", "text": "My lid is missing"},
			{"role": "assistant", "tool_calls": [{}]}, {"role": "tool", "content": "none"}, {"role": "bot", "text": "Sorry"}]}]}`,
		`{"data": [{"user": "ann", "bot": "Hello", "human": ""}, {"user": "ann", "human": "My lid is missing", "bot": "Sorry"}]}`,
	} {
		_, users := mustOpen(t, saved(t, "log", content), Options{})
		same(t, users[0].ID, "ann")
		same(t, lines(users[0].Sessions[0].Turns), want)
	}
	var got []string
	for tr, err := range ReadTranscripts(saved(t, "a.csv", "id,user,bot\n1,Hi,Hello\n2,Help,Gladly\n"), nil) {
		same(t, err, nil)
		got = append(got, lines(tr.Turns)...)
	}
	same(t, got, []string{"user: Hi", "assistant: Hello", "user: Help", "assistant: Gladly"})
}

func TestASheetMayShortenACapability(t *testing.T) {
	_, users := mustOpen(t, samples[4], Options{Questions: saved(t, "q.csv", "user,capability,question,answer\nnoor,Temporal,When?,March\n")})
	same(t, users[0].Questions[0].Capability, TemporalReasoning)
}

func TestIDsThatPandasWroteWithAPointStillMatch(t *testing.T) {
	log := saved(t, "a.csv", "user,session,role,text\n17,1,user,a\n17,2,user,b\n17,3,user,c\n")
	_, users := mustOpen(t, log, Options{Questions: saved(t, "q.csv", "user,question,answer,evidence,after_session\n17.0,What?,a,1.0,2.0\n")})
	same(t, users[0].Questions[0].Evidence, []Ref{{0, WholeSession}})
	same(t, users[0].Questions[0].After, 2)
}

func TestALogIsHeldToItsLimit(t *testing.T) {
	defer func(was int) { maxLogBytes = was }(maxLogBytes)
	maxLogBytes = 10
	_, err := Open(saved(t, "a.csv", "role,text\nuser,eight by\nbot,tes more\n"), Options{})
	mentions(t, err, "a.csv:3", "limit of 10 B")
}

func TestLargeFilesAreReadAgain(t *testing.T) {
	const suite = `{"users":[{"sessions":[{"turns":[{"role":"user","content":"one"}]}]}]}`
	path := saved(t, "a.json", suite)
	d, err := open(path, Options{}, 0)
	same(t, err, nil)
	read := func() (text string, last error) {
		for u, err := range d.Each {
			if last = err; err == nil {
				text += u.Sessions[0].Turns[0].Text
			}
		}
		return text, last
	}
	text, err := read()
	same(t, []any{text, err}, []any{"one", nil})
	same(t, os.WriteFile(path, []byte(strings.Replace(suite, "one", "two", 1)), 0o600), nil)
	_, err = read()
	mentions(t, err, "changed while it was in use")
}

func TestGet(t *testing.T) {
	t.Setenv("MEMEVAL_CACHE", t.TempDir())
	data, err := os.ReadFile(samples[1])
	same(t, err, nil)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(data) }))
	defer server.Close()
	s := Source{Name: "locomo", URL: server.URL, SHA256: strings.Repeat("0", 64)}
	_, err = Get(t.Context(), s, nil)
	mentions(t, err, "checksum")
	_, err = Open("locomo", Options{})
	mentions(t, err, "data get locomo")
	s.SHA256 = fmt.Sprintf("%x", sha256.Sum256(data))
	_, err = Get(t.Context(), s, nil)
	same(t, err, nil)
	d, _ := mustOpen(t, "LoCoMo", Options{})
	same(t, []string{d.Source, d.Hash}, []string{"locomo", s.SHA256})
}

func TestCheck(t *testing.T) {
	for want, spoil := range map[string]func(*User){
		"":                  func(*User) {},
		GoldNotInEvidence:   func(u *User) { u.Questions[0].Gold = "Oslo" },
		SeemsDisclosed:      func(u *User) { u.Questions[2].Query = "Does Noor live in Turin?" },
		RepeatedQuestion:    func(u *User) { u.Questions[2].After = 0 },
		NoEvidence:          func(u *User) { u.Questions[0].Evidence = nil },
		EvidenceAfterAsking: func(u *User) { u.Questions[0].After = 1 },
		OutdatedIsRight:     func(u *User) { u.Questions[0].Outdated = []string{"genève"} },
		RepeatedSession: func(u *User) {
			u.Sessions = append(u.Sessions, chat.Session{ID: "s3", Turns: []chat.Turn{{Role: chat.User, Text: u.Sessions[1].Turns[0].Text}}})
		},
	} {
		_, users := mustOpen(t, samples[0], Options{})
		spoil(users[0])
		d, err := New(Info{}, users)
		same(t, err, nil)
		findings, err := Check(d)
		got := ""
		for _, f := range findings {
			got += f.Code
		}
		same(t, []any{got, err}, []any{want, nil})
	}
}

func TestReadPredictions(t *testing.T) {
	got, err := ReadPredictions(saved(t, "p.csv", "My run\n\nQuestion ID;Answer;Hypothesis;Abstained\n7;gold;;YES\n8;gold;1.10;\n"), nil)
	same(t, []any{got, err}, []any{[]Prediction{{QuestionID: "7", Abstained: true}, {QuestionID: "8", Hypothesis: "1.10"}}, nil})
	_, err = ReadPredictions(saved(t, "p.jsonl", strings.Repeat(`{"question_id":1,"hypothesis":2}`+"\n", 2)), nil)
	mentions(t, err, "p.jsonl:2", "line 1")
}

func TestANullHypothesisIsAFailure(t *testing.T) {
	got, err := ReadPredictions(saved(t, "p.jsonl", `{"id":1,"hypothesis":null,"error":"timed out"}
{"id":2,"response":null}
{"id":3,"hypothesis":null,"abstained":true}
{"id":4,"hypothesis":""}`), nil)
	same(t, []any{got, err}, []any{[]Prediction{
		{QuestionID: "1", Failure: "timed out"}, {QuestionID: "2", Failure: "the hypothesis is null"}, {QuestionID: "3", Abstained: true}, {QuestionID: "4"},
	}, nil})
}

func TestAGuessedEncodingIsReported(t *testing.T) {
	path := saved(t, "a.csv", "id,role,text,hypothesis\n1,user,caf\xe9,caf\xe9\n")
	var warnings []string
	warn := func(text string) { warnings = append(warnings, text) }
	_, err := ReadPredictions(path, warn)
	same(t, err, nil)
	for _, err := range ReadTranscripts(path, warn) {
		same(t, err, nil)
	}
	same(t, strings.Count(strings.Join(warnings, "\n"), "Windows-1252"), 2)
}

func TestReadTranscriptsGoesOnAfterABadLine(t *testing.T) {
	var got []string
	for tr, err := range ReadTranscripts(saved(t, "t.jsonl", `{"id":4,"label":true,"messages":[{"role":"bot","content":"a","reference":"b"}]}
{"messages":
{"conversations":[{"from":"human","value":"c"}]}`), nil) {
		if err != nil {
			mentions(t, err, "t.jsonl:2")
		} else {
			var label bool
			found, err := tr.Field("Label", &label)
			got = append(got, fmt.Sprintf("%s %s %v %t %t %v", tr.ID, tr.Turns[0].Line(), tr.References, found, label, err))
		}
	}
	same(t, got, []string{"4 assistant: a [b] true true <nil>", "t.jsonl#3 user: c [] false false <nil>"})
}

func ExampleNew() {
	user := &User{
		ID:        "noor",
		Sessions:  []chat.Session{{ID: "s1", Turns: []chat.Turn{{Role: chat.User, Text: "I live in Turin."}}}},
		Questions: []Question{{ID: "q1", Capability: InformationExtraction, Query: "Where do I live?", Gold: "Turin", Evidence: []Ref{{Session: 1}}}},
	}
	_, err := New(Info{Name: "mine"}, []*User{user})
	fmt.Println(err)

	user.Questions[0].Evidence[0].Session = 0
	d, _ := New(Info{Name: "mine"}, []*User{user})
	fmt.Println(d.Users, d.Turns, d.Questions)
	// Output:
	// mine: user "noor": question "q1": the evidence {Session:1 Turn:0} lies outside the history; count sessions and turns from 0
	// 1 1 1
}

func TestTranscriptsTakeTheColumnsOfALog(t *testing.T) {
	var got []string
	for tr, err := range ReadTranscripts(saved(t, "a.csv", "ticket,user,text\n1,Ann,Hi\n1,Bo,Hello\n2,Ann,Bye\n"), nil) {
		same(t, err, nil)
		got = append(got, fmt.Sprint(tr.ID, " ", len(tr.Turns), " ", tr.Turns[0].Line()))
	}
	same(t, got, []string{"1 2 Ann: Hi", "2 1 Ann: Bye"})
}
