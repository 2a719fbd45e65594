package evidence

import (
	"regexp"
	"slices"
	"time"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/memstore/internal/search"
	"github.com/memeval/memeval/retrieval"
)

const (
	// The best turnsRead turns are read, and of a long one its best sentencesRead sentences.
	turnsRead, sentencesRead = 10, 8
	// The first sentencesEmbedded of them are compared with the question by meaning.
	sentencesEmbedded = 20
	// A word counts fully in the sentence itself, and for less in the sentence before it, to which
	// a pronoun may point, in the rest of its turn, and in the two turns before that.
	inPrevious, inTurn, inContext = 0.75, 0.6, 0.5
	// minLikeness is the least at which one word stands for another.
	minLikeness = 0.3
	// Above alike, two words are taken for the same thing.
	alike = 0.5
	// A statement that stands no more surely than doubtful is another's, or is not put forward as so.
	doubtful = 0.2
)

// statement is a sentence that might hold the answer.
type statement struct {
	english.Sentence
	turn chat.Turn
	time time.Time
	// rank is that of its turn in the search, from 0.
	rank int
	// start is its first byte in the turn, and nth counts the sentences before it there.
	start, nth int
	// terms holds the retrieval.Terms of each token.
	terms [][]string
	// own is how far each anchor is in the sentence, and held how far it is in or near it.
	own, held []float64
	// stands is how surely the sentence says that something is so of the one asked about.
	stands float64
	// cosine is its closeness in meaning to the question, or 0 under BM25.
	cosine float64
	// askedName says that it opens the reply to a question about a name.
	askedName bool
	// leads says that no sentence of its turn holds more of the question.
	leads bool
}

var asksName = regexp.MustCompile(`(?i)\b(name|called|who)\b[^.!?]*\?\s*$`)

func readStatements(w wanted, turns []search.Turn) []statement {
	var all []statement
	for rank, t := range turns[:min(turnsRead, len(turns))] {
		var before []string
		for _, earlier := range t.Session.Turns[max(0, t.At-2):t.At] {
			before = append(before, retrieval.Terms(earlier.Text)...)
		}
		found := readTurn(w, t, rank)
		if t.At > 0 && len(found) > 0 && found[0].nth == 0 {
			found[0].askedName = asksName.MatchString(t.Session.Turns[t.At-1].Text)
		}
		for i := range found {
			for a, anchor := range w.anchors {
				held := max(found[i].own[a], inContext*likeness(anchor, before))
				for j, other := range found {
					held = max(held, map[bool]float64{true: inPrevious, false: inTurn}[j == i-1]*other.own[a]*other.stands)
				}
				found[i].held = append(found[i].held, held)
			}
		}
		all = append(all, found...)
	}
	return all
}

// readTurn analyses the sentences of a turn, or of a long turn those that hold most of the question.
func readTurn(w wanted, t search.Turn, rank int) []statement {
	sentences := english.Split(t.Said().Text)
	order := make([]retrieval.Scored, len(sentences))
	for i, s := range sentences {
		order[i] = retrieval.Scored{At: i, Score: w.overlap(retrieval.Terms(s.Text))}
	}
	retrieval.Sort(order)
	if order = order[:min(sentencesRead, len(order))]; len(order) == 0 {
		return nil
	}
	most := order[0].Score
	slices.SortFunc(order, func(a, b retrieval.Scored) int { return a.At - b.At })
	var found []statement
	for _, o := range order {
		for _, sentence := range english.Analyse(sentences[o.At].Text) {
			s := statement{Sentence: sentence, turn: t.Said(), time: t.Session.Time, rank: rank, start: sentences[o.At].Start, nth: o.At, leads: o.Score == most}
			for _, token := range s.Tokens {
				s.terms = append(s.terms, retrieval.Terms(token.Text))
			}
			for _, a := range w.anchors {
				_, like := s.find(a)
				s.own = append(s.own, like)
			}
			s.stands = s.theirs(w) * s.firm(w)
			found = append(found, s)
		}
	}
	return found
}

// overlap returns how much of the question the terms hold.
func (w wanted) overlap(terms []string) (sum float64) {
	for _, word := range w.Words {
		sum += word.Rarity * likeness(word, terms)
	}
	return sum
}

// likeness returns how far any of the terms stands for the word.
func likeness(w search.Word, terms []string) float64 {
	best := 0.0
	for _, term := range terms {
		best = max(best, w.Like(term))
	}
	if best < minLikeness {
		return 0
	}
	return best
}

// mean weighs one value for each anchor by the anchor's rarity. With no anchors it is 1.
func (w wanted) mean(values []float64) float64 {
	sum, total := 0.0, 0.0
	for i, a := range w.anchors {
		sum, total = sum+a.Rarity*values[i], total+a.Rarity
	}
	if total == 0 {
		return 1
	}
	return sum / total
}

