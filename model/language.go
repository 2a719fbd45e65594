package model

import (
	"context"

	"github.com/memeval/memeval/internal/download"
	"github.com/memeval/memeval/internal/encoder"
)

// englishVocabularies are the sizes of those of BERT, uncased and cased, on which English encoders build.
var englishVocabularies = map[int]bool{30522: true, 28996: true}

// KnowsOnlyEnglish reports whether a model that runs in this process has one of the English vocabularies.
func KnowsOnlyEnglish(ctx context.Context, name string) bool {
	repo, err := download.OpenRepo(Weights(name), nil)
	if err != nil {
		return false
	}
	settings, _ := (&modelFiles{ctx: ctx, repo: repo}).read("config.json")
	config, err := encoder.ParseConfig(settings)
	return err == nil && englishVocabularies[config.Vocab]
}
