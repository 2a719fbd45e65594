package english

import "slices"

// IsNegator reports whether a lower-case word is "not", "never", "without" or the like.
func IsNegator(word string) bool { return grammar["negator"][word] }

// Negates reports whether word i denies what follows it. "Not only", "no doubt" and "can't wait" deny nothing.
func (w Words) Negates(i int) bool {
	word, next := w[i].Lower, w.Word(i+1)
	switch title := w[i].Quoted && w[i].Capital && i > 0; {
	case title, grammar["affirming"][next]:
		return false
	case IsNegator(word):
		// In "No, tea" and "no-bake" the word governs nothing.
		return i+1 < len(w) && w[i+1].Pause == NoPause
	}
	return word == "except" || grammar["excluding"][word+" "+next]
}

// readPolarity reads a clause's negation from its verbs and the adverbs around them.
func (c *Clause) readPolarity(verbs Phrase) {
	noLonger := c.HasRun("no", "longer")
	denied := verbs.Has("not", "never") && !c.HasRun("not", "only") && !c.HasRun("not", "just")
	absent := c.Object.At(0).Is("no", "nothing", "none", "neither") || c.Subject.At(0).Is("no", "nobody", "nothing", "neither")
	eager := c.Modal == "can" && (c.verbIs("wait", "believe") || slices.Contains(c.Chain, "wait"))
	denies := noLonger || denied || absent
	c.Negated = denies && !eager
	if c.chained("cease") && c.Negated { // "I can't stop reading" is no denial.
		c.Negated = false
		return
	}
	anyMore := c.Has("anymore") || c.HasRun("any", "more") || c.HasRun("any", "longer")
	stopped := noLonger || c.chained("cease") || slices.Contains(c.Chain, "use")
	c.Ceased = stopped || c.Negated && anyMore
}

// Leaning is 1 for a phrase that speaks of liking, -1 for one that speaks of aversion, and otherwise 0.
// It takes no account of negation.
func (p Phrase) Leaning() int {
	has := func(list string) bool {
		return slices.ContainsFunc(p.Tokens, func(t Token) bool { return grammar[list][t.Lemma] || grammar[list][t.Word] })
	}
	switch {
	case has("aversion"):
		return -1
	case has("liking"):
		return 1
	}
	return 0
}
