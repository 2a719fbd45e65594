package judge

import (
	"strings"
	"testing"
)

func TestAMetricThatCannotBeReportedIsRefused(t *testing.T) {
	for want, m := range map[string]Metric{
		"needs a name":     {},
		"declared already": {Name: MetricF1},
		"give it a Unit":   {Name: "stars", High: 5},
		"takes a range":    {Name: "words", Unit: "words", Watched: true},
	} {
		if err := AddMetric(m); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", m, err, want)
		}
	}
}

func TestNoUnitIsGuessedFromAName(t *testing.T) {
	for _, name := range []string{"reply_tokens", "rhyme_rate"} {
		if m := MetricNamed(name); m.Unit != UnknownUnit || m.Bounded() {
			t.Errorf("%s is taken for %+v", name, m)
		}
	}
}
