package cli

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	ts "github.com/memeval/memeval/internal/testserver"
)

// LongMemEval builds its histories from one pool of sessions, and dates a session anew in each.
func TestSessionsThatHistoriesShareAreEmbeddedOnce(t *testing.T) {
	const users, shared = 8, "The ferry to the island leaves at noon."
	type object = map[string]any
	said := func(text string) []object { return []object{{"role": "user", "content": text}} }
	var histories []object
	for u := range users {
		histories = append(histories, object{
			"question_id": fmt.Sprint("q", u), "question_type": "single-session-user", "question": "What is in my locker?", "answer": "a kayak",
			"haystack_session_ids": []string{"pool", "own"}, "answer_session_ids": []string{"own"},
			"haystack_dates":    []string{fmt.Sprintf("2023-05-%02d", u+1), "2023-06-01"},
			"haystack_sessions": [][]object{said(shared), said(fmt.Sprintf("Locker %d holds my kayak.", u))},
		})
	}
	w := newWorkplace(t, 0, 0, ts.Script{})
	content, _ := json.Marshal(histories)
	w.write("histories.json", string(content))
	w.run(strings.Fields("run histories.json --system rag --system memory --retrieval-only --embedder openai:e --jobs 8 --out run"), exitDone)

	times := map[string]int{}
	for _, call := range w.server.Calls() {
		for _, text := range call.Input {
			if times[text]++; times[text] == 2 {
				t.Errorf("%q was embedded again", text)
			}
		}
	}
	if times["user: "+shared] == 0 || times["user: Locker 7 holds my kayak."] == 0 {
		t.Errorf("some turns were not embedded: %v", times)
	}
}
