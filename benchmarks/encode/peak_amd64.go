package main

import (
	"runtime"
	"sync"
	"time"

	"golang.org/x/sys/cpu"
)

// chains is how many multiply-adds a round of the assembly loops holds. None waits for another.
const chains = 12

func multiplyAdd256(rounds int)
func multiplyAdd512(rounds int)

// peakGFLOPS measures what all cores do on the widest fused multiply-adds with no memory traffic.
// A virtual machine does not tell its true clock rate, so the figure cannot be worked out.
func peakGFLOPS() (peak float64) {
	const rounds, tries = 10_000_000, 10
	loop, lanes := multiplyAdd256, 8
	if cpu.X86.HasAVX512F {
		loop, lanes = multiplyAdd512, 16
	} else if !cpu.X86.HasFMA {
		return 0
	}
	cores := runtime.GOMAXPROCS(0)
	for range tries {
		var all sync.WaitGroup
		start := time.Now()
		for range cores {
			all.Go(func() { loop(rounds) })
		}
		all.Wait()
		peak = max(peak, float64(cores*rounds*chains*lanes*2)/float64(time.Since(start).Nanoseconds()))
	}
	return peak
}
