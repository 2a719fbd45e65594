package reports

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/input"
)

// ReadExclusions reads the ids of questions to leave out: records with a question_id in JSON, JSON
// lines, YAML or a table, or plain text with an id on each line and comments after "#".
func ReadExclusions(path string) ([]string, error) {
	read := idsOfRecords
	if slices.Contains([]string{"", ".txt", ".list"}, strings.ToLower(filepath.Ext(path))) {
		read = idsOfLines
	}
	ids, err := read(path)
	if err == nil && len(ids) == 0 {
		err = fmt.Errorf("%s names no question: list an id on each line, or records with a question_id", path)
	}
	return ids, err
}

func idsOfLines(path string) ([]string, error) {
	text, err := input.Text(path)
	if start := strings.TrimSpace(text); strings.HasPrefix(start, "{") || strings.HasPrefix(start, "[") {
		return idsOf(input.FromBytes(path, []byte(text), input.Options{}))
	}
	var ids []string
	for line := range strings.Lines(text) {
		if id, _, _ := strings.Cut(" "+line, " #"); strings.TrimSpace(id) != "" {
			ids = append(ids, strings.TrimSpace(id))
		}
	}
	return ids, err
}

type exclusion struct {
	ID string `input:"question_id|id,required"`
}

func idsOfRecords(path string) ([]string, error) {
	return idsOf(input.Open(path, input.Options{Columns: input.Keys[exclusion]()}))
}

func idsOf(file *input.File) ([]string, error) {
	var ids []string
	for v, err := range file.Records() {
		if err != nil {
			return nil, err
		}
		var e exclusion
		if v.Kind == input.Map {
			err = v.Decode(&e)
		} else {
			err = v.Decode(&e.ID)
		}
		if err != nil {
			return nil, err
		}
		ids = append(ids, e.ID)
	}
	return ids, nil
}
