package judge

import (
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/memeval/memeval/datasets"
)

type metrics = map[string]float64

func wantMetrics(t *testing.T, what string, got, want metrics) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 1e-12), cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

var (
	home   = datasets.Question{Query: "Where does Noor live?", Gold: "Porto", Outdated: []string{"Ghent"}}
	pet    = datasets.Question{Query: "What pet does Noor keep?", Gold: "a grey parrot", Accepted: []string{"a bird"}}
	secret = datasets.Question{Query: "What does Noor earn?", Unanswerable: true}
)

func TestOnlyTheMetricsThatApplyAreGiven(t *testing.T) {
	for what, c := range map[string]struct {
		q    datasets.Question
		a    Answer
		want metrics
	}{
		"right":                        {home, Answer{Text: "In Porto."}, metrics{"f1": 2.0 / 3, "accuracy": 1, "judge": 1, "false_refusal_rate": 0, "stale_rate": 0}},
		"stale":                        {home, Answer{Text: "Ghent"}, metrics{"f1": 0, "accuracy": 0, "judge": 0, "false_refusal_rate": 0, "stale_rate": 1}},
		"half credit is kept":          {pet, Answer{Text: "parrot"}, metrics{"f1": 2.0 / 3, "accuracy": 0, "judge": 0.5, "false_refusal_rate": 0}},
		"an accepted answer":           {pet, Answer{Text: "Birds"}, metrics{"f1": 1, "accuracy": 1, "judge": 1, "false_refusal_rate": 0}},
		"the flag outranks the text":   {pet, Answer{Text: "a grey parrot", Declined: true}, metrics{"f1": 0, "accuracy": 0, "judge": 0, "false_refusal_rate": 1}},
		"declined by flag":             {secret, Answer{Declined: true}, metrics{"f1": 1, "accuracy": 1, "judge": 1, "abstention_rate": 1}},
		"silence is not an abstention": {secret, Answer{Text: " \n"}, metrics{"f1": 0, "accuracy": 0, "judge": 0, "abstention_rate": 0}},
		"nor is an error's text":       {secret, Answer{Text: "Error: connection refused"}, metrics{"f1": 0, "accuracy": 0, "judge": 0, "abstention_rate": 0}},
	} {
		r, err := Scorer{}.Score(t.Context(), c.q, c.a)
		if err != nil {
			t.Fatal(err)
		}
		wantMetrics(t, what, r.Metrics, c.want)
	}
}

// Each control is a system that knows nothing useful, and must fail where that predicts.
func TestNegativeControls(t *testing.T) {
	d, err := datasets.Open("builtin", datasets.Options{})
	if err != nil {
		t.Fatal(err)
	}
	mean := func(system func(datasets.Question) string, metric string, capability datasets.Capability) float64 {
		sum, n := 0.0, 0.0
		for _, u := range d.Outline {
			for _, q := range u.Questions {
				r, _ := Scorer{}.Score(t.Context(), q, Answer{Text: system(q)})
				if v, ok := r.Metrics[metric]; ok && (capability == "" || q.Capability == capability) {
					sum, n = sum+v, n+1
				}
			}
		}
		return sum / n
	}
	abstains := func(datasets.Question) string { return "I don't know." }
	echoes := func(q datasets.Question) string { return q.Query }
	knows := func(q datasets.Question) string {
		if q.Unanswerable {
			return abstains(q)
		}
		return q.Gold
	}
	keepsFirst := func(q datasets.Question) string {
		if len(q.Outdated) > 0 {
			return q.Outdated[0]
		}
		return knows(q)
	}
	for what, c := range map[string]struct{ got, low, high float64 }{
		"the gold's accuracy":            {mean(knows, MetricAccuracy, ""), 1, 1},
		"the gold's stale rate":          {mean(knows, MetricStale, ""), 0, 0},
		"abstaining, on unknowns":        {mean(abstains, MetricAbstention, ""), 1, 1},
		"abstaining, its false refusals": {mean(abstains, MetricFalseRefusal, ""), 1, 1},
		"abstaining, on facts":           {mean(abstains, MetricAccuracy, datasets.InformationExtraction), 0, 0},
		"echoing":                        {mean(echoes, MetricAccuracy, ""), 0, 0},
		"first value, on conflicts":      {mean(keepsFirst, MetricAccuracy, datasets.ConflictDetection), 0, 0},
		"first value, its stale rate":    {mean(keepsFirst, MetricStale, ""), 0.95, 1},
		"first value, on facts":          {mean(keepsFirst, MetricAccuracy, datasets.InformationExtraction), 1, 1},
	} {
		if !(c.got >= c.low && c.got <= c.high) {
			t.Errorf("%s is %.3f, want %g to %g", what, c.got, c.low, c.high)
		}
	}
}

func TestF1UnderEachProtocol(t *testing.T) {
	ask := func(kind, gold string) datasets.Question { return datasets.Question{Kind: kind, Gold: gold} }
	for _, c := range []struct {
		p    Protocol
		q    datasets.Question
		a    Answer
		want float64
	}{
		{"", ask("", "well-known runners, £1,800"), Answer{Text: "1800 the runner well known"}, 1},
		{"", ask("", "成都"), Answer{Text: "她在成都。"}, 2.0 / 3},
		{"", ask("", "книга"), Answer{Text: "Книгу"}, 1},
		{"", ask("", "A"), Answer{Text: "a"}, 1},
		{LoCoMo, ask("category_4", "well-known"), Answer{Text: "well known"}, 0},
		{LoCoMo, ask("category_1", "red kite, boat"), Answer{Text: "boats, kite, drum"}, (2.0/3 + 1) / 2},
		{LoCoMo, ask("category_3", "Yes; she sails"), Answer{Text: "yes"}, 1},
		{LoCoMo, secret, Answer{Text: "That is not mentioned."}, 1},
		{LoCoMo, secret, Answer{Text: "I don't know."}, 1},
		{LoCoMo, secret, Answer{Text: "Unknown", Declined: true}, 1},
		{ESMemEval, ask("", "very very old"), Answer{Text: "very very old"}, 2.0 / 3},
		{ESMemEval, ask("", "old"), Answer{}, 0},
		{ESMemEval, secret, Answer{Text: "unknown."}, 1},
		{ESMemEval, secret, Answer{Text: "I don't know."}, 0},
		{ESMemEval, secret, Answer{Declined: true}, 1},
	} {
		r, _ := Scorer{Protocol: c.p}.Score(t.Context(), c.q, c.a)
		if got := r.Metrics[MetricF1]; math.Abs(got-c.want) > 1e-12 {
			t.Errorf("%q: F1 of %+v for %q is %v, want %v", c.p, c.a, c.q.Gold, got, c.want)
		}
	}
}

func TestParseProtocol(t *testing.T) {
	for format, want := range map[datasets.Format]Protocol{datasets.LoCoMo: LoCoMo, datasets.LongMemEval: LongMemEval, datasets.EvoEmo: ESMemEval} {
		if got, err := ParseProtocol("Official", format); got != want || err != nil {
			t.Errorf("official for %s is %q, %v", format, got, err)
		}
	}
	for _, name := range []string{"official", "squad"} {
		if _, err := ParseProtocol(name, datasets.Suite); err == nil {
			t.Errorf("%q was accepted for a suite", name)
		}
	}
}
