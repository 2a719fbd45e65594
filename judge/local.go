package judge

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"unicode"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/logistic"
	"github.com/memeval/memeval/internal/script"
	"github.com/memeval/memeval/judge/internal/rules"
	"github.com/memeval/memeval/model"
)

//go:embed local.json
var localWeightsFile []byte

// localWeights holds the logistic models, by the names under which tools/fit watches their features.
var localWeights = sync.OnceValue(func() (w map[string][]float64) {
	if err := json.Unmarshal(localWeightsFile, &w); err != nil {
		panic(err) // The file is embedded.
	}
	return w
})

// LocalName is the name of the [Local] judge in flags and reports.
const LocalName = "local"

// refusalLayer is the reader's layer whose states tell a refusal best. The later ones keep little
// but where the answer is.
const refusalLayer = 4

// doubtedRefusal is the chance down to which a refusal that the rules found stands. The model has
// learnt from more tricky answers than real systems give.
const doubtedRefusal = 0.3

// Local is the judge that runs pretrained models in this process. The rules settle figures, dates,
// a yes or no and outdated values. The models settle what is a matter of wording: what in a reply is
// chatter, whether it declines, and whether it says what the gold does. It reads English.
type Local struct {
	reader           model.Extractor
	states, embedder model.Embedder
}

// OpenLocal opens the default reader and embedder, to which the judge's weights were fitted. The
// store, which may be nil, keeps their outputs. With no model at hand the error wraps [model.ErrUnavailable].
func OpenLocal(ctx context.Context, store *model.Cache, o model.LocalOptions) (*Local, error) {
	reader, states, err := model.OpenReaderStates(ctx, model.DefaultReader, refusalLayer, o)
	if err != nil {
		return nil, err
	}
	embedder, err := model.OpenEmbedder(ctx, model.DefaultEmbedder, o)
	if err != nil {
		return nil, err
	}
	return &Local{model.CacheExtractor(reader, store), model.CacheEmbedder(states, store), model.CacheEmbedder(embedder, store)}, nil
}

// Name returns [LocalName].
func (*Local) Name() string { return LocalName }

// Judge grades an answer and says why.
func (l *Local) Judge(ctx context.Context, q datasets.Question, a Answer) (Verdict, error) {
	r, v, err := l.grade(ctx, q, a)
	if err != nil || r.isFinal() {
		return v, err
	}
	if v.Grade == Right && !q.Unanswerable {
		v.Declined = new(false)
		return v, nil
	}
	declining, err := apply(ctx, "declines", r.signsOfRefusal)
	if err != nil {
		return Verdict{}, err
	}
	declines := declining > 0.5 || r.Declined && declining > doubtedRefusal
	switch {
	case declines == *v.Declined:
	case declines:
		v, _ = plainVerdict(q, Answer{Declined: true})
		v.Reason += fmt.Sprintf(", by the model (%.2f)", declining)
	default:
		v.Grade, v.Reason = Wrong, fmt.Sprintf("gives an answer, by the model (%.2f), and not the gold", 1-declining)
	}
	v.Declined = &declines
	return v, nil
}

// grade decides whether an answer says what the gold does, and leaves refusals as the rules found them.
func (l *Local) grade(ctx context.Context, q datasets.Question, a Answer) (r reading, v Verdict, err error) {
	if r, err = l.examine(ctx, q, a); err != nil {
		return r, v, err
	}
	v = r.verdict()
	if open, err := r.isOpen(ctx); !open {
		return r, v, err
	}
	right, err := apply(ctx, "right", r.signsOfAgreement)
	if err != nil {
		return r, Verdict{}, err
	}
	if accepts := right > 0.5; accepts && v.Grade != Right {
		v.Grade, v.Reason = Right, fmt.Sprintf("says what the gold does, by the model (%.2f), though it %s", right, r.Reason)
	} else if !accepts && v.Grade == Right {
		v.Grade, v.Reason = Wrong, fmt.Sprintf("%s, but by the model (%.2f) it answers otherwise", r.Reason, 1-right)
	}
	return r, v, nil
}

// isFinal reports whether the rules have left the models nothing to decide.
func (r reading) isFinal() bool {
	switch {
	case r.Ground == rules.Bare, !script.MostlyLatin(r.Question + r.Core), !hasWords(r.Core):
		return true
	case r.Ground == rules.Denying:
		return r.Unanswerable // The reply denies the question's premise.
	}
	return r.Ground == rules.Settled && (r.Grade == rules.Right || r.Core == "" || r.Stale)
}

// hasWords reports whether the models can read anything in a text. To them all symbols are alike.
func hasWords(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

// apply returns the chance that the named logistic model gives.
func apply(ctx context.Context, name string, signs func(context.Context) ([]float64, error)) (float64, error) {
	features, err := signs(ctx)
	if err != nil {
		return 0, fmt.Errorf("local: %w", err)
	}
	logistic.Show(ctx, name, features)
	odds, weights := 0.0, localWeights()[name]
	for i := range min(len(weights), len(features)) {
		odds += weights[i] * features[i]
	}
	return logistic.Chance(odds), nil
}
