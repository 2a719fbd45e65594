package bench

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
)

// ourIDs matches the ids that runs give to sessions and turns, and not those that a system makes up.
var ourIDs = regexp.MustCompile(`^s\d+(t\d+)?$`)

// citesStranger reports whether a reply cites an id of ours that this user's history, so far, does not have.
func (h *history) citesStranger(s *Score) bool {
	ids := slices.Clone(s.Reply.Sources)
	for _, p := range s.Reply.Passages {
		ids = append(ids, p.Sources...)
	}
	return slices.ContainsFunc(ids, func(id string) bool {
		if ref, given := h.refs[id]; given {
			return ref.Session >= s.Checkpoint
		}
		return ourIDs.MatchString(id)
	})
}

// ending is the last bytes of a line, which no label or date in front of it changes. They are too
// many for a system to write by chance.
type ending [60]byte

func endingsIn(text string) (all []ending) {
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); len(line) >= len(ending{}) {
			all = append(all, ending([]byte(line[len(line)-len(ending{}):])))
		}
	}
	return all
}

// sayings returns who says each ending in a dataset, read when first asked for. Of several, it is
// the last. What bots say is left out, since a system may have said the same.
func sayings(d *datasets.Dataset) func() (map[ending]string, error) {
	return sync.OnceValues(func() (map[ending]string, error) {
		said := map[ending]string{}
		for u, err := range d.Each {
			if err != nil {
				return nil, err
			}
			for _, session := range u.Sessions {
				for _, t := range session.Turns {
					if t.ByPerson() {
						for _, e := range endingsIn(t.Text) {
							said[e] = u.ID
						}
					}
				}
			}
		}
		return said, nil
	})
}

// quotesStranger reports whether a context has words that somebody said, and nobody in this user's
// history. All users have the same ids, so a leak may show in its words alone.
func (g *grading) quotesStranger(s *Score) (bool, error) {
	texts := slices.Collect(maps.Values(s.Reworded))
	for _, p := range s.Reply.Passages {
		texts = append(texts, p.Text)
	}
	endings := endingsIn(strings.Join(texts, "\n"))
	if len(endings) == 0 {
		return false, nil
	}
	said, err := g.sayings()
	return slices.ContainsFunc(endings, func(e ending) bool {
		user, known := said[e]
		return known && user != g.history.ID && !g.history.says(string(e[:]))
	}), err
}

func (h *history) says(words string) bool {
	return slices.ContainsFunc(h.masked, func(session chat.Session) bool {
		return slices.ContainsFunc(session.Turns, func(t chat.Turn) bool { return strings.Contains(t.Text, words) })
	})
}
