package server

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/protocol"
	"github.com/memeval/memeval/chat"
)

const longestUserID = 256

// operate serves one message of the protocol.
func (s *Server) operate(r *http.Request) (any, error) {
	op := protocol.Op(r.PathValue("op"))
	do, ok := map[protocol.Op]func(context.Context, protocol.Request) (protocol.Response, error){
		protocol.Hello: s.hello, protocol.Open: s.open, protocol.Ingest: s.ingest, protocol.Retrieve: s.ask,
		protocol.Answer: s.ask, protocol.Chat: s.chat, protocol.Resume: s.resume, protocol.Close: s.close,
	}[op]
	if !ok {
		return nil, noRoute(r)
	}
	req, err := readRequest(r)
	switch {
	case err != nil:
		return nil, err
	case req.Op != "" && req.Op != op:
		return nil, invalid("the body's op is %.40q and the path's is %s: post it to its own path", req.Op, op)
	case !slices.Contains(s.ops(), op):
		return nil, refuse(http.StatusNotImplemented, "%s does not offer %s here; chat needs a server started with --model", s.options.System.Info().Name, op)
	case op != protocol.Hello && (req.User == "" || len(req.User) > longestUserID):
		return nil, invalid("user must be a string of 1 to %d bytes", longestUserID)
	}
	req.Op = op
	resp, err := do(r.Context(), req.Request)
	resp.ID = req.ID
	return struct {
		protocol.Response
		LeftOut int `json:"left_out,omitempty"`
	}{resp, req.leftOut}, err
}

func (s *Server) ops() []protocol.Op {
	info := s.options.System.Info()
	ops := []protocol.Op{protocol.Hello, protocol.Open, protocol.Ingest, protocol.Resume, protocol.Close}
	if info.Retrieves {
		ops = append(ops, protocol.Retrieve)
	}
	if info.Answers {
		ops = append(ops, protocol.Answer)
	}
	if info.Chats {
		ops = append(ops, protocol.Chat)
	}
	return ops
}

// offered returns the parameters that a client may set. The embedder is not one, as its name could
// make the server read a folder or call a host.
func (s *Server) offered() []agent.Param {
	return slices.DeleteFunc(slices.Clone(s.options.System.Info().Params), func(p agent.Param) bool { return p.Name == agent.ParamEmbedder })
}

func (s *Server) hello(context.Context, protocol.Request) (protocol.Response, error) {
	info := s.options.System.Info()
	d := protocol.Description{
		Protocol: protocol.Version, Name: info.Name, Version: protocol.Loose(info.Version), Ops: s.ops(),
		Cites: info.Retrieves, Learns: info.Learns, Concurrent: true, Idempotent: true, Parts: map[string]string{},
	}
	maps.Copy(d.Parts, info.Parts)
	if name := s.users.defaults[agent.ParamEmbedder]; name != "" {
		d.Parts[agent.ParamEmbedder] = name
	}
	for _, p := range s.offered() {
		d.Params = append(d.Params, protocol.Param{Name: p.Name, Default: protocol.Loose(s.users.defaults[p.Name]), Reingest: p.Reingest})
	}
	return protocol.Response{Description: d}, nil
}

// paramsOf returns the parameters that a request sets: those of a user's ingestion, and the rest.
func (s *Server) paramsOf(req protocol.Request) (ingestion, asking agent.Params, err error) {
	set := req.Params
	if _, takesK := s.options.System.Info().Param(agent.ParamK); req.K != 0 && takesK {
		set = set.With(agent.ParamK, strconv.Itoa(req.K))
	}
	ingestion, asking = agent.Params{}, agent.Params{}
	offered := agent.Info{Params: s.offered()}
	for name, value := range set {
		switch p, ok := offered.Param(name); {
		case !ok && name != agent.ParamK:
			return nil, nil, invalid("there is no parameter %.40q: POST /hello lists them", name)
		case p.Reingest:
			ingestion[name] = value
		case ok:
			asking[name] = value
		}
	}
	_, badK := set.Int(agent.ParamK, 0)
	_, badBudget := set.Int(agent.ParamBudget, 0)
	_, badGranularity := chat.ParseGranularity(set.Get(agent.ParamGranularity, string(chat.ByTurn)))
	if err := errors.Join(badK, badBudget, badGranularity); err != nil {
		return nil, nil, invalid("%v", err)
	}
	return ingestion, asking, nil
}

// write runs do on a user's built memory. It makes a new user unless the request expects sessions.
func (s *Server) write(ctx context.Context, req protocol.Request, do func(*user) error) error {
	params, _, err := s.paramsOf(req)
	if err != nil {
		return err
	}
	return s.users.write(req.User, func(u *user) (err error) {
		if req.Sessions != nil && *req.Sessions > 0 {
			err = s.users.build(ctx, u)
		} else {
			err = s.users.buildOrAdd(ctx, u, params)
		}
		if err == nil {
			err = u.intact(req)
		}
		if err != nil {
			return err
		}
		return do(u)
	})
}

func (u *user) intact(req protocol.Request) error {
	if req.Sessions != nil && u.sessions < *req.Sessions {
		return refusal{http.StatusConflict, protocol.CodeLost, fmt.Sprintf("the user has %d sessions here, not %d", u.sessions, *req.Sessions)}
	}
	return nil
}

