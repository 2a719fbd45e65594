package kernel

import "golang.org/x/sys/cpu"

func native() []*Set {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasFMA {
		return nil
	}
	avx2 := Set{
		Name: "avx2", floats: []floatKernel{{1, floatsAVX2}}, ints: []intKernel{{1, intsAVX2}},
		gelu: geluAVX2, softmax: softmaxAVX2, addNorm: addNormAVX2, quantise: quantiseAVX2,
		bytes: &byteKernels{bytesAVX2, nil, quantiseBytesAVX2},
	}
	// Only the products are worth widening. They add in the same order as the narrow ones.
	avx512 := avx2
	avx512.Name = "avx512"
	avx512.floats = []floatKernel{{4, floatsAVX512}, {1, floatsAVX2}}
	avx512.ints = []intKernel{{4, intsAVX512}, {1, intsAVX2}}
	avx512.bytes = &byteKernels{bytesAVX2, bytesAVX512, quantiseBytesAVX2}

	var sets []*Set
	if cpu.X86.HasAVX512F && cpu.X86.HasAVX512VNNI {
		sets = append(sets, withInts(avx512))
	}
	sets = append(sets, withInts(avx2))
	if cpu.X86.HasAVX512F {
		sets = append(sets, withFloats(avx512))
	}
	return append(sets, withFloats(avx2))
}

func withInts(s Set) *Set {
	s.Arithmetic, s.fixed = "x86-int16", true
	return &s
}

func withFloats(s Set) *Set {
	s.Name, s.Arithmetic = s.Name+"-fp32", "x86-fp32"
	return &s
}
