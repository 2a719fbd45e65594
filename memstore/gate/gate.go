// Package gate owns the choice, made between the search and the reader, to decline a question
// whose answer the memory does not hold.
package gate

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/memstore/internal/evidence"
)

// Signals are the measures of the evidence for one question, by name.
type Signals = evidence.Signals

var signalNames = evidence.SignalNames()

// Context is what the gate is told besides the evidence.
type Context struct {
	// Calibration is the user's own. It serves the reader and the embedder that it was made with, and
	// the shipped ones serve the rest.
	Calibration *Calibration
	// Threshold, unless zero, takes the place of the calibration's.
	Threshold float64
}

// Decision is the gate's verdict on one question.
type Decision struct {
	// Support is the estimated chance that the memory holds an answer, were half of all questions
	// unanswerable. The gate is Open when it reaches the threshold.
	Support float64
	Open    bool
	// Reasons are sentences for people, the verdict last.
	Reasons []string
	Signals Signals
}

// Evidence is what a search found out about one question. Its Signals and Embedder are enough to weigh it.
type Evidence = evidence.Reading

// Decide weighs the evidence that a search found.
func Decide(r Evidence, c Context) Decision {
	name := cmp.Or(r.Reader, reader.Rules{}.Name())
	calibration := ShippedFor(name, r.Embedder)
	if r.Empty {
		return Decision{Reasons: []string{"nothing in the history bears on the question: declined"}, Signals: r.Signals}
	}
	d := Decision{Signals: r.Signals, Reasons: slices.Clone(r.Reasons)}
	switch own := c.Calibration; {
	case own == nil:
	case !own.Serves(name, r.Embedder):
		d.Reasons = append(d.Reasons, fmt.Sprintf("your calibration is for %s and the reader %s, so the shipped one served", own.Search(), cmp.Or(own.Reader, name)))
	case own.Outdated():
		calibration.Threshold = own.Threshold
	default:
		calibration = *own
	}
	threshold := cmp.Or(c.Threshold, calibration.Threshold)
	d.Support = calibration.Support(r.Signals)
	// The analysis knows English alone, and so has no ground to refuse another language.
	if r.Foreign {
		d.Open, d.Reasons = true, []string{"the question is not in English, and something bears on it: left to the reader"}
		return d
	}
	d.Open = d.Support >= threshold
	verdict := map[bool]string{true: "reaches the threshold %.2f: answered", false: "is under the threshold %.2f: declined"}[d.Open]
	d.Reasons = append(d.Reasons, fmt.Sprintf("support %.2f "+verdict, d.Support, threshold))
	return d
}
