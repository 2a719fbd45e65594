// Package say words names and figures as people read them, in every report.
package say

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/render"
)

// Title returns the name of a metric, slice or stage as people read it.
func Title[S ~string](name S) string {
	if name == "all" {
		return "all questions"
	}
	return judge.MetricNamed(string(name)).Title
}

func Capital(s string) string {
	if s == "" || s[0] < 'a' || s[0] > 'z' {
		return s
	}
	return strings.ToUpper(s[:1]) + s[1:]
}

const NotAvailable = "n/a"

// Shown returns an estimate on the scale on which people read the metric.
func Shown(metric string, e stats.Estimate) stats.Estimate {
	if top := judge.MetricNamed(metric).OutOf; top != 0 {
		return e.Scaled(top)
	}
	return e
}

// Number prints a value of a metric.
func Number(metric string, v float64) string {
	switch {
	case math.IsNaN(v):
		return NotAvailable
	case judge.MetricNamed(metric).Unit == "tokens" || math.Abs(v) >= 100:
		return Whole(int(math.Round(v)))
	}
	return fmt.Sprintf("%.2f", v)
}

func Whole(n int) string { return humanize.Comma(int64(n)) }

// Count returns "1 user" or "2 users".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Whole(n) + " " + noun
}

// CellOf returns an estimate of a metric as a table shows it: the value over its interval, or "n/a".
func CellOf(metric string, e stats.Estimate) render.Cell {
	e = Shown(metric, e)
	c := render.Cell{Text: Number(metric, e.Value)}
	if low, high := Number(metric, e.Low), Number(metric, e.High); e.Bounded() && e.Low < e.High {
		c.Note = low + "–" + high
		if e.Low < 0 {
			c.Note = low + " to " + high
		}
	}
	return c
}

// Inline returns an estimate as a sentence holds it.
func Inline(metric string, e stats.Estimate) string {
	c := CellOf(metric, e)
	if c.Note == "" {
		return c.Text
	}
	return c.Text + " (" + c.Note + ")"
}

// Clip shortens text to at most limit characters and an ellipsis.
func Clip(text string, limit int) string {
	for at := range text {
		if limit--; limit < 0 {
			return text[:at] + "…"
		}
	}
	return text
}

func Duration(ms float64) string {
	switch {
	case math.IsNaN(ms):
		return NotAvailable
	case ms < 0.1:
		return "<0.1 ms"
	case ms >= 1000:
		return fmt.Sprintf("%.1f s", ms/1000)
	case ms >= 10:
		return fmt.Sprintf("%.0f ms", ms)
	}
	return fmt.Sprintf("%.1f ms", ms)
}

func Signed(v float64) string {
	text := fmt.Sprintf("%+.2f", v)
	if text[1:] == "0.00" {
		text = fmt.Sprintf("%+.3f", v)
	}
	if text[1:] == "0.000" {
		return "0.00"
	}
	return text
}

// TopOf returns the highest value of a rate, on the scale on which people read it.
func TopOf(metric string) float64 { return cmp.Or(judge.MetricNamed(metric).OutOf, 1) }
