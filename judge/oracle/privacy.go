package oracle

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/memeval/memeval/internal/input"
	"github.com/memeval/memeval/internal/redact"
)

// Privacy keeps e-mail addresses, phone and card numbers and keys out of results, bundles and logs.
type Privacy struct{ patterns, log *redact.Redactor }

var builtInPrivacy, _ = NewPrivacy()

// NewPrivacy returns a Privacy that also hides the matches of some patterns, each [KIND=]REGEXP.
func NewPrivacy(patterns ...string) (*Privacy, error) {
	r, err := redact.New(patterns...)
	return &Privacy{patterns: r, log: r.Fresh()}, err
}

// Expect readies Log for text from these cases, in which a secret may be known by its context alone.
func (p *Privacy) Expect(cases []*Case) {
	for _, c := range cases {
		mask{p.log}.learnCase(c)
	}
}

// Log redacts text that belongs to no one case.
func (p *Privacy) Log(text string) string { return mask{p.log}.message(text) }

// mask redacts the text of one case. It reads the case before any reply, so that a value has the
// same placeholder in every run, and a baseline's keys hold.
type mask struct{ r *redact.Redactor }

func (p *Privacy) maskFor(c *Case) mask {
	m := mask{cmp.Or(p, builtInPrivacy).patterns.Fresh()}
	m.learnCase(c)
	return m
}

func (m mask) learnCase(c *Case) {
	for _, t := range c.Turns {
		m.r.Text(t.Text)
	}
	for _, e := range c.Events {
		m.r.Text(e.Intent + ": " + e.Value.Text)
		for _, f := range e.Value.fields {
			m.r.Text(f.name + ": " + f.value)
		}
	}
	for _, d := range c.decisions() {
		for _, text := range d.ActiveIntents {
			m.r.Text(text)
		}
		for _, list := range []Markers{d.Required, d.Forbidden} {
			for _, marker := range list {
				m.r.Text(marker.Text)
			}
		}
	}
}

func (m mask) learn(o Observed) { m.r.Text(o.Response.Text) }

func (m mask) text(text string) string {
	if text == "" {
		return ""
	}
	return m.r.Text(text)
}

// cutShort is the end of a quotation that an error message cut, perhaps in the middle of a secret
// that no pattern would then know.
var cutShort = regexp.MustCompile(`(?:[\d(+][\d ()+.-]*)?[^\s"]+ ?…`)

// message redacts an error or a line of a log.
func (m mask) message(text string) string {
	if text = m.text(text); strings.Contains(text, "…") {
		return cutShort.ReplaceAllStringFunc(text, func(end string) string {
			if strings.HasSuffix(end, " …") && !strings.ContainsAny(end, "0123456789") {
				return end
			}
			return "…"
		})
	}
	return text
}

// forSending returns a copy of a case in which the transcript and all that is expected of the
// reply hold placeholders, the same in both.
func (m mask) forSending(c *Case) *Case {
	texts := func(list []string) []string {
		list = slices.Clone(list)
		m.all(list)
		return list
	}
	markers := func(ms Markers) Markers {
		ms = slices.Clone(ms)
		for i := range ms {
			ms[i].Text, ms[i].Variants = m.text(ms[i].Text), texts(ms[i].Variants)
		}
		return ms
	}
	decision := func(d *Decision) {
		d.ActiveIntents, d.Required, d.Forbidden = texts(d.ActiveIntents), markers(d.Required), markers(d.Forbidden)
	}
	safe := *c
	safe.Turns, safe.Events, safe.Decisions = slices.Clone(c.Turns), slices.Clone(c.Events), slices.Clone(c.Decisions)
	for i, t := range safe.Turns {
		safe.Turns[i].Text = m.text(t.Text)
	}
	for i := range safe.Events {
		e := &safe.Events[i]
		e.Value.Text, e.Value.fields, e.Evidence = m.text(e.Value.Text), slices.Clone(e.Value.fields), markers(e.Evidence)
		for j, f := range e.Value.fields {
			e.Value.fields[j].value = m.text(f.value)
		}
	}
	decision(&safe.Decision)
	for i := range safe.Decisions {
		decision(&safe.Decisions[i])
	}
	return &safe
}

func (m mask) all(texts []string) {
	for i, text := range texts {
		texts[i] = m.text(text)
	}
}

func (m mask) result(r *Result) {
	r.Issues = r.Issues[:0]
	m.all(r.ActiveIntents)
	m.all(r.Slips)
	m.all(r.Warnings)
	for i := range r.Decisions {
		v := &r.Decisions[i]
		v.Message, v.Reply = m.text(v.Message), m.text(v.Reply)
		m.all(v.Expected)
		for j := range v.Issues {
			issue := &v.Issues[j]
			issue.Evidence, issue.Reason = m.text(issue.Evidence), m.text(issue.Reason)
		}
		r.Issues = append(r.Issues, v.Issues...)
	}
}

// value redacts a tree in place. A scalar is read after its key, which may be all that marks it,
// as in {"password": …}.
func (m mask) value(v *input.Value, key string) {
	for _, item := range v.Items {
		if v.Kind == input.Map {
			key, item.Key = item.Key, m.text(item.Key)
		}
		m.value(item, key)
	}
	if v.Kind != input.String && v.Kind != input.Number {
		return
	}
	lead := strings.ReplaceAll(key, "_", " ") + ": "
	hidden, ok := strings.CutPrefix(m.r.Text(lead+v.Text), lead)
	if !ok {
		hidden = m.r.Text(v.Text)
	}
	if hidden != v.Text {
		v.Kind, v.Text = input.String, hidden
	}
}
