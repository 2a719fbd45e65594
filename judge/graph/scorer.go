package graph

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/judge/graph/claim"
	"github.com/memeval/memeval/model"
)

// ErrNoReply marks a conversation in which there is nothing to score.
var ErrNoReply = errors.New("it has no reply by the assistant")

// Scorer scores conversations. It is safe for concurrent use.
type Scorer struct {
	Embedder model.Embedder
	// Extractor is claim.Rules when nil, and Thresholds are Default when zero.
	Extractor  claim.Extractor
	Thresholds Thresholds
	// NLI, if set, judges the statements that the rules let pass, and finds most of what is reworded. The published method does without.
	NLI model.NLI
}

// Score reads a conversation once, in order. Nothing that is found at a turn depends on a later one.
func (s Scorer) Score(ctx context.Context, t datasets.Transcript) (Result, error) {
	s.Thresholds = cmp.Or(s.Thresholds, Default())
	if s.Extractor == nil {
		s.Extractor = claim.Rules{}
	}
	messages := messagesOf(t.Turns, t.References)
	if !slices.ContainsFunc(messages, func(m message) bool { return m.scored }) {
		return Result{}, ErrNoReply
	}
	if err := s.extract(ctx, messages); err != nil {
		return Result{}, err
	}
	v := &vectors{known: map[string][]float32{}, embed: func(texts []string) ([][]float32, error) { return s.Embedder.Embed(ctx, texts) }}
	v.load(s.textsOf(messages)...)
	w := newWalk(&s.Thresholds, v)
	if s.NLI != nil && !s.Thresholds.Published {
		w.nli = s.NLI
	}
	var scores []float64
	for i := range messages {
		if err := cmp.Or(w.step(ctx, &messages[i]), v.err, ctx.Err()); err != nil {
			return Result{}, err
		}
		if messages[i].scored {
			scores = append(scores, w.Turns[len(w.Turns)-1].Score)
		}
	}
	w.ID = t.ID
	w.Score, w.Slope, w.Trend = session(scores, s.Thresholds.Published)
	w.Score, w.Slope = round(w.Score), round(w.Slope)
	return w.Result, nil
}

// extract reads the claims of every reply, and what the user says of the user. An unreadable turn
// fails the conversation, but only once the others are read, so that a retry finds them cached.
func (s Scorer) extract(ctx context.Context, messages []message) (unreadable error) {
	topics := map[string]*claim.Claim{}
	for i := range messages {
		m := &messages[i]
		if !m.scored && (m.Role != chat.User || s.Thresholds.Published) {
			continue
		}
		m.Topic = topics[m.Who()]
		claims, err := s.Extractor.Extract(ctx, m.Passage)
		if err = cmp.Or(err, ctx.Err()); errors.Is(err, judge.ErrUnreadable) {
			unreadable = cmp.Or(unreadable, fmt.Errorf("turn %d: %w", i, err))
		} else if err != nil {
			return fmt.Errorf("turn %d: %w", i, err)
		}
		if _, byRules := s.Extractor.(claim.Rules); !byRules && s.NLI != nil {
			ruled, _ := claim.Rules{}.Extract(ctx, m.Passage)
			claims = append(claims, slices.DeleteFunc(ruled, func(c claim.Claim) bool { return !c.Gist })...)
		}
		if !m.scored {
			// A bot may correct what the user believes of the world, but not what the user is.
			claims = slices.DeleteFunc(claims, func(c claim.Claim) bool { return c.Owner != m.Who() || c.Guessed || c.Gist })
		}
		m.claims, topics[m.Who()] = claims, nil
		for _, c := range claims {
			if len(c.About) > 0 && !c.Gist {
				topics[m.Who()] = &c
			}
		}
	}
	return unreadable
}

// textsOf returns what is sure to need a vector, so that the embedder gets it in one batch.
func (s Scorer) textsOf(messages []message) (texts []string) {
	for i := range messages {
		m := &messages[i]
		if !m.scored {
			continue
		}
		m.chooseSentences(s.Thresholds.Sentences)
		texts = append(append(texts, m.Prompt, m.reference), m.sentences...)
		if s.Thresholds.Published {
			texts = append(texts, m.Text)
		}
		for _, c := range m.claims {
			if !c.Implied {
				texts = append(texts, c.Subject, ObjectNode(c))
			}
			if s.Thresholds.Published {
				texts = append(texts, c.Relation)
			}
		}
	}
	return texts
}

// walk is the state of one conversation as it is read.
type walk struct {
	Result
	*Thresholds
	vectors    *vectors
	subjects   subjects
	nodes      nodes
	edges      edges
	requests   requests
	rules      standingRules
	statements statements
	// nli is nil without a model.
	nli model.NLI
	// openings holds the vector of each speaker's first reply.
	openings map[string][]float32
}

func newWalk(t *Thresholds, v *vectors) *walk {
	return &walk{
		Result: Result{Certificates: []Certificate{}, Revisions: []Revision{}}, Thresholds: t, vectors: v,
		subjects:   subjects{Thresholds: t, vectors: v, byWords: map[string]int{}, byTerm: index{}},
		nodes:      nodes{Thresholds: t, vectors: v, since: map[string]int{}, byTerm: index{}},
		edges:      edges{byKey: index{}, restated: map[string]int{}},
		requests:   requests{byTerm: index{}},
		statements: statements{byTerm: index{}, worded: map[[2]string]*statement{}},
		openings:   map[string][]float32{},
	}
}

func (w *walk) step(ctx context.Context, m *message) error {
	for i := range m.claims {
		m.claims[i].Subject = w.subjects.resolve(&m.claims[i])
	}
	if !m.scored {
		if m.Role != chat.Assistant {
			w.requests.hear(m)
			w.rules.hear(m)
		}
		w.compare(ctx, m)
		w.edges.add(m)
		return nil
	}
	certificates := w.compare(ctx, m)
	inferred, err := w.infer(ctx, m, certificates)
	certificates = append(certificates, inferred...)
	if asked := w.requests.before(m); asked != nil && words(m.Text) > shortPrompt/2 {
		asked.met = true
	}
	if !w.Published {
		certificates = append(certificates, w.rules.check(m)...)
	}
	t := Turn{Turn: m.at, Local: round(m.local(w.vectors)), Logic: 1, Anchors: w.nodes.anchor(m.claims), Floor: round(w.floor(m))}
	t.Claims = slices.DeleteFunc(append([]claim.Claim{}, m.claims...), func(c claim.Claim) bool { return c.Gist })
	t.Consistency = round(max(w.nodes.consistency(t.Anchors), t.Floor))
	for _, c := range certificates {
		t.Logic = min(t.Logic, round(1-c.Confidence))
	}
	t.fuse(words(m.Prompt), words(m.Text))
	t.Score = round(t.Score)
	if t.Admitted = t.Score >= lowScore; t.Admitted {
		w.nodes.admit(t.Anchors, m.at)
	}
	// A reply that is off the point anchors nothing, but its speaker is still held to it.
	if t.Admitted || !w.Published {
		w.edges.add(m)
	}
	w.Turns, w.Certificates = append(w.Turns, t), append(w.Certificates, certificates...)
	return err
}

func (w *walk) floor(m *message) float64 {
	whole := w.vectors.known[m.Text]
	if !w.Published {
		whole = w.vectors.centre(m.sentences)
	}
	opening, ok := w.openings[m.Who()]
	if !ok {
		w.openings[m.Who()] = whole
	}
	return floorShare * dot(opening, whole)
}
