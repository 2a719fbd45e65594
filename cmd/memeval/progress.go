package main

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// lineEvery is the pace of progress lines where there is no terminal to draw a bar on.
const lineEvery = 10 * time.Second

// progress shows the phases of a run, with the rate and the time left.
type progress struct {
	w           io.Writer
	phase       string
	bar         *progressbar.ProgressBar
	start, last time.Time
}

func (p *progress) update(phase string, done, total int) {
	now := time.Now()
	if phase != p.phase {
		p.clear()
		p.phase, p.start, p.last = phase, now, now
		if f, ok := p.w.(*os.File); ok && total > 0 && term.IsTerminal(int(f.Fd())) {
			p.bar = progressbar.NewOptions(total,
				progressbar.OptionSetWriter(p.w), progressbar.OptionSetDescription(phase), progressbar.OptionSetWidth(20),
				progressbar.OptionShowCount(), progressbar.OptionShowIts(), progressbar.OptionSetItsString("steps"),
				progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
		}
	}
	if p.bar != nil {
		_ = p.bar.Set(done)
	} else if done > 0 && now.Sub(p.last) >= lineEvery {
		p.last = now
		fmt.Fprintln(p.w, progressLine(phase, done, total, now.Sub(p.start)))
	}
}

func progressLine(phase string, done, total int, elapsed time.Duration) string {
	rate := float64(done) / elapsed.Seconds()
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
