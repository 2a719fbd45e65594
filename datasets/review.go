package datasets

import (
	"regexp"
	"slices"

	"github.com/memeval/memeval/internal/input"
)

// reviewRow is one line of a review sheet.
type reviewRow struct {
	At         *input.Value `input:",self"`
	ID         string       `input:"id|question_id,required"`
	Review     string       `input:"review|verdict,required"`
	Capability capability
	Query      string `input:"query|question"`
	Gold       string `input:"ground_truth|answer"`
}

// guarded matches text that a sheet's writer kept from being run as a formula.
var guarded = regexp.MustCompile(`^'(\s*[=+@-])`)

// Review returns the users with a person's review sheet applied. A row marked "ok" takes the
// sheet's wording and answer and counts as reviewed, one marked "drop" is removed, and a question
// whose review is blank or absent stays as it was.
func Review(users []*User, path string) ([]*User, error) {
	rows := map[string]reviewRow{}
	var order []string
	for v, err := range input.Records(path, input.Options{Columns: input.Keys[reviewRow]()}) {
		var row reviewRow
		if err == nil {
			err = v.Decode(&row)
		}
		if err != nil {
			return nil, err
		}
		for _, text := range []*string{&row.ID, &row.Query, &row.Gold} {
			*text = guarded.ReplaceAllString(*text, "$1")
		}
		if _, ok := rows[row.ID]; ok {
			return nil, v.Errorf("question %s has two rows; keep one", input.Quote(row.ID))
		}
		rows[row.ID], order = row, append(order, row.ID)
	}
	reviewed := make([]*User, len(users))
	for i, u := range users {
		copied := *u
		copied.Questions, reviewed[i] = nil, &copied
		for _, q := range u.Questions {
			row := rows[q.ID]
			delete(rows, q.ID)
			if keep, err := row.apply(&q); err != nil {
				return nil, err
			} else if keep {
				copied.Questions = append(copied.Questions, q)
			}
		}
	}
	if at := slices.IndexFunc(order, func(id string) bool { return rows[id].At != nil }); at >= 0 {
		return nil, rows[order[at]].At.Errorf("the dataset has no question %s; give the suite that this sheet was written with", input.Quote(order[at]))
	}
	return reviewed, nil
}

func (row reviewRow) apply(q *Question) (keep bool, err error) {
	switch input.Fold(row.Review) {
	case "":
		return true, nil
	case "drop", "no", "n", "reject", "false":
		return false, nil
	case "ok", "yes", "y", "keep", "true":
	default:
		return false, row.At.Errorf("unknown review %s; write ok or drop, or leave it blank", input.Quote(row.Review))
	}
	q.Unreviewed = false
	answerable := !q.Unanswerable
	if row.Query != "" {
		q.Query = row.Query
	}
	if row.Capability != "" {
		q.Capability = Capability(row.Capability)
	}
	if row.Gold != "" && row.Gold != q.Gold {
		q.Gold, q.Accepted = row.Gold, nil
		q.Outdated = slices.DeleteFunc(slices.Clone(q.Outdated), func(v string) bool { return input.Fold(v) == input.Fold(row.Gold) })
		q.Unanswerable = input.Fold(row.Gold) == input.Fold(NeverDisclosed)
	}
	switch {
	case q.Unanswerable:
		q.Capability, q.Gold, q.Outdated = Abstention, "", nil
	case q.Capability == Abstention && answerable:
		return false, row.At.Errorf("an abstention question has no answer: write %s as its ground_truth", NeverDisclosed)
	case q.Capability == Abstention:
		q.Capability = InformationExtraction
	}
	return true, nil
}
