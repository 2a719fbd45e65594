package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/input"
	"github.com/memeval/memeval/internal/redact"
)

// read returns every conversation that can be read, each under an id of its own, and the faults of the rest.
func (v *consistencyVerb) read(paths []string) (all []datasets.Transcript, bad error) {
	redactor, bad := v.source.redactor()
	if bad != nil {
		return nil, bad
	}
	var faults []error
	for _, path := range paths {
		var more []datasets.Transcript
		var err error
		switch info, missing := os.Stat(path); {
		case missing == nil && info.IsDir():
			more, err = v.readDialogues(path)
		case missing != nil && filepath.Ext(path) == "", missing == nil && info.Mode().IsRegular() && datasets.HoldsHistories(path):
			more, err = v.readHistories(path)
		default:
			for t, fault := range datasets.ReadLog(path, v.source.settled(), func(text string) { warn(v.cmd, text) }) {
				if faults = append(faults, fault); fault == nil {
					more = append(more, t)
				}
			}
		}
		all, faults = append(all, more...), append(faults, err)
	}
	taken, renamed := map[string]bool{}, []string{}
	for i := range all {
		t := &all[i]
		for id, n := t.ID, 2; taken[t.ID]; n++ {
			if t.ID = fmt.Sprintf("%s#%d", id, n); !taken[t.ID] {
				renamed = append(renamed, t.ID)
			}
		}
		taken[t.ID] = true
		if redactor != nil {
			redactTranscript(t, redactor.Fresh())
		}
	}
	if len(renamed) > 0 {
		warn(v.cmd, fmt.Sprintf("ids that repeat are numbered: %d of them, the first as %s", len(renamed), renamed[0]))
	}
	return all, errors.Join(faults...)
}

func redactTranscript(t *datasets.Transcript, r *redact.Redactor) {
	t.Turns = slices.Clone(t.Turns)
	for i := range t.Turns {
		t.Turns[i].Text = r.Text(t.Turns[i].Text)
	}
	for i := range t.References {
		t.References[i] = r.Text(t.References[i])
	}
}

func (v *consistencyVerb) readHistories(name string) (all []datasets.Transcript, err error) {
	d, err := v.source.open([]string{name})
	if err != nil {
		return nil, err
	}
	for u, err := range d.Each {
		if err != nil {
			return all, err
		}
		all = append(all, u.Transcripts(v.perSession)...)
	}
	return all, nil
}

// readDialogues returns the conversations of a run, each as "system/user/topic".
func (v *consistencyVerb) readDialogues(dir string) (all []datasets.Transcript, err error) {
	run, err := bench.Load(dir)
	if err != nil {
		return nil, err
	}
	for _, s := range run.Scores {
		t := datasets.Transcript{ID: strings.Join([]string{strings.TrimSpace(s.System + " " + s.Params.String()), s.User, s.Item}, "/")}
		if s.Repeat > 0 {
			t.ID += fmt.Sprintf("/repeat %d", s.Repeat+1)
		}
		for _, r := range s.Rounds {
			t.Turns = append(t.Turns, chat.Turn{Role: chat.User, Text: r.Message}, chat.Turn{Role: chat.Assistant, Text: r.Reply})
		}
		if len(t.Turns) > 0 {
			all = append(all, t)
		}
	}
	if len(all) == 0 {
		return nil, fmt.Errorf("the run in %s holds no conversations: make one with `memeval run --task dialogue`", dir)
	}
	if failed := len(run.Scores) - len(all); failed > 0 {
		warn(v.cmd, fmt.Sprintf("%s: dialogues that failed in the run, and are left out: %d", dir, failed))
	}
	return all, nil
}

// readRatings returns the mean rating of each conversation that has any.
func (v *consistencyVerb) readRatings(transcripts []datasets.Transcript) (map[string]float64, error) {
	if v.ratings != "" {
		return v.readRatingsFile(transcripts)
	}
	ratings, keyed := map[string]float64{}, v.cmd.Flags().Changed("rating-key")
	for _, t := range transcripts {
		var x float64
		if found, err := t.Field(v.ratingKey, &x); found && err == nil {
			ratings[t.ID] = x
		} else if found && keyed {
			return nil, fmt.Errorf("conversation %s: a rating must be a number: %w", t.ID, err)
		}
	}
	if keyed && len(ratings) == 0 {
		return nil, fmt.Errorf("--rating-key: no conversation has a number under %q", v.ratingKey)
	}
	return ratings, nil
}

func (v *consistencyVerb) readRatingsFile(transcripts []datasets.Transcript) (map[string]float64, error) {
	means, counts, known := map[string]float64{}, map[string]float64{}, map[string]bool{}
	for _, t := range transcripts {
		known[t.ID] = true
	}
	strangers, blank := 0, 0
	file := input.Open(v.ratings, input.Options{Columns: []string{"id", "conversation_id", v.ratingKey}})
	for row, err := range file.Records() {
		if err != nil {
			return nil, err
		}
		var x float64
		switch id, rating := row.Get("id", "conversation_id"), row.Get(v.ratingKey); {
		case id == nil || rating == nil:
			return nil, row.Errorf(`give each rating as {"id": …, %q: …}`, v.ratingKey)
		case !known[id.String()]:
			strangers++
		case rating.Empty():
			blank++
		case rating.Decode(&x) != nil:
			return nil, rating.Errorf("a rating must be a number")
		default:
			counts[id.String()]++
			means[id.String()] += (x - means[id.String()]) / counts[id.String()]
		}
	}
	if len(means) == 0 {
		return nil, fmt.Errorf("%s rates none of the conversations: its ids must be theirs, such as %q", v.ratings, transcripts[0].ID)
	}
	if warn(v.cmd, file.Warnings()...); strangers > 0 {
		warn(v.cmd, fmt.Sprintf("%s: ratings of conversations that were not read: %d", v.ratings, strangers))
	}
	if blank > 0 {
		warn(v.cmd, fmt.Sprintf("%s: rows left out for having no rating: %d", v.ratings, blank))
	}
	return means, nil
}
