package repair

import (
	"slices"
	"strings"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
)

// patience is how many turns later a reply that only points ("the first", "yes") is still taken
// as the answer. One that names a candidate is taken for as long as the question is open.
const patience = 2

// mostWaiting is how many of the latest open questions a turn is tried against.
const mostWaiting = 12

// waiting returns the speaker's open questions, latest first.
func (s *scene) waiting() (open []Outcome) {
	for _, at := range slices.Backward(s.open[max(len(s.open)-mostWaiting, 0):]) {
		if q := s.outcomes[at]; q.Speaker == s.turns[s.now].Who() {
			open = append(open, q)
		}
	}
	return open
}

// mentionAt returns the value at a span that Replay has checked.
func (s *scene) mentionAt(turn int, at chat.Span) mention {
	t := s.text(turn)
	p := english.Phrase{Tokens: t.tokens}
	from := min(p.Index(at.Start), len(t.tokens)-1)
	r := run{from, max(p.Index(at.End), from+1)}
	if i := slices.IndexFunc(t.mentions, func(m mention) bool { return m.run == r }); i >= 0 {
		return t.mentions[i]
	}
	return mention{run: r, of: t, class: noun, key: squeeze(t.words(r))}
}

// answer reads the turn as the reply to an open question.
func (s *scene) answer() (Step, bool) {
	brief := len(strings.Fields(s.turns[s.now].Text)) <= briefTurn
	for _, q := range s.waiting() {
		// A late reply may hold nothing but a candidate and a value.
		if !brief && s.now-q.RepairTurn > patience {
			break
		}
		if outcomes, ok := s.reply(s.text(s.now), q); ok {
			return Step{Outcomes: outcomes, Closes: q.Source.Turn}, true
		}
	}
	return Step{}, false
}

func (s *scene) reply(t *text, q Outcome) ([]Outcome, bool) {
	fresh := s.now-q.RepairTurn <= patience
	all := english.Phrase{Tokens: t.tokens}
	if len(t.tokens) == 0 || t.asking[0] {
		return nil, false
	}
	withdraws := all.Has("neither", "nevermind", "nvm") || all.HasRun("never", "mind") || all.HasRun("leave", "it") || all.HasRun("forget", "it")
	if fresh && len(t.tokens) < 14 && withdraws {
		return nil, true
	}
	var candidates []mention
	for _, c := range q.Candidates {
		candidates = append(candidates, s.mentionAt(c.Turn, c.Span))
	}
	var next *mention
	if at := s.holder(q.AfterSpan, q.After); at >= 0 {
		m := s.mentionAt(at, q.AfterSpan)
		next = &m
	}
	if len(candidates) == 0 {
		return s.replyUnplaced(t, next, fresh)
	}
	picked := pick(t, candidates, fresh)
	if len(picked) == 0 {
		return nil, false
	}
	given := valueFor(t, picked[0], candidates)
	// Anything more than a candidate and a value is a new remark that happens to mention one.
	known := s.text(q.RepairTurn).terms(s.text(q.RepairTurn).whole(), run{})
	for _, c := range candidates {
		known = append(known, c.of.terms(c.of.whole(), run{})...)
	}
	if given != nil && (next == nil || likeness(picked[0], *given) > 2) {
		known, next = append(known, t.terms(given.run, run{})...), given
	}
	words := t.terms(t.whole(), run{})
	if extra := len(words) - shared(words, known); extra > 2 || !fresh && extra > 0 || t.has(changed) {
		return nil, false
	}
	last := candidates[len(candidates)-1]
	switch {
	case len(candidates) == 1 && next != given && !all.Has("yes", "yeah", "yep", "right", "correct", "exactly", "please"):
		return nil, all.Has("no", "nope")
	case q.Reason == AmbiguousReferent && given == nil && picked[0] != last:
		return []Outcome{pair{old: last, next: picked[0]}.outcome()}, true
	case next == nil && len(candidates) == 1:
		return nil, false
	case next == nil:
		return []Outcome{ask(ValueMissing, picked, nil)}, true
	}
	var found []Outcome
	for _, old := range picked {
		found = append(found, pair{old: old, next: *next}.outcome())
	}
	return found, true
}

// replyUnplaced reads the answer to "What should it replace?", which must quote an earlier value.
func (s *scene) replyUnplaced(t *text, next *mention, fresh bool) ([]Outcome, bool) {
	if !fresh {
		return nil, false
	}
	turns, _ := s.earlier(t, true)
	var pairs []pair
	for _, u := range turns {
		for _, old := range s.standing(u) {
			if next != nil && u != next.of && t.says(t.whole(), old) && likeness(old, *next) >= 1 {
				pairs = append(pairs, pair{old: old, next: *next, score: likeness(old, *next)})
			}
		}
	}
	if rank(pairs); len(pairs) == 0 {
		// There is nothing on record to change, so a reply that states the value settles it.
		return nil, next != nil && t.says(t.whole(), *next) && !t.has(admits)
	}
	if rivals := rivalsOf(pairs[0], pairs, false); len(rivals) > 1 {
		return []Outcome{ask(AmbiguousTarget, rivals, next)}, true
	}
	return []Outcome{pairs[0].outcome()}, true
}

// pick returns the candidates that a reply singles out: by their own words, by position, or all of them.
func pick(t *text, candidates []mention, fresh bool) []mention {
	all := english.Phrase{Tokens: t.tokens}
	if fresh && (len(candidates) == 1 || all.Has("both") || all.HasRun("all", "of")) {
		return candidates
	}
	wrong, _ := t.sides()
	var named, spared []mention
	for i, c := range candidates {
		own := c.of.terms(c.clause(), run{})
		for j, d := range candidates {
			theirs := d.of.terms(d.clause(), run{})
			if d.of == c.of && d.clause() == c.clause() {
				theirs = d.of.terms(d.clause(), c.run)
			}
			own = slices.DeleteFunc(own, func(term string) bool { return i != j && slices.Contains(theirs, term) })
		}
		denied := slices.ContainsFunc(wrong, func(w mention) bool { return !w.same(c) && shared(t.terms(w.run, run{}), own) > 0 })
		if !denied {
			if spared = append(spared, c); shared(t.terms(t.whole(), run{}), own) > 0 {
				named = append(named, c)
			}
		}
	}
	switch {
	case len(named) == 1:
		return named
	case len(named) > 0 || !fresh:
		return nil
	case len(spared) == 1:
		return spared
	}
	for i, words := range [][]string{{"first", "1st", "former", "earlier"}, {"second", "2nd"}, {"third", "3rd"}, {"fourth", "4th"}, {"fifth", "5th"}} {
		if i < len(candidates) && all.Has(words...) {
			return candidates[i : i+1]
		}
	}
	if all.Has("last", "latter", "latest") {
		return candidates[len(candidates)-1:]
	}
	return nil
}

// valueFor returns the new value that a reply gives for a candidate, if it gives one.
func valueFor(t *text, old mention, candidates []mention) *mention {
	_, offered := t.sides()
	var pairs []pair
	for _, m := range offered {
		points := m.class == ordinal && len(candidates) > 1 && (t.at(m.to).Is("one") || old.class != ordinal)
		repeated := slices.ContainsFunc(candidates, func(c mention) bool { return c.of.says(c.of.whole(), m) })
		like := likeness(old, m)
		fits := like > 2 || like >= 1 && prominence(m) >= 0.2
		if fits && !repeated && !points {
			pairs = append(pairs, pair{next: m, score: like + prominence(m)})
		}
	}
	if rank(pairs); len(pairs) == 0 {
		return nil
	}
	return &pairs[0].next
}
