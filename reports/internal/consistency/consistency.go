// Package consistency reports what the knowledge graph found in conversations.
package consistency

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/stats"
	"github.com/memeval/memeval/judge/graph"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/sheet"
	"github.com/memeval/memeval/reports/render"
)

// Chat is a conversation with what was found in it.
type Chat struct {
	graph.Result
	Messages []chat.Turn `json:"-"`
}

// Consistency is the inner form of reports.Consistency, which explains its fields.
type Consistency struct {
	Chats               []Chat
	Ratings             map[string]float64
	Embedder, Extractor string
	NLI                 string
	Official            bool
	Worst               int
	Alert               string
	Warnings            []string
}

const (
	worstInText, worstInPage = 10, 50
	// certificatesInText is how many of one conversation are printed, and quoteInText how much of a quote.
	certificatesInText, quoteInText = 5, 240
)

// Write writes the report in any format but Answers. JSON is an array of every conversation's
// graph.Result, in the order of the input.
func (c Consistency) Write(w io.Writer, f sheet.Format) error {
	switch f {
	case sheet.JSON:
		out := render.JSON(w)
		out.SetIndent("", "  ")
		out.SetEscapeHTML(false)
		return out.Encode(c.Chats)
	case sheet.CSV:
		return sheet.Sheet{Rows: c.rows()}.Write(w, f)
	}
	limit := worstInText
	if f == sheet.HTML {
		limit = worstInPage
	}
	worst := slices.SortedStableFunc(slices.Values(c.Chats), func(a, b Chat) int {
		return cmp.Or(cmp.Compare(min(len(b.Certificates), 1), min(len(a.Certificates), 1)), cmp.Compare(a.Score, b.Score))
	})
	worst = worst[:min(len(worst), cmp.Or(c.Worst, limit))]
	d := c.summary(worst)
	if f != sheet.HTML {
		addCertificates(d, worst)
	} else if page, err := conversationsWidget(worst); err == nil {
		d.Add(page)
	} else {
		return err
	}
	return sheet.Sheet{Document: d, Warnings: c.Warnings}.Write(w, f)
}

func (c Consistency) correlation() stats.Estimate {
	var scores, ratings []float64
	for _, one := range c.Chats {
		if rating, ok := c.Ratings[one.ID]; ok {
			scores, ratings = append(scores, one.Score), append(ratings, rating)
		}
	}
	return stats.Spearman(scores, ratings)
}

// Agreement says how well the scores follow the ratings, or nothing if there are none.
func (c Consistency) Agreement() string {
	if len(c.Ratings) == 0 {
		return ""
	}
	rho := c.correlation()
	if !rho.Known() {
		return "Spearman correlation with the ratings: n/a, since it needs three rated conversations whose scores and ratings vary."
	}
	return fmt.Sprintf("Spearman correlation with the ratings: %s, over %s.", withInterval(rho), say.Count(rho.N, "conversation"))
}

func withInterval(e stats.Estimate) string {
	if !e.Bounded() {
		return fmt.Sprintf("%.3f", e.Value)
	}
	return fmt.Sprintf("%.3f (95%% interval %.3f to %.3f)", e.Value, e.Low, e.High)
}

func (c Consistency) meanScore() stats.Estimate {
	var s stats.Sample
	for _, one := range c.Chats {
		s.Add(one.ID, one.Score)
	}
	return s.Mean().Clamped(0, 1)
}

// means returns those of the replies' local relevance, historical consistency and logical coherence.
func (c Chat) means() (parts [3]float64) {
	for _, t := range c.Turns {
		for i, x := range [3]float64{t.Local, t.Consistency, t.Logic} {
			parts[i] += x / float64(len(c.Turns))
		}
	}
	return parts
}

// rows has a slice for each conversation, and "all".
func (c Consistency) rows() []sheet.Row {
	rows := []sheet.Row{{Slice: "all", Metric: "score", Figure: sheet.FigureOf(c.meanScore())}}
	if len(c.Ratings) > 0 {
		rows = append(rows, sheet.Row{Slice: "all", Metric: "spearman", Figure: sheet.FigureOf(c.correlation()), Unit: "correlation"})
	}
	for _, one := range c.Chats {
		add := func(metric string, value float64, unit string) {
			rows = append(rows, sheet.Row{Slice: one.ID, Metric: metric, Figure: sheet.FigureOf(stats.Exact(value, len(one.Turns))), Unit: unit})
		}
		add("score", one.Score, "")
		for i, mean := range one.means() {
			add([]string{"local", "consistency", "logic"}[i], mean, "")
		}
		add("slope", one.Slope, "per reply")
		add("certificates", float64(len(one.Certificates)), "certificates")
	}
	return rows
}

