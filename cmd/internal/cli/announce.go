package cli

import (
	"bufio"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"golang.org/x/term"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/internal/terminal"
)

// manyCalls is how many calls a verb may make without saying so first.
const manyCalls = 500

// announce says how many calls are coming, by who gets them, if they are many. On a terminal it asks.
func (m *models) announce(calls map[string]int) error {
	total, parts := 0, []string{}
	for _, to := range slices.Sorted(maps.Keys(calls)) {
		if total += calls[to]; calls[to] > 0 {
			parts = append(parts, humanize.Comma(int64(calls[to]))+" to "+to)
		}
	}
	if total <= manyCalls || m.meter.DryRun {
		return nil
	}
	out := m.cmd.ErrOrStderr()
	fmt.Fprintln(out, plainLines(fmt.Sprintf("This may take about %s calls, less any that are cached: %s.", humanize.Comma(int64(total)), strings.Join(parts, ", "))))
	if m.yes || !isTerminal(m.verb.InOrStdin()) || !isTerminal(terminal.Unguarded(out)) {
		return nil
	}
	fmt.Fprint(out, "Go on? [y/N] ")
	// Ctrl-C ends the context and not the read.
	typed := make(chan string, 1)
	go func() {
		line, _ := bufio.NewReader(m.verb.InOrStdin()).ReadString('\n') // no line is a no
		typed <- strings.ToLower(strings.TrimSpace(line))
	}()
	select {
	case answer := <-typed:
		if answer == "y" || answer == "yes" {
			return nil
		}
	case <-m.verb.Context().Done():
	}
	return errors.New("nothing was sent: --dry-run counts the tokens too, and --yes goes on without asking")
}

func isTerminal(stream any) bool {
	f, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

// announceEach announces so many calls to each chat model that has been opened.
func (m *models) announceEach(n int) error {
	calls := map[string]int{}
	for _, c := range m.chats {
		calls[c.Role+" "+c.Name] += n
	}
	return m.announce(calls)
}

// approval returns bench.Scoring.Approve, or nil if nothing that has been opened is called.
func (m *models) approval() func(bench.Workload) error {
	if len(m.endpoints)+len(m.recipients) == 0 || m.meter.DryRun {
		return nil
	}
	return m.announceRun
}

// announceRun announces the calls that a run makes to adapters and to models on servers.
func (m *models) announceRun(w bench.Workload) error {
	calls := map[string]int{}
	for _, a := range w.Arms {
		if a.Parts["adapter"] != "" {
			calls["system "+a.Name] += a.Feeds + a.Asks
		} else if m.endpoints["embedder"] != "" && a.Parts["embedder"] != "" {
			calls["the embedder"] += a.Feeds + a.Asks
		}
	}
	for _, c := range slices.Compact(slices.Clone(m.chats)) {
		to := c.Role + " " + c.Name
		if c.Role == "judge" {
			calls[to] += w.Verdicts
			continue
		}
		if c.Role == "user" || m.endpoints["user"] == "" {
			calls[to] += w.Simulated
		}
		for _, a := range w.Arms {
			// A reader's name may go on to describe its prompt.
			if reader, _, _ := strings.Cut(a.Parts["reader"], " ("); c.Role == "model" && (reader == c.Name || a.Name == c.Name) {
				calls[to] += a.Asks
			}
			if c.Role == "model" && a.Parts["extractor"] == c.Name {
				calls[to] += a.Feeds
			}
		}
	}
	return m.announce(calls)
}
