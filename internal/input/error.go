package input

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/dustin/go-humanize"
)

// Error is something wrong at a place in a file.
type Error struct {
	File string
	// Line counts from 1, and is the row in a workbook. It is 0 when the whole file is at fault.
	Line int
	// Path leads to the value, as in users[0].sessions[2].date.
	Path string
	// Problem says what is wrong and what to do.
	Problem string
	// Skipped says that only this line or row is lost, and that reading goes on.
	Skipped bool
}

func (e *Error) Error() string {
	place := e.File
	if e.Line > 0 {
		place += ":" + strconv.Itoa(e.Line)
	}
	if e.Path != "" {
		place += ": " + e.Path
	}
	return place + ": " + e.Problem
}

func (f *File) errorf(line int, format string, args ...any) *Error {
	return &Error{File: f.Name, Line: line, Problem: fmt.Sprintf(format, args...)}
}

// readError explains a failure of the bytes beneath a parser.
func (f *File) readError(err error) error {
	if known, ok := errors.AsType[*Error](err); ok {
		return known
	}
	if errors.Is(err, errOtherEncoding) {
		return f.errorf(0, "%v", err)
	}
	return f.errorf(0, "the file is damaged or cut short (%v); copy or download it again", err)
}

// Suggest returns `; did you mean "name"?` if word looks like a slip for one of the names, and else "".
func Suggest(word string, names ...string) string {
	if name := nearest(word, names); name != "" {
		return fmt.Sprintf("; did you mean %q?", name)
	}
	return ""
}

func nearest(word string, names []string) string {
	word = Fold(word)
	best, least := "", 3
	if len(word) > 64 {
		return ""
	}
	for _, name := range names {
		folded := Fold(name)
		d := levenshtein.ComputeDistance(word, folded)
		if d == 2 && swapped(word, folded) {
			d = 1
		}
		// Short names lie close to many unrelated words.
		if d < least && d <= len(folded)/4 {
			best, least = name, d
		}
	}
	return best
}

// OneSlip reports whether one slip of a finger turns a name into the word.
func OneSlip(word, name string) bool {
	word, name = Fold(word), Fold(name)
	return len(word) <= len(name)+1 && (levenshtein.ComputeDistance(word, name) == 1 || swapped(word, name))
}

// swapped reports whether exchanging two neighbouring letters of a gives b.
func swapped(a, b string) bool {
	for i := 0; len(a) == len(b) && i+1 < len(a); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}

func size(n int64) string { return humanize.IBytes(uint64(n)) }

// Quote returns the start of text in quotes, for a message.
func Quote(text string) string {
	const most = 60
	if len(text) > most {
		text = strings.ToValidUTF8(text[:most], "") + "…"
	}
	return strconv.Quote(text)
}
