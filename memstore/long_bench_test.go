//go:build integration

package memstore_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/server"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/memstore"
)

// longHistory returns the first sessions of the LongMemEval-S sample as those of one user.
func longHistory(b *testing.B, length int) (sessions []chat.Session) {
	d, err := datasets.Open(filepath.Join(os.Getenv("MEMEVAL_TEST_DATA"), "longmemeval", "s-sample.json.gz"), datasets.Options{})
	if err != nil {
		b.Fatalf("set MEMEVAL_TEST_DATA: %v", err)
	}
	for u, err := range d.Each {
		if err != nil {
			b.Fatal(err)
		}
		for _, s := range u.Sessions {
			s.ID = fmt.Sprint("s", len(sessions))
			for i := range s.Turns {
				s.Turns[i].ID = fmt.Sprint(s.ID, "t", i)
			}
			if sessions = append(sessions, s); len(sessions) == length {
				return sessions
			}
		}
	}
	return sessions
}

// answerAfter opens a system under BM25 and the rules, has it filled, and asks one question.
func answerAfter(b *testing.B, name string, fill func(agent.Namespace) error) {
	system, err := memstore.New(name, memstore.Config{})
	if err != nil {
		b.Fatal(err)
	}
	ns, err := system.Open(b.Context(), "user", nil)
	if err != nil {
		b.Fatal(err)
	}
	defer func() { _ = ns.Close(b.Context()) }()
	if err := fill(ns); err != nil {
		b.Fatal(err)
	}
	if _, err := ns.(agent.Answerer).Answer(b.Context(), agent.Query{Text: "Where do I work?"}); err != nil {
		b.Fatal(err)
	}
}

func benchmarkSystems(b *testing.B, sessions []chat.Session) {
	for _, name := range []string{"rag", "memory"} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				answerAfter(b, name, func(ns agent.Namespace) (err error) {
					for i := 0; i < len(sessions) && err == nil; i++ {
						_, err = ns.Ingest(b.Context(), sessions[i])
					}
					return err
				})
			}
		})
	}
}

func BenchmarkLongHistory(b *testing.B) { benchmarkSystems(b, longHistory(b, 150)) }

func BenchmarkLongChineseTurn(b *testing.B) {
	var text strings.Builder
	for i := 0; text.Len() < 500_000; i++ {
		text.WriteRune(rune(0x4E00 + i*i%2999))
	}
	benchmarkSystems(b, monthly(text.String()))
}

// BenchmarkRestart builds a user's memory from what a server kept, until it has answered.
func BenchmarkRestart(b *testing.B) {
	var kept [][]byte
	answerAfter(b, "memory", func(ns agent.Namespace) error {
		for _, s := range longHistory(b, 1446) {
			record, _, err := ns.(server.Keeper).Keep(b.Context(), s)
			if kept = append(kept, record); err != nil {
				return err
			}
		}
		return nil
	})
	for b.Loop() {
		answerAfter(b, "memory", func(ns agent.Namespace) (err error) {
			for i := 0; i < len(kept) && err == nil; i++ {
				err = ns.(server.Keeper).Restore(kept[i])
			}
			return err
		})
	}
}
