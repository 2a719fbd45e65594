package cli

import (
	"fmt"
	"io"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/memeval/memeval/internal/terminal"
)

// lineEvery is the pace of progress lines where there is no terminal to draw a bar on.
const lineEvery = 10 * time.Second

// progress shows the phases of a run, with the rate and the time left.
type progress struct {
	w     io.Writer
	phase string
	bar   *progressbar.ProgressBar
	// marks are the last few lines. The rate is taken from the oldest, since the steps of a
	// phase differ in cost and an early burst says little of what is left.
	marks []mark
}

type mark struct {
	at   time.Time
	done int
}

func (p *progress) update(phase string, done, total int) {
	now := time.Now()
	if phase != p.phase {
		p.clear()
		p.phase, p.marks = phase, []mark{{now, done}}
		p.bar = terminal.Bar(p.w, int64(total), progressbar.OptionSetDescription(phase),
			progressbar.OptionShowIts(), progressbar.OptionSetItsString("steps"), progressbar.OptionClearOnFinish())
	}
	if p.bar != nil {
		_ = p.bar.Set(done)
	} else if from := p.marks[0]; done > from.done && now.Sub(p.marks[len(p.marks)-1].at) >= lineEvery {
		fmt.Fprintln(p.w, progressLine(phase, done, total, float64(done-from.done)/now.Sub(from.at).Seconds()))
		p.marks = append(p.marks[max(len(p.marks)-2, 0):], mark{now, done})
	}
}

func progressLine(phase string, done, total int, rate float64) string {
	left := time.Duration(float64(total-done) / rate * float64(time.Second))
	return fmt.Sprintf("%s: %d of %d steps, %.1f a second, %s left", phase, done, total, rate, left.Round(time.Second))
}

// clear takes the bar off the terminal.
func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
		p.bar = nil
	}
}
