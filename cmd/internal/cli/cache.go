package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/cache"
	"github.com/memeval/memeval/internal/download"
	"github.com/memeval/memeval/internal/input"
	"github.com/memeval/memeval/reports"
	"github.com/memeval/memeval/reports/render"
)

// The kinds of stored thing that are files. Every other kind is a bucket of the store.
const (
	datasetKind = "datasets"
	modelKind   = "models"
)

var cacheKinds = map[string]string{
	"embeddings": "vectors of texts",
	"extracts":   "answers of an extractive reader",
	"hnsw":       "graphs of the vector index, and their answers",
	"places":     "where the datasets of run folders lie on this machine",
	"replies":    "replies and verdicts of chat models, which may cost money to get again",
	"scores":     "scores of a reranker",
	datasetKind:  "public datasets",
	modelKind:    "models from Hugging Face",
}

// holding is something that memeval has stored: a bucket, a dataset or a model.
type holding struct {
	Kind    string `json:"kind"`
	Name    string `json:"name,omitempty"`
	Entries int    `json:"entries,omitempty"`
	Bytes   int64  `json:"bytes"`
	// Shared is set for a model whose folder another program has written to. It is never cleared.
	Shared bool     `json:"shared,omitempty"`
	Paths  []string `json:"paths,omitempty"`
}

func newCacheCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "cache",
		Short:   "Show and clear what is stored between runs",
		Long:    "Cache shows what memeval has stored, and where. MEMEVAL_CACHE moves its own folder, and HF_HOME the models.",
		Example: "  memeval cache\n  memeval cache clear replies",
		Args:    cobra.NoArgs,
	}
	format := newFormatFlag(cmd, "table, json, markdown or html")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		held, err := holdings(cmd.Context())
		doc := holdingsDocument("Stored", held)
		doc.Add(render.Facts{{Name: "folder", Value: cache.Dir()}, {Name: "models", Value: download.HubCache()}})
		object := map[string]any{"folder": cache.Dir(), "models_folder": download.HubCache(), "stored": held}
		return errors.Join(writeData(cmd, format.Format, doc, object), err)
	}
	cmd.AddCommand(newCacheClearCommand())
	return cmd
}

func newCacheClearCommand() *cobra.Command {
	kinds := append(slices.Sorted(maps.Keys(cacheKinds)), "all")
	cmd := &cobra.Command{
		Use:   "clear KIND...",
		Short: "Delete some kinds of what is stored, or all",
		Long: "Clear deletes what memeval has stored of these kinds: " + strings.Join(kinds, ", ") + `.

It deletes no run, and no file that memeval did not write. A model stays if another program has
added a file to it.`,
		Example:           "  memeval cache clear embeddings hnsw\n  memeval cache clear all --dry-run",
		ValidArgsFunction: completeArgs(kinds, cobra.ShellCompDirectiveNoFileComp),
	}
	dryRun := cmd.Flags().Bool("dry-run", false, "list what would be deleted, and delete nothing")
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		if len(names) == 0 {
			return fmt.Errorf("name what to clear: %s; `memeval cache` shows what is stored", strings.Join(kinds, ", "))
		}
		held, unread := holdings(cmd.Context())
		for _, name := range names {
			if !slices.Contains(kinds, name) && !slices.ContainsFunc(held, func(h holding) bool { return h.Kind == name }) {
				return fmt.Errorf("unknown kind %q: the kinds are %s%s", name, strings.Join(kinds, ", "), input.Suggest(name, kinds...))
			}
		}
		held = slices.DeleteFunc(held, func(h holding) bool {
			named := slices.Contains(names, h.Kind) || slices.Contains(names, "all")
			if named && h.Shared {
				warn(cmd, fmt.Sprintf("%s stays, since another program has files in %s", h.Name, h.Paths[0]))
			}
			return !named || h.Shared
		})
		title := "Would be cleared"
		if !*dryRun {
			title = "Cleared"
			if err := discard(cmd.Context(), held); err != nil {
				return err
			}
		}
		return errors.Join(writeData(cmd, reports.Table, holdingsDocument(title, held), nil), unread)
	}
	return cmd
}

// holdings returns all that can be read, beside the error of what cannot.
func holdings(ctx context.Context) ([]holding, error) {
	held := []holding{}
	buckets, storeErr := cache.Survey(ctx, cache.Dir())
	for _, b := range buckets {
		held = append(held, holding{Kind: b.Bucket, Entries: b.Entries, Bytes: b.Bytes})
	}
	for _, s := range datasets.Sources() {
		h := holding{Kind: datasetKind, Name: s.Name}
		for _, f := range s.Files() {
			paths, bytes := download.Written(download.Spec{Dest: f.Path, SHA256: f.SHA256})
			h.Paths, h.Bytes = append(h.Paths, paths...), h.Bytes+bytes
		}
		if len(h.Paths) > 0 {
			held = append(held, h)
		}
	}
	models, hubErr := download.StoredModels()
	for _, m := range models {
		held = append(held, holding{Kind: modelKind, Name: m.Name, Bytes: m.Bytes, Shared: m.Shared, Paths: []string{m.Dir}})
	}
	return held, errors.Join(storeErr, hubErr)
}

func discard(ctx context.Context, held []holding) (err error) {
	var buckets []string
	for _, h := range held {
		if h.Paths == nil {
			buckets = append(buckets, h.Kind)
		}
		for _, path := range h.Paths {
			err = errors.Join(err, os.RemoveAll(path))
		}
	}
	if buckets == nil {
		return err
	}
	return errors.Join(err, cache.Clear(ctx, cache.Dir(), buckets...))
}

func holdingsDocument(title string, held []holding) *render.Document {
	if len(held) == 0 {
		return &render.Document{Title: title + ": nothing"}
	}
	table := render.Table{Header: []string{"kind", "size", "content"}}
	var total int64
	for _, h := range held {
		content := h.Name
		if h.Paths == nil {
			content = humanize.Comma(int64(h.Entries)) + " " + cmp.Or(cacheKinds[h.Kind], "entries")
		} else if h.Shared {
			content += ", shared with another program"
		}
		table.Add(h.Kind, humanize.Bytes(uint64(h.Bytes)), content)
		total += h.Bytes
	}
	doc := &render.Document{Title: title + ": " + humanize.Bytes(uint64(total))}
	doc.Add(table)
	return doc
}
