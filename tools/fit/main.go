// Fit fits one set of the repository's weights again and writes it to its file. Run it from the
// root of the repository, with MEMEVAL_TEST_DATA naming the folder of public data:
//
//	go run ./tools/fit NAME
//
// With no name it lists the sets. Each is one file here and one line in the table below.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"

	"github.com/memeval/memeval/internal/cache"
)

// fitter returns weights that encode as the JSON of its file. It prints what it measures.
type fitter struct {
	name, file string
	fit        func(context.Context, *workshop) (any, error)
}

// fitters lists every fitted weight. A set may rest on those above it, so fit in this order.
var fitters = []fitter{
	{"contradiction", "judge/graph/weights.json", fitContradiction},
	{"search", "memstore/internal/search/weights.json", fitSearch},
	{"reader", "agent/reader/weights.json", fitReader},
	{"choice", "memstore/internal/evidence/weights.json", fitChoice},
	{"abstention", "memstore/gate/defaults.json", fitAbstention},
	{"judge", "judge/local.json", fitJudge},
}

// workshop is what every fitter has at hand.
type workshop struct {
	// cache keeps the outputs of models, so that only the first fit is slow.
	cache *cache.Store
	data  string
}

// public returns the path of a file of public data, such as "locomo/locomo10.json".
func (w *workshop) public(name string) string { return filepath.Join(w.data, name) }

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "fit:", err)
		os.Exit(2)
	}
}

func run(args []string) error {
	at := slices.IndexFunc(fitters, func(f fitter) bool { return slices.Equal(args, []string{f.name}) })
	if at < 0 {
		for _, f := range fitters {
			fmt.Printf("%-12s %s\n", f.name, f.file)
		}
		return errors.New("name one of these sets of weights")
	}
	f, w := fitters[at], &workshop{data: os.Getenv("MEMEVAL_TEST_DATA")}
	if _, err := os.Stat(f.file); err != nil {
		return fmt.Errorf("%w: run this from the root of the repository", err)
	}
	if w.data == "" {
		return errors.New("set MEMEVAL_TEST_DATA to the folder of public data")
	}
	w.cache = cache.Open(cache.Dir(), os.Stderr)
	defer func() { _ = w.cache.Close() }()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	weights, err := f.fit(ctx, w)
	if err != nil {
		return err
	}
	text, err := json.MarshalIndent(weights, "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(f.file, append(text, '\n'), 0o644)
}
