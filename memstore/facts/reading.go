package facts

import (
	"slices"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
)

// Reading is what a turn says of some of its words, whether or not they became a fact.
type Reading struct {
	// Owner is the person whom they are about, named as a Fact's Subject is.
	Owner string
	// Real is false for what is only asked, wished, planned or supposed. Stance is then empty.
	Real   bool
	Stance Stance
	// News says that their sentence tells of a change, or sets the present against the past.
	News bool
}

// Read returns the reading of the bytes [start, end) of a turn.
func Read(turn chat.Turn, start, end int) Reading {
	v := &speaking{turn: turn, schema: DefaultSchema()}
	split := english.Split(turn.Text)
	for i, bounds := range split {
		// Only the sentence before matters for a pronoun, and a turn may be long.
		if i+2 < len(split) && split[i+2].Start <= start {
			continue
		}
		for _, sentence := range english.Analyse(bounds.Text) {
			s := newStatement(sentence, v)
			if from := s.Index(start - bounds.Start); from < len(s.Tokens) {
				words := span{from, max(s.Index(end-bounds.Start), from+1)}
				stance, meant := s.stance(words, nil)
				owner := s.owner(words)
				if who, ok := s.mention(words.to-1, false); ok && s.spanOf(s.clauseAt(from).Subject).overlaps(words) {
					owner = who // The words are themselves somebody else.
				}
				return Reading{Owner: owner, Real: meant, Stance: stance, News: s.tellsNews()}
			}
			s.noteOthers()
		}
	}
	return Reading{Owner: turn.Who(), Real: true, Stance: Holds}
}

func (s *statement) tellsNews() bool {
	return slices.ContainsFunc([]string{"present", "changing", "dropping", "giving way"}, func(list string) bool { return s.has(general[list]) })
}
