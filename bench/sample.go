package bench

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"errors"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/input"
)

// sample draws the ids of n items. Each stratum gets one, as far as n goes, and then its
// proportional share. Within a stratum the draw is by a hash of seed and id, so it is the same on
// every platform and a larger sample holds a smaller one.
func sample(t task, users []datasets.Outline, n int, seed int64) []string {
	type ticket struct {
		id  string
		lot [sha256.Size]byte
	}
	strata := map[string][]ticket{}
	for _, u := range users {
		for _, it := range t.items(u) {
			// The askings of one question at several checkpoints are drawn together.
			lot := sha256.Sum256(fmt.Appendf(nil, "%d %s", seed, datasets.WithoutCheckpoint(it.id, it.checkpoint)))
			strata[it.stratum] = append(strata[it.stratum], ticket{it.id, lot})
		}
	}
	names := slices.Sorted(maps.Keys(strata))
	for _, tickets := range strata {
		slices.SortStableFunc(tickets, func(a, b ticket) int { return bytes.Compare(a.lot[:], b.lot[:]) })
	}
	taken := map[string]int{}
	ids := make([]string, n)
	for i := range ids {
		next := slices.MinFunc(names, func(a, b string) int {
			return taken[a]*len(strata[b]) - taken[b]*len(strata[a])
		})
		ids[i] = strata[next][taken[next]].id
		taken[next]++
	}
	slices.Sort(ids)
	return ids
}

// keepOnly limits a plan to the items of some ids, if any are given.
func (p *plan) keepOnly(ids []string, users []datasets.Outline) error {
	if len(ids) == 0 {
		return nil
	}
	if p.Limit > 0 {
		return errors.New("--only names the questions and --limit draws them: give one of the two")
	}
	var known []string
	for _, u := range users {
		for _, it := range p.task.items(u) {
			known = append(known, it.id)
		}
	}
	for _, id := range ids {
		if !slices.Contains(known, id) {
			return fmt.Errorf("--only: the dataset has no question %q%s", id, input.Suggest(id, known...))
		}
	}
	p.Only = slices.Compact(slices.Sorted(slices.Values(ids)))
	p.Sample = p.Only
	return nil
}

// planned returns the items of each user that the manifest asks for, by the user's id. Users of
// other shards, and those with nothing to ask, are absent.
func (m Manifest) planned(t task, users []datasets.Outline) map[string][]item {
	planned := map[string][]item{}
	for i, u := range users {
		if m.Shard.Count > 0 && i%m.Shard.Count != m.Shard.Index-1 {
			continue
		}
		for _, it := range t.items(u) {
			if _, chosen := slices.BinarySearch(m.Sample, it.id); chosen || m.Sample == nil {
				planned[u.User] = append(planned[u.User], it)
			}
		}
	}
	return planned
}
