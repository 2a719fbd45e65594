package facts

import (
	"slices"
	"strings"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/timeline"
)

// speaking is what the sentences of one turn share.
type speaking struct {
	session chat.Session
	turn    chat.Turn
	schema  *Schema
	// present holds the session's speakers in lower case, whose names are never values.
	present []string
	// other is the last third person mentioned, for whom "she" stands.
	other string
	// creature is the noun of the last person or animal of the speaker's, whose name may follow.
	creature string
	previous string
}

// statement is a sentence in its turn.
type statement struct {
	english.Sentence
	*speaking
	stems []string
	dates []timeline.Mention
}

// span is the tokens [from, to) of a statement.
type span struct{ from, to int }

func (a span) overlaps(b span) bool { return a.from < b.to && b.from < a.to }

func newStatement(sentence english.Sentence, v *speaking) *statement {
	s := &statement{Sentence: sentence, speaking: v, stems: make([]string, len(sentence.Tokens)), dates: timeline.FindDates(sentence.Text, v.session.TimeOf(v.turn))}
	for i, t := range s.Tokens {
		s.stems[i] = english.Stem(t.Word)
	}
	return s
}

func (s *statement) spanOf(p english.Phrase) span {
	return span{s.Index(p.Start), s.Index(p.Start) + len(p.Tokens)}
}

func (s *statement) text(v span) string { return s.Slice(v.from, v.to).Text }

func (s *statement) inDate(i int) bool {
	at := s.Tokens[i].Start - s.Start
	return slices.ContainsFunc(s.dates, func(m timeline.Mention) bool { return m.Start <= at && at < m.End })
}

// clauseAt returns the clause that holds token i. A fragment counts as the speaker's statement.
func (s *statement) clauseAt(i int) english.Clause {
	for n, c := range s.Clauses {
		if n == len(s.Clauses)-1 || s.Tokens[i].Start < s.Clauses[n+1].Start {
			return c
		}
	}
	c := english.Clause{Phrase: s.Phrase, Implied: true, Person: english.First, Mood: english.Statement, Negated: s.At(0).Is("not", "no") && s.At(1).IsWord()}
	if s.IsQuestion() {
		c.Mood = english.Asking
	}
	return c
}

// owner returns whose the value at v is: the nearest person mentioned before it, or else after
// it, or else the speaker. It returns "" for the listener.
func (s *statement) owner(v span) string {
	c := s.clauseAt(v.from)
	within, subject := s.spanOf(c.Phrase), s.spanOf(c.Subject)
	if c.Person == english.First && v.overlaps(subject) {
		return s.turn.Who()
	}
	couple := len(c.Subject.Names()) > 1 && c.Subject.Has("and")
	if c.Person == english.Third && v.overlaps(subject) && couple {
		return "" // "Tom and Ana are together."
	}
	for i := v.from - 1; i >= within.from; i-- {
		if c.Person == english.First && i < subject.to && !c.Implied {
			return s.turn.Who()
		}
		if who, ok := s.mention(i, true); ok {
			return who
		}
	}
	if c.Person == english.First && (!c.Implied || c.Verb != "") {
		return s.turn.Who()
	}
	if c.Link == "who" && !v.overlaps(subject) && c.Subject.Head().IsName() {
		return c.Subject.Head().Text
	}
	if !c.Implied && subject.to <= within.from {
		for i := subject.to - 1; i >= subject.from; i-- {
			if who, ok := s.mention(i, true); ok {
				return who
			}
		}
	}
	for _, order := range []struct{ from, to, step int }{{v.to, within.to, 1}, {within.from - 1, -1, -1}, {within.to, len(s.Tokens), 1}} {
		for i := order.from; (order.to-i)*order.step > 0; i += order.step {
			if s.At(i).Is("my", "our") && s.headOfPossessed(i).IsPerson() && order.step > 0 {
				continue
			}
			if who, ok := s.mention(i, false); ok {
				return who
			}
		}
	}
	return s.turn.Who()
}

