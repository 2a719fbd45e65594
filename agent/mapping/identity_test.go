package mapping_test

import (
	"strings"
	"testing"

	"github.com/memeval/memeval/agent/mapping"
	"github.com/memeval/memeval/agent/protocol"
)

func TestASettingInTheEnvironmentIsPartOfTheIdentityAndAKeyIsNot(t *testing.T) {
	address := func(ranker, key string) string {
		t.Setenv("API", "http://127.0.0.1:1")
		t.Setenv("RANKER", ranker)
		t.Setenv("API_KEY", key)
		m, err := mapping.Parse("m.yaml", []byte(strings.Replace(head, "env: {", "env: {RANKER: plain, ", 1)+write+search))
		if err != nil {
			t.Fatal(err)
		}
		c, err := m.OpenREST(t.Context(), protocol.Options{})
		if err != nil {
			t.Fatal(err)
		}
		return c.Info().Parts["adapter"]
	}
	if first := address("", "first-key"); first != address("plain", "second-key") || first == address("deep", "first-key") {
		t.Errorf("%q should change with the ranker alone", first)
	}
}
