package input

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/memeval/memeval/internal/fuzztest"
)

func asJSON(f *File) (string, error) {
	v, err := f.Load()
	if err != nil {
		return "", err
	}
	data, err := v.MarshalJSON()
	return string(data), err
}

func TestParquetFromPyarrow(t *testing.T) {
	for name, want := range map[string]string{
		"rows": `[{"at":"2025-03-03T11:06:40.5Z","chat":[[{"at":"2025-03-03T11:06:40.5Z","role":"user"},{"role":"bot","tags":["x",null]}],[]],` +
			`"clock":"09:30:00","day":"2025-03-03","kind":"a","meta":{"a":null,"b":"2"},"n":7,"name":"Zoë","nothing":null,"ok":true,"price":-12.5,"score":0.5},` +
			`{"at":null,"chat":[],"clock":null,"day":null,"kind":"a","meta":null,"n":-1,"name":null,"nothing":null,"ok":false,"price":null,"score":null}]`,
		"spark": `[{"at":"2025-03-03T11:06:40.5Z"},{"at":null}]`,
	} {
		path := "testdata/" + name + ".parquet"
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, f := range []*File{Open(path, Options{}), FromBytes("f", []byte(gzipped(string(data))), Options{})} {
			if got, err := asJSON(f); got != want || f.Hash != fmt.Sprintf("%x", sha256.Sum256(data)) {
				t.Errorf("%s gives %s, %v, and the hash %s", name, got, err, f.Hash)
			}
		}
		if _, err := asJSON(FromBytes("f", data[:len(data)-20], Options{})); !strings.Contains(fmt.Sprint(err), "cut short") {
			t.Errorf("a part of %s gives %v", name, err)
		}
	}
}

func FuzzParquet(f *testing.F) {
	data, err := os.ReadFile("testdata/rows.parquet")
	if err != nil {
		f.Fatal(err)
	}
	fuzztest.Add(f, 300, string(data))
	f.Fuzz(func(t *testing.T, data string) {
		if _, err := asJSON(FromBytes("f", []byte(data), Options{})); err != nil && !strings.HasPrefix(err.Error(), "f") {
			t.Errorf("an error without a place: %v", err)
		}
	})
}

func zipOf(namesAndTexts ...string) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for i := 0; i < len(namesAndTexts); i += 2 {
		part, _ := w.Create(namesAndTexts[i])
		_, _ = part.Write([]byte(namesAndTexts[i+1]))
	}
	_ = w.Close()
	return out.Bytes()
}

func TestZip(t *testing.T) {
	for want, data := range map[string][]byte{
		`[[1],[2]]`:             zipOf("user.json", "{}", "x/conversations-001.json", "[2]", "x/conversations-000.json", "[1]"),
		`[{"a":"1"}]`:           zipOf("log.csv", "a\n1\n", "__MACOSX/._log.csv", "\x00", "a.png", ""),
		"holds several files":   zipOf("a.csv", "", "b.csv", ""),
		"no conversations.json": zipOf("a.png", ""),
		"more than 200 times":   zipOf("conversations.json", strings.Repeat(" ", FreeExpansion+1)),
	} {
		if got, err := asJSON(FromBytes("f.zip", data, Options{})); !strings.Contains(fmt.Sprint(got, err), want) {
			t.Errorf("got %s, %v; want %s", got, err, want)
		}
	}
}

func TestATextMaySpellAListAsPythonPrintsIt(t *testing.T) {
	for text, want := range map[string]string{
		`{'a': ['it\'s "x"', "it's", 'b\nc\xe9\\ (None)'], 'b': (None, True, 1.5)}`: `{"a":["it's \"x\"","it's","b\ncé\\ (None)"],"b":[null,true,1.5]}`,
		`[s1, 'it''s']`: `["s1","it's"]`,
		`[sic] no`:      `"[sic] no"`,
	} {
		if got, _ := Open("f", Options{}).At(1).Leaf("k", text).Parsed().MarshalJSON(); string(got) != want {
			t.Errorf("%s gives %s", text, got)
		}
	}
}
