//go:build unix

package cli

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/creack/pty"
	"github.com/tidwall/gjson"
)

// liveBot starts an adapter that takes only live messages, and returns what it has been told.
func liveBot(t *testing.T) (url string, heard func() []string) {
	var mu sync.Mutex
	var texts []string
	s := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		if body, _ := io.ReadAll(r.Body); r.URL.Path == "/chat" {
			texts = append(texts, gjson.GetBytes(body, "text").String())
		}
		fmt.Fprint(w, `{"name":"bot","ops":["chat"],"text":"I do not know."}`)
	}))
	t.Cleanup(s.Close)
	t.Setenv("MEMEVAL_CACHE", t.TempDir())
	return s.URL, func() []string {
		mu.Lock()
		defer mu.Unlock()
		return texts
	}
}

func TestTheCallsThatAreAnnouncedAreThoseThatAreMade(t *testing.T) {
	announced := regexp.MustCompile(`about ([\d,]+) calls.*to system bot`)
	for _, args := range [][]string{{"run", "--judge", "rules"}, {"relapse", "--limit", "4", "--attempts", "1"}} {
		url, heard := liveBot(t)
		args = append(args, "--system", url, "--no-check", "--out", t.TempDir())
		_, _, stderr := memeval(t, args...)
		if m := announced.FindStringSubmatch(stderr); m == nil || strings.ReplaceAll(m[1], ",", "") != fmt.Sprint(len(heard())) {
			t.Errorf("%s made %d calls after saying:\n%s", args[0], len(heard()), stderr)
		}
		if _, _, stderr := memeval(t, args...); announced.MatchString(stderr) {
			t.Errorf("with nothing left to ask, %s said:\n%s", args[0], stderr)
		}
	}
}

func TestATerminalIsAskedBeforeManyCalls(t *testing.T) {
	for typed, goesOn := range map[string]bool{"\n": false, "y\n": true, "--yes": true} {
		screen, tty, err := pty.Open()
		if err != nil {
			t.Skip("no pseudo-terminal: ", err)
		}
		go func() { _, _ = io.Copy(io.Discard, screen) }()
		url, heard := liveBot(t)
		out := filepath.Join(t.TempDir(), "run")
		args := []string{"run", "--system", url, "--no-check", "--judge", "rules", "--out", out}
		if typed == "--yes" {
			args = append(args, typed)
		} else {
			_, _ = screen.WriteString(typed)
		}
		status := execute(t.Context(), args, tty, io.Discard, tty)
		_, _ = tty.Close(), screen.Close()
		if _, err := os.Stat(out); (status == exitDone) != goesOn || (len(heard()) > 0) != goesOn || (err == nil) != goesOn {
			t.Errorf("after %q: status %d, %d calls, folder: %v", typed, status, len(heard()), err)
		}
	}
}

func TestQuestionsAreAskedInTheUsersVoice(t *testing.T) {
	url, heard := liveBot(t)
	out := t.TempDir()
	args := []string{"run", "--system", url, "--no-check", "--judge", "rules", "--shard", "1/6", "--out", out}
	status, _, stderr := memeval(t, append(args, "--voice", "user")...)
	said := strings.Join(heard(), "\n")
	if status != exitDone || !strings.Contains(said, "How did I earn my living") || strings.Contains(said, "did Dmitri") || !strings.Contains(stderr, "shared a thread") {
		t.Errorf("status %d\n%s\n%s", status, stderr, said)
	}
	if status, _, stderr := memeval(t, "score", out, "--judge", "rules"); status != exitDone {
		t.Errorf("scoring again: status %d\n%s", status, stderr)
	}
	if status, _, stderr := memeval(t, args...); status != exitBad || !strings.Contains(stderr, "first person") {
		t.Errorf("resuming in another voice: status %d\n%s", status, stderr)
	}
	if status, _, stderr := memeval(t, "run", "../../../datasets/testdata/locomo.json", "--system", url, "--judge", "rules", "--voice", "user", "--out", t.TempDir()); status != exitBad || !strings.Contains(stderr, "first_person") {
		t.Errorf("with no such forms: status %d\n%s", status, stderr)
	}
}
