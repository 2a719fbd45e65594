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
