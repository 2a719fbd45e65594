package child

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/mattn/go-shellwords"

	"github.com/memeval/memeval/agent/internal/secret"
)

// Command is a program with its arguments, and NAME=value pairs to add to its environment.
type Command struct{ Env, Args []string }

var (
	assignment  = regexp.MustCompile(`^[A-Za-z_]\w*=`)
	smallNumber = regexp.MustCompile(`^\d{1,7}$`)
)

// Parse splits a command line as a shell would, and expands nothing. Its errors do not quote the
// line, which may hold a key.
func Parse(line string) (Command, error) {
	if runtime.GOOS == "windows" {
		line = strings.ReplaceAll(line, `\`, `\\`)
	}
	parser := &shellwords.Parser{}
	words, err := parser.Parse(line)
	if err != nil {
		return Command{}, errors.New("the command has an unclosed quote or a bare bracket: quote its words as in a shell")
	}
	if parser.Position >= 0 {
		return Command{}, errors.New("the command has one of ; & | < >, and no shell runs it: write sh -c '…', or put it in a script")
	}
	at := slices.IndexFunc(words, func(w string) bool { return !assignment.MatchString(w) })
	if at < 0 || words[at] == "" {
		return Command{}, errors.New("the command is empty: write it like \"python3 agent.py\"")
	}
	return Command{Env: words[:at:at], Args: words[at:]}, nil
}

// Secrets returns the values of the command's variables and flags that are named like keys.
func (c Command) Secrets() []string {
	var values []string
	words := slices.Concat(c.Env, c.Args)
	for i, word := range words {
		name, value, joined := strings.Cut(word, "=")
		switch {
		case !secret.IsKeyName(name):
		case joined:
			values = append(values, value)
		case strings.HasPrefix(name, "-") && i+1 < len(words):
			values = append(values, words[i+1])
		}
	}
	// Masking the 4000 of --token-budget 4000 would let a run resume under another budget.
	return slices.DeleteFunc(values, smallNumber.MatchString)
}

// Program returns the program's name without its folder.
func (c Command) Program() string { return filepath.Base(c.Args[0]) }

// Label tells the command from others without showing its arguments. A changed key does not change it.
func (c Command) Label() string {
	line := secret.FromEnv(nil, c.Secrets()...).Scrub(strings.Join(slices.Concat(c.Env, c.Args), "\x00"))
	return fmt.Sprintf("%s (command %.4x)", c.Program(), sha256.Sum256([]byte(line)))
}
