package graph

import (
	"slices"
	"strings"

	"github.com/memeval/memeval/judge/graph/claim"
)

// newAccount finds a cause, a purpose or a subject matter that has moved to something unlike it.
func (p pair) newAccount() (clash, bool) {
	a, b := p.old, p.fresh
	if a.Outline.Account == "" || b.Outline.Account == "" || b.Added || b.in.isAsked("more") {
		return clash{}, false
	}
	was, is := claim.Terms(a.Outline.Account), claim.Terms(b.Outline.Account)
	// What is accounted for is in the clause, or else in the question.
	matter := func(e edge, account []string) []string {
		if own := without(without(e.Value, account), []string{e.Verb}); len(own) > 0 {
			return own
		}
		return e.Outline.Asked
	}
	matterA, matterB := matter(a, was), matter(b, is)
	if shares(was, is) || !shares(matterB, append(without(a.Outline.Asked, was), matterA...)) || !within(without(matterB, claim.Aims()), known(a)) {
		return clash{}, false
	}
	o := p.vectors.cosine(a.Outline.Account, b.Outline.Account)
	return p.clash(Drift, 1-o), o < p.ObjectExclusive
}

// newAnswer finds that a question about one thing, put again, gets an answer unlike the first.
func (p pair) newAnswer() (clash, bool) {
	a, b := p.old, p.fresh
	asked := func(e edge) []string { return without(e.Outline.Asked, asking) }
	if p.sprawling() || words(b.in.Prompt) > shortPrompt+2 || a.Start > 0 || b.Start > 0 || !shares(a.Outline.Raised, b.Outline.Raised) || !within(asked(a), asked(b)) || !within(asked(b), asked(a)) ||
		!a.in.isAsked("open") || !b.in.isAsked("open") || b.in.isAsked("more") || b.Added || len(a.Amounts)+len(b.Amounts) > 0 {
		return clash{}, false
	}
	was, is := without(claim.Terms(a.in.Text), a.Outline.Asked), without(claim.Terms(b.in.Text), b.Outline.Asked)
	if len(was) < 2 || len(is) < 2 || len(without(is, was)) < len(is)-1 {
		return clash{}, false
	}
	// The question's own words would make any two answers alike.
	answer := func(e edge) string {
		return strings.Join(slices.DeleteFunc(strings.Fields(e.in.Text), func(word string) bool { return shares(claim.Terms(word), e.Outline.Asked) }), " ")
	}
	return p.clash(Drift, mildDriftConfidence), p.vectors.cosine(answer(a), answer(b)) < p.ObjectExclusive
}

// asking holds the words that put a question again.
var asking = claim.Terms("remind tell say sum recap summarise summarize explain")

// beyondSole finds a second thing, unlike the first, in a place that was said to have only one:
// "stored only on your phone", and then "kept on our servers".
func (p pair) beyondSole() (clash, bool) {
	a, b := p.old, p.fresh
	if !a.Sole || len(a.Outline.Words) == 0 || !p.oneTime() || !p.oneSubject() || len(a.Amounts)+len(b.Amounts) > 0 || slices.ContainsFunc(slices.Concat(a.Outline.Words, b.Outline.Words), func(w claim.Word) bool { return w.Denied }) {
		return clash{}, false
	}
	said := func(e edge, preposition string) (keys []string, text string) {
		for _, w := range e.Outline.Words {
			if !w.InSubject && !w.Verb && w.Preposition == preposition {
				keys, text = append(keys, w.Key), strings.TrimSpace(text+" "+w.Text)
			}
		}
		return keys, text
	}
	preposition := a.Outline.Words[len(a.Outline.Words)-1].Preposition
	if a.Verb != b.Verb && (preposition == "" || len(a.About) == 0 || !nested(a.About, b.About) || len(b.About) == 0) {
		return clash{}, false
	}
	was, wasText := said(a, preposition)
	is, isText := said(b, preposition)
	if len(was) == 0 || len(is) == 0 || shares(was, is) || shares(is, b.Outline.Asked) || a.Verb == be && preposition == "" || slices.ContainsFunc(is, func(key string) bool { return shares(claim.Broader(key), was) }) {
		return clash{}, false
	}
	o := p.vectors.cosine(wasText, isText)
	return p.clash(Drift, 1-o), o < p.ObjectDrift
}
