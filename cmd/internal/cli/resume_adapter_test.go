//go:build unix

package cli

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/memeval/memeval/agent/protocol"
	ts "github.com/memeval/memeval/internal/testserver"
)

// callLog is an adapter's log of its paid calls. It can hold back the reply to one that it has acted
// on, which is the worst moment for a kill. The bot's lock guards it.
type callLog struct {
	bot *bot
	// lasting makes the adapter offer resume. Otherwise only questions are logged, since it must be fed again.
	lasting  bool
	sessions map[string][]string

	// life numbers the latest memeval process, and left is how many calls that may still make.
	life, left        int
	tripped, released chan struct{}
	// sentIn holds the last life that made each call, and repeated how many calls of each life were made again.
	sentIn   map[string]int
	repeated map[int]int
}

func startCallLog(t *testing.T, lasting bool) (*callLog, *bot) {
	l := &callLog{
		lasting: lasting, sessions: map[string][]string{}, sentIn: map[string]int{}, repeated: map[int]int{},
		tripped: make(chan struct{}, 1), released: make(chan struct{}),
	}
	b := startBot(t, l.reply)
	t.Cleanup(func() { close(l.released) })
	b.mu.Lock()
	defer b.mu.Unlock()
	l.bot = b
	return l, b
}

func (l *callLog) reply(req protocol.Request, honest func(protocol.Request) protocol.Response) (resp protocol.Response) {
	if req.Op == protocol.Ingest && slices.Contains(l.sessions[req.User], req.Session.ID) {
		resp.Usage.Input = 1000
	} else if resp = honest(req); req.Op == protocol.Ingest {
		l.sessions[req.User] = append(l.sessions[req.User], req.Session.ID)
	}
	switch {
	case strings.Contains(req.User, "check"):
	case req.Op == protocol.Hello && l.lasting:
		resp.Ops, resp.Idempotent = append(resp.Ops, protocol.Resume), true
	case req.Op == protocol.Resume:
		resp.Sessions = new(len(l.sessions[req.User]))
	case req.Op == protocol.Ingest && l.lasting:
		l.note(req.Session.Turns[0].Text)
	case req.Op == protocol.Retrieve:
		l.note(req.Text)
	}
	return resp
}

// note takes a call's life from its token, since a killed process's last calls may be read late.
func (l *callLog) note(call string) {
	life, _ := strconv.Atoi(l.bot.token)
	if earlier, sent := l.sentIn[call]; sent {
		l.repeated[min(earlier, life)]++
	}
	l.sentIn[call] = max(l.sentIn[call], life)
	if life != l.life {
		return
	}
	if l.left--; l.left == 0 {
		l.tripped <- struct{}{}
		<-l.released
	}
}

func TestTwentyKillsOfAnAdaptersRunChangeNoFigure(t *testing.T) {
	t.Parallel()
	for name, lasting := range map[string]bool{"with resume": true, "without": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const kills, jobs = 20, 4
			w := newWorkplace(t, resumeUsers, resumeQuestions, ts.Script{})
			l, b := startCallLog(t, lasting)
			args := b.run("--jobs", "4", "--retrieval-only")
			begin := func(life, calls int) {
				b.mu.Lock()
				defer b.mu.Unlock()
				l.life, l.left = life, calls
				w.env = append(w.env, "MEMEVAL_TOKEN="+strconv.Itoa(life))
			}
			points := rand.New(rand.NewPCG(3, 4))
			for kill := 1; kill <= kills; kill++ {
				begin(kill, jobs+1+points.IntN(6))
				p := w.start("memeval", args...)
				select {
				case <-l.tripped:
				case <-p.ended:
					t.Fatalf("the run ended before kill %d:\n%s", kill, &p.stderr)
				}
				if err := p.Process.Kill(); err != nil {
					t.Fatal(err)
				}
				p.end(-1)
				l.released <- struct{}{}
			}
			begin(kills+1, 0)
			got := w.run(args, exitDone).figures()

			_, calm := startCallLog(t, lasting)
			want := w.run(calm.run("--retrieval-only", "--out", "calm"), exitDone).figures()
			if recall, n := figure(t, want, "bot", "all", "recall"); n != resumeCalls || recall != 0.2 {
				t.Fatalf("the undisturbed run has recall %v on %d", recall, n)
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("figures differ (-undisturbed +resumed):\n%s", diff)
			}
			if _, probed := b.seen(protocol.Open); probed != 2 {
				t.Errorf("%d users were probed, want the two of one check", probed)
			}
			b.mu.Lock()
			defer b.mu.Unlock()
			for kill := 1; kill <= kills; kill++ {
				if n := l.repeated[kill]; n < 1 || n > jobs {
					t.Errorf("kill %d repeated %d calls, with %d jobs", kill, n, jobs)
				}
			}
		})
	}
}
