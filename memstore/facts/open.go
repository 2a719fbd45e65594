package facts

import (
	"cmp"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/english"
)

// openFacts returns what the sentence says beyond the fields' values that are already known.
func (s *statement) openFacts(known []Fact) []Fact {
	found := append(s.namedThings(), s.succession()...)
	for _, c := range s.Clauses {
		covered := slices.ContainsFunc(known, func(f Fact) bool { return f.Source.Start == c.Start })
		if f, ok := s.role(c); ok {
			found = append(found, f)
		} else if f, ok := s.attribute(c); ok && !covered {
			found = append(found, f)
		} else if f, ok := s.relation(c); ok && !covered {
			found = append(found, f)
		}
		found = append(found, s.counts(c)...)
	}
	if f, ok := s.replacement(); ok {
		// A field's guess at the type yields to that of the value which is replaced.
		told := func(k Fact) bool {
			return k.Stance == Holds && k.Replaces != "" || k.Exclusive && k.Stance == Holds && k.Confidence == byContext && strings.Contains(k.Value, f.Value)
		}
		if !slices.ContainsFunc(known, told) && !slices.ContainsFunc(found, told) {
			found = append([]Fact{f}, found...)
		}
	}
	return slices.DeleteFunc(found, func(f Fact) bool {
		return f.Type != "" && slices.ContainsFunc(known, func(k Fact) bool { return k.Value == f.Value && k.Subject == f.Subject && k.Stance == f.Stance })
	})
}

