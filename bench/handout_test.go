package bench_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/model"
)

// playedBy returns a delegate that plays each part to a system, and stores each delivery so many times.
func playedBy(system agent.System, copies int) func(context.Context, *bench.Handout) error {
	return func(ctx context.Context, h *bench.Handout) error {
		player, err := bench.NewPlayer(h.Manifest, bench.Options{Systems: []agent.System{system}, Scoring: bench.Scoring{Jobs: 1}})
		if err != nil {
			return err
		}
		users := map[string]*datasets.User{}
		for u := range h.Dataset.Each {
			users[u.ID] = u
		}
		for _, part := range h.Parts {
			earlier, err := h.Earlier(part)
			if err != nil {
				return err
			}
			err = player.Play(ctx, part, users[part.User], earlier, time.Millisecond, func(d bench.Delivery) (err error) {
				for i := 0; i < copies && err == nil; i++ {
					err = h.Store(d)
				}
				return err
			})
			if err != nil {
				return err
			}
		}
		return nil
	}
}

func TestADelegatedRunGivesTheSameScores(t *testing.T) {
	var users []*datasets.User
	for i := range 7 {
		users = append(users, mover(fmt.Sprint("u", i)))
	}
	here, there := retrieving("s2t1", "s1t1"), retrieving("s2t1", "s1t1")
	o := options(t, here)
	o.Dataset, o.Shard, o.Limit, o.Repeats, o.Ceiling = dataset(t, users...), bench.Shard{Index: 2, Count: 2}, 15, 2, true
	o.Cells = []agent.Params{{"k": "1"}}
	want := run(t, o)

	asked := here.count("ask")
	o.Delegate = playedBy(there, 2)
	got := run(t, o)
	if diff := cmp.Diff(want, got, cmpopts.IgnoreFields(bench.Record{}, "Latency", "Namespace")); diff != "" || len(got.Scores) < 8 {
		t.Errorf("%d scores:\n%s", len(got.Scores), diff)
	}
	if here.count("ask") != asked || there.count("ask") != asked {
		t.Errorf("%d calls were made here and %d there, want none and %d", here.count("ask")-asked, there.count("ask"), asked)
	}
}

func TestAPartGoesOnFromWhatWasDelivered(t *testing.T) {
	calls := 0
	f := answering(func([]chat.Session, agent.Query) (agent.Reply, error) {
		if calls++; calls == 5 {
			return agent.Reply{}, model.ErrFatal
		}
		return agent.Reply{Text: "Tartu"}, nil
	})
	f.info.Resumes = true
	o := options(t, f)
	o.Dataset, o.Out, o.Delegate = dataset(t, mover("a"), mover("b")), t.TempDir(), playedBy(f, 1)
	if results, err := bench.Run(t.Context(), o); results == nil || err == nil {
		t.Fatalf("the fatal error gave results %v and error %v", results, err)
	}
	for _, s := range run(t, o).Scores {
		if s.Error != "" {
			t.Errorf("%s: %s", s.Item, s.Error)
		}
	}
	if calls != 7 || f.count("ingest") != 6 || len(f.spaces) != 0 {
		t.Errorf("%d questions and %d sessions were sent and %d namespaces left, want 7, 6 and 0", calls, f.count("ingest"), len(f.spaces))
	}
	o.Delegate = func(context.Context, *bench.Handout) error { return fmt.Errorf("a finished run was handed out") }
	run(t, o)
}

func TestAPlayerRefusesOtherSystemsThanTheRuns(t *testing.T) {
	other := retrieving()
	other.info.Version = "2"
	o := options(t, retrieving())
	o.Delegate = playedBy(other, 1)
	_, err := bench.Run(t.Context(), o)
	wantError(t, err, `version of fake: "" in the run, "2" here`)
	if other.opened > 0 {
		t.Error("it was played all the same")
	}
}
