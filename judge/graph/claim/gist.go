package claim

import (
	"slices"

	"github.com/memeval/memeval/internal/english"
)

// gist adds a claim that is only the words and amounts of a sentence. It lets figures be compared
// where there is no clause to parse ("Two rooms, £90 each"), or where two sentences are built differently.
func (r *reading) gist(s english.Sentence) {
	own := s.Has("my") || s.Has("i") && !s.HasRun("i", "have") && !s.HasRun("i", "will")
	if len(r.Text) > shortTurn || own || s.IsQuestion() || s.Has("not", "if", "would", "could", "might", "or", "maybe") {
		return
	}
	c := Claim{Subject: "figures", Relation: "in", Object: s.Text, Kind: Assertion, Intent: State}
	said := s.Phrase
	if said.At(1).Is(",") && said.At(0).Tag != "CD" { // "Great, …"
		said = said.Slice(2, len(said.Tokens))
	}
	c.Value = slices.DeleteFunc(termsOf(c.readAmounts(said)), func(key string) bool { return lightVerbs[key] || framingVerbs[key] })
	c.Gist, c.Implied, c.Added = true, true, addition.MatchString(s.Text)
	if len(c.Amounts) > 1 || len(c.Amounts) == 1 && len(c.Value) > 0 {
		r.claims = append(r.claims, c)
	}
}
