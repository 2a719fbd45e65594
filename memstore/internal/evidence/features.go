package evidence

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/internal/logistic"
	"github.com/memeval/memeval/memstore/facts"
	"github.com/memeval/memeval/timeline"
)

const (
	// faintest is the least share of the best turn's odds that any turn is credited with.
	faintest = 1e-3
	// toldWithin is the days within which an event has mostly been told.
	toldWithin = 7
)

var one = logistic.One

// measure drops the offers that cannot be the answer, and gives the others their features.
func (in *inquiry) measure() error {
	in.offers = slices.DeleteFunc(in.offers, func(o Offer) bool { return !in.Admits(o.Candidate) || in.isIdle(o) })
	in.dropNamesakes()
	if len(in.offers) == 0 {
		return nil
	}
	var texts, sentences []string
	for _, o := range in.offers {
		texts, sentences = append(texts, o.Text), append(sentences, o.Sentence)
	}
	near, err := in.Likeness(in.Query.Text, slices.Concat(sentences, texts))
	if err != nil {
		return err
	}
	focus, err := in.Likeness(cmp.Or(in.Asked.Focus, string(in.Asked.Asks)), texts)
	if err != nil {
		return err
	}
	for i, o := range in.offers {
		f := logistic.Features{
			"search": in.searchOdds(o) / 4, "search share": o.Found.Score,
			"sentence cosine": 2 * near[i], "answer cosine": 2 * near[len(texts)+i], "focus cosine": 2 * focus[i],
			"turn cosine": 2 * o.Found.Cosine, "turn cover": 2 * o.Found.Cover, "followed": one(o.followed), "masked": one(o.masked),
		}
		in.addReader(f, o)
		in.offers[i].news = in.addStanding(f, o)
		in.addDates(f, o)
		in.offers[i].features = f
	}
	return in.measureSuccession()
}

// isIdle reports whether rules chose an offer that repeats the question, or is not what it asks for.
func (in *inquiry) isIdle(o Offer) bool {
	mayEcho := in.Asked.Asks == english.AsksYesNo || in.Asked.Asks == english.AsksOrder || in.judges()
	if o.Marked != 0 || mayEcho {
		return false
	}
	closed := in.Asked.Asks == english.AsksNumber || in.Asked.Asks == english.AsksFrequency || in.Asked.Kind == "colour"
	wrongType := closed && !o.Typed && o.shape != amount
	passedOver := o.NoAnswer != 0 && !o.Typed // A model read the turn, and marked only the question's words.
	return within(o.terms, in.Asked.Terms) || wrongType || passedOver
}

// addReader adds what the reader made of the turn.
func (in *inquiry) addReader(f logistic.Features, o Offer) {
	exact := in.wantsAmount() || in.Asked.Asks == english.AsksDate
	f["cover"], f["typed"], f["typed exactly"] = o.Cover, one(o.Typed), one(o.Typed && exact)
	f["reader"], f["length"] = o.Score/4, min(1, float64(len(o.terms))/8)
	f["remark"] = one(o.shape == remark && in.Asked.Asks != english.AsksManner)
	f["echo"] = one(slices.ContainsFunc(o.terms, func(term string) bool { return slices.Contains(in.Asked.Terms, term) }))
	f["form fits"], f["form clashes"] = in.suits(o)
	if o.Marked == 0 && o.NoAnswer == 0 {
		return
	}
	if o.Marked == 0 {
		f["unmarked"], f["unmarked exactly"], f["no answer, unmarked"] = 1, one(exact), o.NoAnswer/10
		return
	}
	margin := o.Marked - o.NoAnswer
	f["marked"], f["no answer"], f["margin"] = o.Marked/10, o.NoAnswer/10, logistic.Chance(margin/2)
	// The model was trained on questions that a span answers.
	if in.judges() || in.Asked.Asks == english.AsksYesNo {
		f["margin, for a judgement"] = margin / 10
	}
}

func (in *inquiry) wantsAmount() bool {
	return slices.Contains([]english.AnswerType{english.AsksNumber, english.AsksDuration, english.AsksFrequency}, in.Asked.Asks)
}

// suits says, each as 0 or 1, whether an offer has the form that the question wants, or one that it cannot want.
func (in *inquiry) suits(o Offer) (fits, clashes float64) {
	switch {
	case in.wantsAmount():
		return one(o.Typed), one(!o.Typed && o.shape != amount)
	case slices.Contains([]english.AnswerType{english.AsksPerson, english.AsksName, english.AsksPlace}, in.Asked.Asks):
		return one(o.shape == name), one(o.shape == amount)
	}
	return 0, 0
}

// plainly returns an offer's log odds by a few signs that need no fitting. It chooses the value to follow.
func (in *inquiry) plainly(o Offer) float64 {
	fits, clashes := in.suits(o)
	return o.Score + fits - 2*clashes - 2*one(!in.Asked.Subject.Spoke(o.Turn)) + in.searchOdds(o)/2
}

