package config

import (
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// execute runs a small program under a file, and returns the arguments and set flags that its verb saw.
func execute(t *testing.T, file, line string) (saw string, err error) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{DefaultFile: file, "other.json": `{"limit": 9}`} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	verb := func(use string, args cobra.PositionalArgs) *cobra.Command {
		return &cobra.Command{Use: use, Args: args, RunE: func(cmd *cobra.Command, args []string) error {
			saw = fmt.Sprint(args)
			cmd.Flags().Visit(func(f *pflag.Flag) { saw += " " + f.Name + "=" + f.Value.String() })
			return nil
		}}
	}
	root, data := &cobra.Command{Use: "memeval"}, &cobra.Command{Use: "data"}
	run, report, get := verb("run [DATASET]", cobra.MaximumNArgs(1)), verb("report RUN...", cobra.MinimumNArgs(1)), verb("get", nil)
	run.Flags().Int("limit", 0, "")
	run.Flags().String("k", "", "")
	run.Flags().StringArray("system", []string{"rag"}, "")
	run.Flags().Bool("dry-run", false, "")
	report.Flags().String("dataset", "", "")
	get.Flags().Int("limit", 0, "")
	get.Flags().Float64("max-cost", 0, "")
	data.AddCommand(get)
	root.AddCommand(run, report, data)
	Attach(root)
	root.SetArgs(strings.Fields(line))
	root.SetOut(io.Discard)
	root.SetErr(io.Discard)
	err = root.Execute()
	return saw, err
}

func TestSettings(t *testing.T) {
	for _, c := range []struct{ file, line, want string }{
		{"limit: 1\ndataset: a.json", "run", "[a.json] limit=1"},
		{"limit: 1\ndataset: a.json", "run b.json --limit 2", "[b.json] limit=2"},
		{"run: {limit: 2}\nlimit: 1", "run", "[] limit=2"},
		{"limit: 1\nrun: {limit: 2}", "data get", "[] limit=1"},
		{"limit: 1\ndata: {get: {limit: 3}}", "data get", "[] limit=3"},
		{"dataset: a.json\nreport: {args: [x, y]}", "report", "[x y]"},
		{"report: {dataset: a.json}", "report x", "[x] dataset=a.json"},
		{"k: [1, 5]\nDry_Run: yes", "run", "[] dry-run=true k=1,5"},
		{"system: [none, {mine: 'exec:bot a'}]", "run", "[] system=[none,mine=exec:bot a]"},
		{"system: [none, full]", "run --system memory", "[] system=[memory]"},
		{"dry-run: true", "report x", "[x]"},
		{"dry-run: false", "data get", "[]"},
		{"# nothing yet\n", "run", "[]"},
		{"run:\nlimit:", "run", "[]"},
		{"limit: 1", "run --config other.json", "[] config=other.json limit=9"},
		{"nonsense: 1", "run --config none", "[] config=none"},
	} {
		if got, err := execute(t, c.file, c.line); err != nil || got != c.want {
			t.Errorf("%q with %q: got %q, %v; want %q", c.line, c.file, got, err, c.want)
		}
	}
}

func TestBadFiles(t *testing.T) {
	for _, c := range []struct{ file, line, want string }{
		{"k: 1\nlimt: 5", "run", `memeval.yaml:2`},
		{"limt: 5", "run", `did you mean "limit"`},
		{"reprot: {args: x}", "run", `did you mean "report"`},
		{"report: {limit: 5}", "run", "memeval report --help"},
		{"limit: many", "run", `"--limit"`},
		{"run: a.json", "run", "is a verb"},
		{"- limit", "run", "not a mapping"},
		{"system: {a: {b: c}}", "run", "as it would be after the flag"},
		{"openai_api_key: hidden", "run", "only from the environment"},
		{"run: {base-url: hidden}", "run", "OPENAI_BASE_URL"},
		{"dry-run: true", "data get", "has no dry run"},
		{"", "run --config absent.yaml", "absent.yaml"},
	} {
		if saw, err := execute(t, c.file, c.line); err == nil || saw != "" || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "hidden") {
			t.Errorf("%q: got %v, want %q", c.file, err, c.want)
		}
	}
}
