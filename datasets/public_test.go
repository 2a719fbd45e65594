package datasets

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func publicFile(t testing.TB, name string) string {
	t.Helper()
	dir := os.Getenv("MEMEVAL_TEST_DATA")
	if dir == "" {
		t.Skip("MEMEVAL_TEST_DATA is not set")
	}
	return filepath.Join(dir, name)
}

func mustOpen(t testing.TB, source string, opts Options) (*Dataset, []*User) {
	t.Helper()
	d, err := Open(source, opts)
	if err != nil {
		t.Fatal(err)
	}
	var users []*User
	for u, err := range d.Each {
		if err != nil {
			t.Fatal(err)
		}
		users = append(users, u)
	}
	return d, users
}

func TestTmp(t *testing.T) {
	for _, n := range []string{"", publicFile(t, "locomo/locomo10.json"), publicFile(t, "evoemo/excerpt.json"), publicFile(t, "longmemeval/oracle-half.json"), publicFile(t, "longmemeval/s-sample.json.gz")} {
		d, us := mustOpen(t, n, Options{})
		e := 0
		for _, u := range us {
			for _, q := range u.Questions {
				if len(q.Evidence) > 0 {
					e++
				}
			}
		}
		t.Log(d.Info, e, strings.Join(d.Warnings, "\n"))
	}
}
