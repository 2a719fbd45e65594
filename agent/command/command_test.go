package command_test

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/command"
	"github.com/memeval/memeval/agent/internal/fake"
	"github.com/memeval/memeval/agent/protocol"
	"github.com/memeval/memeval/model"
)

const parrot = "My parrot is called Basil."

func TestMain(m *testing.M) {
	if mode := os.Getenv("ADAPTER"); mode != "" {
		adapter(mode)
		return
	}
	os.Exit(m.Run())
}

// adapter is this test binary's life as an adapter. A question that names a fault has that fault.
func adapter(mode string) {
	a := &fake.Adapter{Hello: protocol.Description{Ops: []protocol.Op{protocol.Ingest, protocol.Retrieve}, Concurrent: mode == "concurrent"}}
	if version, err := os.ReadFile(os.Getenv("VERSION_FILE")); err == nil {
		a.Hello.Version = protocol.Loose(version)
	}
	if a.Hello.Version == "broken" || mode == "banner" {
		fmt.Println("Loading model...")
	}
	out, retried := json.NewEncoder(os.Stdout), false
	var held *protocol.Response
	lines := bufio.NewScanner(os.Stdin)
	lines.Buffer(nil, 64<<20)
	for lines.Scan() {
		var req protocol.Request
		_ = json.Unmarshal(lines.Bytes(), &req)
		resp := a.Reply(req)
		switch req.Text {
		case "crash":
			fmt.Fprintln(os.Stderr, strings.Repeat("noise\n", 100_000)+"KeyError: 'beak' with "+os.Getenv("BOT_TOKEN"))
			os.Exit(3)
		case "hang":
			fmt.Fprintln(os.Stderr, "waiting for a lock")
			time.Sleep(time.Hour)
		case "deaf":
			_ = out.Encode(resp)
			time.Sleep(time.Hour)
		case "stray":
			fmt.Println("DEBUG searching\x1b[2J")
		case "log":
			fmt.Println(`{"level":"info"}`)
		case "wrong id":
			resp.ID += 7
		case "flood", "blanks":
			for block := strings.Repeat(map[string]string{"flood": "spam", "blanks": "\n"}[req.Text], 1<<14); ; {
				fmt.Print(block)
			}
		case "half":
			fmt.Print(`{"id":9,"resu`)
			return
		case "wrong key":
			resp.Error, resp.Code = "401 from my model", protocol.CodeFatal
		case "spent quota":
			resp.Error, resp.Code, resp.RetryAfter = "tomorrow", protocol.CodeRetry, 3600
		case "busy parrot":
			if retried = !retried; retried {
				resp.Error, resp.Code = "later", protocol.CodeRetry
			}
		case "parrot, late":
			held = &resp
			continue
		}
		_ = out.Encode(resp)
		if held != nil && req.Text == "release" {
			_ = out.Encode(held)
			held = nil
		}
	}
}

func line(mode string) string {
	return fmt.Sprintf("ADAPTER=%s '%s'", mode, filepath.ToSlash(os.Args[0]))
}

func open(t *testing.T, line string, o protocol.Options) *protocol.Client {
	t.Helper()
	c, err := command.Open(t.Context(), line, o)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = c.Close() })
	return c
}

func TestEachFaultIsQuotedAndCostsOneQuestion(t *testing.T) {
	for fault, words := range map[string][]string{
		"crash":    {"exit status 3", "| KeyError: 'beak' with [key]"},
		"hang":     {"no reply in 2s", `"text":"hang"`, "flush stdout", "| waiting for a lock"},
		"stray":    {"stray line", `"DEBUG searching\x1b[2J"`, "logs to stderr"},
		"log":      {`{"level":"info"}`, `lacks the request's "id"`},
		"wrong id": {`no request with its "id"`},
		"flood":    {"flooded stdout", "over 16 MiB", "spamspam"},
		"blanks":   {"flooded stdout", "blank lines"},
		"half":     {"exit status 0", `unfinished line`, `{"id":9,"resu`},
	} {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			var o protocol.Options
			if fault == "hang" {
				o.Timeout = 2 * time.Second
			}
			c := open(t, "BOT_TOKEN=hunter2222 "+line("plain"), o)
			asked, bystander := fake.Feed(t, c, "a", fake.Session("s1", parrot)), fake.Feed(t, c, "b", fake.Session("s1", "I own a kayak."))
			_, err := fake.Retrieve(t, asked, fault)
			fake.WantError(t, err, words...)
			if len(err.Error()) > 2000 || errors.Is(err, model.ErrFatal) {
				t.Errorf("the error is too long, or stops the run: %v", err)
			}
			// The new process would answer for the old users from nothing.
			fake.WantFound(t, bystander, "kayak", "I own a kayak.")
			fake.WantFound(t, asked, "parrot", parrot)
		})
	}
}

