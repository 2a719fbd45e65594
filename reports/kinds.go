package reports

import (
	"io"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/judge/audit"
	"github.com/memeval/memeval/reports/internal/ablation"
	"github.com/memeval/memeval/reports/internal/auditreport"
	"github.com/memeval/memeval/reports/internal/consistency"
	"github.com/memeval/memeval/reports/internal/sheet"
)

// Ablation tables a run whose cells differ in one parameter. The cell in which that has the value
// whole gives the figures, and each other cell its paired difference from them, as a row whose
// metric ends in "_change".
func Ablation(r *bench.Results, param, whole string) Sheet {
	return sheetOf(ablation.Ablation(r, param, whole))
}

// Audit reports how far judges agree with some labels, and shows the first judge's worst cases, at
// most worst of them. The source says where the labels come from.
func Audit(source string, results []audit.Result, worst int) Sheet {
	return sheetOf(auditreport.Audit(source, results, worst))
}

// Chat is a conversation's Messages, with the graph.Result that was found in them.
type Chat consistency.Chat

// Consistency is the report of the knowledge graph on some conversations.
type Consistency struct {
	Chats []Chat
	// Ratings are people's, by id.
	Ratings             map[string]float64
	Embedder, Extractor string
	// NLI names the inference model, if there was one.
	NLI      string
	Official bool
	// Worst is how many conversations a document shows, or 0 for as many as suit its format.
	Worst int
	// Alert is what the reader must know before believing the figures.
	Alert    string
	Warnings []string
}

func (c Consistency) inner() consistency.Consistency {
	chats := make([]consistency.Chat, len(c.Chats))
	for i, chat := range c.Chats {
		chats[i] = consistency.Chat(chat)
	}
	return consistency.Consistency{
		Chats: chats, Ratings: c.Ratings, Embedder: c.Embedder, Extractor: c.Extractor, NLI: c.NLI,
		Official: c.Official, Worst: c.Worst, Alert: c.Alert, Warnings: c.Warnings,
	}
}

// Write writes the report in any format but Answers. JSON is an array of every conversation's
// graph.Result, in the order of the input.
func (c Consistency) Write(w io.Writer, f Format) error { return c.inner().Write(w, sheet.Format(f)) }

// Agreement says how well the scores follow the ratings, or nothing if there are none.
func (c Consistency) Agreement() string { return c.inner().Agreement() }
