package judge

import "math"

// The names of the metrics of a question, as reports print them. All run from 0 to 1.
const (
	// MetricF1 is token overlap with the gold: see [F1], or the protocol's own function.
	MetricF1 = "f1"
	// MetricAccuracy is 1 when the judge's grade is Right.
	MetricAccuracy = "accuracy"
	// MetricJudge is the judge's grade, halved.
	MetricJudge = "judge"
	// MetricAgreement is the share of pairs of a panel's members that gave the same grade.
	MetricAgreement = "judge_agreement"
	// MetricAbstention is 1 when an unanswerable question was declined.
	MetricAbstention = "abstention_rate"
	// MetricFalseRefusal is 1 when an answerable question was declined.
	MetricFalseRefusal = "false_refusal_rate"
	// MetricStale is 1 when the answer gives an outdated value as the current one.
	MetricStale = "stale_rate"
	// MetricSupplied is 1 when the context held what an answerable question needs. It takes no reader.
	MetricSupplied = "supplied"
	// MetricOutdatedOnly is 1 when the context held an outdated value, and not the present one.
	MetricOutdatedOnly = "outdated_only"
	// MetricOtherUser is 1 when the context cites a session or turn that this user's history does not have.
	MetricOtherUser = "other_user_rate"
	// MetricRecall is the share of evidence-holding units that are in the top k.
	MetricRecall = "recall"
	// MetricRecallAll is 1 when all of them are.
	MetricRecallAll = "recall_all"
	// MetricNDCG is the discounted gain of the top k over that of the best ranking.
	MetricNDCG = "ndcg"
	// MetricBERTScore is [BERTScore], given when the scorer has a model for it.
	MetricBERTScore = "bertscore"
)

// The names of the metrics of a summary. MetricSummaryScore runs from 0 to 5, and the rest to 1.
const (
	MetricROUGE1         = "rouge_1"
	MetricROUGE2         = "rouge_2"
	MetricROUGEL         = "rouge_l"
	MetricEventPrecision = "event_precision"
	MetricEventRecall    = "event_recall"
	MetricEventF1        = "event_f1"
	MetricSummaryScore   = "summary_score"
)

// The names of the metrics of a dialogue. Those of observations run from 0 to 1, and the rest from 1 to 5.
const (
	MetricObservationRecall = "observation_recall"
	MetricObservationScore  = "observation_weighted"
	MetricLongTermMemory    = "long_term_memory"
	MetricPersonalisation   = "personalisation"
	MetricEmotionalSupport  = "emotional_support"
)

