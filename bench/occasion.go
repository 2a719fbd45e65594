package bench

import (
	"context"
	"maps"
	"os/exec"
	"strings"
	"time"
)

// Occasion says when and on what a run was made. It is no part of the run's identity: a resumed run
// keeps its first, and gains any new tags.
type Occasion struct {
	Started time.Time `json:"started,omitzero"`
	// Commit is the git commit of the working folder, and Modified says that tracked files differed from it.
	Commit   string            `json:"commit,omitempty"`
	Modified bool              `json:"modified,omitempty"`
	Tags     map[string]string `json:"tags,omitempty"`
}

// OccasionHere returns an occasion with some tags, and the working folder's commit if git knows one.
func OccasionHere(ctx context.Context, tags map[string]string) Occasion {
	o := Occasion{Tags: tags}
	// Without git, or outside a repository, there is no output and so no commit.
	status, _ := exec.CommandContext(ctx, "git", "--no-optional-locks", "status", "--porcelain=v2", "--branch", "--untracked-files=no").Output()
	for line := range strings.Lines(string(status)) {
		if commit, ok := strings.CutPrefix(strings.TrimSpace(line), "# branch.oid "); ok && commit != "(initial)" {
			o.Commit = commit
		}
		o.Modified = o.Modified || o.Commit != "" && !strings.HasPrefix(line, "#")
	}
	return o
}

// with returns the occasion with more tags.
func (o Occasion) with(tags map[string]string) Occasion {
	if len(tags) > 0 {
		all := map[string]string{}
		maps.Copy(all, o.Tags)
		maps.Copy(all, tags)
		o.Tags = all
	}
	return o
}
