package judge

import (
	"slices"

	"github.com/memeval/memeval/datasets"
)

// CausalLink says that something in one session led to something in another, or in the same one.
// Sessions go by their positions in the user's history.
type CausalLink struct{ Cause, Effect int }

// Causes holds a system's causal links against a user's labelled ones. Links are compared by
// their sessions, since that is all that some datasets give of an event.
//
// found has an element for each labelled link: whether the system has it. right has one for each
// distinct link of the system into a session whose events have labelled causes: whether it is one
// of those. Links into other sessions cannot be judged, and are left out.
func Causes(u *datasets.User, links []CausalLink) (found, right []bool) {
	byID := map[string]datasets.Event{}
	for _, e := range u.Events {
		byID[e.ID] = e
	}
	labelled, judged := map[CausalLink]bool{}, map[int]bool{}
	for _, effect := range u.Events {
		for _, id := range effect.CausedBy {
			var ways []CausalLink
			for _, to := range effect.Evidence {
				for _, from := range byID[id].Evidence {
					way := CausalLink{from.Session, to.Session}
					ways, labelled[way], judged[to.Session] = append(ways, way), true, true
				}
			}
			if len(ways) > 0 {
				found = append(found, slices.ContainsFunc(ways, func(way CausalLink) bool { return slices.Contains(links, way) }))
			}
		}
	}
	for i, link := range links {
		if judged[link.Effect] && slices.Index(links, link) == i {
			right = append(right, labelled[link])
		}
	}
	return found, right
}
