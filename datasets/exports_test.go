package datasets

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/memeval/memeval/internal/fuzztest"
	"github.com/memeval/memeval/internal/input"
)

const exported = "2025-03-03 11:06 u I live in Turin and train for a 10k., a Great goal! | 2025-03-26 14:40 u I moved to Geneva last week., a Congrats on the move."

func exports(t testing.TB) []string {
	paths, err := filepath.Glob("testdata/exports/*.*[^y]") // all but makers.py
	if len(paths) < 17 || err != nil {
		t.Fatal(paths, err)
	}
	return paths
}

func TestEveryExportGivesOneHistory(t *testing.T) {
	for _, path := range exports(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			_, users := mustOpen(t, path, Options{})
			same(t, sketch(users), users[0].ID+": "+exported)
			var turns int
			for tr, err := range ReadTranscripts(path, nil) {
				same(t, err, nil)
				turns += len(tr.Turns)
			}
			same(t, turns, 4)
		})
	}
}

func TestAZippedExportIsTheSameDataset(t *testing.T) {
	const path = "testdata/exports/chatgpt.json"
	data, err := os.ReadFile(path)
	same(t, err, nil)
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for name, content := range map[string][]byte{"user.json": []byte("{}"), "chat.html": nil, "conversations.json": data} {
		part, _ := w.Create(name)
		_, _ = part.Write(content)
	}
	same(t, w.Close(), nil)
	plain, want := mustOpen(t, path, Options{})
	zipped, got := mustOpen(t, saved(t, "export.zip", packed.String()), Options{})
	same(t, []any{got, zipped.Hash, zipped.Reading.Export}, []any{want, plain.Hash, "a ChatGPT export"})
}

func TestOnePersonsExportIsRefusedBySizeAtItsFirstRecord(t *testing.T) {
	data, err := os.ReadFile("testdata/exports/chatgpt.json")
	same(t, err, nil)
	path := saved(t, "conversations.json", string(data)+strings.Repeat(" ", 1<<17))
	same(t, os.Truncate(path, input.MaxRecordBytes+1), nil) // The rest is a hole, which cannot be read.
	_, err = Open(path, Options{})
	mentions(t, err, "limit of 256 MiB")
}

