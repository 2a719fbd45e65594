package evidence

import (
	"regexp"
	"slices"
	"strings"

	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/timeline"
)

// The forms of a phrase.
const (
	formName      = "name"
	formNoun      = "noun"
	formLong      = "long noun"
	formNumber    = "number"
	formDuration  = "duration"
	formPredicate = "predicate"
	formAction    = "action"
	formReason    = "reason"
	formSentence  = "sentence"
	formReader    = "reader's"
)

// mostPhrases bounds the work on a sentence that runs on and on.
const mostPhrases = 60

// span is the tokens [from, to) of a statement, with the forms that it has.
type span struct {
	from, to int
	forms    []string
}

var title = regexp.MustCompile(`["“]([^"”]{2,60})["”]`)

// spans returns the runs of words that could be an answer.
func (s statement) spans(w wanted, proposed string) []span {
	var found []span
	add := func(form string, p english.Phrase) {
		from := s.Index(p.Start)
		to := from + len(p.Tokens)
		if at := slices.IndexFunc(found, func(v span) bool { return v.from == from && v.to == to }); at >= 0 {
			found[at].forms = append(found[at].forms, form)
		} else if len(found) < mostPhrases && slices.ContainsFunc(p.Tokens, w.isNew) {
			found = append(found, span{from, to, []string{form}})
		}
	}
	bytes := func(start, end int) english.Phrase { return s.Slice(s.Index(start), s.Index(end)) }
	add(formSentence, s.Slice(0, len(s.Tokens)))
	if at := strings.Index(s.Text, proposed); at >= 0 && proposed != "" {
		add(formReader, bytes(at, at+len(proposed)))
	}
	for _, p := range s.Names() {
		add(formName, p)
	}
	for _, m := range title.FindAllStringSubmatchIndex(s.Text, -1) {
		add(formName, bytes(m[2], m[3]))
	}
	for _, d := range timeline.FindDurations(s.Text) {
		add(formDuration, bytes(d.Start, d.End))
	}
	for _, q := range s.Quantities() {
		add(formNumber, s.Slice(s.Index(q.Start), s.measureEnd(s.Index(q.End))))
	}
	nouns := s.NounPhrases()
	for i, p := range nouns {
		add(formNoun, p)
		// "A flat in Ghent", and "figs, pears and plums".
		for j := i + 1; j < min(i+4, len(nouns)) && s.joins(s.Index(nouns[j-1].End), s.Index(nouns[j].Start)); j++ {
			add(formLong, bytes(p.Start, nouns[j].End))
		}
	}
	for _, c := range s.Clauses {
		add(formPredicate, c.Complement)
		add(formAction, bytes(c.VerbToken.Start, c.End))
		if slices.Contains([]string{"because", "since", "as", "cause"}, c.Link) || c.Start == s.At(0).Start && strings.Contains(s.Text[c.End:], "so ") {
			add(formReason, c.Phrase)
		}
	}
	return found
}

// measureEnd returns where a measure ends whose number ends at token i: "3 times a week".
func (s statement) measureEnd(i int) int {
	if s.At(i).IsNoun() {
		i++
	}
	if s.At(i).Is("a", "an", "per", "each") && s.At(i+1).IsTime() {
		i += 2
	}
	return i
}

// joins reports whether the tokens [from, to) only join two noun phrases.
func (s statement) joins(from, to int) bool {
	return to > from && to-from <= 2 && !slices.ContainsFunc(s.Tokens[from:to], func(t english.Token) bool {
		return !t.Is(",", "and", "or", "&", "of", "in", "at", "for", "with", "on", "near", "by")
	})
}

