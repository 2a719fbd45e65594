package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/memeval/memeval/memstore/gate"
)

// A new flag that workers were not sent would be ignored in silence.
func TestEveryFlagOfPlayingIsSentToWorkersOrKeptBack(t *testing.T) {
	keptBack := []string{"max-tokens", "max-cost"}
	calibration, _ := json.Marshal(gate.Shipped(""))
	files := map[string]string{"prompt": "Be brief.", "profile": `{"fields": [{"name": "plan", "after": ["my plan is"]}]}`, "gate": string(calibration)}
	sent := func(name string) (string, *pflag.FlagSet) {
		cmd := &cobra.Command{}
		s, task := newSystems(cmd, newModels(cmd)), newTaskFlags(cmd)
		s.Model = "m"
		if flag := cmd.Flag(name); flag != nil {
			values := []string{"7", "7s", "true", "m=7"}
			if content, ok := files[name]; ok {
				values = []string{filepath.Join(t.TempDir(), name+".json")}
				if err := os.WriteFile(values[0], []byte(content), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			if !slices.ContainsFunc(values, func(v string) bool { return flag.Value.Set(v) == nil }) {
				t.Fatalf("--%s takes none of %v", name, values)
			}
		}
		if err := s.readFiles(); err != nil {
			t.Fatal(err)
		}
		text, err := json.Marshal(s.setup(*task, nil))
		if err != nil {
			t.Fatal(err)
		}
		return string(text), cmd.Flags()
	}
	plain, flags := sent("")
	flags.VisitAll(func(f *pflag.Flag) {
		if changed, _ := sent(f.Name); (changed == plain) != slices.Contains(keptBack, f.Name) {
			t.Errorf("--%s: workers are sent %s", f.Name, changed)
		}
	})
}
