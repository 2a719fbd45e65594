package rules

import (
	"strconv"
	"strings"
)

// step is one element of a phrase: a word from a set, a gap, or the clause's end.
type step struct {
	words    set
	optional bool
	gap      int
	end      bool
}

// phrases is a set of word patterns, indexed so that most words cost one look-up.
type phrases struct {
	opening [][]step
	byFirst map[string][][]step
}

var (
	phraseSets = loadPhrases()

	refusalCue      = phraseSets["refusal"]
	noRefusalCue    = phraseSets["no refusal"]
	precisionCue    = phraseSets["precision"]
	guessCue        = phraseSets["guess"]
	noGuessCue      = phraseSets["no guess"]
	asksNegativeCue = phraseSets["asks negative"]
	reportCue       = phraseSets["report"]
	courtesyCue     = phraseSets["courtesy"]
	instructionCue  = phraseSets["instruction"]
	conclusionCue   = phraseSets["conclusion"]
	formerCue       = phraseSets["former"]
	formerAfterCue  = phraseSets["former after"]
	currentCue      = phraseSets["current"]
	undecidedCue    = phraseSets["undecided"]
	placeholderCue  = phraseSets["placeholder"]
	furtherCue      = phraseSets["further"]
	otherPersonCue  = phraseSets["other person"]
	asksNameCue     = phraseSets["asks name"]
	rejectedCue     = phraseSets["rejected"]
	alsoRightCue    = phraseSets["also right"]
	asksPastCue     = phraseSets["asks past"]
	asksSeveralCue  = phraseSets["asks several"]
	asksOrderCue    = phraseSets["asks order"]
)

func loadPhrases() map[string]*phrases {
	sets, classes := map[string]*phrases{}, map[string][]string{}
	var current *phrases
	for fields := range lines("phrases.txt") {
		switch {
		case len(fields) > 1 && fields[1] == "=":
			classes[fields[0]] = fields[2:]
		case fields[0][0] == '[':
			current = &phrases{byFirst: map[string][][]step{}}
			sets[strings.Trim(strings.Join(fields, " "), "[]")] = current
		case fields[0] == "^":
			current.opening = append(current.opening, parseSteps(fields[1:], classes))
		default:
			current.index(parseSteps(fields, classes))
		}
	}
	return sets
}

func (p *phrases) index(steps []step) {
	for w := range steps[0].words {
		p.byFirst[w] = append(p.byFirst[w], steps)
	}
	if steps[0].optional {
		p.index(steps[1:])
	}
}

func parseSteps(fields []string, classes map[string][]string) []step {
	steps := make([]step, len(fields))
	for i, field := range fields {
		s := &steps[i]
		if s.end = field == "$"; s.end {
			continue
		}
		if n, err := strconv.Atoi(strings.TrimPrefix(field, "*")); err == nil {
			s.gap = n
			continue
		}
		field, s.optional = strings.CutSuffix(field, "?")
		s.words = set{}
		for name := range strings.SplitSeq(field, "|") {
			if name[0] != '@' {
				s.words[name] = true
			}
			for _, w := range classes[name] {
				s.words[w] = true
			}
		}
	}
	return steps
}

// find returns the tokens [from, to) of the first phrase in a clause, or ok false.
func (p *phrases) find(clause []token) (from, to int, ok bool) {
	for _, steps := range p.opening {
		if to, ok := follow(steps, clause, 0); ok {
			return 0, to, true
		}
	}
	for i := range clause {
		for _, steps := range p.byFirst[clause[i].word] {
			if to, ok := follow(steps, clause, i); ok {
				return i, to, true
			}
		}
	}
	return 0, 0, false
}

func (p *phrases) in(clause []token) bool {
	_, _, ok := p.find(clause)
	return ok
}

func follow(steps []step, clause []token, i int) (int, bool) {
	if len(steps) == 0 {
		return i, true
	}
	s := steps[0]
	if s.end {
		return i, i == len(clause)
	}
	if i < len(clause) && s.words[clause[i].word] {
		if to, ok := follow(steps[1:], clause, i+1); ok {
			return to, true
		}
	}
	if s.optional || s.gap > 0 {
		for j := i; j <= min(i+s.gap, len(clause)); j++ {
			if to, ok := follow(steps[1:], clause, j); ok {
				return to, true
			}
		}
	}
	return 0, false
}
