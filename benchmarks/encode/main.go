// Command encode times memeval's encoder for the comparison in benchmarks/run.
//
//	encode MODEL TEXTS VECTORS
//
// TEXTS is a JSON list, and VECTORS gets their embeddings as raw float32. It prints, as JSON, how
// long that took once the model was loaded and warm.
package main

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/memeval/memeval/internal/encoder/kernel"
	"github.com/memeval/memeval/model"
)

const warmUp = 32

func main() {
	if len(os.Args) != 4 {
		fmt.Fprintln(os.Stderr, "usage: encode MODEL TEXTS VECTORS")
		os.Exit(2)
	}
	if err := encode(context.Background(), os.Args[1], os.Args[2], os.Args[3]); err != nil {
		fmt.Fprintln(os.Stderr, "encode:", err)
		os.Exit(2)
	}
}

func encode(ctx context.Context, name, textsFile, vectorsFile string) error {
	content, err := os.ReadFile(textsFile)
	if err != nil {
		return err
	}
	var texts []string
	if err := json.Unmarshal(content, &texts); err != nil {
		return fmt.Errorf("%s: %w", textsFile, err)
	}
	e, err := model.OpenEmbedder(ctx, name, model.LocalOptions{})
	if err != nil {
		return err
	}
	if _, err := e.Embed(ctx, texts[:min(warmUp, len(texts))]); err != nil {
		return err
	}
	start := time.Now()
	vectors, err := e.Embed(ctx, texts)
	if err != nil {
		return err
	}
	took := time.Since(start)

	raw, _ := binary.Append(nil, binary.LittleEndian, slices.Concat(vectors...)) // Fails only for other types.
	if err := os.WriteFile(vectorsFile, raw, 0o644); err != nil {
		return err
	}
	used, _ := kernel.Default() // OpenEmbedder has seen its error.
	sets := kernel.Sets()
	floats := slices.IndexFunc(sets, func(s *kernel.Set) bool { return !strings.HasSuffix(s.Arithmetic, "int16") })
	return json.NewEncoder(os.Stdout).Encode(map[string]any{
		"seconds": took.Seconds(), "kernel": used.Name, "float_kernel": sets[floats].Name, "peak_gflops": peakGFLOPS(),
	})
}
