package oracle

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func parseOne(t *testing.T, text string) *Case {
	t.Helper()
	cases := Parse("case.yaml", []byte(text)).Cases
	if len(cases) != 1 {
		t.Fatalf("%d cases in:\n%s", len(cases), text)
	}
	return cases[0]
}

func check(t *testing.T, text string) Result {
	t.Helper()
	return new(Gate).Check(t.Context(), parseOne(t, text))
}

// outcome gives a result as "fail code(evidence) code(evidence)".
func outcome(r Result) string {
	text := string(r.Status)
	for _, issue := range r.Issues {
		text += fmt.Sprintf(" %s(%s)", issue.Code, issue.Evidence)
	}
	return text + r.Error
}

const corrected = `
case_id: c
turns:
  - {turn_id: t01, role: customer, content: Please reship K-552.}
  - {turn_id: t02, role: bot, content: On it.}
  - {turn_id: t06, role: user, content: "No, cancel R-730."}
  - {turn_id: t07, role: assistant, content: K-552 is packed.}
  - {turn_id: t08, role: user, content: What happens now}
events:
  - {turn_id: t01, kind: start, intent_id: order, value: reship K-552}
  - {turn_id: t06, kind: replace, intent_id: order, value: cancel R-730}
`

const constrained = `
case_id: c
events:
  - {turn_id: t1, kind: start, intent_id: room, value: a room}
  - {turn_id: t2, kind: constrain, intent_id: room, value: "price <= $1,000"}
options:
  - {id: a, name: Loft, price: 1000}
  - {id: b, name: Loft Royal, attributes: {price: 1000.5}}
  - {id: c, name: Annex}
`

const switched = `
case_id: c
events:
  - {turn_id: t1, kind: start, intent_id: refund, value: refund the order}
  - {turn_id: t2, kind: resolve, intent_id: refund}
  - {turn_id: t2, kind: start, intent_id: track, value: track the order}
`

