package input

// The limits, which docs/datasets.md states. Each is far above real use, and is there so that a
// wrong or damaged file meets a refusal instead of exhausting the machine.
const (
	// MaxBytes bounds a file, before and after decompression.
	MaxBytes = 8 << 30
	// MaxRecordBytes bounds one JSON record, and a table, which is read whole.
	MaxRecordBytes = 256 << 20
	// MaxDocumentBytes bounds a YAML or text file, which takes many times its size to parse.
	MaxDocumentBytes = 32 << 20
	// MaxTextBytes bounds one value, such as the text of a turn.
	MaxTextBytes = 4 << 20
	// MaxValues bounds the values of one record, or of one YAML file.
	MaxValues = 4_000_000
	// MaxDepth bounds the nesting of lists and mappings.
	MaxDepth = 100
	// MaxAliased bounds the values that the aliases of a YAML file expand to.
	MaxAliased = 500_000
)

// limits is a field of File so that tests can reach each limit with a small file.
type limits struct {
	bytes, record, document      int64
	text, values, depth, aliased int
}

var stated = limits{MaxBytes, MaxRecordBytes, MaxDocumentBytes, MaxTextBytes, MaxValues, MaxDepth, MaxAliased}

// admit checks a newly parsed value, the count-th of its record, against the limits.
func (f *File) admit(v *Value, depth, count int) error {
	switch {
	case depth > f.limits.depth:
		return f.errorf(v.Line, "values are nested more than %d deep, which is the limit; flatten them", f.limits.depth)
	case count > f.limits.values:
		return f.errorf(v.Line, "one record holds more than %d values, which is the limit; split it into several", f.limits.values)
	case len(v.Text) > f.limits.text:
		return v.Errorf("this text is %s long and the limit is %s; shorten or split it", size(int64(len(v.Text))), size(int64(f.limits.text)))
	}
	return nil
}
