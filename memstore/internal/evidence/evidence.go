// Package evidence owns the close reading of the turns that a search found: a reader marks an answer
// in each, the likeliest is followed forward in time, and a fitted choice weighs them all against
// there being none.
package evidence

import (
	"cmp"
	"context"
	_ "embed"
	"math"
	"slices"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/internal/logistic"
	"github.com/memeval/memeval/internal/voice"
	"github.com/memeval/memeval/memstore/internal/search"
	"github.com/memeval/memeval/model"
	"github.com/memeval/memeval/timeline"
)

// The reader costs far more than all the rest, so it is given few turns: the first of the search
// always, and up to the most if they have a share of the best one's odds.
const (
	leastRead, mostRead = 3, 6
	worthReading        = 0.02
	// mostReadForNow is for a question of how something stands, whose answer seldom has its words.
	mostReadForNow = 8
)

// Options are what a reading is told besides the result of the search.
type Options struct {
	Reader reader.Proposer
	// Query is the question as it was asked.
	Query agent.Query
	// AnySpeaker switches off the check of whose statement the evidence is.
	AnySpeaker bool
	// Unranked leaves the offers in the reader's own order.
	Unranked bool
	// Mend returns a turn's text with later corrections in place.
	Mend func(chat.Turn) string
	// Admits reports whether a candidate may be the answer at all.
	Admits func(reader.Candidate) bool
	// Likeness compares texts by the embedder of the search, or under BM25 by their words.
	Likeness timeline.Likeness
	// Search finds more turns. Without it no value is followed forward, and a later statement has no advantage.
	Search func(ctx context.Context, text string) (search.Result, error)
}

// Reading is what the evidence says about one question.
type Reading struct {
	Signals Signals
	// Reasons put the signals that matter in sentences for people.
	Reasons []string
	// Embedder is that of the search, and Reader names the reader that marked the answers.
	Embedder, Reader string
	// Empty says that there is no evidence at all, and Foreign that the question is not in English.
	Empty, Foreign bool
	// Offers are the possible answers, likeliest first.
	Offers []Offer
}

// Offer is a possible answer. Its Score is the log of its chance.
type Offer struct {
	reader.Candidate
	// Found is its turn as the search found it.
	Found search.Turn
	// Follows is the earlier answer that this one may have ended, or empty.
	Follows string

	features logistic.Features
	// followed says that only the search for a later value found it, and masked that it was read
	// with the earlier value hidden.
	followed, masked bool
	// news says that its sentence tells of a change.
	news bool
	// terms and shape are the content words and the form of its Text.
	terms []string
	shape int
}

//go:embed weights.json
var weightsFile []byte

// shipped holds the weights of the choice by Kind of reader and then by embedder.
// `go run ./tools/fit choice` fits them.
var shipped = logistic.MustParse[map[string]map[string]logistic.Weights](weightsFile)

// Kind returns "rules" for the reader of that name, and "model" for any other.
func Kind(name string) string {
	if name == (reader.Rules{}).Name() {
		return name
	}
	return "model"
}

// weightsFor falls back on those for BM25, which rest on no model's scale of cosines.
func weightsFor(reader, embedder string) logistic.Weights {
	if w, ok := shipped[Kind(reader)][model.Weights(embedder)]; ok {
		return w
	}
	return shipped[Kind(reader)][""]
}

// inquiry is one question being read.
type inquiry struct {
	Options
	search.Result
	offers []Offer
	// nearOld says, by id, how high a turn came in the search for the likeliest value's statement.
	nearOld map[string]float64
}

// Read examines the best turns of a search.
func Read(ctx context.Context, found search.Result, o Options) (Reading, error) {
	in := &inquiry{Options: o, Result: found, nearOld: map[string]float64{}}
	in.Query.Text = voice.FirstPerson(o.Query.Text, found.Asked.Alias)
	var err error
	if in.offers, err = in.read(ctx, in.shortlist(), o.Mend); err != nil {
		return Reading{}, err
	}
	if err := in.follow(ctx); err != nil {
		return Reading{}, err
	}
	if err := in.measure(); err != nil {
		return Reading{}, err
	}
	r := Reading{Embedder: found.Embedder, Reader: o.Reader.Name(), Signals: in.signals(), Foreign: !isEnglish(found.Asked)}
	r.Signals[Phrase] = in.choose(ctx, weightsFor(r.Reader, r.Embedder), in.none(r.Signals))
	r.Offers, r.Empty, r.Reasons = in.offers, len(in.offers) == 0, in.reasons(r.Signals)
	return r, nil
}

// shortlist returns the turns of the search that are worth reading.
func (in *inquiry) shortlist() (turns []search.Turn) {
	most := mostRead
	if in.present() {
		most = mostReadForNow
	}
	for i, t := range in.Turns[:min(most, len(in.Turns))] {
		mayBeNews := in.present() && in.Asked.Subject.Spoke(t.Said()) && t.Order > in.Turns[0].Order
		if i < leastRead || mayBeNews || t.Score >= worthReading*in.Turns[0].Score {
			turns = append(turns, t)
		}
	}
	return turns
}

// read has the reader mark an answer in each turn, which it sees after the one before and as text gives it.
func (in *inquiry) read(ctx context.Context, turns []search.Turn, text func(chat.Turn) string) ([]Offer, error) {
	var passages []agent.Passage
	prior := reader.Prior{}
	for _, t := range turns {
		p := reader.Quote(t.Session, chat.Unit{From: max(0, t.At-1), To: t.At + 1})
		p.Turns = slices.Clone(p.Turns)
		for i := range p.Turns {
			p.Turns[i].Text = text(p.Turns[i])
		}
		// The turn before is only context here, even where it is read for itself as well.
		if len(p.Turns) > 1 {
			p.Turns[0].ID = ""
		}
		// The search's opinion is flattened, so as to leave the reader some say.
		passages, prior[t.Said().ID] = append(passages, p), math.Cbrt(max(t.Score/in.Turns[0].Score, faintest))
	}
	candidates, err := in.Reader.Propose(ctx, in.Query, passages, prior)
	var offers []Offer
	for _, c := range candidates {
		at := slices.IndexFunc(turns, func(t search.Turn) bool { return t.Said().ID == c.Turn.ID })
		if at >= 0 {
			offers = append(offers, Offer{Candidate: c, Found: turns[at], terms: english.Terms(c.Text), shape: form(c.Text)})
		}
	}
	return offers, err
}

// choose scores the offers by a softmax over them and no answer, sorts them, and returns the chance of any.
func (in *inquiry) choose(ctx context.Context, w logistic.Weights, none logistic.Features) float64 {
	options := []logistic.Option{{Features: none}}
	noneOdds, total := math.Exp(w.Score(none)), 0.0
	for i, o := range in.offers {
		if total += math.Exp(w.Score(o.features)); !in.Unranked {
			in.offers[i].Score = w.Score(o.features)
		}
		options = append(options, logistic.Option{Text: o.Text, Source: o.Turn.ID, Features: o.features})
	}
	logistic.Show(ctx, "choice", options)
	for i := range in.offers {
		in.offers[i].Score -= math.Log(total + noneOdds)
	}
	slices.SortStableFunc(in.offers, func(a, b Offer) int { return cmp.Compare(b.Score, a.Score) })
	return total / (total + noneOdds)
}
