//go:build integration

package main

import (
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestAProfileOnWorkersGivesTheFiguresOfOneProcess(t *testing.T) {
	t.Parallel()
	c := startCluster(t)
	home := c.machine()
	home.write("choices.yaml", `users: [{id: u, sessions: [{id: s, turns: [{role: user, content: I sail a yacht.}, {role: user, content: I sold it.}]}],
  questions: [{query: "What do I own?", choices: [a boat, a horse], answer: a, after_turn: "s:1"}]}]`)
	home.start("memeval data generate --users 2 --sessions 5 --out lives.json").end(0)
	const flags = " lives.json choices.yaml --system rag --retriever bm25 --reader rules --judge rules --limit 6 --format json --out "
	worker := c.machine().start("memeval-temporal worker")
	spread := home.start("memeval-temporal run" + flags + "spread").figures()
	if diff := cmp.Diff(home.start("memeval run"+flags+"single").figures(), spread); diff != "" {
		t.Errorf("one process (-) and the worker (+):\n%s", diff)
	}
	worker.signal(os.Interrupt).end(0, "played")
	if s := c.stored(); s.runs != 2 || s.parts != 3 {
		t.Errorf("%d runs of %d parts, want 2 of 3", s.runs, s.parts)
	}
}
