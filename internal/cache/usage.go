package cache

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// Usage is what one bucket of a store holds.
type Usage struct {
	Bucket  string
	Entries int
	Bytes   int64
}

// Survey returns the buckets of the store in dir, by name. It creates no store.
func Survey(ctx context.Context, dir string) (buckets []Usage, err error) {
	err = withExisting(dir, func(s *Store) error {
		rows, err := s.db.QueryContext(ctx, "SELECT bucket, count(*), sum(length(value)) FROM entries GROUP BY bucket ORDER BY bucket")
		if err != nil {
			return err
		}
		defer func() { _ = rows.Close() }()
		for rows.Next() {
			var u Usage
			if err := rows.Scan(&u.Bucket, &u.Entries, &u.Bytes); err != nil {
				return err
			}
			buckets = append(buckets, u)
		}
		return rows.Err()
	})
	return buckets, err
}

// Clear empties some buckets of the store in dir, and rewrites its file without them. Other
// processes may have the store open.
func Clear(ctx context.Context, dir string, buckets ...string) error {
	return withExisting(dir, func(s *Store) error {
		for _, bucket := range buckets {
			if _, err := s.db.ExecContext(ctx, "DELETE FROM entries WHERE bucket = ?", bucket); err != nil {
				return err
			}
		}
		// Deleted rows stay readable in free pages and in the log, and replies quote conversations.
		if _, err := s.db.ExecContext(ctx, "VACUUM"); err != nil {
			return err
		}
		return s.emptyLog(ctx)
	})
}

// emptyLog moves the log into the file. While another connection is doing the same, SQLite neither
// waits nor fails: it answers that it is busy.
func (s *Store) emptyLog(ctx context.Context) error {
	for start := time.Now(); time.Since(start) < patience; time.Sleep(10 * time.Millisecond) {
		var busy, logged, moved int
		if err := s.db.QueryRowContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)").Scan(&busy, &logged, &moved); err != nil || busy == 0 {
			return err
		}
	}
	return errors.New("it is in use, so cleared text may still be on disk; clear it again when no run is going")
}

// withExisting calls use on the store in dir, if there is one.
func withExisting(dir string, use func(*Store) error) error {
	s := &Store{path: filepath.Join(dir, fileName)}
	if _, err := os.Stat(s.path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	err := s.open()
	if err == nil {
		err = use(s)
	}
	if err = errors.Join(err, s.Close()); err != nil {
		return fmt.Errorf("cache %s: %w; if that file is damaged, delete it", s.path, err)
	}
	return nil
}
