package reader

import (
	"regexp"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/timeline"
)

var (
	frequency = regexp.MustCompile(`(?i)\b(?:(?:once|twice|(?:\w+ or )?\w+ (?:times|days|nights|mornings)) (?:a|an|per|each|every) (?:\w+ )??(?:day|week|fortnight|month|year)s?|(?:every|each|most) (?:other |\w+ )??(?:day|morning|evening|night|week|weekend|month|year|\w+day)s?|(?:mon|tues|wednes|thurs|fri|satur|sun)days?|(?:bi-?)?(?:daily|weekly|fortnightly|monthly|yearly))\b`)
	weekly    = regexp.MustCompile(`(?i)\b(?:mon|tues|wednes|thurs|fri|satur|sun)days\b`)
	clock     = regexp.MustCompile(`(?i)\b\d{1,2}(?::\d\d){1,2}(?:\s?[ap]\.?m\b)?|\b\d{1,2}\s?[ap]\.?m\b`)
	quoted    = regexp.MustCompile(`["“]([^"”]{2,60}?)[.,!]?["”]`)
)

// typed returns the phrase of a line that is of the type asked for, or "".
func (a asked) typed(l line) string {
	s := l.analysis()
	switch a.Asks {
	case english.AsksDate:
		if days := weekly.FindString(s.Text); days != "" && a.Main.Tense == english.Present {
			return days
		}
		return dateIn(l)
	case english.AsksDuration:
		return a.duration(s)
	case english.AsksFrequency:
		return frequency.FindString(s.Text)
	case english.AsksNumber:
		return a.number(s)
	case english.AsksReason:
		return reason(s)
	case english.AsksPerson:
		return a.nearest(s, func(p english.Phrase) bool {
			described := p.Head().IsPerson() && (p.Head().Lemma != a.Focus || len(p.Names()) > 0)
			return described || p.Head().IsName() && !s.At(s.Index(p.Start)-1).Is("in", "at", "to")
		})
	case english.AsksPlace:
		return a.place(s)
	case english.AsksName:
		return a.name(s)
	case english.AsksThing, english.AsksManner:
		return a.thing(s)
	}
	return ""
}

// dateIn dates a line as a reader with no calendar would: by the date that it spells out, or else
// by the day on which it was said. It finds nothing in a line that speaks of no time at all.
func dateIn(l line) string {
	dates := timeline.FindDates(l.text, l.time)
	for _, m := range dates {
		if !m.Relative || l.time.IsZero() {
			return l.text[m.Start:m.End]
		}
	}
	if len(dates) > 0 {
		return timeline.On(l.time).String()
	}
	return ""
}

func (a asked) duration(s english.Sentence) string {
	var found []english.Phrase
	for _, d := range timeline.FindDurations(s.Text) {
		p := s.Slice(s.Index(d.Start), s.Index(d.End))
		if s.At(s.Index(d.End)).Is("ago") && a.Has("ago") {
			p = s.Slice(s.Index(d.Start), s.Index(d.End)+1)
		}
		if found = append(found, p); d.Unit == a.Focus {
			return p.Text
		}
	}
	return a.closest(s, found)
}

func (a asked) number(s english.Sentence) string {
	if time := clock.FindString(s.Text); time != "" && a.Focus == "time" && !a.Plural {
		return time
	}
	dates := timeline.FindDates(s.Text, a.during.From)
	money := a.Has("much", "price", "cost", "salary", "budget", "amount") && !a.Has("weight", "time")
	var found []english.Phrase
	for _, q := range s.Quantities() {
		dated := slices.ContainsFunc(dates, func(m timeline.Mention) bool { return m.Start <= q.Start && q.Start < m.End })
		rank := q.Ordinal && q.Unit != a.Focus
		if dated || rank || !a.isNew(q.Phrase) {
			continue
		}
		currency := strings.ContainsAny(q.Unit, "$£€")
		price := currency && money
		if q.Unit != "" && (q.Unit == a.Focus || price) {
			return q.Text
		}
		p, end := q.Phrase, s.Index(q.End)
		otherUnit := currency || (english.Token{Word: q.Unit}).IsTime()
		if a.Focus != "" && a.Plural && otherUnit {
			continue
		}
		if s.At(end).IsNoun() && !a.Plural {
			p = s.Slice(s.Index(q.Start), end+1)
		}
		found = append(found, p)
	}
	if len(found) == 0 && a.Focus == "time" && s.Has("twice") {
		return "twice"
	}
	return a.closest(s, found)
}