// searchOdds returns the log of the odds of an offer's turn against the best turn's.
func (in *inquiry) searchOdds(o Offer) float64 {
	return math.Log(max(o.Found.Score/in.Turns[0].Score, faintest))
}

func (in *inquiry) likeliest() Offer {
	return slices.MaxFunc(in.offers, func(a, b Offer) int { return cmp.Compare(in.plainly(a), in.plainly(b)) })
}

// token returns the question's token for a word, or a zero one.
func (in *inquiry) token(word string) english.Token {
	return in.Asked.At(slices.IndexFunc(in.Asked.Tokens, func(t english.Token) bool { return t.Word == word }))
}

// addStanding measures whose statement it is, and whether it is meant, and reports whether it is news.
func (in *inquiry) addStanding(f logistic.Features, o Offer) bool {
	a := in.Asked
	f["asks"], f["caption"] = one(strings.HasSuffix(o.Sentence, "?")), one(strings.HasPrefix(o.Sentence, "["))
	switch {
	case a.Subject.Role == chat.Assistant:
		f["not the assistant"] = one(o.Turn.ByPerson())
		return false
	case !o.Turn.ByPerson():
		f["the assistant"], f["borrowed"] = 1, one(in.matches(o))
		return false
	}
	f["another speaker"] = one(!in.AnySpeaker && !a.Subject.Spoke(o.Turn))
	from := o.Start + max(0, strings.LastIndex(o.Sentence, strings.TrimPrefix(strings.TrimPrefix(o.Text, "Yes: "), "No: ")))
	r := facts.Read(o.Turn, from, min(from+len(o.Text), o.Start+len(o.Sentence)))
	_, relative, _ := strings.Cut(r.Owner, "'s ")
	if whose := cmp.Or(relative, r.Owner); r.Owner != o.Turn.Who() && r.Owner != "" && !mentions(a.Text, whose) {
		f["another's"], f["another's, of no one else"] = 1, one(!slices.ContainsFunc(a.Tokens, english.Token.IsPerson) && a.Asks != english.AsksPerson)
	}
	f["not meant"] = one(!r.Real && a.Main.Modal == "" && len(a.Main.Chain) == 0)
	alone := !slices.ContainsFunc(a.Named, func(name string) bool { return name != a.Alias })
	f["borrowed"] = one(in.matches(o)) * max(f["another's, of no one else"]*one(alone && r.Owner != "someone"), f["not meant"])
	if over := r.Real && r.Stance != facts.Holds; a.Asks == english.AsksYesNo {
		f["over, for yes or no"] = one(over)
	} else {
		f["over"], f["over, for now"] = one(over), one(over && in.present())
	}
	f["news for now"] = one(r.News && in.present())
	return r.News
}

// matches reports whether an offer's sentence has the verb of the question, or else all its words. Who
// said it and how is then all that can be against it.
func (in *inquiry) matches(o Offer) bool {
	verb := in.Asked.Main.Verb
	if in.Asked.Asks == english.AsksReason {
		return false // A reason may well be a wish, or another's doing.
	}
	return o.Cover > 0.99 || !english.IsStop(verb) && mentions(o.Sentence, verb)
}

// addDates measures how the statement's time suits the question's.
func (in *inquiry) addDates(f logistic.Features, o Offer) {
	during, dates := in.Asked.During, timeline.FindDates(o.Sentence, o.Time)
	f["dated for a date"] = one(len(dates) > 0 && in.Asked.Asks == english.AsksDate)
	if during.IsZero() || o.Time.IsZero() {
		return
	}
	then := slices.ContainsFunc(dates, func(m timeline.Mention) bool { return m.Overlaps(during) })
	said := during.Gap(timeline.On(o.Time)) <= toldWithin
	f["happened then"], f["said then"], f["another time"] = one(then), one(said), one(!then && !said)
}

// judges reports whether the question wants a judgement, which no single statement need hold.
func (in *inquiry) judges() bool {
	a := in.Asked
	supposes := a.Main.Modal != "" && a.Main.Modal != "will"
	habitual := a.Asks == english.AsksManner && a.Main.Tense != english.Past
	weighs := a.Has("or", "likely", "tend", "usually", "typically") && a.Asks != english.AsksOrder
	return supposes || habitual || weighs
}

// none returns the features of the question's having no answer.
func (in *inquiry) none(s Signals) logistic.Features {
	cover := 0.0
	for _, o := range in.offers {
		cover = max(cover, o.Found.Cover)
	}
	return logistic.Features{
		"none": 1, "none " + string(in.Asked.Asks): 1, "none unheard": s[unheard], "none speaker": s[speaker], "none judging": s[judgement],
		// Many poor offers must not add up to an answer.
		"none among many": math.Log1p(float64(len(in.offers))), "none covered": 2 * cover,
	}
}
