// Package fuzztest gives a fuzz target seeded mutants of its samples, so that an ordinary test run
// fuzzes briefly, and the same way each time, without the instrumented build that -fuzz needs.
package fuzztest

import (
	"cmp"
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"
)

// troublemakers are what parsers trip on: syntax, edges of numbers, and awkward characters.
var troublemakers = []string{
	"", " ", "\n", "\r", "\t", ",", ";", ":", "-", ".", "/", "+", "#", `"`, "'", `\`, "[", "]", "{", "}", "[]", "{}", "&a ", "*a", "<<: ", "---\n",
	"null", "true", "0", "-1", "13", "60", "9999", "1e309", "2147483648", "9223372036854775807", "NaN",
	"\x00", "\xff", "\xc3", "\ufeff", "\u0301", "\u00a0", "\u2028", `\ud800`, "İ", "雨", "𝐁", "٣",
}

// Mutants returns the samples, followed by n texts that differ from one of them in a few places.
// MEMEVAL_FUZZ_SEED picks other mutants, and MEMEVAL_FUZZ_SCALE multiplies n. Under -fuzz there are
// none, as the engine makes its own.
func Mutants(f *testing.F, n int, samples ...string) []string {
	f.Helper()
	if guided := flag.Lookup("test.fuzz"); guided != nil && guided.Value.String() != "" {
		return samples
	}
	r := rand.New(rand.NewPCG(uint64(setting(f, "MEMEVAL_FUZZ_SEED")), 0))
	all := slices.Clone(samples)
	for range n * setting(f, "MEMEVAL_FUZZ_SCALE") {
		text := samples[r.IntN(len(samples))]
		for range 1 + r.IntN(3) {
			text = mutate(r, text, samples[r.IntN(len(samples))])
		}
		all = append(all, text)
	}
	return all
}

// Add gives the [Mutants] to a target that takes one string.
func Add(f *testing.F, n int, samples ...string) {
	f.Helper()
	for _, text := range Mutants(f, n, samples...) {
		f.Add(text)
	}
}

func setting(f *testing.F, name string) int {
	n, err := strconv.Atoi(cmp.Or(os.Getenv(name), "1"))
	if err != nil {
		f.Fatalf("%s: %v", name, err)
	}
	return n
}

// mutate puts something else in the place of a short stretch of text, or cuts the text off there.
func mutate(r *rand.Rand, text, other string) string {
	start, end := stretch(r, text)
	var with string
	switch r.IntN(8) {
	case 0:
		return text[:start]
	case 1:
		with = string([]byte{byte(r.UintN(256))})
	case 2:
		with = text[start:end] + text[start:end]
	case 3, 4:
		from, to := stretch(r, other)
		with = other[from:to]
	default:
		with = troublemakers[r.IntN(len(troublemakers))]
	}
	return text[:start] + with + text[end:]
}

func stretch(r *rand.Rand, text string) (start, end int) {
	start = r.IntN(len(text) + 1)
	return start, min(len(text), start+r.IntN(1<<r.IntN(6)))
}
