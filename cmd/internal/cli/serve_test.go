package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net/http"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	ts "github.com/memeval/memeval/internal/testserver"
	"github.com/memeval/memeval/reports"
)

// serve starts the server, and returns its address and a function that kills it.
func (w *workplace) serve(flags ...string) (url string, kill func()) {
	w.Helper()
	cmd := exec.Command("memeval", append([]string{"serve", "--retriever", "bm25", "--reader", "rules", "--listen", "127.0.0.1:0"}, flags...)...)
	cmd.Dir, cmd.Env = w.dir, w.env
	stderr, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		w.Fatal(err)
	}
	kill = sync.OnceFunc(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
	w.Cleanup(kill)
	line, _ := bufio.NewReader(stderr).ReadString('\n')
	if url = regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(line); url == "" {
		w.Fatalf("serve said %q", line)
	}
	return url, kill
}

func post(url, body string) (reply struct{ Sessions int }, ok bool) {
	resp, err := http.Post(url, "application/json", strings.NewReader(body))
	if err != nil {
		return reply, false
	}
	defer func() { _ = resp.Body.Close() }()
	ok = json.NewDecoder(resp.Body).Decode(&reply) == nil && resp.StatusCode == http.StatusOK
	return reply, ok
}

func TestAnAcknowledgedWriteSurvivesKill9(t *testing.T) {
	w := newWorkplace(t, 1, 1, ts.Script{})
	session := func(user, n int) string {
		return fmt.Sprintf(`{"user":"u%d","session":{"id":"n%d","turns":[{"role":"user","content":"Locker %d holds a kayak."}]}}`, user, n, n)
	}
	var acknowledged [3]int
	for round := range 5 {
		url, kill := w.serve("--store", "memory.db")
		for user, n := range acknowledged {
			// The write that was under way may have been stored too.
			if held, _ := post(url+"/resume", fmt.Sprintf(`{"user":"u%d"}`, user)); held.Sessions != n && held.Sessions != n+1 {
				t.Fatalf("after kill %d, user %d has %d sessions, and %d were acknowledged", round, user, held.Sessions, n)
			}
		}
		var writers sync.WaitGroup
		for user := range acknowledged {
			writers.Go(func() {
				defer kill()
				for range 3 + round + 20*user {
					if _, ok := post(url+"/ingest", session(user, acknowledged[user])); !ok {
						return
					}
					acknowledged[user]++
				}
			})
		}
		writers.Wait()
	}
	if total := acknowledged[0] + acknowledged[1] + acknowledged[2]; total < 25 {
		t.Errorf("only %d writes were acknowledged", total)
	}
}

func TestTheServedMemoryScoresAsTheBuiltInOneDoes(t *testing.T) {
	w := newWorkplace(t, 1, 1, ts.Script{})
	w.env = append(w.env, "MEMEVAL_TOKEN=a-long-random-token")
	url, _ := w.serve()
	run := func(system string) []string {
		return strings.Fields("run --limit 12 --retriever bm25 --granularity turn --k 5 --format json --system " + system)
	}
	quality := func(p *process) []reports.Row {
		return slices.DeleteFunc(p.figures(), func(r reports.Row) bool { return r.Unit != "" })
	}
	direct, served := quality(w.run(run("memory"), exitDone)), quality(w.run(run(url), exitDone))
	if diff := cmp.Diff(direct, served); diff != "" || !hasValue(served, "recall") {
		t.Error(diff)
	}
	for name, text := range w.files() {
		if strings.Contains(text, "a-long-random-token") {
			t.Errorf("the token is in %s", name)
		}
	}
	w.env = append(w.env, "MEMEVAL_TOKEN=another-token")
	w.run(run(url), exitBad, "HTTP 401", "check MEMEVAL_TOKEN")
}

func TestOnlyATokenOpensTheServerToTheNetwork(t *testing.T) {
	for _, c := range []struct{ text, token, want string }{
		{"8377", "", "127.0.0.1:8377"}, {":80", "t", "127.0.0.1:80"}, {"localhost:80", "", "localhost:80"}, {"[::1]:80", "", "[::1]:80"},
		{"0.0.0.0:80", "", ""}, {"[::]:80", "", ""}, {"memory.example:80", "", ""}, {"nonsense", "t", ""}, {"0.0.0.0:80", "t", "0.0.0.0:80"},
	} {
		if got, err := listenAddress(c.text, c.token); got != c.want || (err == nil) != (c.want != "") {
			t.Errorf("%+v gave %q, %v", c, got, err)
		}
	}
}
