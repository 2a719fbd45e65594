package mapping

import (
	"cmp"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/memeval/memeval/agent/internal/secret"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/input"
)

var (
	methods = []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete}
	// wipes matches the routes that empty a whole server, whatever user they are sent.
	wipes = regexp.MustCompile(`(?i)(^|[/_-])(reset|clear|wipe|flush|truncate)([_-]?(all|db|graph|data|everything))?/?$`)
)

// validate finds what can be found wrong before any call is made.
func (m *Mapping) validate() error {
	callsTools := slices.ContainsFunc(m.steps(), func(s scoped) bool { return s.Tool != "" })
	recalls := m.Retrieve != nil || m.Answer != nil
	outlivesRun := m.Durable && m.PerUser == nil
	switch {
	case m.URL == nil && !callsTools, m.URL != nil && m.Command != "":
		return m.Self.Errorf("give either url, for a REST API, or command, for an MCP server")
	case m.Chat == nil && (m.Ingest == nil || !recalls):
		return m.Self.Errorf("map ingest with retrieve or answer, or else chat")
	case m.URL != nil && m.PerUser != nil:
		return m.PerUser.Errorf("this is for an MCP server that memeval starts: remove it")
	case m.Resume != nil && (m.Resume.Count == "" || !outlivesRun):
		return m.Resume.Self.Errorf("resume needs count, the path of the number of sessions held, on a server with durable: true")
	}
	if m.Ingest != nil {
		per, err := chat.ParseGranularity(cmp.Or(m.Ingest.Per, string(chat.BySession)))
		if err != nil {
			return m.Ingest.Self.Get("per").Errorf("%v", err)
		}
		m.Ingest.Per = string(per)
	}
	for _, check := range []func() error{m.validateKept, m.validateStreams, m.validateSettings, m.validateCalls, m.validatePaths} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

// validateKept finds the kept values that name the user.
func (m *Mapping) validateKept() error {
	m.personal = []string{"user"}
	steps := m.steps()
	// Each pass follows the chains of kept values one call further.
	for range steps {
		for _, s := range steps {
			if s.uses(m.personal...) || m.userInHeader() {
				m.personal = slices.Compact(slices.Sorted(slices.Values(append(m.personal, s.kept()...))))
			}
		}
	}
	if m.Open == nil || m.Resume == nil {
		return nil
	}
	for _, name := range m.Open.kept() {
		if !slices.Contains(m.Resume.kept(), name) {
			return m.Resume.Self.Errorf("a resumed run does not call open, so keep %s here too", strings.TrimPrefix(name, keptPrefix))
		}
	}
	return nil
}

func (m *Mapping) userInHeader() bool { return template{Body: m.Headers}.uses(m.personal...) }

func (m *Mapping) keptVariables() (names []string) {
	for _, s := range m.steps() {
		names = append(names, s.kept()...)
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

func (m *Mapping) validateStreams() error {
	for _, s := range m.steps() {
		switch {
		case s.Stream == "" && cmp.Or(s.Filter, s.Until, s.Fails) != nil:
			return s.Self.Errorf("filter, until and fails are for a stream: add stream: sse or stream: ndjson")
		case s.Stream == "":
		case streamFormats[s.Stream] == nil:
			return s.Self.Get("stream").Errorf("unknown stream %s: use sse or ndjson", input.Quote(s.Stream))
		case m.IsMCP():
			return s.Self.Get("stream").Errorf("a tool's result comes whole: remove stream")
		}
	}
	return nil
}

func (m *Mapping) validateSettings() error {
	var settings, public []string
	for name := range m.env {
		settings = append(settings, "env."+name)
		if !slices.Contains(m.keys, name) {
			public = append(public, "env."+name)
		}
	}
	for _, h := range entries(m.Headers) {
		if secret.IsKeyName(h.Key) && !strings.Contains(h.Text, "{{") {
			return h.Errorf("a key belongs in the environment, not in this file: declare it under env, and write {{env.NAME}} here")
		}
	}
	return cmp.Or(
		validateTemplate(m.URL, public),
		validateTemplate(m.Headers, slices.Concat(settings, m.keptVariables(), []string{"user", "session.id"})),
		validateTemplate(m.PerUser, append(settings, "user", "dir")),
	)
}

func (m *Mapping) validateCalls() error {
	common := append(m.keptVariables(), "user")
	for name := range m.env {
		common = append(common, "env."+name)
	}
	for _, p := range m.params {
		common = append(common, "params."+p.Name)
	}
	for _, s := range m.steps() {
		_, path := s.route()
		known := slices.Concat(common, s.variables)
		polls := slices.Contains(s.variables, replyPrefix)
		if err := cmp.Or(m.validateRoute(s), m.validateUser(s)); err != nil {
			return err
		}
		if err := cmp.Or(validateText(s.Self, path, known), validateTemplate(s.Query, known), validateTemplate(s.Body, known)); err != nil {
			return err
		}
		if polls {
			if err := cmp.Or(validateTemplate(s.Self.Get("done"), known), validateTemplate(s.Self.Get("failed"), known)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (m *Mapping) validateRoute(s scoped) error {
	method, path := s.route()
	isRequest := slices.Contains(methods, method) && strings.HasPrefix(path, "/")
	isTool := s.Tool != "" && s.Request == "" && s.Query == nil
	switch {
	case m.IsMCP() && !isTool:
		return s.Self.Errorf("a step for an MCP server has tool and arguments; for a REST API, give url at the top, and no step a tool")
	case !m.IsMCP() && !isRequest:
		return s.Self.Errorf("write request as a method and a path, such as POST /search")
	case strings.ContainsAny(path, "?#"):
		return s.Self.Errorf("put the query under query, where its values are encoded")
	}
	return nil
}

// validateUser refuses a call that could reach the memory of other users than its own.
func (m *Mapping) validateUser(s scoped) error {
	method, path := s.route()
	named := s.uses(m.personal...)
	deletes := method == http.MethodDelete || m.Close != nil && s.Self == m.Close.Self
	// Opening a conversation, ending one and polling for a write neither store nor find anything.
	harmless := slices.Equal(s.variables, sessionVariables) || slices.Contains(s.variables, replyPrefix)
	switch {
	case m.ProcessPerUser():
	case wipes.MatchString(cmp.Or(s.Tool, path)) && !mentions(path, m.personal):
		return s.Self.Errorf("%s looks like a call that wipes every user, which memeval never makes: use one that deletes {{user}} alone, or leave the step out", cmp.Or(s.Tool, path))
	case !named && deletes:
		return s.Self.Errorf("this deletes without naming {{user}}, so it could wipe every user: name the user in its path, query or body, or leave the step out")
	case !named && !m.userInHeader() && !harmless:
		return s.Self.Errorf("this call does not name {{user}}, so users would share one memory: add it, or a value kept from a call that names them")
	}
	return nil
}

func (m *Mapping) validatePaths() error {
	for _, s := range []*askStep{m.Retrieve, m.Answer, m.Chat} {
		switch {
		case s == nil:
		case s == m.Retrieve && s.Results == "":
			return s.Self.Errorf("add results, the path of the list in the reply (@this if the reply is the list)")
		case s != m.Retrieve && s.Reply == "":
			return s.Self.Errorf("add reply, the path of the answer's text in the reply")
		case s != m.Retrieve && s.PerWord:
			return s.Self.Errorf("per_word is for retrieve: remove it")
		case s.Results != "" && s.Text.Empty():
			return s.Self.Errorf("add text, the path of the text in one result (@this if the result is the text)")
		}
	}
	return nil
}

func validateTemplate(v *input.Value, known []string) error {
	if v == nil {
		return nil
	}
	if item := eachTurn(v); item != nil {
		if !slices.Contains(known, "unit.id") {
			return v.Errorf("%s is for ingest: remove it", eachKey)
		}
		return validateTemplate(item, slices.Concat(known, turnVariables))
	}
	for _, item := range v.Items {
		// YAML reads an unquoted {{user}} as a mapping inside a mapping.
		if strings.HasPrefix(item.Key, "{") || item.Key == eachKey {
			return item.Errorf("put quotes around a value that starts with {{, and no other key beside %s", eachKey)
		}
		if err := validateTemplate(item, known); err != nil {
			return err
		}
	}
	return validateText(v, v.Text, known)
}

func validateText(at *input.Value, text string, known []string) error {
	for _, name := range variablesIn(text) {
		if !slices.Contains(known, name) && (!strings.HasPrefix(name, replyPrefix) || !slices.Contains(known, replyPrefix)) {
			return at.Errorf("{{%s}} has no value here%s (there are %s)", name, input.Suggest(name, known...), strings.Join(slices.Sorted(slices.Values(known)), ", "))
		}
	}
	return nil
}
