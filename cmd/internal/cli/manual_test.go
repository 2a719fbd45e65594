package cli

import (
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/mattn/go-shellwords"
	"github.com/rogpeppe/go-internal/txtar"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/memeval/memeval/agent/mapping"
	"github.com/memeval/memeval/model"
)

// shown is a memeval command that the manual or a verb's help shows.
type shown struct {
	line string
	args []string
}

var (
	invocation = regexp.MustCompile(`^(?:\w+=\S+ +|scripts/with-llama +|time +)*(?:memeval|go run \./cmd/memeval)( .*|$)`)
	comment    = regexp.MustCompile(`\s+# .*`)

	// needsMore matches commands that fetch or read public data, listen, call a system elsewhere, or
	// read a sheet that a person has filled in.
	needsMore = regexp.MustCompile(`data get|memeval serve|https?://|chat:|mcp:|\$|--reviewed|audit-judge labels|` + strings.Join(mapping.Names(), "|"))
	// needsModel matches those that call a chat model.
	needsModel = regexp.MustCompile(`--(model|user-model|judge) `)
	// mayFind matches those that are right to exit with 1.
	mayFind = regexp.MustCompile(`gate .*--(twins|system)`)
)

// shellCommands finds memeval's commands in a script, each up to any redirection.
func shellCommands(t *testing.T, script string) (found []shown) {
	for line := range strings.Lines(strings.ReplaceAll(script, "\\\n", " ")) {
		line = comment.ReplaceAllString(strings.TrimSpace(line), "")
		if m := invocation.FindStringSubmatch(line); m != nil {
			args, err := shellwords.Parse(m[1])
			if err != nil {
				t.Errorf("%s: %v", line, err)
			}
			found = append(found, shown{line, args})
		}
	}
	return found
}

// parse checks the verb, the names of the flags and the types of their values.
func (c shown) parse() (*cobra.Command, error) {
	cmd, rest, err := newRoot(nil, io.Discard, io.Discard).Find(c.args)
	if err != nil {
		return nil, err
	}
	cmd.InitDefaultHelpFlag()
	cmd.InitDefaultVersionFlag()
	err = cmd.Flags().ParseAll(rest, func(f *pflag.Flag, value string) error {
		if f.Value.Type() == "func" || placeholder.MatchString(value) {
			return nil // Such a flag may open a file.
		}
		return f.Value.Set(value)
	})
	if err == nil && cmd.HasSubCommands() && cmd.Flags().NArg() > 0 {
		err = fmt.Errorf("%s has no verb %s", cmd.CommandPath(), cmd.Flags().Arg(0))
	}
	return cmd, err
}

var placeholder = regexp.MustCompile(`^[A-Z]+$|^\$|…`)

// try runs a command as far as this machine allows. It returns the output if it ran as written.
func (c shown) try(t *testing.T) (stdout string, ran bool) {
	cmd, err := c.parse()
	if err != nil {
		t.Errorf("%s: %v", c.line, err)
		return "", false
	}
	dry := needsModel.MatchString(c.line)
	_, noPython := exec.LookPath("python3")
	if needsMore.MatchString(c.line) || dry && cmd.Flags().Lookup("dry-run") == nil || noPython != nil && strings.Contains(c.line, "python3") {
		t.Logf("parsed: %s", c.line)
		return "", false
	}
	args := c.shrunk()
	if dry {
		args = append(args, "--dry-run")
	}
	if i := slices.Index(args, "--out"); i >= 0 && filepath.IsLocal(args[i+1]) {
		_ = os.RemoveAll(args[i+1]) // a stand-in for the pages that only read it
	}
	status, stdout, stderr := memeval(t, args...)
	switch _, failure, _ := strings.Cut(stderr, "memeval: "); {
	case strings.Contains(failure, model.ErrUnavailable.Error()):
		t.Logf("stopped at a download: %s", c.line)
		return "", false
	case status == exitBad, status == exitFound && !mayFind.MatchString(c.line):
		t.Errorf("%s: exit status %d; if it needs a file, add one to testdata/manual.txtar\n%s", c.line, status, stderr)
	}
	t.Logf("ran: memeval %s", strings.Join(args, " "))
	return stdout, !dry
}

