package datasets

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/xuri/excelize/v2"
)

func TestWorkbookOfChatsQuestionsAndNotes(t *testing.T) {
	book := excelize.NewFile()
	for _, sheet := range []struct {
		name string
		rows [][]any
	}{
		{"Notes", [][]any{{"Exported for the review"}, {"Do not edit"}}},
		{"Questions", [][]any{{"Question", "Answer", "Evidence"}, {"Which flat?", 12, 7}}},
		{"Chats", [][]any{{"Session", "Role", "Text"}, {7, "Customer", "Flat 12."}, {nil, "Agent", "Noted."}}},
	} {
		_, err := book.NewSheet(sheet.name)
		same(t, err, nil)
		for i, cells := range sheet.rows {
			same(t, book.SetSheetRow(sheet.name, fmt.Sprint("A", i+1), &cells), nil)
		}
	}
	path := filepath.Join(t.TempDir(), "a.xlsx")
	same(t, []error{book.MergeCell("Chats", "A2", "A3"), book.SaveAs(path)}, []error{nil, nil})
	d, users := mustOpen(t, path, Options{})
	same(t, []int{d.Sessions, d.Turns}, []int{1, 2})
	same(t, []any{users[0].Questions[0].Gold, users[0].Questions[0].Evidence}, []any{"12", []Ref{{0, WholeSession}}})
	mentions(t, d.Warnings, `sheet "Notes" was not read`)
}
