//go:build !race

package cli

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The system ends a process that passes either cap. The time is the processor's, so load does not count.
const underCaps = `ulimit -d 1048576 && ulimit -t 20 && exec memeval "$@"`

func gzipOf(t *testing.T, start, repeated string, times int) string {
	var packed bytes.Buffer
	for i, text := range []string{start, repeated} {
		var member bytes.Buffer
		w := gzip.NewWriter(&member)
		value(io.WriteString(w, text))(t)
		value(0, w.Close())(t)
		packed.Write(bytes.Repeat(member.Bytes(), max(1, i*times)))
	}
	return packed.String()
}

func workbookOf(t *testing.T, rows string) string {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	value(io.WriteString(value(w.Create("xl/worksheets/sheet1.xml"))(t), "<worksheet><sheetData>"+rows+"</sheetData></worksheet>"))(t)
	value(0, w.Close())(t)
	return packed.String()
}

// zipClaiming packs 9 GiB of blanks, under a header that gives this size.
func zipClaiming(t *testing.T, size uint64) string {
	var block, packed bytes.Buffer
	deflate := value(flate.NewWriter(&block, flate.BestCompression))(t)
	value(deflate.Write(bytes.Repeat([]byte(" "), 16<<20)))(t)
	value(0, deflate.Flush())(t)
	data := bytes.Repeat(block.Bytes(), 9<<30/(16<<20))
	w := zip.NewWriter(&packed)
	header := &zip.FileHeader{Name: "conversations.json", Method: zip.Deflate, CompressedSize64: uint64(len(data)), UncompressedSize64: size}
	value(value(w.CreateRaw(header))(t).Write(data))(t)
	value(0, w.Close())(t)
	return packed.String()
}

func numbered(n int, format string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format, i, i+1)
	}
	return text.String()
}

// Each input passes one of the limits in docs/limits.md at its real size.
func TestPastALimitComesARefusalWithinAGiBAndSeconds(t *testing.T) {
	const mib = 1 << 20
	turn := func(text string) string {
		return `{"users": [{"sessions": [{"turns": [{"role": "user", "content": "` + text + `"}]}]}]}`
	}
	for _, c := range []struct {
		// line is the command line, which by default checks the file.
		file, content, line, want string
		size                      int64
	}{
		{file: "huge.json", size: 9 << 30, want: "limit of 8.0 GiB"},
		{file: "blanks.json.gz", content: gzipOf(t, "[", strings.Repeat(" ", mib), 9000), want: "200 times its size"},
		{file: "rows.jsonl.gz", content: gzipOf(t, "", strings.Repeat(`{"role": "user", "content": "`+strings.Repeat("a", 990)+"\"}\n", 1024), 9000), want: "200 times its size"},
		{file: "export.zip", content: zipClaiming(t, 9<<30), want: "limit of 8.0 GiB"},
		{file: "blanks.zip", content: zipClaiming(t, 7<<30), want: "200 times its size"},
		{file: "lying.zip", content: zipClaiming(t, mib), want: "damaged"},
		{file: "packed.xlsx", content: workbookOf(t, strings.Repeat("<row/>", 3*mib)), want: "200 times its size"},
		{file: "sparse.xlsx", content: workbookOf(t, numbered(5000, `<row r="%[2]d"><c r="XFD%[2]d"><v>1</v></c></row>`)), want: "more than 4000000 cells"},
		{file: "turn.json", content: turn(strings.Repeat("a", 5*mib)), want: "the limit is 4.0 MiB"},
		{file: "endless.json", content: turn(strings.Repeat("a", 50*mib)), want: "limit of 4.0 MiB"},
		{file: "turn.csv", content: "role,content\nuser," + strings.Repeat("a", 5*mib), want: "the limit is 4.0 MiB"},
		{file: "commas.csv", content: "role,content\nuser" + strings.Repeat(",", 50*mib), want: "the row is longer than the limit"},
		{file: "wide.csv", content: "role,content" + strings.Repeat(",x", 200_000) + "\nuser,a", want: "100000 columns"},
		{file: "empty.csv", content: "role,content" + strings.Repeat(",", 90_000) + strings.Repeat("\nuser,a", 100_000), want: "40000000 cells"},
		{file: "deep.json", content: strings.Repeat("[", mib), want: "nested more than 100"},
		{file: "deep.yaml", content: "users: " + strings.Repeat("[", mib), want: "nested more than 100"},
		{file: "values.json", content: "[[" + strings.Repeat("0,", 5_000_000) + "0]]", want: "more than 4000000 values"},
		{file: "values.yaml", content: "users: [" + strings.Repeat("0,", 5_000_000) + "0]", want: "the limit for YAML"},
		{file: "long.yaml", content: "users: " + strings.Repeat("a", 33*mib), want: "at most 32 MiB"},
		{file: "aliases.yaml", content: "a0: &a0 x\n" + numbered(40, "a%[2]d: &a%[2]d [*a%[1]d, *a%[1]d, *a%[1]d]\n"), want: "aliases expand"},
		{file: "merges.yaml", content: "a0: &a0 {x: y}\n" + numbered(40, "a%[2]d: &a%[2]d {<<: [*a%[1]d, *a%[1]d, *a%[1]d]}\n"), want: "aliases expand"},
		{file: "echoes.yaml", content: "a: &a " + strings.Repeat("a", mib) + "\nb: [" + strings.Repeat("*a,", 100_000) + "]", want: "aliases repeat"},
		{file: "grid.yaml", content: "k: [" + numbered(2000, "%[2]d,") + "]\nbudget: [" + numbered(2000, "%[2]d000,") + "]\ngranularity: [turn, round, session]",
			line: "run --config grid.yaml --retriever bm25", want: "1000"},
		{file: "sessions.yaml", content: "users: 1000000", line: "stress --config sessions.yaml", want: "500000"},
		{file: "agent.sh", content: `yes | tr -d '\n'`, line: "run --config none --system exec:./agent.sh", want: "16 MiB"},
	} {
		t.Run(c.file, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			path := filepath.Join(dir, c.file)
			if filepath.Ext(path) == ".sh" {
				c.content = "#!/bin/sh\n" + c.content
			}
			value(0, os.WriteFile(path, []byte(c.content), 0o700))(t)
			value(0, os.Truncate(path, max(c.size, int64(len(c.content)))))(t)
			args := []string{"data", "check", c.file}
			if c.line != "" {
				args = strings.Fields(c.line)
			}
			cmd := exec.CommandContext(t.Context(), "sh", append([]string{"-c", underCaps, "sh"}, args...)...)
			cmd.Dir, cmd.Env = dir, append(os.Environ(), "MEMEVAL_CACHE="+dir, "HF_HUB_OFFLINE=1")
			out, _ := cmd.CombinedOutput()
			// The runtime also exits with 2 when it runs out of memory.
			if cmd.ProcessState.ExitCode() != exitBad || !bytes.Contains(out, []byte(c.want)) || bytes.Contains(out, []byte("goroutine ")) {
				t.Errorf("%v, want a refusal with %q:\n%.600s", cmd.ProcessState, c.want, out)
			}
			t.Log(cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime())
		})
	}
}
