package repair

import (
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/english"
)

// replyTo returns the turn that followed one of the speaker's, or nil if there is none to read.
func (s *scene) replyTo(t *text) *text {
	if i := t.index + 1; i < s.now && len(s.turns[i].Text) < longestTurn {
		return s.text(i)
	}
	return nil
}

// answersQuestion reports whether the turn follows a question, to which "no" is just an answer.
func (s *scene) answersQuestion(t *text) bool {
	return t.index > 0 && strings.Contains(s.turns[t.index-1].Text, "?")
}

// supplies reports whether the new value is the answer to a question: "What time?" "Sorry, 8".
func (s *scene) supplies(p pair) bool {
	t := p.next.of
	if !s.answersQuestion(t) || len(s.turns[t.index-1].Text) > longestTurn {
		return false
	}
	a, _ := p.old.neighbour(1)
	sameUnit := p.old.class == measure && p.next.class == measure && p.old.head().Lemma == p.next.head().Lemma
	if b, _ := p.next.neighbour(1); a.IsNoun() && a.Lemma == b.Lemma || sameUnit {
		return false // It counts what the old value counted.
	}
	return t.opensBeforeCue(p.next) && p.next.class.open() || t.opensWith(p.next) && p.next.class.in(s.text(t.index-1).asksFor()...)
}

// opensWith reports whether a value is in the first phrase that has any.
func (t *text) opensWith(m mention) bool {
	first := slices.IndexFunc(t.mentions, func(n mention) bool { return !t.signal[n.from] })
	return first >= 0 && t.mentions[first].phrase() == m.phrase()
}

// opensBeforeCue reports whether a value opens the turn, a sentence ahead of any cue. In "Rice,
// please. Sorry, and a cola" the cue belongs to what follows.
func (t *text) opensBeforeCue(m mention) bool {
	cues := t.with(admits, edits, hints)
	return t.opensWith(m) && len(cues) > 0 && cues[0].from >= m.to && !t.sameSentence(m, mention{run: cues[0].run})
}

// asksFor returns the classes of value that would answer the turn's questions.
func (t *text) asksFor() (wanted []class) {
	for i, token := range t.tokens {
		switch next := t.at(i + 1); {
		case !t.asking[i]:
		case token.Is("when"), token.Is("what", "which") && listed("names date", next.Word):
			wanted = append(wanted, date, weekday, month, year, ordinal, clock)
		case token.Is("what") && next.Is("time"):
			wanted = append(wanted, clock, count)
		case token.Is("how") && next.Is("many", "much", "old", "long", "far", "often", "big"):
			wanted = append(wanted, count, money, measure, percent)
		case token.Is("who", "where"):
			wanted = append(wanted, name)
		}
	}
	return wanted
}

// readsBack reports whether a reply repeats a value without tying it to anything new, as "So that's
// six?" does and "Is the party at six too?" does not.
func (t *text) readsBack(old mention) bool {
	return !t.has(adds) && slices.ContainsFunc(t.mentions, func(m mention) bool {
		return m.same(old) && !slices.ContainsFunc(t.mentions, func(n mention) bool {
			return n.class.in(noun, name) && n.from > 0 && n.meets(m.clause()) && !slices.Contains(old.of.stems, english.Stem(n.head().Word))
		})
	})
}
