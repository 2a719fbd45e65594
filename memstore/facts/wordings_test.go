package facts_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/memstore/facts"
)

var start = time.Date(2024, time.January, 10, 9, 0, 0, 0, time.UTC)

// session returns the nth of a series of monthly sessions, in which the user says some things.
func session(n int, texts ...string) chat.Session {
	s := chat.Session{ID: fmt.Sprint("s", n), Time: start.AddDate(0, n, 0)}
	for i, text := range texts {
		s.Turns = append(s.Turns, chat.Turn{ID: fmt.Sprint(s.ID, "t", i), Role: chat.User, Text: text})
	}
	return s
}

// tableOf gives each text a session of its own, a month after the last.
func tableOf(t testing.TB, x facts.Extractor, texts ...string) *facts.Table {
	t.Helper()
	var table facts.Table
	for n, text := range texts {
		found, _, err := x.Extract(t.Context(), session(n, text), &table)
		if err != nil {
			t.Fatal(err)
		}
		for _, f := range found.Facts {
			if text[f.Source.Start:f.Source.End] != f.Quote {
				t.Fatalf("the quote %q is not at %v in %q", f.Quote, f.Source, text)
			}
			table.Add(f)
		}
	}
	return &table
}

var rules = facts.NewRules(facts.DefaultSchema(), nil)

// valueOf returns the user's latest value at a time, or "".
func valueOf(table *facts.Table, kind string, at time.Time) string {
	for _, r := range table.Values("user", kind, at) {
		if r.Stance == facts.Holds {
			return r.Value
		}
	}
	return ""
}

func checkWordings(t *testing.T, x facts.Extractor, file string) {
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var kind, first, old string
	braces := regexp.MustCompile(`\{(.*)\}`)
	for line := range strings.Lines(string(text)) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
		case line[0] == '[':
			kind, first, _ = strings.Cut(strings.Trim(line, "[]"), ": ")
			if old = valueOf(tableOf(t, x, first), kind, time.Time{}); old == "" {
				t.Errorf("%q gives no %s", first, kind)
			}
		default:
			want := old
			if m := braces.FindStringSubmatch(line); m != nil {
				want = m[1]
			}
			table := tableOf(t, x, first, braces.ReplaceAllString(line, "$1"))
			if got := valueOf(table, kind, time.Time{}); got != want {
				t.Errorf("%s: %s is %q; the table holds %v", line, kind, got, table.Rows())
			}
		}
	}
}

func TestWordings(t *testing.T) { checkWordings(t, rules, "testdata/wordings.txt") }
