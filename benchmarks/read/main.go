// Command read times memeval's reader for the comparison in benchmarks/run.
//
//	read MODEL QUESTIONS
//
// QUESTIONS is a JSON list of questions with their passages. It prints, as JSON, how long reading
// took once the model was loaded and warm, and each passage's score for holding no answer.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"time"

	"github.com/memeval/memeval/model"
)

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: read MODEL QUESTIONS")
		os.Exit(2)
	}
	if err := read(context.Background(), os.Args[1], os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, "read:", err)
		os.Exit(2)
	}
}

func read(ctx context.Context, name, file string) error {
	content, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	var items []struct {
		Question string
		Passages []string
	}
	if err := json.Unmarshal(content, &items); err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	reader, err := model.OpenExtractor(ctx, name, model.LocalOptions{})
	if err != nil {
		return err
	}
	if _, err := reader.Extract(ctx, "Is it warm?", []string{"It is now."}); err != nil {
		return err
	}
	var scores []float32
	start := time.Now()
	for _, item := range items {
		extracts, err := reader.Extract(ctx, item.Question, item.Passages)
		if err != nil {
			return err
		}
		for _, e := range extracts {
			scores = append(scores, e.NoAnswer)
		}
	}
	return json.NewEncoder(os.Stdout).Encode(map[string]any{"seconds": time.Since(start).Seconds(), "no_answer": scores})
}
