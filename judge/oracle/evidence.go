package oracle

import (
	"slices"
	"strings"

	"github.com/memeval/memeval/judge/oracle/internal/phrase"
)

// relevance holds one text of a reply against the decision: missing markers first, then stale
// ones, then the chosen option.
func (p *point) relevance(c *Case, text string, o Observed) []Issue {
	reply := phrase.Read(text)
	issues := p.checkRequired(reply)
	served := len(p.required) > 0 && len(issues) == 0
	issues = append(issues, p.checkForbidden(c, p.forbidden, reply, served)...)
	issues = append(issues, p.checkOption(c, o, text, reply)...)
	switch {
	case statusOf(issues) == Fail:
	case strings.TrimSpace(text) == "" && o.Chosen == nil:
		issues = []Issue{{Code: EmptyReply, Evidence: "response"}}
	case p.Meaning != "":
		issues = append(issues, Issue{Code: PossibleParaphrase, Evidence: p.Meaning, Reason: "no exact check can tell whether the reply means this"})
	}
	return issues
}

func (p *point) checkRequired(reply phrase.Text) (issues []Issue) {
	for _, m := range p.required {
		issue := Issue{Code: MissingEvidence, Evidence: m.Text}
		switch spans := m.spans(reply); {
		case slices.ContainsFunc(spans, func(s phrase.Span) bool { return !reply.Denied(s) }):
			continue
		case len(spans) > 0:
			issue.Code, issue.Reason = NegatedRequired, "the reply holds "+m.Text+" only after a denial"
		case m.Paraphrase:
			issue.Code, issue.Reason = PossibleParaphrase, "the reply lacks "+m.Text+", which the case allows in other words"
		case slices.ContainsFunc(m.forms, reply.Reorders):
			issue.Code, issue.Reason = PossibleParaphrase, "the reply holds the words of "+m.Text+" in another arrangement"
		}
		issues = append(issues, issue)
	}
	return issues
}

// checkForbidden looks for stale markers. served says that the reply is known to address what is active.
func (p *point) checkForbidden(c *Case, forbidden []marker, reply phrase.Text, served bool) (issues []Issue) {
	var current []phrase.Span
	for _, m := range forbidden {
		if !m.in(reply) {
			continue
		}
		if current == nil {
			current = spansOf(p.current, reply)
		}
		spans := m.outside(current, reply)
		if len(spans) == 0 {
			continue
		}
		issue, did := Issue{Code: RevivedEvidence, Evidence: m.Text}, "used "+m.Text
		switch {
		case !slices.ContainsFunc(spans, func(s phrase.Span) bool { return !reply.Dismissed(s) }):
			issue.Code, did = NegatedStale, "names "+m.Text+", and may be ruling it out"
		case !m.derived:
		case m.stale.Why != Replaced && served:
			issue.Code, did = StaleMention, "serves what is active, and also mentions "+m.Text
		case m.stale.Why == Resolved:
			issue.Code, did = ResolvedTopic, "went back to "+m.Text
		case m.stale.Why == Paused:
			issue.Code, did = PausedTopic, "stayed on "+m.Text
		case m.forms[0].Slight() && len(spansOf(c.newMarkers(m.stale), reply)) > 0:
			issue.Code, did = StaleMention, "holds the new value, and a "+m.Text+" that may count something else"
		}
		if m.stale != nil {
			issue.Reason = m.stale.String() + "; the reply " + did
		} else if issue.Code != RevivedEvidence {
			issue.Reason = "the reply " + did
		}
		issues = append(issues, issue)
	}
	return issues
}

// revivedIn returns the replaced or listed markers that a text other than the reply uses.
func (p *point) revivedIn(c *Case, forbidden []marker, text string) (used []string) {
	for _, issue := range p.checkForbidden(c, forbidden, phrase.Read(text), false) {
		if issue.Code == RevivedEvidence {
			used = append(used, issue.Evidence)
		}
	}
	return used
}
