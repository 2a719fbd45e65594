// Package firstperson owns the first-person forms of the built-in and the generated questions. They are
// no part of those datasets' files, so that their hashes stay as they are.
package firstperson

import (
	_ "embed"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/datasets/generate"
	"github.com/memeval/memeval/internal/voice"
)

//go:embed builtin.yaml
var builtin []byte

// Fill returns the dataset with FirstPerson set wherever memeval knows it.
func Fill(d *datasets.Dataset) *datasets.Dataset {
	written := map[string]string{}
	if d.Name == datasets.Builtin {
		_ = yaml.Unmarshal(builtin, &written) // a test reads it
	}
	filled := *d
	filled.Each = func(yield func(*datasets.User, error) bool) {
		for u, err := range d.Each {
			if err == nil {
				u = fill(*u, written, strings.HasPrefix(d.Origin, generate.Origin))
			}
			if !yield(u, err) {
				return
			}
		}
	}
	return &filled
}

func fill(u datasets.User, written map[string]string, generated bool) *datasets.User {
	u.Questions, u.Summaries = slices.Clone(u.Questions), slices.Clone(u.Summaries)
	for i, q := range u.Questions {
		switch {
		case q.FirstPerson != "":
		case generated:
			u.Questions[i].FirstPerson = voice.FirstPerson(q.Query, nameOf(u))
		default:
			u.Questions[i].FirstPerson = written[datasets.WithoutCheckpoint(q.ID, q.After)]
		}
	}
	for i, s := range u.Summaries {
		u.Summaries[i].FirstPerson = written[s.ID]
	}
	return &u
}

// nameOf returns what the generator calls a user.
func nameOf(u datasets.User) string {
	for _, s := range u.Sessions {
		if at := slices.IndexFunc(s.Turns, func(t chat.Turn) bool { return t.Role == chat.User && t.Speaker != "" }); at >= 0 {
			return s.Turns[at].Speaker
		}
	}
	return u.Profile["name"]
}
