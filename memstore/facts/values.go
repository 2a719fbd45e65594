package facts

import (
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/english"
)

// How sure each way of finding a value is. Where two fields claim the same words, the surer wins.
const (
	byPattern = 0.9
	byContext = 0.7
	byKind    = 0.6
	byMeaning = 0.55
)

// claim is a field's bid for some words.
type claim struct {
	field *field
	span
	confidence float64
	// value, when set, stands in for the words; probe is the text that the embedder must confirm.
	value, probe string
	// negative says that its cue holds a "not" of its own, as "cannot stand" does.
	negative bool
}

// claims returns the values of a field in the sentence.
func (s *statement) claims(f *field) []claim {
	var found []claim
	add := func(c claim) {
		if c.field = f; c.to > c.from && !slices.ContainsFunc(found, func(d claim) bool { return d.overlaps(c.span) }) {
			found = append(found, c)
		}
	}
	cued := s.has(f.cues)
	for _, v := range s.candidates(f) {
		if c := s.weigh(f, v, cued); c.confidence > 0 {
			add(c)
		}
	}
	for from := 0; ; {
		start, end := s.find(f.after, from, len(s.Tokens))
		if from = end; end < 0 {
			break
		}
		if v := s.phraseFrom(end, f.Kind == "" && f.Many); s.fits(f, v) {
			add(claim{span: v, confidence: byPattern - 0.1, negative: s.Slice(start, end).Has("not")})
		}
	}
	if start, _ := s.find(f.subjectOf, 0, len(s.Tokens)); start > 0 {
		if subject := s.clauseAt(start).Subject; len(english.TermsOf(subject.Tokens)) > 0 {
			add(claim{span: s.spanOf(subject), confidence: byPattern - 0.1})
		}
	}
	if len(found) == 0 && len(f.Examples) > 0 && !f.Named() {
		add(s.doubtful(f))
	}
	if len(found) > 0 && s.has(f.unless) {
		found = slices.DeleteFunc(found, func(c claim) bool {
			in := s.spanOf(s.clauseAt(c.from).Phrase)
			led := s.leadsTo(f.after, c.from) || s.leadsTo(f.with, c.from)
			ruledOut := s.hasIn(f.unless, in.from, in.to) && !led
			return c.confidence < byPattern || ruledOut || !f.Named()
		})
	}
	return found
}

// candidates returns the words that look like values of a field.
func (s *statement) candidates(f *field) []span {
	var found []span
	for from := 0; ; {
		start, end := s.find(f.values, from, len(s.Tokens))
		if from = end; end < 0 {
			break
		}
		for f.Named() && s.At(end).IsName() && !s.hasIn(f.before, end, end+1) {
			end++
		}
		found = append(found, span{start, end})
	}
	switch {
	case f.Named():
		for _, name := range s.Names() {
			if v := s.spanOf(name); s.nameFits(f, &v) {
				found = append(found, v)
			}
		}
	case f.Kind == "number":
		for _, q := range s.Quantities() {
			if v := s.spanOf(q.Phrase); !s.inDate(v.from) {
				found = append(found, v)
			}
		}
	case f.Kind != "":
		for i, t := range s.Tokens {
			modifies := s.At(i+1).IsKind(f.Kind) && s.At(i+1).IsNoun()
			practised := f.Kind == "pastime" && t.IsVerb() && gerund(t) != ""
			if t.IsKind(f.Kind) && !modifies || practised {
				found = append(found, s.around(i, f.Kind))
			}
		}
	}
	return found
}

// gerund returns the pastime that a verb names, as "swimming" for "swam", or "".
func gerund(t english.Token) string {
	base := t.Lemma
	for _, form := range []string{base + "ing", strings.TrimSuffix(base, "e") + "ing", base + base[len(base)-1:] + "ing"} {
		if (english.Token{Word: form}).IsKind("pastime") {
			return form
		}
	}
	return ""
}

var colourless = []string{"new", "old", "former", "previous", "current", "little", "own", "bad", "terrible", "awful", "full-time", "good", "great",
	"proud", "qualified", "official", "first", "second", "more", "much", "some", "usual", "regular", "same", "other", "wretched", "dreaded", "nasty"}

// around widens a word of some kind to the name of the thing: "nurse" to "district nurse".
func (s *statement) around(i int, kind string) span {
	v := span{i, i + 1}
	if slices.Contains([]string{"mood", "diet", "drug"}, kind) || s.Tokens[i].IsVerb() && !s.At(i-1).IsNoun() {
		return v
	}
	for v.from > i-3 && s.qualifies(v.from-1) {
		v.from--
	}
	for kind == "vehicle" && (s.At(v.to).IsName() || s.At(v.to).Tag == "CD") {
		v.to++
	}
	return v
}

