package cli

import (
	"errors"
	"io"
	"strings"
	"testing"
)

func TestBadInputOutranksAFinding(t *testing.T) {
	for want, err := range []error{nil, errors.Join(errFound, nil), errors.Join(errFound, errors.New("bad"))} {
		if got := exitStatus(err, io.Discard); got != want {
			t.Errorf("%v gives status %d, want %d", err, got, want)
		}
	}
}

func TestErrorsCannotDriveTheTerminal(t *testing.T) {
	var stderr strings.Builder
	exitStatus(errors.New("it said \x1b[2J\n  twice"), &stderr)
	if got := stderr.String(); strings.Contains(got, "\x1b") || !strings.HasSuffix(got, "\n  twice\n") {
		t.Errorf("got %q", got)
	}
}

func TestAnEqualsSignInACommandNamesNothing(t *testing.T) {
	for text, want := range map[string]string{"mine=exec:bot --a=b": "mine", "exec:bot --a=b": "", "http://localhost/?a=b": "", "rag": ""} {
		if name, _ := splitSpec(text); name != want {
			t.Errorf("%s is named %q, want %q", text, name, want)
		}
	}
}

func TestProgressLineGivesRateAndTimeLeft(t *testing.T) {
	if got := progressLine("playing", 50, 200, 2.5); got != "playing: 50 of 200 steps, 2.5 a second, 1m0s left" {
		t.Error(got)
	}
}
