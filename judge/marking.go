package judge

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/model"
)

// The metrics of a question that is marked [datasets.ByFault]. With accuracy they add up to 1.
const (
	// MetricHallucination is 1 when the reply says something false or unfounded.
	MetricHallucination = "hallucination_rate"
	// MetricOmission is 1 when it says nothing false, but is empty or incomplete, or declines needlessly.
	MetricOmission = "omission_rate"
)

// marking returns how a question is scored, or nil if that is by one gold in the usual way.
func (s Scorer) marking(q datasets.Question) func(context.Context, datasets.Question, Answer) (Result, error) {
	switch {
	case len(q.Choices) > 0:
		return s.scoreChoice
	case q.Marking == datasets.InOrder:
		return s.scoreOrder
	case len(q.Criteria) > 0:
		return s.scoreRubric
	case q.Marking == datasets.ByFault || s.Protocol == HaluMem:
		return s.scoreFault
	case s.Protocol == MemoryAgentBench:
		return s.under("", containment{}).scoreAnswer
	case s.Protocol == LoCoMoPlus:
		return s.under("aware.txt", s.Judge).scoreAnswer
	case s.Protocol == PrefEval:
		return s.under("preference.txt", s.Judge).scoreAnswer
	}
	return nil
}

// under returns the scorer with a judge whose chat models follow other instructions, unless the user gave theirs.
func (s Scorer) under(prompt string, j Judge) Scorer {
	switch own := j.(type) {
	case Model:
		if own.Prompt == "" {
			j = instructed{own.Chat, prompt, s.Protocol}
		}
	case *Model:
		return s.under(prompt, *own)
	case Panel:
		members := make(Panel, len(own))
		for i, member := range own {
			members[i] = s.under(prompt, member).Judge
		}
		j = members
	}
	s.Judge = j
	return s
}

// instructed is a chat model that grades from 0 to 2 by the instructions of one way of marking.
type instructed struct {
	model.Chat
	prompt   string
	protocol Protocol
}

func (m instructed) Judge(ctx context.Context, q datasets.Question, a Answer) (Verdict, error) {
	if v, ok := plainVerdict(q, a); ok {
		return v, nil
	}
	data := struct {
		Question  string   `json:"question,omitempty"`
		Reference string   `json:"reference"`
		Facts     []string `json:"facts,omitempty"`
		Reply     string   `json:"reply"`
	}{q.Query, q.Gold, q.Basis, a.final().Text}
	if m.protocol == BEAM {
		data.Question = "" // The authors' prompt has a place for it, which their code never fills.
	}
	return ask(ctx, m.Chat, inquiry{prompt: m.prompt, with: q, data: data}, func(text string) (Verdict, error) { return parseVerdict(text, data.Reply, false) })
}

// overrule puts the user's verdict on a choice or a whole rubric in place of the one that was found.
func (s Scorer) overrule(q datasets.Question, a Answer, r Result) Result {
	correct, given := s.Verdicts.find(q, a)
	if found, scored := r.Metrics[MetricAccuracy]; given && scored && found != indicator(correct) {
		r.Metrics[MetricAccuracy], r.Metrics[MetricJudge] = indicator(correct), indicator(correct)
		if _, rated := r.Metrics[MetricRubric]; rated {
			r.Metrics[MetricRubric] = indicator(correct)
		}
		r.Overruled, r.Reason = true, "by your verdict; the judge had: "+r.Reason
	}
	return r
}

// unjudged returns the result of a reply with the metrics that need no verdict.
func unjudged(q datasets.Question, a Answer, abstained bool) Result {
	r := Result{Metrics: map[string]float64{}, Abstained: abstained}
	if q.Unanswerable {
		r.Metrics[MetricAbstention] = indicator(abstained)
	} else {
		r.Metrics[MetricFalseRefusal] = indicator(abstained)
	}
	addDeclared(r.Metrics, q, a)
	return r
}

// scoreFault sorts a reply as HaluMem does: right, an omission, or else a hallucination.
func (s Scorer) scoreFault(ctx context.Context, q datasets.Question, a Answer) (Result, error) {
	r, err := s.under("fault.txt", s.Judge).scoreAnswer(ctx, q, a)
	if err != nil {
		return r, err
	}
	right := r.Metrics[MetricAccuracy] == 1
	// Where there is no answer, a half-right reply is one that declines and then guesses.
	incomplete := r.Metrics[MetricJudge] > 0 && !q.Unanswerable
	omitted := !right && (incomplete || r.Abstained || a.blank())
	r.Metrics[MetricOmission], r.Metrics[MetricHallucination] = indicator(omitted), indicator(!right && !omitted)
	r.Metrics[MetricJudge] = indicator(right)
	return r, nil
}

// containment is MemoryAgentBench's judge: a reply is right if it holds a gold, even inside a word.
type containment struct{}

func (containment) Name() string { return "containment" }

func (containment) Judge(_ context.Context, q datasets.Question, a Answer) (Verdict, error) {
	holds := func(gold string) bool { return strings.Contains(bareWords(MemoryAgentBench.text(a)), bareWords(gold)) }
	if holds(q.Gold) || slices.ContainsFunc(q.Accepted, holds) {
		return Verdict{Grade: Right, Reason: "the reply holds the gold"}, nil
	}
	return Verdict{Reason: "the reply does not hold the gold"}, nil
}

var (
	asciiMarks = regexp.MustCompile(`[[:punct:]]`)
	anArticle  = regexp.MustCompile(`\b(?:a|an|the)\b`)
)

func bareWords(text string) string {
	text = asciiMarks.ReplaceAllString(strings.ToLower(text), "")
	return strings.Join(strings.Fields(anArticle.ReplaceAllString(text, " ")), " ")
}