// possessor is owner for a name that is itself the nearest person, as in "my sister's wife is Ana".
func (s *statement) possessor(v span) string {
	noun := slices.IndexFunc(s.Tokens, func(t english.Token) bool { return t.IsKind("partner") })
	if noun < 0 {
		noun = max(v.from-2, 0)
	}
	start := s.phraseStart(noun)
	if s.Tokens[start].Tag == "PRP$" {
		who, _ := s.mention(start, true)
		return who
	}
	return s.owner(span{start, v.to})
}

func (s *statement) headOfPossessed(i int) english.Token {
	for s.At(i + 1).IsAdjective() {
		i++
	}
	return s.At(i + 1)
}

// mention returns the person to whom token i refers, if it refers to one who could own a fact.
func (s *statement) mention(i int, names bool) (string, bool) {
	t := s.Tokens[i]
	start := s.phraseStart(i)
	before := s.At(start - 1)
	governed := before.IsPreposition() && !before.Is("that", "since", "because", "if", "as", "while", "after", "before")
	genitive := s.At(i+1).Tag == "POS"
	visited := before.Is("to", "into", "in", "at") && s.clauseAt(i).Person == english.First
	company := governed && (!genitive || visited)
	predicate := (before.Lemma == "be" || before.Is("as")) && !genitive
	verbal := s.At(i+1).IsVerb() || s.At(i+1).IsAdverb()
	modifies := s.At(i+1).IsNoun() && !s.At(i+1).IsName()
	switch {
	case t.Is("i", "me", "we", "us", "myself", "mine"):
		return s.turn.Who(), !before.Is("of") // "A friend of mine" is the friend.
	case t.Is("my", "our"):
		return s.turn.Who(), !s.headOfPossessed(i).IsPerson()
	case t.Is("you"):
		return "", !company && verbal && !s.At(i+1).Is("know")
	case t.Is("your"):
		return "", start == 0 || s.turn.Speaker != ""
	case t.Is("he", "she", "his", "her", "him"):
		if s.other == "" {
			return "someone", !company
		}
		return s.other, !company
	case t.Is("they", "their"):
		return s.other, s.other != ""
	case company || predicate || modifies:
		return "", false
	case t.IsPerson() && !t.Is("family", "people") && !t.IsName():
		// "The doctor confirmed asthma" is not about the doctor.
		owned := s.Tokens[start].Tag == "PRP$" || !t.IsKind("occupation")
		return s.personAt(i), owned && !t.Is("doctor", "gp", "physio", "specialist", "consultant") && !s.At(i+1).Is("and")
	case names && s.isName(i) && !s.inDate(i):
		apposed := s.At(i+1).Is(",") && before.Is(",")
		hasVerb := verbal || s.At(i+1).Tag == "MD"
		acts := hasVerb || genitive || apposed
		return s.text(span{s.nameStart(i), i + 1}), acts && s.Tokens[start].Tag != "DT"
	}
	return "", false
}

// isName also takes a sentence's first word for a name if it does what only a person does, which
// marks it where its capital cannot.
func (s *statement) isName(i int) bool {
	t := s.At(i)
	if t.IsName() || i > 0 || len(s.Clauses) == 0 {
		return t.IsName()
	}
	c := s.Clauses[0]
	agentive := len(c.Subject.Tokens) == 1 && verbs["human"][c.Verb] && !c.Complement.Has("me", "my")
	nameLike := t.IsNoun() && len(t.Word) > 2
	return agentive && nameLike && !t.Is("work", "life", "things", "today", "yesterday")
}

// personAt names the person whom the common noun at i stands for.
func (s *statement) personAt(i int) string {
	if name := s.apposed(i); name.to > 0 {
		return s.text(name)
	}
	whose, start := s.turn.Who(), s.phraseStart(i)
	switch {
	case s.At(start).Is("his", "her", "their"):
		whose = "someone"
	case s.At(start-1).Tag == "POS" && s.At(start-2).IsName():
		whose = s.At(start - 2).Text
	case s.At(start-1).Tag == "POS" && s.At(start-2).IsPerson():
		whose = s.personAt(start - 2)
	}
	return whose + "'s " + s.Tokens[i].Lemma
}

