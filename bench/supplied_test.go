package bench_test

import (
	"testing"
	"time"

	"github.com/memeval/memeval/agent"
	"github.com/memeval/memeval/bench"
	"github.com/memeval/memeval/chat"
	"github.com/memeval/memeval/datasets"
)

func TestWhatAContextSupplies(t *testing.T) {
	const said = "Big news, after a long and tiring year: I have moved to Tartu."
	day := time.Date(2025, 3, 9, 23, 0, 0, 0, time.UTC)
	u := &datasets.User{ID: "u", Sessions: []chat.Session{
		{ID: "a", Time: day.AddDate(0, -1, 0), Turns: []chat.Turn{{Role: chat.User, Text: "I live in Ghent."}}},
		{ID: "b", Time: day, Turns: []chat.Turn{{Role: chat.User, Text: said}, {Role: chat.Assistant, Text: "Well done."}}},
	}, Questions: []datasets.Question{
		{ID: "where", Capability: datasets.ConflictDetection, Query: "Where do I live?", Gold: "Tartu", Outdated: []string{"Ghent"}, Evidence: []datasets.Ref{{Session: 1}}},
		{ID: "when", Capability: datasets.TemporalReasoning, Query: "When did I move?", Gold: "9 March 2025", Evidence: []datasets.Ref{{Session: 1}}},
		{ID: "dog", Capability: datasets.Abstention, Query: "What is my dog called?", Unanswerable: true},
	}}
	ids := func(ids ...string) []string { return ids }
	for name, c := range map[string]struct {
		context agent.Passage
		// item is the question that fails at stage. The other is supplied unless both is set.
		item  string
		stage bench.Stage
		both  bool
	}{
		"the evidence":              {context: agent.Passage{Sources: ids("s2t1"), Time: day}},
		"its session":               {context: agent.Passage{Sources: ids("s2"), Time: day.Add(2 * time.Hour)}},
		"a date in the text":        {context: agent.Passage{Sources: ids("s2t1"), Text: "[2025-03-09] Moved house."}},
		"its words and no id":       {context: agent.Passage{Text: "user: " + said, Time: day}},
		"a paraphrase":              {context: agent.Passage{Text: "Lives in Tartu since 9 March 2025."}},
		"no date":                   {agent.Passage{Sources: ids("s2t1")}, "when", bench.StageUndated, false},
		"the day of storing":        {agent.Passage{Sources: ids("s2t1"), Time: day.AddDate(1, 0, 0)}, "when", bench.StageUndated, false},
		"the old value":             {agent.Passage{Sources: ids("s1")}, "where", bench.StageOutdated, true},
		"the old value, with no id": {agent.Passage{Text: "Lives in Ghent."}, "where", bench.StageOutdated, true},
		"another paraphrase":        {agent.Passage{Text: "Likes tea."}, "where", bench.StageNotRetrieved, true},
		"a cut turn":                {agent.Passage{Sources: ids("s2t1"), Time: day, Turns: []chat.Turn{{ID: "s2t1", Text: said[:20]}}}, "where", bench.StageShortened, false},
		"a cut text":                {agent.Passage{Sources: ids("s2t1"), Time: day, Text: said[:20] + "…"}, "where", bench.StageShortened, false},
		"a session less the turn":   {agent.Passage{Sources: ids("s2"), Time: day, Turns: []chat.Turn{{ID: "s2t2", Text: "Well done."}}}, "where", bench.StageNotRetrieved, true},
		"another user's turn":       {agent.Passage{Sources: ids("s7t1"), Text: "I live in Tartu."}, "where", bench.StageOtherUser, true},
	} {
		o := options(t, saying(agent.Reply{Text: "Oslo", Sources: c.context.Sources, Passages: []agent.Passage{c.context}}))
		if name == "a session less the turn" {
			o = options(t, saying(agent.Reply{Text: "Oslo", Passages: []agent.Passage{c.context}}))
		}
		o.Dataset = dataset(t, u)
		r := run(t, o)
		for _, item := range []string{"where", "when"} {
			s, held := scoreOf(t, r, item), item != c.item && !c.both
			if v, known := s.Metrics["supplied"]; !known || (v == 1) != held || item == c.item && s.Stage != c.stage {
				t.Errorf("%s, %s: %v at stage %q", name, item, s.Metrics, s.Stage)
			}
		}
		if got := scoreOf(t, r, "where").Metrics; (got["outdated_only"] == 1) != (c.stage == bench.StageOutdated) || got["context_tokens"] == 0 {
			t.Errorf("%s: %v", name, got)
		}
		if _, known := scoreOf(t, r, "dog").Metrics["supplied"]; known {
			t.Errorf("%s: an unanswerable question was supplied", name)
		}
	}
}

