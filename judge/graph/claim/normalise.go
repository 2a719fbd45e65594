package claim

import (
	"slices"

	"github.com/memeval/memeval/internal/english"
)

// normalise gives one form to the usual ways of saying one thing, and says whether the object
// leaves room for others.
func (c *Claim) normalise(cl english.Clause, item english.Phrase) {
	has := func(word string) bool { return slices.Contains(c.Value, Key(word)) }
	plainBe, person := c.Verb == be && c.Role == "", c.SubjectType == Speaker
	if c.ObjectType == "occupation" && (!plainBe || !item.Has("a", "an", "the") || item.Has(pastime...)) {
		c.ObjectType = "" // An office is no officer.
	}
	switch {
	case c.Verb == work && c.Role == "as":
		c.Relation, c.Verb, c.Role, c.ObjectType = "be", be, "", "occupation"
	case c.Verb == work && person && slices.Contains([]string{"at", "in", "for"}, c.Role) && !has("home"):
		c.Role, c.ObjectType = "at", "workplace"
	case c.Verb == be && person && item.Has("stay", "stay-at-home") && item.Has("home", "stay-at-home"):
		c.Object, c.ObjectType, c.Head = item.Bare().Text, "occupation", Key("homemaker")
		c.Value, c.Scope = []string{c.Head}, nil
	case cl.Passive && cl.VerbToken.Is("retired", "married", "divorced") && len(c.Value) == 0:
		c.Relation, c.Object, c.Head, c.Value, c.Verb = "be", cl.VerbToken.Word, c.Verb, []string{c.Verb}, be
	case c.Verb == Key("move") && c.Role == "to" && c.ObjectType != "" && !c.Negated():
		c.Relation, c.Verb, c.Role, c.Past, c.Changed = "live in", Key("live"), "in", false, true
	case c.Verb == be && has("old") && len(c.Amounts) == 1:
		c.Value, c.Head, c.Amounts[0].Unit = nil, "", ""
	}
	scheduled := c.Verb == be && (len(c.Value) == 0 || has("due") || c.Role != "")
	c.Once = onceVerbs[c.Verb] || cl.VerbToken.Is("born") || scheduled
	c.Exclusive = !c.Added && c.takesOne(cl, item)
	c.Open = additiveVerbs[c.Verb] || c.Verb == be && c.Role != "about"
}

func (c *Claim) takesOne(cl english.Clause, item english.Phrase) bool {
	singular := cl.Subject.Head().Tag != "NNS" && cl.Subject.At(0).Tag != "VBG"
	valued := c.ObjectType != "" || !item.Head().IsAdjective()
	property := (isProperty(cl.Subject) || cl.Subject.Has("mine")) && singular && valued
	switch {
	case c.Guessed && slices.Contains(c.About, favourite):
		return false
	case c.Verb == be && property, c.Sole, cl.VerbToken.Is("born"), c.Verb == "grow up", c.Verb == Key("drive") && c.Role == "":
		return true
	case c.Verb == be && c.SubjectType == Speaker:
		return c.Role == "from" || c.Role == "" && c.ObjectType != "" && c.ObjectType != Name
	case c.Verb == work:
		return c.ObjectType == "workplace"
	case exclusiveVerbs[c.Verb]:
		return cl.Passive || !slices.Contains([]string{"", "with", "for", "about"}, c.Role)
	}
	typed := c.ObjectType != "" && !additiveVerbs[c.Verb] && c.SubjectType != Speaker
	return typed && (c.Verb == be || c.Role != "")
}
