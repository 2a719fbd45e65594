package safetensors

import (
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/memeval/memeval/internal/fuzztest"
)

func file(dtype, shape string, end int, data string) []byte {
	header := fmt.Sprintf(`{"__metadata__": {"format": "pt"}, "w": {"dtype": %q, "shape": %s, "data_offsets": [0, %d]}}`, dtype, shape, end)
	return append(binary.LittleEndian.AppendUint64(nil, uint64(len(header))), header+data...)
}

func tensor(t *testing.T, content []byte, shape ...int) (Tensor, error) {
	path := filepath.Join(t.TempDir(), "model.safetensors")
	if err := os.WriteFile(path, content, 0o644); err != nil {
		t.Fatal(err)
	}
	f, err := Open(path)
	if err != nil {
		return Tensor{}, err
	}
	return f.Tensor("w", shape...)
}

func TestTypes(t *testing.T) {
	for dtype, c := range map[string]struct {
		data string
		want []float32
	}{
		"F32":  {"\x00\x00\xc0\x3f\x00\x00\x00\xc0", []float32{1.5, -2}},
		"BF16": {"\xc0\x3f\x00\xc0", []float32{1.5, -2}},
		"F16":  {"\x00\x3e\x00\xc0\xff\x7b\x01\x80\x00\x7c\x00\x00", []float32{1.5, -2, 65504, -0x1p-24, float32(math.Inf(1)), 0}},
	} {
		got := make([]float32, len(c.want))
		w, err := tensor(t, file(dtype, fmt.Sprintf("[2, %d]", len(got)), 2*len(c.data), strings.Repeat("x", len(c.data))+c.data), 2, len(got))
		if err != nil {
			t.Fatal(err)
		}
		w.Release() // It must stay readable.
		if w.Row(got, 1); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", dtype, got, c.want)
		}
	}
}

func TestBadFiles(t *testing.T) {
	for want, content := range map[string][]byte{
		"empty":                 {},
		"not in the safetensor": []byte("PK\x03\x04 a zip archive"),
		"git lfs pull":          []byte("version https://git-lfs.github.com/spec/v1\n"),
		"header":                file("F32", "[", 4, "1234"),
		"cut short":             file("F32", "[1]", 4, "123"),
		"type I8":               file("I8", "[1]", 1, "1"),
		"shape [2], not [1]":    file("F32", "[2]", 8, "12345678"),
		"number of bytes":       file("F32", "[1]", 2, "12"),
	} {
		if _, err := tensor(t, content, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// Any tensor that is handed out lies within the file, and can be read to its end.
func FuzzParse(f *testing.F) {
	for _, sample := range [][]byte{file("F32", "[1, 2]", 8, "12345678"), file("F16", "[4611686018427387904, 4]", 0, ""), file("BF16", "[-1, -1]", 2, "12")} {
		for _, mutant := range fuzztest.Mutants(f, 300, string(sample)) {
			f.Add([]byte(mutant))
		}
		// Most changes to the whole file only make the header's length wrong, so these keep it right.
		end := 8 + binary.LittleEndian.Uint64(sample)
		for _, header := range fuzztest.Mutants(f, 600, string(sample[8:end])) {
			f.Add(slices.Concat(binary.LittleEndian.AppendUint64(nil, uint64(len(header))), []byte(header), sample[end:]))
		}
	}
	f.Fuzz(func(t *testing.T, b []byte) {
		parsed, err := parse(b)
		if err != nil {
			return
		}
		for name, e := range parsed.entries {
			w, err := parsed.Tensor(name, e.Shape...)
			if err != nil {
				continue
			}
			n := 1
			for _, size := range e.Shape {
				if n *= size; size <= 0 || n > len(b) {
					t.Fatalf("accepted shape %v in %d bytes", e.Shape, len(b))
				}
			}
			w.Row(make([]float32, n), 0)
		}
	})
}
