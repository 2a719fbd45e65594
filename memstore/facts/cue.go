package facts

import (
	_ "embed"
	"strings"

	"github.com/memeval/memeval/internal/english"
)

// cue is a phrase to look for. Its words match in any inflection, except those written with -ing
// or -ed, and articles, adjectives and adverbs may come between them.
type cue []cueWord

type cueWord struct {
	text  string
	exact bool
}

type cues []cue

func compile(phrases []string) cues {
	var out cues
	for _, phrase := range phrases {
		var c cue
		for word := range strings.FieldsSeq(strings.ReplaceAll(strings.ToLower(phrase), "cannot", "can not")) {
			inflected := strings.HasSuffix(word, "ing") || strings.HasSuffix(word, "ed")
			if inflected || word == "meant" || word == "been" {
				c = append(c, cueWord{word, true})
			} else {
				c = append(c, cueWord{english.Stem(word), false})
			}
		}
		if len(c) > 0 {
			out = append(out, c)
		}
	}
	return out
}

// literal is compile for phrases that match only as they are written.
func literal(phrases []string) cues {
	var out cues
	for _, phrase := range phrases {
		var c cue
		for word := range strings.FieldsSeq(strings.ToLower(phrase)) {
			c = append(c, cueWord{word, true})
		}
		if len(c) > 0 {
			out = append(out, c)
		}
	}
	return out
}

//go:embed cues.txt
var cuesFile string

// general holds the lists of cues.txt as cues, and verbs holds them as plain sets.
var general, verbs = func() (map[string]cues, map[string]map[string]bool) {
	lists, sets := map[string]cues{}, map[string]map[string]bool{}
	for line := range strings.Lines(cuesFile) {
		if name, list, ok := strings.Cut(strings.TrimSpace(line), ": "); ok && line[0] != '#' {
			phrases := strings.Split(list, ", ")
			lists[name], sets[name] = compile(phrases), map[string]bool{}
			for _, p := range phrases {
				sets[name][p] = true
			}
		}
	}
	return lists, sets
}()

func (s *statement) wordIs(i int, w cueWord) bool {
	if w.exact {
		return s.Tokens[i].Word == w.text
	}
	return s.stems[i] == w.text
}

func filler(t english.Token) bool {
	article := determines(t) && t.Word != "no"
	degree := t.IsAdverb() && !t.Is("not", "never")
	return article || t.IsAdjective() || degree
}

func skippable(t english.Token) bool { return filler(t) || t.Is("have", "has", "been") }

// endOf returns the token after the cue when it starts at token i, or 0.
func (s *statement) endOf(c cue, i int) int {
	for n, w := range c {
		for n > 0 && skippable(s.At(i)) && !s.wordIs(i, w) {
			i++
		}
		if i == len(s.Tokens) || !s.wordIs(i, w) {
			return 0
		}
		i++
	}
	return i
}

// find returns the tokens [start, end) of the first cue that starts in [from, to), or -1.
func (s *statement) find(list cues, from, to int) (start, end int) {
	for i := from; i < to; i++ {
		for _, c := range list {
			if !s.wordIs(i, c[0]) {
				continue
			}
			if end := s.endOf(c, i); end > 0 {
				return i, end
			}
		}
	}
	return -1, -1
}

func (s *statement) has(list cues) bool { return s.hasIn(list, 0, len(s.Tokens)) }

func (s *statement) hasIn(list cues, from, to int) bool {
	start, _ := s.find(list, from, to)
	return start >= 0
}

// leadsTo reports whether a cue ends at token i, or is parted from it only by words that say how much.
func (s *statement) leadsTo(list cues, i int) bool {
	first := i
	for s.hedges(first - 1) {
		first--
	}
	for from := max(first-7, 0); from < i; from++ {
		for _, c := range list {
			if !s.wordIs(from, c[0]) {
				continue
			}
			if end := s.endOf(c, from); end >= first && end > 0 && end <= i {
				return true
			}
		}
	}
	return false
}

// hedges reports whether token i only says how much.
func (s *statement) hedges(i int) bool {
	t := s.At(i)
	kindOf := t.Is("of") && s.At(i-1).Is("kind", "sort", "bit")
	return filler(t) || kindOf || t.Is("bit", "little", "kind", "sort", "pretty", ":", `"`)
}
