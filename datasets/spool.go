package datasets

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"

	"github.com/memeval/memeval/internal/chatlog"
)

// spoolBytes is how much of a log is held in memory before it goes to a temporary file.
var spoolBytes = 32 << 20

// messageCost is about what a message takes in memory beside its text.
const messageCost = 300

// spool keeps each user's entries until the whole log is read.
type spool struct {
	file *os.File
	size int64
	// waiting are the users who have entries in memory, and held what those take.
	waiting []*stored
	held    int
}

// stored is one user's entries: first those in the file, each chunk as an offset and a length, and then those in memory.
type stored struct {
	chunks  [][2]int64
	entries []chatlog.Entry
}

func (s *spool) put(into *stored, e chatlog.Entry) error {
	if len(into.entries) == 0 {
		s.waiting = append(s.waiting, into)
	}
	e.Record = nil
	into.entries = append(into.entries, e)
	for _, said := range e.Said {
		s.held += len(said.Text) + messageCost
	}
	if s.held <= spoolBytes {
		return nil
	}
	if err := s.spill(); err != nil {
		return fmt.Errorf("a large log is sorted in a temporary file: %w; free some space, or set TMPDIR", err)
	}
	return nil
}

func (s *spool) spill() (err error) {
	if s.file == nil {
		if s.file, err = os.CreateTemp("", "memeval-log-"); err != nil {
			return err
		}
		// The text is not yet redacted, so where the system allows it the file has no name from here on.
		_ = os.Remove(s.file.Name())
	}
	var chunk bytes.Buffer
	for _, u := range s.waiting {
		chunk.Reset()
		if err := json.NewEncoder(&chunk).Encode(u.entries); err != nil {
			return err
		}
		if _, err := s.file.Write(chunk.Bytes()); err != nil {
			return err
		}
		u.chunks, u.entries = append(u.chunks, [2]int64{s.size, int64(chunk.Len())}), nil
		s.size += int64(chunk.Len())
	}
	s.waiting, s.held = nil, 0
	return nil
}

// take returns a user's entries, and lets go of them.
func (s *spool) take(u *stored) (all []chatlog.Entry, err error) {
	for _, chunk := range u.chunks {
		var entries []chatlog.Entry
		if err := json.NewDecoder(io.NewSectionReader(s.file, chunk[0], chunk[1])).Decode(&entries); err != nil {
			return nil, fmt.Errorf("reading back %s: %w", s.file.Name(), err)
		}
		all = append(all, entries...)
	}
	all, *u = append(all, u.entries...), stored{}
	return all, nil
}

func (s *spool) close() {
	if s.file != nil {
		_ = s.file.Close()
		_ = os.Remove(s.file.Name())
	}
}
