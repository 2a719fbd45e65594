package gate

import "testing"

func TestTheContextChangesTheVerdict(t *testing.T) {
	weak := Evidence{Reader: "rules", Signals: Signals{"phrase": 0.1}}
	lenient := Calibration{Version: Version, Threshold: 0.5, Bias: 9}
	with := func(change func(*Calibration)) Context {
		c := lenient
		change(&c)
		return Context{Calibration: &c}
	}
	retired := map[string]float64{"valueless": -1}
	for name, c := range map[string]struct {
		Context
		open bool
	}{
		"as it is":                         {Context{}, false},
		"low threshold":                    {Context{Threshold: 0.001}, true},
		"own calibration":                  {Context{Calibration: &lenient}, true},
		"one for this reader":              {with(func(c *Calibration) { c.Reader = "rules" }), true},
		"one for another reader":           {with(func(c *Calibration) { c.Reader = "another" }), false},
		"one for another embedder":         {with(func(c *Calibration) { c.Embedder = "another" }), false},
		"an outdated one loses its bias":   {with(func(c *Calibration) { c.Weights = retired }), false},
		"an outdated one keeps its cutoff": {with(func(c *Calibration) { c.Weights, c.Threshold = retired, 0.001 }), true},
	} {
		if d := Decide(weak, c.Context); d.Open != c.open {
			t.Errorf("%s: %q", name, d.Reasons)
		}
	}
	if d := Decide(Evidence{Empty: true}, Context{Threshold: 0.001}); d.Open || d.Support != 0 {
		t.Errorf("with nothing found: %+v", d)
	}
	if d := Decide(Evidence{Signals: Signals{"stored": 1, "phrase": 1}}, Context{}); !d.Open {
		t.Errorf("with an answer from the fact table: %q", d.Reasons)
	}
}

func TestEachReaderAndSearchHasItsShippedCalibration(t *testing.T) {
	for _, want := range shipped {
		if got := ShippedFor(want.Reader, want.Embedder); got.Reader != want.Reader || got.Embedder != want.Embedder {
			t.Errorf("%s over %s got that of %s over %s", want.Reader, want.Search(), got.Reader, got.Search())
		}
	}
	if c := ShippedFor("own/reader", "own/embedder"); c.Reader == "rules" || c.Reader == "" || c.Embedder != "" {
		t.Errorf("other models got that of %q over %s", c.Reader, c.Search())
	}
}
