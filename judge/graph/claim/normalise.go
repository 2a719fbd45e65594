package claim

import (
	"slices"

	"github.com/memeval/memeval/internal/english"
)

// normalise gives one form to the usual ways of saying one thing, and says whether the object
// leaves room for others.
func (c *Claim) normalise(cl english.Clause, item english.Phrase) {
	person, trade := c.SubjectType == Speaker, c.Verb == be && c.Role == "" && !item.Has(pastime...)
	if c.ObjectType == "occupation" && !trade {
		c.ObjectType = "" // An office is no officer.
	}
	switch {
	case c.Verb == work && c.Role == "as":
		c.Relation, c.Verb, c.Role, c.ObjectType = "be", be, "", "occupation"
	case c.Verb == work && person && slices.Contains([]string{"at", "in", "for"}, c.Role):
		c.Role, c.ObjectType = "at", "workplace"
	case item.Has("stay-at-home") || item.HasRun("at", "home") && item.Has("stay"):
		c.Object, c.ObjectType, c.Head = item.Bare().Text, "occupation", Key("homemaker")
		c.Value, c.Scope = []string{c.Head}, nil
	case cl.Passive && cl.VerbToken.Is("retired", "married", "divorced") && len(c.Value) == 0:
		c.Relation, c.Object, c.Head, c.Value, c.Verb = "be", cl.VerbToken.Word, c.Verb, []string{c.Verb}, be
	case c.Verb == Key("move") && c.Role == "to" && c.ObjectType != "":
		c.Relation, c.Verb, c.Role, c.Past, c.Changed = "live in", Key("live"), "in", false, true
	case c.Verb == be && item.Has("old") && len(c.Amounts) == 1:
		c.Value, c.Head, c.Amounts[0].Unit = nil, "", ""
	}
	scheduled := c.Verb == be && (len(c.Value) == 0 || c.Role != "")
	c.Once = onceVerbs[c.Verb] || cl.VerbToken.Is("born") || scheduled
	c.Exclusive = !c.Added && c.takesOne(cl)
	c.Open = additiveVerbs[c.Verb] || c.Verb == be && c.Role != "about"
}

func (c *Claim) takesOne(cl english.Clause) bool {
	switch {
	case c.Verb == be && (isProperty(cl.Subject) || cl.Subject.Has("mine")):
		return cl.Subject.Head().Tag != "NNS"
	case c.Verb == be && c.SubjectType == Speaker:
		return c.Role == "from" || c.Role == "" && c.ObjectType != Name
	case c.Verb == work:
		return c.ObjectType == "workplace"
	case exclusiveVerbs[c.Verb]:
		return cl.Passive || !slices.Contains([]string{"", "with", "for", "about"}, c.Role)
	}
	typed := c.ObjectType != "" && !additiveVerbs[c.Verb] && c.SubjectType != Speaker
	return typed && (c.Verb == be || c.Role != "")
}