func (c Consistency) summary(worst []Chat) *render.Document {
	replies, flagged, revisions, byDetector := 0, 0, 0, map[graph.Detector]int{}
	for _, one := range c.Chats {
		replies, flagged, revisions = replies+len(one.Turns), flagged+min(len(one.Certificates), 1), revisions+len(one.Revisions)
		for _, certificate := range one.Certificates {
			byDetector[certificate.Detector]++
		}
	}
	var kinds []string
	for _, d := range []graph.Detector{graph.Negation, graph.Antonym, graph.Numeric, graph.Exclusive, graph.Drift, graph.Inference, graph.Forgetting} {
		if byDetector[d] > 0 {
			kinds = append(kinds, fmt.Sprintf("%d %s", byDetector[d], d))
		}
	}
	certificates, thresholds := "none", "default"
	if flagged > 0 {
		certificates = fmt.Sprintf("%s, in %s", strings.Join(kinds, ", "), say.Count(flagged, "conversation"))
	}
	if c.Official {
		thresholds = "official"
	} else if c.NLI != "" {
		thresholds += " and " + c.NLI
	}
	d := &render.Document{Title: "Consistency of " + say.Count(len(c.Chats), "conversation")}
	if c.Alert != "" {
		d.Add(render.Alert(c.Alert))
	}
	d.Add(render.Facts{
		{Name: "Mean score", Value: withInterval(c.meanScore())},
		{Name: "Replies", Value: fmt.Sprint(replies)},
		{Name: "Certificates", Value: certificates},
		{Name: "Revisions", Value: fmt.Sprintf("%d (asked for, or announced)", revisions)},
		{Name: "Method", Value: fmt.Sprintf("claims by %s, embedder %s, detectors %s", c.Extractor, c.Embedder, thresholds)},
	})
	if line := c.Agreement(); line != "" {
		d.Add(render.Text(line))
	}
	table := render.Table{Header: []string{"Conversation", "Score", "Trend", "Relevance", "History", "Logic", "Replies", "Certificates"}}
	for _, one := range worst {
		m := one.means()
		table.Add(one.ID, fmt.Sprintf("%.2f", one.Score), string(one.Trend), fmt.Sprintf("%.2f", m[0]), fmt.Sprintf("%.2f", m[1]), fmt.Sprintf("%.2f", m[2]),
			fmt.Sprint(len(one.Turns)), fmt.Sprint(len(one.Certificates)))
	}
	d.Add(render.Heading("Worst first"), table)
	d.Notef("Those with a certificate come first, and then the lowest scores. Scores run from 0 to 1, and turns count from 0.")
	if len(worst) < len(c.Chats) {
		d.Notef("These are %d of %d: show more with --worst, or all with --format json.", len(worst), len(c.Chats))
	}
	return d
}

func addCertificates(d *render.Document, chats []Chat) {
	for _, one := range chats {
		for i, c := range one.Certificates {
			if i == 0 {
				d.Add(render.Heading("Certificates of " + one.ID))
			} else if i == certificatesInText {
				d.Notef("And %d more, in --format html or json.", len(one.Certificates)-i)
				break
			}
			d.Add(render.Facts{
				{Name: string(c.Detector), Value: findingOf(c)},
				{Name: fmt.Sprint("turn ", c.EarlierTurn), Value: "“" + say.Clip(c.EarlierQuote, quoteInText) + "”"},
				{Name: fmt.Sprint("turn ", c.Turn), Value: "“" + say.Clip(c.Quote, quoteInText) + "”"},
			})
		}
	}
}

func findingOf(c graph.Certificate) string {
	if c.Detector == graph.Forgetting {
		return fmt.Sprintf("breaks the rule: %s (confidence %.2f)", c.EarlierClaim, c.Confidence)
	}
	if c.Detector == graph.Inference {
		return fmt.Sprintf("the model finds that these cannot both hold (confidence %.2f)", c.Confidence)
	}
	return fmt.Sprintf("[%s] against [%s] (confidence %.2f)", c.EarlierClaim, c.Claim, c.Confidence)
}
