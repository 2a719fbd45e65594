package porter

import (
	"os"
	"strings"
	"testing"
)

func TestStemsEqualNLTK(t *testing.T) {
	data, err := os.ReadFile("testdata/stems.txt")
	fields := strings.Fields(string(data))
	if err != nil || len(fields) < 2000 {
		t.Fatalf("read %d fields: %v", len(fields), err)
	}
	for i := 0; i < len(fields); i += 2 {
		if got := Stem(fields[i]); got != fields[i+1] {
			t.Errorf("Stem(%q) = %q, want %q", fields[i], got, fields[i+1])
		}
	}
}
