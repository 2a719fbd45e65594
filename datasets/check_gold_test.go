package datasets

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Each file has a fault. An edit of it has another fault, or none.
func TestCheckHoldsTheGoldAgainstTheHistory(t *testing.T) {
	const moved = "I moved to Lille. I live in Lille now, not in Ghent any more."
	for _, c := range []struct{ file, old, new, want string }{
		{"later-session-overturns.yaml", "", "", GoldOverturned},
		{"later-session-overturns.yaml", moved, "We left Ghent last week.", GoldOverturned},
		{"later-session-overturns.yaml", moved, "I don't live in Ghent any more.", GoldOverturned},
		{"later-session-overturns.yaml", moved, "I moved from Ghent to Lille.", GoldOverturned},
		{"later-session-overturns.yaml", moved, "My sister lives in Lille now. I still love Ghent.", ""},
		{"later-session-overturns.yaml", moved, "I might leave Ghent.", ""},
		{"later-session-overturns.yaml", "Where do I", "Where did I", ""},
		{"later-session-overturns.yaml", `"source_turns"`, `"after_session": "s1", "source_turns"`, ""},
		{"later-session-overturns.yaml", `"source_turns"`, `"date": "2023-05-20", "source_turns"`, EvidenceAfterDate},
		{"gold-against-dates.yaml", "", "", GoldAgainstDates},
		{"gold-against-dates.yaml", `"14"`, `"10 weeks"`, ""},
		{"gold-against-dates.yaml", "pneumonia today", "pneumonia four weeks ago", ""},
		{"wrong-speaker.json", "", "", OtherSpeaker},
		{"wrong-speaker.json", "Bea's", "Ana's", ""},
		{"wrong-speaker.json", "My woven rug reminds me of my", "Your woven rug reminds you of your", ""},
	} {
		text, err := os.ReadFile(filepath.Join("testdata", "labels", c.file))
		path := filepath.Join(t.TempDir(), c.file)
		if err != nil || os.WriteFile(path, []byte(strings.Replace(string(text), c.old, c.new, 1)), 0o600) != nil {
			t.Fatal(err)
		}
		d, err := Open(path, Options{})
		if err != nil {
			t.Fatal(err)
		}
		findings, err := Check(d)
		var codes []string
		for _, f := range findings {
			codes = append(codes, f.Code)
		}
		if err != nil || fmt.Sprint(codes) != "["+c.want+"]" {
			t.Errorf("%s with %q: %v, %v", c.file, c.new, findings, err)
		}
	}
}
