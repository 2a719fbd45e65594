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
	switch {
	case m.URL == nil && !slices.ContainsFunc(m.steps(), func(s scoped) bool { return s.Tool != "" }), m.URL != nil && m.Command != "":
		return m.Self.Errorf("give either url, for a REST API, or command, for an MCP server")
	case m.Chat == nil && (m.Ingest == nil || m.Retrieve == nil && m.Answer == nil):
		return m.Self.Errorf("map ingest with retrieve or answer, or else chat")
	case m.URL != nil && m.PerUser != nil:
		return m.PerUser.Errorf("this is for an MCP server: remove it")
	case m.Resume != nil && (m.Resume.Count == "" || !m.Durable || m.PerUser != nil):
		return m.Resume.Self.Errorf("resume needs count, the path of the number of sessions held, on a server with durable: true")
	}
	if m.Ingest != nil {
		per, err := chat.ParseGranularity(cmp.Or(m.Ingest.Per, string(chat.BySession)))
		if err != nil {
			return m.Ingest.Self.Get("per").Errorf("%v", err)
		}
		m.Ingest.Per = string(per)
	}
	for _, check := range []func() error{m.validateSettings, m.validateCalls, m.validatePaths} {
		if err := check(); err != nil {
			return err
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
		validateTemplate(m.Headers, append(slices.Clone(settings), "user")),
		validateTemplate(m.PerUser, append(settings, "user", "dir")),
	)
}

func (m *Mapping) validateCalls() error {
	common := []string{"user"}
	for name := range m.env {
		common = append(common, "env."+name)
	}
	for _, p := range m.params {
		common = append(common, "params."+p.Name)
	}
	userInHeader := template{Body: m.Headers}.uses("user")
	for _, s := range m.steps() {
		method, path := s.route()
		known := slices.Concat(common, s.variables)
		polls := slices.Contains(s.variables, replyPrefix)
		switch {
		case m.IsMCP() && (s.Tool == "" || s.Request != "" || s.Query != nil):
			return s.Self.Errorf("a step for an MCP server has tool and arguments; for a REST API, give url at the top")
		case !m.IsMCP() && (s.Tool != "" || !slices.Contains(methods, method) || !strings.HasPrefix(path, "/")):
			return s.Self.Errorf("write request as a method and a path, such as POST /search")
		case strings.ContainsAny(path, "?#"):
			return s.Self.Errorf("put the query under query, where its values are encoded")
		case m.ProcessPerUser():
		case wipes.MatchString(cmp.Or(s.Tool, path)) && !slices.Contains(variablesIn(path), "user"):
			return s.Self.Errorf("%s looks like a call that wipes every user, which memeval never makes: use one that deletes {{user}} alone, or leave the step out", cmp.Or(s.Tool, path))
		case !s.uses("user") && (method == http.MethodDelete || m.Close != nil && s.Self == m.Close.Self):
			return s.Self.Errorf("this deletes without naming {{user}}, so it could wipe every user: name the user in its path, query or body, or leave the step out")
		case !s.uses("user") && !userInHeader && !polls:
			return s.Self.Errorf("this call does not name {{user}}, so users would share one memory: add it")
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
