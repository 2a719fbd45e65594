package memstore

import (
	"fmt"
	"slices"
	"strings"

	structured "github.com/memeval/memeval/memstore/internal/search"
)

// The parts of the memory that can be switched off, besides those of its search.
const (
	PartFacts     = "facts"      // extraction, and so all that is built on it
	PartConflicts = "conflicts"  // later values ending earlier ones, and answers that follow from that
	PartTime      = "time"       // resolved dates, and computed date, order, duration and cause
	PartGate      = "gate"       // declining before the reader
	PartRanking   = "ranking"    // the fitted choice among the reader's answers
	PartUserModel = "user-model" // the profile in the context
	PartRecent    = "recent"     // the last two sessions in the context
)

// Parts returns the name of every part that can be switched off.
func Parts() []string {
	return append([]string{PartFacts, PartConflicts, PartTime, PartGate, PartRanking, PartUserModel, PartRecent}, structured.Parts()...)
}

// CheckParts returns an error for the first name that is not among Parts.
func CheckParts(names []string) error {
	for _, name := range names {
		if !slices.Contains(Parts(), name) {
			return fmt.Errorf("the memory has no part %q: use %s", name, strings.Join(Parts(), ", "))
		}
	}
	return nil
}
