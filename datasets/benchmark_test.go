package datasets

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/rogpeppe/go-internal/txtar"
)

// benchmarkSamples unpacks a small sample of each benchmark, and returns their folder.
func benchmarkSamples(t *testing.T) string {
	archive, err := txtar.ParseFile("testdata/benchmarks.txtar")
	dir := filepath.Join(t.TempDir(), "sets [1]")
	if err != nil || txtar.Write(archive, dir) != nil {
		t.Fatal("cannot unpack the samples", err)
	}
	return dir
}

// outlined words what was read: the sessions with their turns, and then each question.
func outlined(users []*User) string {
	var b strings.Builder
	for _, u := range users {
		for _, s := range u.Sessions {
			b.WriteString(strings.TrimPrefix(s.Time.Format("Jan 2 2006"), "Jan 1 0001"))
			for _, turn := range s.Turns {
				b.WriteString("|" + turn.Line())
			}
			b.WriteString("\n")
		}
		for _, q := range u.Questions {
			fmt.Fprintf(&b, "? %s %s after %d: %s=%s%q %v %s\n", q.Capability, q.Query, q.After, q.Marking, q.Gold, slices.Concat(q.Choices, q.Outdated), q.Evidence, q.Time.Format("Jan 2"))
		}
	}
	return strings.ReplaceAll(b.String(), " Jan 1\n", "\n")
}

func TestBenchmarksAreRead(t *testing.T) {
	dir := benchmarkSamples(t)
	for path, want := range map[string]string{
		"halumem": `Sep 4 2025|Ann Lee: I live in Turin.|assistant: Nice.
Sep 5 2025|Ann Lee: Hello.
Sep 6 2025|Ann Lee: I cook.
? abstention What car has Ann? after 1: fault=Unknown; SECRET.[] [] Sep 4
? user_modeling Where might Ann shop? after 3: fault=SECRET[] [{0 -1}] Sep 6`,
		"beam": `Mar 15 2024|user: The fee is 20 euros|assistant: Noted.
Apr 2 2024|user: Now it's "30" euros
? abstention Who set it? after 0: =SECRET[] []
? conflict_detection Have I paid? after 0: =SECRET[] [{0 0} {1 0}]
? temporal_reasoning In which order? after 0: order=SECRET[] [{0 0} {0 1} {1 0}]
? conflict_detection What's the "fee"? after 0: =SECRET[] [{1 0}]`,
		"personamem/questions_32k.csv": `|user: Persona: Zoë Hart|user: User: I like tea.
|user: User: Bye.
|user: Persona: Zoë|user: User: A lake
|assistant: SECRET, as it is still to come
? information_extraction I am thirsty. after 1: =Tea.["It's \"coffee\"; yes." "Tea."] []
? user_modeling Any ideas? after 3: =Swim.["Run." "Swim."] []`,
		"memoryagentbench": `|user: Here is a list of facts:|user: 0. The mayor of Elmford is Ann Lee.|user: 1. The mayor of Oakby is Bo Park.|user: 2. The mayor of Elmford is Bo Park.
? conflict_detection Who is the mayor of Elmford? after 0: =Bo Park["Ann Lee"] [{0 3}]`,
		"locomo-plus": `May 8 2023|Ann: Hi.
May 25 2023|Ann: I gave up sugar.|Bo: Good.
Jun 1 2023|Bo: Hello.
? user_modeling Ann: Cake tempts me. after 0: =I gave up sugar.[] [{1 0}] Jun 8`,
		"locomo-plus/locomo10.json": `May 8 2023|Ann: Hi.
Jun 1 2023|Bo: Hello.
? information_extraction SECRET? after 0: =SECRET[] []`,
		"prefeval/implicit_preference": `|user: Lunch?|assistant: Satay or soup.|user: Soup.|assistant: Fine.
|user: One?|assistant: 1|user: Two?|assistant: 2
? user_modeling A snack? after 0: =SECRET[] [{0 2}]
|user: Nuts make me itch.|assistant: Oh dear.
|user: One?|assistant: 1|user: Two?|assistant: 2
? user_modeling A snack? after 0: =SECRET[] [{0 -1}]`,
		"memdaily": `Apr 1 2024|user: 我妹妹十岁。
Apr 2 2024|user: 我哥哥是医生。
? information_extraction 我哥哥做什么？ after 0: =医生["教师" "医生"] [{1 0}] Apr 5`,
	} {
		d, users := mustOpen(t, filepath.Join(dir, path), Options{})
		same(t, outlined(users), want+"\n")
		if strings.Contains(fmt.Sprint(d.Warnings), string(otherLength)) {
			t.Errorf("%s: %v", path, d.Warnings)
		}
		var suite bytes.Buffer
		if err := WriteSuite(&suite, "", users...); err != nil {
			t.Fatal(err)
		}
		_, again := mustOpen(t, saved(t, "suite.json", suite.String()), Options{})
		same(t, again, users)
	}
	_, refined := mustOpen(t, filepath.Join(dir, "locomo-plus/locomo10.json"), Options{})
	same(t, refined[0].Questions[0].Accepted, []string{"3"})
	d, short := mustOpen(t, filepath.Join(dir, "prefeval"), Options{Filler: 1})
	same(t, []any{d.Users, len(short[0].Sessions[1].Turns), short[3].Questions[0].Gold}, []any{4, 2, "An apple"})
}

func TestParquetGivesTheSameBenchmark(t *testing.T) {
	for _, name := range []string{"beam", "memoryagentbench"} {
		_, fromJSON := mustOpen(t, filepath.Join(benchmarkSamples(t), name), Options{})
		_, fromParquet := mustOpen(t, "testdata/"+name+".parquet", Options{})
		same(t, fromParquet, fromJSON)
	}
}

