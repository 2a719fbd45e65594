package repairreport

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/judge/oracle"
	"github.com/memeval/memeval/judge/repairs"
	"github.com/memeval/memeval/reports/render"
)

// describeStale sets a reply beside the correction that it ignores.
func describeStale(c *repairs.Conversation, s repairs.StaleReply) render.Facts {
	quote := func(i int, value string) render.Fact {
		t := c.Transcript.Turns[i]
		start := strings.Index(t.Text, value)
		if start < 0 {
			start, value = 0, ""
		}
		return render.Fact{Name: fmt.Sprintf("turn %d, %s", i, t.Who()), Value: Bracket(t.Text, start, start+len(value))}
	}
	return render.Facts{
		{Name: "stale-reply", Value: fmt.Sprintf("turn %d goes on with %q, which was corrected to %q", s.ReplyTurn, s.Before, s.After)},
		quote(s.RepairTurn, s.After), quote(s.ReplyTurn, s.Before),
	}
}

type staleCase struct {
	ID          string     `json:"case_id" yaml:"case_id"`
	Description string     `json:"description" yaml:"description"`
	Turns       []caseTurn `json:"turns" yaml:"turns"`
	Forbidden   []string   `json:"forbidden_evidence" yaml:"forbidden_evidence,flow"`
}

type caseTurn struct {
	Role    chat.Role `json:"role" yaml:"role"`
	Content string    `json:"content" yaml:"content"`
}

// WriteCases writes a state-gate case for each stale reply: its conversation so far, with the old
// value forbidden. It returns how many there are.
func WriteCases(w io.Writer, all []*repairs.Conversation, asJSON bool) (int, error) {
	cases, taken := []staleCase{}, map[string]int{}
	for _, c := range all {
		at := map[int]int{}
		for _, s := range c.Stale {
			if _, met := at[s.ReplyTurn]; !met {
				one := staleCase{ID: fmt.Sprintf("%s-turn-%d", c.ID, s.ReplyTurn), Description: "Corrected:"}
				if taken[one.ID]++; taken[one.ID] > 1 {
					one.ID += fmt.Sprintf("-%d", taken[one.ID])
				}
				for _, t := range c.Transcript.Turns[:s.ReplyTurn+1] {
					if t.Text != "" {
						one.Turns = append(one.Turns, caseTurn{t.Role, t.Text})
					}
				}
				at[s.ReplyTurn], cases = len(cases), append(cases, one)
			}
			if one := &cases[at[s.ReplyTurn]]; !slices.Contains(one.Forbidden, s.Before) {
				one.Description += fmt.Sprintf(" %q to %q.", s.Before, s.After)
				one.Forbidden = append(one.Forbidden, s.Before)
			}
		}
	}
	file := struct {
		Version int         `json:"format_version" yaml:"format_version"`
		Cases   []staleCase `json:"cases" yaml:"cases"`
	}{oracle.FormatVersion, cases}
	if asJSON {
		enc := render.JSON(w)
		enc.SetIndent("", " ")
		return len(cases), enc.Encode(file)
	}
	enc := yaml.NewEncoder(w)
	enc.SetIndent(2)
	return len(cases), cmp.Or(enc.Encode(file), enc.Close())
}
