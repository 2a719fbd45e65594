// Package cache owns memeval's cache folder and the SQLite key-value store in it.
//
// A cache only saves time, so a Store returns no error: trouble is reported once, and
// what cannot be read counts as missing.
package cache

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"
	_ "modernc.org/sqlite" // registers the driver
)

// fileName carries the version of the layout, so that releases with different layouts can
// share a folder.
const fileName = "cache-v1.db"

const (
	patience     = 10 * time.Second // for another process to finish writing
	keysPerQuery = 128
)

// Dir returns the cache folder, which need not exist yet: MEMEVAL_CACHE, or "memeval" in the
// user's cache folder or, failing that, in the temporary folder.
func Dir() string {
	if dir := os.Getenv("MEMEVAL_CACHE"); dir != "" {
		return dir
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return filepath.Join(os.TempDir(), fmt.Sprint("memeval-", os.Getuid()))
	}
	return filepath.Join(dir, "memeval")
}

// Key identifies a value within a bucket.
type Key [sha256.Size]byte

// KeyOf hashes everything that a value depends on. ("ab", "c") and ("a", "bc") differ.
func KeyOf(parts ...string) Key {
	b := make([]byte, 0, 512)
	for _, p := range parts {
		b = append(binary.AppendUvarint(b, uint64(len(p))), p...)
	}
	return sha256.Sum256(b)
}

// Store maps keys to bytes, in named buckets. Any number of goroutines and processes may share
// one. A nil *Store is valid and holds nothing.
type Store struct {
	db *sql.DB
	// Parsing a statement costs more than running it on one key.
	selectOne, insert *sql.Stmt
	path              string
	warn              io.Writer
	warned            sync.Once
	writer
}

// Open opens or creates the store in dir. If it cannot, it writes a line to warn (which may be
// nil) and returns nil.
func Open(dir string, warn io.Writer) *Store {
	s := &Store{path: filepath.Join(dir, fileName), warn: warn}
	if err := s.open(); err != nil {
		s.report(err)
		_ = s.Close()
		return nil
	}
	return s
}

func (s *Store) open() error {
	path, err := filepath.Abs(s.path)
	if err != nil {
		return err
	}
	// Cached replies quote private conversations.
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	// SQLite does not wait for a lock while it switches a new file to WAL, so openers take turns.
	ctx, cancel := context.WithTimeout(context.Background(), 2*patience)
	defer cancel()
	lock := flock.New(path + ".lock")
	if _, err := lock.TryLockContext(ctx, 5*time.Millisecond); err != nil {
		return err
	}
	defer func() { _ = lock.Close() }()

	dsn := url.URL{
		Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: fmt.Sprintf("_txlock=immediate&_pragma=busy_timeout(%d)&_pragma=synchronous(NORMAL)&_pragma=wal_autocheckpoint(%d)",
			patience.Milliseconds(), logPages),
	}
	if s.db, err = sql.Open("sqlite", dsn.String()); err != nil {
		return err
	}
	s.db.SetMaxOpenConns(4)
	s.db.SetMaxIdleConns(4)
	_, err = s.db.ExecContext(ctx, `PRAGMA page_size = 8192; PRAGMA journal_mode = WAL;
		CREATE TABLE IF NOT EXISTS entries (bucket TEXT NOT NULL, key BLOB NOT NULL, value BLOB NOT NULL, UNIQUE (bucket, key))`)
	if err != nil {
		return err
	}
	if s.selectOne, err = s.db.PrepareContext(ctx, selectKeys(1)); err != nil {
		return err
	}
	s.insert, err = s.db.PrepareContext(ctx, "INSERT OR REPLACE INTO entries VALUES (?, ?, ?)")
	return err
}

// Close releases the store's files.
func (s *Store) Close() error {
	if s == nil || s.db == nil {
		return nil
	}
	s.flushing.Lock()
	defer s.flushing.Unlock()
	return s.db.Close()
}

// Get returns the value of each key, or nil where there is none.
func (s *Store) Get(ctx context.Context, bucket string, keys []Key) [][]byte {
	values := make([][]byte, len(keys))
	if s == nil {
		return values
	}
	found := make(map[Key][]byte, len(keys))
	for some := range slices.Chunk(keys, keysPerQuery) {
		if ctx.Err() != nil {
			break
		}
		if err := s.get(bucket, some, found); err != nil {
			s.report(err)
		}
	}
	for i, k := range keys {
		values[i] = found[k]
	}
	return values
}

func selectKeys(n int) string {
	return "SELECT key, value FROM entries WHERE bucket = ? AND key IN (?" + strings.Repeat(",?", n-1) + ")"
}

// get takes no context: a reader never waits for a writer, and watching one costs two goroutines.
func (s *Store) get(bucket string, keys []Key, found map[Key][]byte) (err error) {
	args := []any{bucket}
	for i := range keys {
		args = append(args, keys[i][:])
	}
	var rows *sql.Rows
	if len(keys) == 1 {
		rows, err = s.selectOne.Query(args...)
	} else {
		rows, err = s.db.Query(selectKeys(len(keys)), args...)
	}
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		var key, sealed []byte
		if err := rows.Scan(&key, &sealed); err != nil {
			return err
		}
		n := len(sealed) - crc32.Size
		if n < 0 || len(key) != len(Key{}) || binary.LittleEndian.Uint32(sealed[n:]) != crc32.ChecksumIEEE(sealed[:n]) {
			s.report(errors.New("an entry is damaged"))
			continue
		}
		found[Key(key)] = sealed[:n:n]
	}
	return rows.Err()
}

func (s *Store) report(err error) {
	s.warned.Do(func() {
		if s.warn != nil {
			fmt.Fprintf(s.warn, "warning: cache %s: %v; some work will be repeated. Delete that file, or set MEMEVAL_CACHE to a folder you can write to\n", s.path, err)
		}
	})
}
