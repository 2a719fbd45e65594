//go:build !amd64

package main

// peakGFLOPS is 0, for unknown.
func peakGFLOPS() float64 { return 0 }
