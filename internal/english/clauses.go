package english

// Clause is one verb with its subject and what follows it.
type Clause struct {
	// Phrase is the whole clause, with any words of time or linking that lead into it.
	Phrase
	// Link is the word that joins the clause to its sentence, such as "because", "when" or "but".
	Link string
	// Subject is absent when Implied. A clause with none of its own borrows the one it shares.
	Subject Phrase
	// Implied says that the subject was left out: "I" in "Moved last week", "you" in a command.
	Implied bool
	Person  Person
	Predicate
	// Complement is everything after the verbs. Object is its part before any preposition or
	// comma, and Modifiers are its prepositional phrases.
	Complement, Object Phrase
	Modifiers          []Modifier
	// Negated covers "not", "never", "no longer" and "no" before the object.
	Negated bool
	// Ceased says that something which held has ended: "no longer", "used to", "stopped running".
	Ceased bool
	Mood   Mood
}

// Modifier is a preposition with its object.
type Modifier struct {
	Preposition string
	Phrase
}

// Person says who a subject is, as seen by the speaker.
type Person int

// The persons. "Sam and I" is First; "my sister" and "it" are Third.
const (
	First Person = iota + 1
	Second
	Third
)

// Triple returns the clause's relation and its object: "live in" and "Leeds", or "have" and "a dog".
func (c Clause) Triple() (relation string, object Phrase) {
	if c.Object.IsZero() && len(c.Modifiers) > 0 {
		return c.Verb + " " + c.Modifiers[0].Preposition, c.Modifiers[0].Phrase
	}
	return c.Verb, c.Object
}

func parse(s Sentence) []Clause {
	groups := verbGroups(s.Tokens)
	clauses := make([]Clause, len(groups))
	starts := make([]int, len(groups)+1)
	floor := 0
	for i, g := range groups {
		c := &clauses[i]
		c.Predicate = g.Predicate
		from := c.findSubject(s, g, floor, clauses[:i])
		starts[i], c.Link = lead(s.Tokens, from, floor)
		floor = g.to
	}
	starts[len(groups)], starts[0] = len(s.Tokens), 0
	for i, g := range groups {
		c := &clauses[i]
		c.Phrase = s.Slice(starts[i], starts[i+1])
		c.readComplement(s.Slice(g.to, starts[i+1]))
		c.readPolarity(s.Slice(skipAdverbsBack(s.Tokens, g.from-1)+1, skipAdverbs(s.Tokens, g.to)))
	}
	readMoods(s, groups, clauses)
	return clauses
}

// findSubject sets the subject and returns the token at which the clause proper starts.
func (c *Clause) findSubject(s Sentence, g group, floor int, earlier []Clause) int {
	p := skipAdverbsBack(s.Tokens, g.from-1)
	if s.At(p).Is("no") {
		p--
	}
	before, from := s.At(p), max(p+1, floor)
	var previous *Clause
	if len(earlier) > 0 {
		previous = &earlier[len(earlier)-1]
	}
	afterRelative := previous != nil && (previous.Link == "who" || previous.Link == "which")
	carriesOn := before.Tag == "CC" || before.Is(",") && (afterRelative || !s.At(p-1).IsName())
	antecedent := p > floor && (s.At(p-1).IsNoun() || s.At(p-1).Is(",", "someone"))
	joins := before.tagged("UH", "CC") || before.IsPreposition() && !before.Is("that")
	apposed := func(name int) bool { return s.At(name-1).Is(",") && s.At(name-2).IsNoun() } // "my aunt, Ines,"
	relative := before.Is("who", "which", "that") && antecedent
	switch {
	case g.subjectTo > 0:
		c.Subject, from = s.Slice(g.subject, g.subjectTo), g.from
		for q := g.from - 1; q >= floor && !s.At(q).Is(",", "-"); q-- {
			if s.At(q).isWh() {
				from = q
			}
		}
	case previous != nil && (p < floor || carriesOn):
		c.Subject, c.Implied, c.Person = previous.Subject, previous.Implied, previous.Person
		if !s.At(g.from).finite() {
			c.Tense, c.Modal, c.Chain = previous.Tense, previous.Modal, previous.Chain
		}
		return from
	case p < floor:
	case relative || before.Is("who") && p > 0:
		last := p - 1
		if s.At(last).Is(",") && last > 0 {
			last--
		}
		c.Subject = s.Slice(nounStart(s.Tokens, last, 0), last+1)
		from = p + 1
	case before.Is(",") && s.At(p-1).IsName() && apposed(nounStart(s.Tokens, p-1, floor)):
		from = nounStart(s.Tokens, max(nounStart(s.Tokens, p-1, floor)-2, floor), floor)
		c.Subject = s.Slice(from, p)
	case before.IsWord() && !joins:
		from = subjectStart(s.Tokens, p, floor, previous == nil)
		c.Subject = s.Slice(from, p+1)
	}
	first := s.At(g.from)
	c.Implied = c.Subject.IsZero()
	switch head := c.Subject.At(len(c.Subject.Tokens) - 1); {
	case c.Implied && (first.Tag == "VBZ" || first.Tag == "MD" && !s.At(g.from+1).Is("not")):
		c.Person = Third
	case c.Implied && first.Tag == "VB" && !first.Is("love", "hope", "miss", "need", "want", "feel", "quit"), head.Is("you"):
		c.Person = Second
	case c.Implied || c.Subject.Has("i", "we") || c.Subject.At(0).Is("me"):
		c.Person = First
	default:
		c.Person = Third
	}
	return from
}

