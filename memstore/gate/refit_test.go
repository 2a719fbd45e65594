//go:build refit

package gate_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/memeval/memeval/internal/cache"
	"github.com/memeval/memeval/memstore/gate"
	"github.com/memeval/memeval/model"
)

// TestRefitDefaults writes defaults.json from the model-written chats and the
// first five LoCoMo conversations, and logs how the fit does on users that it has not seen:
//
//	go test -tags refit -run Refit -v ./memstore/gate
func TestRefitDefaults(t *testing.T) {
	local, err := model.OpenEmbedder(t.Context(), model.DefaultEmbedder, model.LocalOptions{})
	if err != nil {
		t.Fatal(err)
	}
	store := cache.Open(cache.Dir(), os.Stderr)
	t.Cleanup(func() { _ = store.Close() })
	var fitted []gate.Calibration
	for _, e := range []model.Embedder{nil, model.CacheEmbedder(local, store)} {
		plain, natural := examples(t, "testdata/chats.yaml", 8, e), slices.Concat(examples(t, "../testdata/natural.yaml", 5, e), examples(t, "../testdata/indirect.yaml", 7, e))
		chats := slices.Concat(plain, natural)
		locomo := examples(t, filepath.Join(os.Getenv("MEMEVAL_TEST_DATA"), "locomo", "locomo10.json"), 5, e)
		// Most users' chats are with an assistant, so those count for two thirds.
		for i := range locomo {
			locomo[i].Weight = float64(len(chats)) / float64(2*len(locomo))
		}
		prior, aim := gate.Calibration{Weights: map[string]float64{"stored": 4, "absent": -4, "untold": -6, "disowned": -6, "unheard": -2}}, gate.Aim{Share: 0.83}
		if e != nil {
			prior.Embedder = model.DefaultEmbedder
		}
		all := slices.Concat(chats, locomo)
		verdicts, err := gate.HeldOut(all, prior, aim)
		if err != nil {
			t.Fatal(err)
		}
		t.Log(prior.Search(), "on held-out users (AUROC, knowns and unknowns answered), plain chats, indirect ones and LoCoMo:")
		t.Log(grade(plain, verdicts))
		t.Log(grade(natural, verdicts[len(plain):]))
		t.Log(grade(locomo, verdicts[len(chats):]))
		c, err := gate.Fit(all, prior, aim)
		if err != nil {
			t.Fatal(err)
		}
		fitted = append(fitted, c)
	}
	text, err := json.MarshalIndent(fitted, "", "  ")
	if err == nil {
		err = os.WriteFile("defaults.json", append(text, '\n'), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
}
