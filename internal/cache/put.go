package cache

import (
	"context"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"sync"
)

// SQLite writes to a log, and now and then waits for the disk to copy the log into the file. It does
// so within a commit once the log has logPages pages, and every writer then waits too. Copying in
// the background after every flushEvery entries leaves such a commit little to do.
const (
	logPages   = 4096
	flushEvery = 256
)

// writer is the state of a Store's writes.
type writer struct {
	queueing sync.Mutex
	queue    []entry

	writing   sync.Mutex // spares this process's writers SQLite's sleep-and-retry
	unflushed int
	flushing  sync.Mutex
}

type entry struct {
	bucket string
	key    Key
	sealed []byte
}

// Put stores values[i] under keys[i], in one transaction, which calls that overlap share. It does
// so even when ctx is done, because the work has been paid for.
func (s *Store) Put(_ context.Context, bucket string, keys []Key, values [][]byte) {
	if s == nil || len(keys) == 0 {
		return
	}
	entries := make([]entry, len(values))
	for i, v := range values {
		// SQLite does not notice a flipped bit inside a value, which would become a wrong figure.
		entries[i] = entry{bucket, keys[i], binary.LittleEndian.AppendUint32(slices.Clip(v), crc32.ChecksumIEEE(v))}
	}
	s.queueing.Lock()
	s.queue = append(s.queue, entries...)
	s.queueing.Unlock()

	s.writing.Lock()
	defer s.writing.Unlock()
	s.queueing.Lock()
	entries, s.queue = s.queue, nil
	s.queueing.Unlock()
	if len(entries) == 0 {
		return // The call that held the lock has written them.
	}
	if err := s.commit(entries); err != nil {
		s.report(err)
	}
	if s.unflushed += len(entries); s.unflushed >= flushEvery && s.flushing.TryLock() {
		s.unflushed = 0
		go s.flush()
	}
}

func (s *Store) commit(entries []entry) error {
	if len(entries) == 1 {
		_, err := s.insert.Exec(entries[0].bucket, entries[0].key[:], entries[0].sealed)
		return err
	}
	tx, err := s.db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	insert := tx.Stmt(s.insert)
	for _, e := range entries {
		if _, err := insert.Exec(e.bucket, e.key[:], e.sealed); err != nil {
			return err
		}
	}
	return tx.Commit()
}

func (s *Store) flush() {
	defer s.flushing.Unlock()
	_, _ = s.db.Exec("PRAGMA wal_checkpoint(PASSIVE)") // What fails here is left to a later commit.
}
