package cli

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/memeval/memeval/internal/input"
	"github.com/memeval/memeval/timeline/repair"
)

// label gives each conversation its labels, from --labels or else from its own record.
func (v *repairVerb) label(all []*repaired) (warnings []string, err error) {
	given := map[string]any{}
	if v.labels != "" {
		if given, err = readByID(v.labels, all, "labels", "outcomes"); err != nil {
			return nil, err
		}
	}
	missing := 0
	for _, c := range all {
		raw := given[c.ID]
		if v.labels == "" {
			raw = c.transcript.Extra["labels"]
		}
		if raw == nil {
			missing++
			continue
		}
		if c.labels, err = decodeTurnRecords[repair.Label](raw); err != nil {
			return nil, fmt.Errorf("the labels of %s: %w", c.ID, err)
		}
		for i, l := range c.labels {
			if err := l.Check(c.transcript.Turns); err != nil {
				return nil, fmt.Errorf("label %d of %s: %w", i+1, c.ID, err)
			}
		}
		c.labelled = true
	}
	switch {
	case missing == len(all) && v.score:
		return nil, errors.New(`there is nothing to score against: put "labels" beside "messages", or give --labels with the same ids`)
	case missing > 0 && missing < len(all):
		warnings = append(warnings, fmt.Sprintf("%d of %d conversations have no labels, and are not scored", missing, len(all)))
	}
	return warnings, nil
}

// readRepairPredictions takes another system's outcomes. A conversation that it leaves out has
// none, so that leaving out the hard ones cannot raise a score.
func readRepairPredictions(path string, all []*repaired) (warnings []string, err error) {
	given, err := readByID(path, all, "outcomes")
	if err != nil {
		return nil, err
	}
	missing := 0
	for _, c := range all {
		if given[c.ID] == nil {
			missing++
			continue
		}
		if c.Outcomes, err = decodeTurnRecords[repair.Outcome](given[c.ID]); err != nil {
			return nil, fmt.Errorf("%s: the outcomes of %s: %w", path, c.ID, err)
		}
		for _, o := range c.Outcomes {
			// Wrong words are a miss to be scored. Only the state and the turn have to make sense.
			if o.State == repair.Proposed {
				o.State = repair.None
			}
			if err := (repair.Label{Outcome: o}).Check(c.transcript.Turns); err != nil {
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

// readByID returns the list under the first of the keys in each record of a file.
func readByID(path string, all []*repaired, keys ...string) (map[string]any, error) {
	seen := map[string]bool{}
	for _, c := range all {
		if seen[c.ID] {
			return nil, fmt.Errorf("two conversations have the id %q, so %s cannot be matched to them", c.ID, path)
		}
		seen[c.ID] = true
	}
	lists := map[string]any{}
	for v, err := range input.Records(path, input.Options{}) {
		var record struct {
			ID string `input:"id,required"`
		}
		var fields map[string]any
		if err == nil {
			err = errors.Join(v.Decode(&record), v.Decode(&fields))
		}
		if err != nil {
			return nil, err
		}
		if lists[record.ID] != nil {
			return nil, v.Errorf("the id %q occurs twice", record.ID)
		}
		for _, key := range keys {
			if lists[record.ID] == nil {
				lists[record.ID] = fields[key]
			}
		}
		if lists[record.ID] == nil {
			return nil, v.Errorf("there is no list of %q: write [] for none", keys[0])
		}
	}
	return lists, nil
}

// decodeTurnRecords reads labels or outcomes, each of which must say which turn it is about.
func decodeTurnRecords[T any](raw any) (records []T, err error) {
	list, ok := raw.([]any)
	for _, item := range list {
		fields, _ := item.(map[string]any)
		ok = ok && fields["repair_turn"] != nil
	}
	if !ok {
		return nil, errors.New(`give a list of {"state", "repair_turn", "target_turn", "before", "after"}`)
	}
	data, err := json.Marshal(raw)
	if err == nil {
		err = json.Unmarshal(data, &records)
	}
	return records, err
}
