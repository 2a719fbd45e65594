// Package datasets owns histories with their gold labels: reading, checking and generating them.
package datasets

import (
	"iter"
	"time"

	"github.com/memeval/memeval/chat"
)

// Format names a file layout.
type Format string

// The formats that are recognised by content.
const (
	Suite       Format = "suite"
	LoCoMo      Format = "locomo"
	LongMemEval Format = "longmemeval"
	EvoEmo      Format = "evoemo"
	ChatLog     Format = "chatlog"
)

// Info describes a dataset without holding it.
type Info struct {
	Name   string `json:"name"`
	Format Format `json:"format"`
	// Source is what opens the dataset again: an absolute path or a known name.
	Source string `json:"source,omitempty"`
	// Options are those that Source was opened with, and needs again.
	Options Options `json:"options,omitzero"`
	// Hash is the SHA-256 of the content, after decompression, in hex. Where several
	// files or options shape the dataset, it covers them all.
	Hash string `json:"hash"`
	// Origin is a caveat that reports repeat, such as "model-written" or "synthetic".
	Origin    string `json:"origin,omitempty"`
	Users     int    `json:"users"`
	Sessions  int    `json:"sessions"`
	Turns     int    `json:"turns"`
	Questions int    `json:"questions"`
	// Unreviewed counts the questions that are marked so.
	Unreviewed int `json:"unreviewed,omitempty"`
}

// Dataset is a set of users that was read through once and found sound.
type Dataset struct {
	Info
	// Outline lists every user's questions in order, so that a run is planned without the histories.
	Outline []Outline
	// Warnings are the slips that were repaired or left out, fit to print.
	Warnings []string
	// Reading says what was made of the files.
	Reading Reading
	// Each yields the users in order, and may be ranged over many times. A large file is read
	// again each time, one user at a time. Callers must not modify a user.
	Each iter.Seq2[*User, error]
}

// Outline is a user without the history.
type Outline struct {
	User      string
	Sessions  int
	Questions []Question
	// Summaries and Topics are the ids of the user's items for the other tasks.
	Summaries, Topics []string
}

// User is one history with its gold labels. Only Sessions may reach a system, under other ids.
type User struct {
	ID string
	// Sessions are in order of time. Their ids are the dataset's own and may repeat.
	Sessions  []chat.Session
	Questions []Question

	Profile      map[string]string
	Events       []Event
	Observations []Observation
	Summaries    []Summary
	Topics       []Topic
}

// WholeSession is the Turn of a Ref that names no single turn.
const WholeSession = -1

// Ref points into a user's history by position, counting from 0.
type Ref struct {
	Session int `json:"session"`
	Turn    int `json:"turn"`
}

// Capability is one of the five things that a memory is tested for.
type Capability string

// The capabilities.
const (
	InformationExtraction Capability = "information_extraction"
	TemporalReasoning     Capability = "temporal_reasoning"
	ConflictDetection     Capability = "conflict_detection"
	Abstention            Capability = "abstention"
	UserModeling          Capability = "user_modeling"
)

// Capabilities returns the five capabilities in the order of reports.
func Capabilities() []Capability {
	return []Capability{InformationExtraction, TemporalReasoning, ConflictDetection, Abstention, UserModeling}
}

// Question is something to ask, with what counts as right.
type Question struct {
	// ID is unique within the dataset.
	ID         string
	Capability Capability
	// Kind is the dataset's own class of question, such as "category_1" or "knowledge-update".
	// Reports give it a slice.
	Kind  string
	Query string
	// FirstPerson is Query as the user would put it to their own assistant, if that is known.
	FirstPerson string `json:",omitempty"`
	// Gold is the answer as the dataset writes it. It may be empty when Unanswerable is set.
	Gold string
	// Accepted are other right answers, and Outdated are values that once were right.
	Accepted, Outdated []string
	// Unanswerable says that the right reply is to decline.
	Unanswerable bool
	// Rubric says that Gold describes a good answer instead of being one.
	Rubric bool
	// Unreviewed marks a question that a model drafted and nobody has checked.
	Unreviewed bool
	// Evidence is where the answer stands, without repeats.
	Evidence []Ref
	// After is how many sessions a system has seen when it is asked. 0 means all of them.
	After int
	// Time is the moment of asking. Zero means the time of the last session seen.
	Time time.Time

	// The fields below are left out of JSON when empty, since that is what [New] hashes.

	// Choices are the options of a multiple-choice question, as they are shown. Gold is one of them.
	Choices []string `json:",omitempty"`
	// GoldAt is the position of the right choice where an earlier one has the same words, and else 0.
	GoldAt int `json:",omitempty"`
	// Criteria are the items of a rubric. A reply is rated on each of them, and not against Gold.
	Criteria []string `json:",omitempty"`
	// Basis holds the facts on which Gold rests, for a judge to read.
	Basis   []string `json:",omitempty"`
	Marking Marking  `json:",omitempty"`
	// Cluster names what the question shares with those of other users, such as one persona behind
	// several histories. Intervals count a cluster as one user. The default is the user.
	Cluster string `json:",omitempty"`
}

// Marking is a way of marking a reply that goes beyond right and wrong.
type Marking string

// The markings.
const (
	// InOrder says that Criteria are events, which the reply must give in that order.
	InOrder Marking = "order"
	// ByFault tells a wrong reply that makes something up from one that leaves something out.
	ByFault Marking = "fault"
)

// MaxChoices is the most options that a question may have: one for each letter.
const MaxChoices = 26

// Event is something that happened in a user's life.
type Event struct {
	ID          string
	Time        time.Time
	Description string
	Evidence    []Ref
	// CausedBy holds the ids of the events that led to this one.
	CausedBy []string
}

// Observation is something that a good listener would remember from a session.
type Observation struct {
	Text     string
	Evidence []Ref
}

// Summary is an item of the summary task.
type Summary struct {
	ID, Query, Gold string
	// FirstPerson is as on a Question.
	FirstPerson string `json:",omitempty"`
	Evidence    []Ref
}

// Topic is an item of the dialogue task: what a simulated user comes to talk about.
type Topic struct {
	ID, Topic, Details, Physical, Psychological string
	// Related are the positions of the sessions that the talk should draw on.
	Related []int
}
