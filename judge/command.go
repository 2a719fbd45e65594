package judge

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/mattn/go-shellwords"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/reasoning"
	"github.com/memeval/memeval/internal/retry"
	"github.com/memeval/memeval/model"
)

// Command is a program as a judge. It is started for each answer, reads one line of JSON, and prints
// its verdict: a JSON object with "correct" or "score", or the words that a chat model would use.
type Command struct {
	name      string
	env, args []string
	timeout   time.Duration
}

// NewCommand splits a command line as a shell would, and expands nothing. A timeout of zero means
// two minutes. Neither errors nor the judge's name show the arguments, which may hold a key.
func NewCommand(line string, timeout time.Duration) (*Command, error) {
	if runtime.GOOS == "windows" {
		line = strings.ReplaceAll(line, `\`, `\\`)
	}
	parser := &shellwords.Parser{}
	env, args, err := parser.ParseWithEnvs(line)
	if err != nil || parser.Position >= 0 || len(args) == 0 {
		return nil, errors.New(`write the command like "python3 judge.py": no shell runs it, so put pipes and the like in a script`)
	}
	if _, err := exec.LookPath(args[0]); err != nil {
		return nil, err
	}
	name := fmt.Sprintf("exec:%s (command %.4x)", filepath.Base(args[0]), sha256.Sum256([]byte(line)))
	return &Command{name, env, args, cmp.Or(timeout, retry.DefaultTimeout)}, nil
}

// Name gives the program, and a digest of the whole command.
func (c *Command) Name() string { return c.name }

// Judge runs the program. An empty answer, and one that declines by flag, are graded without it.
func (c *Command) Judge(ctx context.Context, q datasets.Question, a Answer) (Verdict, error) {
	if v, ok := plainVerdict(q, a); ok {
		return v, nil
	}
	gold := q.Gold
	if q.Unanswerable {
		gold = datasets.NeverDisclosed
	}
	// The keys are those of audit-judge's files.
	line, err := json.Marshal(map[string]any{
		"question_id": q.ID, "question": q.Query, "gold": gold, "hypothesis": a.final().Text, "capability": q.Capability,
		"accepted_answers": append([]string{}, q.Accepted...), "outdated_values": append([]string{}, q.Outdated...), "rubric": q.Rubric,
	})
	if err != nil {
		return Verdict{}, err
	}
	limited, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	cmd := exec.CommandContext(limited, c.args[0], c.args[1:]...)
	cmd.Env, cmd.Stdin, cmd.WaitDelay = append(os.Environ(), c.env...), bytes.NewReader(append(line, '\n')), time.Second
	out, err := cmd.Output()
	exit, exited := errors.AsType[*exec.ExitError](err)
	switch {
	case ctx.Err() != nil:
		return Verdict{}, context.Cause(ctx)
	case limited.Err() != nil:
		return Verdict{}, fmt.Errorf("%s gave no verdict in %v: raise --timeout if it is just slow", c.name, c.timeout)
	case exited:
		lines := strings.Split(strings.TrimSpace(string(exit.Stderr)), "\n")
		return Verdict{}, fmt.Errorf("%s: %w: %s", c.name, err, reasoning.Excerpt(lines[len(lines)-1], 300))
	case err != nil:
		return Verdict{}, fmt.Errorf("%w: %s: %w", model.ErrFatal, c.name, err)
	}
	v, err := readPrinted(string(out), a.Text)
	if err != nil {
		return v, fmt.Errorf(`%w from %s: %w, in %q; print a line such as {"correct": true}`, ErrUnreadable, c.name, err, reasoning.Excerpt(string(out), 120))
	}
	return v, nil
}

func readPrinted(out, answer string) (Verdict, error) {
	var printed struct {
		Correct, Declined, Outdated *bool
		Score                       *Grade
		Reason                      string
	}
	if json.Unmarshal([]byte(out), &printed) != nil || printed.Correct == nil && printed.Score == nil {
		// From a program, a bare 1 means yes.
		return parseVerdict(out, answer, strings.TrimSpace(out) == "1")
	}
	v := Verdict{Reason: cmp.Or(printed.Reason, "by the command"), Declined: printed.Declined, Stale: printed.Outdated}
	if printed.Correct != nil {
		v.Grade = Right * Grade(indicator(*printed.Correct))
	} else if v.Grade = *printed.Score; v.Grade < Wrong || v.Grade > Right {
		return Verdict{}, errors.New("its score is not 0, 1 or 2")
	}
	return v, nil
}