func (s *Server) open(ctx context.Context, req protocol.Request) (protocol.Response, error) {
	return protocol.Response{}, s.write(ctx, req, func(u *user) error {
		if len(u.digests) > 0 {
			return conflict("the user exists and has a history: go on with ingest, or delete the user first")
		}
		return nil
	})
}

func (s *Server) ingest(ctx context.Context, req protocol.Request) (resp protocol.Response, err error) {
	if req.Session == nil {
		return resp, invalid(`ingest needs a session with turns, as in {"user": "u1", "session": {"turns": [{"role": "user", "content": "…"}]}}`)
	}
	err = s.write(ctx, req, func(u *user) (err error) {
		resp.Usage, err = s.users.ingest(ctx, u, *req.Session)
		resp.Sessions = new(u.sessions)
		return err
	})
	return resp, err
}

// query returns what a request asks of a user, under the server's defaults.
func (s *Server) query(u *user, req protocol.Request) (agent.Query, error) {
	_, asking, err := s.paramsOf(req)
	q := agent.Query{Text: req.Text, Time: req.Time.Time, Summary: req.Summary, Params: maps.Clone(s.users.defaults)}
	maps.Copy(q.Params, u.params)
	maps.Copy(q.Params, asking)
	if err != nil {
		return q, err
	}
	return q, u.intact(req)
}

func needText(req protocol.Request) error {
	if strings.TrimSpace(req.Text) == "" {
		return invalid("%s needs text", req.Op)
	}
	return nil
}

func (s *Server) ask(ctx context.Context, req protocol.Request) (resp protocol.Response, err error) {
	if err := needText(req); err != nil {
		return resp, err
	}
	err = s.users.read(ctx, req.User, func(u *user) error {
		q, err := s.query(u, req)
		if err != nil {
			return err
		}
		var reply agent.Reply
		if req.Op == protocol.Retrieve {
			reply, err = u.ns.(agent.Retriever).Retrieve(ctx, q)
		} else {
			reply, err = u.ns.(agent.Answerer).Answer(ctx, q)
		}
		resp = protocol.ResponseOf(req.Op, reply)
		return err
	})
	return resp, err
}

func (s *Server) chat(ctx context.Context, req protocol.Request) (resp protocol.Response, err error) {
	if err := needText(req); err != nil {
		return resp, err
	}
	err = s.write(ctx, req, func(u *user) error {
		q, err := s.query(u, req)
		if err != nil {
			return err
		}
		return u.whole(func() error {
			reply, err := u.ns.(agent.Chatter).Chat(ctx, q)
			if err != nil {
				return err
			}
			resp = protocol.ResponseOf(req.Op, reply)
			exchange := chat.Session{Time: q.Time, Turns: []chat.Turn{{Role: chat.User, Text: q.Text}, {Role: chat.Assistant, Text: reply.Text}}}
			u.name(&exchange, "chat")
			return s.users.keep(ctx, u, entry{Session: exchange, live: true})
		})
	})
	return resp, err
}

func (s *Server) resume(ctx context.Context, req protocol.Request) (resp protocol.Response, err error) {
	// Waiting for the user to itself lets an ingestion that is under way end first.
	err = s.users.write(req.User, func(u *user) error {
		err := s.users.build(ctx, u)
		resp.Sessions = new(u.sessions)
		return err
	})
	return resp, err
}

func (s *Server) close(ctx context.Context, req protocol.Request) (protocol.Response, error) {
	return protocol.Response{}, s.users.delete(ctx, req.User)
}

func (s *Server) lacks(what string) error {
	return refuse(http.StatusNotImplemented, "%s keeps no %s: serve the memory system", s.options.System.Info().Name, what)
}

func (s *Server) profile(r *http.Request) (profile any, err error) {
	err = s.users.read(r.Context(), r.PathValue("user"), func(u *user) (err error) {
		profiler, ok := u.ns.(Profiler)
		if !ok {
			return s.lacks("profile")
		}
		profile, err = profiler.Profile(r.Context())
		return err
	})
	return profile, err
}

func (s *Server) clarifications(r *http.Request) (_ any, err error) {
	var open any
	err = s.users.read(r.Context(), r.PathValue("user"), func(u *user) (err error) {
		clarifier, ok := u.ns.(Clarifier)
		if !ok {
			return s.lacks("clarifications")
		}
		open, err = clarifier.Clarifications(r.Context())
		return err
	})
	return map[string]any{"clarifications": open}, err
}

func (s *Server) prompt(r *http.Request) (any, error) {
	req, err := readRequest(r)
	if err != nil {
		return nil, err
	}
	var reply struct {
		Prompt string `json:"prompt"`
	}
	err = s.users.read(r.Context(), r.PathValue("user"), func(u *user) error {
		prompter, ok := u.ns.(Prompter)
		if !ok {
			return s.lacks("system prompt")
		}
		q, err := s.query(u, req.Request)
		if err == nil {
			reply.Prompt, err = prompter.SystemPrompt(r.Context(), q)
		}
		return err
	})
	return reply, err
}
