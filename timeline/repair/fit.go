package repair

import (
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/english"
)

var wordKinds = strings.Fields("occupation relative partner illness drug sport pastime animal colour instrument language food drink diet vehicle genre country")

// kindsOf returns a bit for each of wordKinds that a word is of.
func kindsOf(word english.Token) (bits uint) {
	for i, kind := range wordKinds {
		if word.IsKind(kind) {
			bits |= 1 << i
		}
	}
	return bits
}

// likeness says how well one value could stand in for another: 0 is not at all, 1 is only by part
// of speech, and about 3 is two values of one narrow class.
func likeness(old, next mention) float64 {
	a, b := old.class, next.class
	both := func(classes ...class) bool { return a.in(classes...) && b.in(classes...) }
	score := 0.0
	switch {
	case both(name, noun, adjective, verb):
		return wordLikeness(old, next)
	case a == b && a == count:
		score = 2.6
		if strings.Contains(old.key, ".") == strings.Contains(next.key, ".") {
			score += 0.3 * float64(strings.Count(old.key, "."))
		} else if next.of.at(next.from).Tag == "CD" && !strings.ContainsAny(next.String(), "0123456789") {
			score -= 0.5 // Nobody corrects a decimal in words.
		}
	case a == b:
		score = 3.1
	case both(date, weekday), both(date, ordinal):
		score = 2.2
	case both(count, clock):
		// A bare number is a time only if it could be one.
		bare := old
		if b == count {
			bare = next
		}
		if score = 1; len(bare.key) <= 2 || strings.Contains(bare.key, ".") {
			score = 2.1
		}
	case both(count, year), both(count, ordinal), both(count, code), both(date, month), both(weekday, ordinal), both(measure, count) && !old.hasParts() && !next.hasParts():
		score = 1.8
	case both(name, code), both(month, weekday), both(date, year):
		score = 1
	default:
		return 0
	}
	if a == b && a.in(count, money, measure) {
		score += quantityLikeness(old, next)
	}
	if a == b && a.in(code, measure) && shape(old.key) == shape(next.key) {
		score += 0.5
	}
	return score
}

func (m mention) hasParts() bool { return m.to-m.from > 1 }

// shape writes a code with its digits left out.
func shape(key string) string {
	return strings.Map(func(r rune) rune {
		if r >= '0' && r <= '9' || r == '.' {
			return -1
		}
		return r
	}, key)
}

func wordLikeness(old, next mention) float64 {
	a, b := old.head(), next.head()
	score := 0.5
	plain := next.class.open() && (next.class != verb || inflection(next) == "")
	switch {
	case old.class == name && next.class == name:
		if score = 2.3; old.hasParts() && next.hasParts() {
			score += 0.3
		}
		if old.hasParts() && shared(old.of.terms(old.run, run{}), next.of.terms(next.run, run{})) > 0 {
			score += 0.4 // "Mill Road" and "Mill Lane"
		}
		if listed("title", old.of.at(old.from).Word) && listed("title", next.of.at(next.from).Word) {
			score += 0.6
		}
	case old.class == verb && next.class == verb:
		if score = 1.2; inflection(old) == inflection(next) {
			score += 0.3
		}
	case old.class == next.class:
		if score = 1; a.Tag == b.Tag {
			score += 0.3
		}
	case plain && next.alone() && old.class != verb:
		score = 1
	case old.class == verb && next.alone() && next.class != name:
		score = 0.8
	case old.class == verb || next.class == verb:
		score = 0.2
	}
	line := func(m mention) int {
		if first := m.of.at(m.from); m.class == verb {
			return alternatives[first.Lemma]
		}
		return alternatives[m.head().Word]
	}
	units := listed("unit", a.Word) && listed("unit", b.Word) || listed("currency", a.Word) && listed("currency", b.Word)
	rivals := line(old) > 0 && line(old) == line(next)
	if rivals || units && old.class == next.class || old.kinds&next.kinds != 0 {
		score = max(score+0.6, 2.5)
	}
	if old.part && listed("unit", a.Word) && !units && old.of.at(old.from-1).Tag != "NN" {
		score -= 0.6 // Only a unit replaces a unit.
	}
	return score + spelling(a.Word, b.Word)
}

// spelling says how easily one word slips out for another.
func spelling(a, b string) float64 {
	switch m, n := len(a), len(b); {
	case a == b:
	case m > 3 && n > 3 && a[:3] == b[:3]:
		return 0.4
	case m > 5 && n > 5 && a[m-5:] == b[n-5:]:
		return 0.7 // "import" and "export"
	}
	return 0
}

// alike reports whether two names have more in common than being names.
func alike(old, next mention) bool { return likeness(old, next) > 2.65 }

func inflection(m mention) string {
	switch tag := m.of.tokens[m.from].Tag; tag {
	case "VBD", "VBN":
		return "past"
	case "VBG", "VBZ":
		return tag
	}
	return ""
}

