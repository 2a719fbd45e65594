package reports

import (
	"strings"
	"testing"

	"github.com/mattn/go-runewidth"
)

func TestTerminalReportFitsAndRates(t *testing.T) {
	r := mustReport(t, Options{}, play(6, 30, player{name: "none", right: share(0)}, player{name: "full", tokens: 18000, right: share(0.4)},
		player{name: "rag", tokens: 2000, right: share(0.6)}, player{name: "memory", tokens: 900, right: share(0.8)}))
	text := written(t, r, Table)
	t.Log("\n" + text + written(t, r, Markdown)[:1500])
	for line := range strings.Lines(text) {
		if runewidth.StringWidth(line) > 100 {
			t.Errorf("wider than 100 columns: %s", line)
		}
	}
	wantText(t, text, "0.00 poor", "fair", "good", "False refusals", "n=36", "What to fix in memory", "Top priority", "Second priority")
}
