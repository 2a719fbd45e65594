package bench

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// scoresLine is one line of the scores file: the head first, then scores, then ingestions.
type scoresLine struct {
	Head      *Results `json:"head,omitempty"`
	Score     *Score   `json:"score,omitempty"`
	Ingestion *Record  `json:"ingestion,omitempty"`
}

// Load returns the stored scores of a run folder. It needs neither the dataset nor a judge.
func Load(dir string) (*Results, error) {
	if _, err := ReadManifest(dir); err != nil {
		return nil, err
	}
	file, err := os.Open(filepath.Join(dir, scoresFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s was stopped before it was scored: run the same command again to finish it, or score what is there with `memeval score %s`", dir, dir)
	}
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	var results *Results
	var scores []Score
	var ingestions []Record
	_, err = readLines(file, func(l scoresLine) {
		switch {
		case l.Head != nil:
			results = l.Head
		case l.Score != nil:
			scores = append(scores, *l.Score)
		case l.Ingestion != nil:
			ingestions = append(ingestions, *l.Ingestion)
		}
	})
	if err != nil || results == nil || len(scores) != results.Planned {
		return nil, fmt.Errorf("%s is damaged or incomplete: make it again with `memeval score %s`", file.Name(), dir)
	}
	results.Manifest, results.Scores, results.Ingestions = results.Manifest.arrived(dir), scores, ingestions
	return results, nil
}

// save stores the scores in place of any earlier ones.
func (f *folder) save(r *Results) error {
	if f.path == "" {
		return nil
	}
	r.Manifest = r.Manifest.withoutPaths()
	for i, warning := range r.Warnings {
		r.Warnings[i] = r.Manifest.withoutFolders(warning)
	}
	head := *r
	head.Manifest = r.Manifest.portable(f.path)
	return f.replace(scoresFile, func(e *json.Encoder) error {
		err := e.Encode(scoresLine{Head: &head})
		for i := 0; err == nil && i < len(r.Scores); i++ {
			err = e.Encode(scoresLine{Score: &r.Scores[i]})
		}
		for i := 0; err == nil && i < len(r.Ingestions); i++ {
			err = e.Encode(scoresLine{Ingestion: &r.Ingestions[i]})
		}
		return err
	})
}

// dropScores removes scores that new records are about to outdate.
func (f *folder) dropScores() error {
	if f.path == "" {
		return nil
	}
	if err := os.Remove(filepath.Join(f.path, scoresFile)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
