package repair

import (
	"slices"

	"github.com/memeval/memeval/internal/english"
)

// sides parts a correction's values into those that it calls wrong and those that it may offer.
func (t *text) sides() (wrong, offered []mention) {
	for _, m := range t.mentions {
		disowned := slices.ContainsFunc(t.with(rejects, quotes), func(c cue) bool {
			if c.to > m.from || t.phrase[c.to-1] != t.phrase[m.from] {
				return false
			}
			for i := c.to; i < m.from; i++ {
				// "I said it was due in May but I meant June": the second cue ends the quotation.
				if t.signal[i] && t.at(i).Is("meant", "mean", "actually", "not", "should") || c.role == rejects && t.at(i).Is("is", "was", "its") {
					return false
				}
			}
			return true
		})
		// "The 10 should be 20", and "by Friday I meant Saturday".
		subject := slices.ContainsFunc(t.with(edits, admits), func(c cue) bool {
			return c.from == m.to && t.at(c.from).Is("should", "i") && !t.at(c.to-1).Is("mean") && slices.ContainsFunc(t.mentions, func(n mention) bool {
				return n.from >= c.to && t.phrase[n.from] == t.phrase[m.from] && likeness(m, n) > 2
			})
		})
		switch {
		case disowned && t.at(m.from-1).Is("said", "typed", "wrote") && t.at(m.to).Is("by"):
			wrong = append(wrong, m)
		case t.signal[m.from], t.imagined(m), t.explains(m):
		case disowned || subject || t.blamed(m):
			wrong = append(wrong, m)
		default:
			offered = append(offered, m)
		}
	}
	return wrong, offered
}

// blamed reports whether a value is the subject of an admission: "Monday was a slip", "Page 7 has a typo".
func (t *text) blamed(m mention) bool {
	return t.at(m.to).Is("is", "was", "has", "had") && slices.ContainsFunc(t.with(admits), func(c cue) bool {
		return c.from == m.to || c.from == m.to+2 && t.at(m.to+1).Is("a") && t.phrase[c.from] == t.phrase[m.from]
	})
}

// explains reports whether a word only tells how the slip came about or came to light: "I read the
// wrong column", "I just checked the label".
func (t *text) explains(m mention) bool {
	if !m.class.open() && m.class != name {
		return false
	}
	from := t.compound(m).from
	return slices.ContainsFunc(t.with(admits, edits), func(c cue) bool {
		last := t.at(c.to - 1)
		switch {
		case c.to > from || t.phrase[c.to-1] != t.phrase[from]:
			return false
		case last.Is("wrong", "old", "bad", "autocorrect"):
			return c.to == from
		}
		return last.Is("misread", "misheard", "muddled", "confused", "checked", "rechecked", "read", "reread", "found", "saw") && !t.at(c.from).Is("should", "ought", "that", "it", "this", "supposed") &&
			t.at(c.to).Is("the", "my", "your") && from == c.to+1
	})
}

// accountsFor reports whether a later phrase than the new value's says what an old one really belongs
// to, as in "Oslo, sorry. Bergen was last year". The speaker thus points to their slip.
func (t *text) accountsFor(old mention, after int) bool {
	return old.class.in(name, noun) && slices.ContainsFunc(t.mentions, func(m mention) bool {
		phrase, verb := m.phrase(), m.to
		if t.at(verb).Is("one") {
			verb++
		}
		confirms := (english.Phrase{Tokens: t.tokens[phrase.from:phrase.to]}).Has("right", "fine", "correct", "same", "still", "ok", "okay")
		subject := t.bare(run{phrase.from, m.from}) && t.at(verb).Lemma == "be"
		return m.same(old) && phrase.from >= after && subject && !confirms
	})
}

// compound returns the widest value that has another as a part.
func (t *text) compound(m mention) run {
	wide := m.run
	for _, n := range t.mentions {
		if wide.within(n.run) {
			wide = n.run
		}
	}
	return wide
}

// imagined reports whether a value is only supposed, wished for or regretted.
func (t *text) imagined(m mention) bool {
	return slices.ContainsFunc(t.with(unreal), func(c cue) bool { return c.to <= m.from && t.phrase[c.from] == t.phrase[m.from] })
}
