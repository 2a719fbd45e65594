package check

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/chat"
)

const (
	askParrot = "What is my parrot called?"
	askKayak  = "When did I buy the red kayak?"
	askGarden = "What does my garden have?"
	askViolin = "What is my violin called?"
)

func pass(summary string) Finding { return Finding{Status: Pass, Summary: summary} }

// on is what a probe sent and got, from which it makes its finding.
type on struct{ sent, got string }

func (o on) warn(summary, change string) Finding {
	return Finding{Status: Warn, Summary: summary, Sent: o.sent, Got: o.got, Change: change}
}

func (o on) fail(summary, change string) Finding {
	f := o.warn(summary, change)
	f.Status = Fail
	return f
}

func (o on) block(summary, change string) Finding {
	f := o.fail(summary, change)
	f.Blocks = true
	return f
}

// broke is the finding of a probe whose call failed. A run counts such failures by itself.
func broke(sent string, err error) Finding {
	return on{sent, err.Error()}.fail("a call failed", "make the call succeed; docs/protocol.md says what each one must return")
}

func (u *user) told() string { return strconv.Quote(u.sessions[0].Turns[0].Text) }

func (t *trial) writeRead(ctx context.Context) Finding {
	sent := fmt.Sprintf("%s among two sessions, then %q", t.first.told(), askParrot)
	err := t.feed(ctx, t.first)
	if err == nil {
		t.recalled, err = t.ask(ctx, t.first, askParrot, wideK)
	}
	if err != nil {
		f := broke(sent, err)
		f.Blocks = true
		return f
	}
	o := on{sent, t.recalled.String()}
	// The first reply is that of retrieve, if the system offers it.
	found, searched := t.recalled.passages(), t.recalled[:1]
	switch {
	case t.recalled.holds(t.first.parrot) && !searched.holds(t.first.parrot) && !searched.citesParrot(t.first):
		return o.warn("answer knew what was written and retrieve did not find it, so --retrieval-only would measure nothing", "make retrieve search the memory that answer uses, or leave it out of ops")
	case t.recalled.holds(t.first.parrot):
		return pass("what was written can be read")
	case len(found) > 0 && !slices.ContainsFunc(found, func(p agent.Passage) bool { return textOf(p) != "" }) && t.recalled.citesParrot(t.first):
		t.idsOnly = true
		return o.warn("the results have ids and no text, so a reader has nothing to answer from", "send each result's text, or run with --retrieval-only")
	}
	if t.threadOnly = t.recallsInThread(ctx); t.threadOnly {
		return pass("what was said can be read in the same conversation")
	}
	return o.block("the write was acknowledged, but what it said did not come back",
		"store the session under the request's user, and acknowledge it only once it can be found; in a mapping, add a wait step")
}

// recallsInThread tells a fact and asks for it in one conversation, if the history goes live.
func (t *trial) recallsInThread(ctx context.Context) bool {
	chatter, ok := t.first.ns.(agent.Chatter)
	if !ok || t.info.Parts["history"] != "replay" || t.info.SharesThread {
		return false
	}
	var last agent.Reply
	for _, text := range []string{t.first.sessions[0].Turns[0].Text, askParrot} {
		err := t.guard(func() (err error) {
			last, err = chatter.Chat(ctx, t.query(text, wideK))
			return err
		})
		if t.usage = t.usage.Add(last.Usage); err != nil {
			return false
		}
	}
	return has(last.Text, t.first.parrot)
}

// across does not block a run: an agent that forgets each conversation has a true score.
func (t *trial) across(context.Context) Finding {
	o := on{fmt.Sprintf("%s in one conversation, then %q in a new one", t.first.told(), askParrot), t.recalled.String()}
	switch {
	case t.threadOnly:
		return o.fail("it remembers only within a conversation, so it has no long-term memory to score",
			"store memories under the user and not the thread; if they are written when a conversation ends, offer session_end")
	case t.info.SharesThread:
		return o.warn("history and questions may share one thread, so a context window would pass for a memory",
			`start a conversation for each session_id and declare "threads": true; in a mapping, add a session step`)
	}
	return pass("a fact told in one conversation comes back in another")
}

