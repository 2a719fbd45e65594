package judge

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/model"
)

func TestChoicesAreReadFromChattyReplies(t *testing.T) {
	options := []string{"Green tea", "Black coffee", "I do not drink either.", "Tea"}
	for want, replies := range map[int][]string{
		0: {"a", "A", "(a)", "A.", "green tea", "The answer is A.", "A is the best fit.", "You told me that you like green tea.", "Ａ"},
		1: {
			"B", "b)", "**B**", "[B]", "B. Black coffee", "(b) Black coffee", "Option B", "option b fits best", "I'd go with (b), as you said so in May.",
			"A good question! I think the answer is B.", "Not (a), but (b).", "(a) is wrong; (b) fits.", "I would pick B rather than A.",
			"Answer: b", "The answer is (a). Wait, no: you changed. Final answer: (b)", "<think>(a) or (c)?</think>(b)", `\boxed{B}`,
			"(a) is dated and (c) too. <final_answer>(b)</final_answer>", "<choice>B</choice>", "答案是B", "我选B。", "It isn't green tea. Black coffee is your drink.",
			"I choose (b). Option (a) was true once, and (d) is vague.", "The correct answer is:\n\n(b) Black coffee",
			"Option (b) fits best. Option (a) was your old drink.", "(a) was true in May; (b) is correct now.", "Option 2", "The correct option is the second one.",
		},
		2: {"(c) I do not drink either.", "I do not drink either", "c: you said so"},
		3: {"Tea.", "D"},
		-1: {
			"", "I don't know.", "A nice drink would suit you.", "(a) or (b)", "(a), (b), (c), (d)", "The answer is (a), (b) or (c).", "(e)", "Not (b).",
			"Green tea or black coffee", "See the note(s) from 9 a.m.", "<think>It is (b)",
			"(a) is correct. (b) is correct.", "(a) or (b) is right.", "Option 1 or option 2", "Option 5", "Not the first option.", "The first one you tried was bitter.",
			"Which?\n\n(a) Green tea\n(b) Black coffee\n(c) I do not drink either.\n(d) Tea\n\nChoose the one option that fits best, and reply with its letter in parentheses.",
		},
	} {
		for _, reply := range replies {
			if got := readChoice(options, reply); got != want {
				t.Errorf("%q chooses %d, want %d", reply, got, want)
			}
		}
	}
}

// metricsAre checks some metrics of a reply. NaN stands for one that must be absent.
func metricsAre(t *testing.T, s Scorer, q datasets.Question, reply string, want map[string]float64) {
	t.Helper()
	r, err := s.Score(t.Context(), q, Answer{Text: reply})
	if err != nil {
		t.Fatal(err)
	}
	for name, value := range want {
		if got, ok := r.Metrics[name]; ok == math.IsNaN(value) || math.Abs(got-value) > 1e-9 {
			t.Errorf("%q under %q: %s is %v (%t), want %v; %s", reply, s.Protocol, name, got, ok, value, r.Reason)
		}
	}
}

func TestChoicesAreScoredWithTheirFloors(t *testing.T) {
	q := datasets.Question{Query: "Where?", Choices: []string{"Turin", "Geneva", "Oslo", "Riga"}, Gold: "Geneva", Outdated: []string{"Turin"}}
	metricsAre(t, Scorer{}, q, "(b)", map[string]float64{"accuracy": 1, "chance": 0.25, "longest_option": 1, "unreadable_choice_rate": 0, "f1": math.NaN()})
	metricsAre(t, Scorer{}, q, "(a)", map[string]float64{"accuracy": 0, "stale_rate": 1})
	metricsAre(t, Scorer{}, q, "(a) or (b)", map[string]float64{"accuracy": 0, "unreadable_choice_rate": 1, "false_refusal_rate": 0})
	metricsAre(t, Scorer{}, q, "I don't know.", map[string]float64{"accuracy": 0, "unreadable_choice_rate": 0, "false_refusal_rate": 1})
	for reply, right := range map[string]float64{"Geneva": 0, "b is a fit": 0, "Not (b).": 1, "(a)? <final_answer>(b)": 1, "(b) <final_answer> a": 1} {
		metricsAre(t, Scorer{Protocol: PersonaMem}, q, reply, map[string]float64{"accuracy": right})
	}
}

