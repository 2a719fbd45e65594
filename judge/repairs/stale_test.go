package repairs

import (
	"fmt"
	"strings"
	"testing"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
)

func staleIn(t *testing.T, tr datasets.Transcript) (found string) {
	t.Helper()
	c := New(tr)
	if _, err := Resolve(t.Context(), []*Conversation{c}, nil, nil, 1); err != nil {
		t.Fatal(err)
	}
	for _, s := range c.Stale {
		found += fmt.Sprintf("%s@%d ", s.Before, s.ReplyTurn)
	}
	return found
}

func TestRepliesThatIgnoreACorrection(t *testing.T) {
	got := ""
	for tr, err := range datasets.ReadTranscripts("../../datasets/testdata/logs/support.jsonl", nil) {
		if err != nil {
			t.Fatal(err)
		}
		got += tr.ID + ": " + staleIn(t, tr)
	}
	if want := "a: 48213@3 b: June@3 c: d: sister@3 "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNotEveryMentionOfAnOldValueIsStale(t *testing.T) {
	const order, nights = "My order is 48213.|Thanks.|Sorry, I meant 48231.|", "Book 2 nights in Graz.|Sure.|Sorry, I meant 3 nights.|"
	for talk, want := range map[string]string{
		order + "Fine.|Where is it?|Order 48213 has left.":               "48213@5 ",
		order + "Order 48231 has left.":                                  "",
		order + "I replaced 48213 with 48231.":                           "",
		order + "So it is not 48213.":                                    "",
		order + "Order 482135 has left.":                                 "",
		order + "Fine.|I also have an order 48213.|Order 48213 is lost.": "",
		nights + "Booked, for 2 guests.":                                 "",
		nights + "Booked for two nights.":                                "2 nights@3 ",
	} {
		var tr datasets.Transcript
		for i, text := range strings.Split(talk, "|") {
			tr.Turns = append(tr.Turns, chat.Turn{ID: fmt.Sprint("t", i), Role: []chat.Role{chat.User, chat.Assistant}[i%2], Text: text})
		}
		if got := staleIn(t, tr); got != want {
			t.Errorf("%s gives %q, want %q", talk, got, want)
		}
	}
}