// qualifies reports whether token i says which kind of thing the noun after it is.
func (s *statement) qualifies(i int) bool {
	t := s.At(i)
	if t.Is(colourless...) || t.IsTime() || t.IsPerson() {
		return false
	}
	participle := t.Tag == "VBN" && !s.At(i-1).IsVerb()
	numbered := t.Tag == "CD" && s.At(i-1).Is("type")
	plain := t.IsNoun() || t.IsAdjective()
	return plain || participle || numbered
}

// nameFits reports whether a name stands where one of the field's kind could, and trims it.
func (s *statement) nameFits(f *field, v *span) bool {
	if v.to-v.from > 1 && s.hasIn(f.before, v.to-1, v.to) {
		v.to--
	}
	before, next := s.At(v.from-1), s.At(v.to)
	speaker := slices.Contains(s.present, s.Tokens[v.from].Word) && f.Name != "name"
	if s.inDate(v.from) || speaker || s.Tokens[v.from].Is("ok", "tv", "gp") {
		return false
	}
	if v.from == 0 && s.hasIn(f.cues, 0, 1) { // "House is quiet" has its capital from its place.
		return false
	}
	relative := before.IsPerson() || before.Is(",") && s.At(v.from-2).IsPerson()
	switch f.Kind {
	case "place":
		return !relative && s.couldBePlace(f, *v)
	case "organisation":
		governed := slices.Contains([]string{"join", "be", "leave"}, before.Lemma) || before.Is("with") && s.At(v.from-2).IsNoun()
		employs := before.Is("at", "for", "by") || governed || next.Lemma == "hire"
		return !relative && employs
	case "person":
		noun := before
		if before.Is(",") {
			noun = s.At(v.from - 2)
		}
		andHers := next.Is("and") && s.At(v.to+1).Is("her", "his")
		if andHers || next.Tag == "POS" && slices.Contains(f.Nouns, s.At(v.to+1).Lemma) {
			return false // "Ana and her husband" and "Ana's wife" are a couple of their own.
		}
		located := before.Is("in", "at", "near", "on", "the") || before.Is("to") && !s.At(v.from-2).Is("married", "engaged")
		partner := slices.Contains(f.Nouns, noun.Lemma) || noun.Is("someone", "guy", "girl", "man", "woman")
		return !located && (!relative || partner)
	}
	return true
}

func (s *statement) couldBePlace(f *field, v span) bool {
	before, next, c := s.At(v.from-1), s.At(v.to), s.clauseAt(v.from)
	withMe := next.Is("and") && s.At(v.to+1).Is("i") && !before.IsPreposition()
	if withMe || before.Is("with", "called", "named", "at", "by", "about", "on") || next.Tag == "POS" {
		return false
	}
	thing := next.IsNoun() && !next.Is("local", "area", "life") && !next.IsTime()
	modifies := thing && !s.hasIn(f.cues, v.to, v.to+1)
	theTown := before.Is("the") && !s.Tokens[v.to-1].IsKind("country")
	article := theTown && !s.At(v.from-2).Is("in") && !next.IsNoun()
	acts := s.spanOf(c.Subject) == v && !slices.Contains([]string{"be", "become", "feel", "suit", "treat", "have", "grow"}, c.Verb)
	standsAlone := !modifies && !article
	return !strings.ContainsAny(s.text(v), "0123456789") && standsAlone && !acts
}

// weigh says how surely a candidate is a value of the field.
func (s *statement) weigh(f *field, v span, cued bool) claim {
	c := claim{span: v}
	last, next := s.Tokens[v.to-1], s.At(v.to)
	led := s.leadsTo(f.after, v.from) || s.leadsTo(f.with, v.from)
	switchedTo := last.IsKind(f.Kind) && s.At(v.from-1).Is("to") && s.has(general["changing"])
	located := s.At(v.from-1).Is("in", "to", "of") || next.Lemma == "be"
	gerundNoun := last.Tag == "VBG" && !s.clauseAt(v.from).Progressive
	mayBeHome := f.Kind == "place" && len(f.Examples) > 0 && located
	switch {
	case s.hasIn(f.before, v.to, min(v.to+1, len(s.Tokens))) || s.namedAs(f, v):
		c.confidence = byPattern + 0.05
	case s.hasIn(f.unit, v.to, min(v.to+1, len(s.Tokens))) && s.At(v.from-1).Lemma == "be":
		c.confidence = byPattern
	case !s.plausible(f, v, led):
	case led:
		c.confidence = byPattern
	case cued, switchedTo, f.Kind == "pastime" && lapsed(s.clauseAt(v.from)):
		c.confidence = byContext
	case f.Always && (!last.IsVerb() || gerundNoun):
		c.confidence = byKind
	case mayBeHome && len(s.Tokens) < 25:
		c.confidence, c.probe = byMeaning, s.Text[:s.Tokens[v.from].Start-s.Start]+"London"+s.Text[last.End-s.Start:]
	}
	if f.Kind == "name" && c.confidence > 0 && s.hasIn(f.values, v.from, v.to) {
		c.confidence = max(c.confidence, byPattern+0.02)
	}
	if f.Kind == "pastime" && last.IsVerb() && !last.IsKind("pastime") {
		c.value = gerund(last)
	}
	return c
}

