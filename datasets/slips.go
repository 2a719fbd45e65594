package datasets

import (
	"fmt"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/chatlog"
	"github.com/memeval/memeval/internal/input"
)

// slip is a kind of flaw that does not stop a reading. Its text heads the warning.
type slip = chatlog.Note

const (
	repairedEvidence slip = "evidence entries repaired"
	unknownEvidence  slip = "evidence entries left out, as they name nothing in the history"
	unknownCause     slip = "causes left out, as they name no event"
	unreadableDate   slip = "events left undated, as their dates cannot be read"
	unreadableTime   slip = "turns left with their session's time, as their own cannot be read"
	incompleteItem   slip = "questions left out, as they lack a question or an answer"
	systemTurn       slip = "system and tool messages left out"
	emptyMessage     slip = "empty messages left out"
	emptyTurn        slip = "turns with no text"
	undatedSession   slip = "sessions with no date"
	similarUsers     slip = "users kept apart, though their ids differ only in punctuation"
	mergedUsers      slip = "users taken as one, as their ids differ only in letter case; --exact-ids keeps them apart"
	severalPeople    slip = "histories in which several people speak as the user; if each is a user, give --map user=COLUMN"
	nobodysTrace     slip = "traces left out, as they name no user and others do"
	noCapability     slip = "questions with no capability, counted as information extraction"
)

// slipExamples is how many places a warning cites.
const slipExamples = 3

type slipTally struct {
	kind     slip
	count    int
	examples []string
}

// slips tallies flaws by kind, so that a thousand alike make one warning.
type slips []slipTally

// add counts a flaw at a value. The detail may be empty.
func (s *slips) add(kind slip, at *input.Value, detail string) {
	i := slices.IndexFunc(*s, func(t slipTally) bool { return t.kind == kind })
	if i < 0 {
		i, *s = len(*s), append(*s, slipTally{kind: kind})
	}
	t := &(*s)[i]
	if t.count++; len(t.examples) < slipExamples {
		t.examples = append(t.examples, strings.TrimSpace(detail+" at "+at.Place()))
	}
}

func (s slips) lines() []string {
	var lines []string
	for _, t := range s {
		examples := strings.Join(t.examples, "; ")
		if t.count > len(t.examples) {
			examples += "; …"
		}
		lines = append(lines, fmt.Sprintf("%s: %d (%s)", t.kind, t.count, examples))
	}
	return lines
}

// kinds returns what occurred, without counts or places.
func (s slips) kinds() (all []string) {
	for _, t := range s {
		all = append(all, string(t.kind))
	}
	return all
}
