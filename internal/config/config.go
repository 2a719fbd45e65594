// Package config owns memeval.yaml, which holds the flags and arguments of any verb.
package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/memeval/memeval/internal/input"
)

// DefaultFile is read from the working directory when --config names no other.
const DefaultFile = "memeval.yaml"

const (
	flagName = "config"
	// argsKey holds a verb's arguments, in its own section.
	argsKey = "args"
	// datasetKey is the argument of every verb that starts with a dataset.
	datasetKey = "dataset"
)

// Attach gives root the --config flag, and makes each verb below it take from that file whatever
// its command line leaves unset. Call it once all verbs are added.
//
// A key is a flag's name. At the top of the file it applies to every verb that has the flag;
// under a verb's name it applies to that verb, and comes first.
func Attach(root *cobra.Command) {
	path := root.PersistentFlags().String(flagName, "", "read flags from this `file` (default "+DefaultFile+", if there is one; \"none\" reads no file)")
	for _, verb := range verbs(root) {
		check, run := verb.Args, verb.RunE
		var stored []string
		// Args is the first hook after the flags are parsed, and comes before required flags are checked.
		verb.Args = func(cmd *cobra.Command, args []string) (err error) {
			if stored, err = configure(cmd, *path); err != nil || check == nil {
				return err
			}
			return check(cmd, orElse(args, stored))
		}
		verb.RunE = func(cmd *cobra.Command, args []string) error { return run(cmd, orElse(args, stored)) }
	}
}

func orElse(args, stored []string) []string {
	if len(args) > 0 {
		return args
	}
	return stored
}

// verbs returns the commands at or below cmd that do work.
func verbs(cmd *cobra.Command) (all []*cobra.Command) {
	if cmd.RunE != nil && cmd.HasParent() {
		all = append(all, cmd)
	}
	for _, sub := range cmd.Commands() {
		all = append(all, verbs(sub)...)
	}
	return all
}

// configure sets cmd's flags from the file, and returns the arguments that it holds for cmd.
func configure(cmd *cobra.Command, path string) ([]string, error) {
	switch path {
	case "none":
		return nil, nil
	case "":
		if _, err := os.Stat(DefaultFile); errors.Is(err, fs.ErrNotExist) {
			return nil, nil
		}
		path = DefaultFile
	}
	file, err := load(path)
	if err != nil || file == nil {
		return nil, err
	}
	if err := check(cmd.Root(), file); err != nil {
		return nil, err
	}
	var args, used []string
	for _, section := range sections(cmd, file) {
		for _, v := range section.Items {
			switch key := input.Fold(v.Key); {
			case v.Kind == input.Null, subsection(section.owner, v) != nil:
			case key == argsKey && section.owner == cmd, key == datasetKey && startsWithDataset(cmd):
				if args == nil && cmd.Flags().NArg() == 0 {
					if args, err = texts(v); err != nil {
						return nil, err
					}
					used = append(used, v.Key)
				}
			case key == datasetKey && section.owner != cmd:
				// A verb's --dataset flag replaces a stored run's own dataset, which is never meant for all verbs.
			default:
				flag := flagOf(cmd, v.Key)
				if flag == nil {
					if err := checkIgnored(cmd, v); err != nil {
						return nil, err
					}
				} else if !flag.Changed {
					if err := set(cmd.Flags(), flag, v); err != nil {
						return nil, err
					}
					_ = cmd.Flags().SetAnnotation(flag.Name, fromFile, nil) // The flag exists.
					used = append(used, flag.Name)
				}
			}
		}
	}
	// The file can start programs and spend money, so it never acts unseen.
	if len(used) > 0 {
		fmt.Fprintf(cmd.ErrOrStderr(), "%s sets %s\n", path, strings.Join(used, ", "))
	}
	return args, nil
}

// load returns nil for a file of nothing but comments.
func load(path string) (*input.Value, error) {
	text, err := input.Text(path)
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			return input.Parse(path, []byte(text))
		}
	}
	return nil, nil
}

// section is the mapping that holds the settings of a command and of those below it.
type section struct {
	*input.Value
	owner *cobra.Command
}

// sections returns the sections that apply to cmd, its own first.
func sections(cmd *cobra.Command, file *input.Value) []section {
	if !cmd.HasParent() {
		return []section{{file, cmd}}
	}
	outer := sections(cmd.Parent(), file)
	if v := outer[0].Get(cmd.Name()); outer[0].owner == cmd.Parent() && v != nil && v.Kind == input.Map {
		return append([]section{{v, cmd}}, outer...)
	}
	return outer
}

// subsection returns the command below owner that v is the section of, if it is one.
func subsection(owner *cobra.Command, v *input.Value) *cobra.Command {
	for _, sub := range owner.Commands() {
		if input.Fold(sub.Name()) == input.Fold(v.Key) && v.Kind == input.Map {
			return sub
		}
	}
	return nil
}

func startsWithDataset(cmd *cobra.Command) bool {
	words := strings.Fields(cmd.Use)
	return len(words) > 1 && strings.Trim(words[1], "[].") == "DATASET"
}

func flagsOf(cmd *cobra.Command) (flags []*pflag.Flag) {
	add := func(f *pflag.Flag) {
		if f.Name != flagName && f.Name != "help" {
			flags = append(flags, f)
		}
	}
	cmd.LocalFlags().VisitAll(add)
	cmd.InheritedFlags().VisitAll(add)
	return flags
}

func flagOf(cmd *cobra.Command, key string) *pflag.Flag {
	for _, f := range flagsOf(cmd) {
		if input.Fold(f.Name) == input.Fold(key) {
			return f
		}
	}
	return nil
}

// fromFile is the annotation of a flag that the file set.
const fromFile = "from-file"

// Typed reports whether a flag was given on the command line, and not by a file that serves other uses too.
func Typed(cmd *cobra.Command, name string) bool {
	flag := cmd.Flags().Lookup(name)
	if flag == nil || !flag.Changed {
		return false
	}
	_, filed := flag.Annotations[fromFile]
	return !filed
}
