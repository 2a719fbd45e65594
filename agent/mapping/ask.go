package mapping

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/tidwall/gjson"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/protocol"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/model"
)

// chat sends a live message, in a new conversation if it opens one.
func (t *transport) chat(ctx context.Context, s scope, req protocol.Request) (protocol.Response, error) {
	if req.Opens != nil && *req.Opens {
		if err := aside(ctx, func(ctx context.Context) error { return t.openSession(ctx, s) }); err != nil {
			return protocol.Response{}, err
		}
	}
	return t.ask(ctx, s, req)
}

// question retrieves or answers in a conversation of its own. A search that names none needs none.
func (t *transport) question(ctx context.Context, s scope, req protocol.Request) (protocol.Response, error) {
	m := t.mapping
	if req.Op == protocol.Retrieve && !m.Retrieve.uses(append(m.keptInSession(), "session.id")...) {
		return t.ask(ctx, s, req)
	}
	s, req.Opens = s.with("session.id", "q-"+strings.ToLower(rand.Text())), new(true)
	resp, err := t.chat(ctx, s, req)
	if err != nil {
		return resp, err
	}
	err = aside(ctx, func(ctx context.Context) error {
		usage, err := t.endSession(ctx, s)
		resp.Usage = resp.Usage.Add(usage)
		return err
	})
	if err != nil && t.warn != nil && ctx.Err() == nil {
		t.warn(t.secrets.Scrub(fmt.Sprintf("%s could not end a conversation: %v", m.Name, err)))
	}
	return resp, nil
}

// aside makes calls whose time is no part of a reply's.
func aside(ctx context.Context, calls func(context.Context) error) error {
	start := time.Now()
	inner, _ := model.Stopwatch(ctx)
	defer func() { model.CorrectLatency(ctx, -time.Since(start)) }()
	return calls(inner)
}

// ask makes the call for a retrieve, an answer or a chat, and reads its reply.
func (t *transport) ask(ctx context.Context, s scope, req protocol.Request) (resp protocol.Response, err error) {
	step := t.mapping.asking(req.Op)
	if req.K > 0 {
		s = s.with(agent.ParamK, req.K)
	}
	one := func(text string) (resp protocol.Response, err error) {
		err = t.send(ctx, step.template, s.with("text", text), Call{Once: req.Op == protocol.Chat, textPath: step.Reply}, func(reply reply) (err error) {
			resp, err = t.read(step, reply)
			return err
		})
		return resp, err
	}
	if step.PerWord {
		resp, err = perWord(req.Text, one)
	} else {
		resp, err = one(req.Text)
	}
	// A server that was not told k has not ignored it, so there is nothing to warn of.
	if untold := step.PerWord || !step.uses(agent.ParamK); untold && req.K > 0 {
		resp.Results = resp.Results[:min(req.K, len(resp.Results))]
	}
	return resp, err
}

func (t *transport) read(step *askStep, reply reply) (protocol.Response, error) {
	resp := protocol.Response{Raw: []byte(reply.raw), Usage: reply.usage(step.Input, step.Output)}
	resp.Declined = step.Declined != "" && reply.Get(step.Declined).Bool()
	if step.Reply != "" {
		text, ok := textIn(reply.Get(step.Reply))
		if step.Stream != "" {
			text, ok = strings.Join(reply.pieces, ""), reply.pieces != nil
			resp.FirstToken = float64(reply.firstToken) / float64(time.Millisecond)
		}
		if !ok && !resp.Declined {
			return resp, t.wrongPath("reply", step.Reply, "text", reply.raw)
		}
		resp.Text = &text
	}
	if step.Results == "" {
		return resp, nil
	}
	list, ok := t.listAt(reply, step.Results)
	if !ok {
		return resp, t.wrongPath("results", step.Results, "list", reply.raw)
	}
	resp.Results = []protocol.Result{}
	for _, item := range list.Array() {
		result := protocol.Result{Text: textOf(step, item)}
		if result.Text == "" {
			return resp, t.wrongPath("text", step.Text.List()[0].String(), "text", item.Raw)
		}
		if step.Source != "" {
			result.Sources = stringsOf(item.Get(step.Source))
		}
		if step.Time != "" {
			if result.Time, ok = timeOf(item.Get(step.Time)); !ok {
				return resp, t.wrongPath("time", step.Time, "date", item.Raw)
			}
		}
		if step.Ended != "" {
			ended, ok := timeOf(item.Get(step.Ended))
			if !ok {
				return resp, t.wrongPath("ended", step.Ended, "date", item.Raw)
			}
			if !ended.IsZero() {
				result.Text += ended.Format(" (true until 2 January 2006)")
			}
		}
		resp.Results = append(resp.Results, result)
	}
	return resp, nil
}

// listAt returns the list at a path, for which null will do.
func (t *transport) listAt(reply reply, path string) (gjson.Result, bool) {
	list := reply.Get(path)
	if !list.IsArray() && t.mapping.IsMCP() {
		// A tool's structured content must be an object, so the Python SDK wraps a list in one.
		if wrapped := reply.Get("result").Get(path); wrapped.IsArray() {
			list = wrapped
		}
	}
	return list, list.IsArray() || list.Raw == "null"
}

func textOf(step *askStep, item gjson.Result) string {
	for _, path := range step.Text.List() {
		if text := strings.Join(stringsOf(item.Get(path.String())), "\n"); text != "" {
			return text
		}
	}
	return ""
}

// stringsOf returns a value, or the elements of a list, leaving out the empty ones.
func stringsOf(value gjson.Result) (texts []string) {
	for _, element := range value.Array() {
		if text := element.String(); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

// timeOf reads a time, or a number of seconds since 1970. An absent one is zero.
func timeOf(value gjson.Result) (protocol.Time, bool) {
	text := strings.TrimSpace(value.String())
	if value.Type == gjson.Number {
		text = time.Unix(value.Int(), 0).UTC().Format(time.RFC3339)
	}
	t, err := protocol.ParseTime(text)
	return t, err == nil
}

func (r reply) usage(input, output string) model.Usage {
	return model.Usage{Input: int(r.Get(input).Int()), Output: int(r.Get(output).Int())}
}

// perWord searches for each content word of a question, as an agent would with a tool that matches
// only exact text. Results rank by how many words found them, and then by the rarest such word.
func perWord(question string, search func(string) (protocol.Response, error)) (protocol.Response, error) {
	type tally struct {
		protocol.Result
		words, rarest int
	}
	all := protocol.Response{Results: []protocol.Result{}}
	var found []*tally
	seen := map[string]*tally{}
	var searched []string
	for _, word := range strings.FieldsFunc(question, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }) {
		lower := strings.ToLower(word)
		if len(word) < 2 || english.IsStop(lower) || slices.Contains(searched, lower) {
			continue
		}
		searched = append(searched, lower)
		resp, err := search(word)
		if err != nil {
			return all, err
		}
		all.Usage = all.Usage.Add(resp.Usage)
		for _, r := range resp.Results {
			key := strings.Join(append(slices.Clone(r.Sources), r.Text), "\x00")
			if seen[key] == nil {
				seen[key] = &tally{Result: r, rarest: len(resp.Results)}
				found = append(found, seen[key])
			}
			seen[key].words++
			seen[key].rarest = min(seen[key].rarest, len(resp.Results))
		}
	}
	slices.SortStableFunc(found, func(a, b *tally) int {
		if a.words != b.words {
			return b.words - a.words
		}
		return a.rarest - b.rarest
	})
	for _, t := range found {
		all.Results = append(all.Results, t.Result)
	}
	return all, nil
}
