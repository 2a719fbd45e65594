package search

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/retrieval"
)

// sitting makes a session from lines such as "user: hello" or "Ode: hello". Turn i has the id "id.i".
func sitting(id, date string, lines ...string) chat.Session {
	s := chat.Session{ID: id}
	s.Time, _ = time.Parse(time.DateOnly, date)
	for i, line := range lines {
		who, text, _ := strings.Cut(line, ": ")
		t := chat.Turn{ID: fmt.Sprint(id, ".", i), Role: chat.Role(who), Text: text}
		if t.Role != chat.User && t.Role != chat.Assistant {
			t.Role, t.Speaker = chat.User, who
		}
		s.Turns = append(s.Turns, t)
	}
	return s
}

func indexOf(t *testing.T, opts Options, sessions ...chat.Session) *Index {
	x := New(opts)
	t.Cleanup(func() { _ = x.Close() })
	for _, s := range sessions {
		x.Add(s, nil, "")
	}
	return x
}

func ask(t *testing.T, x *Index, text string, g chat.Granularity, k int, off ...string) Result {
	t.Helper()
	q := Query{Query: retrieval.Query{Text: text, Granularity: g, Retriever: retrieval.BM25}, Time: time.Date(2024, 12, 1, 0, 0, 0, 0, time.UTC), K: k, Off: map[string]bool{}}
	for _, part := range off {
		q.Off[part] = true
	}
	r, err := x.Search(t.Context(), q)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func turnIDs(r Result) (ids []string) {
	for _, h := range r.Hits {
		ids = append(ids, h.Source(chat.ByTurn))
	}
	return ids
}

// lastWins stands in for a cross-encoder that disagrees with the search.
type lastWins struct{}

func (lastWins) Name() string { return "last wins" }

func (lastWins) Rerank(_ context.Context, _ string, passages []string) ([]float32, error) {
	scores := make([]float32, len(passages))
	scores[len(scores)-1] = 10
	return scores, nil
}

func TestEachPartFindsWhatIsMissedWithoutIt(t *testing.T) {
	for _, c := range []struct {
		part, question string
		opts           Options
		first, second  chat.Session
		keys           []Key
		summary, want  string
	}{
		{part: Neighbours, question: "What is my favourite soup?", want: "b.1",
			first:  sitting("a", "2024-01-01", "user: I burnt the soup."),
			second: sitting("b", "2024-01-02", "assistant: What is your favourite soup?", "user: I love borscht.")},
		{part: Speaker, question: "Where did Ode swim?", want: "b.0",
			first:  sitting("a", "2024-01-01", "Bram: Ode, I swim at the lido."),
			second: sitting("b", "2024-01-02", "Ode: I swim at the old quarry.")},
		{part: DateRange, question: "What did I bake last month?", want: "b.0",
			first:  sitting("a", "2024-02-01", "user: I baked a pie."),
			second: sitting("b", "2024-11-12", "user: I baked a loaf.")},
		{part: DateRange, question: "What did I bake in 2019?", want: "b.0",
			first:  sitting("a", "2024-02-01", "user: I baked a pie yesterday."),
			second: sitting("b", "2024-11-12", "user: I baked a loaf five years ago.")},
		{part: Disclosure, question: "Do I keep bees?", want: "b.0",
			first:  sitting("a", "2024-01-01", "user: Who keeps bees?"),
			second: sitting("b", "2024-01-02", "user: I keep bees there.")},
		{part: FactKeys, question: "What is my job?", want: "b.0", keys: []Key{{Turn: "b.0", Text: "job welder"}},
			first:  sitting("a", "2024-01-01", "user: I think that painting the shed was a job and a half."),
			second: sitting("b", "2024-01-02", "user: I am now a welder at the yard down by the river mouth.")},
		{part: SummaryIndex, question: "Was I grieving?", want: "b.0", summary: "The user is grieving.",
			first:  sitting("a", "2024-01-01", "user: I bought a hat."),
			second: sitting("b", "2024-01-02", "user: I still lay two plates.")},
		{part: Reranker, question: "Which tea?", want: "b.0", opts: Options{Reranker: lastWins{}},
			first:  sitting("a", "2024-01-01", "user: Green tea."),
			second: sitting("b", "2024-01-02", "user: Black tea.")},
	} {
		x := indexOf(t, c.opts, c.first)
		x.Add(c.second, c.keys, c.summary)
		with, without := turnIDs(ask(t, x, c.question, chat.ByTurn, 1)), turnIDs(ask(t, x, c.question, chat.ByTurn, 1, c.part))
		if !slices.Equal(with, []string{c.want}) || slices.Equal(with, without) {
			t.Errorf("%s: %q finds %v with it and %v without", c.part, c.question, with, without)
		}
	}
}

func TestWhoAQuestionIsAbout(t *testing.T) {
	friends := indexOf(t, Options{}, sitting("a", "", "Ode Marsh: Hello.", "Zoë: Hello."))
	named := indexOf(t, Options{}, sitting("a", "", "user: Hi, I'm Ines. I'm Italian.", "assistant: Hello."))
	nameless := indexOf(t, Options{}, sitting("a", "", "user: My sister Tova rang.", "assistant: Good."))
	for _, c := range []struct {
		x                        *Index
		question, subject, topic string
	}{
		{friends, "What did Zoë’s cat give Ode?", "Zoë", "cat give"},
		{friends, "Where does Ode Marsh live?", "Ode Marsh", "live"},
		{friends, "where does ode live", "Ode Marsh", "live"},
		{friends, "What do Ode and Zoë share?", "anyone", "share"},
		{named, "Where does Ines live?", "the user", "live"},
		{named, "Where does Tova live?", "the user", "tova live"},
		{named, "Which book did you recommend?", "the assistant", "book recommend"},
		{nameless, "Where does Ines live?", "the user", "live"},
		{nameless, "Where does Tova live?", "the user", "tova live"},
		{nameless, "What kind of car does the user drive?", "the user", "car drive"},
	} {
		a := ask(t, c.x, c.question, chat.ByTurn, 1).Asked
		var topic []string
		for _, w := range a.Words {
			topic = append(topic, w.Text)
		}
		if a.Subject.String() != c.subject || strings.Join(topic, " ") != c.topic {
			t.Errorf("%q is about %s and %q", c.question, a.Subject, topic)
		}
	}
}

func TestOtherFormsAndOtherLanguagesAreFound(t *testing.T) {
	x := indexOf(t, Options{}, sitting("a", "", "user: I bought a tent."), sitting("b", "", "user: 我住在成都。"), sitting("c", "", "user: Tengo un perro."))
	for question, want := range map[string]string{"What did I buy?": "a.0", "我住在哪里？": "b.0", "¿Cómo se llama mi perro?": "c.0"} {
		if got := turnIDs(ask(t, x, question, chat.ByTurn, 3)); !slices.Equal(got, []string{want}) {
			t.Errorf("%q found %v", question, got)
		}
	}
}

func TestAMissIsLogged(t *testing.T) {
	var log bytes.Buffer
	x := indexOf(t, Options{Log: slog.New(slog.NewTextHandler(&log, nil))}, sitting("a", "", "user: I bought a tent."))
	if r := ask(t, x, "Which tent?", chat.BySession, 1); r.Missed || log.Len() > 0 {
		t.Errorf("a hit was logged: %s", &log)
	}
	if r := ask(t, x, "Which zeppelin?", chat.BySession, 1); !r.Missed || len(r.Hits) > 0 || !strings.Contains(log.String(), "zeppelin") {
		t.Errorf("missed %v, with %d hits and the log %q", r.Missed, len(r.Hits), &log)
	}
}

func TestAVeryLongSessionGivesItsBestWindow(t *testing.T) {
	var lines []string
	for range 60 {
		lines = append(lines, "user: Go on.", "assistant: "+strings.Repeat("More of the same. ", 50))
	}
	lines[90] = "user: My locker code is 4417."
	x := indexOf(t, Options{}, sitting("empty", ""), sitting("short", "", lines[80:100]...), sitting("long", "", lines...))
	hits := ask(t, x, "What is my locker code?", chat.BySession, 2).Hits
	for _, h := range hits {
		size := map[string]int{"short": 20, "long": 2 * windowRounds}[h.Source(chat.BySession)]
		if turns := h.Session.Turns[h.Unit.From:h.Unit.To]; len(turns) != size || !strings.Contains(fmt.Sprint(turns), "4417") {
			t.Errorf("%s gives the turns %v", h.Session.ID, h.Unit)
		}
	}
	if len(hits) != 2 {
		t.Errorf("%d hits", len(hits))
	}
}

func TestSmallerKIsAPrefixAndNewSessionsAreSeen(t *testing.T) {
	x := indexOf(t, Options{})
	if r := ask(t, x, "Which plums?", chat.ByRound, 3); len(r.Hits) > 0 {
		t.Errorf("an empty index found %v", turnIDs(r))
	}
	for i := range 6 {
		x.Add(sitting(fmt.Sprint(i), "", "user: "+strings.Repeat("plums ", 1+i%3), "assistant: Nice."), nil, "")
		all := turnIDs(ask(t, x, "Which plums?", chat.ByRound, 99))
		if len(all) != i+1 {
			t.Fatalf("%d sessions give %v", i+1, all)
		}
		for k := range all {
			if got := turnIDs(ask(t, x, "Which plums?", chat.ByRound, k+1)); !slices.Equal(got, all[:k+1]) {
				t.Errorf("k=%d gives %v, not the start of %v", k+1, got, all)
			}
		}
	}
}
