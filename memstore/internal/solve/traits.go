package solve

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/memstore/facts"
)

// minEcho is the cosine below which a statement is no sign of anything.
const minEcho = 0.38

// pole is one side of a question such as "Is she shy or outgoing?".
type pole struct {
	words, trait string
	signs        []string
}

// poles returns the traits with known signs that a question offers as alternatives.
func (s Solver) poles(q Question) []pole {
	or := index(q.Phrase, 1, "or")
	if or < 0 {
		return nil
	}
	var found []pole
	for _, side := range []english.Phrase{q.Slice(max(or-4, 0), or), q.Slice(or+1, min(or+5, len(q.Tokens)))} {
		terms := english.TermsOf(side.Tokens)
		for _, f := range s.Schema.Fields() {
			for _, trait := range slices.Sorted(maps.Keys(f.Signs)) {
				for _, name := range strings.Split(trait, "/") {
					if own := english.Terms(name); f.Static && within(own, terms) && (len(found) == 0 || found[len(found)-1].trait != trait) {
						words := slices.DeleteFunc(slices.Clone(side.Tokens), func(t english.Token) bool { return !slices.Contains(own, english.Stem(t.Word)) })
						if len(words) > 0 {
							name = q.Slice(q.Index(words[0].Start), q.Index(words[len(words)-1].End)).Text
						}
						found = append(found, pole{name, trait, f.Signs[trait]})
					}
				}
			}
		}
	}
	return found
}

// Lean answers a choice between two traits that were never stated. A trait that the table believes
// wins. Otherwise it is the one whose signs come nearer in meaning to what the person has said.
func (s Solver) Lean(ctx context.Context, q Question) (Result, error) {
	poles := s.poles(q)
	if len(poles) != 2 {
		return Result{}, nil
	}
	var scores [2]float64
	var turns [2][]string
	for i, p := range poles {
		for _, r := range s.Table.Values(q.Subjects[0], "traits", q.Now) {
			if slices.ContainsFunc(strings.Split(p.trait, "/"), func(name string) bool { return within(english.Terms(name), english.Terms(r.Value)) }) {
				scores[i], turns[i] = scores[i]+float64(1+len(r.Repeats)), turnsOf(r)
			}
		}
	}
	if scores[0] == scores[1] && s.Echo != nil {
		var said []facts.Fact
		var nearness [2][]float64
		for i, p := range poles {
			var err error
			if said, nearness[i], err = s.Echo(ctx, q.Subjects[0], p.signs); err != nil {
				return Result{}, err
			}
		}
		// A statement counts for the side that it is nearer to, by how clearly it is near.
		for n, f := range said {
			for i := range poles {
				if lead := nearness[i][n] - max(nearness[1-i][n], minEcho); lead > 0 {
					scores[i], turns[i] = scores[i]+lead, append(turns[i], f.Source.Turn)
				}
			}
		}
	}
	if scores[0] == scores[1] {
		return Result{Unknown: true, How: "nothing that was said leans either way"}, nil
	}
	best := 0
	if scores[1] > scores[0] {
		best = 1
	}
	return Result{Text: poles[best].words, How: fmt.Sprintf("a hypothesis: more signs of %s than of %s", poles[best].words, poles[1-best].words), Turns: turns[best]}, nil
}
