package protocol

import (
	"errors"
	"slices"
	"time"

	"github.com/memeval/memeval/agent"
)

const longestFirstToken = float64(24 * time.Hour / time.Millisecond)

// ResponseOf returns a system's reply as a server sends it.
func ResponseOf(op Op, r agent.Reply) Response {
	resp := Response{
		Declined: r.Declined, Gated: r.Gated, Sources: r.Sources, Results: make([]Result, len(r.Passages)),
		ContextTokens: r.ContextTokens, Support: r.Support, Usage: r.Usage, Trace: r.Trace,
	}
	if op != Retrieve {
		resp.Text = &r.Text
	}
	for i, p := range r.Passages {
		resp.Results[i] = Result{Text: p.Text, Sources: p.Sources, Time: Time{p.Time}, Turns: p.Turns}
	}
	return resp
}

// validate refuses a reply that would otherwise be scored as something that the adapter did not say.
func (r Response) validate(op Op) error {
	switch {
	case op == Retrieve && r.Results == nil:
		return errors.New(`it has no "results"; send [] when nothing is found`)
	case op == Retrieve && slices.ContainsFunc(r.Results, Result.empty):
		return errors.New(`a result has no "text" and no "sources"`)
	case (op == Answer || op == Chat) && r.Text == nil && !r.Declined:
		return errors.New(`it has no "text"; send "declined": true for no answer`)
	case op == Holds && r.Sources == nil:
		return errors.New(`it has no "sources"; send [] when nothing is held`)
	case r.FirstToken < 0 || r.FirstToken > longestFirstToken:
		return errors.New(`its "first_token_ms" is not between 0 and a day`)
	case op == Resume && r.Sessions == nil:
		return errors.New(`it has no "sessions"`)
	case min(r.Usage.Input, r.Usage.Output) < 0, r.ContextTokens != nil && *r.ContextTokens < 0:
		return errors.New("it counts tokens below zero")
	case r.Support != nil && (*r.Support < 0 || *r.Support > 1):
		return errors.New(`its "support" is not between 0 and 1`)
	}
	return nil
}

func (r Result) empty() bool { return r.Text == "" && len(r.Sources) == 0 && len(r.Turns) == 0 }

// reply turns a valid response into a record's reply.
func (c *Client) reply(r Response) agent.Reply {
	scrub := c.secrets.ScrubReply
	reply := agent.Reply{
		Declined: r.Declined, Gated: r.Gated, ContextTokens: r.ContextTokens, Support: r.Support, Usage: r.Usage,
		FirstToken: time.Duration(r.FirstToken * float64(time.Millisecond)),
	}
	if r.Text != nil {
		reply.Text = scrub(*r.Text)
	}
	if r.Trace != nil {
		reply.Trace, _ = scrubValue(r.Trace, scrub).(map[string]any)
	}
	for _, result := range r.Results {
		p := agent.Passage{Text: scrub(result.Text), Sources: scrubAll(result.Sources, scrub), Time: result.Time.Time, Turns: result.Turns}
		for i, t := range p.Turns {
			p.Turns[i].Text = scrub(t.Text)
			if len(result.Sources) == 0 && t.ID != "" {
				p.Sources = append(p.Sources, scrub(t.ID))
			}
		}
		if len(p.Sources) > 0 {
			reply.Sources = append(reply.Sources, p.Sources[0])
		}
		reply.Passages = append(reply.Passages, p)
	}
	if r.Sources != nil {
		reply.Sources = scrubAll(r.Sources, scrub)
	}
	// Finding nothing is a miss for a system that cites, and says nothing of one that never does.
	if len(reply.Sources) > 0 {
		c.cites.Store(true)
	} else if r.Results != nil && c.cites.Load() {
		reply.Sources = []string{}
	}
	return reply
}

func scrubAll(texts []string, scrub func(string) string) []string {
	for i, text := range texts {
		texts[i] = scrub(text)
	}
	return texts
}

func scrubValue(value any, scrub func(string) string) any {
	switch v := value.(type) {
	case string:
		return scrub(v)
	case []any:
		for i := range v {
			v[i] = scrubValue(v[i], scrub)
		}
	case map[string]any:
		clean := make(map[string]any, len(v))
		for name, field := range v {
			clean[scrub(name)] = scrubValue(field, scrub)
		}
		return clean
	}
	return value
}