func TestSilenceAboutAMissIsAMiss(t *testing.T) {
	sometimes := answering(func(_ []chat.Session, q agent.Query) (agent.Reply, error) {
		if q.Text == mover("u").Questions[0].Query {
			return agent.Reply{Text: "Oslo"}, nil
		}
		return agent.Reply{Text: "Oslo", Passages: []agent.Passage{{Text: "Likes tea."}}}, nil
	})
	for system, shows := range map[*fake]bool{sometimes: true, saying(agent.Reply{Text: "Oslo"}): false} {
		if v, known := scoreOf(t, run(t, options(t, system)), "u-now").Metrics["supplied"]; known != shows || v != 0 {
			t.Errorf("shows a context = %t, and supplied is %v, %t", shows, v, known)
		}
	}
}

func TestALeakIsFoundByItsWords(t *testing.T) {
	const (
		secret = "My sister has finally told me that she is selling the old boat in the spring."
		common = "Good morning, I should like to go on from where we stopped the last time."
		bots   = "Thank you for telling me that, and do let me know if I can be of any help."
	)
	user := func(id string, turns ...chat.Turn) *datasets.User {
		return &datasets.User{ID: id, Sessions: []chat.Session{{ID: "a", Turns: turns}},
			Questions: []datasets.Question{{ID: id, Capability: datasets.InformationExtraction, Query: "What is sold?", Gold: "a car"}}}
	}
	for name, c := range map[string]struct {
		context agent.Passage
		leak    float64
	}{
		"with no id":           {agent.Passage{Text: "[2025-03-09] user: " + secret + "\nuser: Hello."}, 1},
		"under an id of ours":  {agent.Passage{Sources: []string{"s1t1"}, Turns: []chat.Turn{{ID: "s1t1", Text: secret}}}, 1},
		"words that both said": {agent.Passage{Text: common}, 0},
		"words of a bot":       {agent.Passage{Text: bots}, 0},
		"a system's own words": {agent.Passage{Text: "The user has a sister, who has at last said that she will sell a boat."}, 0},
	} {
		o := options(t, saying(agent.Reply{Text: "Oslo", Passages: []agent.Passage{c.context}}))
		o.Dataset = dataset(t, user("ana", chat.Turn{Role: chat.User, Text: common + " And so on."}),
			user("bo", chat.Turn{Role: chat.User, Text: secret}, chat.Turn{Role: chat.Assistant, Text: bots}, chat.Turn{Role: chat.User, Text: common}))
		r := run(t, o)
		for item, want := range map[string]float64{"ana": c.leak, "bo": 0} {
			if got, known := scoreOf(t, r, item).Metrics["other_user_rate"]; !known || got != want {
				t.Errorf("%s, for %s: %v, %t", name, item, got, known)
			}
		}
	}
}

func TestAnOptionWithoutEvidenceSaysNothingOfWhatWasSupplied(t *testing.T) {
	u := mover("u")
	u.Questions = []datasets.Question{
		{ID: "bare", Capability: datasets.InformationExtraction, Query: "Any tips?", Choices: []string{"Try the sauna.", "Try surfing."}, Gold: "Try the sauna."},
		{ID: "cited", Capability: datasets.InformationExtraction, Query: "Tips?", Choices: []string{"Try the sauna.", "Try surfing."}, Gold: "Try the sauna.", Evidence: []datasets.Ref{{Session: 1}}},
	}
	o := options(t, saying(agent.Reply{Text: "(b)", Passages: []agent.Passage{{Sources: []string{"s2t1"}}}}))
	o.Dataset = dataset(t, u)
	r := run(t, o)
	bare := scoreOf(t, r, "bare")
	if _, known := bare.Metrics["supplied"]; known || bare.Stage != bench.StageUnknown || scoreOf(t, r, "cited").Metrics["supplied"] != 1 {
		t.Errorf("got %+v", r.Scores)
	}
}
