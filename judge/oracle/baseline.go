package oracle

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/memeval/memeval/internal/input"
)

// Baseline is the findings that a team knows of and has accepted for now. The zero value has none.
type Baseline struct {
	// Warnings says what was left out on reading.
	Warnings []string

	records map[string]Record
}

// ReadBaseline reads an array of records. One of an invalid case or of an error is refused, and one
// in review excuses nothing.
func ReadBaseline(path string) (*Baseline, error) {
	b := &Baseline{records: map[string]Record{}}
	inReview, ownerless := 0, 0
	for v, err := range input.Records(path, input.Options{}) {
		var r Record
		if err == nil {
			err = cmp.Or(checkVersion(v.Get("format_version")), v.Decode(&r))
		}
		if err != nil {
			return nil, err
		}
		switch _, repeated := b.records[r.CaseID]; {
		case r.Status == Invalid || r.Status == Error:
			return nil, v.Errorf("%s has the status %s, which cannot enter a baseline; mend the case, and save the baseline again", r.CaseID, r.Status)
		case repeated:
			return nil, v.Errorf("%s occurs twice; keep one record", r.CaseID)
		case r.Status == Review:
			inReview++
		default:
			r = entryOf(r)
			for _, issue := range r.Issues {
				if issue.Owner == "" || issue.Ticket == "" {
					ownerless++
				}
			}
			b.records[r.CaseID] = r
		}
	}
	if inReview > 0 {
		b.Warnings = append(b.Warnings, fmt.Sprintf("%s: records in review cannot enter a baseline, and are ignored (%d)", path, inReview))
	}
	if ownerless > 0 {
		b.Warnings = append(b.Warnings, fmt.Sprintf("%s: findings lack an owner or a ticket (%d); add \"owner\" and \"ticket\" to each", path, ownerless))
	}
	return b, nil
}

// entryOf returns what a baseline keeps of a record: each settled finding once, with its owner.
func entryOf(r Record) Record {
	entry := Record{FormatVersion: FormatVersion, CaseID: r.CaseID, Status: r.Status, ActiveIntents: append([]string{}, r.ActiveIntents...), Issues: []Issue{}}
	for _, issue := range r.Issues {
		if issue.Code.Status() != Review && !slices.ContainsFunc(entry.Issues, issue.same) {
			issue.Known, issue.Owner, issue.Ticket = false, cmp.Or(issue.Owner, r.Owner), cmp.Or(issue.Ticket, r.Ticket)
			entry.Issues = append(entry.Issues, issue)
		}
	}
	return entry
}

func (i Issue) same(other Issue) bool { return i.Code == other.Code && i.Evidence == other.Evidence }

// Finding is an issue of a case.
type Finding struct {
	CaseID string
	Issue
}

// String gives the finding's key, as in "c1: revived_stale_evidence (K-552)".
func (f Finding) String() string { return fmt.Sprintf("%s: %s (%s)", f.CaseID, f.Code, f.Evidence) }

// Changes is how results differ from a baseline. Each list is sorted.
type Changes struct {
	// New holds the findings that fail the gate.
	New, Known, Fixed []Finding
	// Missing holds the baseline's findings of cases that no longer exist.
	Missing []Finding
}

// Compare marks the results' findings that the baseline holds as known. suite is every case that
// was read: one that was merely not selected is neither fixed nor missing.
func (b *Baseline) Compare(results []Result, suite []*Case, policy Policy) (c Changes) {
	for i := range results {
		r := &results[i]
		accepted := b.records[r.CaseID].Issues
		recognise(r.Issues, accepted)
		for _, v := range r.Decisions {
			recognise(v.Issues, accepted)
		}
		for _, issue := range r.Issues {
			if issue.Known {
				c.Known = append(c.Known, Finding{r.CaseID, issue})
			} else if policy.Blocks(r.Record, issue) {
				c.New = append(c.New, Finding{r.CaseID, issue})
			}
		}
		for _, old := range accepted {
			if (r.Status == Pass || r.Status == Fail) && !r.mayHave(old) {
				c.Fixed = append(c.Fixed, Finding{r.CaseID, old})
			}
		}
	}
	// A case may be in a file that could not be read.
	exists, unread := map[string]bool{}, false
	for _, known := range suite {
		exists[known.ID] = true
		unread = unread || known.nameless()
	}
	for id, r := range b.records {
		for _, old := range r.Issues {
			if !unread && !exists[id] && !exists[baseID(id)] {
				c.Missing = append(c.Missing, Finding{id, old})
			}
		}
	}
	return Changes{sorted(c.New), sorted(c.Known), sorted(c.Fixed), sorted(c.Missing)}
}

func recognise(issues, accepted []Issue) {
	for i := range issues {
		if at := slices.IndexFunc(accepted, issues[i].same); at >= 0 {
			issues[i].Known, issues[i].Owner, issues[i].Ticket = true, accepted[at].Owner, accepted[at].Ticket
		}
	}
}

// mayHave reports whether a finding is still there, or has only moved to review.
func (r Record) mayHave(old Issue) bool {
	return slices.ContainsFunc(r.Issues, func(issue Issue) bool {
		return issue.same(old) || issue.Code.Status() == Review && issue.Evidence == old.Evidence
	})
}

func sorted(findings []Finding) []Finding {
	slices.SortStableFunc(findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.CaseID, b.CaseID), cmp.Compare(a.Code, b.Code), cmp.Compare(a.Evidence, b.Evidence))
	})
	return slices.CompactFunc(findings, func(a, b Finding) bool { return a.CaseID == b.CaseID && a.same(b.Issue) })
}

// Updated returns the records of a baseline that accepts the results' findings, sorted by case.
// A finding keeps the owner and ticket that it has here, else takes its case's, else the given ones.
// The entries of cases that were not run, or are in review, stay as they are.
func (b *Baseline) Updated(results []Result, owner, ticket string) ([]Record, error) {
	records := map[string]Record{}
	maps.Copy(records, b.records)
	for _, r := range results {
		switch r.Status {
		case Invalid, Error:
			return nil, fmt.Errorf("%s has the status %s, which cannot enter a baseline", r.CaseID, r.Status)
		case Review:
			continue
		}
		record := r.Record
		record.Issues, record.Owner, record.Ticket = slices.Clone(r.Issues), cmp.Or(r.Owner, owner), cmp.Or(r.Ticket, ticket)
		recognise(record.Issues, b.records[r.CaseID].Issues)
		records[r.CaseID] = entryOf(record)
	}
	maps.DeleteFunc(records, func(_ string, r Record) bool { return len(r.Issues) == 0 })
	return slices.SortedFunc(maps.Values(records), func(a, b Record) int { return cmp.Compare(a.CaseID, b.CaseID) }), nil
}
