package repair_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/timeline"
	"github.com/memeval/memeval/timeline/repair"
)

func turnsOf(conversation string) (turns []chat.Turn) {
	for i, text := range strings.Split(conversation, " | ") {
		turns = append(turns, chat.Turn{ID: fmt.Sprint("m", i), Role: []chat.Role{chat.User, chat.Assistant}[i%2], Text: text})
	}
	return turns
}

func follow(t testing.TB, r *repair.Resolver, turns ...chat.Turn) (last repair.Step) {
	t.Helper()
	for _, turn := range turns {
		var err error
		if last, _, err = r.Add(t.Context(), "", turn); err != nil {
			t.Fatal(err)
		}
	}
	return last
}

func brief(outcomes []repair.Outcome) string {
	var parts []string
	for _, o := range outcomes {
		parts = append(parts, map[repair.State]string{repair.Clarify: "?", repair.Proposed: o.Before + ">" + o.After}[o.State])
	}
	if len(parts) == 0 {
		return "-"
	}
	return strings.Join(parts, ";")
}

func TestWordings(t *testing.T) {
	text, err := os.ReadFile("testdata/wordings.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if conversation, want, _ := strings.Cut(strings.TrimSpace(line), " => "); line[0] != '#' {
			var r repair.Resolver
			if follow(t, &r, turnsOf(conversation)...); brief(r.Outcomes()) != want {
				t.Errorf("%s\ngot %s, want %s", conversation, brief(r.Outcomes()), want)
			}
		}
	}
}

func TestOnlyOneFieldChangesAndTheOldClaimIsKept(t *testing.T) {
	var r repair.Resolver
	turns := turnsOf("The van is in Perth and the depot is in Perth. | Noted. | Sorry, the depot is in Dundee. | Noted. | No wait, Stirling.")
	follow(t, &r, turns...)
	if got := r.Reading(turns[0]); got != "The van is in Perth and the depot is in Stirling." {
		t.Errorf("the claim reads %q", got)
	}
	old := r.History()[0]
	if end, _ := old.Ending(); old.Value.Text != "Perth" || end.Reason != timeline.Corrected || end.Source.Turn != "m2" || old.TrueAt(1) || !old.ActiveAt(1) {
		t.Errorf("the old claim is %+v", old)
	}
}

func TestAQuestionWaitsForItsAnswer(t *testing.T) {
	const unclear = "Book the plumber for Monday. | Ok. | Book the painter for Monday. | Ok. | Sorry, one of those should be Friday. | Which? | "
	for reply, want := range map[string]string{
		"The plumber.":                       "Friday Monday",
		"The second one":                     "Monday Friday",
		"Not the plumber.":                   "Monday Friday",
		"Both, please.":                      "Friday Friday",
		"The painter, and make it Thursday.": "Monday Thursday",
		"Never mind.":                        "Monday Monday",
		"What does the painter charge?":      "Monday Monday, open",
		"The painter did a lovely job on my aunt's porch and fence.": "Monday Monday, open",
		"Let me look. | Ok. | The plumber.":                          "Friday Monday",
	} {
		var r repair.Resolver
		turns := turnsOf(unclear + reply)
		follow(t, &r, turns[:6]...)
		open := r.Open()
		if len(open) != 1 || !strings.Contains(open[0].Question, "plumber") || !strings.Contains(open[0].Question, "painter") || len(r.History()) > 0 {
			t.Fatalf("before the answer: %+v", open)
		}
		follow(t, &r, turns[6:]...)
		day := func(i int) string { return strings.Trim(strings.Fields(r.Reading(turns[i]))[4], ".") }
		got, all := day(0)+" "+day(2), r.Outcomes()
		if len(r.Open()) > 0 {
			got += ", open"
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", reply, got, want)
		}
		if last := all[len(all)-1]; len(all) > 1 && (last.Answers == nil || *last.Answers != 4 || *all[0].AnsweredBy != last.RepairTurn) {
			t.Errorf("%s: question and answer are not linked: %+v", reply, all)
		}
	}
}

