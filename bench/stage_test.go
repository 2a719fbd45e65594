package bench_test

import (
	"strings"
	"testing"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
)

func TestControlsLandInTheirStage(t *testing.T) {
	evidence, other := []string{"s2t1"}, []string{"s1t1"}
	view := func(ids []string) []agent.Passage { return []agent.Passage{{Sources: ids}} }
	forgetful := saying(agent.Reply{Text: "Oslo", Sources: other})
	forgetful.holds = []string{"s1", "s3"}
	for want, f := range map[bench.Stage]*fake{
		bench.StageNotStored:    forgetful,
		bench.StageNotRetrieved: saying(agent.Reply{Text: "Ghent", Sources: []string{"s3t1"}, Passages: view([]string{"s3t1"})}),
		bench.StageCut:          saying(agent.Reply{Text: "Ghent", Sources: append(other, evidence...), Passages: view(other)}),
		bench.StageRefused:      saying(agent.Reply{Declined: true, Gated: true, Sources: evidence}),
		bench.StageOutdated:     saying(agent.Reply{Text: "Ghent", Sources: evidence, Passages: view(evidence)}),
		bench.StageMisread:      saying(agent.Reply{Text: "Oslo", Sources: evidence, Passages: view(evidence)}),
		bench.StageUnknown:      saying(agent.Reply{Text: "Oslo"}),
		"":                      saying(agent.Reply{Text: "Tartu"}),
	} {
		r := run(t, options(t, f))
		if got := scoreOf(t, r, "u-now").Stage; got != want {
			t.Errorf("stage %q, want %q", got, want)
		}
		if got := scoreOf(t, r, "u-dog").Stage; (got == bench.StageInvented) == (want == bench.StageRefused) {
			t.Errorf("the control for %q has stage %q on the unanswerable question", want, got)
		}
	}
}

func TestTheCeilingReadsTheEvidenceAndHasNoRecall(t *testing.T) {
	o := options(t, saying(agent.Reply{Text: "x"}))
	o.Ceiling = true
	r := run(t, o)
	s := r.Scores[4]
	if _, hasRecall := s.Metrics["recall"]; s.System != "ceiling" || !r.Manifest.Arms[1].Ceiling || hasRecall || !strings.Contains(s.Reply.Text, "Ghent") {
		t.Errorf("got %+v", s)
	}
}

func TestEvidenceFromTheFutureIsNotHeldAgainstASystem(t *testing.T) {
	u := mover("u")
	u.Questions[1].Evidence = append(u.Questions[1].Evidence, datasets.Ref{Session: 2})
	seen := []string{"s1t1"}
	o := options(t, saying(agent.Reply{Text: "Oslo", Sources: seen, Passages: []agent.Passage{{Sources: seen}}}))
	o.Dataset = dataset(t, u)
	r := run(t, o)
	if s := scoreOf(t, r, "u-early"); s.Metrics["recall"] != 1 || s.Stage != bench.StageMisread {
		t.Errorf("recall %v at stage %q", s.Metrics["recall"], s.Stage)
	}
	wantWarning(t, r, "some evidence comes after its question")
}
