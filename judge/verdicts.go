package judge

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/input"
	"github.com/memeval/memeval/internal/terminal"
)

// Verdicts are a user's own, which stand over any judge's. Each belongs to a question and the text
// of a reply, so it holds for whichever system gives that reply, in any run.
type Verdicts struct {
	byReply map[string][]userVerdict
}

type userVerdict struct {
	ID         string `input:"question_id"`
	Question   string `input:"question|query"`
	Gold       string `input:"gold|ground_truth|reference"`
	Hypothesis string `input:"hypothesis|reply|response,required"`
	Correct    bool   `input:"-"`
}

// ReadVerdicts reads rows of question_id or question, hypothesis and correct, in any layout that a
// dataset may have. A row whose correct is blank is left out, and of two for one reply the last stands.
func ReadVerdicts(paths ...string) (*Verdicts, error) {
	all := &Verdicts{byReply: map[string][]userVerdict{}}
	for _, path := range paths {
		given := 0
		for v, err := range input.Records(path, input.Options{Columns: append(input.Keys[userVerdict](), "correct")}) {
			var row userVerdict
			if err == nil && v.Get("correct").Empty() {
				continue
			}
			if err == nil {
				err = v.Decode(&row)
			}
			if err == nil {
				err = v.Get("correct").Decode(&row.Correct)
			}
			if err != nil {
				return nil, err
			}
			if row.ID == "" && row.Question == "" {
				return nil, v.Errorf("a verdict needs a question_id or a question; add one")
			}
			reply := asInSheet(row.Hypothesis)
			all.byReply[reply], given = append(all.byReply[reply], row), given+1
		}
		if given == 0 {
			return nil, fmt.Errorf(`%s holds no verdict: write true or false under "correct"`, path)
		}
	}
	return all, nil
}

// asInSheet is a text without what a sheet changes: its spacing, the spelling of control characters,
// and the apostrophe that keeps a cell from being run as a formula.
func asInSheet(text string) string {
	text = terminal.Disarm(strings.ReplaceAll(text, "\r", " "), func(r rune) string { return strings.Trim(strconv.QuoteRuneToASCII(r), "'") })
	return strings.Join(strings.Fields(strings.TrimPrefix(strings.TrimSpace(text), "'")), " ")
}

// find returns the user's verdict on an answer, if there is one. A nil *Verdicts has none.
func (vs *Verdicts) find(q datasets.Question, a Answer) (correct, found bool) {
	if vs == nil {
		return false, false
	}
	for _, row := range vs.byReply[asInSheet(a.Text)] {
		if row.isAbout(q) {
			correct, found = row.Correct, true
		}
	}
	return correct, found
}

// isAbout needs the words to agree as well as the id, which a new dataset may give to another
// question. With no id, the gold tells one user's question from another's.
func (row userVerdict) isAbout(q datasets.Question) bool {
	agrees := func(given, own string) bool { return given == "" || asInSheet(given) == asInSheet(own) }
	sameGold := agrees(row.Gold, q.Gold) || q.Unanswerable && row.Gold == datasets.NeverDisclosed
	return agrees(row.ID, q.ID) && agrees(row.Question, q.Query) && (row.ID != "" || sameGold)
}
