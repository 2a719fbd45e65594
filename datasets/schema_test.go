package datasets

import (
	"testing"

	"github.com/memeval/memeval/internal/chatlog"
	"github.com/memeval/memeval/internal/input/schematest"
)

func TestSchemasMatchTheReaders(t *testing.T) {
	schematest.Reads[suiteHeader](t, "suite", "", "users")
	schematest.Reads[suiteUser](t, "suite", "user", "version")
	schematest.Reads[ownQuestion](t, "suite", "question", "user_id", "evidence")
	schematest.Reads[ownQuestion](t, "questions", "record", "evidence")
	schematest.Reads[chatlog.Line](t, "chats", "message")
	schematest.Reads[chatlog.Place](t, "chats", "conversation", "id", "messages")
	schematest.Reads[Prediction](t, "predictions", "record")
	schematest.Reads[chatlog.Message](t, "transcripts", "message", chatlog.ReferenceKeys[0])
	schematest.Lists(t, "suite", "/$defs/question/properties/capability", Capabilities())
	schematest.Lists(t, "questions", "/$defs/record/properties/capability", Capabilities())
	schematest.Accepts(t, "suite", "builtin/*.yaml", samples[0])
	schematest.Accepts(t, "chats", "../examples/files/chats.csv")
	schematest.Accepts(t, "predictions", "../examples/files/predictions.jsonl")
	schematest.Accepts(t, "transcripts", "../examples/files/transcripts.jsonl")
	schematest.Accepts(t, "questions", saved(t, "q.yaml", "questions: [{user: noor, query: Where, ground_truth: 007, source_sessions: [s1]}]"))
	mentions(t, schematest.Validate(t, "suite", saved(t, "a.yaml", "users: [{sesions: []}]")), "sesions")
	mentions(t, schematest.Validate(t, "predictions", saved(t, "a.json", `[{"question_id": 1}]`)), "hypothesis")
}
