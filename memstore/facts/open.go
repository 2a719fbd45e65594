package facts

import (
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/english"
)

// openFacts returns what the sentence says beyond the fields' values that are already known.
func (s *statement) openFacts(known []Fact) []Fact {
	found := s.namedThings()
	for _, c := range s.Clauses {
		if slices.ContainsFunc(known, func(f Fact) bool { return f.Source.Start == c.Start }) {
			continue
		}
		if f, ok := s.attribute(c); ok {
			found = append(found, f)
		} else if f, ok := s.relation(c); ok {
			found = append(found, f)
		}
	}
	if f, ok := s.replacement(); ok && !slices.ContainsFunc(known, func(k Fact) bool { return k.Replaces != "" }) {
		found = append([]Fact{f}, found...)
	}
	return slices.DeleteFunc(found, func(f Fact) bool {
		same := func(k Fact) bool { return k.Value == f.Value && k.Subject == f.Subject && k.Stance == f.Stance }
		return f.Type != "" && slices.ContainsFunc(known, same)
	})
}

// happened reports whether a clause tells of an event and not of a state or a habit.
func happened(c english.Clause) bool {
	done := c.Tense == english.Past && !slices.Contains(c.Chain, "use") || c.Perfect
	mayLast := c.Verb != "drive" && (c.Verb != "have" || c.Perfect)
	lasts := verbs["stative"][c.Verb] && len(c.Chain) == 0 && mayLast
	acts := c.Verb != "" && !verbs["chatter"][c.Verb] && !lasts
	return done && !c.Negated && acts
}

// attributeName returns "favourite colour" for "my new favourite colour", and whether the phrase
// is somebody's.
func attributeName(p english.Phrase) (string, bool) {
	at := -1
	for i, t := range p.Tokens {
		if t.Is("my", "our", "his", "her") && i == 0 || t.Tag == "POS" {
			at = i
		}
	}
	var words []string
	for _, t := range p.Tokens[at+1:] {
		if t.IsWord() && !t.Is("new", "current", "latest", "old", "previous", "former", "absolute", "all-time") && !t.IsAdverb() {
			words = append(words, strings.Replace(t.Word, "favorite", "favourite", 1))
		}
	}
	return strings.Join(words, " "), at >= 0 && len(words) > 0 && len(words) <= 6
}

// attribute reads "my X is Y", "Y is my X" and "I changed my X to Y".
func (s *statement) attribute(c english.Clause) (Fact, bool) {
	holder, value := c.Subject, c.Object
	isCalled := c.Verb == "call" && c.Passive
	linking := c.Verb == "be" || c.Verb == "become" || isCalled
	goes := c.Verb == "go" && c.Person == english.Third
	if verbs["changing"][c.Verb] || slices.Contains([]string{"update", "set"}, c.Verb) || goes {
		if c.Person != english.Third {
			holder = c.Object
		}
		at := slices.IndexFunc(c.Modifiers, func(m english.Modifier) bool { return m.Preposition == "to" })
		if linking = at >= 0; linking {
			value = c.Modifiers[at].Phrase
		}
	} else if value.IsZero() && len(c.Modifiers) > 0 {
		value = c.Modifiers[0].Phrase
	}
	name, ok := attributeName(holder)
	if !ok && c.Verb == "be" && c.Person == english.Third {
		holder, value = c.Object, c.Subject
		name, ok = attributeName(holder)
	}
	if !linking || !ok || len(english.TermsOf(value.Tokens)) == 0 {
		return Fact{}, false
	}
	head, v := value.Head(), s.spanOf(value)
	if holder.Head().IsPerson() && !head.IsName() || holder.Head().IsName() {
		return Fact{}, false
	}
	f := s.fact(v, name, byContext)
	f.Subject = s.holderOf(holder)
	if f.Stance, ok = s.stance(v, nil); holder.Has("old", "previous", "former") {
		f.Stance = Former
	}
	figure := len(value.Quantities()) > 0 || strings.ContainsAny(value.Text, "0123456789")
	// "My car is a Fiat" names the one car; "my car is filthy" only describes it.
	particular := head.IsName() || value.At(0).IsName() || figure
	bareNoun := head.IsNoun() && value.At(0).Tag != "DT"
	identifies := particular || bareNoun || holder.Has("favourite", "favorite", "usual", "go-to", "preferred", "main", "new", "current")
	f.Exclusive = identifies && holder.Head().Tag != "NNS" && !several(holder.Head())
	f.Event = happened(c)
	if field, declared := s.schema.Field(name); declared {
		// "My job is the problem" gives no job.
		fits := head.IsName() || !field.Named()
		suits := fits && value.At(0).Tag != "DT"
		ok = ok && identifies && suits
		f.Exclusive = !field.Many
	}
	return f, ok
}

