package facts

import "github.com/memeval/memeval/internal/english"

// plausible rules out the commonest uses of a word that do not give the speaker's own value.
func (s *statement) plausible(f *field, v span, led bool) bool {
	last, next := s.Tokens[v.to-1], s.At(v.to)
	compound := next.IsNoun() && !next.IsTime()
	switch f.Kind {
	case "occupation":
		if compound {
			return next.Is("job", "role", "position", "post", "gig", "contract", "vacancy", "work", "life")
		}
		return !s.isAnothersJob(v, led) && s.standsAsJob(f, v, led)
	case "mood":
		return (!compound || next.Is("mood", "frame", "state", "spirits")) && s.isOwnMood(f, v, led)
	case "pastime":
		if last.IsVerb() {
			transitive := determines(next) || next.Tag == "PRP" || next.Is("to", "into", "out", "about", "up")
			timed := s.dateFollows(v) || next.Is("every", "each", "any")
			return lapsed(s.clauseAt(v.from)) || !transitive || timed
		}
		return !compound || next.Is("class", "classes", "lesson", "lessons", "club", "group", "habit", "routine", "session", "sessions", "practice")
	case "name":
		return f.own && len(f.Values) == 0 || s.isProduct(f, v, led, compound)
	case "place":
		// One moves house to a town, but files to a service.
		c := s.clauseAt(v.from)
		carried := c.Object.Head()
		common := carried.IsNoun() && !carried.IsName()
		thing := common && !carried.IsPerson() && !carried.Is("stuff", "things", "everything", "life")
		return c.Verb != "move" || !thing || s.hasIn(f.cues, s.Index(carried.Start), s.Index(carried.End))
	case "vehicle":
		return !last.Is("car", "bike", "van") || v.to-v.from > 1 || s.At(s.phraseStart(v.from)).Is("a", "an")
	case "number":
		bare := !next.IsWord() && !next.Is("%") || next.Is("and", "now", "today", "this", "last", "so", "but")
		return f.own || last.Tag == "CD" && bare
	}
	mayModify := f.Named() || f.Kind == "diet" || f.own
	return mayModify || !compound || next.IsName()
}

// dateFollows knows "swam this morning" and "cheerful on Monday", where what follows is no object.
func (s *statement) dateFollows(v span) bool {
	at := v.to
	if s.At(at).IsPreposition() && !s.inDate(at) {
		at++
	}
	return at < len(s.Tokens) && s.inDate(at)
}

// amateur holds the words that make "a cook" no job.
var amateur = []string{"terrible", "awful", "bad", "good", "great", "decent", "hopeless", "keen", "amateur", "avid", "aspiring", "volunteer", "hobby", "home", "big", "slow", "fast"}

// isAnothersJob knows "my dentist", "the nurses" and "a letter from a lawyer".
func (s *statement) isAnothersJob(v span, led bool) bool {
	c, start := s.clauseAt(v.from), s.phraseStart(v.from)
	before, last, next := s.At(start-1), s.Tokens[v.to-1], s.At(v.to)
	iAm := c.Person == english.First && c.Verb == "be"
	own := iAm && !s.Tokens[start].Is("my") && v.overlaps(s.spanOf(c.Object))
	possessed := (s.Tokens[start].Tag == "PRP$" || before.Tag == "POS") && !own
	person := next.Tag == "POS" || last.Tag == "NNS" || s.apposed(v.to-1).to > 0
	noJob := last.IsVerb() && !next.Is("", ".", ",") || s.Slice(start, v.to).Has(amateur...)
	turns := s.has(general["changing"]) || s.has(general["dropping"])
	changes := led || turns || s.Slice(0, start).Has("from")
	met := before.Is("with", "by", "like") || before.Is("to", "from", "for") && !changes
	anothers := possessed || person
	return anothers || noJob || met
}

// standsAsJob reports whether an occupation is said of someone, and neither acts nor is acted on.
func (s *statement) standsAsJob(f *field, v span, led bool) bool {
	c, before := s.clauseAt(v.from), s.At(s.phraseStart(v.from)-1)
	if c.Subject.Has("there") || c.Subject.Has("it", "that") && !s.has(f.cues) {
		return false
	}
	if c.Verb == "be" || before.Is("as", "being") {
		return true
	}
	acts := v.overlaps(s.spanOf(c.Subject)) && !before.Is("of")
	object := v.overlaps(s.spanOf(c.Object)) && c.Person == english.First && c.Verb != "go"
	pointedTo := led || s.At(v.to).Is("work")
	return !acts && (!object || pointedTo)
}

var ofMood = compile([]string{"mood", "emotionally", "spirits", "headspace", "state of mind", "frame of mind", "i feel", "i be feeling"})

// isOwnMood rules out "happy for you", "the film was sad" and "I am down a size".
func (s *statement) isOwnMood(f *field, v span, led bool) bool {
	next := s.At(v.to)
	aimed := next.Is("you", "to", "that", "for", "of", "on", "by") || next.Is("about", "with", "at", "in") && !s.has(f.cues)
	switch {
	case aimed && !s.dateFollows(v):
		return false
	case s.has(ofMood):
		return true
	case s.Tokens[v.to-1].Is("down", "lost", "low", "flat", "blue", "content", "stuck", "empty", "alone", "hurt", "settled"):
		return led && !next.IsPreposition() && !determines(next)
	}
	return led || s.clauseAt(v.from).Person == english.First
}

var upgrading = compile([]string{"upgrade", "downgrade", "subscribe", "tier", "subscription", "plan"})

// isProduct is wary, since any product is a name: a loose cue counts only for a listed value or with a strong one.
func (s *statement) isProduct(f *field, v span, led, compound bool) bool {
	before, named := s.At(v.from-1), s.Tokens[v.to-1].IsName()
	direct := led && !before.Is("to", "for")
	upgraded := led && s.has(upgrading)
	if named && (direct || upgraded) {
		return true
	}
	free := !compound && (s.Tokens[v.from].IsName() || before.Is("to", "on", "from", "not"))
	labelled := named && s.hasIn(f.cues, v.to, min(v.to+1, len(s.Tokens)))
	placed := direct || free || labelled
	return s.hasIn(f.values, v.from, v.to) && placed
}