func TestAProcessThatStopsReadingTimesOut(t *testing.T) {
	t.Parallel()
	ns := fake.Feed(t, open(t, line("plain"), protocol.Options{Timeout: 2 * time.Second}), "u")
	if _, err := fake.Retrieve(t, ns, "deaf"); err != nil {
		t.Fatal(err)
	}
	_, err := ns.Ingest(t.Context(), fake.Session("s1", strings.Repeat("long ", 1<<20)))
	fake.WantError(t, err, "no reply in 2s")
}

func TestCancellingEndsAHang(t *testing.T) {
	t.Parallel()
	ns := fake.Feed(t, open(t, line("plain"), protocol.Options{Timeout: time.Hour}), "u")
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	_, err := ns.(agent.Retriever).Retrieve(ctx, agent.Query{Text: "hang"})
	if !errors.Is(err, context.DeadlineExceeded) || ns.Close(t.Context()) != nil {
		t.Errorf("got %v", err)
	}
}

func TestErrorCodes(t *testing.T) {
	ns := fake.Feed(t, open(t, line("plain"), protocol.Options{Backoff: time.Millisecond}), "u", fake.Session("s1", parrot))
	fake.WantFound(t, ns, "busy parrot", parrot)
	for _, text := range []string{"wrong key", "spent quota"} {
		if _, err := fake.Retrieve(t, ns, text); !errors.Is(err, model.ErrFatal) {
			t.Errorf("%s: got %v, want ErrFatal", text, err)
		}
	}
}

func TestRepliesMayOvertakeEachOther(t *testing.T) {
	ns := fake.Feed(t, open(t, line("concurrent"), protocol.Options{Timeout: 20 * time.Second}), "u", fake.Session("s1", parrot, "The release is near."))
	answered := make(chan error)
	go func() {
		reply, err := fake.Retrieve(t, ns, "parrot, late")
		if err == nil && len(reply.Passages) > 0 {
			err = fmt.Errorf("the held request got another's reply: %+v", reply)
		}
		answered <- err
	}()
	for {
		fake.WantFound(t, ns, "release", "The release is near.")
		select {
		case err := <-answered:
			if err != nil {
				t.Fatal(err)
			}
			return
		default:
		}
	}
}

func TestARestartThatCannotBeTrustedStopsTheRun(t *testing.T) {
	for version, want := range map[string]string{"2": `came back as version "2"`, "broken": "failed to start again 3 times"} {
		file := filepath.Join(t.TempDir(), "version")
		t.Setenv("VERSION_FILE", file)
		ns := fake.Feed(t, open(t, line("plain"), protocol.Options{}), "u", fake.Session("s1", parrot))
		if err := os.WriteFile(file, []byte(version), 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := fake.Retrieve(t, ns, "crash")
		for i := 0; i < 3 && !errors.Is(err, model.ErrFatal); i++ {
			_, err = fake.Retrieve(t, ns, "parrot")
		}
		fake.WantError(t, err, want, model.ErrFatal.Error())
	}
}

func TestCommandsThatCannotStart(t *testing.T) {
	for line, want := range map[string]string{
		"":                     "is empty",
		"A=1":                  "is empty",
		"agent 'open":          "unclosed quote",
		"agent | tee log":      "no shell runs it",
		"no-such-program-here": "check its name",
		line("banner"):         `"Loading model..."`,
	} {
		_, err := command.Open(t.Context(), line, protocol.Options{})
		fake.WantError(t, err, want)
	}
}

func TestTheCommandsArgumentsAreNeverShown(t *testing.T) {
	address := func(flags string) string {
		return open(t, line("plain")+flags, protocol.Options{}).Info().Parts["adapter"]
	}
	first := address(" --api-key first-key --depth 1")
	if strings.Contains(first, "first-key") || first != address(" --api-key second-key --depth 1") || first == address(" --api-key first-key --depth 2") {
		t.Errorf("%q should hide the key, and change with the depth alone", first)
	}
	if address(" --token-budget 2000") == address(" --token-budget 4000") {
		t.Error("a setting that is named like a key is no part of the identity")
	}
}
