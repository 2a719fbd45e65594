package consistency

import (
	_ "embed"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"github.com/memeval/memeval/judge/graph"
	"github.com/memeval/memeval/reports/chart"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/render"
)

var (
	//go:embed consistency.html
	consistencyPage string
	//go:embed consistency.css
	consistencyStyle string
)

// pageChat is a conversation as the page shows it.
type pageChat struct {
	Chat
	Chart template.HTML
	Graph drawing
	Lines []pageLine
}

// pageLine is a message, cut where a certificate's quote starts or ends.
type pageLine struct {
	Who       string
	Pieces    []piece
	Scores    *graph.Turn
	Revisions []graph.Revision
}

type piece struct {
	Text   string
	Marked bool
}

func conversationsWidget(chats []Chat) (render.Widget, error) {
	page, err := template.New("").Funcs(template.FuncMap{"finding": findingOf, "count": say.Count, "clip": say.Clip}).Parse(consistencyPage)
	if err != nil {
		return render.Widget{}, err
	}
	var shown []pageChat
	for _, c := range chats {
		shown = append(shown, pageChat{Chat: c, Chart: template.HTML(turnChart(c)), Graph: draw(c), Lines: linesOf(c)})
	}
	var markup strings.Builder
	err = page.Execute(&markup, shown)
	return render.Widget{ID: "conversations", Title: "Conversations", HTML: markup.String(), Style: consistencyStyle}, err
}

func turnChart(c Chat) string {
	series := []chart.Series{{Name: "relevance"}, {Name: "history"}, {Name: "logic"}}
	for _, t := range c.Turns {
		for i, y := range []float64{t.Local, t.Consistency, t.Logic} {
			series[i].Points = append(series[i].Points, chart.Point{X: float64(t.Turn), Y: y})
		}
	}
	// An axis of fewer than six turns would be marked in fractions.
	turns := chart.Axis{Label: "turn", Max: float64(max(len(c.Messages)-1, 6))}
	return chart.Lines{Title: "The three scores, turn by turn", X: turns, Y: chart.Axis{Label: "score", Max: 1}, Series: series}.SVG()
}

func linesOf(c Chat) []pageLine {
	lines, quotes := make([]pageLine, len(c.Messages)), make([][][2]int, len(c.Messages))
	for _, x := range c.Certificates {
		quotes[x.Turn] = append(quotes[x.Turn], [2]int{x.Start, x.Start + len(x.Quote)})
		quotes[x.EarlierTurn] = append(quotes[x.EarlierTurn], [2]int{x.EarlierStart, x.EarlierStart + len(x.EarlierQuote)})
	}
	for i, m := range c.Messages {
		slices.SortFunc(quotes[i], func(a, b [2]int) int { return a[0] - b[0] })
		line, done := pageLine{Who: fmt.Sprint(i, " · ", m.Who())}, 0
		for _, q := range quotes[i] {
			if start := max(q[0], done); start < q[1] {
				line.Pieces, done = append(line.Pieces, piece{m.Text[done:start], false}, piece{m.Text[start:q[1]], true}), q[1]
			}
		}
		line.Pieces = append(line.Pieces, piece{Text: m.Text[done:]})
		lines[i] = line
	}
	for i, t := range c.Turns {
		lines[t.Turn].Scores = &c.Turns[i]
	}
	for _, r := range c.Revisions {
		lines[r.Turn].Revisions = append(lines[r.Turn].Revisions, r)
	}
	return lines
}
