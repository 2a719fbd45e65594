package protocol

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"strings"
	"sync"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/tokens"
	"github.com/memeval/memeval/model"
)

// rehearsedResults is how many results a dry run assumes when the request names no k.
const rehearsedResults = 4

// send makes a request. One that carries text is charged to the meter, at the usage that the
// adapter reports. The others stay free, so that a stopped run can still clean up.
func (c *Client) send(ctx context.Context, req Request) (resp Response, err error) {
	if !req.Op.paid() {
		return c.transport.Call(ctx, req)
	}
	account := model.Account{Role: "system", Name: cmp.Or(c.options.Account, c.info.Name)}
	err = c.options.Meter.Charge(ctx, account, model.Usage{}, func() (_ model.Usage, err error) {
		resp, err = c.transport.Call(ctx, req)
		return resp.Usage, err
	})
	return resp, err
}

// DryRun reports whether the options are for a dry run.
func (o Options) DryRun() bool { return o.Meter != nil && o.Meter.DryRun }

// rehearsal stands in for an adapter in a dry run, and passes on nothing but the greeting. Its
// usage is the text that would have been sent; what the adapter would spend on it is unknown.
type rehearsal struct {
	Transport
	mu sync.Mutex
	// held has each user's sessions, of which the latest pass for the results of any search.
	held map[string][]Result
}

func (r *rehearsal) Call(ctx context.Context, req Request) (Response, error) {
	if req.Op == Hello {
		return r.Transport.Call(ctx, req)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	resp, held := Response{Usage: model.Usage{Input: tokens.Count(req.Text)}}, r.held[req.User]
	switch req.Op {
	case Ingest:
		text := transcript(req.Session.Turns)
		resp.Usage.Input = tokens.Count(text)
		r.held[req.User] = append(held, Result{Text: cmp.Or(text, " ")})
	case Retrieve:
		resp.Results = append([]Result{}, held[max(len(held)-cmp.Or(req.K, rehearsedResults), 0):]...)
	case Answer, Chat:
		resp.Text = new(fmt.Sprintf("stand-in %.6x", sha256.Sum256([]byte(req.User+req.Text))))
		resp.Usage.Output = model.DryRunReplyTokens
	case Holds:
		resp.Sources = []string{}
	case Resume:
		resp.Sessions = new(len(held))
	case Close:
		delete(r.held, req.User)
	}
	return resp, nil
}

func transcript(turns []chat.Turn) string {
	lines := make([]string, len(turns))
	for i, t := range turns {
		lines[i] = t.Line()
	}
	return strings.Join(lines, "\n")
}
