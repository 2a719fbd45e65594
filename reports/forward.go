package reports

import (
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/render"
	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/judge/audit"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/reports/internal/ablation"
	"github.com/memeval/memeval/reports/internal/auditreport"
	"github.com/memeval/memeval/reports/internal/consistency"
	"github.com/memeval/memeval/reports/internal/regression"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/scoreboard"
	"github.com/memeval/memeval/reports/internal/sheet"
	"github.com/memeval/memeval/reports/internal/tally"
)

type (
	// Options adjust a report. Names labels the runs, Exclude holds ids of questions to leave out,
	// Weights says how much each capability matters to the recommendation, and Dataset lets the page
	// show evidence in its conversation. The zero value is the usual one.
	Options = tally.Options
	// Row is one figure of a tidy table: a Run, System, Params, Slice and Metric, a [Figure] and its Unit.
	Row = sheet.Row
	// Figure is a Value with its 95% interval from Low to High, over N scores. What is missing is nil.
	Figure = sheet.Figure
	// Params are the settings of a row. In JSON, those that are numbers are written as numbers.
	Params = sheet.Params
	// Setting names a System with its Params, and its Run if there are several.
	Setting = tally.Setting
	// Sheet is any set of findings: a Document for people and Rows for programs. Write writes it.
	Sheet = sheet.Sheet
	// Format is a way to write a report.
	Format = sheet.Format

	// Gate says what a run must meet in the regression check: a Baseline, a MaxDrop from it, or Thresholds.
	Gate = regression.Gate
	// Threshold is a Bound on the Metric of a Slice, on the scale of JSON rows. Upper makes it a maximum.
	Threshold = regression.Threshold
	// Baseline is a run reduced to ids and scores, fit to commit. Write writes it.
	Baseline = regression.Baseline
	// Verdict is what the regression check found. It has Passed, Findings, Write and WriteJUnit.
	Verdict = regression.Verdict

	// Consistency is the report of the knowledge graph on some Chats. Write writes it.
	Consistency = consistency.Consistency
	// Chat is a conversation's Messages with the graph.Result found in them.
	Chat = consistency.Chat
)

// The formats.
const (
	Table    = sheet.Table
	JSON     = sheet.JSON
	CSV      = sheet.CSV
	Markdown = sheet.Markdown
	HTML     = sheet.HTML
	Answers  = sheet.Answers
)

// ParseFormat reads a format's name in any letter case.
func ParseFormat(name string) (Format, error) { return sheet.ParseFormat(name) }

// ParseWeights reads weights such as "temporal_reasoning=3,abstention=0".
func ParseWeights(text string) (map[datasets.Capability]float64, error) {
	return tally.ParseWeights(text)
}

// ParseThreshold reads a minimum written as [SYSTEM:]SLICE.METRIC=X, such as all.accuracy=0.6.
func ParseThreshold(text string) (Threshold, error) { return regression.ParseThreshold(text) }

// ReadBaseline reads a file that a [Baseline] wrote.
func ReadBaseline(path string) (*Baseline, error) { return regression.ReadBaseline(path) }

// Estimate is a Value with its 95% interval from Low to High, over N observations. What is missing is NaN.
type Estimate = stats.Estimate

// FigureOf returns an estimate as it stands in a row.
func FigureOf(e Estimate) Figure { return sheet.FigureOf(e) }

// CellOf returns an estimate of a metric as a table shows it: the value over its interval, or "n/a".
func CellOf(metric string, e Estimate) render.Cell { return say.CellOf(metric, e) }

// SpendTable shows calls, tokens and money by account, with a total when there are several.
func SpendTable(spends []model.Spend) render.Table { return scoreboard.SpendTable(spends) }

// Ablation tables a run whose cells differ in one parameter. The cell in which that has the value
// whole gives the figures, and each other cell its paired difference from them, as a row whose
// metric ends in "_change".
func Ablation(r *bench.Results, param, whole string) Sheet { return ablation.Ablation(r, param, whole) }

// Audit reports how far judges agree with some labels, and shows the first judge's worst cases, at
// most worst of them. The source says where the labels come from.
func Audit(source string, results []audit.Result, worst int) Sheet {
	return auditreport.Audit(source, results, worst)
}
