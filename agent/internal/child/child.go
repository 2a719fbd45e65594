// Package child owns an adapter's process: starting it, reading its lines, and ending it together
// with whatever it started.
package child

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"sync"
	"time"

	"github.com/memeval/memeval/agent/internal/secret"
)

const (
	// exitGrace is how long a process has to exit once its input ends, and termGrace how long
	// once it is told to.
	exitGrace = time.Second
	termGrace = 2 * time.Second
	// mostBlankLines in a row tells a flood from a print() too many.
	mostBlankLines = 1000
)

// Process is a running command.
type Process struct {
	// Stdin is the process's input.
	Stdin *os.File

	stdout  *os.File
	lines   *bufio.Reader
	stderr  *tail
	secrets secret.Set
	group   group
	// exited is closed once the process has gone and status is set.
	exited chan struct{}
	status string
	ending sync.Once
}

// Start runs a command in a process group of its own. What it writes to stderr also goes to log,
// if that is set.
func Start(c Command, secrets secret.Set, log io.Writer) (*Process, error) {
	inR, inW, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	outR, outW, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, inR.Close(), inW.Close())
	}
	p := &Process{
		Stdin: inW, stdout: outR, lines: bufio.NewReaderSize(outR, 64<<10),
		stderr: &tail{secrets: secrets, log: log}, secrets: secrets, exited: make(chan struct{}),
	}
	cmd := exec.Command(c.Args[0], c.Args[1:]...)
	// Python would otherwise hold replies back in a buffer, and on Windows read them in a code page.
	cmd.Env = append(append([]string{"PYTHONUNBUFFERED=1", "PYTHONIOENCODING=utf-8"}, os.Environ()...), c.Env...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = inR, outW, p.stderr
	// A grandchild may keep stderr open after the process has gone.
	cmd.WaitDelay = 200 * time.Millisecond

	started := make(chan error)
	go func() {
		// Linux ends the child when the thread that started it ends, so that thread must stay.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		var err error
		p.group, err = startGroup(cmd)
		started <- errors.Join(err, inR.Close(), outW.Close())
		if err != nil {
			return
		}
		_ = cmd.Wait() // the state says how it ended
		p.status = cmd.ProcessState.String()
		p.group.release()
		p.stderr.flush()
		close(p.exited)
	}()
	if err := <-started; err != nil {
		return nil, errors.Join(fmt.Errorf("cannot start the command (%w): check its name and the working folder", err), inW.Close(), outR.Close())
	}
	return p, nil
}

// ReadLine returns the next line of stdout that is not blank. When there is none, the error says
// how the process ended or flooded. Calls must not overlap.
func (p *Process) ReadLine(limit int) ([]byte, error) {
	for range mostBlankLines {
		var line []byte
		for more := true; more; {
			part, err := p.lines.ReadSlice('\n')
			line, more = append(line, part...), errors.Is(err, bufio.ErrBufferFull)
			switch {
			case len(line) > limit:
				return nil, fmt.Errorf("the adapter flooded stdout with a line of over %d MiB, which starts %s: send less, and end each reply with a newline", limit>>20, p.secrets.Quote(line[:min(len(line), 4096)]))
			case err != nil && !more:
				return nil, p.ended(line)
			}
		}
		if len(bytes.TrimSpace(line)) > 0 {
			return line, nil
		}
	}
	return nil, fmt.Errorf("the adapter flooded stdout with %d blank lines: write only replies there", mostBlankLines)
}

func (p *Process) ended(unfinished []byte) error {
	text := "the adapter closed its stdout"
	if p.wait(exitGrace) {
		text = "the adapter ended (" + p.status + ")"
	}
	if len(bytes.TrimSpace(unfinished)) > 0 {
		text += " after the unfinished line " + p.secrets.Quote(unfinished)
	}
	return errors.New(text)
}

// Stray returns the error for a line that is no reply.
func (p *Process) Stray(line []byte, why string) error {
	return fmt.Errorf("the adapter printed a stray line (%s): %s: write only replies to stdout, one to a line, and logs to stderr", why, p.secrets.Quote(line))
}

// Explain adds the last lines of stderr to an error.
func (p *Process) Explain(err error) error {
	if last := p.stderr.last(); last != "" {
		return fmt.Errorf("%w\nits stderr ends:\n%s", err, last)
	}
	return err
}

// Stop ends the process's input, and makes the process exit if that does not. It returns once
// the process has gone.
func (p *Process) Stop() { p.end(exitGrace, termGrace) }

// Kill is Stop without the waits.
func (p *Process) Kill() { p.end(0, 0) }

func (p *Process) end(exit, term time.Duration) {
	p.ending.Do(func() {
		if exit > 0 {
			_ = p.Stdin.Close() // nothing is buffered on our side
		}
		if !p.wait(exit) {
			p.group.terminate()
			if !p.wait(term) {
				p.group.kill()
			}
		}
		<-p.exited
		_, _ = p.Stdin.Close(), p.stdout.Close() // these only wake the goroutines that use them
	})
}

func (p *Process) wait(d time.Duration) bool {
	select {
	case <-p.exited:
		return true
	default:
	}
	select {
	case <-p.exited:
		return true
	case <-time.After(d):
		return false
	}
}
