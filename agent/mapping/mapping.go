// Package mapping owns the YAML files that describe an existing API as a system under test, and
// the adapter that follows one to a REST server. docs/adapters.md defines the format.
package mapping

import (
	"cmp"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"slices"
	"strings"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/internal/secret"
	"github.com/memeval/memeval/agent/protocol"
	"github.com/memeval/memeval/internal/input"
)

//go:embed builtin/*.yaml
var builtin embed.FS

// Mapping is a checked description of an API.
type Mapping struct {
	file
	digest string
	// env holds the variables that the file declares, with their values.
	env map[string]string
	// keys names the variables that have no default and are not the server's address, and secrets
	// holds their values.
	keys, secrets []string
	params        []param
	// personal lists the variables that name the user: user, and what is kept from a call that names them.
	personal []string
}

type file struct {
	Self       *input.Value      `input:",self"`
	Name       string            `input:"name,required"`
	Version    string            `input:"version"`
	URL        *input.Value      `input:"url"`
	Headers    *input.Value      `input:"headers"`
	Command    string            `input:"command"`
	PerUser    *input.Value      `input:"process_per_user"`
	Env        *input.Value      `input:"env"`
	Params     *input.Value      `input:"params"`
	Parts      map[string]string `input:"parts"`
	Durable    bool              `input:"durable"`
	Concurrent bool              `input:"concurrent"`
	Learns     bool              `input:"learns"`

	Open       *step       `input:"open"`
	Ingest     *ingestStep `input:"ingest"`
	Retrieve   *askStep    `input:"retrieve"`
	Answer     *askStep    `input:"answer"`
	Chat       *askStep    `input:"chat"`
	Session    *step       `input:"session"`
	SessionEnd *endStep    `input:"session_end"`
	Holds      *holdsStep  `input:"holds"`
	Resume     *step       `input:"resume"`
	Close      *step       `input:"close"`
}

type paramFile struct {
	Default  *input.Value `input:"default,required"`
	Reingest bool         `input:"reingest"`
}

// param is a declared parameter, whose values have the JSON type of its default.
type param struct {
	agent.Param
	quoted bool
}

// Names returns the names of the mappings that come with memeval.
func Names() []string {
	files, _ := fs.Glob(builtin, "builtin/*.yaml") // the pattern is well formed
	for i, name := range files {
		files[i] = strings.TrimSuffix(strings.TrimPrefix(name, "builtin/"), ".yaml")
	}
	return files
}

// Load reads the mapping of one of the Names, or else the one in a file.
func Load(source string) (*Mapping, error) {
	if data, err := builtin.ReadFile("builtin/" + source + ".yaml"); err == nil {
		return Parse(source+".yaml", data)
	}
	v, err := input.Load(source, input.Options{})
	if err != nil {
		return nil, err
	}
	return read(v)
}

// Parse reads a mapping. The name is for errors.
func Parse(name string, data []byte) (*Mapping, error) {
	v, err := input.Parse(name, data)
	if err != nil {
		return nil, err
	}
	return read(v)
}

func read(v *input.Value) (*Mapping, error) {
	m := &Mapping{env: map[string]string{}}
	if err := v.DecodeStrict(&m.file); err != nil {
		return nil, err
	}
	if on := true; !m.PerUser.Empty() && m.PerUser.Decode(&on) == nil && !on {
		m.PerUser = nil
	}
	content, err := v.MarshalJSON()
	if err != nil {
		return nil, err
	}
	for _, stage := range []func() error{m.readEnv, m.readParams, m.validate} {
		if err := stage(); err != nil {
			return nil, err
		}
	}
	// A variable that is no key can decide the replies as much as the file does.
	for _, v := range entries(m.Env) {
		if !slices.Contains(m.keys, v.Key) {
			content = fmt.Appendf(content, "%q", m.env[v.Key])
		}
	}
	m.digest = fmt.Sprintf("mapping %.4x", sha256.Sum256(content))
	return m, nil
}

func (m *Mapping) readEnv() error {
	for _, v := range entries(m.Env) {
		value := strings.TrimSpace(os.Getenv(v.Key))
		switch fallback := input.Among(v.String(), "required", "optional"); {
		case v.Key == "":
			return v.Errorf("write env as NAME: required, NAME: optional or NAME: a default")
		case fallback == "required" && value == "":
			return v.Errorf("%s is not set: set it in the environment", v.Key)
		case fallback == "required", fallback == "optional", fallback == "":
			if secret.IsKeyName(v.Key) || !(template{Body: m.URL}).uses("env."+v.Key) {
				m.keys, m.secrets = append(m.keys, v.Key), append(m.secrets, value)
			}
		case secret.IsKeyName(v.Key):
			return v.Errorf("a key belongs in the environment, not in this file: write %s: required", v.Key)
		default:
			value = cmp.Or(value, fallback)
		}
		m.env[v.Key] = value
	}
	return nil
}

