package bench

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/memeval/memeval/model"
)

// spendFile has a line for each paid call, or for a few that ended together. Unlike the records,
// it counts a call that was made twice as two, and one that came from a cache as none.
const spendFile = "spend.jsonl"

// openSpend takes up what earlier commands spent on the run. The file is made by the first paid call.
func (f *folder) openSpend() error {
	file, err := os.Open(filepath.Join(f.path, spendFile))
	if errors.Is(err, os.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	f.spendSize, err = readLines(file, func(s model.Spend) { f.spent = model.SumSpends(append(f.spent, s)...) })
	return errors.Join(err, file.Close())
}

// noteSpend stores what the meter has counted since the last note.
func (f *folder) noteSpend() error { return f.addSpend(f.meter.Draw()) }

func (f *folder) addSpend(spends []model.Spend) error {
	if len(spends) == 0 {
		return nil
	}
	var lines []byte
	for _, s := range spends {
		line, err := json.Marshal(s)
		if err != nil {
			return err
		}
		lines = append(append(lines, line...), '\n')
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.spent = model.SumSpends(append(f.spent, spends...)...)
	if f.path == "" {
		return nil
	}
	file, err := os.OpenFile(filepath.Join(f.path, spendFile), os.O_WRONLY|os.O_CREATE, 0o640)
	if err != nil {
		return err
	}
	// A torn line has no line break, so the next note overwrites it and a reader skips what is left.
	if _, err = file.WriteAt(lines, f.spendSize); err != nil {
		return fmt.Errorf("storing what was spent: %w; make room and run the same command again", errors.Join(err, file.Truncate(f.spendSize), file.Close()))
	}
	f.spendSize += int64(len(lines))
	return file.Close()
}