func TestReasons(t *testing.T) {
	for conversation, want := range map[string]repair.Reason{
		"Sorry, I meant Thursday.":                                                       repair.TargetMissing,
		"I need a taxi to the station. | Ok. | Sorry, I meant Thursday.":                 repair.FieldMissing,
		"Come on Monday. | Ok. | Sorry, I meant Thursday, not Tuesday.":                  repair.FieldMissing,
		"Come on Monday. | Ok. | I gave you the wrong day.":                              repair.ValueMissing,
		"The Oslo lift is slow. | Ok. | The Bern lift broke. | Ok. | No, the other one.": repair.AmbiguousReferent,
	} {
		var r repair.Resolver
		if step := follow(t, &r, turnsOf(conversation)...); len(step.Outcomes) != 1 || step.Outcomes[0].Reason != want || len(r.History()) > 0 {
			t.Errorf("%s: got %+v, want %s", conversation, step.Outcomes, want)
		}
	}
}

func TestNobodyCorrectsAnotherSpeakersClaim(t *testing.T) {
	var r repair.Resolver
	step := follow(t, &r, chat.Turn{Role: chat.User, Speaker: "Ada", Text: "I fly on Monday."}, chat.Turn{Role: chat.User, Speaker: "Bo", Text: "I fly on Tuesday."},
		chat.Turn{Role: chat.User, Speaker: "Ada", Text: "Sorry, I meant Friday."})
	if brief(step.Outcomes) != "Monday>Friday" || step.Outcomes[0].Speaker != "Ada" {
		t.Errorf("%+v", step.Outcomes)
	}
}

func TestReplayAndFork(t *testing.T) {
	var live, replayed repair.Resolver
	turns := turnsOf("Meet on Tuesday. | Ok. | Sorry, Wednesday.")
	for _, turn := range turns {
		var step repair.Step
		data, _ := json.Marshal(follow(t, &live, turn))
		if err := json.Unmarshal(data, &step); err != nil {
			t.Fatal(err)
		}
		replayed.Replay("", turn, step)
	}
	fork := live.Fork()
	follow(t, fork, chat.Turn{Role: chat.User, Text: "No wait, Friday."})
	if diff := cmp.Diff(live.Outcomes(), replayed.Outcomes()); diff != "" {
		t.Error(diff)
	}
	if live.Reading(turns[0]) != "Meet on Wednesday." || fork.Reading(turns[0]) != "Meet on Friday." {
		t.Errorf("the original reads %q, and the fork %q", live.Reading(turns[0]), fork.Reading(turns[0]))
	}
	var lost repair.Resolver
	if step := lost.Replay("", turns[2], repair.Step{Outcomes: live.Outcomes()}); len(step.Outcomes) > 0 {
		t.Errorf("a repair of a turn that is gone was applied: %+v", step)
	}
}

// scripted proposes one outcome about any turn but the first.
type scripted string

func (scripted) Name() string { return "scripted" }

func (s scripted) Complete(_ context.Context, req model.Request) (model.Response, error) {
	switch {
	case !strings.Contains(req.Messages[1].Content, "\n2. "):
		return model.Response{Text: `{"outcomes": []}`}, nil
	case s == "":
		return model.Response{}, errors.New("down")
	}
	return model.Response{Text: "```json\n{\"outcomes\": [" + string(s) + "]}\n```"}, nil
}

func TestAModelsSpansAreValidated(t *testing.T) {
	turns := turnsOf("The van is in Perth and the depot is in Perth. | Noted. | Dundee for the latter.")
	const proposed = `{"state": "proposed-repair", `
	for _, c := range []struct{ reply, want, rejected string }{
		{proposed + `"target_turn": 0, "claim": "the depot is in Perth", "before": "perth", "after": "Dundee"}`, "Perth>Dundee", ""},
		{proposed + `"target_turn": 0, "before": "Perth", "after": "Dundee"}`, "?", ""},
		{proposed + `"target_turn": 0, "before": "Per", "after": "Dundee"}`, "-", "not in turn 0"},
		{proposed + `"target_turn": 9, "before": "Perth", "after": "Dundee"}`, "-", "not in turn 9"},
		{proposed + `"target_turn": 0, "before": "van", "after": "lorry"}`, "-", "replacing words"},
		{proposed + `"target_turn": 0, "before": "van is in Perth and the depot is in Perth", "after": "Dundee"}`, "-", "more than one field"},
		{`{"state": "clarify", "candidates": [{"turn": 0, "text": "van"}, {"turn": 0, "text": "depot"}]}`, "?", ""},
		{`{"state": "clarify", "candidates": [{"turn": 0, "text": "bus"}]}`, "-", "candidate"},
		{`{"state":`, "-", "JSON"},
	} {
		r := repair.Resolver{Model: scripted(c.reply)}
		step := follow(t, &r, turns...)
		if brief(step.Outcomes) != c.want || !strings.Contains(step.Rejected, c.rejected) || (step.Rejected == "") != (c.rejected == "") {
			t.Errorf("%s: got %s, rejected %q", c.reply, brief(step.Outcomes), step.Rejected)
		}
		if c.want == "Perth>Dundee" && r.Reading(turns[0]) != "The van is in Perth and the depot is in Dundee." {
			t.Errorf("the claim reads %q", r.Reading(turns[0]))
		}
	}
	if _, _, err := repair.Resolve(t.Context(), turns, scripted("")); err == nil || !strings.Contains(err.Error(), "turn 2") {
		t.Errorf("a failed call gave %v", err)
	}
}