// graded is a judge that looks each gold up.
type graded func(gold, reply string) (Grade, error)

func (graded) Name() string { return "graded" }

func (g graded) Judge(_ context.Context, q datasets.Question, a Answer) (Verdict, error) {
	grade, err := g(q.Gold, a.Text)
	return Verdict{Grade: grade}, err
}

func TestRubricsKeepHalvesUnlessOfficial(t *testing.T) {
	q := datasets.Question{Query: "?", Gold: "all", Criteria: []string{"The reply should state: x", "y", "z"}}
	j := graded(func(gold, _ string) (Grade, error) { return map[string]Grade{"x": Right, "y": Partial}[gold], nil })
	metricsAre(t, Scorer{Judge: j}, q, "text", map[string]float64{"rubric": 0.5, "accuracy": 0})
	metricsAre(t, Scorer{Judge: j, Protocol: BEAM}, q, "text", map[string]float64{"rubric": 1.0 / 3})
	r, err := Scorer{Judge: graded(func(string, string) (Grade, error) { return Right, ErrUnreadable })}.Score(t.Context(), q, Answer{Text: "text"})
	if _, scored := r.Metrics[MetricRubric]; scored || !errors.Is(err, ErrUnreadable) {
		t.Errorf("an unreadable rating gave %v, %v", r.Metrics, err)
	}
}

// The figures of tau are those of scipy.stats.kendalltau on the same ranks.
func TestEventsAreScoredByTheirOrder(t *testing.T) {
	q := datasets.Question{Query: "In which order?", Gold: "-", Marking: datasets.InOrder, Criteria: []string{"bought a kayak", "painted the shed", "visited Lisbon"}}
	for reply, want := range map[string][2]float64{
		"bought a kayak\npainted the shed\nvisited Lisbon":        {1, 1},
		"visited Lisbon\npainted the shed\nbought a kayak":        {0, 0},
		"painted the shed\nbought a kayak\nvisited Lisbon":        {2.0 / 3, 2.0 / 3},
		"Sure!\nbought a kayak\npainted the shed\nvisited Lisbon": {1, 0.5},
		"bought a kayak": {0.9082482904638631 / 3, 0.9082482904638631},
		"":               {0, (1 - 0.7071067811865477) / 2},
	} {
		metricsAre(t, Scorer{}, q, reply, map[string]float64{"rubric": want[0]})
		metricsAre(t, Scorer{Protocol: BEAM}, q, reply, map[string]float64{"rubric": want[1]})
	}
	metricsAre(t, Scorer{}, q, "1) You bought a kayak, 2) painted the shed, and then visited Lisbon.", map[string]float64{"accuracy": 1})
}

func TestHallucinationIsToldFromOmission(t *testing.T) {
	q := datasets.Question{Query: "Which pets does Ann have?", Gold: "a parrot and a tortoise", Marking: datasets.ByFault}
	want := func(hallucination, omission float64) map[string]float64 {
		return map[string]float64{"hallucination_rate": hallucination, "omission_rate": omission, "accuracy": 1 - hallucination - omission, "judge": 1 - hallucination - omission}
	}
	metricsAre(t, Scorer{}, q, "A tortoise and a parrot.", want(0, 0))
	metricsAre(t, Scorer{}, q, "A parrot.", want(0, 1))
	metricsAre(t, Scorer{}, q, "I don't know.", want(0, 1))
	metricsAre(t, Scorer{}, q, "", want(0, 1))
	metricsAre(t, Scorer{}, q, "A dog.", want(1, 0))
	q.Unanswerable = true
	metricsAre(t, Scorer{}, q, "I don't know.", want(0, 0))
	metricsAre(t, Scorer{}, q, "A dog.", want(1, 0))
}

