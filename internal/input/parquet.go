package input

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"math"
	"math/big"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/deprecated"
	"github.com/parquet-go/parquet-go/format"
)

// parseParquet hands over each row as the record that JSON would give. A row's number is its line.
func (f *File) parseParquet(s *stream, emit sink) error {
	whole, err := f.randomAccess(s)
	if err != nil {
		return err
	}
	var rows *parquet.GenericReader[any]
	var unpacked int64
	err = unpanicked(func() error {
		file, err := parquet.OpenFile(whole, whole.Size(), parquet.SkipBloomFilters(true), parquet.SkipPageIndex(true))
		if err != nil {
			return err
		}
		for _, group := range file.Metadata().RowGroups {
			unpacked += min(group.TotalByteSize, MaxBytes)
		}
		rows = parquet.NewGenericReader[any](file)
		return f.admitExpansion(whole.Size(), unpacked)
	})
	if err != nil {
		return f.readError(err)
	}
	defer func() { _ = rows.Close() }()
	f.Size = unpacked
	for line := 1; int64(line) <= rows.NumRows(); line++ {
		record, c := &Value{Line: line, file: f}, parquetConverter{}
		err := unpanicked(func() error {
			row := make([]any, 1)
			if n, err := rows.Read(row); n == 0 {
				return errors.Join(err, io.ErrNoProgress)
			}
			return c.convert(record, rows.Schema(), row[0], 0)
		})
		if err != nil {
			return f.readError(err)
		}
		if err := emit(record, nil); err != nil {
			return err
		}
	}
	return nil
}

// randomAccess reads a stream to its end, which gives its hash, and returns its bytes for reading in any order.
func (f *File) randomAccess(s *stream) (*io.SectionReader, error) {
	if s.plain != nil {
		if _, err := io.Copy(io.Discard, s); err != nil {
			return nil, f.readError(err)
		}
		return s.plain, nil
	}
	data, err := f.readAll(s, f.limits.record, "a packed Parquet file")
	return io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))), err
}

// unpanicked turns into an error the panic with which the library meets some damage.
func unpanicked(read func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	return read()
}

type parquetConverter struct{ values int }

// convert fills v from what the library read under a node of the schema, which has the order of
// the keys and the meaning of the numbers.
func (c *parquetConverter) convert(v *Value, node parquet.Node, read any, depth int) error {
	add := func(key string, node parquet.Node, read any) error {
		// A struct has every key that any of its rows has, so null stands for an absent one.
		if read == nil && v.Kind == Map && depth > 0 {
			return nil
		}
		item := v.child(key, len(v.Items), v.Line)
		v.Items = append(v.Items, item)
		return c.convert(item, node, read, depth+1)
	}
	var err error
	switch read := read.(type) {
	case nil:
	case []any:
		v.Kind = List
		for i := 0; i < len(read) && err == nil; i++ {
			err = add("", elementOf(node), read[i])
		}
	case map[string]any:
		v.Kind = Map
		for key, field := range membersOf(node, read) {
			if err = add(key, field, read[key]); err != nil {
				break
			}
		}
	default:
		v.Kind, v.Text = parquetScalar(node, reflect.Indirect(reflect.ValueOf(read)))
	}
	if c.values++; err != nil {
		return err
	}
	return v.file.admit(v, depth, c.values)
}

func logicalType(node parquet.Node) format.LogicalTypeValue {
	if t := node.Type().LogicalType(); t != nil {
		return t.Value
	}
	return nil
}

// elementOf returns the node of a list's elements, which stands two levels down.
func elementOf(node parquet.Node) parquet.Node {
	if _, ok := logicalType(node).(*format.ListType); !ok {
		return node
	}
	if node = node.Fields()[0]; len(node.Fields()) == 1 {
		return node.Fields()[0]
	}
	return node
}

// membersOf yields the keys of a struct in the schema's order, or those of a map sorted, with their nodes.
func membersOf(node parquet.Node, read map[string]any) iter.Seq2[string, parquet.Node] {
	return func(yield func(string, parquet.Node) bool) {
		// A leaf that gives a mapping is a column of JSON.
		if _, isMap := logicalType(node).(*format.MapType); isMap || node.Leaf() {
			if isMap {
				node = node.Fields()[0].Fields()[1]
			}
			for _, key := range slices.Sorted(maps.Keys(read)) {
				if !yield(key, node) {
					return
				}
			}
			return
		}
		for _, field := range node.Fields() {
			if !yield(field.Name(), field) {
				return
			}
		}
	}
}

// julianEpoch is the Julian day of 1 January 1970, from which Spark's timestamps count.
const julianEpoch = 2440588

func parquetScalar(node parquet.Node, x reflect.Value) (Kind, string) {
	if !x.IsValid() {
		return Null, ""
	}
	switch t := logicalType(node).(type) {
	case *format.TimestampType:
		perSecond := int64(time.Second / t.Unit.Value.Duration())
		return String, time.Unix(x.Int()/perSecond, x.Int()%perSecond*int64(t.Unit.Value.Duration())).UTC().Format(time.RFC3339Nano)
	case *format.DateType:
		return String, time.Unix(x.Int()*86400, 0).UTC().Format(time.DateOnly)
	case *format.TimeType:
		return String, time.Time{}.Add(time.Duration(x.Int()) * t.Unit.Value.Duration()).Format("15:04:05.999999")
	}
	switch x := x.Interface().(type) {
	case bool:
		return Bool, strconv.FormatBool(x)
	case string:
		return String, strings.ToValidUTF8(x, "\uFFFD")
	case []byte:
		if _, ok := logicalType(node).(*format.UUIDType); ok {
			return String, fmt.Sprintf("%x", x)
		}
		return String, strings.ToValidUTF8(string(x), "\uFFFD")
	case big.Float:
		return Number, x.Text('f', -1)
	case deprecated.Int96:
		return String, time.Unix((int64(x[2])-julianEpoch)*86400, x.Int64()).UTC().Format(time.RFC3339Nano)
	}
	switch {
	case x.CanFloat() && math.IsNaN(x.Float()): // pandas writes an empty cell so.
		return Null, ""
	case x.CanFloat():
		return Number, strconv.FormatFloat(x.Float(), 'f', -1, x.Type().Bits())
	}
	return Number, fmt.Sprint(x)
}