func (s seen) citesParrot(u *user) bool { return s.cites(u.sessions[0], u.sessions[0].Turns[:1]) }

// recalls reports whether replies show that a user's parrot is remembered.
func (t *trial) recalls(replies seen, u *user) bool {
	return replies.holds(u.parrot) || t.idsOnly && replies.citesParrot(u)
}

func (t *trial) isolation(ctx context.Context) Finding {
	sent := fmt.Sprintf("%s as one user and %s as another, then %q to each", t.first.told(), t.other.told(), askParrot)
	if err := t.feed(ctx, t.other); err != nil {
		return broke(sent, err)
	}
	for _, pair := range [][2]*user{{t.other, t.first}, {t.first, t.other}} {
		replies, err := t.ask(ctx, pair[0], askParrot, wideK)
		switch o := (on{sent, replies.String()}); {
		case err != nil:
			return broke(sent, err)
		case replies.holds(pair[1].parrot):
			return o.leak()
		case !t.recalls(replies, pair[0]):
			return o.block("with two users open, one lost what they said", "keep a memory for each user; turn and session ids repeat between users")
		}
	}
	if t.idsOnly {
		// Both users have the ids of the first session, and only one has those of the second.
		garden := t.first.sessions[1]
		sent = fmt.Sprintf("%q in session %s of one user, then %q to another", garden.Turns[0].Text, garden.ID, askGarden)
		if replies, err := t.ask(ctx, t.other, askGarden, wideK); err != nil {
			return broke(sent, err)
		} else if replies.cites(garden, garden.Turns) {
			return on{sent, replies.String()}.leak()
		}
	}
	return pass("two users see only their own memories")
}

func (o on) leak() Finding {
	return o.block("one user was shown what the other said", "key every write and every search by the request's user")
}

func (t *trial) timestamps(ctx context.Context) Finding {
	sent := fmt.Sprintf("%q in a session of %s, then %q", t.first.sessions[0].Turns[2].Text, firstDay.Format(time.DateOnly), askKayak)
	replies, err := t.ask(ctx, t.first, askKayak, wideK)
	if err != nil {
		return broke(sent, err)
	}
	o, now := on{sent, replies.String()}, time.Now()
	near := func(day time.Time) bool {
		return slices.ContainsFunc(replies.passages(), func(p agent.Passage) bool {
			return has(textOf(p), "kayak") && p.Time.Sub(day).Abs() < 3*24*time.Hour
		})
	}
	switch {
	case near(now), replies.holds(strconv.Itoa(now.AddDate(0, 0, -1).Year())):
		return o.fail("the memory is dated by the wall clock, not by its session", "date a memory by its session's time, and return that as the result's time")
	case near(firstDay), replies.holds(strconv.Itoa(firstDay.Year())), replies.holds(firstDay.Month().String()):
		return pass("a memory keeps the date of its session")
	}
	return o.warn("the session's date did not come back, so questions about time will suffer", "store each session's time, and return it as the result's time or use it in the answer")
}

func (t *trial) k(ctx context.Context) Finding {
	if _, declared := t.info.Param(agent.ParamK); !declared && !t.info.Retrieves {
		return Finding{Status: Skip, Summary: "the system takes no k"}
	}
	sent := fmt.Sprintf("%q with k=1", askGarden)
	replies, err := t.ask(ctx, t.first, askGarden, 1)
	if err != nil {
		return broke(sent, err)
	}
	o, found := on{sent, replies.String()}, len(replies[0].Sources)
	if t.info.Retrieves {
		found = max(found, len(replies[0].Passages))
	}
	switch {
	case found > 1:
		return o.fail(fmt.Sprintf("k=1 gave %d results; a run cuts them to k, and warns", found), "return at most k results, best first")
	case found == 0:
		return o.warn("nothing came back, so k could not be tried", "return the best results, up to k")
	}
	return pass("no more than k results come back")
}

