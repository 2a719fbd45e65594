package graph

import (
	_ "embed"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
)

//go:embed cues.yaml
var cuesFile []byte

var cues = func() map[string]*regexp.Regexp {
	var lists map[string][]string
	if err := yaml.Unmarshal(cuesFile, &lists); err != nil {
		panic(err) // The file is embedded.
	}
	compiled := map[string]*regexp.Regexp{}
	for name, lines := range lists {
		compiled[name] = regexp.MustCompile("(?i)" + strings.ReplaceAll(strings.Join(lines, "|"), "'", "['’]"))
	}
	return compiled
}()

func says(text, cue string) bool { return cues[cue].MatchString(text) }