// apposed returns the name in "aunt Ines", "aunt, Ines," or "cat called Miso", given the noun.
func (s *statement) apposed(i int) span {
	from := i + 1
	if s.At(from).Is(",", ":", "-", "(") {
		from++
	}
	if s.At(from).Tag == "POS" && s.At(from+1).Is("name") && s.At(from+2).Lemma == "be" {
		from += 3
	} else if s.At(from).Lemma == "be" && s.At(from+1).Is("called", "named") {
		from += 2
	} else if s.At(from).Is("called", "named") {
		from++
	}
	return s.nameFrom(from)
}

// nameFrom returns the name that starts at a token, unless it is a speaker's.
func (s *statement) nameFrom(from int) span {
	to := from
	absent := func(t english.Token) bool { return t.IsName() && !slices.Contains(s.present, t.Word) }
	for absent(s.At(to)) || to > from && s.joinsNames(to) {
		to++
	}
	if to == from {
		return span{}
	}
	return span{from, to}
}

// joinsNames knows the stop in "Dr. Feld".
func (s *statement) joinsNames(i int) bool { return s.At(i).Is(".") && s.At(i+1).IsName() }

func (s *statement) nameStart(i int) int {
	for s.At(i - 1).IsName() {
		i--
	}
	return i
}

// phraseStart returns where the noun phrase that ends at token i begins.
func (s *statement) phraseStart(i int) int {
	if s.Tokens[i].Tag == "PRP" || s.Tokens[i].Tag == "PRP$" {
		return i
	}
	for t := s.At(i - 1); describes(t) && (!t.IsNoun() || !t.IsTime()); t = s.At(i - 1) {
		i--
	}
	if t := s.At(i - 1); t.Tag == "DT" || t.Tag == "PRP$" {
		i--
	}
	return i
}

// noteOthers remembers the last third person of the sentence for the pronouns of the next.
func (s *statement) noteOthers() {
	for i, t := range s.Tokens {
		before := s.At(s.phraseStart(i) - 1)
		predicate := before.Lemma == "be" || before.Is("as")
		role := t.IsPerson() && !t.IsName()
		if role && !predicate && !t.Is("people", "family") {
			s.other = s.personAt(i)
		} else if who, ok := s.mention(i, true); ok && t.IsName() && !slices.Contains(s.present, strings.ToLower(who)) {
			s.other = who
		}
	}
}

// fact starts a fact about the value at v, quoting its clause and dated by it.
func (s *statement) fact(v span, kind string, confidence float64) Fact {
	c := s.clauseAt(v.from)
	f := Fact{
		Subject: s.owner(v), Speaker: s.turn.Who(), Type: kind, Value: s.text(v), Quote: c.Text, Said: s.session.Time,
		Source: chat.Span{Session: s.session.ID, Turn: s.turn.ID, Start: c.Start, End: c.End},
		Stance: Holds, Confidence: confidence, Ongoing: c.Tense == english.Present,
	}
	if c.Mood == english.Hedge {
		f.Implicit, f.Confidence = true, 0.5
	}
	f.When, f.WhenLabel = s.dateOf(c)
	return f
}

// dateOf returns the date in a clause, or one that stands before it in the sentence. "For three
// years", of something that still goes on, dates its start.
func (s *statement) dateOf(c english.Clause) (timeline.Range, string) {
	var found timeline.Mention
	for _, m := range s.dates {
		at := m.Start + s.Start
		bears := at >= c.Start || c.Tense == english.Past && c.Link != "but"
		if !m.IsZero() && at < c.End && bears {
			if found = m; at >= c.Start {
				break
			}
		}
	}
	goesOn := c.Perfect && c.Tense == english.Present && c.Has("for")
	if found.IsZero() && goesOn {
		for _, d := range timeline.FindDurations(c.Text) {
			if r, ok := timeline.Resolve(c.Text[d.Start:d.End]+" ago", s.session.TimeOf(s.turn)); ok {
				return r, r.String()
			}
		}
	}
	return found.Range, found.Label
}

// dateOfChange returns the date in another clause that tells of a change, as in "I left on Monday
// and now live here".
func (s *statement) dateOfChange() (timeline.Range, string) {
	for _, c := range s.Clauses {
		changes := verbs["changing"][c.Verb] || verbs["dropping"][c.Verb] || c.Ceased
		begins := c.Verb == "start" || c.Verb == "happen"
		if c.Tense == english.Past && (changes || begins) {
			return s.dateOf(c)
		}
	}
	return timeline.Range{}, ""
}
