package download

import (
	"fmt"
	"io"

	"github.com/dustin/go-humanize"
	"github.com/schollz/progressbar/v3"

	"github.com/memeval/memeval/internal/terminal"
)

// meter shows one transfer: a line at the start, and then a bar on a terminal or, elsewhere and
// for a large file, a line at each quarter.
type meter struct {
	w           io.Writer
	bar         *progressbar.ProgressBar
	label       string
	done, total int64 // total is -1 when unknown
}

const largeFile = 4 << 20

func newMeter(w io.Writer, label string, done, total int64) *meter {
	m := &meter{w: w, label: label, done: done, total: total}
	switch {
	case w == nil:
		m.w = io.Discard
	case total < 0:
		fmt.Fprintf(w, "downloading %s\n", label)
	case done > 0:
		fmt.Fprintf(w, "resuming %s (%s of %s)\n", label, humanize.Bytes(uint64(done)), humanize.Bytes(uint64(total)))
	default:
		fmt.Fprintf(w, "downloading %s (%s)\n", label, humanize.Bytes(uint64(total)))
	}
	if m.bar = terminal.Bar(w, total, progressbar.OptionShowBytes(true)); m.bar != nil {
		_ = m.bar.Set64(done)
	}
	return m
}

func (m *meter) add(n int) {
	before := m.done
	m.done += int64(n)
	if m.bar != nil {
		_ = m.bar.Add(n)
	} else if m.total >= largeFile && 4*m.done/m.total > 4*before/m.total {
		fmt.Fprintf(m.w, "  %s: %d%%\n", m.label, 25*(4*m.done/m.total))
	}
}

func (m *meter) close() {
	if m.bar != nil {
		_ = m.bar.Exit()
		fmt.Fprintln(m.w)
	}
}
