package browser

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/tally"
)

// The outcomes of an answer that are no failure stage.
const (
	outcomeRight    = "right"
	outcomeFailed   = "call_failed"
	outcomeUnscored = "unscored"
)

// outcomeOf returns one of those, or the stage at which an answer went wrong.
func outcomeOf(r *tally.Report, s *bench.Score) string {
	v, scored := tally.ValueOf(s, r.Basis.Metric)
	switch {
	case s.Error != "":
		return outcomeFailed
	case s.Stage != "":
		return string(s.Stage)
	case !scored:
		return outcomeUnscored
	case v < 1:
		return string(r.Basis.Missed)
	}
	return outcomeRight
}

// halfCredit reports whether the judge found an answer partly right, which accuracy counts as wrong.
func halfCredit(s *bench.Score) bool {
	grade, judged := tally.ValueOf(s, judge.MetricJudge)
	return judged && grade > 0 && grade < 1
}

// shownValue returns an answer's value of a metric as people read it, or nil if it has none.
func shownValue(s *bench.Score, metric string) *float64 {
	if v, ok := tally.ValueOf(s, metric); ok {
		return new(math.Round(v*say.TopOf(metric)*100) / 100)
	}
	return nil
}

// traceOf returns the names and texts of all else that explains a reply: the abstention gate's
// decision first, then the system's trace, then the rounds of a dialogue.
func traceOf(s *bench.Score) (lines [][2]string) {
	const gate = "gate"
	reasons := traceText(s.Reply.Trace[gate])
	if s.Reply.Gated {
		reasons = strings.TrimSpace("It declined before the reader was asked.\n" + reasons)
	}
	if reasons != "" {
		lines = append(lines, [2]string{"Abstention gate", reasons})
	}
	if s.Reply.Support != nil {
		lines = append(lines, [2]string{"Support", traceText(*s.Reply.Support)})
	}
	for _, name := range slices.Sorted(maps.Keys(s.Reply.Trace)) {
		if name != gate {
			lines = append(lines, [2]string{say.Capital(strings.ReplaceAll(name, "_", " ")), traceText(s.Reply.Trace[name])})
		}
	}
	for i, round := range s.Rounds {
		lines = append(lines, [2]string{fmt.Sprint("Round ", i+1), "User: " + round.Message + "\nSystem: " + round.Reply})
	}
	return lines
}

// traceText words a value of a trace: a list by lines, and an object by its keys.
func traceText(value any) string {
	var parts []string
	switch v := value.(type) {
	case nil:
		return ""
	case string:
		return v
	case bool:
		return strconv.FormatBool(v)
	case float64:
		if math.Abs(v) < 1 {
			return strconv.FormatFloat(v, 'g', 3, 64)
		}
		return strconv.FormatFloat(v, 'f', -1, 64)
	case []any:
		for _, item := range v {
			parts = append(parts, traceText(item))
		}
		return strings.Join(parts, "\n")
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(v)) {
			parts = append(parts, name+": "+traceText(v[name]))
		}
		return strings.Join(parts, ", ")
	}
	// A run that was never stored holds the system's own types. They encode, or its record had failed.
	var plain any
	text, _ := json.Marshal(value)
	_ = json.Unmarshal(text, &plain)
	return traceText(plain)
}

func reasonOf(s *bench.Score) string { return s.Error + s.JudgeError + s.Reason }
