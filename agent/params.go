package agent

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// The parameters that memeval's own flags set.
const (
	ParamGranularity = "granularity"
	ParamK           = "k"
	ParamRetriever   = "retriever"
	ParamEmbedder    = "embedder"
	ParamBudget      = "budget"
)

// Param is a setting that a system honours.
type Param struct {
	Name string `json:"name"`
	// Default is the value that the system gets when the user sets none. Empty leaves it unset.
	Default string `json:"default,omitempty"`
	// Reingest says that a change of value needs a fresh namespace.
	Reingest bool `json:"reingest,omitempty"`
	// AnswersOnly says that Retrieve ignores it, so that a retrieval-only run leaves it out.
	AnswersOnly bool `json:"answers_only,omitempty"`
}

// Params holds one value for each of some parameters.
type Params map[string]string

// Get returns a parameter's value, or fallback when it is unset.
func (p Params) Get(name, fallback string) string {
	if v, ok := p[name]; ok {
		return v
	}
	return fallback
}

// Int returns a parameter that must be a whole number above zero, or fallback when it is unset.
func (p Params) Int(name string, fallback int) (int, error) {
	v, ok := p[name]
	if !ok {
		return fallback, nil
	}
	n, err := strconv.Atoi(v)
	if err != nil || n < 1 {
		return 0, fmt.Errorf("%s is %q: use a whole number from 1", name, v)
	}
	return n, nil
}

// With returns a copy in which name has the given value.
func (p Params) With(name, value string) Params {
	q := make(Params, len(p)+1)
	maps.Copy(q, p)
	q[name] = value
	return q
}

// String returns "name=value" pairs sorted by name. Equal parameters, and only those, give
// equal strings.
func (p Params) String() string {
	pairs := make([]string, 0, len(p))
	for _, name := range slices.Sorted(maps.Keys(p)) {
		pairs = append(pairs, plain(name)+"="+plain(p[name]))
	}
	return strings.Join(pairs, " ")
}

func plain(s string) string {
	if strings.ContainsAny(s, ` ="`) {
		return strconv.Quote(s)
	}
	return s
}

// Param returns the declaration of a parameter, and whether the system honours it.
func (i Info) Param(name string) (Param, bool) {
	at := slices.IndexFunc(i.Params, func(p Param) bool { return p.Name == name })
	if at < 0 {
		return Param{}, false
	}
	return i.Params[at], true
}
