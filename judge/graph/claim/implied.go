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
		favoured := slices.Contains(termsOf(np.Tokens), favourite) && !cl.Negated
		if favoured || isBelonging(head) && (cl.Tense != english.Past || cl.Has("just", "today", "yesterday")) {
			owned := c.implied("have", head.Lemma, false)
			owned.readComplement(np)
			r.claims = append(r.claims, owned)
		}
	}
	atWork := cl.HasRun("from", "work") || cl.HasRun("at", "work") || cl.HasRun("off", "work") || cl.HasRun("my", "boss")
	if cl.Person == english.First && !cl.Negated && atWork {
		r.claims = append(r.claims, c.implied("have", "job", false))
	}
}

// counterfactual adds what a wish denies: "I wish I had a sister" says that I have none.
func (r *reading) counterfactual(c Claim, cl english.Clause) {
	owns := c.SubjectType == Speaker && c.Verb == have && !cl.Negated
	if owns && isBelonging(cl.Object.Head()) && !cl.Has(partial...) {
		c = c.implied("have", "", true)
		c.readComplement(cl.Object)
		r.claims = append(r.claims, c)
	}
}

// imply adds what follows from a claim by the meaning of its words.
func (r *reading) imply(c Claim, cl english.Clause) {
	add := func(relation, object string, negated bool) {
		r.claims = append(r.claims, c.implied(relation, object, negated))
	}
	person, head := c.SubjectType == Speaker, cl.Object.Head()
	trade := person && c.Verb == be && c.ObjectType == "occupation"
	if cl.Mood == english.Wish && trade && !cl.Negated && len(c.Value) == 1 {
		add("be", c.Object, true)
	}
	if c.Intent != State || c.Kind != Assertion {
		return
	}
	lost := slices.Contains([]string{"sell", "lose", "quit", "leave"}, cl.Verb)
	gained := slices.Contains([]string{"get", "buy", "adopt", "find"}, cl.Verb)
	switch event := person && (c.Past || cl.Perfect); {
	case event && isBelonging(head) && (lost || gained):
		c.Changed = true
		add("have", head.Lemma, lost)
	case c.Past:
		return
	case person && c.Head == Key("homemaker"):
		if add("have", "job", true); cl.Has("mom", "mum", "mother", "dad", "father", "parent") {
			add("have", "child", false)
		}
		return
	case person && c.ObjectType == "workplace", trade && !cl.Has("retired", "student"):
		add("have", "job", false)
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
