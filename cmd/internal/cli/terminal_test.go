//go:build unix

package cli

import (
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/creack/pty"
	"github.com/mattn/go-runewidth"
)

var escape = regexp.MustCompile("\x1b\\[[0-9;]*[mK]")

// onTerminal runs a command line on a terminal of some width, and returns all that it drew.
func onTerminal(t *testing.T, columns int, args ...string) string {
	screen, tty, err := pty.Open()
	if err != nil {
		t.Skip("no pseudo-terminal: ", err)
	}
	defer func() { _ = screen.Close() }()
	if err := pty.Setsize(tty, &pty.Winsize{Rows: 24, Cols: uint16(columns)}); err != nil {
		t.Fatal(err)
	}
	drawn := make(chan []byte)
	go func() {
		all, _ := io.ReadAll(screen) // Linux ends a terminal's output with an error.
		drawn <- all
	}()
	status := execute(t.Context(), args, nil, tty, tty)
	_ = tty.Close()
	out := string(<-drawn)
	if status != exitDone {
		t.Fatalf("status %d\n%s", status, out)
	}
	return out
}

func TestOutputFitsATerminalAndHonoursNoColor(t *testing.T) {
	t.Setenv("MEMEVAL_CACHE", t.TempDir())
	t.Setenv("TERM", "xterm")
	t.Chdir(t.TempDir())
	// These are left whole, so that they can be copied.
	whole := regexp.MustCompile(`^(  memeval |warning: |The run is in )`)
	for columns, noColor := range map[int]string{40: "", 60: "1", 80: ""} {
		t.Setenv("NO_COLOR", noColor)
		out := onTerminal(t, columns, "run", "--system", "none", "--system", "full", "--limit", "5") +
			onTerminal(t, columns, "data", "list") + onTerminal(t, columns, "--help") + onTerminal(t, columns, "cache", "clear", "--help")
		if escape.MatchString(out) != (noColor == "") || !strings.Contains(out, "% |") {
			t.Errorf("with NO_COLOR=%s the colours are wrong, or there is no progress bar:\n%q", noColor, out)
		}
		for row := range strings.FieldsFuncSeq(escape.ReplaceAllString(out, ""), func(r rune) bool { return r == '\r' || r == '\n' }) {
			if runewidth.StringWidth(row) > columns && !whole.MatchString(row) {
				t.Errorf("wider than %d columns: %q", columns, row)
			}
		}
	}
}

func TestATerminalGetsTheAnswerInOneScreen(t *testing.T) {
	t.Setenv("MEMEVAL_CACHE", t.TempDir())
	t.Setenv("NO_COLOR", "1")
	t.Chdir(t.TempDir())
	piped := says(t, exitDone, "run", "--system", "none", "--system", "full", "--reader", "rules", "--judge", "rules", "--limit", "30", "--out", "a")
	brief, whole := onTerminal(t, 100, "report", "a"), onTerminal(t, 100, "report", "a", "--details")
	wantAll(t, brief, "Best that answers full", "Fix first", "scores only by declining", "sha256", "--details prints")
	if rows := strings.Count(brief, "\n"); rows > 30 || strings.Contains(brief, "== Differences") {
		t.Errorf("%d rows:\n%s", rows, brief)
	}
	wantAll(t, piped, strings.Join(strings.Fields(whole), " "), "== Differences")
}
