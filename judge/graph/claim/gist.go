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
	// Perfect says that the tense joins past and present.
	Perfect bool
	// Asked holds the prompt's words, and Raised the things that it names with "the", "your" or a capital.
	Asked, Raised []string
	// Excludes holds what the words rule out without a "not", as "vegan" does meat.
	Excludes []string
	// Account is the text that gives a cause, a purpose or a subject matter.
	Account string
}

// Word is a content word or an amount in an outline.
type Word struct {
	Key, Text string
	// Class is set when the word is one of some alternatives: a colour, a weekday, a name.
	Class  string
	Amount *Amount
	// Host is the noun that the word describes or measures. Without one it is said of the subject.
	Host string
	// Preposition is the one that governs the word.
	Preposition string
	// Definite says that its phrase has "the", "all" or a possessive.
	Noun, Verb, Denied, Definite, InSubject bool
}

// Label is the class of codes such as "B12".
const Label = "label"

// gist adds a claim for each clause of a sentence, or for the whole if it has none.
func (r *reading) gist(s english.Sentence) {
	if len(r.Text) > shortTurn || s.IsQuestion() || s.Has("if", "unless", "wish") {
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
	o := &Outline{Third: cl.Subject.Has("he", "she"), Perfect: cl.Perfect, Asked: r.promptTerms, Raised: r.raised}
	c.Gist, c.Implied, c.Outline, c.Added = true, true, o, addition.MatchString(cl.Text)
	c.Verb, c.Past, c.Able, c.Pending = verbKey(cl.Verb), cl.Tense == english.Past, cl.Modal == "can", cl.Has("yet")
	c.Ever = cl.Negated && (cl.Perfect || cl.Has("never"))
	o.Presents = (cl.Subject.Has("there") || cl.Person == english.First) && cl.Verb != "" && cl.Complement.At(0).Is("a", "an") && (cl.Verb != "be" || cl.Subject.Has("there"))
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

var idioms = map[string]string{"go up": "rise", "go down": "fall"}

// wordsOf returns the words of a phrase, and sets the amounts of the claim.
func (c *Claim) wordsOf(p, subject english.Phrase) (words []Word) {
	plain := c.readAmounts(p)
	var state Word
	for i, t := range p.Tokens {
		w := state
		w.InSubject = t.Start >= subject.Start && t.End <= subject.End
		amount := slices.IndexFunc(c.Amounts, func(a Amount) bool { return p.Index(p.Start+a.Start) == i })
		switch {
		case amount >= 0:
			a := c.Amounts[amount]
			w.Amount, w.Text = &a, a.Text
			if w.measures(p, i, p.Index(p.Start+a.End)) {
				words = append(words, w)
			}
		case t.Is(",", ";", ":", "but", "and", "so", "-"):
			state = Word{Denied: state.Denied && t.Is("and")}
		case t.Is("not", "no", "never", "without", "neither"):
			state.Denied = true
		case t.Is("the", "all", "my", "your", "our", "this", "that", "its"):
			state.Definite = true
		case t.IsPreposition() && !isTerm(t):
			state.Preposition, state.Definite = t.Word, false
		case slices.Contains(plain, t) && isTerm(t):
			w.describes(p, i)
			if w.Verb {
				state.Preposition, state.Definite, w.Preposition = "", false, ""
			}
			words = append(words, w)
		}
	}
	return words
}

// nounFrom returns the key of the last noun in the run of nouns and adjectives that starts at token i.
func nounFrom(p english.Phrase, i int) (key string) {
	for ; p.At(i).IsNoun() || p.At(i).IsAdjective() && key == ""; i++ {
		if p.At(i).IsNoun() && isTerm(p.At(i)) && (key == "" || !p.At(i).IsTime()) {
			key = Key(p.At(i).Word)
		}
	}
	return key
}

// describes fills in the word that is token i.
func (w *Word) describes(p english.Phrase, i int) {
	t := p.At(i)
	w.Key, w.Text, w.Noun, w.Verb = Key(t.Word), t.Text, t.IsNoun(), t.IsVerb()
	if w.Verb {
		if opposites[w.Key] == nil {
			w.Key = Key(t.Lemma)
		}
		return
	}
	w.Host, w.Class = nounFrom(p, i+1), classOf[w.Key]
	switch {
	case w.Class == "occupation" && !t.IsKind(w.Class): // A garden is no gardener.
		w.Class = ""
	case strings.ContainsAny(t.Word, "0123456789"):
		w.Class = Label
		if before := p.At(i - 1); before.IsNoun() && !w.InSubject {
			w.Host = Key(before.Word)
		}
	case w.Class == "" && t.IsName() && t.Text != t.Word && !p.At(i+1).IsName() && (i > 0 || p.At(1).IsVerb()):
		w.Class = Name
	case t.Tag == "NNS" || strings.HasSuffix(t.Word, "days"):
		w.Class = "" // One may be open on Mondays and on Fridays.
	}
	if Distinguishes(w.Key) && w.Host == "" {
		w.Host = placed(p, i)
	}
}

// placed returns the noun that token i dates or locates, as in "your visit on Monday", or "".
func placed(p english.Phrase, i int) string {
	if p.At(i-1).Is("on", "at", "in") && p.At(i-2).IsNoun() && !p.At(i-2).IsTime() && p.At(i-3).Is("your", "my", "our") {
		return Key(p.At(i - 2).Word)
	}
	return ""
}

// measures finds what the amount at tokens [from, to) measures. It reports false for a share of something.
func (w *Word) measures(p english.Phrase, from, to int) bool {
	switch {
	case p.At(to).Is("of") && p.At(to+1).Is("the", "your", "my", "our", "them", "it", "that", "those"):
		return false
	case w.Amount.Dimension == "" && w.Amount.Unit != "":
		w.Host = w.Amount.Unit
	case p.At(to).Is("of"):
		w.Host = nounFrom(p, to+1)
	case w.Amount.Unit == "" && p.At(from-1).IsNoun():
		w.Host = Key(p.At(from - 1).Word)
	case w.Amount.Dimension != "clock" && w.Amount.Dimension != "date":
		w.Host = nounFrom(p, to)
	default:
		w.Host = placed(p, from)
	}
	return true
}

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