func TestContainmentPassesBothValues(t *testing.T) {
	q := datasets.Question{Query: "Where is the fair held?", Gold: "The Hague", Outdated: []string{"Turin"}}
	for reply, right := range map[string]float64{"hague!": 1, "Turin or the Hague": 1, "Turin": 0} {
		metricsAre(t, Scorer{Protocol: MemoryAgentBench}, q, reply, map[string]float64{"accuracy": right})
	}
	metricsAre(t, Scorer{}, q, "Turin or the Hague", map[string]float64{"accuracy": 0})
}

// overheard is a chat model that keeps what it was last sent, and gives half marks.
type overheard struct{ sent *string }

func (overheard) Name() string { return "overheard" }

func (o overheard) Complete(_ context.Context, req model.Request) (model.Response, error) {
	*o.sent = req.Messages[0].Content + req.Messages[1].Content
	return model.Response{Text: "Score: 1"}, nil
}

func TestAModelJudgeGetsEachSetsInstructions(t *testing.T) {
	var sent string
	plain := datasets.Question{Query: "Which kayak?", Gold: "red", Basis: []string{"It is red."}}
	rubric := plain
	rubric.Criteria = []string{"names the colour"}
	for _, c := range []struct {
		protocol  Protocol
		q         datasets.Question
		has       string
		withQuery bool
	}{
		{"", rubric, `"reference":"names the colour"`, true}, {BEAM, rubric, "one item of a rubric", false}, {HaluMem, plain, `"facts":["It is red."]`, true},
		{LoCoMoPlus, plain, "remembers something", true}, {PrefEval, plain, "follows a preference", true},
	} {
		_, err := Scorer{Protocol: c.protocol, Judge: Panel{Model{Chat: overheard{&sent}}}}.Score(t.Context(), c.q, Answer{Text: "blue"})
		if err != nil || !strings.Contains(sent, c.has) || strings.Contains(sent, "Which kayak?") != c.withQuery {
			t.Errorf("%q sent %s (%v)", c.protocol, sent, err)
		}
	}
}

// ratedAnswer is an answer to a question of BEAM, with a model's rating of each item of its rubric.
type ratedAnswer struct {
	ID       string `json:"question_id"`
	Kind     string `json:"question_type"`
	Question string
	Rubric   []string
	Results  struct {
		Top struct {
			Score float64
			Reply string                    `json:"generated_answer"`
			Items []struct{ Score float64 } `json:"nugget_scores"`
		} `json:"top_200"`
	} `json:"cutoff_results"`
}

func ratedAnswers(t *testing.T) []ratedAnswer {
	if os.Getenv("MEMEVAL_TEST_DATA") == "" {
		t.Skip("MEMEVAL_TEST_DATA is not set")
	}
	var file struct{ Evaluations []ratedAnswer }
	text, err := os.ReadFile(filepath.Join(os.Getenv("MEMEVAL_TEST_DATA"), "beam", "rated-answers.json"))
	if err := errors.Join(err, json.Unmarshal(text, &file)); err != nil || len(file.Evaluations) != 240 {
		t.Fatal(len(file.Evaluations), err)
	}
	return file.Evaluations
}

func TestPublishedRatingsGiveThePublishedScores(t *testing.T) {
	for _, e := range ratedAnswers(t) {
		if e.Kind == "event_ordering" {
			continue
		}
		items := e.Results.Top.Items
		next := graded(func(string, string) (grade Grade, _ error) {
			grade, items = Grade(2*items[0].Score), items[1:]
			return grade, nil
		})
		r, err := Scorer{Judge: next}.Score(t.Context(), datasets.Question{Query: e.Question, Criteria: e.Rubric}, Answer{Text: e.Results.Top.Reply})
		// The file rounds to four places.
		if got := r.Metrics[MetricRubric]; err != nil || math.Abs(got-e.Results.Top.Score) > 5.1e-5 {
			t.Errorf("%s: %v, want %v (%v)", e.ID, got, e.Results.Top.Score, err)
		}
	}
}
