package bench

import (
	"context"
	"slices"
	"strings"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/agent/reader"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/judge"
	"github.com/memeval/memeval/timeline"
)

// supply is what a reply's context held of what its question needs.
type supply struct {
	// known is false for an unanswerable question, and for a system that shows no context.
	known, held bool
	// byText says that ids could not settle it.
	byText bool
	// shortened and undated say that evidence came without the words, or the date, that are needed.
	shortened, undated bool
	// foreign says that the context had turns from outside this user's history.
	foreign bool
}

// showsContext returns the arms that showed a context for any question. Such an arm has supplied
// nothing where it shows none, so that keeping quiet about a miss cannot raise its score.
func showsContext(m Manifest, rs records) map[string]bool {
	shows := map[string]bool{}
	for at, r := range rs {
		if at.task == m.Task && len(r.Reply.Passages)+len(r.Reply.Sources) > 0 {
			shows[at.system] = true
		}
	}
	return shows
}

// supply adds the metrics of a reply's context, which take no reader, and sets s.Missing.
func (g *grading) supply(ctx context.Context, q datasets.Question, s *Score) (sup supply, err error) {
	size := s.Reply.ContextTokens
	if shownEmpty := size != nil && *size == 0; !g.showsContext && !shownEmpty {
		return sup, nil
	}
	if size == nil && len(s.Reply.Passages)+len(s.Reply.Sources) == 0 {
		s.Metrics[MetricContextTokens] = 0
	}
	viewed := g.viewed(s)
	if len(s.Reply.Passages) == 0 && s.Retrieved != nil && viewed == nil {
		viewed = g.retrieved(s)
	}
	citesStranger := g.history.citesStranger(s)
	if citesStranger && viewed == nil {
		viewed = g.history.turnSet(nil, chat.ByTurn)
	}
	quotesStranger, err := g.quotesStranger(s)
	if err != nil {
		return sup, err
	}
	if sup.foreign = citesStranger || quotesStranger; g.showsContext {
		s.Metrics[judge.MetricOtherUser] = indicator(sup.foreign)
	}
	onlyStrangeIDs := viewed == nil && len(s.Reply.Passages) == 0 && len(s.Reply.Sources) > 0
	// An option is worded to be told from the others, and need not be in any turn.
	onlyAnOption := len(q.Choices) > 0 && len(q.Evidence) == 0
	if q.Unanswerable || onlyStrangeIDs || onlyAnOption {
		return sup, nil
	}
	if sup.byText = viewed == nil || len(q.Evidence) == 0; !sup.byText {
		s.Missing = slices.DeleteFunc(slices.Clone(q.Evidence), func(e datasets.Ref) bool { return viewed.find(e) != absent })
		sup.held = len(s.Missing) == 0
	} else {
		sup.held = g.quotesEvidence(q, s)
	}
	sup.undated = sup.held && q.Capability == datasets.TemporalReasoning && !g.dated(q, s)
	sup.shortened = sup.held && !sup.byText && g.shortened(q, s)
	seeksAnswer := sup.shortened || sup.byText && !sup.held
	var found judge.Held
	if seeksAnswer || !sup.held && len(q.Outdated) > 0 {
		if found, err = g.scorer.Holds(ctx, q, g.contextText(s)); err != nil {
			return supply{}, err
		}
	}
	if seeksAnswer {
		sup.held, sup.shortened = found.Answer, sup.shortened && !found.Answer
	}
	sup.known, sup.held = true, sup.held && !sup.undated
	s.Metrics[judge.MetricSupplied] = indicator(sup.held)
	if len(q.Outdated) > 0 {
		s.Metrics[judge.MetricOutdatedOnly] = indicator(!sup.held && found.Outdated && !found.Answer)
	}
	return sup, nil
}

