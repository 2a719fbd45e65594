package cli

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
)

//go:embed starter
var starter embed.FS

func newInitCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "init [FOLDER]",
		Short:   "Write a small commented suite and configuration to start from",
		Example: "  memeval init trial && cd trial && memeval run",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			dir, next := ".", "memeval run"
			if len(args) > 0 {
				dir, next = args[0], "memeval run` in `"+args[0]
			}
			written, err := writeStarter(dir)
			if err != nil {
				return err
			}
			for _, path := range written {
				fmt.Fprintln(cmd.OutOrStdout(), path)
			}
			fmt.Fprintf(cmd.ErrOrStderr(), "Next: `%s`. Then put your own conversations and questions in the suite.\n", next)
			return nil
		},
	}
}

// writeStarter writes all the starter's files into dir, or none if one is there already.
func writeStarter(dir string) (paths []string, err error) {
	files, err := fs.Sub(starter, "starter")
	if err != nil {
		return nil, err
	}
	names, err := fs.Glob(files, "*")
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		path := filepath.Join(dir, name)
		if _, err := os.Lstat(path); err == nil {
			return nil, fmt.Errorf("%s exists, so nothing was written: move it, or name another folder, as in `memeval init trial`", path)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("%w: name a folder that can be written", err)
		}
		paths = append(paths, path)
	}
	return paths, os.CopyFS(dir, files)
}
