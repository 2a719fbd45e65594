package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/cmd/internal/cli"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/model"
)

// window runs errands straight at the desk of a run with one question.
type window struct {
	*desk
	t    *testing.T
	user *datasets.User
}

func (w window) post(ctx context.Context, errand string, result any, args ...any) (err error) {
	if errand == deliverWorkflow {
		return fromDesk(w.write(ctx, args[0].(piece), args[1].([]byte)))
	}
	*result.(*[]byte), err = w.read(ctx, args[0].(piece))
	return fromDesk(err)
}

func (w window) fetch(from sender) error {
	return courier(w.post).fetch(w.t.Context(), from, 0, new(datasets.User), new(assignment))
}

// answer delivers a reply that cost one call.
func (w window) answer(from sender, text string) error {
	player, err := bench.NewPlayer(w.handout.Manifest, bench.Options{Systems: []agent.System{&parrot{}}})
	if err != nil {
		return err
	}
	return player.Play(w.t.Context(), w.handout.Parts[0], w.user, nil, time.Hour, func(d bench.Delivery) error {
		d.Records[len(d.Records)-1].Reply.Text, d.Spend = text, []model.Spend{{Calls: 1}}
		return courier(w.post).deliver(w.t.Context(), from, d)
	})
}

// atWindow is one command on a run folder.
func atWindow(t *testing.T, out string, errands func(window) error) (*bench.Results, error) {
	user := &datasets.User{
		ID:        "u",
		Sessions:  []chat.Session{{ID: "s", Turns: []chat.Turn{{Role: chat.User, Text: "Hello."}}}},
		Questions: []datasets.Question{{ID: "q", Capability: datasets.InformationExtraction, Query: "Well?", Gold: "yes"}},
	}
	data, err := datasets.New(datasets.Info{}, []*datasets.User{user})
	if err != nil {
		t.Fatal(err)
	}
	return bench.Run(t.Context(), bench.Options{Dataset: data, Systems: []agent.System{&parrot{}}, Out: out, Delegate: func(ctx context.Context, h *bench.Handout) error {
		d, err := openDesk(ctx, cli.Setup{}, h)
		if err != nil {
			return err
		}
		defer d.close()
		return errands(window{d, t, user})
	}})
}

func TestALateReplyCountsOnlyUntilAnotherAttemptHasItsPart(t *testing.T) {
	killed := sender{"an earlier command", 7}
	for name, c := range map[string]struct {
		resumed bool
		errands func(w window, first, second sender) error
		want    string
		calls   int
	}{
		"before the next attempt": {false, func(w window, first, second sender) error {
			return errors.Join(w.fetch(first), w.answer(first, "late"), w.fetch(second), w.answer(second, "fresh"))
		}, "late", 2},
		"after the next attempt": {false, func(w window, first, second sender) error {
			return errors.Join(w.fetch(first), w.fetch(second), w.answer(first, "late"), w.answer(second, "fresh"))
		}, "fresh", 2},
		"before the next command's attempt": {true, func(w window, first, _ sender) error {
			return errors.Join(w.answer(killed, "late"), w.fetch(first), w.answer(first, "fresh"))
		}, "late", 2},
		"after the next command's attempt": {true, func(w window, first, _ sender) error {
			return errors.Join(w.fetch(first), w.answer(killed, "late"), w.answer(first, "fresh"))
		}, "fresh", 2},
		"to a folder that was deleted": {false, func(w window, first, _ sender) error {
			return errors.Join(w.answer(killed, "late"), w.fetch(first), w.answer(first, "fresh"))
		}, "fresh", 1},
	} {
		t.Run(name, func(t *testing.T) {
			out := t.TempDir()
			if c.resumed {
				if _, err := atWindow(t, out, func(window) error { return nil }); err != nil {
					t.Fatal(err)
				}
			}
			results, err := atWindow(t, out, func(w window) error { return c.errands(w, sender{w.command, 1}, sender{w.command, 2}) })
			if err != nil {
				t.Fatal(err)
			}
			if got, calls := results.Scores[0].Reply.Text, results.Spend[0].Calls; got != c.want || calls != c.calls {
				t.Errorf("the %q reply counts, and %d calls; want %q and %d", got, calls, c.want, c.calls)
			}
		})
	}
}

func TestAnOvertakenAttemptIsGivenNoPart(t *testing.T) {
	_, err := atWindow(t, "", func(w window) error {
		if err := w.fetch(sender{"an earlier command", 7}); !errors.Is(err, errOvertaken) {
			t.Errorf("an earlier command's attempt got %v", err)
		}
		err := w.fetch(sender{w.command, 2})
		if err := w.fetch(sender{w.command, 1}); !errors.Is(err, errOvertaken) {
			t.Errorf("an earlier attempt got %v", err)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestAFolderThatCannotBeWrittenIsNoReasonToTryAgain(t *testing.T) {
	out := t.TempDir()
	_, err := atWindow(t, out, func(w window) error {
		if err := os.Mkdir(filepath.Join(out, "spend.jsonl"), 0o700); err != nil {
			return err
		}
		return w.answer(sender{w.command, 1}, "yes")
	})
	if !errors.Is(err, errNotStored) {
		t.Errorf("the worker hears %v", err)
	}
}
