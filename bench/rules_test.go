package bench_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
)

func TestGoldNeverReachesASystem(t *testing.T) {
	changed := mover("answer_user")
	changed.Profile = map[string]string{"home": "Tartu"}
	changed.Events = []datasets.Event{{ID: "e", Description: "moved", Evidence: []datasets.Ref{{Session: 1}}}}
	changed.Observations = []datasets.Observation{{Text: "has a cat", Evidence: []datasets.Ref{{Session: 2}}}}
	changed.Summaries = []datasets.Summary{{ID: "sum", Query: "Sum up.", Gold: "Moved."}}
	for i := range changed.Sessions {
		changed.Sessions[i].ID = fmt.Sprint("answer_", i)
		changed.Sessions[i].Turns[0].ID = fmt.Sprint("has_answer_", i)
	}
	for i, q := range changed.Questions {
		changed.Questions[i] = datasets.Question{
			ID: fmt.Sprint(9-i, "_abs"), Capability: datasets.UserModeling, Kind: "other", Query: q.Query, After: q.After, Gold: "Oslo",
			Accepted: []string{"Norway"}, Outdated: []string{"Bergen"}, Rubric: true, Evidence: []datasets.Ref{{Turn: 1}},
		}
	}
	for _, system := range []func() *fake{func() *fake { return saying(agent.Reply{Text: "x"}) }, func() *fake { return retrieving("s1t1") }} {
		a, b := system(), system()
		run(t, options(t, a))
		o := options(t, b)
		o.Dataset = dataset(t, changed)
		run(t, o)
		if diff := cmp.Diff(a.log, b.log); diff != "" || len(a.log) != 6 {
			t.Errorf("%d calls; the labels changed what the system saw:\n%s", len(a.log), diff)
		}
	}
}

func TestTheFutureNeverReachesASystem(t *testing.T) {
	r := run(t, options(t, answering(func(held []chat.Session, q agent.Query) (agent.Reply, error) {
		return agent.Reply{Text: fmt.Sprint(len(held), " ", q.Time.Format("2006-01-02"))}, nil
	})))
	for item, want := range map[string]string{"u-early": "1 2021-05-01", "u-now": "3 2021-05-03"} {
		if got := scoreOf(t, r, item).Reply.Text; got != want {
			t.Errorf("%s was asked at %q, want %q", item, got, want)
		}
	}
}

func TestASystemThatLearnsIsFedAfreshAtEachCheckpoint(t *testing.T) {
	f := saying(agent.Reply{Text: "x"})
	f.info.Learns = true
	r := run(t, options(t, f))
	if f.opened != 2 || f.count("ingest") != 1+3 || len(f.spaces) != 0 || len(r.Ingestions) != 3 {
		t.Errorf("%d namespaces, %d left open, %d sessions fed, %d costed", f.opened, len(f.spaces), f.count("ingest"), len(r.Ingestions))
	}
	wantWarning(t, r, "remembers the questions")
}

func TestRescoringCallsNoSystemAndChangesNoReply(t *testing.T) {
	f := saying(agent.Reply{Text: "Oslo"})
	o := options(t, f)
	o.Out = t.TempDir()
	if got := scoreOf(t, run(t, o), "u-now").Metrics["accuracy"]; got != 0 {
		t.Fatalf("accuracy = %v", got)
	}
	before, _ := os.ReadFile(filepath.Join(o.Out, "records.jsonl"))

	revised := mover("u")
	revised.Questions[0].Gold = "Oslo"
	revised.Questions[2].Query = "What is my horse called?"
	if _, err := bench.Rescore(t.Context(), o.Out, dataset(t, revised), bench.Scoring{}); err != nil {
		t.Fatal(err)
	}
	r, err := bench.Load(o.Out)
	if err != nil {
		t.Fatal(err)
	}
	after, _ := os.ReadFile(filepath.Join(o.Out, "records.jsonl"))
	if got := scoreOf(t, r, "u-now").Metrics["accuracy"]; got != 1 || len(f.log) != 6 || string(before) != string(after) {
		t.Errorf("accuracy %v after %d calls; records changed: %v", got, len(f.log), string(before) != string(after))
	}
	if s := scoreOf(t, r, "u-dog"); !strings.Contains(s.Error, "has changed") || s.Metrics != nil {
		t.Errorf("a reply was scored against another question: %+v", s)
	}
	wantWarning(t, r, "scored against the labels of")
}

