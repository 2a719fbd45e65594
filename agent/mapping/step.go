package mapping

import (
	"maps"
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
	// Keep holds, by name, the path of each value of the reply that later calls use. It is a pointer
	// so that steps can be compared with ==.
	Keep *map[string]string `input:"keep"`
	// Stream is the format of a streamed reply. Filter selects the events that hold its text, Until
	// the one that must end it, and Fails those that report an error.
	Stream string       `input:"stream"`
	Filter *input.Value `input:"filter"`
	Until  *input.Value `input:"until"`
	Fails  *input.Value `input:"fails"`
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
	// Input and Output are the paths of the tokens that the call has used.
	Input      string    `input:"input_tokens"`
	Output     string    `input:"output_tokens"`
	Per        string    `input:"per"`
	Idempotent bool      `input:"idempotent"`
	Wait       *waitStep `input:"wait"`
}

type endStep struct {
	template
	// Input and Output are the paths of the tokens that the call has used.
	Input  string    `input:"input_tokens"`
	Output string    `input:"output_tokens"`
	Wait   *waitStep `input:"wait"`
}

type holdsStep struct {
	template
	// Sources is the path of the list of ids.
	Sources string `input:"sources,required"`
}

// waitStep is the call that is repeated until a write can be found.
type waitStep struct {
	template
	Path   string   `input:"path,required"`
	Done   []string `input:"done,required"`
	Failed []string `input:"failed"`
	// FailedPath is where Failed is looked for, if not at Path.
	FailedPath string `input:"failed_path"`
	// Stalled is how long no wait may see a change before the server is taken to have stopped working.
	Stalled time.Duration `input:"stalled"`
	Every   time.Duration `input:"every"`
	Within  time.Duration `input:"within"`
}

type askStep struct {
	template
	// Input and Output are the paths of the tokens that the call has used.
	Input  string `input:"input_tokens"`
	Output string `input:"output_tokens"`
	// PerWord makes one call for each word, for a search that matches only exact text.
	PerWord  bool   `input:"per_word"`
	Reply    string `input:"reply"`
	Declined string `input:"declined"`
	Results  string `input:"results"`
	// Text, Source and Time are paths inside one result. The first Text that holds any is taken.
	Text   *input.Value `input:"text"`
	Source string       `input:"source"`
	Time   string       `input:"time"`
	// Ended is the path of the time at which a result ceased to be true.
	Ended string `input:"ended"`
}

// route returns a REST request's method and path.
func (t template) route() (method, path string) {
	method, path, _ = strings.Cut(t.Request, " ")
	return strings.ToUpper(method), strings.TrimSpace(path)
}

// uses reports whether any of the variables goes into the call.
func (t template) uses(names ...string) bool {
	found := mentions(t.Request, names)
	for _, v := range []*input.Value{t.Query, t.Body} {
		walk(v, func(v *input.Value) { found = found || mentions(v.Text, names) })
	}
	return found
}

func mentions(text string, names []string) bool {
	return slices.ContainsFunc(variablesIn(text), func(name string) bool { return slices.Contains(names, name) })
}

func (t template) keeps() map[string]string {
	if t.Keep == nil {
		return nil
	}
	return *t.Keep
}

// kept returns the variables that the call gives a value.
func (t template) kept() (names []string) {
	for _, name := range slices.Sorted(maps.Keys(t.keeps())) {
		names = append(names, keptPrefix+name)
	}
	return names
}

// keptInSession returns the kept variables that last for one conversation.
func (m *Mapping) keptInSession() (names []string) {
	for _, s := range m.steps() {
		if s.inSession {
			names = append(names, s.kept()...)
		}
	}
	return names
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
	// inSession says that what it keeps is dropped when the next conversation opens.
	inSession bool
}

func (m *Mapping) steps() (all []scoped) {
	add := func(t template, variables []string, inSession bool, wait *waitStep) {
		all = append(all, scoped{t, variables, inSession})
		if wait != nil {
			all = append(all, scoped{wait.template, append(slices.Clone(variables), replyPrefix), inSession})
		}
	}
	for _, s := range []*step{m.Open, m.Resume, m.Close} {
		if s != nil {
			add(s.template, nil, false, nil)
		}
	}
	if s := m.Holds; s != nil {
		add(s.template, nil, false, nil)
	}
	if s := m.Session; s != nil {
		add(s.template, sessionVariables, true, nil)
	}
	if s := m.Ingest; s != nil {
		add(s.template, unitVariables, false, s.Wait)
	}
	for _, s := range []*askStep{m.Retrieve, m.Answer, m.Chat} {
		if s != nil {
			add(s.template, askVariables, true, nil)
		}
	}
	if s := m.SessionEnd; s != nil {
		add(s.template, sessionVariables, true, s.Wait)
	}
	return all
}
