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
		_, end := s.find(f.after, from, len(s.Tokens))
		if from = end; end < 0 {
			break
		}
		if v := s.phraseFrom(end, f.Kind == "" && f.Many); s.fits(f, v) {
			add(claim{span: v, confidence: byPattern - 0.1})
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
			return c.confidence < byPattern || s.hasIn(f.unless, in.from, in.to) && !s.leadsTo(f.after, c.from) && !s.leadsTo(f.with, c.from) || !f.Named()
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
			if t.IsKind(f.Kind) && (!s.At(i+1).IsKind(f.Kind) || !s.At(i+1).IsNoun()) || f.Kind == "pastime" && t.IsVerb() && gerund(t) != "" {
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

// amateur holds the words that make "a cook" no job.
var amateur = []string{"terrible", "awful", "bad", "good", "great", "decent", "hopeless", "keen", "amateur", "avid", "aspiring", "volunteer", "hobby", "home", "big", "slow", "fast"}

// around widens a word of some kind to the name of the thing: "nurse" to "district nurse".
func (s *statement) around(i int, kind string) span {
	v := span{i, i + 1}
	if kind == "mood" || kind == "diet" || kind == "drug" || s.Tokens[i].IsVerb() && !s.At(i-1).IsNoun() {
		return v
	}
	for t := s.At(v.from - 1); (t.IsNoun() || t.IsAdjective() || t.Tag == "VBN" && !s.At(v.from-2).IsVerb() || t.Tag == "CD" && s.At(v.from-2).Is("type")) &&
		!t.Is(colourless...) && !t.IsTime() && !t.IsPerson() && v.from > i-3; t = s.At(v.from - 1) {
		v.from--
	}
	for kind == "vehicle" && (s.At(v.to).IsName() || s.At(v.to).Tag == "CD") {
		v.to++
	}
	return v
}

// nameFits reports whether a name stands where one of the field's kind could, and trims it.
func (s *statement) nameFits(f *field, v *span) bool {
	if v.to-v.from > 1 && s.hasIn(f.before, v.to-1, v.to) {
		v.to--
	}
	before, next := s.At(v.from-1), s.At(v.to)
	if s.inDate(v.from) || slices.Contains(s.present, s.Tokens[v.from].Word) && f.Name != "name" || s.Tokens[v.from].Is("ok", "tv", "gp") {
		return false
	}
	if v.from == 0 && s.hasIn(f.cues, 0, 1) { // "House is quiet" has its capital from its place.
		return false
	}
	relative := before.IsPerson() || before.Is(",") && s.At(v.from-2).IsPerson()
	person := relative || before.Is("with", "called", "named") || next.Is("and") && s.At(v.to+1).Is("i") && !before.IsPreposition() || next.Tag == "POS"
	switch f.Kind {
	case "place":
		modifies := next.IsNoun() && !next.Is("local") && !next.IsTime() && !s.hasIn(f.cues, v.to, v.to+1) && !next.Is("area", "life")
		article := before.Is("the") && !s.Tokens[v.to-1].IsKind("country") && !s.At(v.from-2).Is("in") && !next.IsNoun()
		subject := s.spanOf(s.clauseAt(v.from).Subject) == *v
		acts := subject && !slices.Contains([]string{"be", "become", "feel", "suit", "treat", "have", "grow"}, s.clauseAt(v.from).Verb)
		return !person && !strings.ContainsAny(s.text(*v), "0123456789") && !modifies && !article && !acts && !before.Is("at", "by", "about", "on")
	case "organisation":
		return !relative && (before.Is("at", "for", "by") || before.Lemma == "join" || before.Lemma == "be" || before.Lemma == "leave" || next.Lemma == "hire" ||
			before.Is("with") && s.At(v.from-2).IsNoun())
	case "person":
		noun := before
		if before.Is(",") {
			noun = s.At(v.from - 2)
		}
		if next.Is("and") && s.At(v.to+1).Is("her", "his") || next.Tag == "POS" && slices.Contains(f.Nouns, s.At(v.to+1).Lemma) {
			return false // "Ana and her husband" and "Ana's wife" are a couple of their own.
		}
		located := before.Is("in", "at", "near", "on", "the") || before.Is("to") && !s.At(v.from-2).Is("married", "engaged")
		return !located && (!relative || slices.Contains(f.Nouns, noun.Lemma) || noun.Is("someone", "guy", "girl", "man", "woman"))
	}
	return true
}

// weigh says how surely a candidate is a value of the field.
func (s *statement) weigh(f *field, v span, cued bool) claim {
	c := claim{span: v}
	last, next := s.Tokens[v.to-1], s.At(v.to)
	led := s.leadsTo(f.after, v.from) || s.leadsTo(f.with, v.from)
	switch {
	case s.hasIn(f.before, v.to, min(v.to+1, len(s.Tokens))) || s.namedAs(f, v):
		c.confidence = byPattern + 0.05
	case s.hasIn(f.unit, v.to, min(v.to+1, len(s.Tokens))) && s.At(v.from-1).Lemma == "be":
		c.confidence = byPattern
	case !s.plausible(f, v, led):
	case led:
		c.confidence = byPattern
	case !f.Named() && f.Kind != "number" && s.switchedTo(v):
		c.confidence = byContext
	case cued && !s.isOtherAttribute(f, v) || f.Kind == "pastime" && (s.clauseAt(v.from).Ceased || s.clauseAt(v.from).Negated && s.clauseAt(v.from).Perfect):
		c.confidence = byContext
	case f.Kind == "pastime" && last.Tag == "VBG" && s.clauseAt(v.from).Perfect && next.Is("since"):
		c.confidence = byContext
	case f.Always && !last.IsVerb() || f.Always && last.Tag == "VBG" && !s.clauseAt(v.from).Progressive:
		c.confidence = byKind
	case f.Kind == "place" && len(f.Examples) > 0 && (s.At(v.from-1).Is("in", "to", "of") || next.Lemma == "be") && len(s.Tokens) < 25:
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

// isOtherAttribute reports whether the name at v is the Y of "my X is Y", where X has nothing to do with the field.
func (s *statement) isOtherAttribute(f *field, v span) bool {
	c := s.clauseAt(v.from)
	subject := s.spanOf(c.Subject)
	name, owned := attributeName(c.Subject)
	return f.Named() && owned && c.Verb == "be" && v.from == s.spanOf(c.Object).from && !s.hasIn(f.cues, subject.from, subject.to) &&
		!slices.ContainsFunc(english.Terms(name), func(term string) bool { return slices.Contains(f.asked, term) })
}

// switchedTo reports whether v is the Y of the speaker's "switched from X to Y".
func (s *statement) switchedTo(v span) bool {
	c := s.clauseAt(v.from)
	return s.At(v.from-1).Is("to") && (c.Verb == "switch" || c.Verb == "change") && (c.Person == english.First || c.Object.Has("me")) &&
		s.Slice(s.spanOf(c.Phrase).from, v.from).Has("from")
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
		equated := (c.Verb == "be" || c.Verb == "become") && (here.overlaps(subject) && v.from == s.spanOf(c.Object).from || v == subject && here.overlaps(object))
		if s.apposed(i).overlaps(v) || equated || s.At(v.to).Is(",") && s.phraseStart(i) == v.to+1 {
			return true
		}
	}
	return false
}

// plausible rules out the commonest uses of a word that do not give the speaker's own value.
func (s *statement) plausible(f *field, v span, led bool) bool {
	c := s.clauseAt(v.from)
	last, next, start := s.Tokens[v.to-1], s.At(v.to), s.phraseStart(v.from)
	compound := next.IsNoun() && !next.IsTime()
	// A date that follows is no object: "swam this morning", "cheerful on Monday".
	dated := v.to < len(s.Tokens) && s.inDate(v.to) || next.IsPreposition() && v.to+1 < len(s.Tokens) && s.inDate(v.to+1)
	switch f.Kind {
	case "occupation":
		if compound {
			return next.Is("job", "role", "position", "post", "gig", "contract", "vacancy", "work", "life")
		}
		before := s.At(start - 1)
		own := c.Person == english.First && c.Verb == "be" && !s.Tokens[start].Is("my") && v.overlaps(s.spanOf(c.Object))
		someone := (s.Tokens[start].Tag == "PRP$" || before.Tag == "POS") && !own || next.Tag == "POS" || last.Tag == "NNS" || last.IsVerb() && !next.Is("", ".", ",") || s.Slice(start, v.to).Has(amateur...) || s.apposed(v.to-1).to > 0 ||
			before.Is("with", "by", "like") || before.Is("to", "from", "for") && !led && !s.has(general["changing"]) && !s.has(general["dropping"]) && !s.Slice(0, start).Has("from")
		acts := v.overlaps(s.spanOf(c.Subject)) && c.Verb != "be" && !before.Is("as", "being", "of")
		object := v.overlaps(s.spanOf(c.Object)) && !next.Is("work") && !led && !before.Is("as", "being") && c.Person == english.First && c.Verb != "be"
		return !someone && !acts && (!object || c.Verb == "go") && !c.Subject.Has("there") && (!c.Subject.Has("it", "that") || s.has(f.cues))
	case "mood":
		aimed := next.Is("you", "to", "that", "for", "of", "on", "by") || next.Is("about", "with", "at", "in") && !s.has(f.cues)
		impersonal := !led && c.Person != english.First && !s.hasIn(compiledMood, 0, len(s.Tokens))
		return (!aimed || dated) && (!compound || next.Is("mood", "frame", "state", "spirits")) && !impersonal && (!last.Is("down", "lost", "low", "flat", "blue", "content", "stuck", "empty", "alone", "hurt", "settled") || led && !next.IsPreposition() && next.Tag != "DT" && next.Tag != "PRP$" || s.hasIn(compiledMood, 0, len(s.Tokens)))
	case "pastime":
		if last.IsVerb() {
			if c.Ceased || c.Negated && c.Perfect {
				return true
			}
			transitive := next.Tag == "DT" || next.Tag == "PRP$" || next.Tag == "PRP" || next.Is("to", "into", "out", "about", "up")
			return !transitive || dated || next.Is("every", "each", "any")
		}
		return !compound || next.Is("class", "classes", "lesson", "lessons", "club", "group", "habit", "routine", "session", "sessions", "practice")
	case "name":
		// Any product is a name, so a loose cue counts only for a listed value or with a strong one.
		listed := s.hasIn(f.values, v.from, v.to)
		free := !compound && (s.Tokens[v.from].IsName() || s.At(v.from-1).Is("to", "on", "from", "not"))
		return led && (listed || last.IsName()) && !s.At(v.from-1).Is("to", "for") || listed && (free || s.hasIn(f.cues, v.to, min(v.to+1, len(s.Tokens))) && last.IsName()) || led && last.IsName() && s.has(upgrading) || f.own && len(f.Values) == 0
	case "place":
		// One moves house to a town, but files to a service.
		carried := c.Object.Head()
		return c.Verb != "move" || !carried.IsNoun() || carried.IsName() || carried.IsPerson() || s.hasIn(f.cues, s.Index(carried.Start), s.Index(carried.End)) || carried.Is("stuff", "things", "everything", "life")
	case "vehicle":
		return !last.Is("car", "bike", "van") || v.to-v.from > 1 || s.At(start).Is("a", "an")
	case "number":
		return f.own || last.Tag == "CD" && (!next.IsWord() || next.Is("and", "now", "today", "this", "last", "so", "but")) && !next.Is("%")
	}
	return f.Named() || !compound || next.IsName() || f.Kind == "diet" || f.own
}

var (
	compiledMood = compile([]string{"mood", "emotionally", "spirits", "headspace", "state of mind", "frame of mind", "i feel", "i be feeling", "word"})
	upgrading    = compile([]string{"upgrade", "downgrade", "subscribe", "tier", "subscription", "plan"})
)

// phraseFrom returns the noun phrase, gerund or adjective that starts at token i. A whole one
// runs on to the end of its clause.
func (s *statement) phraseFrom(i int, whole bool) span {
	for s.At(i).Is(":", `"`) || s.At(i).IsAdverb() || !whole && (s.At(i).Tag == "DT" || s.At(i).Tag == "PRP$" || s.At(i).Is(colourless...)) {
		i++
	}
	if i >= len(s.Tokens) {
		return span{}
	}
	to, limit := i, s.spanOf(s.clauseAt(i-1).Phrase).to
	for t := s.At(to); to < limit && t.IsWord() && !s.inDate(to) && !t.Is("now", "nowadays", "lately", "again", "these", "anymore", "instead"); t = s.At(to) {
		part := t.IsNoun() || t.IsAdjective() || t.Tag == "CD" || t.Tag == "VBG" || t.Tag == "VBN" && to == i
		if !part && (!whole || t.Is("but", "because", "so", "when", "since") || to-i >= 7 && t.IsPreposition()) {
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
	return f.Kind == "" || s.Tokens[v.to-1].IsNoun() || s.Tokens[v.from].Tag == "VBG" || f.own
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
		shaped := last.IsNoun() && !last.IsName() || f.Kind == "pastime" && last.Tag == "VBG"
		switch f.Kind {
		case "mood":
			shaped = v.to-v.from == 1 && !last.IsNoun() && last.Tag != "VBG" && s.has(f.cues)
		case "occupation":
			shaped = shaped && s.At(s.phraseStart(v.from)).Is("a", "an")
		}
		if shaped && s.plausible(f, v, true) {
			return claim{span: v, confidence: byMeaning, probe: strings.ToLower(s.text(v))}
		}
	}
}