// reason returns what follows "because", or the purpose in "I went there to rest".
func reason(s english.Sentence) string {
	for i, t := range s.Tokens {
		noun := s.At(i-1).IsAdjective() || s.At(i-1).Tag == "DT" // "a good cause"
		dueTo := t.Is("due", "thanks") && s.At(i+1).Is("to")
		if t.Is("because", "cause") && !noun || dueTo {
			if s.At(i+1).Is("of", "to") {
				i++
			}
			return s.Slice(i+1, len(s.Tokens)).Text
		}
	}
	for i, t := range s.Tokens {
		infinitive := t.Tag == "TO" && s.At(i+1).Tag == "VB"
		if infinitive && (s.At(i-1).IsNoun() || s.At(i-1).IsAdverb()) {
			return s.Slice(i, len(s.Tokens)).Text
		}
	}
	return ""
}

func (a asked) place(s english.Sentence) string {
	located := func(p english.Phrase) bool {
		return s.At(s.Index(p.Start)-1).Is("in", "at", "to", "from", "near", "on", "under", "into", "inside", "behind") && !p.Head().IsTime() && !p.Head().IsPerson()
	}
	if a.Focus == "country" {
		if text := a.nearest(s, func(p english.Phrase) bool { return p.Head().IsKind("country") }); text != "" {
			return text
		}
	}
	named := a.nearest(s, func(p english.Phrase) bool {
		return p.Head().IsName() && (located(p) || s.At(s.Index(p.Start)-1).Is("visit", "visited", "visiting"))
	})
	if named != "" || !slices.Contains([]string{"", "place", "location"}, a.Focus) {
		return named
	}
	return a.nearest(s, located)
}

func (a asked) name(s english.Sentence) string {
	if m := quoted.FindStringSubmatch(s.Text); m != nil && !strings.Contains(a.text, m[1]) {
		return m[1]
	}
	return a.closest(s, slices.DeleteFunc(s.Names(), func(p english.Phrase) bool { return !a.isNew(p) || a.addresses(s, p) }))
}

// thing finds the members of the class that the question names, or the phrase that says more of its focus.
func (a asked) thing(s english.Sentence) string {
	if a.Kind != "" {
		var members []string
		for i, t := range s.Tokens {
			modifies := s.At(i+1).IsKind(a.Kind) && t.IsNoun()
			if !t.IsKind(a.Kind) || !a.isNew(s.Slice(i, i+1)) || modifies {
				continue
			}
			from := i
			for t.IsNoun() && a.qualifies(s.At(from-1)) {
				from--
			}
			members = append(members, s.Slice(from, i+1).Text)
		}
		if len(members) > 0 {
			return strings.Join(members, ", ")
		}
	}
	if a.Asks != english.AsksThing || a.Focus == "" {
		return ""
	}
	if slices.Contains([]string{"book", "novel", "movie", "film", "game", "song", "show", "series", "album", "band", "team", "company", "brand", "app"}, a.Focus) {
		if name := a.name(s); name != "" {
			return name
		}
	}
	return a.nearest(s, func(p english.Phrase) bool {
		news := slices.ContainsFunc(p.Tokens, func(t english.Token) bool {
			nominal := t.IsNoun() || t.Tag == "VBG"
			return t.Lemma != a.Focus && nominal && t.Tag != "POS"
		})
		return p.Head().Lemma == a.Focus && news
	})
}

func (a asked) qualifies(t english.Token) bool {
	describes := t.IsAdjective() && a.Kind != "animal"
	return !t.IsTime() && (t.IsNoun() || describes)
}

// untyped returns the part of a line that says most beyond the question, with a bonus for how
// well its clause lines up with the question's.
func (a asked) untyped(l line) (string, float64) {
	s := l.analysis()
	if a.Asks == english.AsksDate && !l.time.IsZero() {
		return timeline.On(l.time).String(), 0
	}
	var chosen english.Clause
	top := -1.0
	for _, c := range s.Clauses {
		score := 0.0
		for _, term := range english.TermsOf(c.Tokens) {
			if slices.Contains(a.topic, term) {
				score++
			} else {
				score += 0.15
			}
		}
		if a.isNew(c.Phrase) && score > top {
			chosen, top = c, score
		}
	}
	over := a.Stage == english.Current && endsSomething(s)
	opposite := chosen.Leaning()*a.Leaning() < 0
	denies := opposite || chosen.Negated || chosen.Ceased || over
	switch {
	case top < 0:
		return s.Slice(0, len(s.Tokens)).Text, -namesNothing
	case a.Asks == english.AsksYesNo && a.Has("or"):
		return chosen.Text, 0
	case a.Asks == english.AsksYesNo && denies:
		return "No: " + chosen.Text, 0
	case a.Asks == english.AsksYesNo:
		return "Yes: " + chosen.Text, 0
	case a.Asks == english.AsksReason || a.Asks == english.AsksManner && a.Focus == "":
		return s.Slice(s.Index(chosen.VerbToken.Start), len(s.Tokens)).Text, 0
	}
	bonus := 0.0
	aligned := english.Stem(chosen.VerbToken.Word) == english.Stem(a.Main.VerbToken.Word) && !english.IsStop(chosen.Verb)
	if aligned {
		bonus = sameVerb
	}
	rest := chosen.Complement
	switch after := s.Slice(s.Index(chosen.End), len(s.Tokens)); {
	case a.Main.Verb == "do" && !english.IsStop(chosen.Verb):
		rest = s.Slice(s.Index(chosen.VerbToken.Start), s.Index(chosen.End))
	case a.hasNewNoun(rest):
	case a.hasNewNoun(chosen.Subject):
		rest = chosen.Subject
	case a.hasNewNoun(after):
		rest = after
	case !a.isNew(rest):
		rest = s.Slice(s.Index(chosen.VerbToken.Start), s.Index(chosen.End))
	}
	if !a.hasNewNoun(rest) && a.Focus != "feeling" {
		bonus -= namesNothing
	}
	return a.trim(rest).Text, bonus
}

