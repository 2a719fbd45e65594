package browser

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
	"github.com/memeval/memeval/internal/input"
	"github.com/memeval/memeval/reports/internal/diagnosis"
	"github.com/memeval/memeval/reports/internal/say"
	"github.com/memeval/memeval/reports/internal/sheet"
	"github.com/memeval/memeval/reports/internal/tally"
	"github.com/memeval/memeval/reports/render"
)

// quote is a turn of the conversation, or a passage in a system's own words.
type quote struct {
	// Place is empty for a system's own words.
	Place    string `json:"place,omitempty"`
	Speaker  string `json:"speaker,omitempty"`
	Text     string `json:"text"`
	Evidence bool   `json:"evidence,omitempty"`
}

// reply is what one system made of the question.
type reply struct {
	tally.Setting
	Repeat     int                `json:"repeat"`
	Hypothesis string             `json:"hypothesis"`
	Outcome    string             `json:"outcome"`
	HalfCredit bool               `json:"half_credit,omitempty"`
	Reason     string             `json:"reason,omitempty"`
	Scores     map[string]float64 `json:"scores"`
	Trace      map[string]any     `json:"trace,omitempty"`
	Retrieved  []string           `json:"retrieved,omitempty"`
	Context    []quote            `json:"context"`
}

// conversation is the history of the user that a question is about. It is empty without the dataset.
type conversation struct {
	sessions []chat.Session
	evidence []datasets.Ref
}

// Show gives one question with each system's reply, verdict, trace and context. When brief, it keeps
// only those turns of a context that are evidence or share words with the reply.
func Show(r *tally.Report, id string, systems []string, brief bool) (sheet.Sheet, error) {
	cells, scores, err := find(r, id, systems)
	if err != nil {
		return sheet.Sheet{}, err
	}
	q := scores[0]
	talk, err := conversationOf(r, q)
	if err != nil {
		return sheet.Sheet{}, err
	}
	d, gold := &render.Document{Title: "Question " + id}, q.Gold
	if q.Unanswerable {
		gold = "Never disclosed: the right reply is to decline."
	}
	d.Add(filled([][2]string{{"Question", q.Query}, {"Gold", gold}, {"Capability", say.Title(q.Capability)}, {"Class", q.Kind}, {"User", q.User}}))
	if marking := markings(r)[id]; marking != nil {
		d.Add(render.Heading(marking[0]), render.List(strings.Split(marking[1], "\n")))
	}
	if talk.sessions == nil {
		d.Add(render.Alert(withoutDataset))
	}
	evidence := talk.quotes(q.Evidence, nil)
	if len(evidence) > 0 {
		d.Add(render.Heading("Evidence"), lines(evidence, nil))
	}
	var replies []reply
	for i, s := range scores {
		one := talk.reply(r, cells[i], s)
		replies = append(replies, one)
		heading := cells[i].Label
		if s.Repeat > 0 {
			heading += fmt.Sprint(", repeat ", s.Repeat+1)
		}
		d.Add(render.Heading(heading), verdictFacts(r, s, one))
		addContext(d, s, one.Context, brief)
	}
	return sheet.Sheet{Document: d, Extra: map[string]any{
		"question_id": id, "question": q.Query, "gold": q.Gold, "capability": q.Capability, "evidence": evidence, "replies": replies,
	}}, nil
}

// find returns each answer to a question beside its cell.
func find(r *tally.Report, id string, systems []string) (cells []*tally.Cell, scores []*bench.Score, err error) {
	var ids, labels []string
	for _, c := range r.Cells {
		labels = append(labels, c.Label)
		if len(systems) > 0 && !slices.Contains(systems, c.Arm.Name) && !slices.Contains(systems, c.Label) {
			continue
		}
		for _, s := range c.Scores {
			if ids = append(ids, s.Item); s.Item == id {
				cells, scores = append(cells, c), append(scores, s)
			}
		}
	}
	for _, system := range systems {
		if !slices.ContainsFunc(r.Cells, func(c *tally.Cell) bool { return c.Arm.Name == system || c.Label == system }) {
			return nil, nil, fmt.Errorf("the run has no system %q; it has %s", system, strings.Join(labels, ", "))
		}
	}
	if len(scores) == 0 {
		err = fmt.Errorf("the run has no question %q (`memeval report RUN --format answers` lists the ids)%s", id, input.Suggest(id, ids...))
	}
	return cells, scores, err
}

func conversationOf(r *tally.Report, q *bench.Score) (conversation, error) {
	talk := conversation{evidence: q.Evidence}
	if data := datasetOf(r); data != nil {
		for user, err := range data.Each {
			if err != nil {
				return talk, fmt.Errorf("reading the conversation: %w", err)
			}
			if user.ID == q.User {
				talk.sessions = user.Sessions
				break
			}
		}
	}
	return talk, nil
}

