//go:build integration

package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"io"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"go.temporal.io/api/common/v1"
	"go.temporal.io/api/enums/v1"
	"go.temporal.io/api/workflowservice/v1"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/log"
	"go.temporal.io/sdk/testsuite"

	"github.com/memeval/memeval/cmd/internal/cli"
	"github.com/memeval/memeval/reports"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"memeval": cli.Main, "memeval-temporal": main})
}

// cluster is a real Temporal server on loopback.
type cluster struct {
	*testing.T
	server *testsuite.DevServer
}

func startCluster(t *testing.T) cluster {
	path, err := exec.LookPath("temporal")
	if err != nil {
		t.Fatalf("%v: install conda-forge's temporalio-cli", err)
	}
	server, err := testsuite.StartDevServer(t.Context(), testsuite.DevServerOptions{
		ExistingPath: path, Stdout: io.Discard, Stderr: io.Discard,
		ClientOptions: &client.Options{Logger: log.NewStructuredLogger(slog.New(slog.DiscardHandler))},
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		server.Client().Close()
		_ = server.Stop() // It ends by a signal.
	})
	return cluster{t, server}
}

// machine has a working folder, a temporary folder, a cache and an environment of its own.
type machine struct {
	*testing.T
	dir string
	env []string
}

func (c cluster) machine(env ...string) machine {
	dir := c.TempDir()
	return machine{c.T, dir, slices.Concat(os.Environ(), env, []string{
		"TEMPORAL_ADDRESS=" + c.server.FrontendHostPort(), "TMPDIR=" + dir, "MEMEVAL_CACHE=" + filepath.Join(dir, "cache"),
	})}
}

func (m machine) write(name, text string) {
	if err := os.WriteFile(filepath.Join(m.dir, name), []byte(text), 0o600); err != nil {
		m.Fatal(err)
	}
}

type process struct {
	*exec.Cmd
	t              *testing.T
	stdout, stderr bytes.Buffer
	ended          chan struct{}
}

// start runs a command line, with further arguments that may hold spaces. It is killed when the test ends.
func (m machine) start(line string, more ...string) *process {
	words := append(strings.Fields(line), more...)
	p := &process{Cmd: exec.CommandContext(m.Context(), words[0], words[1:]...), t: m.T, ended: make(chan struct{})}
	p.Dir, p.Env, p.Stdout, p.Stderr = m.dir, m.env, &p.stdout, &p.stderr
	if err := p.Start(); err != nil {
		m.Fatal(err)
	}
	go func() {
		_ = p.Wait() // end looks at ProcessState.
		close(p.ended)
	}()
	m.Cleanup(func() { <-p.ended })
	return p
}

// end waits for the process, and requires its exit status and some words on standard error.
func (p *process) end(status int, words ...string) *process {
	p.t.Helper()
	<-p.ended
	if p.ProcessState.ExitCode() != status || slices.ContainsFunc(words, func(s string) bool { return !strings.Contains(p.stderr.String(), s) }) {
		p.t.Fatalf("%s: got %v, want status %d and %q\n%s", p.Args, p.ProcessState, status, words, &p.stderr)
	}
	return p
}

// await waits for an event that must come while the process runs.
func (p *process) await(event <-chan struct{}) {
	p.t.Helper()
	select {
	case <-event:
	case <-p.ended:
		p.t.Fatalf("%s ended early: %v\n%s", p.Args, p.ProcessState, &p.stderr)
	}
}

func (p *process) signal(s os.Signal) *process {
	if err := p.Process.Signal(s); err != nil {
		p.t.Fatal(err)
	}
	return p
}

// figures returns the printed rows that do not depend on the clock.
func (p *process) figures() []reports.Row {
	p.t.Helper()
	var sheet struct{ Rows []reports.Row }
	if err := json.Unmarshal(p.end(0).stdout.Bytes(), &sheet); err != nil || len(sheet.Rows) == 0 {
		p.t.Fatalf("%v in %s", err, &p.stdout)
	}
	return slices.DeleteFunc(sheet.Rows, func(r reports.Row) bool { return r.Unit == "ms" })
}

// stored is what the server holds.
type stored struct {
	// text is every event, with the pieces that errands carried unpacked.
	text string
	// These are of the runs' own workflows.
	runs, parts, retried, events, bytes int
}

func (c cluster) stored() (s stored) {
	server := c.server.Client()
	list, err := server.ListWorkflow(c.Context(), &workflowservice.ListWorkflowExecutionsRequest{PageSize: 1000})
	if err != nil || len(list.NextPageToken) > 0 {
		c.Fatalf("listing the workflows: %v", err)
	}
	var text strings.Builder
	for _, w := range list.Executions {
		for events := server.GetWorkflowHistory(c.Context(), w.Execution.WorkflowId, w.Execution.RunId, false, enums.HISTORY_EVENT_FILTER_TYPE_ALL_EVENT); events.HasNext(); {
			e, err := events.Next()
			if err != nil {
				c.Fatal(err)
			}
			text.WriteString(e.String())
			carried := cmp.Or(e.GetWorkflowExecutionStartedEventAttributes().GetInput(), e.GetWorkflowExecutionCompletedEventAttributes().GetResult(), &common.Payloads{})
			for _, payload := range carried.Payloads {
				if zip, err := gzip.NewReader(bytes.NewReader(payload.Data)); err == nil {
					_, _ = io.Copy(&text, zip)
				}
			}
			if w.Type.Name != runWorkflow {
				continue
			}
			s.events, s.bytes = s.events+1, s.bytes+e.Size()
			switch {
			case e.EventId == 1:
				s.runs++
			case e.EventType == enums.EVENT_TYPE_ACTIVITY_TASK_SCHEDULED:
				s.parts++
			case e.GetActivityTaskStartedEventAttributes().GetAttempt() > 1:
				s.retried++
			}
		}
	}
	s.text = text.String()
	return s
}
