package input

import (
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"math"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// unpacker reads gzip, and fails as soon as that expands too far.
type unpacker struct {
	file     *File
	gzip     *gzip.Reader
	packed   *capped
	unpacked int64
}

// unpack returns the bytes within gzip or a zip, and those of any other file as they are.
func (f *File) unpack(s *stream) (_ io.Reader, err error) {
	magic := make([]byte, 4)
	_, _ = s.source.ReadAt(magic, 0) // A shorter file is neither.
	if bytes.HasPrefix(magic, []byte("\x1f\x8b")) {
		u := &unpacker{file: f, packed: &capped{r: s.source, left: math.MaxInt64}}
		u.gzip, err = gzip.NewReader(u.packed)
		return u, err
	}
	if string(magic) == "PK\x03\x04" {
		archive, err := zip.NewReader(s.source, s.source.Size())
		if err != nil {
			return nil, err
		}
		isWorkbook := slices.ContainsFunc(archive.File, func(part *zip.File) bool { return strings.HasPrefix(part.Name, "xl/") })
		if !isWorkbook {
			return f.unzip(s, archive)
		}
	}
	s.plain, f.Size = s.source.SectionReader, s.source.Size()
	return s.source, nil
}

// The files to read in a zip, best first: the conversations of an export, which may come in
// numbered parts; the chat that WhatsApp puts beside its attachments; and any one file of data.
var zipped = []*regexp.Regexp{
	regexp.MustCompile(`(?i)^conversations(-\d+)?\.json$`),
	regexp.MustCompile(`(?i)^(_chat|[^.].*whatsapp.*|whatsapp.*)\.txt$`),
	regexp.MustCompile(`(?i)^[^.].*\.(json|jsonl|ndjson|ya?ml|csv|tsv|txt|parquet|xlsx)$`),
}

func (f *File) unzip(s *stream, archive *zip.Reader) (io.Reader, error) {
	var parts []*zip.File
	for i := 0; i < len(zipped) && len(parts) == 0; i++ {
		parts = slices.DeleteFunc(slices.Clone(archive.File), func(part *zip.File) bool { return !zipped[i].MatchString(path.Base(part.Name)) })
		if i > 0 && len(parts) > 1 {
			return nil, f.errorf(0, "the zip holds several files, such as %s and %s; unpack it and name one", Quote(parts[0].Name), Quote(parts[1].Name))
		}
	}
	if len(parts) == 0 {
		return nil, f.errorf(0, "the zip holds no conversations.json, nor a file of %s; unpack it and name the file to read", layouts)
	}
	slices.SortFunc(parts, func(a, b *zip.File) int { return cmp.Compare(a.Name, b.Name) })
	var packed int64
	s.name, f.Size = parts[0].Name, 0
	for _, part := range parts {
		packed += int64(min(part.CompressedSize64, MaxBytes))
		// The zip package fails past the declared size.
		if f.Size += int64(min(part.UncompressedSize64, MaxBytes+1)); f.Size > f.limits.bytes {
			return nil, f.errorf(0, "the zip unpacks to more than the limit of %s; unpack and split it", size(f.limits.bytes))
		}
	}
	return &joined{parts: parts}, f.admitExpansion(min(packed, s.source.Size()), f.Size)
}

// joined reads the parts of a zip one after the other, with one of them open at a time.
type joined struct {
	parts []*zip.File
	open  io.ReadCloser
}

func (j *joined) Read(p []byte) (n int, err error) {
	if j.open == nil {
		if j.open, err = j.parts[0].Open(); err != nil {
			return 0, err
		}
	}
	if n, err = j.open.Read(p); errors.Is(err, io.EOF) && len(j.parts) > 1 {
		j.parts, j.open, err = j.parts[1:], nil, j.open.Close()
	}
	return n, err
}

func (u *unpacker) Read(p []byte) (int, error) {
	n, err := u.gzip.Read(p)
	u.unpacked += int64(n)
	return n, cmp.Or(u.file.admitExpansion(math.MaxInt64-u.packed.left, u.unpacked), err)
}

// admitWorkbook checks a workbook against the limits before excelize opens it. That pads each row
// up to its last cell, so a small file with cells far to the right would fill the memory.
func (f *File) admitWorkbook(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return f.readError(err)
	}
	var unpacked int64
	for _, part := range archive.File {
		if unpacked += int64(min(part.UncompressedSize64, MaxBytes)); unpacked > f.limits.record {
			return f.errorf(0, "the workbook unpacks to more than the limit of %s; split it, or save the sheet as CSV", size(f.limits.record))
		}
	}
	if err := f.admitExpansion(int64(len(data)), unpacked); err != nil {
		return err
	}
	cells, most := 0, f.limits.cells/10
	for _, part := range archive.File {
		if path.Base(path.Dir(part.Name)) != "worksheets" || part.FileInfo().IsDir() {
			continue
		}
		sheet, err := fs.ReadFile(archive, part.Name) // It fails past the declared size.
		if err != nil {
			return f.readError(err)
		}
		if cells += paddedCells(sheet); cells > most {
			return f.errorf(0, "the workbook has more than %d cells, counting empty ones, which is the limit; delete unused columns, or save the sheet as CSV", most)
		}
	}
	return nil
}

// paddedCells counts a sheet's cells, with the empty ones to the left of each that names its place.
func paddedCells(sheet []byte) (cells int) {
	row, width := 0, 0
	for after := range bytes.SplitSeq(sheet, []byte(` r="`)) {
		name, _, _ := bytes.Cut(after[:min(len(after), len(`XFD1048576"`))], []byte(`"`))
		if len(name) == 0 || name[0] < 'A' {
			continue // It is a row's number.
		}
		x, y, err := excelize.CellNameToCoordinates(string(name))
		if err != nil {
			continue
		}
		if y != row {
			row, width = y, 0
		}
		cells, width = cells+max(1, x-width), max(width, x)
	}
	return cells
}