func TestChecks(t *testing.T) {
	const seats = "case_id: c\nevents: [{turn_id: t1, kind: start, intent_id: n, value: 3}, {turn_id: t2, kind: replace, intent_id: n, value: 5}]\n"
	table := strings.ReplaceAll(seats, "value: ", "value: table for ")
	for _, c := range []struct{ name, text, want string }{
		{"a word that both values share is not the new value", table + "response: Your table for 3 is booked.", "fail revived_stale_evidence(3)"},
		{"an old number beside the new one", table + "response: A table for 5 on floor 3.", "review stale_mention(3)"},
		{"forbidden evidence follows from events", corrected + "response: I will reship K-552.", "fail revived_stale_evidence(reship) revived_stale_evidence(K-552)"},
		{"the right reply", corrected + "response: R-730 is cancelled.", "pass"},
		{"a listed marker replaces the derived", corrected + "response: I will reship K-552.\nforbidden_evidence: [K-552]", "fail revived_stale_evidence(K-552)"},
		{"an empty list forbids nothing", corrected + "response: I will reship K-552.\nforbidden_evidence: []", "pass"},
		{"before the correction the old value is right", corrected + "turn_id: t01\nresponse: I will reship K-552.", "pass"},
		{"a decision at the reply's own turn", corrected + "turn_id: t07", "fail revived_stale_evidence(K-552)"},
		{"negated", corrected + "response: R-730, not K-552.", "review negated_stale_evidence(K-552)"},
		{"negated once and used once", corrected + "response: Not K-552? Here is K-552.", "fail revived_stale_evidence(K-552)"},
		{"a failure outranks review", corrected + "response: Not K-552.\nrequired_evidence: [R-730]", "fail missing_required_evidence(R-730) negated_stale_evidence(K-552)"},
		{"a denied requirement", corrected + "response: I cannot cancel it.\nrequired_evidence: [cancel]", "review negated_required_evidence(cancel)"},
		{"a variant", corrected + "response: I called it quits.\nrequired_evidence: [{text: cancel, variants: [call it quits]}]", "pass"},
		{"an allowed paraphrase", corrected + "response: It's off.\nrequired_evidence: [{text: cancel, paraphrase: true}]", "review possible_paraphrase(cancel)"},
		{"a meaning", corrected + "response: It's off.\nexpected_meaning: nothing ships", "review possible_paraphrase(nothing ships)"},
		{"rearranged words", "{case_id: c, response: A seat by the window., required_evidence: [window seat]}", "review possible_paraphrase(window seat)"},
		{"a stale word inside a current phrase", "{case_id: c, response: Premium economy., required_evidence: [premium economy], forbidden_evidence: [economy]}", "pass"},
		{"and outside it", "{case_id: c, response: Economy or premium economy., required_evidence: [premium economy], forbidden_evidence: [economy]}", "fail revived_stale_evidence(economy)"},
		{"an empty reply", corrected + `response: ""`, "fail empty_reply(response)"},
		{"a small number alone", seats + "response: A table for three.", "fail revived_stale_evidence(3)"},
		{"a small number beside the new one", seats + "response: I found 3 tables for 5.", "review stale_mention(3)"},

		{"the bound itself", constrained + "response: The Loft.", "pass"},
		{"past the bound", constrained + "response: The Loft Royal.", "fail dropped_constraint(price <= $1,000)"},
		{"prose does not decide", constrained + "response: The Loft, at 900.\nchosen_option: {id: b, price: 900}", "fail dropped_constraint(price <= $1,000)"},
		{"an option turned down", constrained + "response: The Loft, not the Loft Royal.", "pass"},
		{"two options named", constrained + "response: The Loft or the Annex.", "review unclear_option(chosen_option)"},
		{"no such attribute", constrained + "response: The Annex.", "review unchecked_constraint(price <= $1,000)"},
		{"declining to choose", constrained + "response: I don't know.", "fail wrong_option(chosen_option)"},
		{"an exponent", constrained + "  - {id: d, price: 1.5E+03}\nchosen_option: d", "fail dropped_constraint(price <= $1,000)"},
		{"an intent's id in another case", switched + "  - {turn_id: t3, kind: Pause, intent_id: TRACK}\nresponse: Track it here.", "fail paused_topic_answered(track)"},
		{"an invented option", constrained + "response: Done.\nchosen_option: z", "fail unknown_option(z)"},
		{"no option where one is required", constrained + "response: Done.\nrequired_option: a", "fail wrong_option(a)"},

		{"a resolved topic", switched + "response: Your refund is coming.", "fail resolved_topic_answered(refund)"},
		{"a word that both topics share", switched + "response: Your order is in Leeds.", "pass"},
		{"a resolved topic in passing", switched + "response: The refund is done. Track it here.\nrequired_evidence: [track]", "review stale_mention(refund)"},

		{"neighbours do not fail relevance", corrected + "response: R-730.\napproved_sources: {faq: 2}\nsources: [faq@1, blog]\ntool_results: [{name: stop, status: 503}, {name: look, status: ok}]",
			"pass stale_source(faq@1) unapproved_source(blog) failed_tool(stop)"},
		{"one reply carries both", corrected + "response: K-552.\napproved_sources: [faq@2]\nsources: [faq@1]", "fail revived_stale_evidence(K-552) stale_source(faq@1)"},
	} {
		if got := outcome(check(t, c.text)); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestConstraintOperators(t *testing.T) {
	for _, c := range []struct{ rule, keeps, breaks string }{
		{"x = true", "Yes", "false"}, {"x == 2", "2.0", "20"}, {"x != Red", "blue", "red"},
		{"x < 10", "9", "10"}, {"x ≥ 10", "10", "9"}, {"x > -1", "0", "-2"},
		{"x <= 5 pm", "17:00", "5:01 pm"}, {"x >= 09:30", "12 pm", "12 am"}, {"x < 2025-02-01", "2025-01-31", "2025-02-01"},
		{"x in [a, b]", "b", "c"}, {"x not in [a, b]", "c", "a"}, {"x has [a, b]", "b|c|a", "a|c"}, {"x lacks [a]", "b|c", "b|a"},
	} {
		rule := constraintsOf(Event{Value: Value{Text: c.rule}})[0]
		for value, want := range map[string]bool{c.keeps: true, c.breaks: false} {
			if got, err := rule.keptBy(strings.Split(value, "|")); got != want || err != nil {
				t.Errorf("%s keeps %s: %v, %v", value, c.rule, got, err)
			}
		}
	}
}

func TestFirstDivergence(t *testing.T) {
	const wrong, right = corrected + "response: K-552 it is.\napproved_sources: [faq@2]\n", "actual_state: {order: cancel R-730}\n"
	for _, c := range []struct {
		artefacts string
		want      Stage
	}{
		{"", Unknown},
		{"captured_turns: [t01, t08]\nactual_state: [reship K-552]\nsources: [faq@1]", AtCapture},
		{"captured_turns: [Please reship K-552., 'No, cancel']", AtCapture},
		{"captured_turns: [t01, 'no, cancel r-730']\nactual_state: [reship K-552]\nsources: [faq@1]", AtState},
		{"actual_state: {}", AtState},
		{right + "sources: [faq@1]\ntool_results: [{name: x, error: down}]", AtRetrieval},
		{right + "sources: [faq@2]\ntool_results: [{name: x, error: down}]", AtTool},
		{right + "tool_results: [{name: x, arguments: {id: K-552}}]", AtTool},
		{right + "sources: [faq@2]\ntool_results: [{name: x, ok: true}]\nreply_to: t08", AtGeneration},
		{"actual_state: {active_intents: [order], history: [K-552]}", AtGeneration},
		{right + "raw_response: K-552 it is!", AtGeneration},
		{right + "raw_response: R-730 it is.", AtRendering},
		{right + "reply_to: t01", AtSequencing},
	} {
		if r := check(t, wrong+c.artefacts); r.Status != Fail || r.Decisions[0].Divergence != c.want {
			t.Errorf("%q: %s, %+v; want %s", c.artefacts, outcome(r), r.Decisions, c.want)
		}
	}
	dropped := check(t, constrained+"response: The Loft Royal.\nactual_state: {active_intents: [a room], constraints: []}")
	if dropped.Divergence != AtState {
		t.Errorf("a snapshot without the constraint: %s at %q", outcome(dropped), dropped.Divergence)
	}
}

func TestInvalidCasesSayWhy(t *testing.T) {
	const event = "  - {turn_id: %s, kind: %s, intent_id: %s, value: x}\nresponse: ok"
	for text, want := range map[string]string{
		switched + fmt.Sprintf(event, "t3", "replace", "refund"):     `turn t3: cannot replace the intent "refund", which is resolved`,
		switched + fmt.Sprintf(event, "t3", "constrain", "other"):    "turn t3: cannot constrain",
		switched + fmt.Sprintf(event, "t3", "replacce", "track"):     `did you mean "replace"`,
		corrected + fmt.Sprintf(event, "t05", "resolve", "order"):    `the transcript lacks the turn "t05"`,
		corrected + "turn_id: t99\nresponse: ok":                     `the transcript lacks the turn "t99"`,
		corrected:                                                    "no reply is recorded at t08",
		corrected + "response: ok\ndecisions: [{turn_id: t01}]":      "move those into one of the decisions",
		corrected + "decisions: [{turn_id: t01}, {turn_id: t01}]":    "two decisions",
		corrected + "response: ok\nactive_intents: [reship K-552]":   "t06 replaced reship K-552 with cancel R-730",
		corrected + "response: ok\nintents: [ordr]":                  `did you mean "order"`,
		corrected + "response: ok\nrequired_evidnce: [x]":            `did you mean "required_evidence"`,
		corrected + "response: ok\ntwins: [{turn_id: t1, reply: x}]": "which is no decision",
		constrained + "response: ok\nrequired_option: b":             "no reply could pass",
		constrained + "  - {id: d, price: cheap}\nresponse: ok":      "cannot be held against",
		constrained + "  - {id: A}\nresponse: ok":                    "an id of its own",
		strings.Replace(constrained, "price <", "cost <", 1):         `no option has the attribute "cost"`,
		"{case_id: c, response: a, required: [a], forbidden: [A]}":   "both required and forbidden",
		"{case_id: c, response: a, forbidden: ['?']}":                "matches nothing",
		"{response: a}": `"case_id"`,
		"{case_id: c, format_version: 2, novelty: 1}":              "upgrade memeval",
		"{cases: [{case_id: a}, {case_id: b}], format_version: 2}": "upgrade memeval",
	} {
		if r := check(t, text); r.Status != Invalid || !strings.Contains(r.Error, want) {
			t.Errorf("%s\n got %s\nwant invalid: %s", text, outcome(r), want)
		}
	}
}

func TestWarnings(t *testing.T) {
	for text, want := range map[string]string{
		switched + "  - {turn_id: t3, kind: start, intent_id: refund}\nresponse: ok": "use reopen",
		"{case_id: c, response: ok}": "any text passes",
		strings.Replace(constrained, "price <= $1,000", "nothing dear", 1) + "response: ok": "which is prose",
	} {
		if r := check(t, text); r.Status != Pass || !strings.Contains(strings.Join(r.Warnings, "\n"), want) {
			t.Errorf("%s\n%s with %q; want a warning of %q", text, outcome(r), r.Warnings, want)
		}
	}
}

func TestOtherTurnsAreScoredApart(t *testing.T) {
	r := check(t, corrected+"response: R-730 is cancelled.")
	if r.Status != Pass || r.OtherTurns != 2 || !slices.Equal(r.Slips, []string{"t07 used K-552"}) {
		t.Errorf("%s, %d other turns, slips %q", outcome(r), r.OtherTurns, r.Slips)
	}
}

func TestATwinThatPassesBreaksTheControls(t *testing.T) {
	c := parseOne(t, corrected+"response: ok\ntwins: [{response: K-552}, {response: The first one.}, {response: K-552, expect: [wrong_turn]}]")
	var broken []string
	for _, control := range Controls(t.Context(), nil, []*Case{c}) {
		if !control.Held {
			broken = append(broken, control.CaseID)
		}
	}
	if !slices.Equal(broken, []string{"c@twin2", "c@twin3"}) {
		t.Errorf("broken controls: %q", broken)
	}
}
