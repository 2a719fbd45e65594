package graph

import "slices"

// reach is how many entries are recalled under one key. It keeps the work of a turn constant
// however long the conversation. Distance in turns plays no part: an entry is lost only to many
// others under each of its keys.
const reach = 24

// index recalls entries, which are numbered in order of adding, by their keys.
type index map[string][]int

func (ix index) add(entry int, keys ...string) {
	for _, key := range keys {
		if list := ix[key]; len(list) == 0 || list[len(list)-1] != entry {
			ix[key] = append(list, entry)
		}
	}
}

// recall returns, in order, the earliest and the latest entries under each key.
func (ix index) recall(keys ...string) []int {
	var found []int
	for _, key := range keys {
		if list := ix[key]; len(list) <= reach {
			found = append(found, list...)
		} else {
			found = append(append(found, list[:reach/3]...), list[len(list)-2*reach/3:]...)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// anyKey is a key under which every entry is filed.
const anyKey = ""

func shares(a, b []string) bool {
	return slices.ContainsFunc(a, func(x string) bool { return slices.Contains(b, x) })
}

// without returns the words of a that are not in b.
func without(a, b []string) []string {
	var rest []string
	for _, x := range a {
		if !slices.Contains(b, x) {
			rest = append(rest, x)
		}
	}
	return rest
}

func within(a, b []string) bool { return len(without(a, b)) == 0 }

func nested(a, b []string) bool { return within(a, b) || within(b, a) }
