package input

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"errors"
	"hash"
	"io"
	"io/fs"
	"os"
)

const bufferSize = 64 << 10

// pathOpener returns a function that opens path anew each time. What cannot be read twice, such as
// a pipe, is kept in memory.
func pathOpener(path string) func() (io.ReadCloser, error) {
	var piped []byte
	return func() (io.ReadCloser, error) {
		if piped != nil {
			return io.NopCloser(bytes.NewReader(piped)), nil
		}
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		stat, err := file.Stat()
		if err == nil && stat.Mode().IsRegular() && stat.Size() <= MaxBytes {
			return file, nil
		}
		defer func() { _ = file.Close() }()
		switch {
		case err != nil:
			return nil, err
		case stat.IsDir():
			return nil, errors.New("this is a folder; name a file in it")
		case stat.Mode().IsRegular():
			return nil, errors.New("the file is larger than the limit of " + size(MaxBytes) + "; split it")
		}
		data, err := io.ReadAll(io.LimitReader(file, MaxRecordBytes+1))
		if err != nil {
			return nil, err
		}
		if len(data) > MaxRecordBytes {
			return nil, errors.New("piped input is limited to " + size(MaxRecordBytes) + "; save it to a file")
		}
		piped = data
		return io.NopCloser(bytes.NewReader(piped)), nil
	}
}

// stream is one pass over a file's decompressed bytes.
type stream struct {
	*bufio.Reader
	source io.Closer
	hash   hash.Hash
	repair textRepair
}

func (s *stream) close() { _ = s.source.Close() }

func (f *File) stream() (*stream, error) {
	source, err := f.open()
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, f.errorf(0, "no such file; check the path")
	case errors.Is(err, fs.ErrPermission):
		return nil, f.errorf(0, "permission denied; make the file readable")
	case err != nil:
		return nil, f.errorf(0, "%v", err)
	}
	buffered := bufio.NewReaderSize(source, bufferSize)
	var r io.Reader = buffered
	if magic, _ := buffered.Peek(2); string(magic) == "\x1f\x8b" {
		if r, err = f.unpack(buffered); err != nil {
			_ = source.Close()
			return nil, f.readError(err)
		}
	}
	r = &capped{r: r, left: f.limits.bytes, over: f.errorf(0, "the content is larger than the limit of %s; split the file", size(f.limits.bytes))}
	s := &stream{source: source, hash: sha256.New()}
	s.Reader = bufio.NewReaderSize(io.TeeReader(r, s.hash), bufferSize)
	return s, nil
}

// capped fails with over once more than left bytes have been read. Its errors are sticky, so that
// one which a Peek swallowed is met again by the parser.
type capped struct {
	r    io.Reader
	left int64
	over error
	err  error
}

func (c *capped) Read(p []byte) (n int, err error) {
	if c.err != nil {
		return 0, c.err
	}
	n, c.err = c.r.Read(p)
	if c.left -= int64(n); c.left < 0 {
		n, c.err = 0, c.over
	}
	return n, c.err
}

func (f *File) readAll(r io.Reader, limit int64, what string) ([]byte, error) {
	over := f.errorf(0, "%s may hold at most %s; split it, or save it as JSON lines, which are read piece by piece", what, size(limit))
	data, err := io.ReadAll(&capped{r: r, left: limit, over: over})
	if err != nil {
		return nil, f.readError(err)
	}
	return data, nil
}
