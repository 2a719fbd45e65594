package server_test

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/memeval/memeval/agent/internal/fake"
	"github.com/memeval/memeval/agent/server"
	"github.com/memeval/memeval/memstore"
	"github.com/memeval/memeval/memstore/facts"
)

func content(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// file returns a new file with the data, and then changed by any SQL.
func file(t *testing.T, data []byte, statements ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "a store #1.db")
	err := os.WriteFile(path, data, 0o600)
	for _, statement := range statements {
		db, _ := sql.Open("sqlite", path)
		_, failed := db.Exec(statement)
		err = errors.Join(err, failed, db.Close())
	}
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// testdata/v1.db was written by the first version of the format. It is never written again.
func TestTheFrozenStoreStillReads(t *testing.T) {
	s := start(t, server.Options{Store: file(t, content(t, "testdata/v1.db"))})
	s.want(200, "POST /resume", `{"user":"ada"}`, `"sessions":2`)
	s.want(200, "POST /retrieve", asks("ada", "parrot"), `"id":"mondayt1"`, "Basil", "2025-03-03T09:00:00Z", "!bees")
	s.want(200, "POST /retrieve", asks("bo", "bees"), "I keep bees.")
	s.want(200, "POST /ingest", said("ada", "later", "I took up the cello."), `"sessions":3`)
}

func TestFilesThatAreRefusedAndLeftAlone(t *testing.T) {
	busy := file(t, nil)
	start(t, server.Options{Store: busy})
	for path, want := range map[string]string{
		file(t, content(t, "testdata/v1.db"), "PRAGMA user_version = 2"): "upgrade memeval",
		file(t, nil, "CREATE TABLE invoices (id)"):                       "another program's database",
		file(t, bytes.Repeat([]byte("my notes "), 100)):                  "cannot read it",
		busy: "another server is using it",
	} {
		before := content(t, path)
		_, err := server.New(t.Context(), server.Options{System: system(t, "rag", memstore.Config{}), Store: path})
		if fake.WantError(t, err, path, want); !bytes.Equal(before, content(t, path)) {
			t.Errorf("%s: the file was changed", want)
		}
	}
}

func TestADeletedUsersTextLeavesTheFile(t *testing.T) {
	path := file(t, nil)
	s := start(t, server.Options{Store: path})
	holds := func() (found bool) {
		names, _ := filepath.Glob(path + "*")
		for _, name := range names {
			found = found || filepath.Ext(name) != ".lock" && bytes.Contains(content(t, name), []byte("Quillfeather"))
		}
		return found
	}
	s.want(200, "POST /ingest", said("u", "s1", "My doctor is Dr Quillfeather."))
	before := holds()
	if s.want(200, "DELETE /users/u", ""); !before || holds() {
		t.Errorf("the text was in the file: %t before, %t after", before, holds())
	}
}

func TestARestartPaysForNoExtractionAgainAndKeepsLiveChat(t *testing.T) {
	cfg, llm := withModel(t, `{"facts": []}`)
	o := server.Options{System: system(t, "memory", cfg), Store: file(t, nil)}
	s := start(t, o)
	s.want(200, "POST /ingest", said("u", "s1", "I live in Leeds."))
	s.want(200, "POST /chat", asks("v", "I keep bees."))
	paid := len(llm.Calls())
	if err := s.Close(); err != nil || paid < 2 {
		t.Fatal(err, paid)
	}
	s = start(t, o)
	if s.want(200, "POST /retrieve", asks("u", "live"), "Leeds"); len(llm.Calls()) != paid {
		t.Errorf("the model was called %d more times", len(llm.Calls())-paid)
	}
	s.want(200, "POST /retrieve", asks("v", "bees"), "I keep bees.")
	s.want(200, "POST /resume", `{"user":"v"}`, `"sessions":0`)
}

func TestWhatRulesExtractedIsKeptUntilTheirSettingsChange(t *testing.T) {
	path := file(t, nil)
	restart := func(path string, cfg memstore.Config, do func(served)) {
		s := start(t, server.Options{System: system(t, "memory", cfg), Store: path})
		if do(s); s.Close() != nil {
			t.Fatal("the store did not close")
		}
	}
	restart(path, memstore.Config{}, func(s served) {
		s.want(200, "POST /ingest", said("u", "s1", "I live in Leeds. I always sit by the aisle."))
	})

	// Only a memory that reads the kept record can know of York.
	marked := `UPDATE sessions SET kept = CAST(replace(CAST(kept AS TEXT), '"value":"Leeds"', '"value":"York"') AS BLOB)`
	path = file(t, content(t, path), marked)
	restart(path, memstore.Config{}, func(s served) { s.want(200, "GET /users/u/profile", "", "York", `!"seat"`) })

	seats := memstore.Config{Fields: []facts.Field{{Name: "seat", Values: []string{"aisle"}, Cues: []string{"sit"}}}}
	restart(path, seats, func(s served) { s.want(200, "GET /users/u/profile", "", "!York", `"seat"`) })
	restart(file(t, content(t, path), marked), seats, func(s served) { s.want(200, "GET /users/u/profile", "", "York") })
}
