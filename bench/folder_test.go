package bench_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
)

// failingOnce fails the question about the dog the first time that it is asked.
func failingOnce(err error) *fake {
	return answering(func(held []chat.Session, q agent.Query) (agent.Reply, error) {
		if failure := err; strings.Contains(q.Text, "dog") && failure != nil {
			err = nil
			return agent.Reply{}, failure
		}
		return agent.Reply{Text: fmt.Sprint(len(held))}, nil
	})
}

func TestResumeAsksOnlyWhatFailedUnderAFreshNamespace(t *testing.T) {
	f := failingOnce(errors.New("busy"))
	o := options(t, f)
	o.Out = t.TempDir()
	if scoreOf(t, run(t, o), "u-dog").Error != "busy" {
		t.Fatal("the failure was not recorded")
	}
	run(t, o)
	r := run(t, o)
	if s := scoreOf(t, r, "u-dog"); s.Reply.Text != "3" || f.count("ask") != 4 || f.opened != 2 || len(r.Ingestions) != 3 {
		t.Errorf("%d questions in %d namespaces, %d ingestions costed, and %+v", f.count("ask"), f.opened, len(r.Ingestions), s)
	}
}

func TestAStoppedRunTakesUpANamespaceThatIsIntact(t *testing.T) {
	for name, c := range map[string]struct {
		meanwhile func(*space)
		fed       int
	}{
		"intact":        {func(*space) {}, 3},
		"lost":          {func(s *space) { clear(s.spaces) }, 6},
		"one write off": {func(s *space) { s.held = s.held[:2] }, 6},
	} {
		f := failingOnce(fmt.Errorf("%w: no credit", model.ErrFatal))
		f.info.Resumes = true
		o := options(t, agent.Named("renamed", f))
		o.Out = t.TempDir()
		partial, err := bench.Run(t.Context(), o)
		if !errors.Is(err, model.ErrFatal) || scoreOf(t, partial, "u-dog").Error == "" || scoreOf(t, partial, "u-now").Error != "" {
			t.Fatalf("%s: %v", name, err)
		}
		for _, s := range f.spaces {
			c.meanwhile(s)
		}
		if got := scoreOf(t, run(t, o), "u-dog").Reply.Text; got != "3" || f.count("ingest") != c.fed || len(f.spaces) != 0 {
			t.Errorf("%s: answered from %s sessions after %d ingestions, leaving %d namespaces", name, got, f.count("ingest"), len(f.spaces))
		}
	}
}

func TestASessionThatWasStoredAndNotRecordedIsAllThatIsSentAgain(t *testing.T) {
	for idempotent, fed := range map[bool]int{true: 4, false: 6} {
		f := failingOnce(nil)
		f.info.Resumes, f.info.Idempotent = true, idempotent
		f.ingest = func(s chat.Session) error {
			if f.count("ingest") != 3 {
				return nil
			}
			for _, space := range f.spaces {
				space.held = append(space.held, s)
			}
			return model.ErrFatal
		}
		o := options(t, f)
		o.Out = t.TempDir()
		if _, err := bench.Run(t.Context(), o); !errors.Is(err, model.ErrFatal) {
			t.Fatal(err)
		}
		if got := scoreOf(t, run(t, o), "u-dog").Reply.Text; got != "3" || f.count("ingest") != fed || len(f.spaces) != 0 {
			t.Errorf("idempotent %t: answered from %s sessions after %d ingestions, leaving %d namespaces", idempotent, got, f.count("ingest"), len(f.spaces))
		}
	}
}

func TestAFailedQuestionDoesNotCostALastingHistoryAgain(t *testing.T) {
	lasting := func() *fake {
		f := failingOnce(errors.New("busy"))
		f.info.Resumes = true
		return f
	}
	f := lasting()
	o := options(t, f)
	o.Out = t.TempDir()
	wantWarning(t, run(t, o), "still holds the history")
	if got := scoreOf(t, run(t, o), "u-dog").Reply.Text; got != "3" || f.count("ingest") != 3 || len(f.spaces) != 0 {
		t.Errorf("answered from %s sessions after %d ingestions, leaving %d namespaces", got, f.count("ingest"), len(f.spaces))
	}

	f = lasting()
	if run(t, options(t, f)); len(f.spaces) != 0 {
		t.Error("a run with no folder left a namespace that nothing can take up")
	}
}

func TestAnInterruptionIsNotAFailure(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	f := answering(func([]chat.Session, agent.Query) (agent.Reply, error) {
		cancel()
		return agent.Reply{}, errors.New("connection closed")
	})
	o := options(t, f)
	o.Out = t.TempDir()
	if _, err := bench.Run(ctx, o); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	if log, _ := os.ReadFile(filepath.Join(o.Out, "records.jsonl")); strings.Contains(string(log), "connection closed") || len(f.spaces) > 0 {
		t.Errorf("%d namespaces are left, and the records are:\n%s", len(f.spaces), log)
	}
	_, err := bench.Load(o.Out)
	wantError(t, err, "stopped before it was scored")
}

func TestATornLastLineLosesNoEarlierRecord(t *testing.T) {
	f := saying(agent.Reply{Text: "x"})
	o := options(t, f)
	o.Out = t.TempDir()
	run(t, o)
	path := filepath.Join(o.Out, "records.jsonl")
	whole, _ := os.ReadFile(path)
	if err := os.Truncate(path, int64(len(whole)-9)); err != nil {
		t.Fatal(err)
	}
	run(t, o)
	if r := run(t, o); f.count("ask") != 4 || scoreOf(t, r, "u-dog").Error != "" {
		t.Errorf("%d questions were asked, want 3 and the torn one", f.count("ask"))
	}
}

func TestAFolderRefusesWhatIsNotItsRun(t *testing.T) {
	f := saying(agent.Reply{Text: "x"})
	o := options(t, f)
	o.Out = t.TempDir()
	f.ingest = func(chat.Session) error {
		_, err := bench.Run(t.Context(), o)
		wantError(t, err, "another process is writing")
		return nil
	}
	run(t, o)

	f.info.Version = "2"
	_, err := bench.Run(t.Context(), o)
	wantError(t, err, `version of fake: was "", now "2"`)

	if err := os.WriteFile(filepath.Join(o.Out, "manifest.json"), []byte(`{"version": 99, "arms": 1}`), 0o600); err != nil {
		t.Fatal(err)
	}
	_, err = bench.Load(o.Out)
	wantError(t, err, "upgrade memeval")
}
