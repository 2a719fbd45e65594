package oracle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/input"
)

// Selection picks cases. The zero value picks all.
type Selection struct {
	// IDs picks single cases. A case's id also picks its variants and twins.
	IDs []string
	// A case needs one of Tags, if there are any, and none of SkipTags.
	Tags, SkipTags []string
}

// Of returns the selected cases. An id or a tag that no case has is an error, so that a slip
// cannot leave a gate with nothing to check.
func (s Selection) Of(cases []*Case) ([]*Case, error) {
	var ids, tags []string
	var picked []*Case
	for _, c := range cases {
		ids, tags = append(ids, c.ID, baseID(c.ID)), append(tags, c.Tags...)
		byID := len(s.IDs) == 0 || slices.Contains(s.IDs, c.ID) || slices.Contains(s.IDs, baseID(c.ID))
		byTag := (len(s.Tags) == 0 || shareTag(c.Tags, s.Tags)) && !shareTag(c.Tags, s.SkipTags)
		// What could not be read as far as its id may hold the very cases that are wanted.
		if byID && byTag || c.nameless() {
			picked = append(picked, c)
		}
	}
	if slices.ContainsFunc(picked, (*Case).nameless) {
		return picked, nil
	}
	for _, id := range s.IDs {
		if !slices.Contains(ids, id) {
			return nil, fmt.Errorf("no case has the id %q%s", id, input.Suggest(id, ids...))
		}
	}
	for _, tag := range s.Tags {
		if !shareTag(tags, []string{tag}) {
			slices.Sort(tags)
			tags = slices.Compact(tags)
			return nil, fmt.Errorf("no case has the tag %q%s", tag, cmp.Or(input.Suggest(tag, tags...), "; the tags are: "+cmp.Or(strings.Join(tags, ", "), "none")))
		}
	}
	if len(picked) == 0 {
		return nil, errors.New("the selection leaves no case to check; widen it")
	}
	return picked, nil
}

func shareTag(a, b []string) bool {
	return slices.ContainsFunc(a, func(tag string) bool {
		return slices.ContainsFunc(b, func(other string) bool { return strings.EqualFold(tag, strings.TrimSpace(other)) })
	})
}
