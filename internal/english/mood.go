package english

import "slices"

// Mood says how far a speaker stands behind a clause.
type Mood string

// The moods. Only a Statement, and less surely a Hedge, says that something is so.
const (
	Statement    Mood = "statement"
	Hedge        Mood = "hedge"
	Plan         Mood = "plan"
	Wish         Mood = "wish"
	Hypothetical Mood = "hypothetical"
	Asking       Mood = "question"
	Command      Mood = "command" // and advice with "should"
)

func (c *Clause) chained(list string) bool {
	return slices.ContainsFunc(c.Chain, func(verb string) bool { return grammar[list][verb] })
}

func (c *Clause) verbIs(verbs ...string) bool { return slices.Contains(verbs, c.Verb) }

func (c *Clause) linkedBy(links ...string) bool { return slices.Contains(links, c.Link) }

func readMoods(s Sentence, groups []group, clauses []Clause) {
	conditional := slices.ContainsFunc(clauses, func(c Clause) bool { return c.Link == "if" || c.Link == "unless" })
	asking := false
	for i := range clauses {
		c := &clauses[i]
		c.Mood = c.ownMood(s.At(groups[i].from), conditional)
		if i > 0 && c.Mood == Statement {
			c.Mood = clauses[i-1].moodOfNext(c)
		}
		// "I just moved here, any tips?" and "Did I say that I moved?" each hold a statement.
		last := i == len(clauses)-1 && s.IsQuestion() && !c.Complement.Has(",", "-")
		presupposed := c.Person == First && i > 0 && !c.linkedBy("or", "if", "whether")
		wh := c.At(0).isWh() && c.Link == ""
		opensWithWh := i == 0 && wh && s.IsQuestion()
		asked := asking || last || opensWithWh
		if groups[i].subjectTo > 0 || asked && !presupposed {
			c.Mood, asking = Asking, true
		}
	}
}

func (c *Clause) ownMood(first Token, conditional bool) Mood {
	liked := c.verbIs("like", "love", "prefer") || slices.Contains(c.Chain, "like") || slices.Contains(c.Chain, "love")
	wouldLike := c.Modal == "would" && (liked || c.Has("rather")) && !conditional
	ordered := c.Implied && c.Person == Second && first.Tag == "VB"
	intended := c.chained("plan") || slices.Contains(c.Chain, "go to")
	upcoming := c.Has("tomorrow", "soon") || c.nextPeriod() || slices.Contains(c.Chain, "need")
	deciding := c.verbIs("plan", "consider") || slices.Contains(c.Chain, "decide") && !c.Perfect
	switch {
	case c.linkedBy("if", "unless", "whether", "suppose", "supposing"):
		return Hypothetical
	case c.chained("wish"), grammar["wish"][c.Verb], wouldLike, c.Has("hopefully", "someday"):
		return Wish
	case c.Modal == "would", c.Modal == "could" && !c.Negated, conditional && c.Modal != "":
		return Hypothetical
	case c.Tense == Past && (c.before("almost") || c.before("nearly")):
		return Hypothetical
	case c.Modal == "should" || c.Modal == "must" || ordered:
		return Command
	case c.Tense == Future, intended, c.Tense == Present && (upcoming || deciding):
		return Plan
	case c.Modal == "might", c.Modal == "may", c.HasRun("kind", "of") && c.Verb == "feel":
		return Hedge
	case slices.ContainsFunc(c.Tokens, func(t Token) bool { return grammar["hedge"][t.Word] }):
		return Hedge
	}
	return Statement
}

func (c *Clause) before(word string) bool {
	return c.At(c.Index(c.VerbToken.Start)-1).Word == word
}

func (c *Clause) nextPeriod() bool {
	for i, t := range c.Tokens {
		if t.Word == "next" && c.At(i+1).IsTime() {
			return true
		}
	}
	return false
}

// moodOfNext returns the mood that a clause lends the one after it, as "I wish" does to "I lived there".
func (c *Clause) moodOfNext(next *Clause) Mood {
	unreal := c.Mood != Statement && c.Mood != Hedge && c.Mood != Asking
	sameFrame := next.Subject.Start == c.Subject.Start && next.Tense == c.Tense
	if unreal && next.Link == "and" && sameFrame {
		return c.Mood
	}
	complete := !c.Object.IsZero() && !c.Object.Has("sure") || len(c.Modifiers) > 0
	if complete || !next.linkedBy("", "that") {
		return Statement
	}
	switch {
	case grammar["imagine"][c.Verb] || c.Verb == "say" && c.Implied:
		return Hypothetical
	case grammar["wish"][c.Verb]:
		return Wish
	case c.Verb == "think" && (c.Tense == Past || c.Person != First):
		return Hypothetical
	case grammar["opinion"][c.Verb] && !c.Implied, c.Negated && c.Object.Has("sure"):
		return Hedge
	}
	return Statement
}
