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

// source is a file's bytes as they are stored.
type source struct {
	*io.SectionReader
	close func() error
}

type opener func() (source, error)

func inMemory(data []byte) source {
	return source{io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))), func() error { return nil }}
}

// pathOpener returns a function that opens path anew each time. What cannot be read twice, such as
// a pipe, is kept in memory.
func pathOpener(path string) opener {
	var piped []byte
	return func() (none source, err error) {
		if piped != nil {
			return inMemory(piped), nil
		}
		file, err := os.Open(path)
		if err != nil {
			return none, err
		}
		stat, err := file.Stat()
		if err == nil && stat.Mode().IsRegular() && stat.Size() <= MaxBytes {
			return source{io.NewSectionReader(file, 0, stat.Size()), file.Close}, nil
		}
		defer func() { _ = file.Close() }()
		switch {
		case err != nil:
			return none, err
		case stat.IsDir():
			return none, errors.New("this is a folder; name a file in it")
		case stat.Mode().IsRegular():
			return none, errors.New("the file is larger than the limit of " + size(MaxBytes) + "; split it")
		}
		data, err := io.ReadAll(io.LimitReader(file, MaxRecordBytes+1))
		if err != nil {
			return none, err
		}
		if len(data) > MaxRecordBytes {
			return none, errors.New("piped input is limited to " + size(MaxRecordBytes) + "; save it to a file")
		}
		piped = data
		return inMemory(piped), nil
	}
}

// stream is one pass over a file's decompressed bytes.
type stream struct {
	*bufio.Reader
	source source
	// name is that of the file, or of the one that is read within a zip.
	name string
	// plain is set if the bytes are not packed.
	plain  *io.SectionReader
	hash   hash.Hash
	repair textRepair
}

func (s *stream) close() { _ = s.source.close() }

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
	s := &stream{source: source, name: f.Name, hash: sha256.New()}
	r, err := f.unpack(s)
	if err != nil {
		s.close()
		return nil, f.readError(err)
	}
	r = &capped{r: r, left: f.limits.bytes, over: f.errorf(0, "the content is larger than the limit of %s; split the file", size(f.limits.bytes))}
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
