package bench

import (
	"context"
	"errors"
	"sync"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/model"
)

// Part is one system, user and repeat: the most that has to be played in one place.
type Part struct {
	System string `json:"system"`
	User   string `json:"user"`
	Repeat int    `json:"repeat"`
}

func (k Key) part() Part { return Part{k.System, k.User, k.Repeat} }

// Delivery is what playing has produced on another machine, on its way to the run folder.
type Delivery struct {
	Records  []Record      `json:"records,omitempty"`
	Spend    []model.Spend `json:"spend,omitempty"`
	Warnings []string      `json:"warnings,omitempty"`
}

// Handout is what is left to play of a run whose folder is on this machine. It is safe for
// concurrent use, until Options.Delegate returns.
type Handout struct {
	Manifest Manifest
	Dataset  *datasets.Dataset
	// Folder is the run folder, which no other process is writing.
	Folder string
	// Resumed says that an earlier command made the folder.
	Resumed bool
	// Parts are those that lack a reply, in the order of the dataset's users.
	Parts []Part

	mu     sync.Mutex
	folder *folder
	// slots lists the records of each part, and awaited the replies that no delivery has had yet.
	slots    map[Part][]slot
	awaited  map[slot]bool
	progress *counter
	notes    notes
}

// delegate is play for a run with Options.Delegate.
func delegate(ctx context.Context, p *plan, f *folder, o Options) ([]string, error) {
	h := &Handout{Manifest: p.Manifest, Dataset: o.Dataset, Folder: f.path, Resumed: f.resumed, folder: f, slots: map[Part][]slot{}, awaited: map[slot]bool{}}
	planned := p.planned(p.task, o.Dataset.Outline)
	for _, u := range o.Dataset.Outline {
		for _, arm := range p.Arms {
			for repeat := range p.Repeats {
				h.await(arm, Part{arm.Name, u.User, repeat}, planned[u.User])
			}
		}
	}
	if len(h.Parts) == 0 {
		return nil, nil
	}
	for at, r := range f.records {
		h.slots[r.part()] = append(h.slots[r.part()], at)
	}
	if err := f.dropScores(); err != nil {
		return nil, err
	}
	// The phase begins with the first reply, so that the wait for a worker is no part of its rate.
	h.progress = &counter{phase: "playing", total: len(h.awaited), tell: o.Progress}
	err := o.Delegate(ctx, h)

	h.mu.Lock()
	defer h.mu.Unlock()
	h.folder = nil
	return h.notes.sorted(), err
}

// await adds a part, unless each of its items has its replies.
func (h *Handout) await(arm Arm, part Part, items []item) {
	before := len(h.awaited)
	for _, it := range items {
		for _, cell := range arm.Cells {
			if key := (Key{h.Manifest.Task, part.System, cell, part.User, part.Repeat, it.checkpoint, it.id}); !h.folder.records.answered(key) {
				h.awaited[key.slot()] = true
			}
		}
	}
	if len(h.awaited) > before {
		h.Parts = append(h.Parts, part)
	}
}

var errHandedIn = errors.New("the run has ended")

// Earlier returns what the run folder holds of a part, as far as a Player needs it to go on from there.
func (h *Handout) Earlier(part Part) ([]Record, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.folder == nil {
		return nil, errHandedIn
	}
	var earlier []Record
	for _, at := range h.slots[part] {
		if r := h.folder.records[at]; r.Error == "" {
			earlier = append(earlier, Record{Key: r.Key, Namespace: r.Namespace})
		}
	}
	return earlier, nil
}

// Store writes a delivery to the run folder. Where a part was played twice, the first reply to
// each item counts, and all that was spent.
func (h *Handout) Store(d Delivery) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.folder == nil {
		return errHandedIn
	}
	for _, warning := range d.Warnings {
		h.notes.addf("%s", warning)
	}
	for _, r := range d.Records {
		at := r.slot()
		if !h.folder.records.holds(r.Key) {
			h.slots[r.part()] = append(h.slots[r.part()], at)
		}
		if err := h.folder.append(r); err != nil {
			return err
		}
		if h.awaited[at] {
			delete(h.awaited, at)
			h.progress.add(1)
		}
	}
	return h.folder.addSpend(d.Spend)
}