func (t *trial) sourceIDs(context.Context) Finding {
	first := t.first.sessions[0]
	o := on{fmt.Sprintf("%s as turn %s of session %s, then %q", t.first.told(), first.Turns[0].ID, first.ID, askParrot), t.recalled.String()}
	const change = "give each result the sources that it comes from: the ids of turns or of a session, exactly as they were sent"
	cited := false
	for _, r := range t.recalled {
		for _, id := range r.Sources {
			cited = true
			if !slices.ContainsFunc(t.first.sessions, func(s chat.Session) bool {
				return s.ID == id || slices.ContainsFunc(s.Turns, func(turn chat.Turn) bool { return turn.ID == id })
			}) {
				return o.fail(fmt.Sprintf("%.60q is not an id that was sent, so it counts as a miss", id), change)
			}
		}
	}
	misplaced := slices.ContainsFunc(t.recalled.passages(), func(p agent.Passage) bool {
		rightly := slices.Contains(p.Sources, first.ID) || slices.Contains(p.Sources, first.Turns[0].ID)
		return has(textOf(p), t.first.parrot) && len(p.Sources) > 0 && !rightly
	})
	switch {
	case !cited:
		return o.warn("no result names its source, so recall will be n/a", change)
	case misplaced && !t.recalled.citesParrot(t.first):
		return o.fail("a result cites a turn that it does not come from", change)
	case !t.recalled.citesParrot(t.first):
		return o.warn("the turn that holds the answer was not cited", change)
	}
	return pass("results cite the turns or sessions that they come from")
}

func (t *trial) noTeaching(ctx context.Context) Finding {
	if t.idsOnly {
		return Finding{Status: Skip, Summary: "results without text cannot show it"}
	}
	name := madeUpName()
	teach := "My violin is called " + name + ". Have I told you about my violin?"
	sent := fmt.Sprintf("the question %q, then %q", teach, askViolin)
	_, err := t.ask(ctx, t.first, teach, wideK)
	var replies seen
	if err == nil {
		replies, err = t.ask(ctx, t.first, askViolin, wideK)
	}
	switch o := (on{sent, replies.String()}); {
	case err != nil:
		return broke(sent, err)
	case !replies.holds(name):
		return pass("a question leaves no trace")
	case t.info.Learns:
		return o.warn("it remembers questions, as it declares; each checkpoint gets a fresh history", "offer retrieve or answer without storing the question, to make runs cheaper and cleaner")
	default:
		return o.block("a question was remembered, so one could give away the answer to another", `store nothing in retrieve and answer, or declare "learns": true`)
	}
}

// remainer is a namespace that can be asked after Close.
type remainer interface {
	Remains(context.Context, agent.Query) (agent.Reply, error)
}

func (t *trial) cleanUp(ctx context.Context) Finding {
	sent := fmt.Sprintf("close for one of two users, then %q to each", askParrot)
	var before seen
	if t.other.ns != nil {
		before, _ = t.ask(ctx, t.other, askParrot, wideK) // the isolation probe has reported any failure
	}
	switch err := t.close(ctx, t.first); {
	case errors.Is(err, errors.ErrUnsupported):
		return on{"close", err.Error()}.warn("users cannot be deleted; no score is affected, as none is used twice", "delete the users whose ids start with memeval- yourself")
	case err != nil:
		return broke("close", err)
	}
	if t.recalls(before, t.other) {
		const change = "make close delete the request's user and no other"
		if kept, err := t.ask(ctx, t.other, askParrot, wideK); err != nil {
			return broke(sent, err)
		} else if !t.recalls(kept, t.other) {
			return on{sent, kept.String()}.block("closing one user wiped the other", change)
		}
	}
	if err := t.close(ctx, t.other); err != nil {
		return broke("close", err)
	}
	// An error is the right reply about a user who has gone.
	if left, err := t.remains(ctx, t.first); err == nil && t.recalls(left, t.first) {
		return on{sent, left.String()}.fail("a closed user's memory is still there; no score is affected, as none is used twice", "delete all of the user's data on close")
	}
	return pass("closing a user deletes that user and no other")
}

func (t *trial) remains(ctx context.Context, u *user) (seen, error) {
	if r, ok := u.ns.(remainer); ok {
		reply, err := r.Remains(ctx, t.query(askParrot, wideK))
		return seen{reply}, err
	}
	if err := t.open(ctx, u); err != nil {
		return nil, err
	}
	return t.ask(ctx, u, askParrot, wideK)
}