func (m *Mapping) readParams() error {
	for _, v := range entries(m.Params) {
		var p paramFile
		if err := v.DecodeStrict(&p); err != nil {
			return err
		}
		_, quoted := p.Default.Any().(string)
		m.params = append(m.params, param{agent.Param{Name: v.Key, Default: p.Default.String(), Reingest: p.Reingest}, quoted})
	}
	return nil
}

func entries(v *input.Value) []*input.Value {
	if v == nil {
		return nil
	}
	return v.Items
}

// IsMCP reports whether the mapping calls the tools of an MCP server, and not a REST API.
func (m *Mapping) IsMCP() bool {
	return m.URL == nil || slices.ContainsFunc(m.steps(), func(s scoped) bool { return s.Tool != "" })
}

// Program returns the command that starts an MCP mapping's server, or the server's address, if the
// file names either.
func (m *Mapping) Program() string {
	if m.URL != nil && m.IsMCP() {
		return m.scope().text(m.URL.String(), nil)
	}
	return m.Command
}

// Header returns the HTTP headers of the calls about a user.
func (m *Mapping) Header(user string) http.Header { return m.header(m.scope().with("user", user)) }

func (m *Mapping) header(s scope) http.Header {
	header := http.Header{}
	for _, h := range entries(m.Headers) {
		if s.missing(h.Text) == "" {
			header.Set(h.Key, s.text(h.Text, nil))
		}
	}
	return header
}

// Tools returns the MCP tools that the mapping calls.
func (m *Mapping) Tools() (names []string) {
	for _, s := range m.steps() {
		names = append(names, s.Tool)
	}
	return names
}

// ProcessPerUser reports whether each user needs an MCP server process of their own.
func (m *Mapping) ProcessPerUser() bool { return m.PerUser != nil }

// ProcessEnv returns the NAME=value pairs for one user's process, whose files may go in dir.
func (m *Mapping) ProcessEnv(user, dir string) (pairs []string) {
	s := m.scope().with("user", user).with("dir", dir)
	for _, v := range entries(m.PerUser) {
		pairs = append(pairs, v.Key+"="+s.text(v.Text, nil))
	}
	return pairs
}

func (m *Mapping) describe() protocol.Description {
	d := protocol.Description{
		Name: m.Name, Version: protocol.Loose(m.Version), Concurrent: m.Concurrent, Learns: m.Learns, Parts: m.Parts,
		Ops: []protocol.Op{protocol.Hello},
	}
	offer := func(op protocol.Op, mapped bool) {
		if mapped {
			d.Ops = append(d.Ops, op)
		}
	}
	offer(protocol.Ingest, m.Ingest != nil)
	offer(protocol.Resume, m.Resume != nil)
	offer(protocol.SessionEnd, m.SessionEnd != nil)
	offer(protocol.Holds, m.Holds != nil)
	if m.Chat != nil && m.threads() {
		d.Threads = new(true)
	}
	takesK := false
	for _, op := range []protocol.Op{protocol.Retrieve, protocol.Answer, protocol.Chat} {
		s := m.asking(op)
		offer(op, s != nil)
		if s != nil {
			d.Cites = d.Cites || s.Source != ""
			takesK = takesK || s.uses(agent.ParamK)
		}
	}
	if takesK {
		d.Params = append(d.Params, protocol.Param{Name: agent.ParamK, Default: "4"})
	}
	if m.Ingest != nil {
		d.Idempotent = m.Ingest.Idempotent
		d.Params = append(d.Params, protocol.Param{Name: agent.ParamGranularity, Default: protocol.Loose(m.Ingest.Per), Reingest: true})
	}
	for _, p := range m.params {
		d.Params = append(d.Params, protocol.Param{Name: p.Name, Default: protocol.Loose(p.Default), Reingest: p.Reingest})
	}
	return d
}

// threads reports whether the server is told where one conversation ends and the next begins.
func (m *Mapping) threads() bool {
	if m.Session != nil && len(m.Session.kept()) == 0 {
		return true
	}
	call := []template{m.Chat.template, {Body: m.Headers}}
	return slices.ContainsFunc(call, func(t template) bool { return t.uses(append(m.keptInSession(), "session.id")...) })
}

func (m *Mapping) asking(op protocol.Op) *askStep {
	return map[protocol.Op]*askStep{protocol.Retrieve: m.Retrieve, protocol.Answer: m.Answer, protocol.Chat: m.Chat}[op]
}
