package generate

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/each"
	"github.com/memeval/memeval/internal/tokens"
	"github.com/memeval/memeval/model"
)

var (
	//go:embed prompts/draft.txt
	draftPrompt string
	//go:embed prompts/draft.schema.json
	draftSchema string
	//go:embed prompts/disclosed.txt
	disclosedPrompt string
)

const disclosedSchema = `{"type":"object","properties":{"answerable":{"type":"boolean"}},"required":["answerable"],"additionalProperties":false}`

// DraftedOrigin marks real conversations with questions that a model wrote.
const DraftedOrigin = "model-written questions on real conversations"

// DefaultWindow is the Window of a Drafter that gives none.
const DefaultWindow = 6000

// Drafter has a chat model write questions on a history's own content. It keeps a question only if
// each of its quotes occurs in the turn that it names.
type Drafter struct {
	Model model.Chat
	// Window is how many tokens of the history the model reads at once. A longer session is read whole.
	Window int
	// Jobs bounds the calls under way at once. Zero is one.
	Jobs int

	rejected, unreadable atomic.Int64
}

// Counts returns how many questions failed a check so far, and how many replies were not readable.
func (d *Drafter) Counts() (rejected, unreadable int) {
	return int(d.rejected.Load()), int(d.unreadable.Load())
}

// window is some sessions as the model sees them.
type window struct {
	Sessions []shownSession `json:"sessions"`
	Question string         `json:"question,omitempty"`
	// refs holds the place of each numbered turn, and end the number of sessions up to here.
	refs []datasets.Ref
	end  int
}

type shownSession struct {
	Date  string   `json:"date,omitempty"`
	Turns []string `json:"turns"`
}

type drafted struct {
	Capability, Query, Answer string
	Outdated                  []string
	Evidence                  []struct {
		Turn  int
		Quote string
	}
}

// Draft returns the user with drafted questions, marked unreviewed, in place of its own. Each is
// asked at the end of the window that it was written from, since later sessions may change its answer.
func (d *Drafter) Draft(ctx context.Context, real *datasets.User) (*datasets.User, error) {
	windows := windowsOf(real, cmp.Or(d.Window, DefaultWindow))
	questions := make([][]datasets.Question, len(windows))
	_, err := each.Loop{Jobs: d.Jobs}.Do(ctx, len(windows), func(ctx context.Context, i int) (err error) {
		questions[i], err = d.draftLast(ctx, real, windows[:i+1])
		return each.Stop(err)
	})
	if err != nil {
		return nil, fmt.Errorf("drafting questions for %s: %w", real.ID, err)
	}
	u := &datasets.User{ID: real.ID, Sessions: real.Sessions, Questions: slices.Concat(questions...)}
	for i := range u.Questions {
		u.Questions[i].ID = fmt.Sprintf("%s-draft-%d", u.ID, i+1)
	}
	return u, nil
}

func windowsOf(u *datasets.User, limit int) []window {
	var windows []window
	size := 0
	for i, s := range u.Sessions {
		own := 0
		for _, t := range s.Turns {
			own += tokens.Count(t.Line())
		}
		if size += own; i == 0 || size > limit {
			windows, size = append(windows, window{}), own
		}
		w, shown := &windows[len(windows)-1], shownSession{}
		if !s.Time.IsZero() {
			shown.Date = s.Time.Format("Monday " + dayLayout)
		}
		for j, t := range s.Turns {
			w.refs = append(w.refs, datasets.Ref{Session: i, Turn: j})
			shown.Turns = append(shown.Turns, fmt.Sprintf("%d. %s", len(w.refs), t.Line()))
		}
		w.Sessions, w.end = append(w.Sessions, shown), i+1
	}
	return windows
}

// draftLast writes the questions of the last of some windows.
func (d *Drafter) draftLast(ctx context.Context, u *datasets.User, windows []window) ([]datasets.Question, error) {
	w := windows[len(windows)-1]
	reply, err := ask[struct{ Questions []drafted }](ctx, d.Model, draftPrompt, w, draftSchema)
	if errors.Is(err, model.ErrUnreadable) {
		d.unreadable.Add(1)
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var questions []datasets.Question
	for _, draft := range reply.Questions {
		q, ok := w.verify(u, draft)
		if ok && q.Unanswerable {
			var err error
			if ok, err = d.undisclosed(ctx, windows, q.Query); err != nil {
				return nil, err
			}
		}
		if ok {
			questions = append(questions, q)
		} else {
			d.rejected.Add(1)
		}
	}
	return questions, nil
}

func (w window) verify(u *datasets.User, draft drafted) (datasets.Question, bool) {
	capability, err := datasets.ParseCapability(draft.Capability)
	q := datasets.Question{Capability: capability, Query: strings.TrimSpace(draft.Query), Gold: strings.TrimSpace(draft.Answer), After: w.end, Unreviewed: true}
	if err != nil || q.Query == "" || len(draft.Evidence) == 0 {
		return q, false
	}
	for _, e := range draft.Evidence {
		if e.Turn < 1 || e.Turn > len(w.refs) {
			return q, false
		}
		ref := w.refs[e.Turn-1]
		if quote := wordsOf(e.Quote); quote == wordsOf("") || !wordsOf(u.Sessions[ref.Session].Turns[ref.Turn].Line()).contains(quote) {
			return q, false
		}
		if !slices.Contains(q.Evidence, ref) {
			q.Evidence = append(q.Evidence, ref)
		}
	}
	if capability == datasets.Abstention {
		q.Unanswerable, q.Gold, q.Evidence = true, "", nil
		return q, true
	}
	if capability == datasets.ConflictDetection {
		q.Outdated = where(draft.Outdated, func(v string) bool { return wordsOf(v) != wordsOf("") && !wordsOf(q.Gold).holds(v) })
	}
	return q, q.Gold != ""
}

// undisclosed asks of every window so far whether it answers a question. Doubt counts as a yes.
func (d *Drafter) undisclosed(ctx context.Context, windows []window, question string) (bool, error) {
	for _, w := range windows {
		w.Question = question
		verdict, err := ask[struct{ Answerable *bool }](ctx, d.Model, disclosedPrompt, w, disclosedSchema)
		if err != nil && !errors.Is(err, model.ErrUnreadable) {
			return false, err
		}
		if verdict.Answerable == nil || *verdict.Answerable {
			return false, nil
		}
	}
	return true, nil
}

// Windows returns how many parts a history is read in, each with a call of its own.
func (d *Drafter) Windows(real *datasets.User) int {
	return len(windowsOf(real, cmp.Or(d.Window, DefaultWindow)))
}
