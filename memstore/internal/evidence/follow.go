package evidence

import (
	"context"
	"math"
	"slices"
	"strings"
	"unicode"

	"gonum.org/v1/gonum/floats"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/internal/logistic"
	"github.com/memeval/memeval/memstore/internal/search"
)

// turnsFollowed is how many more turns are read in search of a later value.
const turnsFollowed = 3

// changeable reports whether the question wants something that a later statement could end.
func (in *inquiry) changeable() bool {
	switch in.Asked.Asks {
	case english.AsksOrder, english.AsksReason:
		return false
	case english.AsksDate:
		if in.Asked.Main.Tense == english.Past || in.Asked.Main.Perfect {
			return false
		}
	}
	timeless := in.Asked.During.IsZero() || in.Asked.HasRun("as", "of")
	return in.Search != nil && timeless && in.Asked.Subject.Role != chat.Assistant
}

// present reports whether the question asks how something stands now.
func (in *inquiry) present() bool {
	a := in.Asked
	standing := a.Stage == "" && a.Main.Tense != english.Past && !a.Main.Perfect
	return in.changeable() && (a.Stage == english.Current || standing)
}

// backward reports whether it asks for a value that has given way.
func (in *inquiry) backward() bool {
	return in.Asked.Stage == english.Previous || in.Asked.Stage == english.Earliest
}

// follow looks for what came after the likeliest value. News of a change seldom has the question's
// words, but it often names the old value or speaks of the same things, so later turns are searched
// for the statement of that value. One that names it is read again with the value hidden, since a
// reader would only mark it once more.
func (in *inquiry) follow(ctx context.Context) error {
	if len(in.offers) == 0 || !in.changeable() {
		return nil
	}
	first := in.likeliest()
	if in.present() {
		found, err := in.Search(ctx, first.Sentence+" "+in.Asked.Put)
		if err != nil {
			return err
		}
		for rank, t := range found.Turns {
			in.nearOld[t.Said().ID] = 4 / float64(4+rank)
		}
		later := slices.DeleteFunc(slices.Clone(found.Turns), func(t search.Turn) bool {
			read := slices.ContainsFunc(in.offers, func(o Offer) bool { return o.Turn.ID == t.Said().ID })
			return read || t.Order <= first.Found.Order || t.Said().Who() != first.Turn.Who()
		})
		later = later[:min(len(later), turnsFollowed)]
		for i, t := range later {
			later[i] = in.asFound(t)
		}
		more, err := in.read(ctx, later, in.Mend)
		if err != nil {
			return err
		}
		for _, o := range more {
			o.followed = true
			in.offers = append(in.offers, o)
		}
	}
	return in.readWithout(ctx, first)
}

// asFound returns a turn with the scores that the question itself gave it.
func (in *inquiry) asFound(t search.Turn) search.Turn {
	if at := slices.IndexFunc(in.Turns, func(u search.Turn) bool { return u.Order == t.Order }); at >= 0 {
		return in.Turns[at]
	}
	t.Score, t.Cosine, t.Cover = 0, 0, 0
	return t
}

// readWithout reads again each later turn in which the reader marked the value of first.
func (in *inquiry) readWithout(ctx context.Context, first Offer) error {
	for _, o := range slices.Clone(in.offers) {
		if o.Found.Order <= first.Found.Order || !same(o, first) || !strings.Contains(o.Sentence, o.Text) {
			continue
		}
		more, err := in.read(ctx, []search.Turn{o.Found}, func(t chat.Turn) string { return strings.ReplaceAll(in.Mend(t), o.Text, "that") })
		if err != nil {
			return err
		}
		for _, again := range more {
			for _, s := range english.Split(o.Turn.Text) {
				if strings.Contains(s.Text, again.Text) {
					again.Turn, again.Sentence, again.Start, again.masked = o.Turn, s.Text, s.Start, true
					in.offers = append(in.offers, again)
					break
				}
			}
		}
	}
	return nil
}

// same reports whether one answer has all the content words of the other.
func same(a, b Offer) bool { return within(a.terms, b.terms) || within(b.terms, a.terms) }

func mentions(text, phrase string) bool { return within(english.Terms(phrase), english.Terms(text)) }

func within(some, all []string) bool {
	return len(some) > 0 && !slices.ContainsFunc(some, func(term string) bool { return !slices.Contains(all, term) })
}

// The forms of an answer. A remark, such as "great", has no noun.
const (
	remark = iota
	thing
	amount
	name
)

// form tells the forms apart, since like replaces like.
func form(text string) (shape int) {
	for _, s := range english.Analyse(text) {
		if len(s.Quantities()) > 0 {
			return amount
		}
		if slices.ContainsFunc(s.Tokens, func(t english.Token) bool { return t.IsNoun() || t.Tag == "VBG" }) {
			shape = thing
		}
	}
	if strings.ContainsFunc(text, unicode.IsUpper) {
		return name
	}
	return shape
}

// measureSuccession gives each offer the signs that it takes the place of an earlier one, each
// weighted by how surely the reader marked that earlier one, and the signs that it gave way itself.
func (in *inquiry) measureSuccession() error {
	if !in.changeable() {
		return nil
	}
	var texts, sentences, turns []string
	var said [][]string
	var odds []float64
	for _, o := range in.offers {
		texts, sentences, turns = append(texts, o.Text), append(sentences, o.Sentence), append(turns, o.Turn.Line())
		said, odds = append(said, english.Terms(o.Turn.Text)), append(odds, math.Exp(in.plainly(o)))
	}
	when := "ever"
	if in.present() {
		when = "now"
	} else if in.backward() {
		when = "before"
	}
	for i, old := range in.offers {
		values, err := in.Likeness(old.Text, texts)
		if err != nil {
			return err
		}
		topics, err := in.Likeness(old.Sentence, sentences)
		if err != nil {
			return err
		}
		wholes, err := in.Likeness(turns[i], turns)
		if err != nil {
			return err
		}
		sure := odds[i] / floats.Sum(odds)
		for j, next := range in.offers {
			if next.Found.Order <= old.Found.Order || next.Turn.Who() != old.Turn.Who() || same(next, old) {
				continue
			}
			kin, names := one(max(old.shape, thing) == max(next.shape, thing)), one(within(old.terms, said[j]))
			alike := kin * max(0, 2*values[j])
			for sign, value := range map[string]float64{
				"later": 1, "like value": 2 * values[j], "like topic": 2 * topics[j], "like form": kin, "names the old": names,
				"like in all": alike * 2 * topics[j], "like and marked": alike * logistic.Chance(next.Score+2),
				"near the old": in.nearOld[next.Turn.ID], "like and near": alike * in.nearOld[next.Turn.ID], "inherits": alike * old.Score / 2,
				"like turn": 2 * wholes[j], "news": one(next.news), "like news": alike * one(next.news),
			} {
				next.features[when+": "+sign] += sure * value
			}
			if in.Asked.Stage == english.Current {
				next.features["later, asked outright"] += sure
				next.features["like, asked outright"] += sure * alike
			}
			if next.Follows == "" && odds[i] == slices.Max(odds) {
				in.offers[j].Follows = old.Text
			}
			rival := max(0, values[j]+topics[j]) * (1 + kin + names) / 2 * logistic.Chance(next.Score)
			old.features[when+": overtaken"] = max(old.features[when+": overtaken"], rival)
			old.features[when+": age"] += 1 / float64(len(in.offers))
			if in.Asked.Stage == english.Current {
				old.features["age, asked outright"] += 1 / float64(len(in.offers))
			}
		}
	}
	return nil
}
