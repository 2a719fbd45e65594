package datasets

import (
	"slices"
	"strings"
)

// Count is a figure of a dataset as it was read, beside the one that others have published.
type Count struct {
	Name      string `json:"name"`
	Read      int    `json:"read"`
	Published int    `json:"published"`
	// Agrees says that the two are equal or, for questions with evidence, that no fewer were read:
	// the published counts leave out evidence that names an event.
	Agrees bool `json:"agrees"`
}

// Published compares a dataset with the published counts of the whole of EvoEmo. It returns nothing
// for another format.
func Published(d *Dataset) (counts []Count, _ error) {
	if d.Format != EvoEmo {
		return nil, nil
	}
	ids, groups := map[string]bool{}, map[string]bool{}
	asked, evidenced := map[Capability]int{}, map[Capability]int{}
	var sessions []int
	var summaries, topics int
	for u, err := range d.Each {
		if err != nil {
			return nil, err
		}
		sessions, summaries, topics = append(sessions, len(u.Sessions)), summaries+len(u.Summaries), topics+len(u.Topics)
		for _, s := range u.Sessions {
			ids[s.ID] = true
		}
		for _, q := range u.Questions {
			groups[q.ID[:max(0, strings.LastIndex(q.ID, ":"))]] = true
			asked[q.Capability]++
			evidenced[q.Capability] += min(1, len(q.Evidence))
		}
	}
	equal := func(name string, read, published int) {
		counts = append(counts, Count{name, read, published, read == published})
	}
	equal("users", d.Users, 18)
	equal("sessions", d.Sessions, 401)
	equal("distinct session ids", len(ids), 400)
	equal("fewest sessions of a user", slices.Min(sessions), 13)
	equal("most sessions of a user", slices.Max(sessions), 33)
	equal("turns", d.Turns, 9368)
	equal("groups of questions", len(groups), 355)
	equal("questions", d.Questions, 1427)
	equal("summaries", summaries, 125)
	equal("topics", topics, 34)
	all, withEvidence := []int{309, 284, 267, 261, 306}, []int{301, 273, 259, 3, 297}
	for i, c := range Capabilities() {
		equal(string(c), asked[c], all[i])
		counts = append(counts, Count{string(c) + " with evidence", evidenced[c], withEvidence[i], evidenced[c] >= withEvidence[i]})
	}
	return counts, nil
}