func TestWhatAnExportHoldsBesideTheTalk(t *testing.T) {
	node := func(id, parent, role, content, more string) string {
		return `"` + id + `": {"parent": "` + parent + `", "message": {"author": {"role": "` + role + `"}, "content": ` + content + more + `}}`
	}
	text := func(s string) string { return `{"content_type": "text", "parts": ["` + s + `"]}` }
	tree := `"title": "t", "mapping": {` + strings.Join([]string{
		node("h", "", "user", `{"content_type": "user_editable_context", "user_profile": "x"}`, ""),
		node("u", "h", "user", `{"content_type": "multimodal_text", "parts": [{"content_type": "image_asset_pointer"}, "a"]}`, ""),
		node("c", "u", "assistant", `{"content_type": "code", "text": "x"}`, `, "recipient": "python"`),
		node("new", "c", "assistant", text(`b\ue200cite\ue202turn0\ue201`), `, "create_time": 1735725600`),
		node("newer", "u", "assistant", text("c"), `, "create_time": 1735725660`),
	}, ",") + "}}"
	checkLogs(t,
		logCase{log: `{"current_node": "new", ` + tree, want: "u1: 2025-01-01 10:00 u a, a b", said: "answered again: 1"},
		logCase{log: `{` + tree, want: "u1: 2025-01-01 10:01 u a, a c", said: "which branch"},
		logCase{log: `{"uuid": "c", "chat_messages": [{"uuid": 1, "sender": "human", "text": "a", "content": [], "attachments": [{}]},
			{"uuid": 2, "parent_message_uuid": 1, "sender": "assistant", "text": "old"},
			{"uuid": 3, "parent_message_uuid": 1, "sender": "assistant", "text": "hmm b", "content": [{"type": "thinking", "thinking": "hmm"}, {"type": "text", "text": "b"}]}]}`,
			want: "u1: u a, a b", said: "tools): 2"},
		logCase{log: `{"systemInstruction": {"parts": [{"text": "x"}]}, "contents": [{"parts": [{"text": "a"}, {"inlineData": {}}]}], "candidates": [{"content": {"role": "model", "parts": [{"text": "b"}]}}]}`,
			want: "u1: u a, a b", said: "system and tool messages left out: 1"},
		logCase{log: `{"type": "conversation", "id": 1, "source": {"body": "<div>Hi</div><div>there</div>", "author": {"type": "admin", "id": 9}}, "conversation_parts": {"conversation_parts": [
			{"part_type": "note_and_reopen", "body": "x", "author": {"type": "admin"}}, {"part_type": "assignment", "body": null},
			{"part_type": "comment", "body": "<p>R&amp;D is &lt;b&gt;</p>", "author": {"type": "lead", "id": "ann"}}]}}`, want: "ann: a Hi\nthere, u R&D is <b>", said: "private notes left out: 1"},
		logCase{log: `{"tickets": [{"id": 1, "requester": {"id": 5}, "comments": [{"author_id": 5, "body": "**a**", "html_body": "<b>a</b>"}, {"author_id": 6, "body": "x", "public": false}]}]}`,
			want: "5: u a", said: "private notes left out: 1"},
		logCase{log: `{"id": 1, "requester_id": 5, "description": "a"}`, want: "5: u a", said: "without their comments"},
		logCase{log: `[{"run_type": "chain", "inputs": {"question": "a"}, "outputs": {"answer": "b"}}, {"run_type": "llm", "parent_run_id": 1, "inputs": {"prompts": ["x"]}}]`,
			want: "u1: u a, a b", said: "within a trace left out: 1"},
		logCase{log: `[{"userId": "ann", "bookmarked": false, "input": "a", "output": "b"}, {"userId": null, "bookmarked": false, "input": "c", "output": "d"}]`,
			want: "ann: u a, a b", said: "name no user and others do: 1"},
		logCase{log: `{"context": {"span_id": "0x1"}, "attributes": {"gen_ai.prompt.0.role": "user", "gen_ai.prompt.0.content": "a", "gen_ai.completion.0.role": "assistant", "gen_ai.completion.0.content": "b"}}`,
			want: "u1: u a, a b"},
		logCase{log: `[{"span_id": 1, "trace_id": 7, "attributes": {"gen_ai.prompt": "a"}}, {"span_id": 2, "trace_id": 7, "attributes": {"user.id": "ann"}},
			{"span_id": 3, "trace_id": 8, "attributes": {"gen_ai.prompt": "b", "app.user_id": "bo"}}]`, want: "ann: u a; bo: u b"},
		logCase{log: `{"span_id": 1, "attributes": {}}`, want: "!their attributes hold no messages"},
		logCase{log: `{"run_type": "chain", "inputs": {"user_input": "c", "chat_history": [{"type": "human", "content": "a"}, {"type": "ai", "content": "b"}]}, "outputs": {"reply": "d"}}`,
			want: "u1: u a, a b, u c, a d"},
		logCase{log: "[13/04/2025, 09:05:00] Ann: My cat \u200eimage omitted \n", want: "u1: 2025-04-13 09:05 u My cat"},
		logCase{log: "2025/4/13 上午9:05 - Ann: a\n2025/4/13\u00a0下午9:05\u00a0-\u00a0Bot:\u00a0b\n", want: "u1: 2025-04-13 09:05 u a | 2025-04-13 21:05 a b"},
		logCase{log: "13.04.25, 9:05 - Calls are encrypted.\n13.04.25, 9:05 - Ann: My list:\nmilk\n\n10:30 - eggs\n13.04.25, 9:06 - Bo: <Medien ausgeschlossen>\n14.04.25, 9:07 p. m. - Bo: IMG-1.jpg (file attached)\nHere\n",
			want: "u1: 2025-04-13 09:05 u My list:\nmilk\n\n10:30 - eggs | 2025-04-14 21:07 a Here", said: "attachments left out: 3"},
	)
	_, users := mustOpen(t, saved(t, "WhatsApp Chat with Bo.txt", "13/04/2025, 09:05 - Bo: Hola\n13/04/2025, 09:05 - Ann: Hei\n"), Options{})
	same(t, sketch(users), "u1: 2025-04-13 09:05 a Hola, u Hei")
}

func FuzzExports(f *testing.F) {
	for _, path := range exports(f) {
		data, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		fuzztest.Add(f, 40, string(data))
	}
	f.Fuzz(func(t *testing.T, content string) {
		path := saved(t, "fuzzed", content)
		if _, err := Open(path, Options{}); err != nil {
			mentions(t, err, path)
		}
		for _, err := range ReadTranscripts(path, nil) {
			if err != nil {
				mentions(t, err, path)
			}
		}
	})
}
