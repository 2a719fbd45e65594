package reader

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/blevesearch/bleve/v2/analysis/lang/en"
	"github.com/blevesearch/bleve/v2/registry"
	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
)

// sentence is one statement of the context, scored against a question.
type sentence struct {
	text  string
	terms []string
	turn  chat.Turn
	time  time.Time
	// cover is the weighted share of the question's terms that the sentence holds.
	cover float64
	score float64
}

var (
	analyzer, _  = registry.NewCache().AnalyzerNamed(en.AnalyzerName)
	sentenceText = regexp.MustCompile(`(?:[^.!?\n]|[.!?]+[^\s.!?])+[.!?]*`)
	split, _     = lru.New[string, []sentence](1 << 14)
)

func terms(text string) []string {
	var out []string
	for _, t := range analyzer.Analyze([]byte(text)) {
		out = append(out, string(t.Term))
	}
	slices.Sort(out)
	return slices.Compact(out)
}

func sentencesOf(text string) []sentence {
	out, ok := split.Get(text)
	if !ok {
		for _, s := range sentenceText.FindAllString(text, -1) {
			if s = strings.TrimSpace(s); s != "" {
				out = append(out, sentence{text: s, terms: terms(s)})
			}
		}
		split.Add(text, out)
	}
	return out
}

// rank returns the statements of the context that share a term with the question, best first.
// Terms are weighted by their rarity in the context, and a statement gets part of the credit for
// the sentence before it, which is often the question that it answers.
func rank(question string, passages []agent.Passage) []sentence {
	var all []sentence
	people := map[string]bool{"user": true}
	for _, p := range passages {
		for _, t := range append([]chat.Turn{{Role: chat.User, Text: p.Text}}, p.Turns...) {
			people[t.Speaker] = true
			for _, s := range sentencesOf(t.Text) {
				s.turn, s.time = t, p.Time
				all = append(all, s)
			}
		}
	}
	asked := terms(question)
	for name := range people {
		for _, t := range terms(name) {
			asked = slices.DeleteFunc(asked, func(a string) bool { return a == t })
		}
	}
	total := 0.0
	for _, term := range asked {
		var holders []int
		for i := range all {
			if _, ok := slices.BinarySearch(all[i].terms, term); ok {
				holders = append(holders, i)
			}
		}
		weight := math.Log(1 + float64(len(all))/float64(max(len(holders), 1)))
		total += weight
		for n, i := range holders {
			all[i].cover += weight
			if i+1 < len(all) && (n+1 == len(holders) || holders[n+1] != i+1) {
				all[i+1].cover += weight / 2
			}
		}
	}
	all = slices.DeleteFunc(all, func(s sentence) bool { return s.cover == 0 || strings.HasSuffix(s.text, "?") })
	for i := range all {
		s := &all[i]
		s.cover /= total
		s.score = s.cover
		if !s.turn.ByPerson() {
			s.score *= 0.7
		}
		if s.turn.Speaker != "" && strings.Contains(question, s.turn.Speaker) {
			s.score *= 1.3
		}
	}
	slices.SortStableFunc(all, func(a, b sentence) int { return cmp.Compare(b.score, a.score) })
	return all
}
