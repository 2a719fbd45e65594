package bench

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"maps"

	"github.com/memeval/memeval/model"
)

// The files of a run folder.
const (
	manifestFile = "manifest.json"
	recordsFile  = "records.jsonl"
	scoresFile   = "scores.jsonl"
	lockFile     = "lock"
)

// syncEvery bounds what a power cut can lose. A killed process loses nothing that was written.
const syncEvery = time.Second

// folder is a run folder that this process alone may write. With no path it stores nothing.
type folder struct {
	path string
	lock *flock.Flock
	// resumed says that an earlier command wrote the manifest.
	resumed  bool
	occasion Occasion

	mu      sync.Mutex
	records records
	log     *os.File
	// size is where the last whole record ends.
	size   int64
	synced time.Time
	// relays says that the run folder is on another machine, and unsent is what it has yet to get.
	relays bool
	unsent []Record

	meter *model.Meter
	// spent is all that the run has cost, and spendSize where its file's last whole line ends.
	spent     []model.Spend
	spendSize int64
}

// startFolder makes the folder for a run, or takes up the one that holds the same run.
func startFolder(path string, m Manifest, meter *model.Meter) (_ *folder, err error) {
	f := &folder{path: path, records: records{}, synced: time.Now(), meter: meter, occasion: m.Occasion}
	if path == "" {
		return f, nil
	}
	if meter != nil && meter.DryRun {
		f.path = ""
		return f, f.peek(path, m)
	}
	if err := os.MkdirAll(path, 0o750); err != nil {
		return nil, fmt.Errorf("making the run folder: %w", err)
	}
	f.lock = flock.New(filepath.Join(path, lockFile))
	if locked, err := f.lock.TryLock(); err != nil {
		return nil, fmt.Errorf("locking %s: %w", path, err)
	} else if !locked {
		return nil, fmt.Errorf("another process is writing %s: wait for it to end, or choose another folder", path)
	}
	defer func() {
		if err != nil {
			err = errors.Join(err, f.close())
		}
	}()
	if err := f.claim(m); err != nil {
		return nil, err
	}
	if err := f.openSpend(); err != nil {
		return nil, err
	}
	if f.log, err = os.OpenFile(filepath.Join(path, recordsFile), os.O_RDWR|os.O_CREATE, 0o640); err != nil {
		return nil, err
	}
	if f.size, err = readLines(f.log, func(r Record) { f.records.add(r) }); err != nil {
		return nil, err
	}
	// What follows the last line break is a record that a kill or a full disk tore.
	return f, f.log.Truncate(f.size)
}

// peek reads the records of a run that may be in dir, and changes nothing there.
func (f *folder) peek(dir string, m Manifest) error {
	old, err := ReadManifest(dir)
	var file *os.File
	if err == nil {
		err = sameRun(dir, old, m)
	}
	if err == nil {
		file, err = os.Open(filepath.Join(dir, recordsFile))
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	_, err = readLines(file, func(r Record) { f.records.add(r) })
	return errors.Join(err, file.Close())
}

// claim writes the manifest, or checks that it is the one that is there.
func (f *folder) claim(m Manifest) error {
	old, err := ReadManifest(f.path)
	if f.resumed = err == nil; f.resumed {
		f.occasion = old.with(m.Tags)
		if err := sameRun(f.path, old, m); err != nil || maps.Equal(f.occasion.Tags, old.Tags) {
			return err
		}
		return f.writeManifest(old)
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if _, err := os.Stat(filepath.Join(f.path, recordsFile)); err == nil {
		return fmt.Errorf("%s has records but no %s, so their settings are unknown: choose another folder", f.path, manifestFile)
	}
	if f.occasion.Started.IsZero() {
		f.occasion.Started = time.Now().UTC()
	}
	return f.writeManifest(m)
}

func (f *folder) writeManifest(m Manifest) error {
	m.Occasion = f.occasion
	return f.replace(manifestFile, func(e *json.Encoder) error {
		e.SetIndent("", "  ")
		return e.Encode(m.portable(f.path))
	})
}

// append stores a record. After an error every earlier record is still whole.
func (f *folder) append(r Record) error {
	r.Version = FormatVersion
	line, err := json.Marshal(r)
	if err != nil {
		r = Record{Version: r.Version, Key: r.Key, Error: "the reply does not encode as JSON: " + err.Error()}
		line, _ = json.Marshal(r)
	}
	r.Reply.Passages = withoutQuotes(r.Reply.Passages)

	due, err := f.write(r, line)
	if !due {
		return err
	}
	// Outside the lock, so that one job waits for the disk and not all of them.
	return f.log.Sync()
}

// write adds a record's line to the log, and reports whether the log is due to be synced.
func (f *folder) write(r Record, line []byte) (due bool, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.records.add(r)
	if f.relays {
		f.unsent = append(f.unsent, r)
	}
	if f.log == nil {
		return false, nil
	}
	n, err := f.log.WriteAt(append(line, '\n'), f.size)
	if err != nil {
		return false, fmt.Errorf("storing a reply: %w; the earlier ones are safe, so make room and run the same command again", errors.Join(err, f.log.Truncate(f.size)))
	}
	f.size += int64(n)
	if time.Since(f.synced) < syncEvery {
		return false, nil
	}
	f.synced = time.Now()
	return true, nil
}

// replace writes a file whole or not at all.
func (f *folder) replace(name string, write func(*json.Encoder) error) error {
	path := filepath.Join(f.path, name)
	file, err := os.OpenFile(path+".tmp", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o640)
	if err != nil {
		return err
	}
	w := bufio.NewWriterSize(file, 1<<16)
	if err := errors.Join(write(json.NewEncoder(w)), w.Flush(), file.Sync(), file.Close()); err != nil {
		return fmt.Errorf("writing %s: %w", path, errors.Join(err, os.Remove(file.Name())))
	}
	return os.Rename(file.Name(), path)
}

func (f *folder) close() error {
	var err error
	if f.log != nil {
		err = errors.Join(f.noteSpend(), f.log.Sync(), f.log.Close())
	}
	if f.lock != nil {
		err = errors.Join(err, f.lock.Unlock())
	}
	return err
}

// readLines decodes each whole line of a file that this package wrote, and returns where the last
// one ends.
func readLines[T any](file *os.File, use func(T)) (size int64, err error) {
	lines := bufio.NewReaderSize(file, 1<<16)
	for n := 1; ; n++ {
		line, err := lines.ReadBytes('\n')
		if errors.Is(err, io.EOF) {
			return size, nil
		}
		if err != nil {
			return 0, err
		}
		var v T
		if err := json.Unmarshal(line, &v); err != nil {
			return 0, fmt.Errorf("%s:%d: the line is damaged (%w): delete it, and run the same command again to fill the gap", file.Name(), n, err)
		}
		use(v)
		size += int64(len(line))
	}
}