func TestAFileWithoutItsSetSaysWhatIsMissing(t *testing.T) {
	t.Setenv("MEMEVAL_CACHE", t.TempDir())
	for path, missing := range map[string]string{
		"beam/chats/100K/7/chat.json": "probing_questions.json", "personamem/questions_32k.csv": "shared_contexts_",
		"locomo-plus/locomo_plus.json": "locomo10.json", "prefeval/mcq_options/food.json": prefEvalFiller,
	} {
		text, _ := os.ReadFile(filepath.Join(benchmarkSamples(t), path))
		_, err := Open(saved(t, filepath.Base(path), string(text)), Options{})
		mentions(t, err, missing)
	}
}

func TestASetOfFilesIsFetchedAndOpenedByName(t *testing.T) {
	t.Setenv("MEMEVAL_CACHE", t.TempDir())
	server := httptest.NewServer(http.FileServer(http.Dir(benchmarkSamples(t))))
	defer server.Close()
	s, _ := Lookup("personamem")
	s.URL = server.URL + "/personamem/"
	_, err := Get(t.Context(), s, nil)
	mentions(t, err, "checksum")
	s.set = "questions_32k.csv shared_contexts_32k.jsonl"
	if _, err := Get(t.Context(), s, nil); err != nil {
		t.Fatal(err)
	}
	d, _ := mustOpen(t, "personamem", Options{})
	same(t, []any{d.Name, d.Questions}, []any{"personamem", 2})
}

func TestSuitesTakeChoicesRubricsAndQuestionsInsideSessions(t *testing.T) {
	suite := func(questions string) string {
		return saved(t, "s.yaml", `users: [{id: u, sessions: [{id: s1, turns: [{role: user, content: one}, {role: user, content: two}, {role: user, content: three}]},
  {id: s2, turns: [{role: user, content: four}]}], questions: [`+questions+`]}]`)
	}
	_, users := mustOpen(t, suite(`{query: A, choices: [tea, coffee], answer: B, after_turn: "s1:2", source_sessions: [s1]},
  {query: B, choices: {B: rain, A: sun}, answer: "(a) Sun", after_session: s1, source_turns: ["s1:3"]},
  {query: C, criteria: [x, y], marking: Order, after_turn: "s2:1", source_sessions: [s1, s2]}`), Options{})
	same(t, outlined(users), `|user: one|user: two
|user: three
|user: four
? information_extraction A after 1: =coffee["tea" "coffee"] [{0 -1}]
? information_extraction B after 2: =sun["sun" "rain"] [{1 0}]
? information_extraction C after 3: order=x; y[] [{0 -1} {1 -1} {2 -1}]
`)
	_, twins := mustOpen(t, suite(`{query: A, choices: [tea, milk, tea], answer: C}`), Options{})
	same(t, twins[0].Questions[0].RightChoice(), 2)
	for question, problem := range map[string]string{
		`choices: [tea, coffee], answer: milk`: "none of its choices", `choices: [tea, coffee], answer: "(a) coffee"`: "none of its choices",
		`choices: [tea], answer: tea`: "2 to 26", `answer: x, after_turn: s1`: "not one turn", `answer: x, marking: order`: "no events",
		`answer: x, after_turn: "s1:1", after_session: s2`: "remove one",
	} {
		_, err := Open(suite("{query: Q, "+question+"}"), Options{})
		mentions(t, err, problem)
	}
}

func TestPersonaMemIsCutWhereItsRowsSay(t *testing.T) {
	text, unread := os.ReadFile(publicFile(t, "personamem/questions_32k.csv"))
	rows, err := csv.NewReader(bytes.NewReader(text)).ReadAll()
	if err = cmp.Or(unread, err); err != nil {
		t.Fatal(err)
	}
	want, got := map[string]string{}, map[string]string{}
	for _, row := range rows[1:] {
		want[row[1]] = row[slices.Index(rows[0], "context_length_in_letters")]
	}
	d, users := mustOpen(t, publicFile(t, "personamem"), Options{})
	for _, u := range users {
		for _, q := range u.Questions {
			letters := 0
			for _, s := range u.Sessions[:q.After] {
				for _, turn := range s.Turns {
					letters += utf8.RuneCountInString(turn.Text)
				}
			}
			got[q.ID] = fmt.Sprint(letters)
		}
	}
	same(t, got, want)
	same(t, [2]int{d.Users, d.Questions}, [2]int{18, 300})
}

func TestEvoEmoIsHeldToItsPublishedCounts(t *testing.T) {
	var users []string
	for i := range 18 {
		users = append(users, fmt.Sprintf(`{"id": "p%d", "dialog_history": [{"id": "s", "dialogue": [{"role": "user", "content": "Hi"}]}], "questions": [{"id": "s",
 "questions": [{"capability": "abstention", "question": "Who?", "evidence": ["s:1"]}, {"capability": "abstention", "question": "Why?"}]}]}`, i))
	}
	d, _ := mustOpen(t, saved(t, "e.json", "["+strings.Join(users, ",")+"]"), Options{})
	counts, err := Published(d)
	for _, want := range []Count{
		{"users", 18, 18, true}, {"distinct session ids", 1, 400, false}, {"groups of questions", 18, 355, false},
		{"abstention", 36, 261, false}, {"abstention with evidence", 18, 3, true},
	} {
		if !slices.Contains(counts, want) {
			t.Errorf("no %v in %v (%v)", want, counts, err)
		}
	}
}