// happened reports whether a clause tells of an event and not of a state or a habit.
func happened(c english.Clause) bool {
	done := c.Tense == english.Past && !slices.Contains(c.Chain, "use") || c.Perfect
	return done && !c.Negated && c.Verb != "" && !verbs["chatter"][c.Verb] &&
		(!verbs["stative"][c.Verb] || len(c.Chain) > 0 || c.Verb == "have" && !c.Perfect || c.Verb == "drive")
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
	linking := c.Verb == "be" || c.Verb == "become" || c.Verb == "call" && c.Passive
	activity := c.Progressive && len(c.Chain) <= 1 && c.Person == english.Third && (verbs["abstract"][holder.Head().Lemma] || holder.Has("favourite", "favorite", "main"))
	if be := s.spanOf(holder).to; activity && s.At(be).Lemma == "be" {
		// In "my aim is learning Dutch" nothing is in progress.
		linking, value = true, s.Slice(be+1, s.spanOf(c.Phrase).to)
		for value.At(0).IsAdverb() || value.At(len(value.Tokens)-1).IsAdverb() {
			if n := len(value.Tokens); value.At(0).IsAdverb() {
				value = value.Slice(1, n)
			} else {
				value = value.Slice(0, n-1)
			}
		}
	} else if verbs["changing"][c.Verb] || c.Verb == "update" || c.Verb == "set" || c.Verb == "go" && c.Person == english.Third {
		if c.Person != english.Third {
			holder = c.Object
		}
		at := slices.IndexFunc(c.Modifiers, func(m english.Modifier) bool { return m.Preposition == "to" })
		if linking = at >= 0; linking {
			value = c.Modifiers[at].Phrase
		}
	} else if first := c.Complement.At(0); value.IsZero() && first.IsWord() && !english.IsStop(first.Word) && !first.IsPreposition() && c.Complement.At(1).Is(",") {
		value = c.Complement.Slice(0, 1) // A rare word that the tagger took for no noun.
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
	// "My car is a Fiat" names the one car; "my car is filthy" only describes it.
	identifies := head.IsName() || value.At(0).IsName() || len(value.Quantities()) > 0 || head.IsNoun() && value.At(0).Tag != "DT" || holder.Has("favourite", "favorite", "usual", "go-to", "preferred", "main", "new", "current")
	f.Exclusive = (identifies || activity) && holder.Head().Tag != "NNS" && !several(holder.Head())
	if activity && c.Ceased && f.Stance == Ended { // "My aim is quitting sugar" ends nothing.
		f.Stance = Holds
	}
	f.Event = happened(c)
	if field, declared := s.schema.Field(name); declared {
		// "My job is the problem" gives no job.
		ok = ok && identifies && (head.IsName() || !field.Named()) && value.At(0).Tag != "DT"
		f.Exclusive = !field.Many
	}
	return f, ok
}

// role reads "I switched from X to Y as my bank", "I swapped X for Y as my bank" and "I use Y as my editor".
func (s *statement) role(c english.Clause) (Fact, bool) {
	in, verb := s.spanOf(c.Phrase), s.Index(c.VerbToken.Start)
	marks := map[string]int{}
	for i := verb + 1; i < in.to && marks["as"] == 0; i++ {
		if t := s.Tokens[i]; marks[t.Word] == 0 && (t.Is("from", "to") || t.Is("as") && s.At(i+1).Is("my", "our")) {
			marks[t.Word] = i
		} else if t.Is("for", "with") && verbs["dropping"][c.Verb] && marks["to"] == 0 && i > verb+1 {
			marks["from"], marks["to"] = cmp.Or(marks["from"], verb), i
		}
	}
	as := marks["as"]
	if as == 0 || c.Person != english.First || !asserted(c) || c.Negated {
		return Fact{}, false
	}
	name, _ := attributeName(s.Slice(as+1, s.phraseFrom(as+2, false).to))
	value := s.Slice(max(marks["to"], verb)+1, as)
	if name == "" || len(english.TermsOf(value.Tokens)) == 0 || len(value.Tokens) > 7 {
		return Fact{}, false
	}
	f := s.fact(s.spanOf(value), name, byContext)
	f.Subject, f.Exclusive, f.Event = s.turn.Who(), true, happened(c)
	if from := marks["from"]; from > 0 && from < marks["to"] {
		f.Replaces = s.text(span{from + 1, marks["to"]})
	} else if s.bygone(s.spanOf(value), c) {
		f.Stance = Former
	}
	return f, true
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
	return t.IsKind("relative") || t.IsKind("animal") || t.IsKind("person") && !t.Is("boss", "landlord", "landlady", "mentor", "roommate", "flatmate")
}

// namedThings reads "my aunt Ines" and "a cat called Miso".
func (s *statement) namedThings() []Fact {
	var found []Fact
	for i, t := range s.Tokens {
		// "Her name is Ines" and "we named him Miso" name the one last spoken of.
		naming := t.Lemma == "be" && s.At(i-1).Is("name") && s.At(i-2).Is("her", "his") || t.Is("her", "him") && s.At(i-1).Is("named", "called") ||
			t.Is("called") && s.At(i-2).Is("she", "he")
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
		if owned && (t.IsPerson() || t.IsKind("animal")) {
			s.creature = kind
		}
		if name.to == 0 || !owned || !t.IsPerson() && !t.IsKind("animal") && !s.At(name.from-1).Is("called", "named") {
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
	personal := c.Person == english.First || head.IsPerson() || head.IsName() || c.Subject.Has("he", "she", "my", "our") || c.Object.At(0).Is("me") && happened(c)
	empty := len(english.TermsOf(c.Complement.Tokens)) == 0
	if !personal || verbs["chatter"][c.Verb] || empty && (english.IsStop(c.Verb) || !c.Ceased && !happened(c) || c.Implied) || c.Complement.Has("you", "your") {
		return Fact{}, false
	}
	if c.Mood == english.Plan && c.Person == english.First && !c.Negated && c.Tense != english.Past && !empty {
		return s.fact(span{verb.from, s.spanOf(c.Phrase).to}, Goal, byKind), true
	}
	v := s.spanOf(object)
	if object.IsZero() {
		v = verb
	}
	stance, ok := s.stance(v, nil)
	f := s.fact(v, relation, byKind)
	f.Stance, f.Event = stance, happened(c) && stance != Denied
	if f.Subject = s.owner(verb); c.Person == english.Third && !head.IsPerson() && !head.IsName() && head.IsNoun() {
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
	f.Exclusive = contrast && len(english.TermsOf(object.Tokens)) > 0 && !f.Event && !english.IsStop(c.Verb) && !c.Progressive && !s.hasIn(general["another"], in.from, in.to)
	return f, ok
}

// counts reads "I have three cats" as the number of cats, of which there is only one at a time.
func (s *statement) counts(c english.Clause) []Fact {
	if c.Verb != "have" && c.Verb != "own" && (c.Verb != "get" || !c.Perfect) || c.Tense != english.Present || !asserted(c) || c.Negated {
		return nil
	}
	var found []Fact
	for _, q := range c.Object.Quantities() {
		if v := s.spanOf(q.Phrase); q.Unit != "" && !q.Ordinal && !(english.Token{Word: q.Unit}).IsTime() && !c.Object.Has("more", "new", "other", "another") {
			f := s.fact(v, "number of "+q.Unit, byContext)
			f.Exclusive = true
			found = append(found, f)
		}
	}
	return found
}

// replacement reads "from X to Y", "Y instead of X" and "Y, not X". It need not know what X and Y
// are values of: the table finds that from X.
func (s *statement) replacement() (Fact, bool) {
	phrases := s.NounPhrases()
	old := slices.IndexFunc(phrases, func(p english.Phrase) bool {
		v := s.spanOf(p.Bare())
		return !s.inDate(v.from) && s.givesWay(v)
	})
	if old < 0 {
		return Fact{}, false
	}
	was, best, bestScore := phrases[old].Bare(), english.Phrase{}, 0
	for i, p := range phrases {
		p = p.Bare()
		v := s.spanOf(p)
		before := s.At(s.phraseStart(v.from) - 1)
		// "Instead of" sets a name against a common noun as well: "by Visa instead of cash".
		alike := shape(p) == shape(was) || i == old-1 && s.At(v.to).Is("instead") && shape(p) != "number" && shape(was) != "number"
		if stance, ok := s.stance(v, nil); i == old || !ok || stance != Holds || s.givesWay(v) || s.inDate(v.from) || p.Head().IsTime() || !alike {
			continue
		}
		score := 0
		switch {
		case i > old && (before.Is("to", "for") || before.Is("with") && s.succeeds(v, s.clauseAt(v.from))):
			score = 3
		case i == old-1 && s.Slice(v.to, s.spanOf(was).from).Has("not", "instead", "rather"), before.Is("meant", "but", "actually", "is", "hello"):
			score = 2
		case i > old && shape(p) != "noun" && s.clauseAt(v.from).Link == "and" && s.clauseAt(v.from).Person == english.First && (verbs["adopting"][s.clauseAt(v.from).Verb] || s.clauseAt(v.from).Has("now")):
			score = 1
		}
		if score > bestScore {
			best, bestScore = p, score
		}
	}
	if bestScore == 0 {
		return Fact{}, false
	}
	f := s.fact(s.spanOf(best), "", byContext)
	f.Replaces, f.Event = was.Text, true
	return f, true
}

// shape tells names, numbers and common nouns apart, since only like replaces like.
func shape(p english.Phrase) string {
	switch {
	case len(p.Quantities()) > 0 && len(p.Names()) == 0:
		return "number"
	case len(p.Names()) > 0:
		return "name"
	}
	return "noun"
}
