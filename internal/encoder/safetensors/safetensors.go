// Package safetensors reads floating-point tensors from a memory-mapped safetensors file.
package safetensors

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"runtime"
	"slices"

	"github.com/blevesearch/mmap-go"
)

// File is a set of named tensors. Its mapping ends when it and its tensors are garbage.
type File struct {
	entries map[string]entry
	data    []byte // what follows the header
	mapping mmap.MMap
}

type entry struct {
	Type    string `json:"dtype"`
	Shape   []int  `json:"shape"`
	Offsets [2]int `json:"data_offsets"`
}

var widths = map[string]int{"F32": 4, "F16": 2, "BF16": 2}

// Open maps the file at path.
func Open(path string) (*File, error) {
	raw, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = raw.Close() }()
	if info, err := raw.Stat(); err == nil && info.Size() == 0 {
		return nil, errors.New("the file is empty")
	}
	mapping, err := mmap.Map(raw, mmap.RDONLY, 0)
	if err != nil {
		return nil, err
	}
	f, err := parse(mapping)
	if err != nil {
		_ = mapping.Unmap()
		return nil, err
	}
	f.mapping = mapping
	runtime.AddCleanup(f, func(m mmap.MMap) { _ = m.Unmap() }, mapping)
	return f, nil
}

func parse(b []byte) (*File, error) {
	if len(b) < 8 || binary.LittleEndian.Uint64(b) > uint64(len(b)-8) {
		if len(b) < 1024 && string(b[:min(len(b), 11)]) == "version htt" {
			return nil, errors.New("the file is a Git LFS pointer, which `git lfs pull` replaces with the weights")
		}
		return nil, errors.New("the file is cut short or is not in the safetensors format")
	}
	end := 8 + int(binary.LittleEndian.Uint64(b))
	var header map[string]json.RawMessage
	if err := json.Unmarshal(b[8:end], &header); err != nil {
		return nil, fmt.Errorf("bad safetensors header: %w", err)
	}
	delete(header, "__metadata__")
	f := &File{entries: make(map[string]entry, len(header)), data: b[end:]}
	for name, raw := range header {
		var e entry
		if err := json.Unmarshal(raw, &e); err != nil {
			return nil, fmt.Errorf("tensor %s: %w", name, err)
		}
		if e.Offsets[0] < 0 || e.Offsets[0] > e.Offsets[1] || e.Offsets[1] > len(f.data) {
			return nil, fmt.Errorf("the file is cut short: tensor %s lies outside it", name)
		}
		f.entries[name] = e
	}
	return f, nil
}

// Has reports whether the file holds a tensor of that name.
func (f *File) Has(name string) bool {
	_, ok := f.entries[name]
	return ok
}

// Tensor is a tensor's undecoded elements.
type Tensor struct {
	file *File
	entry
}

// Tensor returns the named tensor, which must have the given shape and be F32, F16 or BF16.
func (f *File) Tensor(name string, shape ...int) (Tensor, error) {
	e, ok := f.entries[name]
	switch {
	case !ok:
		return Tensor{}, fmt.Errorf("tensor %s is missing", name)
	case widths[e.Type] == 0:
		return Tensor{}, fmt.Errorf("tensor %s has type %s, not F32, F16 or BF16", name, e.Type)
	case !slices.Equal(e.Shape, shape):
		return Tensor{}, fmt.Errorf("tensor %s has shape %v, not %v", name, e.Shape, shape)
	}
	// Dividing the size by each dimension cannot overflow, as multiplying them could.
	size := e.Offsets[1] - e.Offsets[0]
	for _, n := range shape {
		if n <= 0 || size%n != 0 {
			size = 0
			break
		}
		size /= n
	}
	if size != widths[e.Type] {
		return Tensor{}, fmt.Errorf("tensor %s has the wrong number of bytes for shape %v", name, shape)
	}
	return Tensor{f, e}, nil
}

// Row decodes row i into dst, taking the tensor as rows of len(dst) elements.
func (t Tensor) Row(dst []float32, i int) {
	size := len(dst) * widths[t.Type]
	b := t.file.data[t.Offsets[0]:t.Offsets[1]:t.Offsets[1]][i*size:][:size]
	switch t.Type {
	case "F32":
		for j := range dst {
			dst[j] = math.Float32frombits(binary.LittleEndian.Uint32(b[4*j:]))
		}
	case "BF16":
		for j := range dst {
			dst[j] = math.Float32frombits(uint32(binary.LittleEndian.Uint16(b[2*j:])) << 16)
		}
	case "F16":
		for j := range dst {
			dst[j] = fromHalf(binary.LittleEndian.Uint16(b[2*j:]))
		}
	}
	runtime.KeepAlive(t.file)
}

// Release says that the tensor will not be read again soon, so that its pages need not count
// towards this process's memory.
func (t Tensor) Release() {
	if m := t.file.mapping; m != nil {
		header := len(m) - len(t.file.data)
		start := header + t.Offsets[0]
		release(m[start-start%os.Getpagesize() : header+t.Offsets[1]])
	}
	runtime.KeepAlive(t.file)
}

func fromHalf(h uint16) float32 {
	sign, exponent, fraction := uint32(h>>15)<<31, uint32(h>>10&0x1f), uint32(h&0x3ff)
	switch exponent {
	case 0:
		return math.Float32frombits(sign | math.Float32bits(float32(fraction)*0x1p-24))
	case 0x1f:
		return math.Float32frombits(sign | 0xff<<23 | fraction<<13)
	}
	return math.Float32frombits(sign | (exponent+127-15)<<23 | fraction<<13)
}
