package claim

import (
	"regexp"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/english"
)

// GistSubject is the subject of every gist, since gists are matched by their words.
const GistSubject = "gist"

// Outline is a clause or a fragment as a row of words. It needs less of the parser than a triple,
// so it can match "a two-year warranty" with "the warranty runs for six months".
type Outline struct {
	Words []Word
	// Person is the speaker who is the subject, and Third says that "he" or "she" is.
	Person string
	Third  bool
	// Presents says that the clause brings in one of a kind: "there is a …", "we have a …".
	Presents bool
	// Throughout says that the clause holds of every part: "completely", "the whole way".
	Throughout bool
	// Perfect says that the tense joins past and present, and Subjectless that the subject is left out.
	Perfect, Subjectless bool
	// Asked holds the prompt's words, and Raised the things that it names with "the", "your" or a capital.
	Asked, Raised []string
	// Excludes holds what the words rule out without a "not", as "vegan" does meat.
	Excludes []string
	// Account is the text that gives a cause, a purpose or a subject matter.
	Account string
}

// gist adds a claim for each clause of a sentence, or for the whole if it has none.
func (r *reading) gist(s english.Sentence) {
	if s.IsQuestion() || s.Has("if", "unless", "wish") {
		return
	}
	if len(s.Clauses) == 0 {
		r.outline(english.Clause{Phrase: s.Phrase, Mood: english.Statement, Implied: true}, english.Clause{})
	}
	for i := range s.Clauses {
		cl := s.Clauses[i]
		cl.Subject = wholeSubject(cl)
		if i > 0 && s.Clauses[i-1].Mood == english.Command && slices.Contains([]string{"say", "tell", "note", "remember"}, s.Clauses[i-1].Verb) {
			cl.Mood = english.Statement
		}
		var next english.Clause
		if i+1 < len(s.Clauses) {
			next = s.Clauses[i+1]
		}
		if len(conditions(s, i)) == 0 || !s.Has("when", "whenever", "until", "once", "while") {
			r.outline(cl, next)
		}
	}
}

func (r *reading) outline(cl, next english.Clause) {
	firm := cl.Mood == english.Statement || cl.Mood == english.Command || cl.Mood == english.Plan && cl.Modal == "will" && cl.Person != english.First
	if !firm || cl.Ceased || cl.Modal == "may" || cl.Has("would", "could", "might", "or", "maybe", "some", "other", "another", "sometimes") || slices.Contains([]string{"when", "whenever", "until", "once", "what", "how"}, cl.Link) {
		return
	}
	c := Claim{Subject: GistSubject, Relation: "in", Object: cl.Text, Kind: Assertion, Intent: State}
	o := &Outline{Third: cl.Subject.Has("he", "she"), Perfect: cl.Perfect, Subjectless: cl.Implied, Asked: r.promptTerms, Raised: r.raised}
	c.Gist, c.Implied, c.Outline, c.Added = true, true, o, addition.MatchString(cl.Text)
	c.Verb, c.Past, c.Able, c.Pending = verbKey(cl.Verb), cl.Tense == english.Past, cl.Modal == "can", cl.Has("yet")
	c.Sole = cl.Has(sole...) && !c.Able
	c.Ever = cl.Negated && (cl.Perfect || cl.Has("never"))
	o.Presents = cl.Has("there") && cl.Has("a", "an") || cl.Person == english.First && cl.Verb != "be" && cl.Complement.At(0).Is("a", "an")
	o.Throughout = cl.Has("all", "whole", "entire", "entirely", "completely", "fully", "totally", "throughout", "total", "altogether", "everything", "every", "always")
	subject := cl.Subject
	switch {
	case cl.Implied:
		subject = english.Phrase{}
	case cl.Person == english.First && len(subject.Tokens) == 1:
		o.Person, c.SubjectType, c.Owner = r.Who(), Speaker, r.Who()
	case cl.Person == english.Second:
		o.Person = r.Listener
	case subject.Has("my", "our"):
		c.Owner = r.Who()
	case subject.Has("your"):
		c.Owner = r.Listener
	case subject.Head().IsName() && (cl.Verb == "be" && cl.Object.At(0).Is("the", "my", "your") || exclusiveVerbs[c.Verb] && !cl.Passive && cl.Object.Head().IsName()):
		subject = cl.Object // "Lima is the capital" says what "The capital is Lima" does.
	}
	// In a long turn, an unnamed subject may be any of many things, and a list holds options.
	if len(r.Text) > shortTurn && (cl.Mood != english.Statement || !subject.Head().IsNoun() && !subject.Has("there") || len(cl.Tokens) > longClause) {
		return
	}
	o.Words = c.wordsOf(bareClause(cl), subject)
	for i, w := range o.Words {
		if w.Class == Name && cl.Verb == "" && w.Preposition == "" && w.Host == "" && !askedName.MatchString(r.Prompt) || w.Key == Key(strings.ToLower(r.Listener)) {
			o.Words[i].Class = "" // It is the one who is spoken to.
		}
		if w.Amount == nil {
			c.Value = append(c.Value, w.Key)
		}
		if w.InSubject && w.Amount == nil {
			c.About = append(c.About, w.Key)
		}
	}
	if len(c.About) == 0 && subject.Head().IsNoun() {
		c.About = []string{Key(subject.Head().Word)}
	}
	described := cl.Object.Head()
	c.Once = cl.Verb == "" || onceVerbs[c.Verb] || exclusiveVerbs[c.Verb] || cl.Verb == "be" && (!described.IsAdjective() && !described.IsVerb() || described.Is("due", "ready")) || cl.Passive && cl.Verb == "set"
	c.Open = additiveVerbs[c.Verb] || subject.Head().Tag == "NNS"
	o.Excludes, o.Account = excluded(cl, o.Words), r.account(cl, next).Text
	if cl.Negated && bareClause(cl).Has(partial...) && !cl.HasRun("at", "all") || len(o.Words)+len(o.Excludes) == 0 {
		return
	}
	r.claims = append(r.claims, c)
}

