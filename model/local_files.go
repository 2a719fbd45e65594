package model

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/memeval/memeval/internal/download"
)

// modelFiles reads a model's small files while it is being opened, and hashes all that it reads.
type modelFiles struct {
	ctx    context.Context
	repo   *download.Repo
	hashes []byte
}

func (f *modelFiles) read(name string) ([]byte, error) {
	path, err := f.repo.File(f.ctx, name)
	if err != nil {
		return nil, err
	}
	b, err := os.ReadFile(path)
	f.hashes = fmt.Appendf(f.hashes, "%s %x\n", name, sha256.Sum256(b))
	return b, err
}

// optional returns nil for a file that the model does not have.
func (f *modelFiles) optional(name string) ([]byte, error) {
	b, err := f.read(name)
	// Other clients leave no note of the files that a model lacks. With the weights here and
	// no hub to ask, what is missing is taken not to exist, as they take it.
	if _, here := f.repo.Cached(weightsFile); errors.Is(err, fs.ErrNotExist) || here && errors.Is(err, ErrUnavailable) {
		return nil, nil
	}
	return b, err
}

// decode reads an optional JSON file into v, and returns its bytes.
func (f *modelFiles) decode(name string, v any) ([]byte, error) {
	b, err := f.optional(name)
	if b == nil {
		return nil, err
	}
	if err := json.Unmarshal(b, v); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return b, nil
}

// fingerprint identifies a file of weights without reading it all. The hub's cache names each
// file by its hash. Any other is known by its place, size and time, and by samples of it in
// case a build tool has pinned the time.
func fingerprint(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err == nil {
		path, err = filepath.EvalSymlinks(path)
	}
	if err != nil {
		return "", err
	}
	if name := filepath.Base(path); len(name) == 2*sha256.Size && filepath.Base(filepath.Dir(path)) == "blobs" {
		return name, nil
	}
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = f.Close() }()
	info, err := f.Stat()
	if err != nil {
		return "", err
	}
	const samples, sampleBytes = 64, 1024
	h := sha256.New()
	fmt.Fprintln(h, path, info.Size(), info.ModTime().UnixNano())
	for i := range int64(samples) {
		if _, err := io.Copy(h, io.NewSectionReader(f, i*info.Size()/samples, sampleBytes)); err != nil {
			return "", err
		}
	}
	return fmt.Sprintf("%x", h.Sum(nil)), nil
}
