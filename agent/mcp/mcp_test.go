package mcp_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/memeval/memeval/agent/internal/fake"
	"github.com/memeval/memeval/agent/mapping"
	"github.com/memeval/memeval/agent/mcp"
	"github.com/memeval/memeval/agent/protocol"
)

const parrot = "user: My parrot is called Basil."

func TestMain(m *testing.M) {
	if os.Getenv("NOTES_SERVER") != "" {
		notesServer()
		return
	}
	os.Exit(m.Run())
}

// notesServer keeps notes in memory and finds them by substring. A search for a fault has that fault.
func notesServer() {
	type arguments struct {
		User string `json:"user,omitempty"`
		Text string `json:"text,omitempty"`
	}
	notes := map[string][]string{}
	s := sdk.NewServer(&sdk.Implementation{Name: "notes", Version: "3"}, nil)
	tool := func(name string, do func(arguments) ([]string, error)) {
		sdk.AddTool(s, &sdk.Tool{Name: name}, func(_ context.Context, _ *sdk.CallToolRequest, in arguments) (*sdk.CallToolResult, any, error) {
			texts, err := do(in)
			result := &sdk.CallToolResult{}
			for _, text := range texts {
				result.Content = append(result.Content, &sdk.TextContent{Text: text})
			}
			return result, nil, err
		})
	}
	tool("remember", func(in arguments) ([]string, error) {
		notes[in.User] = append(notes[in.User], in.Text)
		return nil, nil
	})
	tool("recall", func(in arguments) (found []string, err error) {
		switch in.Text {
		case "crash":
			fmt.Fprintln(os.Stderr, "out of beaks")
			os.Exit(3)
		case "hang":
			time.Sleep(time.Hour)
		case "stray":
			fmt.Println("Searching...")
		case "refuse":
			return nil, errors.New("index is locked")
		}
		for _, note := range notes[in.User] {
			if strings.Contains(note, in.Text) {
				found = append(found, note)
			}
		}
		return found, nil
	})
	_ = s.Run(context.Background(), &sdk.StdioTransport{})
}

var command = fmt.Sprintf("NOTES_SERVER=1 '%s'", filepath.ToSlash(os.Args[0]))

const (
	shared = `ingest: {per: turn, tool: remember, arguments: {user: "{{user}}", text: "{{unit.text}}"}}
retrieve: {tool: recall, arguments: {user: "{{user}}", text: "{{text}}"}, results: "@this", text: "@this"}`
	perUser = `process_per_user: {NOTES: "{{dir}}/notes"}
ingest: {per: turn, tool: remember, arguments: {text: "{{unit.text}}"}}
retrieve: {tool: recall, arguments: {text: "{{text}}"}, per_word: true, results: "@this", text: "@this"}`
)

func open(t *testing.T, steps string, o protocol.Options) *protocol.Client {
	t.Helper()
	m, err := mapping.Parse("notes.yaml", fmt.Appendf(nil, "name: notes\ncommand: %q\n%s", command, steps))
	if err != nil {
		t.Fatal(err)
	}
	c, err := mcp.OpenMapping(t.Context(), m, o)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = c.Close() })
	return c
}

func TestEachFaultIsQuotedAndCostsOneQuestion(t *testing.T) {
	for mode, steps := range map[string]string{"shared": shared, "per user": perUser} {
		for fault, words := range map[string][]string{
			"crash": {"exit status 3", "| out of beaks"}, "hang": {"no reply in 2s", `"text":"hang"`},
			"stray": {"stray line", `"Searching..."`}, "refuse": {"tool recall", "index is locked"},
		} {
			t.Run(mode+" "+fault, func(t *testing.T) {
				t.Parallel()
				var o protocol.Options
				if fault == "hang" {
					o.Timeout = 2 * time.Second
				}
				c := open(t, steps, o)
				asked, other := fake.Feed(t, c, "a", fake.Session("s1", "My parrot is called Basil.")), fake.Feed(t, c, "b", fake.Session("s1", "No parrot here."))
				_, err := fake.Retrieve(t, asked, fault)
				fake.WantError(t, err, words...)
				fake.WantFound(t, other, "parrot", "user: No parrot here.")
				fake.WantFound(t, asked, "parrot", parrot)
			})
		}
	}
}

func TestWordsAreSearchedOneByOneAndFoldersAreRemoved(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"TMPDIR", "TMP"} {
		t.Setenv(name, dir)
	}
	c := open(t, perUser, protocol.Options{})
	ns := fake.Feed(t, c, "u", fake.Session("s1", "A parrot flew by.", "It is what it is.", "My parrot is called Basil."))
	fake.Feed(t, c, "left open")
	if reply := fake.WantFound(t, ns, "What is my parrot called?", parrot); len(reply.Passages) != 2 || c.Info().Version != "notes 3" {
		t.Errorf("version %q found %+v", c.Info().Version, reply.Passages)
	}
	for want, end := range []func() error{func() error { return ns.Close(t.Context()) }, c.Close} {
		err := end()
		if left, _ := os.ReadDir(dir); err != nil || len(left) != 1-want {
			t.Errorf("%d folders are left, want %d: %v", len(left), 1-want, err)
		}
	}
}

func TestAServerWithOtherToolsIsToldToBringAMapping(t *testing.T) {
	_, err := mcp.Open(t.Context(), command, protocol.Options{})
	fake.WantError(t, err, "no tool read_graph", "recall, remember", "YAML mapping")
}
