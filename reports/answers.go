package reports

import (
	"bufio"
	"io"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/reports/internal/sheet"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

// writeAnswers writes a JSON line for each reply, with its scores beside it. A failed call has an
// error and a null hypothesis, so that no scorer takes it for an empty answer.
func writeAnswers(r *tally.Report, w io.Writer) error {
	buffered := bufio.NewWriter(w)
	out := render.JSON(buffered)
	for _, c := range r.Cells {
		for _, s := range c.Scores {
			if err := out.Encode(answerLine(c, s)); err != nil {
				return err
			}
		}
	}
	return buffered.Flush()
}

func answerLine(c *tally.Cell, s *bench.Score) map[string]any {
	line := map[string]any{}
	for metric := range s.Metrics {
		if v, ok := tally.ValueOf(s, metric); ok {
			line[metric] = v
		}
	}
	line["system"], line["params"], line["question_id"] = s.System, sheet.Params(s.Params), s.Item
	line["hypothesis"], line["abstained"] = s.Reply.Text, s.Abstained
	line["user"], line["repeat"], line["checkpoint"] = s.User, s.Repeat, s.Checkpoint
	if s.Error != "" {
		line["hypothesis"] = nil
	}
	for key, text := range map[string]string{
		"run": c.Run, "capability": string(s.Capability), "kind": s.Kind, "question": s.Query, "gold": s.Gold,
		"stage": string(s.Stage), "reason": s.Reason, "error": s.Error, "judge_error": s.JudgeError,
	} {
		if text != "" {
			line[key] = text
		}
	}
	return line
}
