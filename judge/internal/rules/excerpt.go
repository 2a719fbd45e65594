package rules

import (
	"slices"
	"strings"
	"time"

	"github.com/memeval/memeval/internal/english"
)

// Overlap is how far a text has the words of the gold that suits it best.
type Overlap struct {
	// Recall is the share of the gold's key words that the text has, and Precision the share of the
	// text's that are the gold's. Words of the question count for neither.
	Recall, Precision float64
	// Needs counts the gold's key words, and Items the members of its list.
	Needs, Items int
	// Name says that the gold is a name, Last that the text has its last word, and Rival that the
	// text has a name from neither gold nor question.
	Name, Last, Rival bool
	// Swapped says that another word stands in the place of one of the gold's, and Short that a
	// member of the gold's list is missing altogether.
	Swapped, Short bool
	// Extended says that a word of the gold stands in the text only as part of another, as "daughter"
	// does in "granddaughter" and "daughter-in-law".
	Extended bool
	// Asked is the share of the question's words that the text repeats.
	Asked float64
}

// Compare holds a text against a case by its words alone, whatever it denies or leaves open.
func Compare(c Case, source string) Overlap {
	q := readQuestion(c.Question)
	return q.overlap(c.golds(q), parse(plain(source), c.Now))
}

func (q *question) overlap(golds []*gold, t *text) (best Overlap) {
	m := match{question: q, golds: golds, reply: t, said: t.terms}
	said := where(t.terms, func(x term) bool { return !q.holds(x) && !x.date.implied })
	for _, m.gold = range golds {
		needs := m.gold.needs
		if len(needs) == 0 {
			continue
		}
		has := func(want term) bool {
			return slices.ContainsFunc(t.terms, func(x term) bool { return meets(&want, &x) || m.compound(want, x) })
		}
		foreign := where(said, m.foreign)
		o := Overlap{
			Recall: float64(len(where(needs, has))) / float64(len(needs)), Precision: float64(len(said)-len(foreign)) / float64(max(len(said), 1)),
			Needs: len(needs), Items: len(m.gold.items(needs)), Last: has(needs[len(needs)-1]),
			Name:  !slices.ContainsFunc(needs, func(x term) bool { return !m.gold.tokens[x.from].Capital }),
			Rival: slices.ContainsFunc(foreign, func(x term) bool { return t.tokens[x.from].Capital }),
		}
		missing := where(needs, func(x term) bool { return !has(x) })
		o.Swapped = m.substitutes(missing)
		o.Extended = slices.ContainsFunc(missing, func(want term) bool {
			return want.kind == wordTerm && slices.ContainsFunc(foreign, func(x term) bool { return t.extends(x, m.gold.word(want.from)) })
		})
		o.Short = o.Items > 1 && slices.ContainsFunc(m.gold.items(needs), func(item []term) bool { return !slices.ContainsFunc(item, has) })
		o.Asked = float64(len(where(q.terms, func(x term) bool { return among(t.terms, x) }))) / float64(max(len(q.terms), 1))
		if best.Needs == 0 || o.Recall > best.Recall {
			best = o
		}
	}
	return best
}

// extends reports whether a term has a lower-case word as one of its own, or at the end of one. In
// "nearOslo" only a space is missing.
func (t *text) extends(x term, word string) bool {
	return slices.ContainsFunc(t.tokens[x.from:x.to], func(w english.Word) bool {
		return w.Lower == word || strings.HasSuffix(t.source[w.Start:w.End], word)
	})
}

// Sentences returns those of a text, in order of how much of the gold each has, and then of the question.
func Sentences(c Case, source string) []string {
	q := readQuestion(c.Question)
	golds, shares := c.golds(q), map[string]float64{}
	var all []string
	sentences := english.Split(source)
	for _, s := range sentences {
		if all = append(all, s.Text); len(sentences) > fewSentences && !q.glimpses(golds, s.Text) {
			continue
		}
		t := parse(plain(clip(s.Text)), time.Time{})
		shares[s.Text] = q.overlap(golds, t).Recall + min(float64(len(where(t.terms, q.holds))), 9)/1000
	}
	slices.SortStableFunc(all, func(a, b string) int { return int(1e6*shares[b]) - int(1e6*shares[a]) })
	return all
}

// fewSentences is the most that are all read closely. A context may have thousands.
const fewSentences = 40

// glimpses reports whether a sentence has the start of one of the gold's words. A figure has many
// spellings, so for that a word of the question will do.
func (q *question) glimpses(golds []*gold, sentence string) bool {
	sentence = strings.ToLower(sentence)
	starts := func(t *text) func(term) bool {
		return func(x term) bool { return strings.Contains(sentence, opening(t.word(x.from))) }
	}
	return slices.ContainsFunc(golds, func(g *gold) bool {
		figure := slices.ContainsFunc(g.needs, func(x term) bool { return x.kind != wordTerm })
		return slices.ContainsFunc(g.needs, starts(g.text)) || figure && slices.ContainsFunc(where(q.terms, func(x term) bool { return !x.name }), starts(q.text))
	})
}

// opening returns as much of a word as its inflections share.
func opening(word string) string { return word[:min(len(word), max(3, len(english.Stem(word))-1))] }
