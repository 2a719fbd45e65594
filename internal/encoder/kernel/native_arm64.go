package kernel

// Every arm64 processor has NEON. It multiplies 16-bit integers no faster than floats, so there
// are no fixed-point products.
func native() []*Set {
	return []*Set{{
		Name: "neon", Arithmetic: "neon-fp32", floats: []floatKernel{{1, floatsNEON}},
		gelu: geluNEON, softmax: softmaxNEON, addNorm: addNormNEON,
	}}
}

//go:noescape
func floatsNEON(c []float32, ldc int, a []float32, lda int, b []float32, ldb, next int, bias []float32, rows, depth int)

//go:noescape
func geluNEON(x []float32, c *[10]float32)

//go:noescape
func softmaxNEON(x []float32, scale float32, c *[8]float32)

//go:noescape
func addNormNEON(x, y, gain, bias []float32, eps float32)