// phrases returns the statement's possible answers, given the rules reader's own, which may be zero.
func (s statement) phrases(w wanted, own reader.Candidate, in setting) []Phrase {
	if slices.Contains([]english.AnswerType{english.AsksDate, english.AsksYesNo, english.AsksOrder}, w.Asks) {
		// These answers are no part of a statement, and are worked out from it.
		whole := Phrase{Text: own.Text, to: len(s.Tokens), typed: own.Typed}
		if w.Asks == english.AsksYesNo {
			whole.Text = s.verdict(w)
		} else if whole.Text == "" {
			whole.Text = s.Text
		}
		return []Phrase{whole}
	}
	var all []Phrase
	for _, v := range s.spans(w, own.Text) {
		p := Phrase{Text: s.Slice(v.from, v.to).Text, from: v.from, to: v.to}
		p.typed = own.Typed && strings.Contains(p.Text, own.Text)
		for _, form := range v.forms {
			p.Features.add(form, 1)
			p.Features.add(form+" for "+w.wants(), 1)
		}
		p.Features.flag("reader's typed", own.Typed && slices.Contains(v.forms, formReader))
		p.Features.flag("holds the typed", p.typed)
		if v.to-v.from <= 8 {
			fit := s.addType(&p.Features, w, v)
			p.Features.add("fit", fit)
			p.Features.add("fit held", fit*w.mean(s.held))
			p.Features.add("fit near", fit*w.mean(in.near))
			p.Features.add("fit prompted", fit*one(s.nth == 0 && in.prompt.Asks == w.Asks))
			s.addPlace(&p.Features, w, v)
		}
		s.addWords(&p.Features, w, v)
		all = append(all, p)
	}
	return all
}

// verdict answers a question of yes or no from the statement's clause on the topic.
func (s statement) verdict(w wanted) string {
	switch {
	case w.Has("or"):
		return s.Text
	case (s.ends(w) || s.clause(w).Negated && !leaves(s.clause(w))) != leaves(w.Main):
		return "No: " + s.Text
	}
	return "Yes: " + s.Text
}

// ends reports whether the statement says that the topic is over.
func (s statement) ends(w wanted) bool {
	c := s.clause(w)
	return leaves(c) && (!c.Negated || c.Ceased) || s.HasRun("no", "more") || c.HasRun("finished", "with") || c.HasRun("done", "with") || c.HasRun("off", "the")
}

func leaves(c english.Clause) bool {
	return c.Ceased || slices.Contains(words["leaving"], c.Verb) || slices.Contains([]string{"give up", "break up", "split up", "pack in", "call off"}, c.Verb)
}

// wants names the type of answer a little more finely than Asks does.
func (w wanted) wants() string {
	switch {
	case w.Asks != english.AsksThing:
		return string(w.Asks)
	case w.judges:
		return "judgement"
	case w.Focus != "" || w.Kind != "":
		return "member"
	case w.Main.Verb == "do":
		return "deed"
	}
	return "thing"
}

// addType measures whether the phrase is the right sort of thing, and returns how surely it is.
func (s statement) addType(f *Features, w wanted, v span) (fit float64) {
	p, before := s.Slice(v.from, v.to), s.At(v.from-1)
	head, located := p.Head(), before.Is(words["locating"]...)
	named := slices.ContainsFunc(p.Tokens, func(t english.Token) bool { return t.IsName() && w.isNew(t) })
	var like, kin float64
	for i := v.from; i < v.to; i++ {
		if t := s.Tokens[i]; w.isNew(t) {
			for _, term := range s.terms[i] {
				like = max(like, w.focus.Like(term))
				for _, a := range w.anchors {
					kin = max(kin, a.Like(term))
				}
			}
			fit = max(fit, one(w.Kind != "" && t.IsKind(w.Kind)))
		}
	}
	f.add("of the kind", fit)
	f.add("like the focus", min(1, 2*like))
	f.add("like an anchor", min(1, 2*kin))
	f.flag("is the focus", w.Focus != "" && head.Lemma == w.Focus)
	f.flag("is the focus, named", w.Focus != "" && named && p.Has(w.Focus))
	f.flag("a name for a member", named && w.Asks == english.AsksThing && w.At(0).Is("which") && w.Kind == "")
	f.flag("a time", head.IsTime() && w.Asks != english.AsksDuration && w.Asks != english.AsksFrequency)
	f.flag("a person for a thing", head.IsPerson() && w.Asks != english.AsksPerson && w.Kind == "")
	switch w.Asks {
	case english.AsksPerson:
		return one(named && !before.Is("in", "at", "into", "near")) + unsure*one(!named && head.IsPerson() && w.isNew(head))
	case english.AsksName:
		return one(named && s.names(w, s.Index(head.Start))) + 0.3*one(named && !located)
	case english.AsksPlace:
		return one(named && (located || p.Has("in"))) + 0.5*one(!named && located && !head.IsTime() && !head.IsPerson())
	case english.AsksDuration:
		return one(slices.Contains(v.forms, formDuration))
	case english.AsksFrequency:
		return one(p.Has(words["often"]...))
	case english.AsksNumber:
		for _, q := range s.Quantities() {
			if q.Start >= p.Start && q.End <= p.End && !q.Ordinal {
				fit = max(fit, s.fits(w, q))
			}
		}
		return fit * s.number(w)
	}
	return max(fit, min(1, 2*like))
}

