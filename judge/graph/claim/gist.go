package claim

import (
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/english"
)

// GistSubject is the subject of every gist: a sentence as one claim, for an inference model to judge.
const GistSubject = "gist"

// Outline says of whom a gist speaks, and which of its words are one of some alternatives.
//
// Deprecated: it is for memeval's own use, which sets Words, Person and Third alone.
type Outline struct {
	Words []Word
	// Person is the speaker who is the subject, and Third says that "he" or "she" is.
	Person                                     string
	Third                                      bool
	Presents, Throughout, Perfect, Subjectless bool
	Asked, Raised, Excludes                    []string
	Account                                    string
}

// Word is a word of an outline with its class: a colour, a weekday, a name.
//
// Deprecated: it is for memeval's own use, which sets Key, Text and Class alone.
type Word struct {
	Key, Text, Class                        string
	Amount                                  *Amount
	Host, Preposition                       string
	Noun, Verb, Denied, Definite, InSubject bool
}

// Label is the class of codes such as "B12".
const Label = "label"

// gists adds a claim for each part of a sentence that can stand alone, unless it only asks or supposes.
func (r *reading) gists(s english.Sentence) {
	if s.IsQuestion() || s.Has("if", "unless") {
		return
	}
	from, first := 0, 0
	for i, cl := range s.Clauses {
		at := s.Index(cl.Start)
		joined := slices.Contains([]string{"but", "and", "so", "though"}, cl.Link) || cl.Link == "" && s.At(at-1).Is(",", ";")
		ownSubject := cl.Subject.Start >= cl.Start && cl.Person == english.First
		if i > 0 && joined && ownSubject && at-from > 3 {
			r.gist(english.Sentence{Phrase: s.Slice(from, at), Clauses: s.Clauses[first:i]})
			from, first = s.Index(cl.Subject.Start), i
		}
	}
	if from > 0 {
		s.Phrase, s.Clauses = s.Slice(from, len(s.Tokens)), s.Clauses[first:]
	}
	r.gist(s)
}

func (r *reading) gist(s english.Sentence) {
	c := Claim{Subject: GistSubject, Relation: "in", Object: s.Text, Kind: Assertion, Intent: State}
	c.Gist, c.Implied, c.Added, c.Sole = true, true, addition.MatchString(s.Text), s.Has("only")
	plain := c.readAmounts(s.Phrase)
	c.Value, c.Outline = termsOf(plain), &Outline{}
	for _, t := range plain {
		if class := classOfWord(t, t.Start == s.Start); class != "" && isTerm(t) {
			c.Outline.Words = append(c.Outline.Words, Word{Key: Key(t.Word), Text: t.Text, Class: class})
		}
	}
	if len(c.Value)+len(c.Amounts) == 0 {
		return
	}
	words := english.ReadWords(s.Text)
	for i := range words {
		if words.Negates(i) {
			c.Kind = Negation
		}
	}
	// "I think it is red" is about "it".
	at := slices.IndexFunc(s.Clauses, func(cl english.Clause) bool { return !framingVerbs[verbKey(cl.Verb)] })
	if at >= 0 {
		r.readMain(&c, s.Clauses[at])
	}
	r.claims = append(r.claims, c)
}

func classOfWord(t english.Token, opens bool) string {
	switch class := classOf[Key(t.Word)]; {
	case class != "":
		return class
	case strings.ContainsAny(t.Word, "0123456789"):
		return Label
	case t.IsName() && !opens:
		return Name
	}
	return ""
}

// readMain gives a gist the subject, verb and mood of its main clause.
func (r *reading) readMain(c *Claim, cl english.Clause) {
	c.Verb, c.Past, c.Changed, c.Pending = verbKey(cl.Verb), cl.Tense == english.Past, cl.Ceased, cl.Has("yet")
	c.About, c.Open, c.Outline.Third = termsOf(cl.Subject.Tokens), additiveVerbs[c.Verb], cl.Subject.Has("he", "she")
	// "There is a train at six" leaves room for one at seven.
	c.Added = c.Added || cl.Subject.Has("there") && cl.Complement.At(0).Is("a", "an")
	c.Ever = cl.Negated && (cl.Perfect || cl.Has("never"))
	if cl.Mood == english.Command {
		c.Intent = Advice
	} else if cl.Mood != english.Statement {
		c.Intent = Hypothetical
	}
	switch {
	case cl.Implied:
	case cl.Person == english.First:
		c.Outline.Person, c.SubjectType, c.Owner = r.Who(), Speaker, r.Who()
	case cl.Person == english.Second:
		c.Outline.Person = r.Listener
	case cl.Subject.Has("my", "mine"):
		c.Owner = r.Who()
	case cl.Subject.Has("your"):
		c.Owner = r.Listener
	}
}
