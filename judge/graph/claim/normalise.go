package claim

import (
	"regexp"
	"slices"

	"github.com/memeval/memeval/internal/english"
)

var askedJob = regexp.MustCompile(`(?i)\b(for (a living|work)|your (job|occupation|profession)|what do you do\s*\?)`)

// normalise gives one form to the usual ways of saying one thing, and says whether the object
// leaves room for others.
func (c *Claim) normalise(cl english.Clause, item english.Phrase, prompt string) {
	has := func(word string) bool { return slices.Contains(c.Value, Key(word)) }
	if c.ObjectType == "occupation" && (c.Verb != be || c.Role != "" || !item.Has("a", "an", "the") || item.Has(pastime...)) {
		c.ObjectType = "" // An office is no officer.
	}
	person := c.SubjectType == Speaker
	if c.ObjectType == "dwelling" && !person && c.Verb != be {
		c.ObjectType = ""
	}
	switch fan := slices.IndexFunc(item.Tokens, func(t english.Token) bool { return t.Is("fan") }); {
	case c.Verb == be && fan >= 0:
		liked := item.Slice(fan+2, len(item.Tokens))
		if !item.At(fan + 1).Is("of") {
			liked = item.Slice(0, fan)
		}
		c.Relation, c.Verb, c.Role, c.Amounts = "like", like, "", nil
		c.readComplement(liked)
		c.Value = slices.DeleteFunc(c.Value, func(key string) bool { return key == Key("big") })
	case c.Verb == work && person && c.Negated() && len(c.Terms()) == 0:
		c.Relation, c.Verb, c.Object, c.Head, c.Value = "have", have, "job", job, []string{job}
	case c.Verb == Key("locate") && cl.Passive && c.Role != "":
		c.Relation, c.Verb = "be "+c.Role, be
	case c.Verb == Key("go") && !person && item.At(0).Is("up", "down"):
		c.Relation = map[string]string{"up": "rise", "down": "fall"}[item.At(0).Word]
		c.Verb, c.Role = Key(c.Relation), ""
	case c.Verb == work && c.Role == "as":
		c.Relation, c.Verb, c.Role, c.ObjectType = "be", be, "", "occupation"
	case c.Verb == work && person && (c.Role == "at" || c.Role == "in" || c.Role == "for") && !has("home"):
		c.Role, c.ObjectType = "at", "workplace"
	case c.Verb == be && person && item.Has("stay", "stay-at-home") && item.Has("home", "stay-at-home"):
		c.Object, c.ObjectType, c.Head = item.Bare().Text, "occupation", Key("homemaker")
		c.Value, c.Scope = []string{c.Head}, nil
	case c.Verb == be && person && c.Role == "" && item.At(0).Is("a", "an") && askedJob.MatchString(prompt) && item.Head().IsNoun():
		c.ObjectType = "occupation"
	case cl.Passive && cl.VerbToken.Is("retired", "married", "divorced") && len(c.Value) == 0:
		c.Relation, c.Object, c.Head, c.Value, c.Verb = "be", cl.VerbToken.Word, c.Verb, []string{c.Verb}, be
	case c.Verb == like && c.Role == "to":
		c.Relation, c.Role = "like", ""
	case c.Verb == Key("come") && c.Role == "from" && c.SubjectType == Speaker:
		c.Relation, c.Verb = "be from", be
	case c.Verb == Key("come") && c.Role == "from", c.Verb == Key("result") && c.Role == "from":
		c.Verb, c.Role = Key("cause"), "by"
	case c.Verb == Key("move") && c.Role == "to" && c.ObjectType != "" && !c.Negated():
		c.Relation, c.Verb, c.Role, c.Past, c.Changed = "live in", Key("live"), "in", false, true
	case c.Verb == Key("name") && cl.Passive && c.SubjectType == Speaker, c.Verb == be && c.SubjectType == Speaker && c.Role == "" && c.ObjectType == Name && len(item.Tokens) == 1:
		c.Subject, c.SubjectType, c.About, c.Relation, c.Verb = c.Owner+"'s name", "", []string{Key("name")}, "be", be
	case c.Verb == be && has("old") && len(c.Amounts) == 1:
		c.Value, c.Head, c.Amounts[0].Unit = nil, "", ""
	}
	// A place or the value of a property is a name, however it is spelt.
	placed := c.Role == "from" && c.Verb == be || c.Role == "in" && (c.Verb == Key("live") || c.Verb == "grow up" || cl.VerbToken.Is("born"))
	if c.ObjectType == "" && placed && len(c.Value) > 0 && !item.Has("a", "an", "the", "my") {
		c.ObjectType = Name
	} else if c.Verb == be && c.Role == "" && slices.Contains(c.About, favourite) && len(c.Value) > 0 && !item.At(0).Is("a", "an") {
		c.ObjectType = Name
	}
	c.Once = onceVerbs[c.Verb] || cl.VerbToken.Is("born") || c.Verb == be && (len(c.Value) == 0 || has("due") || c.Role != "") || c.Verb == Key("take") && has("place")
	c.Exclusive = !c.Added && c.takesOne(cl, item)
	c.Open = additiveVerbs[c.Verb] || c.Verb == be && c.Role != "about"
}

func (c *Claim) takesOne(cl english.Clause, item english.Phrase) bool {
	property := (isProperty(cl.Subject) || cl.Subject.Has("mine")) && cl.Subject.Head().Tag != "NNS" && cl.Subject.At(0).Tag != "VBG" && (c.ObjectType != "" || !item.Head().IsAdjective())
	switch {
	case c.Guessed && slices.Contains(c.About, favourite):
		return false
	case c.Verb == be && property, c.Sole, c.ObjectType == Name && (item.HasRun("as", "its") || item.HasRun("as", "the")):
		return true
	case c.Verb == be && c.SubjectType == Speaker:
		return c.Role == "from" || c.Role == "" && c.ObjectType != "" && c.ObjectType != Name
	case c.Verb == work:
		return c.ObjectType == "workplace"
	case cl.VerbToken.Is("born"), c.Verb == Key("make") && cl.Passive && c.Role != "", c.Verb == "grow up", c.Verb == Key("drive") && c.Role == "":
		return true
	case exclusiveVerbs[c.Verb]:
		return cl.Passive || c.Role != "" && c.Role != "with" && c.Role != "for" && c.Role != "about"
	}
	return c.ObjectType != "" && !additiveVerbs[c.Verb] && c.SubjectType != Speaker && (c.Verb == be || c.Role != "")
}
