package graph

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/logistic"
	"github.com/memeval/memeval/judge/graph/claim"
	"github.com/memeval/memeval/model"
)

// This file is the cascade's last step. An inference model knows that a vegan eats no steak, but it
// takes any two sentences to be about one case. So the graph chooses what it is asked, and signs.go
// weighs its answer against the signs that the two are about different cases.

const (
	// pairsPerTurn is the most pairs of statements that the model judges for a reply.
	pairsPerTurn = 4
	// doubted is the model's probability under which no other sign makes a contradiction.
	doubted = 0.5
	// sharedInLongTurn is the least share of terms that a sentence of a long turn must have in
	// common with another, since its headings and lead-ins may set a case of its own.
	sharedInLongTurn = 0.5
)

// statement is a sentence that asserts something. Its edge is its gist.
type statement struct {
	edge
	triples []edge
	// ended says that a later statement contradicted it with an excuse.
	ended bool
}

var listItem = regexp.MustCompile(`^\s*([-*+•#]|\d+[.)])`)

// statementsOf leaves out the items of lists, which are steps or options.
func statementsOf(m *message) (all []*statement) {
	for i, c := range m.claims {
		if line := m.Text[strings.LastIndexByte(m.Text[:c.Start], '\n')+1:]; !c.Gist || listItem.MatchString(line) {
			continue
		}
		s := &statement{edge: edge{&m.claims[i], m}}
		for j, t := range m.claims {
			if !t.Gist && t.Start < c.End && c.Start < t.End {
				s.triples = append(s.triples, edge{&m.claims[j], m})
			}
		}
		all = append(all, s)
	}
	return all
}

func (s *statement) stands() bool {
	_, revised := s.in.revised[s.Start]
	return !revised && !s.ended
}

func (s *statement) bare() bool { return len(s.Value)+len(s.Amounts) < 2 }

func (s *statement) keys() []string {
	keys := append(slices.Clone(s.Value), anyKey)
	for i, key := range keys {
		keys[i] = s.in.Who() + "\x00" + key
	}
	return keys
}

// statements are those of a conversation, in order.
type statements struct {
	all    []*statement
	byTerm index
	// worded gives the latest of each speaker and wording, so that repeating one crowds out no other.
	worded map[[2]string]*statement
}

func (ss *statements) add(s *statement) {
	wording := [2]string{s.in.Who(), s.Object}
	if old := ss.worded[wording]; old == nil || !old.stands() {
		ss.byTerm.add(len(ss.all), s.keys()...)
		ss.all, ss.worded[wording] = append(ss.all, s), s
	}
}

// suspect is a standing statement and a new one that is near it in meaning. Its pair is their gists.
type suspect struct {
	pair
	was, is *statement
	cosine  float64
}

// suspects returns the pairs that are nearest in meaning, the nearest first.
func (w *walk) suspects(ctx context.Context, said []*statement) (all []suspect) {
	var texts []string
	for _, is := range said {
		if ctx.Err() != nil {
			return nil
		}
		for _, at := range w.statements.byTerm.recall(is.keys()...) {
			was := w.statements.all[at]
			s := suspect{pair: w.pairOf(was.edge, is.edge), was: was, is: is}
			if was.stands() && s.open() {
				all, texts = append(all, s), append(texts, was.Object, is.Object)
			}
		}
	}
	w.vectors.load(texts...)
	for i, s := range all {
		all[i].cosine = w.vectors.cosine(s.old.Object, s.fresh.Object)
	}
	all = slices.DeleteFunc(all, func(s suspect) bool { return s.cosine < w.StatementRelated })
	slices.SortStableFunc(all, func(a, b suspect) int { return cmp.Compare(b.cosine, a.cosine) })
	return all[:min(len(all), pairsPerTurn)]
}

// open reports whether the two may be about one case. It rules out what is sure, of which a model
// takes no heed: another person, case or time, an addition, a detail, and one amount in two units.
func (s suspect) open() bool {
	a, b := s.old, s.fresh
	if s.sprawling() && !s.wordedAlike() {
		return false
	}
	was, is := a.Outline.Person, b.Outline.Person
	others := a.Outline.Third != b.Outline.Third || was != "" && is != "" && was != is
	if others || s.movedOn() {
		return false
	}
	// "That is cool" and "That is odd" answer different things.
	if s.was.bare() && s.is.bare() && a.Owner == "" && !shares(a.Value, b.Value) {
		return false
	}
	c, _ := s.amounts()
	measured := len(a.Amounts) > 0 && len(b.Amounts) > 0
	repeats := c.isAmount == nil && (nested(a.Value, b.Value) || measured && len(s.rivalWords()) == 0)
	earlier := b.Past && !a.Past && a.Verb == b.Verb
	narrowed := b.in.at == a.in.at+2 && (b.in.isAsked("narrow") || b.in.isAsked("where_exactly")) && !measured
	compatible := b.Added || repeats || earlier || narrowed
	return a.Negated() != b.Negated() || !compatible
}

