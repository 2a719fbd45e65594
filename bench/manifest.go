package bench

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
)

// ReadManifest returns the manifest of a run folder.
func ReadManifest(dir string) (Manifest, error) {
	path := filepath.Join(dir, manifestFile)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return Manifest{}, fmt.Errorf("%s is not a run folder (%w): give the folder that a run printed or was given as --out", dir, err)
	}
	if err != nil {
		return Manifest{}, err
	}
	var m Manifest
	err = json.Unmarshal(data, &m)
	switch {
	case m.Version > FormatVersion:
		return Manifest{}, fmt.Errorf("%s has format version %d, and this memeval reads up to %d: upgrade memeval", path, m.Version, FormatVersion)
	case err != nil:
		return Manifest{}, fmt.Errorf("%s is damaged (%w): restore it, or run again into another folder", path, err)
	case m.Version < 1:
		return Manifest{}, fmt.Errorf("%s is not a run's manifest: choose another folder", path)
	}
	return m.arrived(dir), nil
}

// sameRun refuses to mix the replies of two runs, and shows how they differ.
func sameRun(dir string, stored, asked Manifest) error {
	lines := differences(stored, asked, "  %s: was %q, now %q")
	if lines == nil {
		return nil
	}
	return fmt.Errorf("%s holds a run with other settings:\n%s\ngo back to those, or choose another folder", dir, strings.Join(lines, "\n"))
}

// differences formats the name and both values of each setting in which two runs differ.
func differences(a, b Manifest, format string) (lines []string) {
	was, now := a.identity(), b.identity()
	names := maps.Clone(was)
	maps.Copy(names, now)
	for _, name := range slices.Sorted(maps.Keys(names)) {
		if was[name] != now[name] {
			lines = append(lines, fmt.Sprintf(format, name, was[name], now[name]))
		}
	}
	return lines
}

// identity lists what decides a run's replies. Where the dataset lies does not, nor do the occasion,
// jobs, time-outs or the judge.
func (m Manifest) identity() map[string]string {
	m = m.withoutPaths()
	id := map[string]string{
		"task": string(m.Task), "dataset hash": m.Dataset.Hash, "retrieval only": fmt.Sprint(m.RetrievalOnly),
		"limit": fmt.Sprint(m.Limit), "seed": fmt.Sprint(m.Seed), "repeats": fmt.Sprint(m.Repeats),
		"shard": fmt.Sprintf("%d/%d", m.Shard.Index, m.Shard.Count), "user turns only": fmt.Sprint(m.UserTurnsOnly),
		"simulated user": m.Simulator, "rounds": fmt.Sprint(m.Rounds), "only": strings.Join(m.Only, ", "),
		"first person": fmt.Sprint(m.FirstPerson),
	}
	maps.Copy(id, m.Settings)
	var names []string
	for _, a := range m.Arms {
		names = append(names, a.Name)
		var cells []string
		for _, cell := range a.Cells {
			cells = append(cells, cell.String())
		}
		id["parameters of "+a.Name] = strings.Join(cells, "; ")
		id["version of "+a.Name] = a.Version
		id["mode of "+a.Name] = fmt.Sprintf("retrieves=%t answers=%t learns=%t", a.Retrieves, a.Answers, a.Learns)
		for part, name := range a.Parts {
			id[part+" of "+a.Name] = name
		}
	}
	id["systems"] = strings.Join(names, ", ")
	return id
}
