package reports

import (
	"context"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/reports/internal/history"
	"github.com/memeval/memeval/reports/internal/sheet"
	"github.com/memeval/memeval/reports/render"
)

// History follows each headline over the runs in a folder. Its Warnings name the runs that it leaves out.
type History history.History

// ReadHistory reads the runs at any depth of a folder that have all the given tags. It follows the
// named systems, or all of them. Beside an error, the history may be there for its warnings.
func ReadHistory(ctx context.Context, folder string, tags map[string]string, systems []string) (*History, error) {
	h, err := history.Read(ctx, folder, tags, systems)
	return (*History)(h), err
}

// Sheet lays the history out for a format. When brief, it tables only the latest runs.
func (h *History) Sheet(f Format, brief bool) Sheet {
	return sheetOf((*history.History)(h).Sheet(sheet.Format(f), brief))
}

// Charts draws each headline over the runs.
func (h *History) Charts() []render.Figure {
	return framed("memeval history", (*history.History)(h).Charts())
}

// StoreHeadlines leaves a digest of a run's scores in its folder, from which [ReadHistory] reads much faster.
func StoreHeadlines(dir string, run *bench.Results) error { return history.Store(dir, run) }
