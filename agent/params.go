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
	// Every record is filed under this string, so the usual sizes stay on the stack.
	names, text := make([]string, 0, 8), make([]byte, 0, 128)
	for name := range p {
		names = append(names, name)
	}
	slices.Sort(names)
	for i, name := range names {
		if i > 0 {
			text = append(text, ' ')
		}
		text = appendPlain(append(appendPlain(text, name), '='), p[name])
	}
	return string(text)
}

func appendPlain(text []byte, s string) []byte {
	if strings.ContainsAny(s, ` ="`) {
		return strconv.AppendQuote(text, s)
	}
	return append(text, s...)
}

// Param returns the declaration of a parameter, and whether the system honours it.
func (i Info) Param(name string) (Param, bool) {
	at := slices.IndexFunc(i.Params, func(p Param) bool { return p.Name == name })
	if at < 0 {
		return Param{}, false
	}
	return i.Params[at], true
}

// Honoured returns the values that the system gets when the user sets some: those of the parameters
// that it declares, with its defaults for the rest.
func (i Info) Honoured(set Params) Params {
	own := Params{}
	for _, p := range i.Params {
		if v := set.Get(p.Name, p.Default); v != "" {
			own[p.Name] = v
		}
	}
	return own
}

// Reingested returns the values that need a fresh ingestion, which are those that System.Open takes.
func (i Info) Reingested(set Params) Params {
	own := Params{}
	for _, p := range i.Params {
		if v, ok := set[p.Name]; ok && p.Reingest {
			own[p.Name] = v
		}
	}
	return own
}