func indicator(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

// turnsAt returns the turns of a piece of evidence, as a system was given them.
func (h *history) turnsAt(e datasets.Ref) []chat.Turn {
	u := h.unit(e, chat.ByTurn)
	return h.masked[e.Session].Turns[u.From:u.To]
}

// carriers returns the passages that cite a piece of evidence, or hold its words.
func (g *grading) carriers(s *Score, e datasets.Ref) (found []agent.Passage) {
	session, turns := sessionID(e.Session), g.history.turnsAt(e)
	for _, p := range s.Reply.Passages {
		carries := func(t chat.Turn) bool {
			return slices.Contains(p.Sources, t.ID) || p.Text != "" && strings.Contains(p.Text, strings.TrimSpace(t.Text))
		}
		if slices.Contains(p.Sources, session) || slices.ContainsFunc(turns, carries) {
			found = append(found, p)
		}
	}
	return found
}

// quotesEvidence reports whether a context holds every evidence turn word for word.
func (g *grading) quotesEvidence(q datasets.Question, s *Score) bool {
	absent := func(e datasets.Ref) bool { return e.Turn == datasets.WholeSession || len(g.carriers(s, e)) == 0 }
	return len(q.Evidence) > 0 && !slices.ContainsFunc(q.Evidence, absent)
}

// dated reports whether each piece of evidence came with the day of its session, as a passage's time
// or in its text. A day either way allows for time zones. A reply of ids alone shows no dates to doubt.
func (g *grading) dated(q datasets.Question, s *Score) bool {
	for _, e := range q.Evidence {
		said := g.history.Sessions[e.Session].Time
		near := func(m timeline.Mention) bool {
			return max(timeline.DaysBetween(m.From, said), timeline.DaysBetween(said, m.From)) <= 1
		}
		hasDay := func(p agent.Passage) bool {
			return near(timeline.Mention{Range: timeline.On(p.Time)}) || slices.ContainsFunc(timeline.FindDates(p.Text, p.Time), near)
		}
		if passages := g.carriers(s, e); !said.IsZero() && len(passages) > 0 && !slices.ContainsFunc(passages, hasDay) {
			return false
		}
	}
	return true
}

// shortened reports whether some evidence turn came only as a part of itself.
func (g *grading) shortened(q datasets.Question, s *Score) bool {
	for _, e := range q.Evidence {
		for _, t := range g.history.turnsAt(e) {
			partOf := func(text string) bool {
				text = strings.TrimRight(text, "…. ")
				return text != "" && len(text) < len(strings.TrimRight(t.Text, "…. \n")) && strings.Contains(t.Text, text)
			}
			excerpt := func(p agent.Passage) bool { return slices.Equal(p.Sources, []string{t.ID}) && partOf(p.Text) }
			if partOf(s.Reworded[t.ID]) || slices.ContainsFunc(s.Reply.Passages, excerpt) {
				return true
			}
		}
	}
	return false
}

// contextText returns a reply's context as its reader saw it, as far as the record shows that.
func (g *grading) contextText(s *Score) string {
	passages := slices.Clone(s.Reply.Passages)
	if len(passages) == 0 {
		passages = []agent.Passage{{Sources: s.Reply.Sources}}
	}
	for i, p := range passages {
		if p.Text != "" {
			continue
		}
		for _, ref := range g.history.resolve(p.Sources, s.Checkpoint) {
			for _, t := range g.history.turnsAt(ref) {
				if text, reworded := s.Reworded[t.ID]; reworded {
					t.Text = text
				}
				passages[i].Turns = append(passages[i].Turns, t)
			}
		}
	}
	return reader.Render(passages)
}

// keepShown makes a record say what its passages quoted. A record keeps their ids and not their
// turns, which would hide a turn that was changed, left out of its session, or has no id of ours.
func (h *history) keepShown(rec *Record) {
	if rec.Reply.ContextTokens == nil && len(rec.Reply.Passages) > 0 {
		rec.Reply.ContextTokens = new(reader.Size(rec.Reply.Passages))
	}
	rec.Reply.Passages = slices.Clone(rec.Reply.Passages)
	for i, p := range rec.Reply.Passages {
		var ids, unnamed []string
		for _, t := range p.Turns {
			ref, given := h.refs[t.ID]
			if !given || ref.Turn == datasets.WholeSession {
				unnamed = append(unnamed, t.Line())
				continue
			}
			if ids = append(ids, t.ID); t.Text != h.masked[ref.Session].Turns[ref.Turn].Text {
				if rec.Reworded == nil {
					rec.Reworded = map[string]string{}
				}
				rec.Reworded[t.ID] = t.Text
			}
		}
		kept := &rec.Reply.Passages[i]
		if len(ids) == 0 && len(unnamed) > 0 {
			kept.Text, kept.Turns = strings.TrimSpace(p.Text+"\n"+strings.Join(unnamed, "\n")), nil
		} else if len(ids) > 0 && h.citesMore(p.Sources, len(ids)) {
			kept.Sources = ids
		}
	}
}

// citesMore reports whether sources name one session, of more than so many turns.
func (h *history) citesMore(sources []string, turns int) bool {
	if len(sources) != 1 {
		return false
	}
	ref, given := h.refs[sources[0]]
	return given && len(h.turnsAt(ref)) > turns
}
