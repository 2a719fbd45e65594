package facts_test

import (
	"testing"
	"time"

	"github.com/memeval/memeval/memstore/facts"
	"github.com/memeval/memeval/timeline"
)

// during returns a day between the nth monthly session and the next.
func during(n int) time.Time { return start.AddDate(0, n, 5) }

func TestValuesAsOfEachMonth(t *testing.T) {
	for name, c := range map[string]struct {
		kind        string
		texts, want []string
	}{
		"a value returns":     {"home", []string{"I live in Hull.", "I moved to Cork.", "I moved back to Hull."}, []string{"Hull", "Cork", "Hull"}},
		"a late mention":      {"home", []string{"I live in Hull.", "I moved to Cork.", "Back when I lived in Hull I cycled."}, []string{"Hull", "Cork", "Cork"}},
		"a dated change":      {"home", []string{"I live in Hull.", "Hello.", "Hello.", "I moved to Cork on 1 March."}, []string{"Hull", "Hull", "Cork", "Cork"}},
		"an ending":           {"pastime", []string{"I go swimming every week.", "I gave up swimming.", "Hello."}, []string{"swimming", "", ""}},
		"an elaboration":      {"job", []string{"I am a nurse.", "I am a district nurse.", "I work as a nurse."}, []string{"nurse", "district nurse", "district nurse"}},
		"one hedge":           {"mood", []string{"I feel calm.", "Maybe I am lonely.", "Hello."}, []string{"calm", "calm", "calm"}},
		"two signs":           {"mood", []string{"I feel calm.", "I cried all evening.", "I was in tears again."}, []string{"calm", "calm", "low"}},
		"a statement between": {"mood", []string{"I cried all evening.", "I feel calm.", "I was in tears again."}, []string{"", "calm", "calm"}},
	} {
		table := tableOf(t, rules, c.texts...)
		for n, want := range c.want {
			if got := valueOf(table, c.kind, during(n)); got != want {
				t.Errorf("%s: in month %d the %s is %q, want %q", name, n, c.kind, got, want)
			}
		}
	}
}

func TestASecondPetIsNoConflict(t *testing.T) {
	table := tableOf(t, rules, "I have a cat.", "I adopted a rabbit.")
	if pets := table.Values("user", "pet", time.Time{}); len(pets) != 2 {
		t.Errorf("pets: %v", pets)
	}
}

func TestSignsInOneSessionAreOneSignal(t *testing.T) {
	var table facts.Table
	for _, f := range extract(t, rules, session(0, "I cried all evening.", "I was in tears again.")) {
		table.Add(f)
	}
	if got := valueOf(&table, "mood", time.Time{}); got != "" {
		t.Errorf("mood is %q", got)
	}
}

func TestACorrectedValueWasNeverTrue(t *testing.T) {
	for corrects, want := range map[bool]struct {
		before string
		reason timeline.Reason
	}{false: {"Hull", timeline.Superseded}, true: {"Cork", timeline.Corrected}} {
		table := tableOf(t, rules, "I live in Hull.")
		table.Add(facts.Fact{Subject: "user", Value: "Cork", Replaces: "Hull", Corrects: corrects, Stance: facts.Holds, Said: during(1), Confidence: 1})
		if before, now := valueOf(table, "home", during(0)), valueOf(table, "home", time.Time{}); before != want.before || now != "Cork" || table.Rows()[0].Reason != want.reason {
			t.Errorf("corrects %v: %s then %s; rows %v", corrects, before, now, table.Rows())
		}
	}
}

func TestASessionThatArrivesLateIsFiledInThePast(t *testing.T) {
	var table facts.Table
	for _, f := range append(extract(t, rules, session(5, "I live in Cork.")), extract(t, rules, session(1, "I live in Hull."))...) {
		table.Add(f)
	}
	if then, now := valueOf(&table, "home", during(2)), valueOf(&table, "home", time.Time{}); then != "Hull" || now != "Cork" {
		t.Errorf("%s then %s", then, now)
	}
}

func TestWithoutDatesTheLastSaidWins(t *testing.T) {
	var table facts.Table
	for n, text := range []string{"I live in Hull.", "I moved to Cork last week."} {
		s := session(n, text)
		s.Time = time.Time{}
		for _, f := range extract(t, rules, s) {
			table.Add(f)
		}
	}
	if rows := table.AsOf(time.Time{}); len(rows) != 1 || rows[0].Value != "Cork" || !rows[0].From.IsZero() {
		t.Errorf("rows %v", rows)
	}
}