// endsSomething reports whether a sentence tells of an end or a lack, which answers "Do I still…?".
func endsSomething(s english.Sentence) bool {
	return s.Has("no", "instead") || slices.ContainsFunc(s.Clauses, func(c english.Clause) bool {
		return c.Negated || c.Ceased || slices.Contains(ending, c.Verb)
	})
}

var ending = []string{"end", "finish", "stop", "quit", "leave", "resign", "retire", "give up", "drop", "cancel", "sell", "lose", "break up"}

// hasNewNoun reports whether a phrase names something that the question does not.
func (a asked) hasNewNoun(p english.Phrase) bool {
	for i, t := range p.Tokens {
		if (t.IsNoun() || slices.Contains([]string{"VBG", "CD"}, t.Tag)) && a.isNew(p.Slice(i, i+1)) {
			return true
		}
	}
	return false
}

// trim cuts from both ends of a phrase whole parts that only repeat the question or give a date.
func (a asked) trim(p english.Phrase) english.Phrase {
	var cuts []int
	for i, t := range p.Tokens {
		leads := t.IsPreposition() && !t.Is("of")
		if i == 0 || leads || t.Is("-", ";", "last", "yesterday", "recently", "lately") {
			cuts = append(cuts, i)
		}
	}
	cuts = append(cuts, len(p.Tokens))
	for len(cuts) > 2 && !a.isNew(p.Slice(cuts[0], cuts[1])) {
		cuts = cuts[1:]
	}
	for n := 1; n+1 < len(cuts); n++ {
		if !a.isNew(p.Slice(cuts[n], cuts[n+1])) && (n+2 == len(cuts) || !a.isNew(p.Slice(cuts[n], len(p.Tokens)))) {
			cuts = cuts[:n+1]
		}
	}
	if len(cuts) < 2 {
		return p
	}
	if first := p.At(cuts[0]); first.IsPreposition() && cuts[0]+1 < cuts[1] {
		cuts[0]++
	}
	return p.Slice(cuts[0], cuts[len(cuts)-1])
}

// isNew reports whether a phrase has a content word that is not the question's, a speaker's name or a time.
func (a asked) isNew(p english.Phrase) bool {
	for i, t := range p.Tokens {
		if t.IsTime() || t.Tag == "UH" || slices.Contains(a.speakers, t.Text) {
			continue
		}
		if slices.ContainsFunc(english.TermsOf(p.Tokens[i:i+1]), func(term string) bool { return !slices.Contains(a.Terms, term) }) {
			return true
		}
	}
	return false
}

// addresses reports whether a name is only the listener's, as in "Thanks, Mel!".
func (asked) addresses(s english.Sentence, p english.Phrase) bool {
	before, after := s.At(s.Index(p.Start)-1), s.At(s.Index(p.End))
	afterComma := before.Is(",") && !s.At(s.Index(p.Start)-2).IsNoun()
	setOff := before.Word == "" || before.Tag == "UH" || afterComma
	return setOff && !after.IsWord() && after.Tag != "POS"
}

// nearest returns the noun phrase that passes a test and stands closest to the question's words.
func (a asked) nearest(s english.Sentence, keep func(english.Phrase) bool) string {
	return a.closest(s, slices.DeleteFunc(s.NounPhrases(), func(p english.Phrase) bool { return !keep(p) || !a.isNew(p) || a.addresses(s, p) }))
}

func (a asked) closest(s english.Sentence, phrases []english.Phrase) string {
	text, top := "", -1.0
	for _, p := range phrases {
		pull, at := 0.0, s.Index(p.Start)
		for i := range s.Tokens {
			if terms := english.TermsOf(s.Tokens[i : i+1]); len(terms) > 0 && slices.Contains(a.topic, terms[0]) {
				pull += 1 / float64(2+max(at-i, i-at))
			}
		}
		if pull > top {
			text, top = p.Text, pull
		}
	}
	return text
}