// namedAs reports whether the name at v is that of one of the field's nouns: "my wife, Ana",
// "my wife is Ana" or "Ana is my wife".
func (s *statement) namedAs(f *field, v span) bool {
	c := s.clauseAt(v.from)
	for i, t := range s.Tokens {
		if !slices.Contains(f.Nouns, t.Lemma) || s.At(i-1).Is("business", "dance", "climbing", "study", "lab", "tennis", "gym", "running") {
			continue
		}
		here, subject, object := span{i, i + 1}, s.spanOf(c.Subject), s.spanOf(c.Complement)
		follows, leads := here.overlaps(subject) && v.from == s.spanOf(c.Object).from, v == subject && here.overlaps(object)
		links := c.Verb == "be" || c.Verb == "become"
		equated := links && (follows || leads)
		setOff := s.At(v.to).Is(",") && s.phraseStart(i) == v.to+1
		if s.apposed(i).overlaps(v) || equated || setOff {
			return true
		}
	}
	return false
}

// phraseFrom returns the noun phrase, gerund or adjective that starts at token i. A whole one
// runs on to the end of its clause.
func (s *statement) phraseFrom(i int, whole bool) span {
	leading := func(t english.Token) bool { return !whole && (determines(t) || t.Is(colourless...)) }
	for s.At(i).Is(":", `"`) || s.At(i).IsAdverb() || leading(s.At(i)) {
		i++
	}
	if i >= len(s.Tokens) {
		return span{}
	}
	to, limit := i, s.spanOf(s.clauseAt(i-1).Phrase).to
	timed := func(i int) bool {
		return s.inDate(i) || s.At(i).Is("now", "nowadays", "lately", "again", "these", "anymore", "instead")
	}
	for t := s.At(to); to < limit && t.IsWord() && !timed(to); t = s.At(to) {
		participle := t.Tag == "VBN" && to == i
		part := describes(t) || t.Tag == "VBG" || participle
		breaks := t.Is("but", "because", "so", "when", "since") || to-i >= 7 && t.IsPreposition()
		if !part && (!whole || breaks) {
			break
		}
		to++
	}
	for to > i && english.IsStop(s.Tokens[to-1].Word) {
		to--
	}
	return span{i, to}
}

// fits reports whether whatever followed one of a field's After phrases can be its value.
func (s *statement) fits(f *field, v span) bool {
	if v.to <= v.from || s.Tokens[v.from].Is("how", "that", "what", "it", "you", "your", "this", "those", "them") || s.Tokens[v.to-1].Is("time", "space", "room", "offer", "lot") {
		return false
	}
	if f.Named() && !f.own {
		// Someone who writes no capitals still moves to leeds.
		return s.Text == strings.ToLower(s.Text) && s.At(v.from-1).IsPreposition()
	}
	nominal := s.Tokens[v.to-1].IsNoun() || s.Tokens[v.from].Tag == "VBG"
	return f.Kind == "" || nominal || f.own
}

// doubtful returns an unlisted word that stands where the field's values do, for the embedder to judge.
func (s *statement) doubtful(f *field) claim {
	for from := 0; ; {
		_, end := s.find(f.with, from, len(s.Tokens))
		if from = end; end < 0 {
			return claim{}
		}
		v := s.phraseFrom(end, false)
		if v.to <= v.from || v.to-v.from > 3 || s.clauseAt(v.from).Person != english.First {
			continue
		}
		last := s.Tokens[v.to-1]
		activity := f.Kind == "pastime" && last.Tag == "VBG"
		shaped := last.IsNoun() && !last.IsName() || activity
		switch f.Kind {
		case "mood":
			adjectival := !last.IsNoun() && last.Tag != "VBG"
			shaped = v.to-v.from == 1 && adjectival && s.has(f.cues)
		case "occupation":
			shaped = shaped && s.At(s.phraseStart(v.from)).Is("a", "an")
		}
		if shaped && s.plausible(f, v, true) {
			return claim{span: v, confidence: byMeaning, probe: strings.ToLower(s.text(v))}
		}
	}
}

func determines(t english.Token) bool { return t.Tag == "DT" || t.Tag == "PRP$" }

// describes reports whether a token can stand between an article and its noun.
func describes(t english.Token) bool { return t.IsNoun() || t.IsAdjective() || t.Tag == "CD" }

// lapsed reports whether a habit has ended: it was given up, or has not been kept up ("I have not swum").
func lapsed(c english.Clause) bool { return c.Ceased || c.Negated && c.Perfect }
