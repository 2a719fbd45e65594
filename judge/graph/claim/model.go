package claim

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/english"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/model"
)

var (
	//go:embed prompt.txt
	instructions string
	//go:embed schema.json
	schema string
)

// Model extracts claims with a chat model, in one call for each turn.
type Model struct{ Chat model.Chat }

// Name returns the chat model's.
func (m Model) Name() string { return m.Chat.Name() }

// triple is a claim as the model writes it.
type triple struct {
	Claim
	Importance    *float64 `json:"importance"`
	Past, Changed bool
}

// Extract asks the model, and once more if the reply is unreadable or none of its quotes occurs in
// the turn. A triple whose quote does not occur is left out.
func (m Model) Extract(ctx context.Context, p Passage) ([]Claim, error) {
	if strings.TrimSpace(p.Text) == "" {
		return nil, nil
	}
	data := map[string]string{"speaker": p.Who(), "listener": p.Listener, "prompt": p.Prompt, "turn": p.Text}
	return judge.AskJSON(ctx, m.Chat, instructions, data, schema, func(reply struct{ Triples []triple }) ([]Claim, error) {
		var claims []Claim
		for _, t := range reply.Triples {
			if c, ok := t.claim(p); ok {
				claims = append(claims, c)
			}
		}
		if reply.Triples == nil {
			return nil, errors.New(`it has no list of "triples"`)
		} else if len(claims) == 0 && len(reply.Triples) > 0 {
			return nil, errors.New("no triple has a subject, a relation and a quote copied exactly from the turn")
		}
		return claims, nil
	})
}

func phraseOf(text string) english.Phrase {
	for _, s := range english.Analyse(text) {
		return s.Slice(0, len(s.Tokens))
	}
	return english.Phrase{}
}

func (t triple) claim(p Passage) (Claim, bool) {
	quote, subject, verbs := strings.TrimSpace(t.Quote), phraseOf(t.Subject), strings.Fields(strings.ToLower(t.Relation))
	start := strings.Index(p.Text, quote)
	if quote == "" || start < 0 || subject.IsZero() || len(verbs) == 0 {
		return Claim{}, false
	}
	c := Claim{Kind: Assertion, Intent: State, Exclusive: t.Exclusive, Importance: DefaultImportance, Quote: quote, Start: start, End: start + len(quote)}
	if slices.Contains([]Kind{Negation, Diagnosis, Solution, Elaboration}, t.Kind) {
		c.Kind = t.Kind
	}
	if t.Intent == Advice || t.Intent == Hypothetical {
		c.Intent = t.Intent
	}
	if t.Importance != nil {
		c.Importance = min(max(*t.Importance, 0), 1)
	}
	switch strings.ToLower(subject.Text) {
	case "i", "we", "me", "speaker":
		c.aboutSpeaker(p.Who())
	case "you", "listener":
		c.aboutSpeaker(p.Listener)
	default:
		c.setSubject(subject, p)
	}
	c.Relation, c.Verb = verbs[0], Key(verbs[0])
	c.readComplement(phraseOf(strings.Join(append(verbs[1:], t.Object), " ")))
	c.SubjectType, c.ObjectType = cmp.Or(c.SubjectType, strings.ToLower(t.SubjectType)), cmp.Or(strings.ToLower(t.ObjectType), c.ObjectType)
	c.Past, c.Changed, c.Once, c.Open = t.Past, t.Changed, t.Exclusive, !t.Exclusive
	c.Added = addition.MatchString(quote)
	return c, true
}
