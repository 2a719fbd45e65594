//go:build integration

package model

import (
	"compress/gzip"
	"encoding/json"
	"os"
	"slices"
	"testing"
)

func TestReferenceMultilingual(t *testing.T) {
	var ref struct {
		Texts   []string
		IDs     [][]int32
		Vectors [][]byte
	}
	f := ok(os.Open("testdata/local/multilingual.json.gz"))
	defer func() { _ = f.Close() }()
	if err := json.NewDecoder(ok(gzip.NewReader(f))).Decode(&ref); err != nil || len(ref.Texts) < 200 {
		t.Fatalf("%d texts, %v: run testdata/local/multilingual.py again", len(ref.Texts), err)
	}
	e := ok(OpenEmbedder(t.Context(), MultilingualEmbedder, LocalOptions{})).(*localEmbedder)
	for i, in := range e.inputs(ref.Texts, e.prepare) {
		if !slices.Equal(in.IDs, ref.IDs[i]) {
			t.Errorf("%+.60q:\n got %v\nwant %v", ref.Texts[i], in.IDs, ref.IDs[i])
		}
	}
	requireCosines(t, ok(e.Embed(t.Context(), ref.Texts)), slices.Concat(ref.Vectors...))
}
