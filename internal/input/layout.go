package input

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"path/filepath"
	"regexp"
	"strings"
)

const layouts = "JSON, JSON lines, YAML, CSV, TSV, xlsx or Parquet"

var (
	jsonStart = regexp.MustCompile(`^(\{\s*("|\}|$)|\[\s*([\[{"\]]|$))`)
	yamlStart = regexp.MustCompile(`^(?:\s*#.*\n)*\s*(---|%YAML|-\s|["']?[\pL_][\pL\d_ -]*["']?:(\s|$))`)
)

// parseLayout picks a parser. Content decides, and the extension settles what content leaves open.
func (f *File) parseLayout(s *stream, split bool, emit sink) error {
	switch magic, _ := s.Peek(4); string(magic) {
	case "PK\x03\x04":
		return f.parseWorkbook(s, emit)
	case "\xd0\xcf\x11\xe0":
		return f.errorf(0, "this is an old or password-protected Office file; save it as xlsx without a password, or as CSV")
	case "%PDF", "\x89PNG", "\xff\xd8\xff\xe0", "\xff\xd8\xff\xe1":
		return f.errorf(0, "this is a PDF or a picture; give %s", layouts)
	case "PAR1":
		return f.parseParquet(s, emit)
	}
	r := bufio.NewReaderSize(s.text(), bufferSize)
	head, err := r.Peek(bufferSize)
	if err != nil && !errors.Is(err, io.EOF) && bytes.IndexByte(head, 0) < 0 {
		return f.readError(err)
	}
	head = bytes.TrimSpace(head)
	ext := filepath.Ext(strings.TrimSuffix(strings.ToLower(s.name), ".gz"))
	namedJSON := ext == ".json" || ext == ".jsonl" || ext == ".ndjson"
	switch {
	case len(head) == 0 && err != nil:
		return f.errorf(0, "the file is empty; check that it was saved")
	case bytes.IndexByte(head, 0) >= 0:
		return f.errorf(0, "this is not a text file, as it holds NUL bytes; give %s, plain or gzipped", layouts)
	case bytes.HasPrefix(head, []byte("version https://git-lfs")):
		return f.errorf(0, "this is a Git LFS pointer and not the data; run `git lfs pull`")
	case bytes.HasPrefix(head, []byte("```")):
		return f.errorf(1, "the content is wrapped in a Markdown fence; remove the lines of backticks")
	case bytes.HasPrefix(head, []byte("<")):
		return f.errorf(0, "this is HTML or XML, perhaps a web page saved in place of the raw file; give %s", layouts)
	case f.opts.Entry != nil && f.opts.Entry.Match(head):
		return f.parseEntries(r, emit)
	case ext == ".yaml" || ext == ".yml":
		return f.parseYAML(r, split, emit)
	case jsonStart.Match(head), namedJSON && !yamlStart.Match(head):
		if isJSONLines(head, ext) {
			return f.parseJSONLines(r, split, emit)
		}
		return f.parseJSON(r, 1, split, emit)
	case ext == ".csv" || ext == ".tsv":
		return f.parseDelimited(r, emit)
	case yamlStart.Match(head), !bytes.ContainsAny(head, delimiters), head[0] == '{', head[0] == '[':
		return f.parseYAML(r, split, emit)
	}
	return f.parseDelimited(r, emit)
}

// isJSONLines reports whether each line can be parsed alone. Lines too long to judge by the head
// are still read, as a run of JSON values, but then a bad one ends the reading.
func isJSONLines(head []byte, ext string) bool {
	first, rest, _ := bytes.Cut(head, []byte("\n"))
	first = bytes.TrimSpace(first)
	second, _, _ := bytes.Cut(bytes.TrimSpace(rest), []byte("\n"))
	switch {
	case len(first) <= 1, first[0] == '[' && !json.Valid(first), bytes.ContainsAny(first[len(first)-1:], "{[,"):
		return false
	case ext == ".jsonl", ext == ".ndjson", bytes.HasPrefix(second, []byte("{")) && json.Valid(second):
		return true
	}
	return len(second) > 0 && json.Valid(first)
}