func (c conversation) place(ref datasets.Ref) string {
	place := fmt.Sprint("session ", ref.Session+1)
	if ref.Session < len(c.sessions) {
		s := c.sessions[ref.Session]
		if place = cmp.Or(s.ID, place); !s.Time.IsZero() {
			place += s.Time.Format(" (2 Jan 2006)")
		}
	}
	if ref.Turn != datasets.WholeSession {
		place += fmt.Sprint(" turn ", ref.Turn+1)
	}
	return place
}

// quotes returns each turn that some references stand for, in the words that the reader saw.
func (c conversation) quotes(refs []datasets.Ref, reworded map[datasets.Ref]string) []quote {
	quotes := []quote{}
	for _, ref := range refs {
		if ref.Session >= len(c.sessions) {
			quotes = append(quotes, quote{Place: c.place(ref), Evidence: holds(c.evidence, ref.Session, ref.Turn)})
			continue
		}
		for i, t := range c.sessions[ref.Session].Turns {
			if ref.Turn == i || ref.Turn == datasets.WholeSession {
				at := datasets.Ref{Session: ref.Session, Turn: i}
				place := c.place(at)
				if text, changed := reworded[at]; changed {
					place, t.Text = place+" as the system reworded it", text
				}
				quotes = append(quotes, quote{place, t.Who(), t.Text, holds(c.evidence, ref.Session, i)})
			}
		}
	}
	return quotes
}

func (c conversation) reply(r *tally.Report, cell *tally.Cell, s *bench.Score) reply {
	out := reply{
		Setting: cell.Setting(), Repeat: s.Repeat, Hypothesis: s.Reply.Text, Outcome: outcomeOf(r, s), HalfCredit: halfCredit(s),
		Reason: reasonOf(s), Scores: s.Metrics, Trace: s.Reply.Trace, Context: []quote{},
	}
	for _, ref := range s.Retrieved {
		out.Retrieved = append(out.Retrieved, c.place(ref))
	}
	for _, p := range contextOf(s) {
		if p.text != "" {
			out.Context = append(out.Context, quote{Text: p.text})
		} else {
			out.Context = append(out.Context, c.quotes(p.refs, rewordedIn(s))...)
		}
	}
	return out
}

func verdictFacts(r *tally.Report, s *bench.Score, one reply) render.Facts {
	verdict := say.Title(one.Outcome)
	if one.HalfCredit {
		verdict = "half credit, which accuracy counts as wrong. " + diagnosis.Explain(s)
	} else if slices.Contains(diagnosis.Stages, bench.Stage(one.Outcome)) {
		verdict = "wrong. " + diagnosis.Explain(s)
	}
	var scores []string
	for _, metric := range r.Metrics {
		if v := shownValue(s, metric); v != nil {
			scores = append(scores, fmt.Sprintf("%s: %g", say.Title(metric), *v))
		}
	}
	return filled(append([][2]string{
		{"Reply", one.Hypothesis}, {"Verdict", verdict}, {"Reason", one.Reason},
		{"Scores", strings.Join(scores, " · ")}, {"Retrieved", strings.Join(one.Retrieved, ", ")},
	}, traceOf(s)...))
}

// filled returns the facts that have a value, with its lines kept apart.
func filled(all [][2]string) (facts render.Facts) {
	for _, f := range all {
		if f[1] != "" {
			facts = append(facts, render.Fact{Name: f[0], Value: strings.ReplaceAll(f[1], "\n", " ¶ ")})
		}
	}
	return facts
}

func addContext(d *render.Document, s *bench.Score, context []quote, brief bool) {
	if len(context) == 0 {
		d.Notef("The system shows no context.")
		return
	}
	var texts []string
	for _, q := range context {
		texts = append(texts, q.Text)
	}
	marks := spans{}
	if !s.Abstained {
		marks = shared(s.Reply.Text, texts)
	}
	shown := slices.DeleteFunc(slices.Clone(context), func(q quote) bool { return brief && !q.Evidence && marks[q.Text] == nil })
	if len(shown) > 0 {
		d.Add(render.Text("Context, with the words that the reply shares with it in «»:"), lines(shown, marks))
	}
	if left := len(context) - len(shown); left > 0 {
		d.Notef("Left out of the context: %s with no evidence and no such words. --details prints them.", say.Count(left, "piece"))
	}
}

func lines(quotes []quote, marks spans) (list render.List) {
	for _, q := range quotes {
		head := cmp.Or(strings.Trim(q.Place+", "+q.Speaker, ", "), "in the system's own words")
		if q.Evidence && marks != nil {
			head += ", evidence"
		}
		list = append(list, strings.TrimSuffix(head+": "+strings.ReplaceAll(marks.mark(q.Text), "\n", " ¶ "), ": "))
	}
	return list
}
