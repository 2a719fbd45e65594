package mapping_test

import (
	"encoding/json"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/internal/fake"
	"github.com/memeval/memeval/agent/mapping"
	ts "github.com/memeval/memeval/internal/testserver"
	"github.com/memeval/memeval/model"
)

// testdata/record_sdks.py made the recording.
func TestShippedMappingsSendWhatTheirMakersSDKsDo(t *testing.T) {
	var recorded map[string][]struct{ Request, Key, Reply string }
	data, _ := os.ReadFile("testdata/sdks.json")
	if err := json.Unmarshal(data, &recorded); err != nil || len(recorded) != 4 {
		t.Fatal(len(recorded), err)
	}
	for name, calls := range recorded {
		t.Run(name, func(t *testing.T) {
			var replies []http.HandlerFunc
			var want, keys []string
			for _, c := range calls {
				replies, want, keys = append(replies, ok(c.Reply)), append(want, c.Request), append(keys, c.Key)
			}
			a := serve(t, strings.ToUpper(strings.ReplaceAll(name, "-", "_"))+"_URL", append(replies, ts.Raw(400, "one call too many"))...)
			t.Setenv(strings.ToUpper(strings.TrimSuffix(name, "-platform"))+"_API_KEY", "key-1234")
			m, err := mapping.Load(name)
			system := open(t, m, err)
			ns := fake.Feed(t, system, "u", fake.Session("s1", "Bees"))
			if system.Info().Retrieves {
				if found := fake.WantFound(t, ns, "What?", "Bees"); !found.Passages[0].Time.Equal(fake.Day) {
					t.Errorf("found %+v", found)
				}
			} else if reply, err := ns.(agent.Answerer).Answer(t.Context(), agent.Query{Text: "What?"}); reply.Text != "Bees" || reply.Usage != (model.Usage{Input: 7, Output: 2}) {
				t.Errorf("got %+v, %v", reply, err)
			}
			if err := ns.Close(t.Context()); err != nil {
				t.Error(err)
			}
			if diff := cmp.Diff(want, a.calls) + cmp.Diff(keys, a.keys); diff != "" {
				t.Error(diff)
			}
		})
	}
}
