package cli

import (
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

func TestEveryVerbHasHelpWithAnExampleThatParses(t *testing.T) {
	eachCommand(newRoot(nil, io.Discard, io.Discard), func(cmd *cobra.Command) {
		if cmd.HasParent() && cmd.Parent().Name() == "completion" {
			return // cobra's own, which explain themselves
		}
		path := cmd.CommandPath()
		status, help, _ := memeval(t, append(strings.Fields(path)[1:], "--help")...)
		if status != exitDone || !strings.Contains(cmd.Example, path) || !strings.Contains(help, "Examples:\n"+cmd.Example) {
			t.Errorf("%s: status %d, and its help lacks an example of it:\n%s", path, status, help)
		}
		for _, c := range shellCommands(t, cmd.Example) {
			if _, err := c.parse(); err != nil {
				t.Errorf("%s: %v", c.line, err)
			}
		}
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			if strings.Contains(help, " --"+f.Name+" ") == f.Hidden {
				t.Errorf("%s: --%s is hidden: %v, and its help says otherwise", path, f.Name, f.Hidden)
			}
		})
	})
}

func TestVersion(t *testing.T) {
	defer func(old string) { version = old }(version)
	version = "v1.2.3"
	if _, stdout, _ := memeval(t, "--version"); stdout != "memeval version v1.2.3\n" {
		t.Errorf("got %q", stdout)
	}
}

// offers returns what the shell is offered at the end of a line.
func offers(t *testing.T, line string) []string {
	_, stdout, _ := memeval(t, append([]string{cobra.ShellCompNoDescRequestCmd}, strings.Split(line, " ")...)...)
	words := strings.Fields(stdout)
	return words[:len(words)-1]
}

func TestCompletions(t *testing.T) {
	for line, want := range map[string]string{
		"sw":                        "sweep",
		"run --index ":              "hnsw exact",
		"run --format ":             "table json csv markdown html answers",
		"gate --format j":           "json junit",
		"check --format ":           "table json",
		"consistency --protocol ":   "official",
		"sweep --granularity turn,": "turn,round turn,session",
		"run --system me":           "memory mem0-platform mem0",
		"serve --system ":           "none full rag memory",
		"data get long":             "longmemeval-oracle longmemeval-s",
		"cache clear embeddings e":  "extracts",
	} {
		if got := strings.Join(offers(t, line), " "); got != want {
			t.Errorf("%q offers %q, want %q", line, got, want)
		}
	}
	for _, shell := range []string{"bash", "zsh", "fish", "powershell"} {
		if status, script, _ := memeval(t, "completion", shell); status != exitDone || !strings.Contains(script, cobra.ShellCompRequestCmd) {
			t.Errorf("%s: status %d", shell, status)
		}
	}
}

func TestEveryChoiceIsOfferedSomewhere(t *testing.T) {
	left := choices()
	eachCommand(newRoot(nil, io.Discard, io.Discard), func(cmd *cobra.Command) {
		for name, values := range left {
			if complete, ok := cmd.GetFlagCompletionFunc(name); ok {
				offered, _ := complete(cmd, nil, "")
				left[name] = slices.DeleteFunc(slices.Clone(values), func(v string) bool { return slices.Contains(offered, v) })
			}
		}
	})
	for name, values := range left {
		if len(values) > 0 {
			t.Errorf("no verb's help for --%s names %v", name, values)
		}
	}
}
