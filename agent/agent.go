// Package agent owns the interface of a system under test.
//
// A [System] opens one fresh [Namespace] for a user and is fed that user's sessions in order.
// The namespace then offers any of [Retriever], [Answerer] and [Chatter]. Nothing in this
// package can carry a gold label.
package agent

import (
	"context"
	"time"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/model"
)

// System is a memory, or a whole agent, that can be benchmarked. It is safe for concurrent use.
// One that holds a process or a connection also implements io.Closer.
type System interface {
	Info() Info
	// Open returns an empty namespace. The id is opaque and is never used twice. The params
	// are those that Info declares with Reingest set.
	Open(ctx context.Context, id string, params Params) (Namespace, error)
}

// Info is what a system says of itself.
type Info struct {
	// Name labels the system in reports.
	Name string `json:"name"`
	// Version is part of a run's identity: a run does not resume under another version.
	Version string `json:"version,omitempty"`
	// Retrieves, Answers and Chats say which of Retriever, Answerer and Chatter work.
	Retrieves bool `json:"retrieves,omitempty"`
	Answers   bool `json:"answers,omitempty"`
	Chats     bool `json:"chats,omitempty"`
	// Summarises says that Answer honours Query.Summary. Any other system is asked in words.
	Summarises bool `json:"summarises,omitempty"`
	// Chooses says that Answer honours Query.Choices. Any other system is asked in words.
	Chooses bool `json:"chooses,omitempty"`
	// Params lists the parameters that the system honours.
	Params []Param `json:"params,omitempty"`
	// Learns admits that Retrieve or Answer leaves a trace in the memory. Such a system is fed
	// its history afresh for each checkpoint and each setting.
	Learns bool `json:"learns,omitempty"`
	// SharesThread says that questions are put as live messages to a system that is not known to keep
	// conversations apart, so that it may answer from its context window and not from a memory.
	SharesThread bool `json:"shares_thread,omitempty"`
	// Concurrent allows calls to Retrieve and Answer on one namespace to overlap.
	Concurrent bool `json:"concurrent,omitempty"`
	// Resumes says that the system is a Resumer whose namespaces outlive this process.
	Resumes bool `json:"resumes,omitempty"`
	// Idempotent says that ingesting the latest session again leaves it stored once and whole, even
	// if the first ingestion was cut short.
	Idempotent bool `json:"idempotent,omitempty"`
	// Parts names what the system is made of, by role: "embedder", "reader", "index" and so on.
	Parts map[string]string `json:"parts,omitempty"`
}

// Namespace is what a system remembers of one user. No call overlaps Ingest, Chat or Close.
type Namespace interface {
	// Ingest stores a session, and returns once it can be found.
	Ingest(ctx context.Context, s chat.Session) (model.Usage, error)
	// Close removes this namespace and no other.
	Close(ctx context.Context) error
}

// Retriever finds what bears on a query and fills Sources and Passages. It must not remember the
// query. It returns one passage for each of at most k units, and its results for a smaller k are
// the first of those for a larger one.
type Retriever interface {
	Retrieve(ctx context.Context, q Query) (Reply, error)
}

// Answerer answers a query. It must not remember the query.
type Answerer interface {
	Answer(ctx context.Context, q Query) (Reply, error)
}

// Chatter replies to a live message, and remembers both.
type Chatter interface {
	Chat(ctx context.Context, q Query) (Reply, error)
}

// Starter is a Chatter that keeps conversations apart. Start stores a session as Ingest does, but
// leaves it open: the next Chat goes on with it, where after Ingest it would begin a new one.
type Starter interface {
	Start(ctx context.Context, s chat.Session) (model.Usage, error)
}

// Resumer is a system that can take up a namespace which an interrupted run left behind, so that
// its history is not paid for twice.
type Resumer interface {
	// Resume returns a namespace that the run has recorded feeding so many sessions, and the number
	// that it holds, counting one whose ingestion began and did not end. The run goes on with the next
	// session if the two agree, or if an Idempotent system holds one more. Otherwise it closes the
	// namespace and starts afresh.
	Resume(ctx context.Context, id string, params Params, fed int) (ns Namespace, held int, err error)
}

// Preparer is a namespace that puts off indexing until it knows how it will be searched. Prepare
// comes between the last Ingest and the first question of a checkpoint, with each setting that
// will be asked under, and its time counts as ingestion.
type Preparer interface {
	Prepare(ctx context.Context, settings []Params) error
}

// Holder is a namespace that can list the ids of the turns and sessions of which it keeps
// anything, which tells "never stored" from "not retrieved". Nil means that it cannot say.
type Holder interface {
	Holds(ctx context.Context) ([]string, error)
}

// Measurer is a namespace that measures its own parts, such as "index_recall". Each figure is a
// mean over N observations. It is asked once, before Close.
type Measurer interface {
	Measure(ctx context.Context) (map[string]Measure, error)
}

// Measure is a mean over N observations.
type Measure struct {
	Value float64 `json:"value"`
	N     int     `json:"n"`
}

// Query is a question or a live message.
type Query struct {
	Text string `json:"text"`
	// Time is the moment of asking, on the dataset's clock. It is zero when unknown.
	Time time.Time `json:"time,omitzero"`
	// Summary asks for a summary of three to five sentences, and not for a short answer.
	Summary bool `json:"summary,omitempty"`
	// Choices are the options of a multiple-choice question. They are no part of what is searched for.
	Choices []string `json:"choices,omitempty"`
	// Params holds the value of each parameter that the system declares.
	Params Params `json:"params,omitempty"`
}

// Reply is what a system returns.
type Reply struct {
	Text string `json:"text,omitempty"`
	// Declined says that the system chose not to answer.
	Declined bool `json:"declined,omitempty"`
	// Gated says that it was a gate before the reader that declined.
	Gated bool `json:"gated,omitempty"`
	// Cut says that the text ends at a limit on its length which the user set.
	Cut bool `json:"cut,omitempty"`
	// Sources are the ids of the retrieved turns or sessions, best first, one for each unit; a
	// round goes by its first turn. Nil means that the system does not say, so it has no recall.
	// Empty means that it searched and found nothing.
	Sources []string `json:"sources,omitzero"`
	// Passages is the text that was found (by Retrieve) or that the reader saw (in Answer).
	Passages []Passage `json:"passages,omitempty"`
	// ContextTokens is the size of what the reader saw, in o200k_base tokens.
	ContextTokens *int `json:"context_tokens,omitempty"`
	// Support is the system's confidence, from 0 to 1, that its memory holds an answer.
	Support *float64    `json:"support,omitempty"`
	Usage   model.Usage `json:"usage,omitzero"`
	// FirstToken is how long a streamed reply took to begin. It is zero for any other.
	FirstToken time.Duration `json:"first_token_ns,omitempty"`
	// Trace is whatever else explains the reply. Values must encode as JSON.
	Trace map[string]any `json:"trace,omitempty"`
}

// Passage is a piece of context: turns quoted from one session, the system's own words, or both.
type Passage struct {
	// Sources are the ids of the turns that the passage quotes or rests on, or the id of a
	// session when that is all of it.
	Sources []string `json:"sources,omitempty"`
	// Time is the date of the session that the passage comes from.
	Time time.Time `json:"time,omitzero"`
	// Text is the system's own words: a fact, a summary, a user model.
	Text string `json:"text,omitempty"`
	// Turns are the quoted turns. Records keep only Sources, since the dataset has the rest.
	Turns []chat.Turn `json:"-"`
}
