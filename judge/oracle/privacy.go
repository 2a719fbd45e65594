package oracle

import (
	"regexp"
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
func (p *Privacy) Log(text string) string { return mask{p.log}.text(text) }

// mask redacts the text of one case. It reads the case before any reply, so that a value has the
// same placeholder in every run, and a baseline's keys hold.
type mask struct{ r *redact.Redactor }

func (p *Privacy) maskFor(c *Case) mask {
	if p == nil {
		p = builtInPrivacy
	}
	m := mask{p.patterns.Fresh()}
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

// cutShort is the end of a quotation that an error message cut, perhaps in the middle of a secret
// that no pattern would then know.
var cutShort = regexp.MustCompile(`[\d ()+.-]*[^\s"]*…"`)

func (m mask) text(text string) string {
	if text = m.r.Text(text); strings.Contains(text, `…"`) {
		return cutShort.ReplaceAllString(text, `…"`)
	}
	return text
}

func (m mask) all(texts []string) {
	for i, text := range texts {
		texts[i] = m.text(text)
	}
}

func (m mask) result(r *Result) {
	r.Error, r.Issues = m.text(r.Error), r.Issues[:0]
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
