package terminal

import (
	"io"
	"strings"
	"time"

	"github.com/mattn/go-runewidth"
	"github.com/schollz/progressbar/v3"
)

const (
	widestBar = 20
	// besideBar is the room that a label, the counts, the rate and the times usually take.
	besideBar = 60
)

// Bar starts a progress bar on w. It returns nil if w is no terminal or there is nothing to count.
func Bar(w io.Writer, total int64, options ...progressbar.Option) *progressbar.ProgressBar {
	columns := Width(w)
	if columns == 0 || total == 0 {
		return nil
	}
	return progressbar.NewOptions64(total, append(options,
		progressbar.OptionSetWriter(clipped{Unguarded(w)}),
		progressbar.OptionSetWidth(min(max(columns-besideBar, 1), widestBar)),
		progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond))...)
}

// clipped cuts what is drawn to the terminal's present width. A carriage return goes back only to
// the start of a row, so a bar that wrapped would leave a row behind at every step.
type clipped struct{ w io.Writer }

func (c clipped) Write(p []byte) (int, error) {
	rows := strings.Split(string(p), "\r")
	for i, row := range rows {
		rows[i] = runewidth.Truncate(row, Width(c.w)-1, "")
	}
	_, err := io.WriteString(c.w, strings.Join(rows, "\r"))
	return len(p), err
}
