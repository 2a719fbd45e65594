package model_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"

	"github.com/memeval/memeval/model"
)

func ExampleOpenEmbedder() {
	ctx := context.Background()
	e, err := model.OpenEmbedder(ctx, model.DefaultEmbedder, model.LocalOptions{Progress: os.Stderr})
	if err != nil {
		log.Fatal(err)
	}
	store := model.OpenCache("", os.Stderr)
	e = model.CacheEmbedder(e, store)
	vectors, err := e.Embed(ctx, []string{"I moved to Leeds in May.", "The soup needs salt."})
	if err = errors.Join(err, store.Close()); err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(vectors), len(vectors[0]))
}
