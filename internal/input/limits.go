package input

// The limits, which docs/limits.md states. Each is far above real use, and is there so that a
// wrong or damaged file meets a refusal instead of exhausting the machine.
const (
	// MaxBytes bounds a file, before and after decompression.
	MaxBytes = 8 << 30
	// MaxExpansion bounds how many times its own size a file unpacks to, beyond FreeExpansion
	// bytes. Conversations stay under 30.
	MaxExpansion  = 200
	FreeExpansion = 16 << 20
	// MaxRecordBytes bounds one JSON record, and a table, which is read whole.
	MaxRecordBytes = 256 << 20
	// MaxDocumentBytes bounds a YAML or text file, which takes many times its size to parse, and
	// the text that a YAML file's aliases repeat.
	MaxDocumentBytes = 32 << 20
	// MaxTextBytes bounds one value, such as the text of a turn. A table's row may be twice that.
	MaxTextBytes = 4 << 20
	// MaxValues bounds the records of a file, and the values of one record or of one YAML file.
	MaxValues = 4_000_000
	// MaxKeys bounds the keys of a mapping, and the columns of a table.
	MaxKeys = 100_000
	// MaxCells bounds a table's rows times its columns. A workbook, whose cells take far more
	// memory, may have a tenth of that.
	MaxCells = 40_000_000
	// MaxDepth bounds the nesting of lists and mappings.
	MaxDepth = 100
	// MaxAliased bounds the values that the aliases of a YAML file expand to.
	MaxAliased = 500_000
)

// limits is a field of File so that tests can reach each limit with a small file.
type limits struct {
	bytes, free, record, document             int64
	text, values, keys, cells, depth, aliased int
}

var stated = limits{MaxBytes, FreeExpansion, MaxRecordBytes, MaxDocumentBytes, MaxTextBytes, MaxValues, MaxKeys, MaxCells, MaxDepth, MaxAliased}

// admit checks a newly parsed value, the count-th of its record, against the limits.
func (f *File) admit(v *Value, depth, count int) error {
	switch {
	case depth > f.limits.depth:
		return f.errorf(v.Line, "values are nested more than %d deep, which is the limit; flatten them", f.limits.depth)
	case count > f.limits.values:
		return f.errorf(v.Line, "one record holds more than %d values, which is the limit; split it into several", f.limits.values)
	case v.parent != nil && v.parent.Kind == Map && len(v.parent.Items) > f.limits.keys:
		return f.errorf(v.Line, "one mapping has more than %d keys, which is the limit; write a list of records", f.limits.keys)
	case len(v.Text) > f.limits.text:
		return v.Errorf("this text is %s long and the limit is %s; shorten or split it", size(int64(len(v.Text))), size(int64(f.limits.text)))
	}
	return nil
}

// admitExpansion checks that so many packed bytes may unpack to so many.
func (f *File) admitExpansion(packed, unpacked int64) error {
	if unpacked > f.limits.free && unpacked/MaxExpansion > packed {
		return f.errorf(0, "the file unpacks to more than %d times its size, which is the limit; if it is what you meant, give it unpacked, or as CSV", MaxExpansion)
	}
	return nil
}