// neighbour returns the word beside a mention in its phrase, passing over articles on the left.
func (m mention) neighbour(step int) (english.Token, bool) {
	i := m.to
	if step < 0 {
		for i = m.from - 1; m.of.at(i).Is("a", "an", "the", "my", "our", "actually", "about", "around", "roughly", "only", "$", "£", "€"); {
			i--
		}
	}
	token := m.of.at(i)
	return token, token.IsWord() && !breaks(token)
}

// parallel says how far two values stand among the same words.
func parallel(old, next mention) float64 {
	score := 0.0
	for _, step := range []int{-1, 1} {
		a, ok := old.neighbour(step)
		b, _ := next.neighbour(step)
		switch {
		case !ok || a.Word != b.Word && a.Lemma != b.Lemma:
		case !english.IsStop(a.Word):
			score += 1.1
		case step < 0 && (a.IsPreposition() || a.Is("every", "each")):
			score += 1
		default:
			score += 0.4
		}
	}
	if a, b := old.of.at(old.from-1), next.of.at(next.from-1); a.Is("a", "an") && b.Is("a", "an") || a.Is("the", "my") && a.Word == b.Word {
		score += 0.3
	} else if a.Is("a", "an") && next.head().Tag == "NNS" {
		score -= 0.4
	} else if bare := next.head().Tag == "NN" && next.article() == "" && next.alone(); bare && a.Is("the") {
		if old.class == noun && old.kinds&next.kinds == 0 {
			score -= 0.35
		}
	}
	// "They were pears" is not about one thing.
	if old.class == noun && old.head().Tag == "NN" && next.of.at(next.clause().from).Is("they") {
		score -= 0.6
	}
	// "It gets in at 12" repeats more of one clause than the preposition that both have.
	if a, b := old.of.at(old.from-2), next.of.at(next.from-2); a.IsWord() && a.Word == b.Word && old.afterPreposition() && old.of.at(old.from-1).Word == next.of.at(next.from-1).Word {
		score += 0.4
	}
	if old.of.past(old.clause()) && next.of.past(next.clause()) && !old.class.open() {
		score += 0.35
	}
	// "Print the form… sign it": the pronoun stands for the old verb's object.
	if old.class == verb && next.class == verb && next.of.at(next.to).Is("it", "them", "him", "her") {
		score += 0.9
	}
	return score
}

// topical says how far the correction speaks of the clause that holds the old value.
func topical(old, next mention, correction run) float64 {
	return old.amid(old.of.whole()).spokenOfBy(next.amid(correction))
}

// setting is the terms around a value: those of its clause, and of a wider run.
type setting struct {
	of           *text
	clause, wide []string
}

func (m mention) amid(wide run) setting {
	return setting{m.of, m.of.terms(m.clause(), m.run), m.of.terms(wide, m.run)}
}

// spokenOfBy is topical for a caller that holds each value against many others.
func (old setting) spokenOfBy(next setting) float64 {
	near := shared(next.clause, old.clause)
	far := shared(next.wide, old.clause) - near
	wide := shared(next.wide, old.wide) - near - far
	if old.of == next.of {
		wide = 0
	}
	return 0.7*float64(min(near, 2)) + 0.55*float64(min(max(far, 0), 1)) + 0.2*float64(min(max(wide, 0), 1))
}

// focus says how likely an ordinary word is to be the point of its clause, which tends to come
// after the verb or a preposition. What opens a clause is its topic, and seldom the slip.
func focus(old mention) float64 {
	if !old.class.in(noun, adjective) {
		return 0
	}
	if before, _ := old.neighbour(-1); before.IsPreposition() || before.IsVerb() {
		return 0.15
	}
	if old.of.bare(run{old.clause().from, old.from}) || old.head().IsAdverb() {
		return -0.2
	}
	return 0
}

// prominence says how far a value is offered as the right one.
func prominence(m mention) float64 {
	t, phrase := m.of, m.phrase()
	score, distance := 0.0, 3
	led := false
	for _, c := range t.with(admits, edits, leads, rejects, quotes) {
		gap := t.phrase[m.from] - t.phrase[c.from]
		if c.role != leads || gap == 0 && !t.has(admits, edits) {
			distance = min(distance, max(gap, -gap))
		}
		precedes := c.to <= m.from && m.from-c.to <= 4 && t.bare(run{c.to, m.from})
		led = led || precedes && c.role != rejects && c.role != quotes
	}
	before, _ := m.neighbour(-1)
	// The cue may follow: "Pecans, I mean".
	trailed := m.alone() && t.at(phrase.to).Is(",") && slices.ContainsFunc(t.with(admits, edits), func(c cue) bool {
		return c.from == phrase.to+1 && t.around(c.run, t.phrase) == c.run && t.at(c.to-1).Is("mean", "meant", "rather", "say", "said")
	})
	switch {
	case led || trailed:
		score += 0.7
	case before.Lemma == "be":
		score += 0.6
	}
	if t.bare(run{m.to, phrase.to}) {
		if score += 0.3; t.bare(run{phrase.from, m.from}) {
			score += 0.4
		}
	}
	return score - 0.25*float64(max(distance-1, 0))
}
