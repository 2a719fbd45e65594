package bench

import (
	"strings"

	"github.com/memeval/memeval/judge"
)

// warnOfJudging notes what makes a run's verdicts less than they seem.
func warnOfJudging(m Manifest, scorer judge.Scorer, warnings *notes) {
	for _, a := range m.Arms {
		for _, name := range scorer.Models() {
			for _, part := range a.Parts {
				// A part's name may go on to describe its settings.
				if part == name || strings.HasPrefix(part, name+" ") {
					warnings.addf("%s judges itself, and models favour their own answers: choose another --judge, or measure this one with audit-judge", name)
				}
			}
		}
	}
	if scorer.Protocol == judge.LongMemEval && !m.UserTurnsOnly && !m.Imported {
		warnings.addf("the systems were fed both sides of each conversation; LongMemEval's own retrieval figures index user turns alone, as --retrieval-only does under this protocol")
	}
}

// warnOfVerdicts counts the scores that are not the judge's own reading of a whole reply.
func warnOfVerdicts(scores []Score, scorer judge.Scorer, warnings *notes) {
	cut, overruled := 0, 0
	for _, s := range scores {
		if s.Reply.Cut {
			cut++
		}
		if s.Overruled {
			overruled++
		}
	}
	if cut > 0 {
		warnings.addf("replies cut off at the limit that was set: %d. They are scored as they stand; raise --max-reply-tokens to let them finish", cut)
	}
	if scorer.Verdicts != nil {
		warnings.addf("verdicts of the judge that your own overruled: %d", overruled)
	}
}
