package evidence

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"math"
	"slices"

	"github.com/memeval/memeval/agent/reader"
)

const (
	// holding is the worth of a reply that holds the answer among however many other words, where
	// the bare answer is worth 1.
	holding = 0.45
	// scale turns a log chance into the score of a reader.Candidate.
	scale = 0.45
	// offered is how many statements become candidates.
	offered = 8
)

// Feature is one measure of a statement or a phrase.
type Feature struct {
	Name  string
	Value float64
}

// Features are the measures that are not zero.
type Features []Feature

func (f *Features) add(name string, value float64) {
	if value != 0 {
		*f = append(*f, Feature{name, value})
	}
}

func (f *Features) flag(name string, holds bool) { f.add(name, one(holds)) }

// Weights say what each feature adds to the log odds of being the answer.
type Weights map[string]float64

func (w Weights) score(features Features) (sum float64) {
	for _, f := range features {
		sum += w[f.Name] * f.Value
	}
	return sum
}

//go:embed weights.json
var weightsFile []byte

var shipped = func() (all map[string]Weights) {
	if err := json.Unmarshal(weightsFile, &all); err != nil {
		panic(err) // The file is embedded.
	}
	return all
}()

// shippedWeights falls back on those for BM25, which rest on no model's scale of cosines.
func shippedWeights(embedder string) Weights {
	if w, ok := shipped[embedder]; ok {
		return w
	}
	return shipped[""]
}

// Offer is a statement with the phrases of it that could be the answer.
type Offer struct {
	// Candidate has the whole statement as its Text.
	reader.Candidate
	Features Features
	Phrases  []Phrase
}

// Phrase is a possible answer.
type Phrase struct {
	Text     string
	Features Features
	// It is the tokens [from, to) of its statement.
	from, to int
	typed    bool
	chance   float64
}

// rank gives each phrase its chance of being the answer, by a softmax over all of them and None,
// and returns the chance that any is.
func (r *Reading) rank(w Weights) float64 {
	none, total := math.Exp(w.score(r.None)), 0.0
	for _, o := range r.Offers {
		shared := w.score(o.Features)
		for i := range o.Phrases {
			o.Phrases[i].chance = math.Exp(shared + w.score(o.Phrases[i].Features))
			total += o.Phrases[i].chance
		}
	}
	return total / (total + none)
}

// Candidates returns the likeliest statements, best first, each with the phrase to answer with.
func (r Reading) Candidates() []reader.Candidate {
	var found []reader.Candidate
	for _, o := range r.Offers {
		c, sum := o.Candidate, 0.0
		for _, p := range o.Phrases {
			sum += p.chance
		}
		answer := o.safest()
		c.Text, c.Typed, c.Score = answer.Text, answer.typed, scale*math.Log(sum)
		found = append(found, c)
	}
	slices.SortStableFunc(found, func(a, b reader.Candidate) int { return cmp.Compare(b.Score, a.Score) })
	return found[:min(len(found), offered)]
}

// safest returns the phrase with the most expected worth. Where the chance is spread over several,
// that is a longer one which holds them all: a quote serves better than a wrong scrap of it.
func (o Offer) safest() (best Phrase) {
	most := -1.0
	for _, p := range o.Phrases {
		worth := 0.0
		for _, in := range o.Phrases {
			if p.from <= in.from && in.to <= p.to {
				worth += in.chance * (holding + (1-holding)*float64(in.to-in.from)/float64(p.to-p.from))
			}
		}
		if worth > most {
			best, most = p, worth
		}
	}
	return best
}
