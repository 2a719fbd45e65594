//go:build integration

package main

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	ts "github.com/memeval/memeval/internal/testserver"
)

const key = "sk-test-7be41c90d25f"

// stalling returns a chat server whose replies depend on the whole prompt, so that any change in
// what was retrieved changes the figures. It leaves the calls with a given key unanswered after
// the first few, and says when that begins.
func stalling(t *testing.T, stalledKey string, after int64) (url string, stalled <-chan struct{}, server *ts.Server) {
	var calls atomic.Int64
	began := make(chan struct{})
	server = ts.Start(t, ts.Script{
		Reply: func(c ts.Call) string {
			words := strings.Fields(c.Prompt())
			return strings.Join(words[len(words)/2:min(len(words), len(words)/2+30)], " ")
		},
		Fault: func(c ts.Call) http.HandlerFunc {
			if c.Header.Get("Authorization") != "Bearer "+stalledKey {
				return nil
			}
			n := calls.Add(1)
			if n == after+1 {
				close(began)
			}
			if n <= after {
				return nil
			}
			return func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }
		},
	})
	return "OPENAI_BASE_URL=" + server.URL, began, server
}

func TestTwoWorkersOfWhichOneIsKilledGiveTheFiguresOfOneProcess(t *testing.T) {
	t.Parallel()
	c := startCluster(t)
	url, stalled, _ := stalling(t, key+"-doomed", 5)
	home := c.machine(url, "OPENAI_API_KEY="+key)
	home.write("prompt.txt", "Answer from the notes, like a ship's log.")
	home.start("memeval data generate --users 3 --sessions 10 --out lives.json").end(0)
	const flags = " lives.json --system rag --system mine=memory --ceiling --retriever hybrid --index exact --granularity turn --k 2,5 --limit 18 --model m --prompt prompt.txt --format json --out "

	doomed := c.machine(url, "OPENAI_API_KEY="+key+"-doomed").start("memeval-temporal worker --parts 1")
	run := home.start("memeval-temporal run" + flags + "spread --heartbeat 4s")
	single := home.start("memeval run" + flags + "single")
	run.await(stalled)
	survivor := c.machine(url, "OPENAI_API_KEY="+key).start("memeval-temporal worker --parts 2")
	doomed.signal(os.Kill)

	want := single.figures()
	if diff := cmp.Diff(want, run.figures()); diff != "" {
		t.Errorf("one process (-) and the workers (+):\n%s", diff)
	}
	if diff := cmp.Diff(want, home.start("memeval report spread --format json").figures()); diff != "" {
		t.Errorf("one process (-) and the report of the workers' run (+):\n%s", diff)
	}
	survivor.signal(os.Interrupt).end(0, "played")

	s := c.stored()
	if s.parts != 9 || s.retried == 0 {
		t.Errorf("%d of %d parts were tried again, want some of 9", s.retried, s.parts)
	}
	if s.events > eventsBesides+s.parts*eventsOfAPart || s.bytes > s.parts*bytesOfAPart {
		t.Errorf("the run's history has %d events and %d bytes", s.events, s.bytes)
	}
	if !strings.Contains(s.text, `"latency_ns"`) || !strings.Contains(s.text, `"BuiltIn"`) {
		t.Error("the search for keys does not see what the errands carried")
	}
	if strings.Contains(s.text, key) {
		t.Error("a key is in Temporal's history")
	}
}

func TestARunThatIsInterruptedOrKilledGoesOn(t *testing.T) {
	t.Parallel()
	for name, signal := range map[string]os.Signal{"interrupted": os.Interrupt, "killed": os.Kill} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := startCluster(t)
			// The first worker answers five questions, and has not delivered them when the signal comes.
			url, stalled, server := stalling(t, key+"-slow", 5)
			home := c.machine(url, "OPENAI_API_KEY="+key)
			const flags = " --system rag --retriever bm25 --shard 1/3 --limit 60 --model m --no-cache --format json --out "
			const line = "memeval-temporal run" + flags + "spread --heartbeat 1m"
			slow := c.machine(url, "OPENAI_API_KEY="+key+"-slow").start("memeval-temporal worker --parts 1 --jobs 1")
			first := home.start(line)
			first.await(stalled)
			if first.signal(signal); signal == os.Interrupt {
				first.end(2, "interrupted; to go on")
			}
			<-first.ended
			slow.signal(os.Interrupt)
			second := home.start(line)
			slow.end(0)
			c.machine(url, "OPENAI_API_KEY="+key).start("memeval-temporal worker")

			got := second.figures()
			if waited := strings.Contains(second.stderr.String(), "an earlier command left"); waited != (signal == os.Kill) {
				t.Errorf("it waited for earlier parts: %t\n%s", waited, &second.stderr)
			}
			calls := len(server.Calls())
			if diff := cmp.Diff(home.start("memeval run"+flags+"single").figures(), got); diff != "" {
				t.Errorf("one process (-) and the resumed run (+):\n%s", diff)
			}
			if needed := len(server.Calls()) - calls; calls != needed+1 {
				t.Errorf("%d calls were made, want the %d that are needed and the one that stalled", calls, needed)
			}
		})
	}
}

func TestAWorkerRunsOnlyTheAdaptersThatItsOperatorAllowed(t *testing.T) {
	t.Parallel()
	c := startCluster(t)
	agent, err := filepath.Abs(filepath.Join("..", "..", "examples", "python", "agent.py"))
	if err != nil {
		t.Fatal(err)
	}
	// The command leaves a mark in the folder of whoever starts it.
	spec := fmt.Sprintf(`exec:BOT_TOKEN=%s sh -c "touch started; exec python3 '%s'"`, key, agent)
	started := func(m machine) bool {
		_, err := os.Stat(filepath.Join(m.dir, "started"))
		return err == nil
	}
	home, wary, willing := c.machine(), c.machine(), c.machine()
	wary.start("memeval-temporal worker --task-queue wary --allow", "other="+spec)
	willing.start("memeval-temporal worker --task-queue willing --allow", spec)
	const line = "memeval-temporal run --limit 6 --no-check --format json --out run"

	home.start(line+" --task-queue wary --system", "bot="+spec).end(2, "the system bot", "is not allowed here", "--allow")
	if started(wary) {
		t.Error("a worker started a command that it was not allowed to")
	}
	home.start(line+" --task-queue willing --system", "bot="+spec).figures()
	if !started(willing) {
		t.Error("the command that was allowed did not run on its worker")
	}
	if text := c.stored().text; strings.Contains(text, key) || !strings.Contains(text, "is not allowed here") {
		t.Error("a key is in Temporal's history, or the refusal is not")
	}
	home.start(line+" --max-tokens 100").end(2, "cannot hold across workers")
	home.start("memeval-temporal run --system none --namespace nowhere").end(2, `does not offer the namespace "nowhere"`)
}