// addPlace measures where the phrase stands among the question's words.
func (s statement) addPlace(f *Features, w wanted, v span) {
	var left, right float64
	for i := range s.Tokens {
		if share := w.share(s.terms[i]); i < v.from {
			left += share / float64(v.from-i)
		} else if i >= v.to {
			right += share / float64(1+i-v.to)
		}
	}
	f.add("follows the topic", min(1, 2*left))
	f.add("leads to the topic", min(1, 2*right))
	before := s.At(v.from - 1)
	f.flag("same preposition", before.IsPreposition() && (w.At(0).Is(before.Word) || w.At(len(w.Tokens)-2).Is(before.Word)))
	f.flag("named", before.Is("called", "named", ":", "like", "-"))
	f.flag("left behind", before.Is(words["former"]...) || s.At(v.from-2).Is("told", "instead") || s.At(v.from+1).Is("old"))
	f.flag("said to be now", s.At(v.to).Is("now", "instead"))
	at := slices.IndexFunc(s.Clauses, func(c english.Clause) bool { return c.End > s.At(v.from).Start })
	if at < 0 {
		f.flag("fragment", true)
		return
	}
	c, start := s.Clauses[at], s.At(v.from).Start
	subject, object := start < c.VerbToken.Start, !c.Object.IsZero() && start >= c.Object.Start && start < c.Object.End
	verb := likeness(w.verb, s.terms[s.Index(c.VerbToken.Start)])
	f.add("clause", w.share(slices.Concat(s.terms[s.Index(c.Start):s.Index(c.End)]...)))
	f.flag("subject", subject && w.Asks != english.AsksPerson)
	f.flag("subject for a person", subject && w.Asks == english.AsksPerson)
	f.flag("object", object)
	f.add("object of the verb", verb*one(object))
	f.add("with the verb", verb)
	f.add("equated", one(c.Verb == "be" && object)*w.share(slices.Concat(s.terms[s.Index(c.Start):v.from]...)))
	f.flag("clause denied", c.Negated)
	f.flag("clause ended", w.present() && leaves(c))
	f.flag("clause unreal", !w.intends && c.Mood != english.Statement && c.Mood != english.Command)
	f.flag("clause of another", c.Person == english.Third && s.ofAnother(w, c))
}

// addWords measures what the phrase is made of.
func (s statement) addWords(f *Features, w wanted, v span) {
	var news, echoes float64
	for _, t := range s.Tokens[v.from:v.to] {
		if w.isNew(t) && !t.Is(words["vague"]...) && !t.IsTime() {
			news++
		} else if t.IsWord() && !english.IsStop(t.Word) && !w.isNew(t) {
			echoes++
		}
	}
	f.flag("empty", news == 0)
	f.add("news", min(news, 3)/3)
	f.add("echoes", min(echoes, 2)/2)
	f.add("long", min(1, float64(v.to-v.from)/15))
}
