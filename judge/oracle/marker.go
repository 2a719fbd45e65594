package oracle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/memeval/memeval/judge/oracle/internal/phrase"
)

// marker is a Marker that is ready to be looked for.
type marker struct {
	Marker
	forms []phrase.Text
	// stale is the ended value that a forbidden marker shows, if the events tell.
	stale *Stale
	// derived says that the case did not list the marker.
	derived bool
}

func (c *Case) compile(ms Markers) []marker {
	compiled := make([]marker, len(ms))
	for i, m := range ms {
		wordings := append([]string{m.Text}, m.Variants...)
		for text, variants := range c.Variants {
			if strings.EqualFold(text, m.Text) {
				wordings = append(wordings, variants...)
			}
		}
		compiled[i].Marker = m
		for _, text := range wordings {
			compiled[i].forms = append(compiled[i].forms, phrase.Read(text))
		}
	}
	return compiled
}

// markersOf returns the markers of an event's value, without the common words that shared holds.
func (c *Case) markersOf(e *Event, shared ...phrase.Text) []marker {
	if e.Evidence != nil {
		return c.compile(e.Evidence)
	}
	var ms Markers
	for _, f := range e.Value.fields {
		ms = append(ms, Marker{Text: f.value})
	}
	if ms == nil {
		for _, text := range phrase.Split(e.Value.Text, shared...) {
			ms = append(ms, Marker{Text: text})
		}
	}
	return c.compile(ms)
}

// newMarkers returns the markers by which a replacement differs from the value that it replaced.
func (c *Case) newMarkers(old *Stale) []marker {
	before := c.markersOf(old.from)
	return slices.DeleteFunc(c.markersOf(old.successor, phrase.Read(old.Value)), func(m marker) bool { return slices.ContainsFunc(before, m.alike) })
}

func (m marker) spans(text phrase.Text) (found []phrase.Span) {
	for _, form := range m.forms {
		found = append(found, text.Find(form)...)
	}
	return found
}

func (m marker) in(text phrase.Text) bool { return slices.ContainsFunc(m.forms, text.Holds) }

// outside returns the marker's places that are not part of a longer match: "economy" is not
// evidence inside "premium economy".
func (m marker) outside(longer []phrase.Span, text phrase.Text) []phrase.Span {
	return slices.DeleteFunc(m.spans(text), func(s phrase.Span) bool { return slices.ContainsFunc(longer, s.Inside) })
}

// alike reports whether two markers share a wording.
func (m marker) alike(other marker) bool {
	return slices.ContainsFunc(m.forms, func(form phrase.Text) bool { return slices.ContainsFunc(other.forms, form.Is) })
}

func spansOf(ms []marker, text phrase.Text) (found []phrase.Span) {
	for _, m := range ms {
		found = append(found, m.spans(text)...)
	}
	return found
}

// setMarkers works out what the reply must and must not hold.
func (p *point) setMarkers(c *Case) error {
	p.required = c.compile(p.Required)
	p.current = slices.Clone(p.required)
	for _, in := range p.state.active() {
		p.current = append(p.current, c.markersOf(in.from)...)
	}
	p.stale = p.staleMarkers(c)
	if p.Forbidden == nil {
		p.forbidden = p.stale
	} else {
		p.forbidden = c.compile(p.Forbidden)
		for i, m := range p.forbidden {
			for _, old := range slices.Backward(p.state.Stale) {
				if m.in(phrase.Read(old.Value)) || slices.ContainsFunc(c.markersOf(old.from), m.alike) {
					p.forbidden[i].stale = &old
					break
				}
			}
			if slices.ContainsFunc(p.required, m.alike) {
				return fmt.Errorf("%q is both required and forbidden, so no reply could pass; take it off one list", m.Text)
			}
		}
	}
	for _, m := range slices.Concat(p.required, p.forbidden) {
		if !m.derived && len(m.forms[0]) == 0 {
			return fmt.Errorf("the marker %q has no letter or digit, so it matches nothing; reword or remove it", m.Text)
		}
	}
	return nil
}

// staleMarkers returns the markers of the replaced, resolved and paused values, except those that
// something active or required shares.
func (p *point) staleMarkers(c *Case) (ms []marker) {
	if len(p.state.Stale) == 0 {
		return nil
	}
	var shared []phrase.Text
	for _, m := range p.current {
		shared = append(shared, m.forms...)
	}
	for _, in := range p.state.active() {
		shared = append(shared, phrase.Read(in.Value))
		for _, rule := range in.Constraints {
			shared = append(shared, phrase.Read(rule.Text))
		}
	}
	for i, old := range p.state.Stale {
		if !p.concerns(old.Intent) {
			continue
		}
		// What a correction kept was not corrected, even if its intent has since been put aside.
		var kept []marker
		if old.successor != nil {
			kept = c.markersOf(old.successor)
		}
		for _, m := range c.markersOf(old.from, append(slices.Clip(shared), phrase.Read(old.By))...) {
			if slices.ContainsFunc(p.current, m.alike) || slices.ContainsFunc(kept, m.alike) {
				continue
			}
			m.stale, m.derived = &p.state.Stale[i], true
			if at := slices.IndexFunc(ms, m.alike); at >= 0 {
				ms[at] = m
			} else {
				ms = append(ms, m)
			}
		}
	}
	return ms
}