func TestAFailureIsNeverAScore(t *testing.T) {
	broken := saying(agent.Reply{Declined: true})
	broken.ingest = func(chat.Session) error { return errors.New("store is down") }
	unready := saying(agent.Reply{Declined: true})
	unready.prepare = func([]agent.Params) error { return errors.New("no room") }
	for want, f := range map[string]*fake{
		"indexing: no room": unready,
		"timed out": answering(func([]chat.Session, agent.Query) (agent.Reply, error) {
			return agent.Reply{Declined: true}, errors.New("timed out")
		}),
		"panicked: boom":                     answering(func([]chat.Session, agent.Query) (agent.Reply, error) { panic("boom") }),
		"ingesting session 1: store is down": broken,
	} {
		r := run(t, options(t, f))
		if len(r.Scores) != 3 {
			t.Fatalf("%d of 3 questions are counted", len(r.Scores))
		}
		for _, s := range r.Scores {
			if !strings.Contains(s.Error, want) || len(s.Metrics) > 0 || s.Abstained || s.Capability == "" {
				t.Errorf("want a failure with %q, got %+v", want, s)
			}
		}
	}
}

func TestRecall(t *testing.T) {
	const missing = -1
	for name, c := range map[string]struct {
		sources []string
		want    float64
		warning string
	}{
		"no ids is missing, not zero": {nil, missing, ""},
		"ids of its own are missing":  {[]string{"uuid-7"}, missing, "never given"},
		"nothing found is zero":       {[]string{}, 0, ""},
		"within k":                    {[]string{"s1t1", "s2t1"}, 1, ""},
		"beyond k":                    {[]string{"s1t1", "s1t2", "s2t1"}, 0, "more than the k"},
		"an unknown id takes a place": {[]string{"s1t1", "uuid-7", "s2t1"}, 0, "never given"},
		"whole sessions":              {[]string{"s2"}, 1, "counted in sessions"},
	} {
		t.Run(name, func(t *testing.T) {
			answers := saying(agent.Reply{Text: "x", Sources: c.sources})
			answers.info.Params = []agent.Param{{Name: "k"}}
			for _, f := range []*fake{retrieving(c.sources...), answers} {
				o := options(t, f)
				o.Cells, o.Out = []agent.Params{{"k": "2"}}, t.TempDir()
				run(t, o)
				r := run(t, o) // from the stored records
				got, ok := scoreOf(t, r, "u-now").Metrics["recall"]
				if !ok {
					got = missing
				}
				if got != c.want {
					t.Errorf("recall = %v, want %v", got, c.want)
				}
				wantWarning(t, r, c.warning)
			}
		})
	}
}

func TestRecallOverSomeRepliesOnlyIsPointedOut(t *testing.T) {
	for _, miss := range [][]string{nil, {}} {
		r := run(t, options(t, answering(func(held []chat.Session, _ agent.Query) (agent.Reply, error) {
			if len(held) == 1 {
				return agent.Reply{Text: "Ghent", Sources: []string{"s1t1"}}, nil
			}
			return agent.Reply{Declined: true, Sources: miss}, nil
		})))
		warned := strings.Contains(strings.Join(r.Warnings, "\n"), "no known source in 1 of 2 replies")
		if warned != (miss == nil) {
			t.Errorf("with the sources %#v for a miss, the warnings are %q", miss, r.Warnings)
		}
	}
}

func TestKThatCoversEverythingIsPointedOut(t *testing.T) {
	o := options(t, retrieving("s1"))
	o.RetrievalOnly, o.Cells = true, []agent.Params{{"k": "3"}}
	wantWarning(t, run(t, o), "k=3 covers every session")
}

func TestScoresDoNotDependOnJobsOrShards(t *testing.T) {
	var users []*datasets.User
	for i := range 7 {
		users = append(users, mover(fmt.Sprint("u", i)))
	}
	figures := func(jobs int, shard bench.Shard) (lines []string) {
		f := retrieving("s2t1", "s1t1")
		f.info.Concurrent = true
		o := options(t, f)
		o.Dataset, o.Jobs, o.Shard, o.Limit, o.Repeats = dataset(t, users...), jobs, shard, 15, 2
		for _, s := range run(t, o).Scores {
			lines = append(lines, fmt.Sprint(s.Key, s.Metrics, s.Stage))
		}
		return lines
	}
	whole := figures(1, bench.Shard{})
	if diff := cmp.Diff(whole, figures(8, bench.Shard{})); diff != "" || len(whole) != 30 {
		t.Errorf("%d scores:\n%s", len(whole), diff)
	}
	left := map[string]int{}
	for _, line := range whole {
		left[line]++
	}
	for i := 1; i <= 3; i++ {
		for _, line := range figures(2, bench.Shard{Index: i, Count: 3}) {
			left[line]--
		}
	}
	for line, n := range left {
		if n != 0 {
			t.Errorf("the shards are off by %d for %s", n, line)
		}
	}
}
