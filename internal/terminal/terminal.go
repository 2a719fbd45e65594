// Package terminal tells what a terminal can show, and draws progress bars that fit it.
package terminal

import (
	"io"
	"os"

	"golang.org/x/term"
)

// Width returns the columns of w, or 0 if it is no terminal or does not say.
func Width(w io.Writer) int {
	if f, ok := Unguarded(w).(*os.File); ok {
		if columns, _, err := term.GetSize(int(f.Fd())); err == nil {
			return columns
		}
	}
	return 0
}

// Colour reports whether w is a terminal that should be sent colours. NO_COLOR turns them off.
func Colour(w io.Writer) bool {
	// Windows consoles that understand colour say so in one of these.
	capable := os.Getenv("TERM") != "" || os.Getenv("WT_SESSION") != ""
	wanted := os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	f, ok := Unguarded(w).(*os.File)
	return ok && term.IsTerminal(int(f.Fd())) && capable && wanted
}
