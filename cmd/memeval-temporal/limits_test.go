package main

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"go.temporal.io/sdk/converter"
	"go.temporal.io/sdk/workflow"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/cmd/internal/cli"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/model"
)

// Temporal's defaults, from https://docs.temporal.io/self-hosted-guide/defaults. The warnings come
// at a quarter to a fifth of the sizes at which it refuses.
const (
	payloadWarning       = 512 << 10
	transactionLimit     = 4 << 20
	historyEventsWarning = 10240
	historyBytesWarning  = 10 << 20
	pendingLimit         = 2000
)

// What a part adds to the run's history at most, and what the history takes besides. The test on a
// real server holds both.
const (
	eventsOfAPart, eventsBesides = 6, 5
	bytesOfAPart                 = 2 << 10
)

func payloadSize(t *testing.T, values ...any) int {
	payloads, err := converter.GetDefaultDataConverter().ToPayloads(values...)
	if err != nil {
		t.Fatal(err)
	}
	return payloads.Size()
}

func TestHistoriesStayWithinTemporalsLimitsAt500Users(t *testing.T) {
	const parts = 500 * 3
	played := make([]int, parts)
	for p, more := testRun(parts), true; more; {
		scheduled, err := executeOnce(p, func(_ context.Context, _ contact, part int) error {
			played[part]++
			return nil
		})
		if scheduled > pendingLimit || eventsBesides+scheduled*eventsOfAPart > historyEventsWarning || scheduled*bytesOfAPart > min(transactionLimit, historyBytesWarning) {
			t.Errorf("one execution scheduled %d activities", scheduled)
		}
		var next *workflow.ContinueAsNewError
		if more = errors.As(err, &next); more {
			if next.Input.Size() > bytesOfAPart {
				t.Errorf("the next execution is handed %d bytes", next.Input.Size())
			}
			err = converter.GetDefaultDataConverter().FromPayloads(next.Input, &p)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	for part, times := range played {
		if times != 1 {
			t.Fatalf("part %d was played %d times", part, times)
		}
	}
}

// noise returns text that compression shrinks by a quarter at most.
func noise(size int) string {
	data := make([]byte, size*3/4)
	_, _ = rand.Read(data)
	return base64.StdEncoding.EncodeToString(data)
}

// parrot answers with the first thing that it was told.
type parrot struct{ heard string }

func (*parrot) Info() agent.Info { return agent.Info{Name: "parrot", Answers: true} }

func (*parrot) Open(context.Context, string, agent.Params) (agent.Namespace, error) {
	return &parrot{}, nil
}

func (p *parrot) Ingest(_ context.Context, s chat.Session) (model.Usage, error) {
	p.heard = s.Turns[0].Text
	return model.Usage{}, nil
}

func (p *parrot) Answer(context.Context, agent.Query) (agent.Reply, error) {
	return agent.Reply{Text: "yes", Trace: map[string]any{"heard": p.heard}}, nil
}

func (*parrot) Close(context.Context) error { return nil }

// A history of LongMemEval-S is about 0.6 MB, and one of LongMemEval-M about 5.5 MB.
func TestHistoriesAndRepliesOfAnySizeTravelInSmallPayloads(t *testing.T) {
	var users []*datasets.User
	for i, size := range []int{100, 600 << 10, 6 << 20} {
		users = append(users, &datasets.User{
			ID:        fmt.Sprint("u", i),
			Sessions:  []chat.Session{{ID: "s", Turns: []chat.Turn{{Role: chat.User, Text: noise(size)}}}},
			Questions: []datasets.Question{{ID: fmt.Sprint("q", i), Capability: datasets.InformationExtraction, Query: "Well?", Gold: "yes"}},
		})
	}
	data, err := datasets.New(datasets.Info{}, users)
	if err != nil {
		t.Fatal(err)
	}
	o := bench.Options{Dataset: data, Systems: []agent.System{&parrot{}}}
	largest := 0
	o.Delegate = func(ctx context.Context, h *bench.Handout) error {
		d, err := openDesk(ctx, cli.Setup{}, h)
		if err != nil {
			return err
		}
		defer d.close()
		post := courier(func(ctx context.Context, errand string, result any, args ...any) (err error) {
			largest = max(largest, payloadSize(t, args...))
			// Temporal may run any errand twice.
			for range 2 {
				if errand == deliverWorkflow {
					err = errors.Join(err, d.write(ctx, args[0].(piece), args[1].([]byte)))
				} else if *result.(*[]byte), err = d.read(ctx, args[0].(piece)); err == nil {
					largest = max(largest, payloadSize(t, *result.(*[]byte)))
				}
			}
			return err
		})
		me := sender{d.command, 1}
		player, err := bench.NewPlayer(h.Manifest, o)
		for number := 0; err == nil && number < len(h.Parts); number++ {
			var u datasets.User
			var a assignment
			if err := post.fetch(ctx, me, number, &u, &a); err != nil {
				return err
			}
			err = player.Play(ctx, a.Part, &u, a.Earlier, time.Hour, func(d bench.Delivery) error {
				d.Spend = []model.Spend{{Calls: 1}}
				return post.deliver(ctx, me, d)
			})
		}
		return err
	}
	results, err := bench.Run(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	for i, u := range users {
		if s := results.Scores[i]; s.Error != "" || s.Reply.Trace["heard"] != u.Sessions[0].Turns[0].Text {
			t.Errorf("the history of %s did not come back whole: %s", u.ID, s.Error)
		}
	}
	if calls := results.Spend[0].Calls; calls != len(users) {
		t.Errorf("%d deliveries were counted as %d", len(users), calls)
	}
	if largest > payloadWarning {
		t.Errorf("a payload has %d bytes", largest)
	}
}

func TestADamagedMessageIsRefused(t *testing.T) {
	message, err := pack(strings.Repeat("a long story ", 100))
	if err != nil {
		t.Fatal(err)
	}
	var story string
	if err := unpack(message, &story); err != nil {
		t.Fatal(err)
	}
	if err := unpack(message[:len(message)-1], &story); err == nil {
		t.Error("a message without its last byte was accepted")
	}
}