// holdsANoun reports whether the statement has one of the question's nouns, if there are any. A
// verb alone, such as "repair" or "take", matches statements on any topic.
func (w wanted) holdsANoun(s statement) bool {
	nouns := false
	for i, a := range w.anchors {
		if w.token(a).IsNoun() {
			if nouns = true; s.held[i] > 0 {
				return true
			}
		}
	}
	_, like := s.find(w.focus)
	return !nouns || like > 0
}

// find returns the position of the token most like the word, with its likeness, or -1.
func (s statement) find(w search.Word) (at int, like float64) {
	at = -1
	for i, terms := range s.terms {
		if l := likeness(w, terms); l > like {
			at, like = i, l
		}
	}
	return at, like
}

// clause returns the clause that holds the most of the question, or the zero clause.
func (s statement) clause(w wanted) english.Clause {
	var best english.Clause
	most := -1.0
	for _, c := range s.Clauses {
		if sum := w.overlap(slices.Concat(s.terms[s.Index(c.Start):s.Index(c.End)]...)); sum > most {
			best, most = c, sum
		}
	}
	return best
}

// theirs returns how surely the statement is about the one whom the question is about.
func (s statement) theirs(w wanted) float64 {
	if w.anyone {
		return 1
	}
	c := s.clause(w)
	addresses := c.Person == english.Second && !c.Implied
	switch {
	case !w.Subject.Spoke(s.turn) && !s.turn.ByPerson():
		// An assistant's report, such as "I have refunded it", is a record. Its advice is not.
		return 0.6 * one(c.Mood == english.Statement && c.Modal == "")
	case !w.Subject.Spoke(s.turn):
		return 0.3 * one(addresses && c.Mood == english.Statement)
	case w.Subject.Role == chat.Assistant, w.Subject == search.Subject{}:
	case s.ownedByAnother(w):
		return 0.1
	case c.Person == english.First:
	case addresses:
		return 0.3
	case s.ofAnother(w, c):
		return 0.1
	}
	return 1
}

// isAnother reports whether the token at i is a third person whom the question does not ask about.
// A name or a pronoun may well be the sister that a question does ask about.
func (s statement) isAnother(w wanted, i int) bool {
	t := s.At(i)
	if i < 0 || i >= len(s.Tokens) || slices.ContainsFunc(w.others, func(o search.Word) bool { return likeness(o, s.terms[i]) > alike }) {
		return false
	}
	return t.IsPerson() || len(w.others) == 0 && (t.IsName() && !w.takesPart(t) || t.Is("he", "she", "his", "her"))
}

// ownedByAnother knows "my uncle's car" and "his car" where the question is about a car.
func (s statement) ownedByAnother(w wanted) bool {
	for i, t := range s.Tokens {
		if !t.IsNoun() || !w.Has(t.Word) || t.IsPerson() && w.Asks != english.AsksName && w.Asks != english.AsksPerson {
			continue
		}
		// "I moved to Dad's cottage" does answer a question about "the cottage".
		if w.HasRun("the", t.Word) && s.clause(w).Person == english.First {
			continue
		}
		at := i - 1
		for s.At(at).IsAdjective() || s.At(at).IsNoun() && w.Has(s.At(at).Word) {
			at--
		}
		if s.At(at).Tag == "POS" && s.isAnother(w, at-1) && !w.Has(s.At(at-1).Word) || s.At(at).Is("his", "her") && s.isAnother(w, at) {
			return true
		}
	}
	return false
}

// ofAnother reports whether a clause's subject is such a third person, and not the answer itself.
func (s statement) ofAnother(w wanted, c english.Clause) bool {
	if w.Asks == english.AsksPerson || w.Asks == english.AsksReason || w.Asks == english.AsksName && c.Verb == "be" || c.Has("me", "us") {
		return false
	}
	another := false
	for i := s.Index(c.Subject.Start); i < s.Index(c.Subject.End); i++ {
		if slices.ContainsFunc(w.others, func(o search.Word) bool { return likeness(o, s.terms[i]) > alike }) {
			return false
		}
		another = another || s.isAnother(w, i)
	}
	return another
}

// firm returns how surely the statement says that something is so.
func (s statement) firm(w wanted) float64 {
	c := s.clause(w)
	switch {
	case w.Subject.Role == chat.Assistant:
		return 1
	case s.IsQuestion():
		return 0.2
	case w.intends || w.Asks == english.AsksYesNo:
		return 1
	case c.Mood == english.Wish, c.Mood == english.Hypothetical, s.At(0).Is("imagine", "suppose", "pretend"):
		return 0.15
	case c.Mood == english.Plan, c.Negated, c.Modal == "might":
		return 0.7
	}
	return 1
}