// shrunk returns the arguments with generated histories cut down to a test's size.
func (c shown) shrunk() []string {
	args := slices.Clone(c.args)
	for flag, small := range map[string]string{"--sessions": "5,10", "--users": "1"} {
		if i := slices.Index(args, flag); i >= 0 {
			args[i+1] = small
		}
	}
	return args
}

// Each page's blocks run in order in a folder of their own. Commands in running text are often
// incomplete, so they are only parsed, except for the README's.
func TestTheManualsCommandsRun(t *testing.T) {
	pages, folder := readManual(t), exampleFolder(t)
	for name, p := range pages {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			if err := os.CopyFS(dir, folder); err != nil {
				t.Fatal(err)
			}
			t.Chdir(dir)
			_ = os.Rename("memeval.yaml for "+path.Base(name), "memeval.yaml") // Few pages have their own.
			for _, c := range shellCommands(t, strings.Join(p.scripts, "")) {
				c.try(t)
			}
			for _, session := range p.sessions {
				trySession(t, session)
			}
			for _, c := range shellCommands(t, strings.Join(p.spans, "\n")) {
				if name == "README.md" {
					c.try(t)
				} else if _, err := c.parse(); err != nil {
					t.Errorf("%s: %v", c.line, err)
				}
			}
		})
	}
}

// trySession requires each line of output that a block shows.
func trySession(t *testing.T, session string) {
	for _, exchange := range strings.Split("\n"+session, "\n$ ")[1:] {
		line, output, _ := strings.Cut(strings.ReplaceAll(exchange, "\\\n", " "), "\n")
		for _, c := range shellCommands(t, line) {
			stdout, ran := c.try(t)
			for want := range strings.Lines(output) {
				if want = strings.TrimSpace(want); ran && !strings.Contains(want, "…") && !strings.Contains(stdout, want) {
					t.Errorf("%s does not print %q:\n%s", line, want, stdout)
				}
			}
		}
	}
}

// exampleFolder cuts memeval off from models and servers, and returns small stand-ins for the files that the manual names.
func exampleFolder(t *testing.T) fs.FS {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t.Errorf("an example called %s", r.URL)
		w.WriteHeader(http.StatusBadRequest)
	}))
	t.Cleanup(server.Close)
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "MEMEVAL_") || strings.HasPrefix(name, "OPENAI_") {
			t.Setenv(name, "")
		}
	}
	dir, scratch := t.TempDir(), t.TempDir()
	for name, value := range map[string]string{"MEMEVAL_CACHE": scratch, "HF_HUB_CACHE": scratch, "HF_HUB_OFFLINE": "1", "OPENAI_BASE_URL": server.URL} {
		t.Setenv(name, value)
	}

	archive, err := txtar.ParseFile("testdata/manual.txtar")
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, f := range archive.Files {
		files[f.Name] = string(f.Data)
	}
	for from, names := range map[string][]string{
		"datasets/testdata/locomo.json":        {"locomo", "locomo10.json", "last-five.json"},
		"datasets/testdata/longmemeval.json":   {"longmemeval_s_cleaned.json", "s-sample.json.gz", "oracle-half.json"},
		"datasets/testdata/chats.csv":          {"chats.csv"},
		"datasets/testdata/questions.csv":      {"q.csv", "questions.csv", "questions.xlsx"},
		"cmd/internal/cli/testdata/tasks.yaml": {"tasks.yaml"},
		"timeline/repair/testdata/test.jsonl":  {"timeline/repair/testdata/test.jsonl"},
		"examples/gate/corrections.yaml":       {"cases/corrections.yaml"},
	} {
		for _, name := range names {
			files[name] = checkoutFile(t, from)
		}
	}
	putFiles(t, dir, files)
	if err := os.CopyFS(filepath.Join(dir, "examples"), os.DirFS(filepath.Join(checkout, "examples"))); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
	for _, c := range shellCommands(t, string(archive.Comment)) {
		if status, _, stderr := memeval(t, c.args...); status != exitDone {
			t.Fatalf("%s: %s", c.line, stderr)
		}
	}
	return os.DirFS(dir)
}
