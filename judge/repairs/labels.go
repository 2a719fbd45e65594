package repairs

import (
	"cmp"
	"fmt"

	"github.com/memeval/memeval/internal/input"
	"github.com/memeval/memeval/timeline/repair"
)

// Label gives each conversation its labels: from a file of {"id", "labels"} or, if path is empty,
// from its own record.
func Label(path string, all []*Conversation) (warnings []string, err error) {
	given := map[string][]*input.Value{}
	if path != "" {
		if given, warnings, err = readByID(path, all, "labels", "outcomes"); err != nil {
			return nil, err
		}
	}
	missing := 0
	for _, c := range all {
		items, found := given[c.ID]
		if path == "" {
			if found, err = c.Transcript.Field("labels", &items); err != nil {
				return nil, err
			}
		}
		if !found {
			missing++
			continue
		}
		for i, item := range items {
			l, err := decodeLabel(item)
			if err = cmp.Or(err, l.Check(c.Transcript.Turns)); err != nil {
				return nil, fmt.Errorf("label %d of %s: %w", i+1, c.ID, err)
			}
			c.Labels = append(c.Labels, l)
		}
		c.Labelled = true
	}
	if missing > 0 && missing < len(all) {
		warnings = append(warnings, fmt.Sprintf("%d of %d conversations have no labels, and are not scored", missing, len(all)))
	}
	return warnings, nil
}

// ReadPredictions takes another system's outcomes. A conversation that it leaves out has
// none, so that leaving out the hard ones cannot raise a score.
func ReadPredictions(path string, all []*Conversation) (warnings []string, err error) {
	given, warnings, err := readByID(path, all, "outcomes")
	if err != nil {
		return nil, err
	}
	missing := 0
	for _, c := range all {
		items, found := given[c.ID]
		if !found {
			missing++
			continue
		}
		c.Outcomes = []repair.Outcome{}
		for _, item := range items {
			l, err := decodeLabel(item)
			c.Outcomes = append(c.Outcomes, l.Outcome)
			// Wrong words are a miss to be scored. Only the state and the turn have to make sense.
			if l.State == repair.Proposed {
				l.State = repair.None
			}
			if err = cmp.Or(err, l.Check(c.Transcript.Turns)); err != nil {
				return nil, fmt.Errorf("%s: an outcome of %s: %w", path, c.ID, err)
			}
		}
	}
	if missing == len(all) {
		return nil, fmt.Errorf("%s has none of the conversations' ids, such as %q", path, all[0].ID)
	} else if missing > 0 {
		warnings = append(warnings, fmt.Sprintf("%d of %d conversations are not in %s, and count as having no outcomes", missing, len(all), path))
	}
	return warnings, nil
}

// readByID returns the list under the first of the keys in each record of a file. A record may
// instead be one item of its conversation's list, as a row of a sheet is.
func readByID(path string, all []*Conversation, keys ...string) (lists map[string][]*input.Value, warnings []string, err error) {
	seen := map[string]bool{}
	for _, c := range all {
		if seen[c.ID] {
			return nil, nil, fmt.Errorf("two conversations have the id %q, so %s cannot be matched to them", c.ID, path)
		}
		seen[c.ID] = true
	}
	lists, strangers := map[string][]*input.Value{}, 0
	file := input.Open(path, input.Options{Columns: append(input.Keys[repair.Label](), "id")})
	for v, err := range file.Records() {
		var record struct {
			ID string `input:"id|conversation_id,required"`
		}
		if err == nil {
			err = v.Decode(&record)
		}
		if err != nil {
			return nil, nil, err
		}
		_, repeated := lists[record.ID]
		switch list := v.Get(keys...); {
		case list == nil && v.Get("repair_turn") != nil:
			lists[record.ID] = append(lists[record.ID], v)
		case list.Empty():
			return nil, nil, v.Errorf("there is no list of %q: write [] for none", keys[0])
		case repeated:
			return nil, nil, v.Errorf("the id %q occurs twice: keep one record", record.ID)
		default:
			lists[record.ID] = list.List()
		}
		if !seen[record.ID] {
			strangers++
		}
	}
	if warnings = file.Warnings(); strangers > 0 {
		warnings = append(warnings, fmt.Sprintf("%s: records of conversations that were not read: %d", path, strangers))
	}
	return lists, warnings, nil
}

// decodeLabel reads a label or an outcome, which must say which turn it is about.
func decodeLabel(v *input.Value) (l repair.Label, err error) {
	if v.Get("repair_turn").Empty() {
		return l, v.Errorf(`give a list of {"state", "repair_turn", "target_turn", "before", "after"}`)
	}
	err = v.Decode(&l)
	l.State = input.Among(l.State, repair.Proposed, repair.Clarify, repair.None)
	return l, err
}