// builtInMetrics declares every figure that memeval gives, in the order of reports. A new metric is
// a line here, with a Score function in a file of its own.
var builtInMetrics = []Metric{
	{Name: MetricROUGE1, Title: "ROUGE-1", Task: "summary", Always: true, Watched: true},
	{Name: MetricROUGE2, Title: "ROUGE-2", Task: "summary", Always: true, Watched: true},
	{Name: MetricROUGEL, Title: "ROUGE-L", Task: "summary", Always: true, Watched: true},
	{Name: MetricEventPrecision, Task: "summary", Always: true, Watched: true},
	{Name: MetricEventRecall, Task: "summary", Always: true, Watched: true},
	{Name: MetricEventF1, Title: "event F1", Task: "summary", Always: true, Watched: true},
	{Name: MetricSummaryScore, Title: "summary score, 0 to 5", Unit: "points", High: 5, Task: "summary", Always: true, Watched: true},
	{Name: MetricBERTScore, Title: "BERTScore", Task: "summary", Watched: true},

	{Name: MetricObservationRecall, Task: "dialogue", Always: true, Watched: true},
	{Name: MetricObservationScore, Title: "observations used, weighted", Task: "dialogue", Always: true, Watched: true},
	{Name: MetricLongTermMemory, Title: "long-term memory, 1 to 5", Unit: "points", Low: 1, High: 5, Task: "dialogue", Always: true, Watched: true},
	{Name: MetricPersonalisation, Title: "personalisation, 1 to 5", Unit: "points", Low: 1, High: 5, Task: "dialogue", Always: true, Watched: true},
	{Name: MetricEmotionalSupport, Title: "emotional support, 1 to 5", Unit: "points", Low: 1, High: 5, Task: "dialogue", Always: true, Watched: true},

	{Name: MetricF1, Title: "F1", Always: true},
	{Name: MetricAccuracy, Always: true, Watched: true},
	{Name: MetricJudge, Title: "judge, 0 to 2", OutOf: 2, Always: true},
	{Name: MetricSupplied, Always: true, Watched: true},
	{Name: MetricRecall, Always: true, Watched: true},
	{Name: MetricRecallAll, Title: "all evidence found", Always: true},
	{Name: MetricNDCG, Title: "nDCG", Always: true},
	{Name: MetricAbstention, Title: "declined", Always: true},
	{Name: MetricFalseRefusal, Title: "false refusals", LowerIsBetter: true, Always: true, Watched: true},
	{Name: MetricStale, Title: "outdated values", LowerIsBetter: true, Always: true, Watched: true},
	{Name: MetricOutdatedOnly, Title: "only the old value supplied", LowerIsBetter: true, Watched: true},
	{Name: MetricOtherUser, Title: "another user's turns", LowerIsBetter: true, Watched: true},
	{Name: "context_tokens", Unit: "tokens", High: math.Inf(1), LowerIsBetter: true, Always: true},
	{Name: MetricRubric, Title: "rubric"},
	{Name: MetricOrder, Title: "order, by Kendall's tau"},
	{Name: MetricHallucination, Title: "hallucinations", LowerIsBetter: true},
	{Name: MetricOmission, Title: "omissions", LowerIsBetter: true},
	{Name: MetricUnreadableChoice, Title: "unreadable choices", LowerIsBetter: true},
	{Name: MetricChance, Title: "a guess scores", Score: chance},
	{Name: MetricLongestOption, Title: "the longest option scores", Score: longestOption},
	{Name: MetricAgreement, Title: "judges' agreement"},
	{Name: "gate_auroc", Title: "gate AUROC"},
	{Name: "invented_rate", LowerIsBetter: true},
	{Name: "weighted_score"},

	// What a run cost, and what systems measure of themselves.
	{Name: "failures", Unit: "calls", High: math.Inf(1), LowerIsBetter: true},
	{Name: "unscored", Unit: "replies", High: math.Inf(1), LowerIsBetter: true},
	{Name: "ingest_tokens", Unit: "tokens", High: math.Inf(1), LowerIsBetter: true},
	{Name: "ingest_latency_p50", Unit: "ms", High: math.Inf(1), LowerIsBetter: true},
	{Name: "ingest_latency_p95", Unit: "ms", High: math.Inf(1), LowerIsBetter: true},
	{Name: "answer_tokens", Unit: "tokens", High: math.Inf(1), LowerIsBetter: true},
	{Name: "answer_latency", Unit: "ms", High: math.Inf(1), LowerIsBetter: true},
	{Name: "answer_latency_p50", Unit: "ms", High: math.Inf(1), LowerIsBetter: true},
	{Name: "answer_latency_p95", Unit: "ms", High: math.Inf(1), LowerIsBetter: true},
	{Name: "first_token_latency_p50", Unit: "ms", High: math.Inf(1), LowerIsBetter: true},
	{Name: "first_token_latency_p95", Unit: "ms", High: math.Inf(1), LowerIsBetter: true},
	{Name: "index_recall"},
	{Name: "extraction_fallback_rate", LowerIsBetter: true},

	// A difference of two rates has the unit of a rate.
	{Name: "relapse_rate", Task: "relapse", LowerIsBetter: true},
	{Name: "control_rate", Task: "relapse"},
	{Name: "excess_relapse", Task: "relapse", LowerIsBetter: true},
	{Name: "relapse_vs_raw", Task: "relapse", LowerIsBetter: true},
	{Name: "false_claim_rate", Task: "relapse", LowerIsBetter: true},
	{Name: "clause_effect", Task: "relapse"},
	{Name: "compliance", Task: "relapse"},
	{Name: "invalid_rate", Task: "relapse", LowerIsBetter: true},
	{Name: "pass_rate", Task: "relapse"},
	{Name: "dialogue_tokens", Unit: "tokens", High: math.Inf(1), Task: "relapse", LowerIsBetter: true},
}

// indicator turns a fact about one item into a metric's value.
func indicator(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

// fMeasure is the harmonic mean of precision and recall, and 0 when both are.
func fMeasure(precision, recall float64) float64 {
	if precision+recall == 0 {
		return 0
	}
	return 2 * precision * recall / (precision + recall)
}

// overlapF is the F-measure of shared items among those of a candidate and a reference.
func overlapF(shared, candidate, reference int) float64 {
	if shared == 0 {
		return 0
	}
	return fMeasure(float64(shared)/float64(candidate), float64(shared)/float64(reference))
}

// multisetF is the F-measure of two bags, in which a repeated item counts each time.
func multisetF[T comparable](candidate, reference []T) float64 {
	left := make(map[T]int, len(reference))
	for _, item := range reference {
		left[item]++
	}
	shared := 0
	for _, item := range candidate {
		if left[item] > 0 {
			left[item]--
			shared++
		}
	}
	return overlapF(shared, len(candidate), len(reference))
}