// subjectStart returns where the subject that ends at token last begins. Only in a sentence's
// first clause is it safe to take in "and" or a preposition, which might else belong to an object.
func subjectStart(tokens []Token, last, floor int, first bool) int {
	from := last
	if t := tokens[last]; t.Tag != "PRP" && t.Tag != "EX" && t.Tag != "DT" {
		from = nounStart(tokens, last, floor)
	}
	for from-2 >= floor {
		joint, left := tokens[from-1], tokens[from-2]
		opens := tokenAt(tokens, nounStart(tokens, from-2, floor)-1).Is(",", "-", ":", "but", "so", "because", "that")
		person := left.IsName() || left.IsPerson()
		withSpeaker := tokens[from].Word == "i" && person && opens
		pair := joint.Word == "and" && (first || withSpeaker)
		preposition := joint.IsPreposition() && !grammar["link"][joint.Word]
		attaches := joint.Word == "of" || first && preposition
		attached := attaches && tokens[from].Tag != "PRP"
		nominal := left.IsNoun() || left.Tag == "VBG" || left.Is("me", "one", "he", "she")
		if !pair && !attached || !nominal {
			break
		}
		from = nounStart(tokens, from-2, floor)
	}
	if first && from > floor && tokens[from-1].Tag == "VBG" && tokens[from].Tag != "PRP" {
		from--
	}
	return from
}

// lead extends a clause back over words of time to its linking word.
func lead(tokens []Token, from, floor int) (int, string) {
	for i := from - 1; i >= floor; i-- {
		t := tokens[i]
		if grammar["link"][t.Word] || t.Is("suppose", "supposing") {
			link := t.Word
			if t.Word == "that" && tokenAt(tokens, i-1).Is("now", "so") {
				link = tokens[i-1].Word + " that"
			}
			for i > floor && (tokens[i-1].Tag == "CC" || tokens[i-1].Is("back", "even", "ever", "now", "so")) {
				i--
			}
			return i, link
		}
		if t.Is("-", ";", ":") {
			return i + 1, ""
		}
		if t.Is(",") && i < from-1 {
			return i + 1, ""
		}
		if !t.IsAdverb() && !t.IsTime() && !t.Is(",") && t.Tag != "UH" {
			break
		}
	}
	return from, ""
}

func (c *Clause) readComplement(p Phrase) {
	for p.At(0).Is("not", "never", "longer") || p.At(0).Is("no") && p.At(1).Is("longer") {
		p = p.Slice(1, len(p.Tokens))
	}
	c.Complement = p
	from, preposition, open := 0, "", true
	for i := 0; i <= len(p.Tokens); i++ {
		t := p.At(i)
		starts := t.IsPreposition() && (t.Word != "of" || i == from)
		if i < len(p.Tokens) && !starts && !t.Is(",", "-", ";", ":", "(") {
			continue
		}
		switch part := withoutTime(p.Slice(from, i)); {
		case !open || part.IsZero():
		case preposition == "":
			c.Object = part
		default:
			c.Modifiers = append(c.Modifiers, Modifier{preposition, part})
		}
		from, preposition, open = i+1, t.Word, starts
	}
}

// withoutTime drops trailing adverbs and words of time, as in "a dog last week".
func withoutTime(p Phrase) Phrase {
	end := len(p.Tokens)
	for end > 0 {
		t := p.Tokens[end-1]
		switch {
		case t.Is("ago"):
			end = nounStart(p.Tokens, max(end-2, 0), 0)
		case t.IsTime() && p.At(end-2).Is("last", "next", "this", "these", "every"):
			end -= 2
		case t.IsAdverb() && !t.IsKind("mood") && !t.Is("home", "abroad", "alone"), t.Is("yesterday", "today", "tonight", "tomorrow", "now"), t.Tag == "CC":
			end--
		default:
			return p.Slice(0, end)
		}
	}
	return Phrase{}
}