// holderOf returns whose attribute a phrase such as "my aunt's car" names.
func (s *statement) holderOf(p english.Phrase) string {
	in := s.spanOf(p)
	for i := in.to - 2; i >= in.from; i-- {
		if s.Tokens[i+1].Tag == "POS" && s.Tokens[i].IsNoun() && !s.Tokens[i].IsName() {
			return s.turn.Who() + "'s " + s.Tokens[i].Lemma
		}
		if who, ok := s.mention(i, true); ok {
			return who
		}
	}
	return s.turn.Who()
}

// several reports whether people often have more than one of something.
func several(t english.Token) bool {
	acquaintance := t.IsKind("person") && !t.Is("boss", "landlord", "landlady", "mentor", "roommate", "flatmate")
	return t.IsKind("relative") || t.IsKind("animal") || acquaintance
}

// namedThings reads "my aunt Ines" and "a cat called Miso".
func (s *statement) namedThings() []Fact {
	var found []Fact
	for i, t := range s.Tokens {
		// "Her name is Ines" and "we named him Miso" name the one last spoken of.
		nameIs := t.Lemma == "be" && s.At(i-1).Is("name") && s.At(i-2).Is("her", "his")
		namedHer := t.Is("her", "him") && s.At(i-1).Is("named", "called")
		called := namedHer || t.Is("called") && s.At(i-2).Is("she", "he")
		naming := nameIs || called
		if name := s.nameFrom(i + 1); naming && s.creature != "" && name.to > 0 {
			f := s.fact(name, s.creature, byPattern)
			f.Subject, f.Exclusive = s.turn.Who(), !several(english.Token{Word: s.creature})
			found = append(found, f)
		}
		if !t.IsNoun() || t.IsName() {
			continue
		}
		name, start := s.apposed(i), s.phraseStart(i)
		owned := s.Tokens[start].Is("my", "our") || s.clauseAt(i).Person == english.First && slices.Contains([]string{"have", "get", "adopt", "see", "hire", "find"}, s.clauseAt(i).Verb)
		kind := t.Lemma
		if t.IsKind("dog") {
			kind = "dog"
		} else if t.IsKind("cat") {
			kind = "cat"
		}
		alive := t.IsPerson() || t.IsKind("animal")
		if owned && alive {
			s.creature = kind
		}
		nameless := !alive && !s.At(name.from-1).Is("called", "named")
		if name.to == 0 || !owned || nameless {
			continue
		}
		f := s.fact(name, kind, byPattern)
		f.Subject, f.Exclusive = s.turn.Who(), t.IsPerson() && !several(t)
		if s.Slice(start, i).Has("old", "former", "previous", "ex") {
			f.Stance = Former
		}
		found = append(found, f)
	}
	return found
}

// relation reads any other clause about a person as subject, relation and object. A plan is a goal.
func (s *statement) relation(c english.Clause) (Fact, bool) {
	relation, object := c.Triple()
	verb := span{s.Index(c.VerbToken.Start), s.Index(c.VerbToken.Start) + 1}
	head := c.Subject.Head()
	person := head.IsPerson() || head.IsName()
	somebody := c.Person == english.First || person || c.Subject.Has("he", "she", "my", "our")
	personal := somebody || c.Object.At(0).Is("me") && happened(c)
	empty := len(english.TermsOf(c.Complement.Tokens)) == 0
	told := c.Ceased || happened(c)
	standsAlone := !english.IsStop(c.Verb) && !c.Implied && told
	chatter := verbs["chatter"][c.Verb] || c.Complement.Has("you", "your")
	saysNothing := empty && !standsAlone
	if !personal || chatter || saysNothing {
		return Fact{}, false
	}
	plans := c.Mood == english.Plan && !c.Negated && c.Tense != english.Past
	if plans && c.Person == english.First && !empty {
		return s.fact(span{verb.from, s.spanOf(c.Phrase).to}, Goal, byKind), true
	}
	v := s.spanOf(object)
	if object.IsZero() {
		v = verb
	}
	stance, ok := s.stance(v, nil)
	f := s.fact(v, relation, byKind)
	f.Stance, f.Event = stance, happened(c) && stance != Denied
	thing := head.IsNoun() && !head.IsPerson() && !head.IsName()
	if f.Subject = s.owner(verb); c.Person == english.Third && thing {
		if name, owned := attributeName(c.Subject); owned {
			f.Type = name + " " + relation
		}
	}
	if f.Event && stance == Former {
		f.Stance = Holds // An event stays true.
	}
	// "I bank with Monzo now" sets the present against the past.
	in := s.spanOf(c.Phrase)
	contrast := c.Has("now", "nowadays", "instead") || c.HasRun("these", "days")
	habit := !f.Event && !english.IsStop(c.Verb) && !c.Progressive
	changed := contrast && habit
	f.Exclusive = changed && len(english.TermsOf(object.Tokens)) > 0 && !s.hasIn(general["another"], in.from, in.to)
	return f, ok
}
