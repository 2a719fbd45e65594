package config

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/spf13/cobra"

	"github.com/memeval/memeval/internal/input"
)

var (
	secretKey = regexp.MustCompile(`(key|token|secret|password)$`)
	serverKey = regexp.MustCompile(`(baseurl|apibase|endpoint)$`)
)

// check refuses a key that no verb would use, in the section of owner and in those below it. The
// whole file is checked whichever verb runs, so that a slip shows on its first use.
func check(owner *cobra.Command, section *input.Value) error {
	if section.Kind != input.Map {
		return section.Errorf("this is not a mapping: write one flag on each line, as in `limit: 50`")
	}
	known := keysOf(owner)
	for _, v := range section.Items {
		key := input.Fold(v.Key)
		named := func(name string) bool { return input.Fold(name) == key }
		switch sub := subsection(owner, v); {
		case sub != nil:
			if err := check(sub, v); err != nil {
				return err
			}
		case slices.ContainsFunc(known, named), v.Key == input.SchemaKey:
		case slices.ContainsFunc(namesBelow(owner), named):
			if v.Kind != input.Null {
				return v.Errorf("%s is a verb: indent its flags under it, and give its arguments as %s", v.Key, argsKey)
			}
		case secretKey.MatchString(key) && input.Suggest(v.Key, known...) == "":
			return v.Errorf("keys come only from the environment: remove this line, and set OPENAI_API_KEY or MEMEVAL_<ROLE>_API_KEY")
		case serverKey.MatchString(key):
			return v.Errorf("a server is named beside its key, in the environment: remove this line, and set OPENAI_BASE_URL or MEMEVAL_<ROLE>_BASE_URL")
		default:
			hint := input.Suggest(v.Key, append(known, namesBelow(owner)...)...)
			if hint == "" {
				hint = "; the keys are the flags that `" + owner.CommandPath() + " --help` leads to"
			}
			return v.Errorf("unknown setting %s%s", input.Quote(v.Key), hint)
		}
	}
	return nil
}

// checkIgnored speaks up when a verb that can call servers lacks a safeguard that the file sets
// for all verbs. Passing over it in silence would spend or send what the user meant to hold back.
func checkIgnored(cmd *cobra.Command, v *input.Value) error {
	var on bool
	if flagOf(cmd, "max-cost") == nil || v.Decode(&on) != nil || !on {
		return nil
	}
	switch input.Fold(v.Key) {
	case "dryrun":
		return v.Errorf("`%s` has no dry run: move this line under the verbs that it is meant for, or give --config none", cmd.CommandPath())
	case "redact":
		fmt.Fprintf(cmd.ErrOrStderr(), "warning: `%s` has no --redact, so that setting does not apply to it\n", cmd.CommandPath())
	}
	return nil
}

// keysOf returns the settings that owner's section may hold.
func keysOf(owner *cobra.Command) (keys []string) {
	for _, verb := range verbs(owner) {
		if verb == owner {
			keys = append(keys, argsKey)
		}
		if startsWithDataset(verb) {
			keys = append(keys, datasetKey)
		}
		for _, f := range flagsOf(verb) {
			keys = append(keys, f.Name)
		}
	}
	return keys
}

func namesBelow(owner *cobra.Command) (names []string) {
	for _, sub := range owner.Commands() {
		names = append(names, sub.Name())
	}
	return names
}
