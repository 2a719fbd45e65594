package kernel

import "unsafe"

const (
	// Panel is how many columns a product kernel writes at once.
	Panel = 16
	// tileRows is how many rows it keeps in registers.
	tileRows = 6
	// lanes is the multiple of elements that the vector operations work on.
	lanes = 8
	// cacheLine is in bytes.
	cacheLine = 64
)

// Matrix is a row-major view of numbers. Operations may read and overwrite the elements after
// a row, up to the next multiple of Panel columns; Resize leaves room for that.
type Matrix struct {
	Data               []float32
	Rows, Cols, Stride int
}

// Resize gives m a new shape and undefined contents, reusing its memory when that is enough.
func (m *Matrix) Resize(rows, cols int) {
	// The spare panel also keeps the rows of a tile out of each other's cache sets.
	stride := roundUp(cols, Panel) + Panel
	*m = Matrix{grow(m.Data, rows*stride), rows, cols, stride}
}

// Row returns row i.
func (m Matrix) Row(i int) []float32 { return m.Data[i*m.Stride:][:m.Cols] }

// RowRange returns a view of n rows starting at first.
func (m Matrix) RowRange(first, n int) Matrix {
	return Matrix{m.Data[first*m.Stride:], n, m.Cols, m.Stride}
}

// ColRange returns a view of n columns starting at first.
func (m Matrix) ColRange(first, n int) Matrix { return Matrix{m.Data[first:], m.Rows, n, m.Stride} }

// Transpose makes m the transpose of src.
func (m *Matrix) Transpose(src Matrix) {
	m.Resize(src.Cols, src.Rows)
	i := 0
	for ; i+4 <= src.Rows; i += 4 {
		a, b, c, d := src.Row(i), src.Row(i+1), src.Row(i+2), src.Row(i+3)
		for j := range a {
			out := (*[4]float32)(m.Data[j*m.Stride+i:])
			out[0], out[1], out[2], out[3] = a[j], b[j], c[j], d[j]
		}
	}
	for ; i < src.Rows; i++ {
		for j, v := range src.Row(i) {
			m.Data[j*m.Stride+i] = v
		}
	}
}

// mustHold panics unless every row has memory for cols elements, which assembly cannot check.
func (m Matrix) mustHold(cols int) {
	if m.Rows > 0 && (cols > m.Stride || (m.Rows-1)*m.Stride+cols > len(m.Data)) {
		panic("kernel: matrix is too small")
	}
}

func roundUp(n, multiple int) int { return (n + multiple - 1) / multiple * multiple }

// grow returns n elements that start on a cache line, in x's memory if that is enough.
func grow[T float32 | int16 | int8](x []T, n int) []T {
	if n <= cap(x) {
		return x[:n]
	}
	x = make([]T, max(n, cap(x)*3/2)+cacheLine)
	skip := -uintptr(unsafe.Pointer(&x[0])) % cacheLine / unsafe.Sizeof(x[0])
	return x[skip:][:n]
}
