package mapping

import (
	"slices"
	"strings"
	"time"

	"github.com/memeval/memeval/internal/input"
)

// template is what one call is made from: a REST request, or a tool with its arguments.
type template struct {
	Self    *input.Value `input:",self"`
	Request string       `input:"request"`
	Tool    string       `input:"tool"`
	Query   *input.Value `input:"query"`
	Body    *input.Value `input:"body|arguments"`
}

// step is a call about a user as a whole.
type step struct {
	template
	// Empty is the path of a list that must hold nothing when a user is opened.
	Empty string `input:"empty"`
	// Count is the path of the number of sessions that a resumed user holds.
	Count string `input:"count"`
}

type ingestStep struct {
	template
	Per        string    `input:"per"`
	Idempotent bool      `input:"idempotent"`
	Wait       *waitStep `input:"wait"`
	Input      string    `input:"input_tokens"`
	Output     string    `input:"output_tokens"`
}

// waitStep is the call that is repeated until a write can be found.
type waitStep struct {
	template
	Path   string        `input:"path,required"`
	Done   []string      `input:"done,required"`
	Failed []string      `input:"failed"`
	Every  time.Duration `input:"every"`
	Within time.Duration `input:"within"`
}

type askStep struct {
	template
	// PerWord makes one call for each word, for a search that matches only exact text.
	PerWord  bool   `input:"per_word"`
	Reply    string `input:"reply"`
	Declined string `input:"declined"`
	Results  string `input:"results"`
	// Text, Source and Time are paths inside one result. The first Text that holds any is taken.
	Text   *input.Value `input:"text"`
	Source string       `input:"source"`
	Time   string       `input:"time"`
	Input  string       `input:"input_tokens"`
	Output string       `input:"output_tokens"`
}

// route returns a REST request's method and path.
func (t template) route() (method, path string) {
	method, path, _ = strings.Cut(t.Request, " ")
	return strings.ToUpper(method), strings.TrimSpace(path)
}

// uses reports whether a variable goes into the call.
func (t template) uses(name string) bool {
	found := slices.Contains(variablesIn(t.Request), name)
	for _, v := range []*input.Value{t.Query, t.Body} {
		walk(v, func(v *input.Value) { found = found || slices.Contains(variablesIn(v.Text), name) })
	}
	return found
}

func walk(v *input.Value, visit func(*input.Value)) {
	if v == nil {
		return
	}
	visit(v)
	for _, item := range v.Items {
		walk(item, visit)
	}
}

// scoped is a call with the variables that it may use, beside those that all may.
type scoped struct {
	template
	variables []string
}

func (m *Mapping) steps() (all []scoped) {
	for _, s := range []*step{m.Open, m.Resume, m.Close} {
		if s != nil {
			all = append(all, scoped{s.template, nil})
		}
	}
	if s := m.Ingest; s != nil {
		all = append(all, scoped{s.template, unitVariables})
		if s.Wait != nil {
			all = append(all, scoped{s.Wait.template, append(slices.Clone(unitVariables), replyPrefix)})
		}
	}
	for _, s := range []*askStep{m.Retrieve, m.Answer, m.Chat} {
		if s != nil {
			all = append(all, scoped{s.template, askVariables})
		}
	}
	return all
}
