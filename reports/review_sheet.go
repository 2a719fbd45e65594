package reports

import (
	"encoding/csv"
	"io"
	"strings"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/reports/render"
)

// WriteReviewSheet writes questions as CSV beside the text of their evidence, for a person to
// check and [datasets.Review] to read back. The review of a draft is left blank.
func WriteReviewSheet(w io.Writer, users []*datasets.User) error {
	// The byte-order mark makes spreadsheets read the file as UTF-8.
	if _, err := io.WriteString(w, "\uFEFF"); err != nil {
		return err
	}
	rows := [][]string{{"id", "review", "capability", "query", "ground_truth", "evidence"}}
	for _, u := range users {
		for _, q := range u.Questions {
			var quotes []string
			for _, e := range q.Evidence {
				if s := u.Sessions[e.Session]; e.Turn == datasets.WholeSession {
					quotes = append(quotes, "session "+s.ID)
				} else {
					quotes = append(quotes, "session "+s.ID+", "+s.Turns[e.Turn].Line())
				}
			}
			row := []string{q.ID, "ok", string(q.Capability), q.Query, q.Gold, strings.Join(quotes, "\n")}
			if q.Unreviewed {
				row[1] = ""
			}
			if q.Unanswerable {
				row[4] = datasets.NeverDisclosed
			}
			for i := range row {
				row[i] = render.Spreadsheet(row[i])
			}
			rows = append(rows, row)
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}
