package reader

import (
	"cmp"
	"context"
	_ "embed"
	"slices"
	"strings"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/internal/logistic"
	"github.com/memeval/memeval/internal/voice"
	"github.com/memeval/memeval/model"
)

// The model's cost grows with every token, so it reads a few turns, and of a long one only the
// bytes around its best sentence.
const (
	extractiveTurns = 5
	extractiveBytes = 420
)

//go:embed weights.json
var weightsFile []byte

// weights turn a span's features into the log odds that it is the answer. `go run ./tools/fit reader` fits them.
var weights = logistic.MustParse[logistic.Weights](weightsFile)

// Extractive is the offline reader that has a SQuAD model mark the answer in the turns that best
// cover the question. It declines when no answer is likelier than any span. A span cannot say yes
// or no, or give the date of a session, so for such questions the model only picks the sentence.
type Extractive struct{ Model model.Extractor }

// Name implements Reader.
func (e Extractive) Name() string { return e.Model.Name() }

// Read implements Reader.
func (e Extractive) Read(ctx context.Context, q agent.Query, passages []agent.Passage) (agent.Reply, error) {
	candidates, err := e.Propose(ctx, q, passages, nil)
	if len(candidates) == 0 || candidates[0].Score < declineBelow {
		return Decline(), err
	}
	return agent.Reply{Text: candidates[0].Text}, nil
}

// declineBelow is the log odds against no answer that the best span needs.
const declineBelow = -1.5

// Propose implements Proposer. Given a prior, it reads the turns that have a weight in it. A
// candidate's Score is its log odds against there being no answer.
func (e Extractive) Propose(ctx context.Context, q agent.Query, passages []agent.Passage, prior Prior) ([]Candidate, error) {
	a, lines := rank(q, passages, prior)
	var windows []window
	var texts []string
	for _, l := range lines {
		wanted := prior[l.turn.ID] > 0 || prior == nil && len(windows) < extractiveTurns
		if wanted && !slices.ContainsFunc(windows, func(w window) bool { return w.turn == l.turn }) {
			w := windowAround(l)
			windows, texts = append(windows, w), append(texts, w.passage)
		}
	}
	if len(windows) == 0 {
		return nil, nil
	}
	spans, err := e.Model.Extract(ctx, voice.FirstPerson(a.undated, a.subject), texts)
	if err != nil {
		return nil, err
	}
	var found []Candidate
	options := []logistic.Option{{}} // The first is no answer.
	for i, span := range spans {
		for _, c := range a.marked(windows[i], span, lines) {
			features := logistic.Features{
				"any": 1, "words": windows[i].score, "marked": c.Marked / 10, "no answer": c.NoAnswer / 10,
				"typed": logistic.One(c.Typed), "unmarked": logistic.One(c.Marked == 0), "yes or no": logistic.One(a.Asks == english.AsksYesNo),
			}
			c.Score = weights.Score(features)
			found, options = append(found, c), append(options, logistic.Option{Text: c.Text, Source: c.Turn.ID, Features: features})
		}
	}
	logistic.Show(ctx, "reader", options)
	return best(found), nil
}

// window is the part of a line's turn that the model reads.
type window struct {
	line
	passage string
	// sentences are those of the passage, which begin at its bytes starts.
	sentences []*sentence
	starts    []int
}

func windowAround(l line) window {
	all := sentencesOf(l.turn.Text)
	from := max(0, slices.IndexFunc(all, func(s *sentence) bool { return s.start == l.start }))
	to, size := from+1, len(l.text)
	for grown := true; grown; {
		grown = false
		if to < len(all) && size+len(all[to].text) <= extractiveBytes {
			to, size, grown = to+1, size+len(all[to].text), true
		}
		if from > 0 && size+len(all[from-1].text) <= extractiveBytes {
			from, size, grown = from-1, size+len(all[from-1].text), true
		}
	}
	w := window{line: l, sentences: all[from:to]}
	if from == 0 && l.prompt != "" {
		w.passage = l.prompt + " "
	}
	for _, s := range w.sentences {
		w.starts, w.passage = append(w.starts, len(w.passage)), w.passage+s.text+" "
	}
	return w
}

// marked returns the model's span as a candidate. One that says nothing new gives way to the phrase
// that the rules choose, and one of the wrong type is joined by the window's first of the right type.
func (a asked) marked(w window, span model.Extract, lines []line) []Candidate {
	lines = slices.DeleteFunc(slices.Clone(lines), func(l line) bool {
		return l.n != w.n || l.start < w.sentences[0].start || l.start > w.sentences[len(w.sentences)-1].start
	})
	l, text := w.line, ""
	if after, _ := slices.BinarySearch(w.starts, span.Start+1); after > 0 {
		if at := slices.IndexFunc(lines, func(l line) bool { return l.start == w.sentences[after-1].start }); at >= 0 {
			l = lines[at]
			text = strings.Trim(w.passage[span.Start:min(max(span.Start, span.End), w.starts[after-1]+len(l.text))], " \"“”.,!")
		}
	}
	if a.Asks == english.AsksYesNo && w.cover > l.cover {
		l = w.line // The model was not trained on such questions.
	}
	alone := l
	alone.sentence = &sentence{text: text}
	c := l.candidate(text, overlaps(text, a.typed(l)), 0)
	spanless := a.Asks == english.AsksDate || a.Asks == english.AsksYesNo
	echo := !c.Typed && !a.isNew(alone.analysis().Phrase)
	if echo || spanless {
		c = a.phrase(l)
	}
	if c.Text, c.NoAnswer = cmp.Or(c.Text, l.text), float64(span.NoAnswer); spanless || !echo {
		c.Marked = float64(span.Score)
	}
	for _, l := range lines {
		if text := a.typed(l); text != "" && !c.Typed && !l.asks {
			typed := l.candidate(text, true, 0)
			typed.NoAnswer = c.NoAnswer
			return []Candidate{c, typed}
		}
	}
	return []Candidate{c}
}

func overlaps(a, b string) bool {
	return min(len(a), len(b)) > 0 && (strings.Contains(a, b) || strings.Contains(b, a))
}
