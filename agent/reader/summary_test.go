package reader

import (
	"strings"
	"testing"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
)

func TestTheOfflineSummaryKeepsToItsSubjectAndToTheOrderOfTime(t *testing.T) {
	said := []string{
		"I rented an allotment behind the railway station.", "Slugs ruined every lettuce on the allotment.",
		"The allotment flooded after a heavy storm.", "I built raised beds on the allotment with Imre.",
		"The allotment finally gave us a crate of potatoes.",
	}
	var passages []agent.Passage
	for i := len(said) - 1; i >= 0; i-- {
		passages = append(passages, agent.Passage{Time: time.Date(2022, time.Month(3+i), 1, 0, 0, 0, 0, time.UTC), Turns: []chat.Turn{
			{Role: chat.User, Text: "My printer jammed twice during the quarterly audit."},
			{Role: chat.Assistant, Text: "An allotment rewards patient allotment gardeners with allotment produce."},
			{Role: chat.User, Text: said[i]},
		}})
	}
	q := agent.Query{Text: "Summarise how the allotment went.", Summary: true}
	reply, err := Read(t.Context(), Rules{}, q, passages)
	var want []string
	for i, sentence := range said {
		want = append(want, "1 "+time.Month(3+i).String()+" 2022: "+sentence)
	}
	if err != nil || reply.Text != strings.Join(want, " ") {
		t.Errorf("got %q, %v", reply.Text, err)
	}
	if reply, _ := Read(t.Context(), Rules{}, q, nil); !reply.Declined {
		t.Errorf("with no records: %+v", reply)
	}
}
