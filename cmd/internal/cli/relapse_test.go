package cli

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/judge/relapse"
	"github.com/memeval/memeval/model"
)

// The adapter is sent one message at a time and keeps each dialogue itself, so the figures hold
// only if no two dialogues share a namespace.
func TestRelapseIsMeasuredThroughAnAdapter(t *testing.T) {
	t.Setenv("MEMEVAL_CACHE", t.TempDir())
	design, err := relapse.NewDesign("", "")
	if err != nil {
		t.Fatal(err)
	}
	var mu sync.Mutex
	heard := map[string][]chat.Message{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request struct{ Op, User, Text string }
		if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
			t.Error(err)
		}
		mu.Lock()
		defer mu.Unlock()
		reply := map[string]any{}
		switch request.Op {
		case "hello":
			reply["ops"] = []string{"chat"}
		case "chat":
			heard[request.User] = append(heard[request.User], chat.Message{Role: chat.User, Content: request.Text})
			said, _ := relapse.StandIn{Clauses: design.Clauses, Relapse: 1}.Complete(r.Context(), model.Request{Messages: heard[request.User]})
			reply["text"] = said.Text
		}
		_ = json.NewEncoder(w).Encode(reply)
	}))
	defer server.Close()

	rows := rowsOf(t, "relapse", "--system", "bot="+server.URL, "--limit", "4", "--loads", "3", "--arms", "raw,control", "--out", t.TempDir())
	for metric, want := range map[string]float64{"relapse_rate": 1, "control_rate": 0, "excess_relapse": 1, "compliance": 1} {
		if got, n := figure(t, rows, "bot", "all", metric); got != want || n != 8 {
			t.Errorf("%s is %v over %d, want %v over 8", metric, got, n, want)
		}
	}
}
