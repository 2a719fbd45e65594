package claim

import (
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/english"
)

// implied returns a claim about the same subject that follows from c.
func (c Claim) implied(relation, object string, negated bool) Claim {
	c.Relation, c.Object, c.ObjectType, c.Exclusive, c.Kind, c.Intent = relation, object, "", false, Assertion, State
	c.Form = Form{Owner: c.Owner, About: c.About, Verb: Key(relation), Head: Key(object), Value: []string{Key(object)}, Guessed: c.Guessed, Changed: c.Changed, Implied: true}
	if negated {
		c.Kind = Negation
	}
	return c
}

func isBelonging(t english.Token) bool {
	return slices.ContainsFunc([]string{"relative", "partner", "animal", "dog", "vehicle"}, t.IsKind) && !t.Is("family") || Key(t.Word) == job || Covers(Key("pet"), Key(t.Word))
}

// presuppose adds what a possessive takes for granted: "my two dogs" says that I have two.
func (r *reading) presuppose(cl english.Clause) {
	if cl.Has("late", "ex", "future", "old", "first", "last", "dream", "former", "died", "passed", "lost", "sold", "quit") {
		return
	}
	c := Claim{Importance: DefaultImportance}
	c.aboutSpeaker(r.Who())
	for _, np := range cl.NounPhrases() {
		head := np.Head()
		if np.At(2).Tag == "NNS" && isBelonging(np.At(1)) && cl.Verb == "" { // "My wife bakes", with its verb taken for a plural
			np, head = np.Slice(0, 2), np.At(1)
		}
		if !np.At(0).Is("my", "our") || np.Has("'s") {
			continue
		}
		if slices.Contains(termsOf(np.Tokens), favourite) {
			r.favour(c, np, cl)
		} else if isBelonging(head) && (cl.Tense != english.Past || cl.Has("just", "today", "yesterday")) {
			owned := c.implied("have", head.Lemma, false)
			owned.readComplement(np)
			r.claims = append(r.claims, owned)
		}
	}
	if cl.Person == english.First && !cl.Negated && (cl.HasRun("from", "work") || cl.HasRun("at", "work") || cl.HasRun("off", "work") || cl.HasRun("my", "boss")) {
		r.claims = append(r.claims, c.implied("have", "job", false))
	}
}

// favour adds that the speaker has a favourite of some kind, and likes it.
func (r *reading) favour(c Claim, np english.Phrase, cl english.Clause) {
	if cl.Negated {
		return
	}
	had := c.implied("have", "favourite", false)
	had.readComplement(np)
	r.claims = append(r.claims, had)
	if cl.Verb != "be" {
		return
	}
	liked := cl.Complement
	if np.Start >= liked.Start {
		liked = cl.Subject
	}
	for _, item := range alternatives(liked) {
		one := c.implied("like", "", false)
		if one.readComplement(item); len(one.Value) > 0 {
			r.claims = append(r.claims, one)
		}
	}
}

// counterfactual adds what a wish denies: "I wish I had a sister" says that I have none.
func (r *reading) counterfactual(c Claim, cl english.Clause) {
	if c.SubjectType == Speaker && c.Verb == have && !cl.Negated && isBelonging(cl.Object.Head()) && !cl.Has(partial...) {
		c = c.implied("have", "", true)
		c.readComplement(cl.Object)
		r.claims = append(r.claims, c)
	}
}

// firstVerb returns the verb that opens a phrase, after any "to", or a zero token.
func firstVerb(p english.Phrase) english.Token {
	if p.At(0).Is("to") {
		return p.At(1)
	} else if p.At(0).IsVerb() || additiveVerbs[Key(p.At(0).Word)] {
		return p.At(0)
	}
	return english.Token{}
}

// imply adds what follows from a claim by the meaning of its words.
func (r *reading) imply(c Claim, cl english.Clause, item english.Phrase) {
	add := func(relation, object string, negated bool) {
		r.claims = append(r.claims, c.implied(relation, object, negated))
	}
	person, head := c.SubjectType == Speaker, cl.Object.Head()
	if cl.Mood == english.Wish && person && c.Verb == have && !cl.Negated && isBelonging(head) && len(c.Value) == 1 && !cl.Has("another", "more") {
		add("have", head.Lemma, true)
	}
	if cl.Mood == english.Wish && person && c.Verb == be && c.ObjectType == "occupation" && !cl.Negated && len(c.Value) == 1 {
		add("be", c.Object, true)
	}
	if c.Intent != State || c.Soft() {
		return
	}
	switch event := c.Past || cl.Perfect; {
	case c.Negated():
		if person && c.Verb == be && c.Head == Key("married") {
			add("have", "spouse", true)
		}
		return
	case person && event && isBelonging(head) && slices.Contains([]string{"get", "buy", "adopt", "find", "sell", "lose", "quit", "leave"}, cl.Verb):
		c.Changed = true
		add("have", head.Lemma, slices.Contains([]string{"sell", "lose", "quit", "leave"}, cl.Verb))
	case c.Past:
		return
	case person && c.Verb == like && len(c.Value) > 0 && c.Value[0] == Key(firstVerb(item).Word):
		// One who likes to ride horses rides them.
		does := c.implied(firstVerb(item).Lemma, c.Object, false)
		_, does.Object, _ = strings.Cut(c.Object, " ")
		if does.Value, does.Head = c.Value[1:], c.Head; len(does.Value) == 0 {
			does.Head = ""
		}
		r.claims = append(r.claims, does)
	case person && c.Head == Key("homemaker"):
		if add("have", "job", true); cl.Has("mom", "mum", "mother", "dad", "father", "parent") {
			add("have", "child", false)
		}
		return
	case person && (c.ObjectType == "workplace" || c.Verb == be && c.ObjectType == "occupation" && !cl.Has("retired", "student") || cl.HasRun("for", "a", "living")):
		add("have", "job", false)
		if at := slices.IndexFunc(cl.Modifiers, func(m english.Modifier) bool { return m.Preposition == "as" }); at >= 0 && c.Verb == work {
			is := c.implied("be", "", false)
			is.readComplement(cl.Modifiers[at].Phrase)
			is.ObjectType, is.Exclusive, is.Implied = "occupation", true, false
			r.claims = append(r.claims, is)
		}
	case !person && c.Verb == be && len(c.Terms()) == 1 && c.Head == Key("free") && item.At(0).Is("free"):
		costs := c.implied("cost", "", true)
		costs.Head, costs.Value = "", nil
		r.claims = append(r.claims, costs)
	case person && c.Verb == be && cl.HasRun("only", "child"):
		add("have", "sibling", true)
	case person && (c.Verb == Key("live") && c.Role == "in" || c.Verb == be && c.Role == "from") && c.ObjectType != "":
		been := c.implied("be", c.Object, false)
		been.Relation, been.Role, been.Value, been.Head = "have been to", "to", c.Value, c.Head
		r.claims = append(r.claims, been)
	case person && c.Verb == Key("live") && c.Role == "with":
		add("live", "alone", true)
	}
	if c.Verb != be || c.Role != "" {
		return
	}
	for _, line := range lists["implies"] {
		relation, negated := strings.CutPrefix(line[1], "!")
		if c.Head != Key(line[0]) || !person && relation == "have" {
			continue
		}
		if !person {
			relation = "have" // A vegetarian dish has no meat.
		}
		add(relation, line[2], negated)
	}
}
