package generate

import (
	"context"
	"slices"
	"strings"

	"gonum.org/v1/gonum/blas/blas32"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/model"
)

// sameSubject is the cosine from which a real remark may bear on a woven fact, under the default
// embedder. It errs on the low side: to pass over an attribute costs only variety.
const sameSubject = 0.36

// realTalk is what a real history speaks of.
type realTalk struct {
	// all holds every word of it, and own those of the sentences in which people speak of themselves.
	all, own words
	// kinds holds the classes of things, such as "vehicle", that those sentences name.
	kinds english.Set
	// remarks are those sentences and their parts, and vectors their meanings if there is an embedder.
	remarks []string
	vectors [][]float32
}

func readTalk(u *datasets.User) *realTalk {
	t := &realTalk{kinds: english.Set{}}
	var texts []string
	for _, s := range u.Sessions {
		for _, turn := range s.Turns {
			if texts = append(texts, turn.Speaker, turn.Text); turn.ByPerson() {
				t.hear(turn.Text)
			}
		}
	}
	slices.Sort(t.remarks)
	t.remarks = slices.Compact(t.remarks)
	t.all, t.own = wordsOf(texts...), wordsOf(t.remarks...)
	return t
}

func (t *realTalk) hear(text string) {
	for _, s := range english.Analyse(text) {
		if !s.Has("i", "me", "my", "mine", "we", "our") && !slices.ContainsFunc(s.Clauses, speaksOfSelf) {
			continue
		}
		// A sentence that lists several facts is like none of them as a whole.
		t.remarks = append(t.remarks, s.Text)
		from := 0
		for i, token := range s.Tokens {
			t.kinds[english.KindNamed(token.Lemma)] = true
			for _, kind := range english.Kinds(token) {
				t.kinds[kind] = true
			}
			if last := i == len(s.Tokens)-1; last || token.Is(",", ";", "and", "but", "so") {
				if part := s.Slice(from, i+1); len(english.TermsOf(part.Tokens)) > 0 {
					t.remarks = append(t.remarks, part.Text)
				}
				from = i + 1
			}
		}
	}
	delete(t.kinds, "")
}

func speaksOfSelf(c english.Clause) bool { return c.Person == english.First }

// mentions reports whether the history has any of the phrases.
func (t *realTalk) mentions(phrases ...string) bool { return slices.ContainsFunc(phrases, t.all.holds) }

// namesAnswer reports whether a person speaks of one of an attribute's values, or of anything of their class.
func (t *realTalk) namesAnswer(a Attribute) bool {
	kind := english.KindNamed(a.Name)
	pet := kind == "cat" || kind == "dog"
	return slices.ContainsFunc(a.Values, t.own.holds) || t.kinds[kind] || pet && t.kinds["animal"]
}

// bearsOn reports whether a remark is near in meaning to what any of the templates would say.
func (t *realTalk) bearsOn(ctx context.Context, e model.Embedder, templates []string, s slots) (bool, error) {
	if len(t.vectors) == 0 {
		return false, nil
	}
	texts := make([]string, len(templates))
	for i, template := range templates {
		texts[i] = strings.ReplaceAll(diceFor(template).say([]string{template}, s), turnMark, " ")
	}
	woven, err := e.Embed(ctx, texts)
	vector := func(v []float32) blas32.Vector { return blas32.Vector{N: len(v), Inc: 1, Data: v} }
	return slices.ContainsFunc(woven, func(a []float32) bool {
		return slices.ContainsFunc(t.vectors, func(b []float32) bool { return blas32.Dot(vector(a), vector(b)) >= sameSubject })
	}), err
}

// untouchedBy returns a part of the world of which a history says nothing.
func (w *World) untouchedBy(ctx context.Context, t *realTalk, e model.Embedder, d dice) (*World, error) {
	var err error
	if e != nil && len(t.remarks) > 0 {
		t.vectors, err = e.Embed(ctx, t.remarks)
	}
	bears := func(s slots, templates ...[]string) (near bool) {
		if err == nil {
			near, err = t.bearsOn(ctx, e, slices.Concat(templates...), s)
		}
		return near
	}
	out := &World{
		wording: w.wording,
		Events: where(w.Events, func(e Event) bool {
			return !t.mentions(e.Topic...) && !t.mentions(e.Event) && !bears(nil, []string{e.Event})
		}),
		Traits: where(w.Traits, func(trait Trait) bool {
			shown := func(p Pole) bool { return bears(nil, p.Shows) }
			return !t.mentions(trait.Topic...) && !bears(voice(""), trait.Ask) && !slices.ContainsFunc(trait.Poles, shown)
		}),
	}
	touched := func(a Attribute) bool {
		asked := voice("")
		asked["label"] = a.Label
		return t.mentions(a.Topic...) || t.mentions(a.Label) || t.namesAnswer(a) || bears(asked, a.Ask, a.Topic)
	}
	room := map[bool]int{false: maxWovenChanging, true: maxWovenFixed}
	for _, a := range shuffled(d, w.Attributes) {
		tied := where(w.Attributes, func(b Attribute) bool { return b.Name == a.Name || slices.Contains(a.Topic, b.Name) })
		a.Values = where(a.Values, func(v string) bool { return !t.mentions(v) })
		if room[a.Fixed] > 0 && len(a.Values) >= minValues && !slices.ContainsFunc(tied, touched) {
			room[a.Fixed]--
			out.Attributes = append(out.Attributes, a)
		}
	}
	return out, err
}
