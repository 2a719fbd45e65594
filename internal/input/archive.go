package input

import (
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"io"
	"io/fs"
	"math"
	"path"

	"github.com/xuri/excelize/v2"
)

// unpacker reads gzip, and fails as soon as that expands too far.
type unpacker struct {
	file     *File
	gzip     *gzip.Reader
	packed   *capped
	unpacked int64
}

func (f *File) unpack(r io.Reader) (_ io.Reader, err error) {
	u := &unpacker{file: f, packed: &capped{r: r, left: math.MaxInt64}}
	u.gzip, err = gzip.NewReader(u.packed)
	return u, err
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
