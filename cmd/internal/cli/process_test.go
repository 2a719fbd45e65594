package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	ts "github.com/memeval/memeval/internal/testserver"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/reports"
)

const serverKey = "sk-test-5f1c9d27e8b04a63"

// workplace is a folder with a suite and a cache of its own, in which memeval runs as a process
// against a scripted server.
type workplace struct {
	testing.TB
	dir    string
	env    []string
	server *ts.Server
}

// newWorkplace writes suite.json, in which each user has questions about numbered lockers.
func newWorkplace(t testing.TB, users, questions int, script ts.Script) *workplace {
	if script.Reply == nil {
		script.Reply = lockerReply
	}
	w := &workplace{TB: t, dir: t.TempDir(), server: ts.Start(t, script)}
	w.env = []string{
		"PATH=" + os.Getenv("PATH"), "SYSTEMROOT=" + os.Getenv("SYSTEMROOT"), "HOME=" + w.dir, "HF_HUB_OFFLINE=1",
		"MEMEVAL_CACHE=" + w.path("cache"), "OPENAI_BASE_URL=" + w.server.URL, "OPENAI_API_KEY=" + serverKey,
	}
	type object = map[string]any
	var all []object
	for u := range users {
		var sessions, asked []object
		for q := range questions {
			locker := u*questions + q
			if q < 10 {
				sessions = append(sessions, object{
					"id": fmt.Sprint("s", q), "date": fmt.Sprintf("2024-03-%02d", q+1),
					"turns": []object{{"role": "user", "content": fmt.Sprintf("Locker %d holds my kayak.", locker)}},
				})
			}
			asked = append(asked, object{
				"id": fmt.Sprint("q", locker), "capability": "information_extraction", "ground_truth": "kayak",
				"query": fmt.Sprintf("What is in locker %d?", locker), "source_turns": []string{fmt.Sprintf("s%d:1", q%10)},
			})
		}
		all = append(all, object{"id": fmt.Sprint("u", u), "sessions": sessions, "questions": asked})
	}
	suite, _ := json.Marshal(object{"users": all})
	w.write("suite.json", string(suite))
	return w
}

var lockerQuestion = regexp.MustCompile(`What is in locker (\d+)\?`)

// lockerOf returns the locker that a call asks about.
func lockerOf(c ts.Call) int {
	m := lockerQuestion.FindStringSubmatch(c.Prompt())
	if m == nil {
		return -1
	}
	n, _ := strconv.Atoi(m[1])
	return n
}

// lockerReply is right two times in three, so that a lost or misplaced reply changes the figures.
func lockerReply(c ts.Call) string {
	if c.Model == "arbiter" {
		return "Score: 2"
	}
	return []string{"A kayak", "Your old kayak", "A tent"}[max(lockerOf(c), 0)%3]
}

// lockerRun returns the command line of a run of the suite, with further flags.
func lockerRun(flags ...string) []string {
	if !slices.Contains(flags, "--retriever") {
		flags = append(flags, "--retriever", "bm25")
	}
	return append(strings.Fields("run suite.json --system rag --model m --backoff 1ms --format json --out run"), flags...)
}

func (w *workplace) path(name string) string { return filepath.Join(w.dir, name) }

func (w *workplace) write(name, text string) {
	if err := os.WriteFile(w.path(name), []byte(text), 0o600); err != nil {
		w.Fatal(err)
	}
}

// files returns the content of every file in the workplace but the suite.
func (w *workplace) files() map[string]string {
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(w.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == "suite.json" {
			return err
		}
		data, err := os.ReadFile(w.path(name))
		files[name] = string(data)
		return err
	})
	if err != nil {
		w.Fatal(err)
	}
	return files
}

func (w *workplace) calls() int { return len(w.server.Calls()) }

// process is a command that has been started.
type process struct {
	*exec.Cmd
	w              *workplace
	stdout, stderr bytes.Buffer
	ended          chan struct{}
}

func (w *workplace) start(program string, args ...string) *process {
	p := &process{Cmd: exec.CommandContext(w.Context(), program, args...), w: w, ended: make(chan struct{})}
	p.Dir, p.Env, p.Stdout, p.Stderr = w.dir, w.env, &p.stdout, &p.stderr
	if err := p.Start(); err != nil {
		w.Fatal(err)
	}
	go func() {
		_ = p.Wait() // end looks at ProcessState
		close(p.ended)
	}()
	return p
}

// end waits for the process, and requires its exit status and some words on standard error.
func (p *process) end(status int, words ...string) *process {
	p.w.Helper()
	<-p.ended
	if p.ProcessState.ExitCode() != status || slices.ContainsFunc(words, func(s string) bool { return !strings.Contains(p.stderr.String(), s) }) {
		p.w.Fatalf("%s: got %v, want status %d and %q\n%s", p.Args[1:], p.ProcessState, status, words, &p.stderr)
	}
	return p
}

// run runs memeval to its end.
func (w *workplace) run(args []string, status int, words ...string) *process {
	w.Helper()
	return w.start("memeval", args...).end(status, words...)
}

// printed is the JSON of a run or of a dry run.
type printed struct {
	Rows         []reports.Row
	Runs         []struct{ Spend []model.Spend }
	Spend        []model.Spend
	Destinations []destination
}

func (p *process) json() (out printed) {
	p.w.Helper()
	if err := json.Unmarshal(p.stdout.Bytes(), &out); err != nil || len(out.Rows)+len(out.Destinations) == 0 {
		p.w.Fatalf("%v in %s\n%s", err, &p.stdout, &p.stderr)
	}
	return out
}

// figures returns the rows that do not depend on the clock.
func (p *process) figures() []reports.Row {
	p.w.Helper()
	return slices.DeleteFunc(p.json().Rows, func(r reports.Row) bool { return r.Unit == "ms" })
}
