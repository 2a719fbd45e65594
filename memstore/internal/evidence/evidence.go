// Package evidence owns the close reading of the turns that a search found: how far each statement
// bears on the question, whether it stands, and which of its phrases is likeliest to be the answer.
package evidence

import (
	"context"
	"math"
	"slices"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/memstore/internal/search"
	"github.com/memeval/memeval/timeline"
)

// Options are what a reading is told besides the result of the search.
type Options struct {
	// Stored says that the fact table answers the question, and Absent that it rules an answer out.
	// Untold says that it does so because nobody has spoken of the relative or the origin in question.
	Stored, Absent, Untold bool
	// AnySpeaker switches off the check of whose statement the evidence is, and Timeless the
	// preference for later statements.
	AnySpeaker, Timeless bool
	// Mend, if set, returns a turn's text with later corrections in place.
	Mend func(chat.Turn) string
	// Likeness, if set, gives cosines by the embedder of the search.
	Likeness timeline.Likeness
}

// Reading is what the evidence says about one question.
type Reading struct {
	Signals Signals
	// Reasons put the signals that matter in sentences for people.
	Reasons []string
	// Embedder is that of the search.
	Embedder string
	// Empty says that there is no evidence at all, and Foreign that the question is not in English.
	Empty, Foreign bool
	// Discursive says that the question wants a reason, a manner or a judgement, which no phrase need sum up.
	Discursive bool
	// Prior is the search's opinion of each turn, flattened so as to leave a reader some say.
	Prior reader.Prior
	// Offers are the statements with their phrases, and None the features of there being no answer.
	// Both are empty when the fact table answers.
	Offers []Offer
	None   Features
}

// Read examines the best turns of a search.
func Read(ctx context.Context, found search.Result, o Options) (Reading, error) {
	r := Reading{Embedder: found.Embedder, Empty: len(found.Turns) == 0 && !o.Stored, Foreign: !isEnglish(found.Asked), Prior: reader.Prior{}}
	for _, t := range found.Turns {
		r.Prior[t.Said().ID] = math.Cbrt(t.Score / max(found.Turns[0].Score, 1e-9))
	}
	w, turns := readWanted(found.Asked), excerpts(found.Turns, o.Mend)
	w.anyone, w.timeless = o.AnySpeaker, o.Timeless
	r.Discursive = w.Asks == english.AsksReason || w.Asks == english.AsksManner || w.judges && w.Asks == english.AsksThing
	statements := readStatements(w, turns)
	f := measure(w, statements, found, o)
	if !o.Stored && len(statements) > 0 {
		proposed, err := reader.Rules{}.Propose(ctx, agent.Query{Text: w.Text}, passages(turns), r.Prior)
		if err != nil {
			return Reading{}, err
		}
		if o.Likeness != nil && found.Embedder != "" {
			if err := compare(w, statements, turns, o.Likeness); err != nil {
				return Reading{}, err
			}
		}
		r.Offers, r.None = offers(w, statements, turns, proposed), w.none(f.Signals)
		f.Signals[phrase] = r.rank(shippedWeights(r.Embedder))
	}
	r.Signals, r.Reasons = f.Signals, f.reasons()
	return r, nil
}

// compare gives each statement its cosine with the question. Embedding is dear, so only those of
// the best turns have one of their own.
func compare(w wanted, statements []statement, turns []search.Turn, like timeline.Likeness) error {
	var texts []string
	for i, s := range statements {
		if statements[i].cosine = turns[s.rank].Cosine; i < sentencesEmbedded {
			texts = append(texts, s.Text)
		}
	}
	cosines, err := like(w.Put, texts)
	for i, cosine := range cosines {
		statements[i].cosine = cosine
	}
	return err
}

// excerpts returns the turns to read, each with the few before it and the one after.
func excerpts(turns []search.Turn, mend func(chat.Turn) string) []search.Turn {
	const before = 4
	turns = slices.Clone(turns[:min(turnsRead, len(turns))])
	for i := range turns {
		t := &turns[i]
		t.Session.Turns = slices.Clone(t.Session.Turns[max(0, t.At-before):min(t.At+2, len(t.Session.Turns))])
		t.At = min(t.At, before)
		for j := 0; mend != nil && j <= t.At; j++ {
			t.Session.Turns[j].Text = mend(t.Session.Turns[j])
		}
	}
	return turns
}

// passages quotes each turn after the one that it replies to, unless that one is quoted anyway.
func passages(turns []search.Turn) []agent.Passage {
	var quoted []agent.Passage
	for _, t := range turns {
		from := max(0, t.At-1)
		if slices.ContainsFunc(turns, func(other search.Turn) bool { return other.Said().ID == t.Session.Turns[from].ID }) {
			from = t.At
		}
		quoted = append(quoted, reader.Quote(t.Session, chat.Unit{From: from, To: t.At + 1}))
	}
	return quoted
}