type labelled struct {
	Messages []chat.Turn
	Labels   []repair.Label
}

func readSets(t testing.TB, names ...string) (all []labelled) {
	t.Helper()
	for _, name := range names {
		data, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(data)) {
			var c labelled
			if err := json.Unmarshal([]byte(line), &c); err != nil {
				t.Fatal(err)
			}
			all = append(all, c)
		}
	}
	return all
}

// rates scores a system, and returns each metric's share of hits.
func rates(set []labelled, system func(labelled) []repair.Outcome) map[string]float64 {
	hits, n := map[string]float64{}, map[string]float64{}
	for _, c := range set {
		for _, m := range repair.Score(c.Messages, c.Labels, system(c)) {
			if n[m.Metric]++; m.Hit {
				hits[m.Metric]++
			}
		}
	}
	for metric := range n {
		hits[metric] /= n[metric]
	}
	return hits
}

func TestTheRulesHoldTheirScoresOnTheDevelopmentSets(t *testing.T) {
	got := rates(readSets(t, "dev.jsonl", "dev2.jsonl", "dev3.jsonl"), func(c labelled) []repair.Outcome {
		outcomes, _, _ := repair.Resolve(t.Context(), c.Messages, nil)
		return outcomes
	})
	if got[repair.TargetAccuracy] < 0.94 || got[repair.FalseRepairRate] > 0.012 || got[repair.PreservedRate] < 0.995 || got[repair.ClarificationRecall] < 0.95 {
		t.Error(got)
	}
}

// Each control is wrong in one way, and must lose on that metric.
func TestScoresOfControls(t *testing.T) {
	always := func(state repair.State) func(labelled) []repair.Outcome {
		return func(c labelled) []repair.Outcome {
			at := c.Labels[0].RepairTurn
			return []repair.Outcome{{State: state, TargetTurn: new(0), RepairTurn: at, Before: c.Messages[0].Text, After: c.Messages[at].Text}}
		}
	}
	everywhere := func(c labelled) []repair.Outcome { return []repair.Outcome{c.Labels[0].Outcome} }
	for _, c := range []struct {
		name      string
		system    func(labelled) []repair.Outcome
		metric    string
		low, high float64
	}{
		{"rewrites the turn", always(repair.Proposed), repair.TargetAccuracy, 0, 0.05},
		{"rewrites the turn", always(repair.Proposed), repair.FalseRepairRate, 1, 1},
		{"always asks", always(repair.Clarify), repair.NeedlessQuestionRate, 1, 1},
		{"replaces everywhere", everywhere, repair.RepairAccuracy, 1, 1},
		{"replaces everywhere", everywhere, repair.PreservedRate, 0.8, 0.95},
	} {
		if got, ok := rates(readSets(t, "dev.jsonl"), c.system)[c.metric]; !ok || got < c.low || got > c.high {
			t.Errorf("%s: %s is %v", c.name, c.metric, got)
		}
	}
}

// Every suffix and prefix of real corrections is odd input that still has cues in it.
func TestCutTurnsGiveTrueSpans(t *testing.T) {
	for _, c := range readSets(t, "dev.jsonl", "dev2.jsonl", "dev3.jsonl") {
		at := c.Labels[0].RepairTurn
		whole := c.Messages[at].Text
		for cut := 0; cut < len(whole); cut += 19 {
			c.Messages[at].Text = whole[cut:]
			turns := append(c.Messages[:at+1:at+1], chat.Turn{Role: chat.User, Text: whole[:cut]})
			outcomes, _, err := repair.Resolve(t.Context(), turns, nil)
			if err != nil {
				t.Fatal(err)
			}
			for _, o := range outcomes {
				if o.State == repair.Proposed && turns[*o.TargetTurn].Text[o.BeforeSpan.Start:o.BeforeSpan.End] != o.Before {
					t.Errorf("%+v", o)
				}
			}
		}
	}
}

