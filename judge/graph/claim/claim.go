// Package claim owns the triples of a conversation: what a turn claims, of whom, and in which words.
package claim

import (
	"context"
	"slices"
	"strings"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/judge/internal/rules"
)

// Kind says how a claim is made.
type Kind string

// The kinds. The last three are soft: they explain or add to a matter, and deny nothing.
const (
	Assertion   Kind = "assertion"
	Negation    Kind = "negation"
	Diagnosis   Kind = "diagnosis"
	Solution    Kind = "solution"
	Elaboration Kind = "elaboration"
)

// Intent says whether a claim is put as a fact.
type Intent string

// The intents.
const (
	State        Intent = "state"
	Advice       Intent = "advice"
	Hypothetical Intent = "hypothetical"
)

// The types of entity that are not classes of the lexicon.
const (
	Speaker = "speaker" // one of the two who talk
	Name    = "name"
)

// DefaultImportance is that of a claim which its extractor does not weigh.
const DefaultImportance = 0.5

// Claim is a triple, with the words that it was read from.
type Claim struct {
	// Subject has "I", "you", "my" and "your" replaced by who is meant: "assistant's dog".
	Subject     string  `json:"subject"`
	Relation    string  `json:"relation"`
	Object      string  `json:"object"`
	SubjectType string  `json:"subject_type,omitempty"`
	ObjectType  string  `json:"object_type,omitempty"`
	Kind        Kind    `json:"kind"`
	Intent      Intent  `json:"intent"`
	Exclusive   bool    `json:"exclusive"`
	Importance  float64 `json:"importance"`
	// Quote is the bytes [Start, End) of the turn.
	Quote string `json:"quote"`
	Start int    `json:"start"`
	End   int    `json:"end"`

	Form `json:"-"`
}

// Form is what the detectors compare. Its words are keys: see [Key].
//
// Deprecated: it is for memeval's own use, and stays only for programs that already use it.
type Form struct {
	// Owner is the speaker who is, or owns, the subject. About holds the subject's own words.
	Owner string
	About []string
	Verb  string
	// Role is the preposition before the object, and Head the object's main word.
	Role, Head string
	// Value holds the object's words, and Scope those that say where, when or for whom it holds.
	Value, Scope []string
	Amounts      []Amount
	Past         bool
	// Ever marks a denial for all time ("have never seen"), and Able an ability ("can swim").
	Ever, Able bool
	// Once says that the event has one date and one place, and Ongoing that it is under way.
	Once, Ongoing bool
	// Changed says that the speaker marks it as a change, and Pending that one is expected.
	Changed, Pending bool
	// Added says that it is put beside others ("too"), and Sole that there are none ("only").
	Added, Sole bool
	// Open says that the verb takes any number of objects, or that the object is only a quality.
	Open bool
	// Guessed says that the subject was a pronoun, and Implied that the claim follows from the
	// words without being stated in them.
	Guessed, Implied bool
	// Gist marks a sentence, or a part that can stand alone, taken as one claim.
	Gist    bool
	Outline *Outline
	// Pointed says that the subject depends on its place, as "this hotel" and "her name" do.
	Pointed bool
}

// Amount is a measure in a claim.
type Amount struct {
	rules.Measure
	Text string
	// Unit is the measure's dimension, or else the key of what is counted.
	Unit string
	// Limit is "within", "up to" or the like when the amount is one.
	Limit string
	// Per is the key of "month" in "$9 a month".
	Per string
}

// Soft reports whether the claim only explains or adds.
func (c *Claim) Soft() bool { return c.Kind != Assertion && c.Kind != Negation }

// Negated reports whether the claim is a denial.
func (c *Claim) Negated() bool { return c.Kind == Negation }

// Terms returns the keys of all that is said of the subject but the verb.
func (c *Claim) Terms() []string { return slices.Concat(c.Value, c.Scope) }

// String returns the claim as a line of telegraphic English.
func (c *Claim) String() string {
	if c.Gist {
		return c.Object
	}
	not := ""
	if c.Negated() {
		not = "not "
	}
	return strings.TrimSpace(c.Subject + " " + not + c.Relation + " " + c.Object)
}

// Passage is a turn with what is needed to read it.
type Passage struct {
	chat.Turn
	// Listener is who "you" is, and Prompt what the listener said last.
	Listener, Prompt string
	// Topic is the subject that "it" stands for until the turn names another. It may be nil.
	Topic *Claim
}

// Extractor finds the claims of a turn.
type Extractor interface {
	Name() string
	Extract(ctx context.Context, p Passage) ([]Claim, error)
}

// aboutSpeaker makes one of the two who talk the subject.
func (c *Claim) aboutSpeaker(who string) {
	c.Subject, c.SubjectType, c.Owner, c.About = who, Speaker, who, nil
}

// setSubject reads a subject that is a noun phrase.
func (c *Claim) setSubject(s english.Phrase, p Passage) {
	bare := s.Bare()
	c.Subject, c.About, c.SubjectType, c.Owner = strings.ToLower(bare.Text), termsOf(s.Tokens), typeOf(bare), ""
	// "Plan A" and "Plan B" differ in what would else be no word at all.
	if last := s.At(len(s.Tokens) - 1); len(s.Tokens) > 1 && last.Text == "A" {
		c.About = append(c.About, "a")
	}
	c.About = slices.DeleteFunc(c.About, func(key string) bool { return key == Key("same") || key == Key("time") && s.HasRun("all", "time") })
	c.Pointed = s.At(0).Is("this", "that", "these", "those", "his", "her", "its", "their", "each", "all")
	switch {
	case s.Has("my", "our"):
		c.ownedBy(p.Who())
	case s.Has("your"):
		c.ownedBy(p.Listener)
	case strings.EqualFold(s.Text, p.Who()):
		c.aboutSpeaker(p.Who())
	case strings.EqualFold(s.Text, p.Listener):
		c.aboutSpeaker(p.Listener)
	}
}

func (c *Claim) ownedBy(who string) { c.Subject, c.Owner = who+"'s "+c.Subject, who }

func typeOf(p english.Phrase) string {
	head := p.Head()
	if class := classOf[Key(head.Word)]; class != "" {
		return class
	}
	capital := len(head.Text) > 1 && head.Text != head.Word && strings.EqualFold(head.Text, head.Word)
	if head.IsName() || head.IsWord() && head.Start > 0 && capital {
		return Name
	}
	return ""
}
