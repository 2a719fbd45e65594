package server

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
	_ "modernc.org/sqlite" // registers the driver

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
)

const (
	// storeVersion is the format of a store, kept in SQLite's user_version.
	storeVersion = 1
	// applicationID is "mevl", and tells a store from any other SQLite file.
	applicationID = 0x6d65766c

	schema = `
CREATE TABLE users (id TEXT PRIMARY KEY, params TEXT NOT NULL) STRICT;
CREATE TABLE sessions (
	position INTEGER PRIMARY KEY,
	user TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
	id TEXT NOT NULL,
	live INTEGER NOT NULL,
	content TEXT NOT NULL,
	kept BLOB,
	UNIQUE (user, id)
) STRICT;`

	// A commit is on the disk before it returns. Deleted text is overwritten, and there is no
	// write-ahead log in which it could linger.
	pragmas = "_pragma=foreign_keys(1)&_pragma=synchronous(extra)&_pragma=secure_delete(1)&_pragma=busy_timeout(10000)"
)

// store keeps what each user said, beside a short cut to what is derived from it that the memory
// may refuse, so that it stays readable however the memory changes.
type store struct {
	db   *sql.DB
	lock *flock.Flock
}

// entry is a stored session. A live one is an exchange of Chat.
type entry struct {
	chat.Session
	live bool
	// kept is what a Keeper returned.
	kept []byte
}

// openStore opens or makes the store in a file. With no path it is in memory.
func openStore(ctx context.Context, path string) (_ *store, err error) {
	s, name := &store{}, ":memory:"
	defer func() {
		if err != nil {
			err = errors.Join(fmt.Errorf("the store %s: %w", path, err), s.close())
		}
	}()
	if path != "" {
		if name, err = s.claim(path); err != nil {
			return nil, err
		}
	}
	if s.db, err = sql.Open("sqlite", name+"?"+pragmas); err != nil {
		return nil, err
	}
	// A database in memory belongs to its connection.
	s.db.SetMaxOpenConns(1)
	return s, s.prepare(ctx)
}

// claim makes the file, readable by its owner alone, and keeps other servers from it.
func (s *store) claim(path string) (uri string, err error) {
	if path, err = filepath.Abs(path); err != nil {
		return "", err
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return "", err
	}
	if err := file.Close(); err != nil {
		return "", err
	}
	lock := flock.New(path + ".lock")
	if locked, err := lock.TryLock(); err != nil {
		return "", err
	} else if !locked {
		return "", errors.New("another server is using it: stop that one, or choose another file")
	}
	s.lock = lock
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String(), nil
}

func (s *store) prepare(ctx context.Context) error {
	var application, version, tables int
	err := s.db.QueryRowContext(ctx, `SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version`).Scan(&application, &version, &tables)
	switch {
	case err != nil:
		return fmt.Errorf("cannot read it (%w): choose a new file, or restore this one", err)
	case tables == 0 && application == 0:
		_, err := s.db.ExecContext(ctx, fmt.Sprintf("BEGIN; %s PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT", schema, applicationID, storeVersion))
		return err
	case application != applicationID:
		return errors.New("it is another program's database: choose a new file")
	case version > storeVersion:
		return fmt.Errorf("it has format version %d, and this memeval reads up to %d: upgrade memeval", version, storeVersion)
	}
	return nil
}

// user returns a user's parameters and sessions, or errNoUser.
func (s *store) user(ctx context.Context, id string) (params agent.Params, entries []entry, err error) {
	// The driver drops a connection whose query is cancelled, and a store in memory would go with it.
	ctx = context.WithoutCancel(ctx)
	var data []byte
	if err := s.db.QueryRowContext(ctx, `SELECT params FROM users WHERE id = ?`, id).Scan(&data); errors.Is(err, sql.ErrNoRows) {
		return nil, nil, errNoUser
	} else if err != nil {
		return nil, nil, err
	}
	if err := json.Unmarshal(data, &params); err != nil {
		return nil, nil, err
	}
	rows, err := s.db.QueryContext(ctx, `SELECT content, live, kept FROM sessions WHERE user = ? ORDER BY position`, id)
	if err != nil {
		return nil, nil, err
	}
	defer func() { err = errors.Join(err, rows.Err(), rows.Close()) }()
	for rows.Next() {
		var e entry
		if err := rows.Scan(&data, &e.live, &e.kept); err != nil {
			return nil, nil, err
		}
		if err := json.Unmarshal(data, &e.Session); err != nil {
			return nil, nil, err
		}
		entries = append(entries, e)
	}
	return params, entries, nil
}

func (s *store) addUser(ctx context.Context, id string, params agent.Params) error {
	return s.insert(ctx, `INSERT INTO users (params, id) VALUES (?, ?)`, params, id)
}

func (s *store) addSession(ctx context.Context, user string, e entry) error {
	return s.insert(ctx, `INSERT INTO sessions (content, user, id, live, kept) VALUES (?, ?, ?, ?, ?)`, e.Session, user, e.ID, e.live, e.kept)
}

// renew replaces what is kept of some sessions, in one commit.
func (s *store) renew(ctx context.Context, user string, entries []entry) error {
	ctx = context.WithoutCancel(ctx)
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	for _, e := range entries {
		if _, err := tx.ExecContext(ctx, `UPDATE sessions SET kept = ? WHERE user = ? AND id = ?`, e.kept, user, e.ID); err != nil {
			return errors.Join(err, tx.Rollback())
		}
	}
	return tx.Commit()
}

// insert runs a statement whose first value is stored as JSON. A write is never cut short, which
// would leave it unclear whether it was made.
func (s *store) insert(ctx context.Context, statement string, value any, rest ...any) error {
	data, err := json.Marshal(value)
	if err == nil {
		_, err = s.db.ExecContext(context.WithoutCancel(ctx), statement, append([]any{string(data)}, rest...)...)
	}
	return err
}

func (s *store) deleteUser(ctx context.Context, id string) error {
	_, err := s.db.ExecContext(context.WithoutCancel(ctx), `DELETE FROM users WHERE id = ?`, id)
	return err
}

func (s *store) close() (err error) {
	if s.db != nil {
		err = s.db.Close()
	}
	if s.lock != nil {
		err = errors.Join(err, s.lock.Unlock())
	}
	return err
}