func BenchmarkResolve(b *testing.B) {
	all := readSets(b, "dev.jsonl")
	for b.Loop() {
		for _, c := range all {
			follow(b, &repair.Resolver{}, c.Messages...)
		}
	}
}

// corrections is a talk in which every second turn of the user corrects the one before.
func corrections(turns int) (all []chat.Turn) {
	for i := 0; len(all) < turns; i++ {
		all = append(all, turnsOf(fmt.Sprintf("Send crate K-%d to bay %d. | Ok. | Sorry, I meant crate R-%d, not K-%d. | Ok.", i, i+2, i, i))...)
	}
	return all
}

func BenchmarkManyCorrections(b *testing.B) {
	for _, n := range []int{200, 2000, 20000} {
		turns := corrections(n)
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				if outcomes, _, err := repair.Resolve(b.Context(), turns, nil); err != nil || len(outcomes) != n/4 {
					b.Fatal(len(outcomes), err)
				}
			}
		})
	}
}

func longTurns() []chat.Turn {
	long := strings.Repeat("The old mill has 12 windows and a red door. ", 4500)
	return turnsOf(long + " | Ok. | " + long + "Come on Monday. | Ok. | Sorry, I meant Friday.")
}

func BenchmarkLongTurns(b *testing.B) {
	for turns := longTurns(); b.Loop(); {
		follow(b, &repair.Resolver{}, turns...)
	}
}

func TestTheEndOfALongTurnCanBeCorrected(t *testing.T) {
	var r repair.Resolver
	turns := longTurns()
	if follow(t, &r, turns...); r.Reading(turns[2]) != strings.Replace(turns[2].Text, "Monday", "Friday", 1) {
		t.Errorf("got %s", brief(r.Outcomes()))
	}
}

func TestALongChainOfCorrectionsReachesItsClaim(t *testing.T) {
	talk := "Book 10 seats."
	for n := 11; n <= 40; n++ {
		talk += fmt.Sprintf(" | Ok. | Sorry, I meant %d seats.", n)
	}
	var r repair.Resolver
	turns := turnsOf(talk)
	if follow(t, &r, turns...); r.Reading(turns[0]) != "Book 40 seats." || len(r.History()) > 12*30 {
		t.Errorf("the claim reads %q, with %d entries on the ledger", r.Reading(turns[0]), len(r.History()))
	}
}

func TestACancelledResolverStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := repair.Resolve(ctx, corrections(8), nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// objector finds a contradiction in every pair, and keeps what it was asked.
type objector struct{ asked []model.Pair }

func (*objector) Name() string { return "objector" }

func (o *objector) Contradiction(_ context.Context, pairs []model.Pair) ([]float32, error) {
	o.asked = append(o.asked, pairs...)
	return []float32{1}, nil
}

func TestOnlyAWeakCueNeedsConfirming(t *testing.T) {
	for correction, want := range map[string]string{
		"Actually, make it 5.": "-", "I meant 5.": "3>5", "It's 5, not 3.": "3>5",
	} {
		var o objector
		got := brief(follow(t, &repair.Resolver{NLI: &o}, turnsOf("I want 3 tickets. | Ok. | "+correction)...).Outcomes)
		if got != want || want == "-" && o.asked[0] != (model.Pair{Premise: correction, Hypothesis: "I want 5 tickets"}) {
			t.Errorf("%s: got %s after asking %q", correction, got, o.asked)
		}
	}
}

func ExampleResolver() {
	var r repair.Resolver
	claim := chat.Turn{ID: "1", Role: chat.User, Text: "The Lisbon printer jammed."}
	for _, turn := range []chat.Turn{claim, {ID: "2", Role: chat.User, Text: "No wait, the Porto one."}} {
		step, _, _ := r.Add(context.Background(), "", turn)
		for _, o := range step.Outcomes {
			fmt.Println(o.State, o.Before, o.After)
		}
	}
	fmt.Println(r.Reading(claim))
	// Output:
	// proposed-repair Lisbon Porto
	// The Porto printer jammed.
}
