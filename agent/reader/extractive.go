package reader

import (
	"context"
	"slices"
	"strings"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/model"
)

// The model's cost grows with every token, so it reads a few turns, and of a long one only the
// bytes around its best sentence.
const (
	extractiveTurns = 3
	extractiveBytes = 420
)

// Extractive is the offline reader that has a SQuAD model mark the answer in the turns that best
// cover the question. A span cannot say yes or no, or give the date of a session, so such
// questions are read as Rules reads them.
type Extractive struct{ Model model.Extractor }

// Name implements Reader.
func (e Extractive) Name() string { return e.Model.Name() }

// Read implements Reader.
func (e Extractive) Read(ctx context.Context, q agent.Query, passages []agent.Passage) (agent.Reply, error) {
	return readFirst(ctx, e, q, passages)
}

// Propose implements Proposer.
func (e Extractive) Propose(ctx context.Context, q agent.Query, passages []agent.Passage, prior Prior) ([]Candidate, error) {
	a, lines := rank(q, passages, prior)
	byRules := a.phrases(lines)
	if a.Asks == english.AsksDate || a.Asks == english.AsksYesNo || len(lines) == 0 {
		return byRules, nil
	}
	var windows []window
	var texts []string
	for _, c := range byRules {
		if len(windows) < extractiveTurns && !slices.ContainsFunc(windows, func(w window) bool { return w.holds(c) }) {
			w := windowAround(c)
			windows, texts = append(windows, w), append(texts, w.lead+c.Turn.Text[w.from:w.to])
		}
	}
	spans, err := e.Model.Extract(ctx, q.Text, texts)
	if err != nil {
		return nil, err
	}
	var found []Candidate
	for i, span := range spans {
		found = append(found, a.marked(windows[i], span))
	}
	return best(found), nil
}

// window is the bytes [from, to) of the turn of a candidate, shown to the model after lead.
type window struct {
	Candidate
	lead     string
	from, to int
}

func (w window) holds(c Candidate) bool {
	return w.Turn == c.Turn && w.from <= c.Start && c.Start < w.to
}

func windowAround(c Candidate) window {
	w := window{Candidate: c, from: c.Start, to: c.Start + len(c.Sentence)}
	if c.Turn.Speaker != "" {
		w.lead = c.Turn.Speaker + " said: "
	}
	all := sentencesOf(c.Turn.Text)
	at := slices.IndexFunc(all, func(s *sentence) bool { return s.start == c.Start })
	for step := 1; step < len(all); step++ {
		if at+step < len(all) {
			if end := all[at+step].start + len(all[at+step].text); end-w.from <= extractiveBytes {
				w.to = end
			}
		}
		if at-step >= 0 && w.to-all[at-step].start <= extractiveBytes {
			w.from = all[at-step].start
		}
	}
	return w
}

// marked returns the model's span as a candidate. A span that says nothing new gives way to the
// phrase that the rules chose.
func (a asked) marked(w window, span model.Extract) Candidate {
	c := w.Candidate
	start, end := w.from+max(span.Start-len(w.lead), 0), w.from+max(span.End-len(w.lead), 0)
	text := strings.Trim(c.Turn.Text[start:end], " \"“”.,!")
	c.Score += spanLogit*float64(span.Score) - nullLogit*float64(span.NoAnswer)
	if marked := english.Analyse(text); len(marked) == 0 || !a.isNew(marked[0].Phrase) {
		c.Score -= onlyEchoes
		return c
	}
	c.Typed = c.Typed && (strings.Contains(text, c.Text) || strings.Contains(c.Text, text))
	if c.Text = text; c.Typed {
		c.Score += rulesAgree
	}
	for _, s := range sentencesOf(c.Turn.Text) {
		if s.start <= start {
			c.Sentence, c.Start = s.text, s.start
		}
	}
	return c
}
