package datasets

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/input"
)

var (
	optionLabel  = regexp.MustCompile(`^\(?([A-Za-z])[).:]\s+`)
	optionLetter = regexp.MustCompile(`^\(?([A-Za-z])(?:[).:]?$|[).:]\s)`)
)

// readChoices reads a list of options, or a mapping from letters to them. It drops their letters
// where all have theirs, as in "(a) tea", "(b) coffee".
func readChoices(v *input.Value) []string {
	items := v.List()
	if len(items) == 1 && items[0].Kind == input.Map {
		items = slices.SortedStableFunc(slices.Values(items[0].Items), func(a, b *input.Value) int { return strings.Compare(a.Key, b.Key) })
	}
	var written, bare []string
	for i, item := range items {
		written = append(written, item.String())
		if m := optionLabel.FindStringSubmatch(item.String()); m != nil && letterIndex(m[1]) == i {
			bare = append(bare, item.String()[len(m[0]):])
		}
	}
	if len(bare) == len(written) {
		return bare
	}
	return written
}

func letterIndex(letter string) int { return int(strings.ToLower(letter)[0] - 'a') }

// RightChoice returns the position of the right one of the Choices, or -1.
func (q Question) RightChoice() int {
	return cmp.Or(q.GoldAt, slices.Index(q.Choices, q.Gold))
}

// choose makes gold of the option that an answer spells, or else names by its letter. An answer that
// does neither is kept as it is.
func (q *Question) choose(answer string) {
	at := slices.Index(q.Choices, answer)
	if at < 0 {
		at = slices.IndexFunc(q.Choices, func(c string) bool { return strings.EqualFold(c, answer) })
	}
	if m := optionLetter.FindStringSubmatch(answer); at < 0 && m != nil && letterIndex(m[1]) < len(q.Choices) {
		// What follows the letter must be that option, or the answer names two.
		if rest := strings.TrimSpace(answer[len(m[0]):]); rest == "" || strings.EqualFold(rest, q.Choices[letterIndex(m[1])]) {
			at = letterIndex(m[1])
		}
	}
	if q.Gold = answer; at < 0 {
		return
	}
	if q.Gold = q.Choices[at]; q.RightChoice() != at {
		q.GoldAt = at
	}
}

// checkMarking refuses choices, criteria and a marking that cannot be scored.
func (q Question) checkMarking() error {
	switch choices := len(q.Choices); {
	case !slices.Contains([]Marking{"", InOrder, ByFault}, q.Marking):
		return fmt.Errorf("the marking %q is unknown; use %s or %s", q.Marking, InOrder, ByFault)
	case q.Marking == InOrder && len(q.Criteria) == 0:
		return errors.New("it is marked by order, and has no events to order; list them as its criteria")
	case choices == 0:
		return nil
	case choices < 2 || choices > MaxChoices || slices.Contains(q.Choices, ""):
		return fmt.Errorf("it needs 2 to %d choices, none of them empty; in a sheet, separate them with semicolons", MaxChoices)
	case len(q.Criteria) > 0:
		return errors.New("it has both choices and criteria; remove one")
	case q.RightChoice() < 0 || q.RightChoice() >= choices:
		return fmt.Errorf("the answer %s is none of its choices; give one of them, or its letter", input.Quote(q.Gold))
	}
	return nil
}
