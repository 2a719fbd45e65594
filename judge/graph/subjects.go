package graph

import (
	"slices"
	"strings"

	"github.com/memeval/memeval/judge/graph/claim"
)

// subjects merges the ways in which a conversation names one thing.
type subjects struct {
	*Thresholds
	vectors *vectors
	first   []*claim.Claim
	byWords map[string]int
	byTerm  index
}

// resolve returns the name under which a claim's subject was first met.
func (s *subjects) resolve(c *claim.Claim) string {
	if len(c.About) == 0 || c.Gist {
		return c.Subject
	}
	words := c.Owner + ":" + strings.Join(slices.Sorted(slices.Values(c.About)), " ")
	if at, ok := s.byWords[words]; ok {
		return s.first[at].Subject
	}
	best, closest := len(s.first), s.Merge
	for _, at := range s.byTerm.recall(append(c.About[:len(c.About):len(c.About)], anyKey)...) {
		if old := s.first[at]; s.Published || mayBeOne(old, c) {
			if cosine := s.vectors.cosine(old.Subject, c.Subject); cosine >= closest {
				best, closest = at, cosine
			}
		}
	}
	if s.byWords[words] = best; best == len(s.first) {
		s.first = append(s.first, c)
		s.byTerm.add(best, c.About...)
		s.byTerm.add(best, anyKey)
	}
	return s.first[best].Subject
}

// mayBeOne keeps apart what an embedder finds alike because it is a pair: my dog and yours, the
// adult ticket and the child ticket, room 12 and room 14.
func mayBeOne(a, b *claim.Claim) bool {
	numbered := func(words []string) bool { return strings.ContainsAny(strings.Join(words, ""), "0123456789") }
	onlyA, onlyB := without(a.About, b.About), without(b.About, a.About)
	return a.Owner == b.Owner && !numbered(slices.Concat(onlyA, onlyB)) && nested(a.About, b.About)
}
