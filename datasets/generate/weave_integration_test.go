//go:build integration

package generate

import (
	"testing"

	"github.com/memeval/memeval/model"
)

func TestWeaveFindsASubjectInOtherWords(t *testing.T) {
	e, err := model.OpenEmbedder(t.Context(), model.DefaultEmbedder, model.LocalOptions{})
	if err != nil {
		t.Fatal(err)
	}
	wantUnwoven(t, Weaver{Rates: DefaultRates(), Embedder: model.CacheEmbedder(e, nil)}, map[string][]string{
		"I'm a welder, and my flat is in Tampere. Been here all my life, single, and I have never owned any vehicle or pet.": {"home", "job", "car", "cat", "partner"},
		"I retired years ago and never left Lyon.":              {"job", "home"},
		"I never got my licence, so I take the bus everywhere.": {"car"},
		"I left school at fifteen and never went back.":         {"degree"},
		"I swim forty lengths every morning.":                   {"exercise"},
		"I would never get my skin inked.":                      {"tattoo"},
	})
}
