package facts

import (
	"slices"

	"github.com/memeval/memeval/internal/english"
)

func asserted(c english.Clause) bool { return c.Mood == english.Statement || c.Mood == english.Hedge }

// stance returns what the sentence says of the value at v. It reports false for a value that is
// only asked about, wished for, planned or supposed.
func (s *statement) stance(v span, ends cues) (Stance, bool) {
	c := s.clauseAt(v.from)
	in := s.spanOf(c.Phrase)
	afterVerb := s.Tokens[v.from].Start >= c.VerbToken.Start
	ending := s.hasIn(ends, in.from, in.to) || !afterVerb && s.hasIn(general["over"], v.to, in.to)
	reached := afterVerb || c.Person == english.First
	ceases := c.Ceased && (reached || c.Negated)
	notYet := c.Negated && !c.Ceased
	notLately := c.Negated && c.Perfect && c.Has("for", "since", "in")
	switch {
	case !s.real(v, c):
		return "", false
	case s.givesWay(v):
		return Ended, true
	case c.HasRun("ruled", "out"):
		return Denied, true
	case ending && notYet && !s.hasIn(general["over"], v.to, in.to): // "It has not cleared up."
		return Holds, true
	case ending && !s.succeeds(v, c):
		return Ended, true
	case s.bygone(v, c):
		return Former, true
	case ceases && !s.succeeds(v, c):
		return Ended, true
	case notLately && c.Person == english.First:
		return Ended, true // "I haven't swum for months."
	case c.Negated && reached && !s.succeeds(v, c):
		return Denied, true
	}
	return Holds, true
}

// real reports whether the value is put forward as a fact.
func (s *statement) real(v span, c english.Clause) bool {
	in := s.spanOf(c.Phrase)
	// "As a nurse, what should I eat?" and "Should I sell my flat in Leeds?" take it as given.
	given := s.At(in.from).Is("as", "being") && v.from <= in.from+4 && s.At(v.to).Is(",")
	request := c.Mood == english.Command && (s.has(general["changing"]) || s.Has("update", "note", "call"))
	found := c.Modal != "" && c.Verb == "find" && c.Has("me")
	unsaid := !asserted(c) && !given
	if unsaid && !request && !found {
		return false
	}
	if at := slices.IndexFunc(s.Clauses, func(d english.Clause) bool { return d.Start == c.Start }); at > 0 && (c.Link == "" || c.Link == "that") {
		if before := s.Clauses[at-1]; before.Has("worried", "afraid", "scared", "feared", "chance", "possible", "rumour") && !s.Slice(s.spanOf(before.Phrase).to, in.from).Has(",", "-", ";") {
			return false
		}
	}
	if c.Link == "before" || c.Link == "until" && c.Tense != english.Past {
		return false
	}
	// A later "but" starts afresh: "I applied for ages, but now I'm a vet".
	from := 0
	for i := range v.from {
		if s.Tokens[i].Is("but", ";", "now", "finally", "instead") {
			from = i
		}
	}
	return !s.hasIn(general["unreal"], from, len(s.Tokens)) || s.hasIn(general["present"], in.from, in.to) && !s.hasIn(general["unreal"], in.from, in.to)
}

// givesWay reports whether the words name the value at v as the one left behind.
func (s *statement) givesWay(v span) bool {
	c := s.clauseAt(v.from)
	start := s.phraseStart(v.from)
	before := s.At(start - 1)
	if before.Is("in", "at", "on", "as") && s.At(start-2).Is("not", "than") {
		return true
	}
	negatesVerb := c.Negated && before.Is("not") && s.At(start-2).IsVerb()
	switch {
	case s.leadsTo(general["giving way"], v.from) && !s.HasRun("not", "only") && !negatesVerb:
		return true
	case before.Is("from") || before.Is("being") && s.At(start-2).Is("from"):
		went := c.Verb == "go" && (c.Perfect || s.Has("being"))
		leaves := c.Verb == "recover" || went || verbs["dropping"][c.Verb]
		return s.has(general["changing"]) || leaves
	}
	ofSpeaker := c.Person == english.First || c.Object.Has("me") && v.overlaps(s.spanOf(c.Subject))
	// What one quits in a place is not the place.
	onlyWhere := before.Is("in") && !slices.Contains([]string{"sell", "give up", "pack in"}, c.Verb)
	dropped := verbs["dropping"][c.Verb] && !c.Negated && ofSpeaker
	return dropped && !s.succeeds(v, c) && !onlyWhere
}

// succeeds reports whether the value is what comes in place of something dropped in its clause,
// as in "left Leeds for York" and "quit to become a baker".
func (s *statement) succeeds(v span, c english.Clause) bool {
	verb := s.Index(c.VerbToken.Start)
	if v.from <= verb {
		return false
	}
	between := s.Tokens[verb+1 : v.from]
	drops := verbs["dropping"][c.Verb]
	stopsToBe := c.Ceased && c.Has("become", "be", "work")
	turnsTo := drops || c.Verb == "have" || stopsToBe
	links := map[string]bool{
		"with": c.Verb == "replace" || c.Verb == "swap",
		"to":   turnsTo && !c.Negated,
		"for":  drops,
		"and":  len(between) > 1 && between[len(between)-1].Word != "and",
	}
	return slices.ContainsFunc(between, func(t english.Token) bool { return links[t.Word] || t.Is("favour", "favor", "but", ",", "-", ":", ";") })
}

// bygone reports whether the value belongs to a past that the speaker is only recalling.
func (s *statement) bygone(v span, c english.Clause) bool {
	in := s.spanOf(c.Phrase)
	for i := v.from - 1; i >= in.from && !s.Tokens[i].Is("new", "now", "for", "to", "current"); i-- {
		if s.Tokens[i].Is("old", "former", "previous", "ex", "then") && s.At(s.phraseStart(min(i+1, v.from))).Tag == "PRP$" && !s.At(i-1).Is("year", "years") {
			return true
		}
	}
	used := slices.Contains(c.Chain, "use")
	pastState := c.Tense == english.Past && verbs["stative"][c.Verb] && c.Link != "since"
	ledByPast := s.hasIn(general["bygone"], in.from, v.from)
	switch {
	case used || ledByPast:
		return true
	case s.hasIn(general["present"], in.from, in.to) && !pastState:
		return false
	case c.Tense != english.Present && s.hasIn(general["bygone"], 0, in.from):
		return true
	case c.Tense != english.Past:
		return false
	case s.hasIn(general["bygone"], in.from, in.to) && !verbs["changing"][c.Verb]:
		return true
	}
	setsScene := c.Link == "when" || c.Link == "while" || c.At(0).Is("when", "while")
	return s.lasted(v, c) || setsScene && !s.has(general["present"])
}

// lasted reports whether a clause in the past tense tells of a state that somebody was in.
func (s *statement) lasted(v span, c english.Clause) bool {
	// "I started working there" tells of a beginning, not of a time gone by.
	if s.Tokens[v.from].IsKind("mood") || slices.Contains(c.Chain, "start") || slices.Contains(c.Chain, "begin") {
		return false
	}
	somebody := c.Person == english.First || c.Subject.Head().IsPerson() || c.Subject.Has("he", "she")
	personal := somebody || v.overlaps(s.spanOf(c.Subject)) || c.Subject.Head().Is("job", "home", "plan")
	possessed := c.Verb != "have" || v.overlaps(s.spanOf(c.Object))
	state := verbs["stative"][c.Verb] && c.Verb != "feel" && possessed
	spell := c.Progressive && c.Verb == "see" || c.Verb == "spend"
	return personal && (state || spell)
}