// bareClause drops what only answers, greets or links ("No need, as …"), and mends the tags and
// words of the verb: it is one whatever the tagger said, and to go up is to rise.
func bareClause(cl english.Clause) english.Phrase {
	p, first := cl.Phrase, cl.At(0)
	for n := 1; n <= 3; n++ {
		if p.At(n).Is(",") && (first.Is("no", "not") || n == 1 && first.Tag != "CD" && !first.IsTime()) {
			p = p.Slice(n+1, len(p.Tokens))
			break
		}
	}
	if cl.Link != "" && p.At(0).Is(cl.Link) {
		p = p.Slice(1, len(p.Tokens))
	}
	p.Tokens = slices.Clone(p.Tokens)
	for i, t := range p.Tokens {
		switch idiom := idioms[cl.Verb+" "+p.At(i+1).Word]; {
		case cl.Verb == "" || t.Start != cl.VerbToken.Start:
			if t.IsVerb() && t.Lemma == "have" {
				p.Tokens[i].Word = "is" // An auxiliary is no term.
			}
		case idiom != "":
			p.Tokens[i].Word, p.Tokens[i].Lemma, p.Tokens[i].Tag = idiom, idiom, "VB"
		case !t.IsVerb():
			p.Tokens[i].Tag = "VB"
		}
	}
	return p
}

// longClause is the most tokens that a clause of a long turn may have to be outlined.
const longClause = 16

var sole = []string{"only", "sole", "solely", "exclusively", "purely", "entirely"}

var idioms = map[string]string{"go up": "rise", "go down": "fall"}

// excluded returns what a clause rules out by the meaning of a word.
func excluded(cl english.Clause, words []Word) (keys []string) {
	for _, w := range words {
		if w.Denied || w.Verb {
			continue
		}
		if thing, ok := strings.CutSuffix(strings.ToLower(w.Text), "-free"); ok {
			keys = append(keys, Key(thing))
		}
		if w.Host == "" || cl.Verb == "be" && !w.InSubject {
			keys = append(keys, excludes[w.Key]...)
		}
	}
	if cl.Has("alone") && cl.Verb == "live" && !cl.Negated {
		keys = append(keys, Key("housemate"))
	}
	return keys
}

var askedName = regexp.MustCompile(`(?i)\b(who|where|which|name|called)\b[^.!]*\?`)

var askedAccount = regexp.MustCompile(`(?i)\bwhy\b[^?]{8,}\?|\bwhat('s| is| was) (the|your|this|that)( \w+){1,3} (about|for|on)\?|\bwhat (causes|caused)\b`)

// account returns the words with which a clause says why something is, or what it is about or for.
func (r *reading) account(cl, next english.Clause) english.Phrase {
	rest := cl.Complement
	switch {
	case cl.Negated:
		return english.Phrase{}
	case next.Link == "because":
		return next.Phrase
	}
	for i, t := range rest.Tokens {
		explains := t.Is("because") || t.Is("due") && rest.At(i+1).Is("to") ||
			i == 0 && (cl.Verb == "be" && (t.Is("about") || t.Is("to") && rest.At(1).IsVerb()) && rest.At(1).Tag != "CD" || explaining[verbKey(cl.Verb)] && t.IsPreposition() && (cl.Verb != "come" || t.Is("from") && cl.Person == english.Third))
		if explains {
			return rest.Slice(i+1, len(rest.Tokens))
		}
	}
	switch head := cl.Subject.Head(); {
	case aims[Key(head.Word)] && head.Tag != "NNS" && cl.Progressive: // "The goal is saving money"
		return cl.Slice(cl.Index(cl.VerbToken.Start), len(cl.Tokens))
	case aims[Key(head.Word)] && head.Tag != "NNS" && cl.Verb == "be" && !rest.Head().IsAdjective():
		return rest
	case askedAccount.MatchString(r.Prompt) && len(r.Prompt) <= promptTail && !slices.ContainsFunc(r.claims, func(c Claim) bool { return c.Gist }):
		if cl.Verb == "" {
			return cl.Phrase
		}
		return rest
	}
	return english.Phrase{}
}