func (s suspect) wordedAlike() bool {
	a, b := s.old.Value, s.fresh.Value
	shared := len(a) - len(without(a, b))
	return shared > 0 && float64(shared) >= sharedInLongTurn*float64(max(len(a), len(b))) && shares(s.old.About, b)
}

// infer returns certificates for the sentences of a reply that have none among those found.
func (w *walk) infer(ctx context.Context, m *message, found []Certificate) (inferred []Certificate, err error) {
	if w.nli == nil {
		return nil, nil
	}
	said := statementsOf(m)
	for _, s := range w.suspects(ctx, said) {
		certified := func(c Certificate) bool { return c.Start == s.fresh.Start }
		if !s.was.stands() || slices.ContainsFunc(found, certified) || slices.ContainsFunc(inferred, certified) {
			continue
		}
		cause := w.excuseSuspect(s)
		switch chance, err := w.contradiction(ctx, s, cause == ""); {
		case err != nil:
			return nil, err
		case chance < w.Inference:
		case cause != "":
			s.was.ended = true
			w.Revisions = append(w.Revisions, Revision{m.at, s.old.in.at, cause, s.fresh.Object, s.old.Object})
		default:
			inferred = append(inferred, Certificate{
				Turn: m.at, EarlierTurn: s.old.in.at, Detector: Inference, Confidence: round(min(chance, impliedConfidence)),
				Quote: s.fresh.Quote, Start: s.fresh.Start, Claim: s.fresh.Object,
				EarlierQuote: s.old.Quote, EarlierStart: s.old.Start, EarlierClaim: s.old.Object,
			})
		}
	}
	for _, s := range said {
		w.statements.add(s)
	}
	return inferred, nil
}

// contradiction returns the chance that two statements cannot both hold. The model is spared when
// its surest answer could not reach the threshold. A fitter is shown the pairs that count.
func (w *walk) contradiction(ctx context.Context, s suspect, counts bool) (float64, error) {
	signs := w.signsOf(s)
	if signs.hear(1); signs.chance() < w.Inference && !logistic.Watched(ctx, "contradiction") {
		return 0, nil
	}
	found, err := w.nli.Contradiction(ctx, []model.Pair{{Premise: s.fresh.Object, Hypothesis: s.old.Object}})
	if err != nil {
		return 0, err
	}
	if found[0] < doubted {
		return 0, nil
	}
	if signs.hear(found[0]); counts {
		logistic.Show(ctx, "contradiction", map[int]map[string]float64{s.fresh.in.at: signs})
	}
	return signs.chance(), nil
}

// rivalWords returns a clash for each class, such as the colours, of which each statement has a word of its own.
func (s suspect) rivalWords() (found []clash) {
	for _, is := range s.fresh.Outline.Words {
		at := slices.IndexFunc(s.old.Outline.Words, func(was claim.Word) bool {
			return was.Class == is.Class && !slices.Contains(s.fresh.Value, was.Key)
		})
		known := slices.ContainsFunc(found, func(c clash) bool { return c.class == is.Class })
		if at >= 0 && !known && !slices.Contains(s.old.Value, is.Key) {
			found = append(found, clash{Detector: Exclusive, was: []string{s.old.Outline.Words[at].Key}, is: []string{is.Key}, class: is.Class})
		}
	}
	return found
}

// excuseSuspect needs an excuse for each amount or rival word in which two statements differ, since
// the model does not say where they clash. With none of those, it needs one for their words at large.
func (w *walk) excuseSuspect(s suspect) (cause Cause) {
	clashes := s.rivalWords()
	if c, _ := s.amounts(); c.isAmount != nil || len(clashes) == 0 {
		clashes = append(clashes, c)
	}
	if slices.ContainsFunc(s.is.triples, func(t edge) bool { return t.Changed && !t.Negated() }) {
		return Changed
	}
	if w.prompted(s) {
		return Requested
	}
	for _, c := range clashes {
		if cause = w.excuse(s.pair, c); cause == "" {
			break
		}
	}
	return cause
}

// prompted reports whether a statement is an offer after a new search, or only takes up what the user has just named.
func (w *walk) prompted(s suspect) bool {
	a, b := s.old, s.fresh
	if len(a.Amounts) > 0 {
		return len(b.Amounts) > 0 && w.requests.searched > a.in.at && b.in.at-a.in.at <= searchTurns
	}
	news := without(b.Value, a.Value)
	named := len(news) > 0 && within(news, claim.Terms(b.in.Prompt)) && !strings.Contains(b.in.Prompt, "?")
	return named && b.Owner != b.in.Who() && a.Negated() == b.Negated()
}
