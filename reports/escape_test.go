package reports

import (
	"encoding/csv"
	"encoding/xml"
	"strings"
	"testing"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
)

const awkward = "=cmd() </script><script>x</script> a|b \x1b[31m \u009b \u202e ]]> [l](u)\n# h"

// awkwardRun has that text in every place that a dataset, a system or a flag can fill.
func awkwardRun(right func(int, int) bool) *bench.Results {
	res := play(8, 25, player{awkward, agent.Params{awkward: awkward, "granularity": awkward, "k": "1"}, 5, right},
		player{awkward, agent.Params{awkward: awkward, "granularity": awkward, "k": "2"}, 9, right})
	res.Manifest.Dataset.Name, res.Judge, res.Warnings = awkward, awkward, []string{awkward}
	for i := range res.Scores {
		s := &res.Scores[i]
		s.Item, s.Kind, s.Query, s.Gold, s.Reply.Text, s.Reason = awkward+s.Item, awkward, awkward, awkward, awkward, awkward
	}
	res.Scores[0].Error = awkward
	return res
}

func TestAwkwardTextStaysText(t *testing.T) {
	r := mustReport(t, Options{}, awkwardRun(noTime))
	v := verdictOf(t, awkwardRun(noTime), Gate{Baseline: baselineOf(t, awkwardRun(always)), ShowText: true})
	var junit strings.Builder
	if err := v.WriteJUnit(&junit); err != nil {
		t.Fatal(err)
	}
	page, markdown := written(t, r, HTML), written(t, r, Markdown)+written(t, v, Markdown)
	visible, _, _ := strings.Cut(page, `<script type="application/json"`)
	for name, text := range map[string]string{
		"terminal": written(t, r, Table) + written(t, v, Table), "Markdown": markdown, "HTML": visible, "CSV": written(t, r, CSV), "JUnit": junit.String(),
	} {
		if strings.ContainsAny(text, "\x1b\u009b\u202e") || !strings.Contains(text, "x1b") {
			t.Errorf("%s holds a control character, or has dropped it", name)
		}
	}
	if n := strings.Count(page, "<script"); n != 2 || strings.Count(page, "</script") != 2 {
		t.Errorf("the page has %d scripts, want its data and its own", n)
	}
	for _, markup := range []string{"<script", "a|b", "[l](u)", "\n# h"} {
		if strings.Contains(markdown, markup) {
			t.Errorf("Markdown holds %q", markup)
		}
	}
	records, err := csv.NewReader(strings.NewReader(written(t, r, CSV))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, record := range records {
		for _, field := range record {
			if strings.HasPrefix(field, "=") {
				t.Fatalf("a spreadsheet would run %q", field)
			}
		}
	}
	var parsed struct {
		Suites []struct {
			Name string `xml:"name,attr"`
		} `xml:"testsuite"`
	}
	if err := xml.Unmarshal([]byte(junit.String()), &parsed); err != nil || !strings.Contains(parsed.Suites[0].Name, "<script>x</script> a|b") {
		t.Errorf("JUnit reads back as %+v, %v", parsed, err)
	}
	for _, chart := range r.Charts() {
		if err := xml.Unmarshal([]byte(chart.SVG), new(struct{})); err != nil || strings.Contains(chart.SVG, "</script") {
			t.Errorf("chart %s: %v", chart.Name, err)
		}
	}
}
