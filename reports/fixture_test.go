package reports

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/tally"
)

// player is a scripted system: right says whether it gets a user's question right.
type player struct {
	name   string
	params agent.Params
	tokens float64
	right  func(user, q int) bool
}

func always(int, int) bool { return true }

// share is right on a fixed share of questions. A larger share is right wherever a smaller one is.
func share(p float64) func(user, q int) bool {
	return func(user, q int) bool { return float64((user*37+q*61+user*q*7)%100) < 100*p }
}

// play returns a scored run in which each user is asked the five capabilities in turn.
func play(users, questions int, players ...player) *bench.Results {
	res := &bench.Results{Judge: "the-judge", Manifest: bench.Manifest{Task: bench.TaskQA, Repeats: 1,
		Dataset: datasets.Info{Name: "diaries", Hash: "abcdef0123456789", Users: users, Sessions: users, Questions: users * questions}}}
	for _, p := range players {
		if arms := res.Manifest.Arms; len(arms) == 0 || arms[len(arms)-1].Name != p.name {
			res.Manifest.Arms = append(arms, bench.Arm{Info: agent.Info{Name: p.name, Answers: true,
				Parts: map[string]string{"embedder": "the-embedder", "reader": "the-reader", "index": "the-index"}}})
		}
		arm := &res.Manifest.Arms[len(res.Manifest.Arms)-1]
		arm.Cells = append(arm.Cells, p.params)
		for user := range users {
			for q := range questions {
				res.Scores = append(res.Scores, scoreOf(p, user, q))
			}
		}
	}
	return res
}

func scoreOf(p player, user, q int) bench.Score {
	s := bench.Score{Capability: datasets.Capabilities()[q%5], Query: fmt.Sprint("secret question ", q), Gold: "secret gold"}
	s.Key = bench.Key{Task: bench.TaskQA, System: p.name, Params: p.params, User: fmt.Sprint("u", user), Checkpoint: 1, Item: fmt.Sprintf("u%d:%d", user, q)}
	s.Reply.Text, s.Latency = "secret reply", time.Duration(q+1)*time.Millisecond
	v := 1.0
	if !p.right(user, q) {
		v, s.Stage = 0, bench.StageNotRetrieved
	}
	s.Metrics = map[string]float64{"f1": v, "accuracy": v, "judge": v, "context_tokens": p.tokens}
	if s.Unanswerable = s.Capability == datasets.Abstention; s.Unanswerable {
		s.Metrics["abstention_rate"] = v
		if v == 0 {
			s.Stage = bench.StageInvented
		}
	} else {
		s.Metrics["false_refusal_rate"], s.Metrics["recall"] = 0, v
	}
	return s
}

func mustReport(t testing.TB, opts Options, runs ...*bench.Results) *Report {
	t.Helper()
	r, err := New(opts, runs...)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func written(t testing.TB, r interface{ Write(io.Writer, Format) error }, f Format) string {
	t.Helper()
	var b strings.Builder
	if err := r.Write(&b, f); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

// found is what JSON holds beside the rows.
type found struct {
	Gate        struct{ Checks, Flips []any }
	Grid        []struct{ Pareto bool }
	EqualTokens []struct {
		Equal        bool
		VersusTokens float64 `json:"versus_context_tokens"`
		Difference   tally.Contrast
	} `json:"equal_tokens"`
	Recommendation struct {
		Observed Figure
		HeldOut  Figure `json:"held_out"`
	}
}

func findings(t testing.TB, r interface{ Write(io.Writer, Format) error }) (f found) {
	t.Helper()
	if err := json.Unmarshal([]byte(written(t, r, JSON)), &f); err != nil {
		t.Fatal(err)
	}
	return f
}

func rowOf(t testing.TB, r *Report, system, slice, metric string) Row {
	t.Helper()
	for _, row := range r.Rows {
		if row.System == system && row.Slice == slice && row.Metric == metric {
			return row
		}
	}
	t.Fatalf("no row for %s %s %s", system, slice, metric)
	return Row{}
}

// wantText requires each phrase, however the text is wrapped or padded.
func wantText(t testing.TB, text string, phrases ...string) {
	t.Helper()
	flat := strings.Join(strings.Fields(text), " ")
	for _, phrase := range phrases {
		if !strings.Contains(flat, phrase) {
			t.Errorf("missing %q in:\n%s", phrase, say.Clip(text, 6000))
		}
	}
}
