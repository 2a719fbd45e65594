package facts

import (
	"slices"

	"github.com/memeval/memeval/internal/english"
)

// replacement reads "from X to Y", "swapped X for Y" and "Y, not X". It need not know what X and Y
// are values of: the table finds that from X.
func (s *statement) replacement() (Fact, bool) {
	phrases := s.NounPhrases()
	old := slices.IndexFunc(phrases, func(p english.Phrase) bool {
		v := s.spanOf(p.Bare())
		return !s.inDate(v.from) && s.givesWay(v)
	})
	if old < 0 {
		return Fact{}, false
	}
	was := phrases[old].Bare()
	for i, p := range slices.Backward(phrases) {
		p = p.Bare()
		v := s.spanOf(p)
		stance, _ := s.stance(v, nil)
		timed := s.inDate(v.from) || p.Head().IsTime()
		if stance != Holds || timed || shape(p) != shape(was) {
			continue
		}
		before := s.At(s.phraseStart(v.from) - 1)
		follows := i == old+1 && before.Is("to", "for", "with", "but")
		if follows || i == old-1 && s.Slice(v.to, s.spanOf(was).from).Has("not", "instead", "rather") {
			f := s.fact(v, "", byContext)
			f.Replaces, f.Event = was.Text, true
			return f, true
		}
	}
	return Fact{}, false
}

// shape tells names, numbers and common nouns apart, since only like replaces like.
func shape(p english.Phrase) string {
	switch {
	case len(p.Names()) > 0:
		return "name"
	case len(p.Quantities()) > 0:
		return "number"
	}
	return "noun"
}
