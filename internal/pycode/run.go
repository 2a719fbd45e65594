package pycode

import (
	"bytes"
	"context"
	"crypto/rand"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

//go:embed runner.py
var runnerSource string

// The limits on one program.
const (
	maxMemory = 1 << 30
	maxOutput = 1 << 20
)

// Runner runs untrusted Python under limits on time, memory and output. It is no sandbox: the
// program can read and write whatever the user can.
type Runner struct {
	// Timeout bounds one program.
	Timeout time.Duration
	// Offline says that programs are cut off from the network.
	Offline bool
	python  string
}

// NewRunner finds Python, and whether this system lets a program be cut off from the network.
func NewRunner(ctx context.Context) (*Runner, error) {
	for _, name := range []string{"python3", "python"} {
		// A version manager's shim needs the environment that programs do not get.
		path, err := exec.CommandContext(ctx, name, "-c", "import sys; print(sys.executable)").Output()
		if err != nil {
			continue
		}
		for _, offline := range []bool{canIsolate, false} {
			r := &Runner{Timeout: 10 * time.Second, Offline: offline, python: strings.TrimSpace(string(path))}
			if ok, _ := r.Passes(ctx, "pass"); ok {
				return r, nil
			}
		}
	}
	return nil, errors.New("running tests needs Python 3: put python3 on the PATH")
}

// Passes reports whether a program gets to its end within the limits. An error means that it
// could not be tried.
func (r *Runner) Passes(ctx context.Context, program string) (ok bool, err error) {
	dir, err := os.MkdirTemp("", "memeval-code-")
	if err != nil {
		return false, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	limited, stop := context.WithTimeout(ctx, r.Timeout)
	defer stop()

	seconds := int(r.Timeout.Seconds()) + 1
	cmd := exec.CommandContext(limited, r.python, "-I", "-c", runnerSource, strconv.Itoa(seconds), strconv.Itoa(maxMemory), strconv.Itoa(maxOutput))
	// The token tells a program that ended from one that called exit(0) before its tests.
	token, out := rand.Text(), &cappedBuffer{full: stop}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(token+"\n"+program), out, out
	cmd.Dir, cmd.Env, cmd.WaitDelay = dir, []string{"SYSTEMROOT=" + os.Getenv("SYSTEMROOT")}, time.Second
	if r.Offline {
		isolate(cmd)
	}
	if err := cmd.Start(); err != nil {
		return false, fmt.Errorf("starting Python: %w", err)
	}
	return cmd.Wait() == nil && bytes.Contains(out.data, []byte(token)), ctx.Err()
}

// cappedBuffer keeps a program's output, and ends the program when there is too much.
type cappedBuffer struct {
	data []byte
	full func()
}

func (b *cappedBuffer) Write(p []byte) (int, error) {
	if len(b.data)+len(p) > maxOutput {
		b.full()
		return 0, errors.New("too much output")
	}
	b.data = append(b.data, p...)
	return len(p), nil
}
